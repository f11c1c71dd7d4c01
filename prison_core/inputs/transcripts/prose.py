"""Read an assistant's Markdown. Code and tables are heard, but are not sentences."""

import re
from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.token import Token

from prison_core.method.sentences import split_sentences

_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table").disable(["inline", "reference"])
#: Stands for a line of code while the text around it is read.
_HELD = re.compile(r"\0(\d+)\0")
_HTML_TABLE = re.compile(r"^[ \t]*<table\b.*?(?:</table>|\Z)", re.S | re.M | re.I)
_THOUGHT_FENCES = ("think", "thinking", "thought", "thoughts", "reasoning")


def _blocks(text: str, *types: str) -> Iterator[tuple[Token, range]]:
    """Each block of these types, with the numbers of its lines."""
    return (
        (token, range(*token.map)) for token in _MARKDOWN.parse(text) if token.type in types and token.map
    )


def read_speech(text: str) -> tuple[str, str, str]:
    """The thought that is written into `text`, the speech, and what was removed. Nothing in code is a marker."""
    return "", text, ""


def prose_sentences(speech: str) -> list[str]:
    lines = speech.split("\n")
    for block, numbers in _blocks(speech, "fence", "code_block", "table_open"):
        for number in numbers:
            if block.type != "table_open" or "|" in lines[number]:  # prose may follow a table without a gap
                lines[number] = ""
    return split_sentences(_HTML_TABLE.sub("", "\n".join(lines)))
