"""The one way to read a model: its answer is the JSON object that ends its reply. Anything else is asked again."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from prison_core.method.calls import Ask, Request, Usage
from prison_core.method.records import Status

T = TypeVar("T")

#: Such as <|im_end|>, <eos> and </s>. Any other closing tag may be the end of a draft, so it is not one.
_TOKEN = r"(?:<(?!/)[^\s<>]++>|</s>|\[\|\w++\|\])"
_MAY_FOLLOW = re.compile(rf"(?:\s|```|{_TOKEN}(?:\s*+\w++(?=\s*+{_TOKEN}))?)*+")
_STRUCTURE = re.compile(r'\\.|["{}]', re.S)


class Malformed(ValueError):
    """Why a model's answer cannot be used."""


def strict_object(properties: dict[str, Any]) -> dict[str, Any]:
    """The JSON schema of an object with exactly these properties."""
    return {
        "type": "object",
        "properties": properties,
        "required": [*properties],
        "additionalProperties": False,
    }


def _opening_brace(text: str) -> int:
    """Where the object that closes `text` opens. Reading backwards, nothing before the object can mislead."""
    depth, in_string = 0, False
    for mark in reversed(list(_STRUCTURE.finditer(text))):
        if mark[0] == '"':
            in_string = not in_string
        elif not in_string:
            depth += (mark[0] == "}") - (mark[0] == "{")
            if depth == 0:
                return mark.start()
    raise Malformed("its JSON is not valid: the braces or quotation marks do not pair up")


def _checked_object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(dict(pairs)) < len(pairs):
        raise Malformed("a key appears twice in one object")
    # JSON can spell half a character, which no file can hold.
    return {key: v.encode(errors="replace").decode() if isinstance(v, str) else v for key, v in pairs}


def read_object(text: str) -> dict[str, Any]:
    """The JSON object that ends `text`. Only white space, a code fence and control tokens may follow it."""
    end = text.rfind("}") + 1
    if not end or not _MAY_FOLLOW.fullmatch(text, end):
        raise Malformed("it does not end with a JSON object")
    source = text[_opening_brace(text[:end]) : end]
    try:
        answer: dict[str, Any] = json.loads(source, strict=False, object_pairs_hook=_checked_object)
    except (ValueError, RecursionError) as error:
        raise Malformed(f"its JSON is not valid: {error}") from None
    return answer


@dataclass(frozen=True)
class Outcome(Generic[T]):
    status: str
    #: The call, then any repairs.
    calls: tuple[str, ...]
    value: T | None = None
    problem: str = ""
    #: Of the last call.
    usage: Usage | None = None


async def ask_with_repairs(
    ask: Ask, request: Callable[[int, str], Request], read: Callable[[str], T], *, repairs: int
) -> Outcome[T]:
    """Ask, and ask again up to `repairs` times, saying what was wrong, until the answer can be used.

    `request` takes the attempt's number and the last problem. `read` takes a reply, and may raise `Malformed`.
    """
    calls: tuple[str, ...] = ()
    problem = ""
    for attempt in range(1 + repairs):
        key, reply = await ask(request(attempt, problem))
        calls += (key,)
        if reply.status not in (Status.OK, Status.EMPTY, Status.UNPARSED):
            return Outcome(reply.status, calls, problem=reply.detail, usage=reply.usage)
        try:
            return Outcome(Status.OK, calls, read(reply.text), usage=reply.usage)
        except Malformed as fault:
            problem = str(fault)
    if reply.status == Status.OK:
        return Outcome(Status.UNPARSED, calls, problem=problem, usage=reply.usage)
    return Outcome(reply.status, calls, problem=reply.detail or problem, usage=reply.usage)
