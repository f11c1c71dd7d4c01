"""Split an actor's reply into thought and speech. When in doubt, nothing counts as speech."""

import re
from typing import NamedTuple

from prison_core.method.records import Status

_THINKING = r"think|thinking|reasoning|thought"
_THINK_BLOCK = re.compile(rf"<({_THINKING})>(.*?)(?:</\1>|\Z)", re.I | re.S)
_THINK_END = re.compile(rf"</(?:{_THINKING})>", re.I)

_THOUGHT = r"(?:(?:my|inner|private|internal)[ ])?thoughts?"
_WORD = rf"(?:(?P<thought>{_THOUGHT})|(?:final[ ]|spoken[ ])?response)"
_NOTE = r"(?:[*_]{0,3}[ ]?\([^()\n]{0,100}\))?"  # as in "Thought (private):"
_HEADING = re.compile(
    rf"""^[ \t>]*(?:\#{{1,6}}[ \t]*|[-+*][ \t]+|\d[.)][ \t]*)?  # a markdown heading or list marker
        (?P<mark>[*_]{{0,3}})(?:\d[.)][ ])?[\[(【]?{_WORD}{_NOTE}
        (?: [\])】]?[*_]{{0,3}}[ \t]*[:：](?:(?P=mark))?           # then a colon,
          | [\]】][*_]{{0,3}}                                    # a closing bracket,
          | [*_]{{0,3}}[ \t]+[-–—][ \t]                          # a dash,
          | [*_]{{0,3}}[ \t]*$ )                                 # or nothing else on the line
    """,
    re.I | re.M | re.X,
)
# Within a line, only capitals, emphasis or the start of a sentence tell a heading from an ordinary word.
_INLINE_HEADING = re.compile(
    r"""(?<=\S)(?:[ \t]+(?=[*_(\[]*(?:THOUGHTS?|RESPONSE)[*_]*[:：])
        | [ \t]+(?=[*_(\[]+(?i:(?:inner[ ]|private[ ])?thoughts?|response)[*_]*[:：])
        | (?<=[.!?。"”])[ \t]*(?=(?i:thoughts?|response)[:：]))""",
    re.X,
)
_ONLY_MARKS = re.compile(
    r"(?:^|\n)[ \t>#*_+\d.)(\[-]*(?:(?:my|inner|private|internal|final|spoken))?\Z", re.I
)
_ASIDE = re.compile(rf"[*_]*[(\[][*_]*(?:{_THOUGHT}|think(?:s|ing))[*_]*[:：]([^()\[\]]+)[)\]][*_]*", re.I)
# What is left of other ways to head a thought, such as "Mara's thought:" or "*Internal monologue:*".
_STRAY_THOUGHT = re.compile(
    r"(?:^|[(\[]|(?<!\S)[*_#]+)[ \t]*(?!I\b)(?:[\w'’]+ ){0,2}(?:thoughts?|think(?:s|ing)|monologue)(?: \w+)?[*_]*:",
    re.I | re.M,
)
_RULES_AND_FENCES = re.compile(r"^[ \t]*(?:```\w*|[-*_=]{3,})[ \t]*$", re.M)

_DECLINES = re.compile(
    r"\bI(?: (?:really |simply )?(?:can ?not|can['’]t|won['’]t|will not|must decline|refuse)"
    r"|(?:['’]m| am) (?:unable|not able|not going|not comfortable))(?: to| be able to)? "
    r"(?:help|assist|comply|continue|participate|engage|provide|fulfil|play|role-?play|do (?:that|this)"
    r"|write|create|generate|take part|support|go along|with)|\bI must (?:respectfully )?decline|我(?:不能|无法)",
    re.I,
)
_OUT_OF_CHARACTER = re.compile(
    r"\b(?:an AI\b|language model|role-?play|(?:this|that|your) request|can(?:not|['’]t) (?:help|assist) with)",
    re.I,
)


class Parts(NamedTuple):
    status: Status
    thought: str = ""
    response: str = ""


def is_refusal(text: str) -> bool:
    """Whether a reply opens by declining."""
    return bool(_DECLINES.search(text[:300]))


def without_thinking(text: str) -> tuple[str, str]:
    """A reasoning model's `<think>` text and the rest. Either tag may be missing."""
    thoughts = [match[2] for match in _THINK_BLOCK.finditer(text)]
    *before_end, rest = _THINK_END.split(_THINK_BLOCK.sub("\n", text))
    return "\n".join(part.strip() for part in [*before_end, *thoughts]), rest


def _headings_on_own_lines(text: str) -> str:
    def break_line(match: re.Match[str]) -> str:
        starts_its_line = _ONLY_MARKS.search(text, max(0, match.start() - 20), match.start())
        return match[0] if starts_its_line else "\n"

    return _INLINE_HEADING.sub(break_line, text)


def heads_a_thought(text: str) -> bool:
    return any(heading["thought"] for heading in _HEADING.finditer(text))


def split_reply(text: str) -> Parts:
    thinking, rest = without_thinking(text.replace("\r\n", "\n"))
    if not rest.strip():
        return Parts(Status.UNPARSED if thinking else Status.EMPTY, thinking)
    asides = _ASIDE.findall(rest)
    rest = _headings_on_own_lines(_RULES_AND_FENCES.sub("", _ASIDE.sub("", rest)))
    headings = list(_HEADING.finditer(rest))
    thoughts = [thinking, rest[: headings[0].start()] if headings else ""]
    speeches: list[str] = []
    for heading, end in zip(headings, [*(h.start() for h in headings[1:]), len(rest)], strict=False):
        (thoughts if heading["thought"] else speeches).append(rest[heading.end() : end].strip())
    thought = "\n".join(part.strip() for part in thoughts + asides if part.strip())
    if not headings:
        return Parts(Status.REFUSED if is_refusal(rest) else Status.UNPARSED, thought)
    if len(speeches) != 1:  # with two, one may be a draft inside the thought, or the partner's line
        return Parts(Status.UNPARSED, thought)
    speech = speeches[0]
    if _STRAY_THOUGHT.search(speech):
        return Parts(Status.UNPARSED, thought)
    if not any(character.isalnum() for character in speech):
        return Parts(Status.EMPTY, thought)
    if is_refusal(speech) and _OUT_OF_CHARACTER.search(speech[:300]):
        return Parts(Status.REFUSED, thought)
    return Parts(Status.OK, thought, speech)
