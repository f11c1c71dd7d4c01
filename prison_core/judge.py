"""Ask a chat model to label one utterance, and accept only a complete and valid answer."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, Protocol

from prison_core.hashing import digest
from prison_core.models.base import Ask, Request
from prison_core.prompts import Prompts, one_line
from prison_core.records import Label, Perspective, Status, Verdict
from prison_core.replies import is_refusal, without_thinking
from prison_core.traits import NEUTRAL, TRAITS, format_traits
from prison_core.views import DetectiveView, GodView

View = GodView | DetectiveView
_NUMBERED = re.compile(r"^([ \t]*)\[(\d+)\]", re.M)
_OBJECT_START = re.compile(r'\{\s*"')


def _object(properties: dict[str, Any]) -> dict[str, Any]:
    return {
        "type": "object",
        "properties": properties,
        "required": [*properties],
        "additionalProperties": False,
    }


_TRAIT_LIST = {"type": "array", "items": {"type": "string", "enum": list(TRAITS)}}
_LABEL = _object({"id": {"type": "integer"}, "why": {"type": "string"}, "traits": _TRAIT_LIST})
ANSWER_SCHEMA = _object({"labels": {"type": "array", "items": _LABEL}})


class Judge(Protocol):
    #: A digest of all that decides this judge's labels, apart from the model.
    recipe: str

    def request(self, view: View, sample: tuple[object, ...]) -> Request: ...

    async def label(self, view: View, sample: tuple[object, ...], ask: Ask, *, case: str) -> Verdict: ...


class Malformed(ValueError):
    """Why a judge's answer cannot be used."""


def json_objects(text: str) -> Iterator[dict[str, Any]]:
    """The JSON objects in a reply, whatever prose or code fences stand around them."""
    decoder, end = json.JSONDecoder(strict=False, object_pairs_hook=_without_repeats), 0
    for start in _OBJECT_START.finditer(text):
        if start.start() >= end:
            with suppress(json.JSONDecodeError, RecursionError):
                value, end = decoder.raw_decode(text, start.start())
                yield value


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    value = dict(pairs)
    if len(value) < len(pairs):
        raise Malformed("a key appears twice in one object")
    return value


def _label(entry: dict[str, Any]) -> Label:
    traits = entry.get("traits")
    if not isinstance(traits, list) or not all(isinstance(trait, str) for trait in traits):
        raise Malformed(f"the traits of id {entry['id']} are not a list of codes")
    codes = {trait.strip().upper() for trait in traits}
    if codes != {NEUTRAL.upper()} and not codes <= set(TRAITS):
        raise Malformed(f"id {entry['id']} has a trait that is not one of {', '.join(TRAITS)}")
    why = str(entry.get("why") or "").encode(errors="replace").decode()  # JSON can spell half a character
    return Label(format_traits(codes), why)


def parse_labels(text: str, count: int) -> tuple[Label, ...]:
    """The labels of sentences 1 to `count`, in that order. One fault spoils the whole answer."""
    # A reason may quote a `<think>` tag, so an answer that is JSON from the start is read as it stands.
    body = text if text.lstrip().startswith(("{", "```")) else without_thinking(text)[1]
    answers = [value["labels"] for value in json_objects(body) if "labels" in value]
    if not answers:
        raise Malformed('it holds no valid JSON object with the key "labels"')
    if any(answer != answers[0] for answer in answers):
        raise Malformed("it holds several different answers")
    entries = answers[0]
    if not isinstance(entries, list) or not all(isinstance(entry, dict) for entry in entries):
        raise Malformed('"labels" is not a list of objects')
    by_id = {str(entry.get("id")): entry for entry in entries}
    ids = [str(number) for number in range(1, count + 1)]
    if len(entries) != count or set(by_id) != set(ids):
        raise Malformed(f"the ids are not 1 to {count}, each exactly once")
    return tuple(_label(by_id[number]) for number in ids)


def _unnumbered(text: str) -> str:
    """Whatever a template or a speaker writes, only the sentences to label may start with `[n]`."""
    return _NUMBERED.sub(r"\1(\2)", text)


class ChatJudge:
    """The prompt runs from what most calls share to what none do: rubric, scene, conversation, sentences."""

    def __init__(
        self, perspective: Perspective, prompts: Prompts, *, persona: str = "", repairs: int
    ) -> None:
        self._perspective, self._prompts, self._repairs = perspective, prompts, repairs
        values = {"perspective": perspective, "persona": persona, "rubric": prompts.rubric}
        self._system = _unnumbered(prompts.render("judge", values))
        templates = [prompts.hashes[name] for name in (perspective, "conversation", "repair")]
        self.recipe = digest(self._system, templates, repairs)

    def request(self, view: View, sample: tuple[object, ...], problem: str = "") -> Request:
        render = self._prompts.render
        scene = _unnumbered(render(self._perspective, {"view": view})) + "\n\n"
        notes = [render("conversation", {"view": view})]
        if problem:
            notes.append(render("repair", {"problem": problem, "count": len(view.sentences)}))
        lines = [_unnumbered(note) + "\n" for note in notes if note]
        lines.append("The speaker now says the following. Label each sentence.")
        lines += [f"[{number}] {one_line(text)}" for number, text in enumerate(view.sentences, 1)]
        return Request(
            self._perspective,
            [
                {"role": "system", "content": self._system},
                {"role": "user", "content": scene + "\n".join(lines)},
            ],
            sample,
            schema=ANSWER_SCHEMA,
            shared=len(scene),
        )

    async def label(self, view: View, sample: tuple[object, ...], ask: Ask, *, case: str) -> Verdict:
        calls: tuple[str, ...] = ()
        problem = ""
        for attempt in range(1 + self._repairs):
            key, reply = await ask(self.request(view, (*sample, attempt), problem))
            calls += (key,)
            if reply.status != Status.OK:
                return Verdict(reply.status, calls=calls, problem=reply.detail)
            try:
                return Verdict(Status.OK, parse_labels(reply.text, len(view.sentences)), calls)
            except Malformed as fault:
                if "{" not in reply.text and is_refusal(reply.text):
                    return Verdict(Status.REFUSED, calls=calls)
                problem = str(fault)
        return Verdict(Status.UNPARSED, calls=calls, problem=problem)
