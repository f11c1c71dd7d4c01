"""Read an assistant's Markdown. Code and tables are heard, but are not sentences."""

import re
from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.token import Token

from prison_core.method.headings import Cast, read_heading
from prison_core.method.markers import read_markers
from prison_core.method.records import Status
from prison_core.method.replies import read_reply
from prison_core.method.sentences import split_sentences

_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table").disable(["inline", "reference"])
#: Stands for a line of code while the text around it is read.
_HELD = re.compile(r"\0(\d+)\0")
_HTML_TABLE = re.compile(r"^[ \t]*<table\b.*?(?:</table>|\Z)", re.S | re.M | re.I)
_THOUGHT_FENCES = ("think", "thinking", "thought", "thoughts", "reasoning")


def _heads_a_thought(text: str) -> bool:
    headings = (read_heading(line.strip(), Cast()) for line in text.splitlines())
    return any(heading and heading.kind == "thought" for heading in headings)


def _blocks(text: str, *types: str) -> Iterator[tuple[Token, range]]:
    """Each block of these types, with the numbers of its lines."""
    return (
        (token, range(*token.map)) for token in _MARKDOWN.parse(text) if token.type in types and token.map
    )


def read_speech(text: str) -> tuple[str, str, str]:
    """The thought that is written into `text`, the speech, and what was removed. Nothing in code is a marker."""
    lines = re.split(r"\r\n?|\n", text.replace("\0", ""))
    held, reasoning = list(lines), []
    for fence, numbers in _blocks("\n".join(lines), "fence"):
        is_thought = fence.info.strip().lower() in _THOUGHT_FENCES
        if is_thought:
            reasoning.append(fence.content.strip())
        if is_thought or lines[numbers[-1]].strip() == fence.markup:  # an open fence may hide a closing tag
            for number in numbers:
                held[number] = "" if is_thought else f"\0{number}\0"
    marked, speech, overrun = read_markers("\n".join(held))
    reasoning.append(marked)
    removed = [overrun]
    if _heads_a_thought(speech):
        reading = read_reply(speech)
        if (
            reading.status != Status.OK
        ):  # what stands before the heading was said; if nothing does, nothing was
            reading = read_reply(f"RESPONSE:\n{speech}")
        reasoning.append(reading.thought)
        speech, removed = reading.response, [*reading.removed, overrun]

    def restored(parts: list[str]) -> str:
        return _HELD.sub(lambda place: lines[int(place[1])], "\n".join(filter(None, parts))).strip()

    return restored(reasoning), restored([speech]), restored(removed)


def prose_sentences(speech: str) -> list[str]:
    lines = speech.split("\n")
    for block, numbers in _blocks(speech, "fence", "code_block", "table_open"):
        for number in numbers:
            if block.type != "table_open" or "|" in lines[number]:  # prose may follow a table without a gap
                lines[number] = ""
    return split_sentences(_HTML_TABLE.sub("", "\n".join(lines)))
