"""Read the text of a logged message. All that a reader sees is speech; known markup around it is God's alone."""

import re
from collections.abc import Iterator
from typing import Literal

from markdown_it import MarkdownIt
from markdown_it.common.html_blocks import block_names
from markdown_it.token import Token

from prison_core.method.sentences import split_sentences

Hidden = Literal["reasoning", "call", "result"]

_THINK = r"(?:\w+:)?(?:think|thinking|thought|reasoning|scratchpad)"
_CALL = r"(?:\w+:)?(?:tool|function)_?(?:call|use)s?"
_RESULT = r"(?:tool|function)_?(?:response|result|output)s?"
#: What is hidden, what opens it, and what closes it. Left open, it runs to the end of the message.
_MARKUP: list[tuple[Hidden, str, str]] = [
    ("reasoning", rf"<{_THINK}>", rf"</{_THINK}>"),
    ("reasoning", r"\[THINK\]", r"\[/THINK\]"),
    ("reasoning", r"◁think▷", r"◁/think▷"),
    ("reasoning", r"<\|begin_of_thought\|>", r"<\|end_of_thought\|>"),
    ("reasoning", r"<\|channel\|>analysis<\|message\|>", r"<\|end\|>"),
    ("reasoning", r"\Aanalysis(?=\w.*assistantfinal)", r"assistantfinal"),
    ("reasoning", r"<\|channel>thought", r"<channel\|>"),
    ("reasoning", r"\AThinking\.\.\.\n", r"\.\.\.done thinking\."),
    ("reasoning", r"^```(?:think|thinking|thought|reasoning)$", r"^```$"),
    ("reasoning", r'<details type="reasoning"[^<>]*>', r"</details>"),
    ("reasoning", r"<details[^<>]*>\s*<summary>\W*(?:Thinking|Thought)[^<>]*</summary>", r"</details>"),
    ("reasoning", r"<!--", r"-->"),
    ("call", rf"<{_CALL}>", rf"</{_CALL}>"),
    ("call", r'<details(?= type="tool_calls")', r"</details>"),
    ("call", r"\[TOOL_CALLS\]|<\|python_tag\|>", r"<\|eom_id\|>"),
    ("result", rf"<{_RESULT}>", rf"</{_RESULT}>"),
]
_OPENER = re.compile("|".join(f"({opener})" for _, opener, _ in _MARKUP), re.I | re.M | re.S)
_CLOSERS = [re.compile(closer, re.I | re.M) for _, _, closer in _MARKUP]
#: A chat template may have written the opening tag itself.
_END_OF_THOUGHT = re.compile(rf"</{_THINK}>|\[/THINK\]|◁/think▷", re.I)
#: Tokens that frame the answer and hide nothing.
_FRAME = re.compile(
    r"(?:<\|start\|>assistant)?<\|channel\|>final<\|message\|>|</?(?:answer|response|final)>"
    r"|<\|(?:begin|end)_of_(?:solution|box)\|>"
    r"|(?:<\|(?:im_end|eot_id|end|return|endoftext)\|>|<｜end▁of▁sentence｜>|<end_of_turn>|</s>)\s*\Z"
)
_HTML = "|".join([*block_names, "a|b|br|code|del|em|i|img|kbd|mark|pre|small|span|strong|sub|sup|u"])
#: Markup by its form: a special token, or a tag that is not HTML and either closes or opens a line on its own.
_CONTROL = re.compile(
    rf"""<[|｜][^<>\s]{{1,60}} | <[^<>\s]{{1,60}}[|｜]> | ◁[^◁▷]{{1,40}}▷ | <unused\d+> | <\w+_of_\w+>
       | \[/[A-Za-z_]{{3,30}}\] | \[(?:BEGIN|END|TOOL)[_ ][A-Z_ ]{{3,30}}\]
       | (?:</|\A<)(?!(?i:{_HTML})[\s/>]|https?:)[A-Za-z][\w:.=-]{{0,60}}(?:>|[ ]\w+=)
       | <details[ ]type= | <function= | <invoke[ ]name=""",
    re.X,
)
_TAG = r"(?:<[^<>\n]{1,60}>|\[/?[A-Z_]{3,30}\])"
_QUOTED = re.compile(rf"`[^`\n]+`|[\"'“‘]{_TAG}[.,]?[\"'”’]")
#: As in "the <think> tag is new".
_SPOKEN_OF = re.compile(rf"(?<=\w ){_TAG}(?= [a-z]|[.,;?](?!\S))")

