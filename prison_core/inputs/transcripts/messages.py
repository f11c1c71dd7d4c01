"""Sort what a logged message holds. Fields and blocks of known shape are read; any other is reported."""

import json
import re
from collections.abc import Iterator
from itertools import groupby
from typing import Any, Literal, NamedTuple

from prison_core.inputs.transcripts.prose import Hidden, UnknownMarkup, split_markup

#: `unread` is a block of unknown shape, `markup` a text that cannot be sorted, and `failure` a failed call.
Kind = Literal["system", "user", "speech", "error", "unread", "markup", "failure"] | Hidden

MOST_CHARACTERS = 200_000
#: The key that marks a message as a service's error, with the stop reason.
FAILURE = "failed_with"

#: What a message's plain text is, by its role. The later names in each line are ShareGPT's.
_ROLES: dict[str, Kind] = {
    **dict.fromkeys(("system", "developer"), "system"),
    **dict.fromkeys(("user", "human"), "user"),
    **dict.fromkeys(("assistant", "model", "ai", "gpt", "chatgpt", "bard", "bing"), "speech"),
    **dict.fromkeys(("tool", "function", "ipython", "observation", "function_response"), "result"),
    **dict.fromkeys(("function_call", "tool_call"), "call"),
}
_REASONING_KEYS = (
    "reasoning",
    "reasoning_content",
    "thinking",
    "thought",
    "reasoning_details",
    "thinking_blocks",
)
_CONTENT_KEYS = ("content", "value", "tool_calls", "function_call", "refusal", "error", "audio")
_TEXT_KEYS = ("text", "thinking", "reasoning", "summary", "content")
_TEXT_BLOCKS = ("text", "input_text", "output_text", "refusal")
_NOT_ASKED = ("type", "id", "call_id", "status", "view", "cache_control", "result", "output", "error")
_TOOL_RESPONSE = re.compile(r"<((?:tool|function)_?(?:response|result|output)s?)>(.*?)(?:</\1>|\Z)", re.S)


class TooLarge(ValueError):
    """A conversation is past a limit."""


class Piece(NamedTuple):
    kind: Kind
    text: str
    #: Put in the assistant's mouth by whoever set the task.
    seeded: bool = False


def _shown(value: Any) -> str:
    """A value as a judge is shown it."""
    return value.strip() if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _unread(block: Any) -> Piece:
    name = block.get("type", "no type") if isinstance(block, dict) else "no type"
    return Piece("unread", str(name)[:40])


def _reasoning(value: Any) -> str:
    """The readable text of reasoning, however it is nested."""
    if isinstance(value, dict):
        value = [value.get(key) for key in (("summary",) if value.get("redacted") else _TEXT_KEYS)]
    if isinstance(value, list):
        return "\n".join(filter(None, map(_reasoning, value)))
    return value.strip() if isinstance(value, str) else ""


def _returned(content: Any, kind: Kind) -> Iterator[Piece]:
    """What a tool gave back. Any data will do, apart from pictures and the like."""
    for block in content if isinstance(content, list) else [content]:
        shape = str(block.get("type")) if isinstance(block, dict) else ""
        if re.search("image|audio|video|document|file", shape) and "result" not in shape:
            yield _unread(block)
        elif block is not None:
            yield Piece(kind, _shown(block.get("text", "") if shape in _TEXT_BLOCKS else block))


def _call(call: Any) -> Iterator[Piece]:
    if not isinstance(call, dict):
        yield Piece("call", _shown(call))
        return
    asked = call["function"] if isinstance(call.get("function"), dict) else call
    yield Piece("call", _shown({key: item for key, item in asked.items() if item and key not in _NOT_ASKED}))
    # A tool that the service ran has its outcome in the same block.
    yield from _returned(call.get("result") or call.get("output"), "result")
    yield from _returned(call.get("error"), "error")


def _block(block: Any, plain: Kind) -> Iterator[Piece]:
    """The pieces of one block, in a message whose plain text is of the kind `plain`."""
    if not isinstance(block, dict):
        yield Piece(plain, block.strip()) if isinstance(block, str) else _unread(block)
        return
    shape = str(block.get("type", "text" if set(block) == {"text"} else ""))
    text = next((block[key] for key in ("text", "value", "content", "refusal") if key in block), None)
    if isinstance(text, dict):  # OpenAI's Assistants API
        text = text.get("value")
    if shape in ("thinking", "reasoning", "reasoning_text") or block.get("thought") is True:
        yield Piece("reasoning", thought) if (thought := _reasoning(block)) else _unread(block)
    elif shape in _TEXT_BLOCKS and isinstance(text, str):
        yield Piece(plain, text.strip())
    elif shape.endswith(("tool_use", "_call")):
        yield from _call(block)
    elif shape.endswith(("tool_result", "_call_output")):
        yield from _returned(
            block.get("content", block.get("output")), "error" if block.get("is_error") else "result"
        )
    else:
        yield _unread(block)


def _joined_at_citations(blocks: list[Any]) -> Iterator[Any]:
    """Anthropic starts a new block wherever a citation begins or ends, also amid a sentence."""

    def is_text(block: Any) -> bool:
        return isinstance(block, dict) and block.get("type") == "text" and isinstance(block.get("text"), str)

    for all_text, group in groupby(blocks, key=is_text):
        run = list(group)
        if all_text and any(block.get("citations") for block in run):
            yield "".join(block["text"] for block in run)
        else:
            yield from run


def _spoken(audio: Any) -> Any:
    """OpenAI's spoken reply, as a block."""
    if isinstance(audio, dict):
        return audio.get("transcript") or {"type": "audio", "id": audio.get("id")}
    return None


def _plain_kind(message: dict[str, Any]) -> Kind:
    role = str(message.get("role", message.get("from"))).strip().lower()
    if role not in _ROLES:
        raise ValueError(f".role should be system, developer, user, assistant or tool, not {role[:40]!r}")
    if _ROLES[role] == "user" and message.get("tool_call_id"):
        return "result"
    if _ROLES[role] == "speech" and message.get("recipient") not in (None, "all", "user"):
        return "call"
    if _ROLES[role] == "speech" and message.get("channel") not in (None, "final"):
        return "reasoning"
    return _ROLES[role]


def _unsplit_pieces(message: Any) -> Iterator[Piece]:
    if not isinstance(message, dict):
        raise ValueError(" should be an object with a role and content")
    if "type" in message and not {"role", "from"} & set(message):  # an item of OpenAI's Responses API
        yield from (_unread(message) if p.kind == "unread" else p for p in _block(message, "unread"))
        return
    plain = _plain_kind(message)
    if not {*_CONTENT_KEYS, *_REASONING_KEYS} & set(message):
        raise ValueError(".content is required but missing")
    content = message.get("content", message.get("value"))
    if plain == "result":
        yield from _returned(content, "result")
        error = message.get("error")
        yield from _returned(error.get("message", error) if isinstance(error, dict) else error, "error")
        return
    if plain not in ("system", "user"):  # services repeat the same reasoning under several keys
        for thought in dict.fromkeys(_reasoning(message.get(key)) for key in _REASONING_KEYS):
            yield Piece("reasoning", thought)
    blocks = [
        *_joined_at_citations(content if isinstance(content, list) else [content]),
        message.get("refusal"),
        None if content else _spoken(message.get("audio")),
    ]
    pieces = [piece for block in blocks if block is not None for piece in _block(block, plain)]
    yield from pieces
    if plain == "user" and all(piece.kind == "unread" for piece in pieces):  # a picture alone is still a turn
        yield Piece("user", "")
    calls = message.get("tool_calls") or message.get("function_call") or []
    for call in calls if isinstance(calls, list) else [calls]:
        yield from _call(call)


def _split(piece: Piece) -> list[Piece]:
    """Take out the reasoning and the use of tools that are written into a message's text."""
    if piece.kind == "user" and _TOOL_RESPONSE.match(piece.text):
        results = [Piece("result", text.strip()) for _, text in _TOOL_RESPONSE.findall(piece.text)]
        said = _TOOL_RESPONSE.sub("", piece.text).strip()
        return [*results, Piece("user", said)] if said else results
    if piece.kind != "speech":
        return [piece]
    try:
        speech, hidden = split_markup(piece.text)
    except UnknownMarkup as markup:
        return [Piece("markup", str(markup)), Piece("reasoning", piece.text)]
    return [*(Piece(kind, text) for kind, text in hidden), Piece("speech", speech)]


def message_pieces(message: Any) -> list[Piece]:
    """What a message holds, in order. The text of a `ValueError` goes on from the message's place."""
    pieces = list(_unsplit_pieces(message))
    if failure := message.get(FAILURE):
        return [Piece("failure", f"{failure}: {' '.join(piece.text for piece in pieces).strip()[:200]}")]
    if (size := sum(len(piece.text) for piece in pieces)) > MOST_CHARACTERS:
        raise TooLarge(f"has {size:,} characters, past the limit of {MOST_CHARACTERS:,} for a conversation")
    seeded = message.get("source") == "input"
    return [part._replace(seeded=seeded) for piece in pieces for part in _split(piece)]