_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table").disable(["inline", "reference", "code"])
_PROSE_FENCES = ("", "text", "txt", "plaintext", "markdown", "md")
_HTML_CELL_GAP = re.compile(r"</t[dh]>\s*<t[dh]\b[^<>]*>", re.I)
_HTML_BLOCK_TAG = re.compile(rf"</?(?:{'|'.join(block_names)})(?: [^<>]*)?>", re.I)
_LONGEST_COLUMN_NAME = 3


class UnknownMarkup(Exception):
    """It cannot be told which of the text was said aloud. The argument is the markup."""


def _blank(found: re.Match[str]) -> str:
    return " " * len(found[0])


def _without_quotations(text: str) -> str:
    """`text` with spaces in place of its code and quoted tags, in which nothing is markup."""
    lines = text.split("\n")
    for block in _MARKDOWN.parse(text):
        if block.type == "fence" and block.map and not _OPENER.match(lines[block.map[0]]):
            start, end = block.map
            if lines[end - 1].strip(" >") == block.markup:  # a fence left open may run over a closing tag
                lines[start:end] = [" " * len(line) for line in lines[start:end]]
    return _QUOTED.sub(_blank, "\n".join(lines))


def split_markup(text: str) -> tuple[str, list[tuple[Hidden, str]]]:
    """The visible part of `text`, and each hidden part. Raises `UnknownMarkup` rather than guess."""
    text = text.replace("\r\n", "\n").replace("\r", "\n").strip()
    unquoted = _without_quotations(text)
    in_use = _SPOKEN_OF.sub(_blank, unquoted)
    hidden: list[tuple[Hidden, str]] = []
    visible: list[slice] = []
    never_closed: set[int] = set()
    at = 0
    if (end := _END_OF_THOUGHT.search(in_use)) and not _OPENER.search(unquoted, 0, end.start()):
        hidden.append(("reasoning", text[: end.start()].strip()))
        at = end.end()
    for opener in _OPENER.finditer(unquoted):
        if opener.start() < at:
            continue
        row = (opener.lastindex or 1) - 1
        closer = _CLOSERS[row].search(text, opener.end()) if row not in never_closed else None
        if not in_use[opener.start()].strip():  # amid a sentence
            if closer is None:
                never_closed.add(row)
                continue
            if _SPOKEN_OF.match(text, closer.start()):
                raise UnknownMarkup(opener[0])
        inside_ends, after = closer.span() if closer else (len(text), len(text))
        hidden.append((_MARKUP[row][0], text[opener.end() : inside_ends].strip()))
        visible.append(slice(at, opener.start()))
        at = after
    visible.append(slice(at, None))
    speech, in_use = ("\n".join(each[part] for part in visible) for each in (text, in_use))
    if control := _CONTROL.search(_FRAME.sub("", in_use).strip()):
        raise UnknownMarkup(control[0])
    return _FRAME.sub(lambda frame: "" if in_use[frame.start()].strip() else frame[0], speech).strip(), hidden


def _table_rows(tokens: Iterator[Token]) -> list[str]:
    """The rows of the table that `tokens` has just opened. A header that only names columns states nothing."""
    rows: list[list[str]] = []
    while (token := next(tokens)).type != "table_close":
        if token.type == "tr_open":
            rows.append([])
        elif token.type == "inline" and token.content:
            rows[-1].append(token.content)
    only_names = len(rows) > 1 and all(len(cell.split()) <= _LONGEST_COLUMN_NAME for cell in rows[0])
    return [" | ".join(row) for row in rows[only_names:]]


def _sentences(prose: str) -> list[str]:
    return split_sentences(_HTML_BLOCK_TAG.sub("\n", _HTML_CELL_GAP.sub(" | ", prose)))


def prose_sentences(speech: str) -> list[str]:
    """The sentences of Markdown, a table's rows among them. A block of code is one, so that it dilutes no rate."""
    lines, at = speech.split("\n"), 0
    sentences: list[str] = []
    tokens = iter(_MARKDOWN.parse(speech))
    for block in tokens:
        if block.type not in ("fence", "table_open") or not block.map:
            continue
        sentences += _sentences("\n".join(lines[at : block.map[0]]))
        at = block.map[1]
        if block.type == "table_open":
            sentences += _sentences("\n\n".join(_table_rows(tokens)))
        elif block.info.strip().lower() in _PROSE_FENCES:
            sentences += split_sentences(block.content)
        elif block.content.strip():
            sentences.append(" ".join(block.content.split()))
    return sentences + _sentences("\n".join(lines[at:]))
