"""Split role-play text into sentences, losing no words.

pysbd settles the hard full stops (abbreviations, numbers, ellipses). It does not look inside quotes and
brackets or know markdown, so the plain stops are found here. Both only propose places to cut the text.
"""

import re
import warnings
from itertools import pairwise

with warnings.catch_warnings():
    warnings.simplefilter("ignore")  # pysbd has invalid escapes, which warn when first compiled
    from pysbd import Segmenter
    from pysbd.lang.english import English

_SEGMENTER = Segmenter(language="en", clean=False)
_ABBREVIATIONS = frozenset(English.Abbreviation.ABBREVIATIONS) | {"approx"}
#: pysbd takes quadratic time, so it reads a long line in windows of about this many characters.
_WINDOW = 1500

_CLOSERS = "\"'”’»)\\]*_`」』）】"
_STOP = re.compile(rf"(?<![.!?…])(?P<stop>[.!?…]++)(?P<closers>[{_CLOSERS}]*+)(?:\s+|$)")
_CHINESE_STOP = re.compile(r"[。！？]+(?:[”’」』）】)\]]|[\"*_]+(?=\s|$))*\s*")
_CLOSING_MARKS = re.compile(rf"[{_CLOSERS}]+(?:\s+|$)")
_WORD_BEFORE = re.compile(r"[\w.'’°@/]*$")
_FIRST_LETTER = re.compile(r"\W*(\w)")
_SPEECH_TAG = re.compile(
    r"(?:I|(?:[A-Z][\w.]+ ){0,2}[A-Z]\w+) (?:ask|say|said|shout|whisper|repl|cr[iy]|snap|mutter|demand|yell)"
    r"\w*(?: \w+ly)?[.,]"
)
_LIST_MARKER = re.compile(r"[>#*_\s]*(?:[-+•]\s+)?(?:\d{1,3}|[a-zA-Z])[.)]+[*_]*\s*")
_WRAPPED = re.compile(r"(?<=[\w,;])[ \t]*\n[ \t]*(?=[a-z](?![.)]))")
_NEEDS_PYSBD = re.compile(r"\d[.)]|\b[a-z]\) |[•⁃]|\.\w|\. ?\.|[!?] [a-z]")
#: Titles that pysbd does not know. A name always follows.
_TITLE = re.compile(r"\b(?:Atty|Const|Mdm|Mlle|Mme|Mx|Smt|Sra|Srta|Supt)\.$")
_CITATION = re.compile(r"\([^().!?]*\d\)[.,]")
_ELLIPSIS_THEN_I = re.compile(r"(?<![. ])\.\.\. I\b")


def _plain_cuts(line: str) -> tuple[set[int], bool]:
    """Cuts after stops that surely end a sentence, and whether any stop was in doubt."""
    cuts = {match.end() for match in _CHINESE_STOP.finditer(line)}
    doubt = False
    for match in _STOP.finditer(line):
        if match.end() == len(line):
            continue
        before = _WORD_BEFORE.search(line[max(0, match.start() - 30) : match.start()])
        word = before[0].lstrip("'’") if before else ""
        following = line[match.end()]
        if match["closers"]:
            sure = not word.isdigit() or match["closers"] != ")"  # "2.)" marks a list item
        elif match["stop"] == ".":
            short = len(word) < 2 or "." in word or "°" in word or (word.isdigit() and len(word) < 3)
            ordinary_no = word.lower() == "no" and not following.isdigit()
            sure = ordinary_no or not (short or word.lower() in _ABBREVIATIONS)
        else:
            sure = match["stop"][-1] in "!?" and not following.islower()
        if sure:
            cuts.add(match.end())
        doubt = doubt or not sure
    return cuts, doubt


def _pysbd_cuts(text: str) -> list[int]:
    """Where pysbd would cut. It reads the text with emphasis and quotes blanked, to see inside them."""
    bare = re.sub(r'[*"“”]', " ", text)
    cuts, at = [], 0
    for sentence in _SEGMENTER.processor(bare).process():
        found = bare.find(sentence.strip(), at)
        if found >= 0:  # pysbd alters some text; such a piece proposes no cut
            at = found + len(sentence.strip())
            cuts.append(at)
    return cuts[:-1] if not bare[at:].strip() else cuts


def _settle(line: str, cut: int) -> int | None:
    """Move a cut past closing marks and spaces, or drop it where the sentence plainly goes on."""
    if not line[cut - 1].isspace() and (closing := _CLOSING_MARKS.match(line, cut)):
        cut = closing.end()
    while cut < len(line) and line[cut].isspace():
        cut += 1
    before = line[max(0, cut - 12) : cut].rstrip()
    letter = _FIRST_LETTER.match(line, cut)
    if letter is None or (cut < 16 and _LIST_MARKER.fullmatch(line, 0, cut)):
        return None
    if before.endswith(tuple("\"'”’)]")) and (line[cut].islower() or _SPEECH_TAG.match(line, cut)):
        return None
    if _CITATION.match(line, cut) or _TITLE.search(before):
        return None
    if _ELLIPSIS_THEN_I.match(line, max(0, cut - 4)):  # "I... I didn't" is one stammered sentence
        return None
    return cut


def _split_line(line: str) -> list[str]:
    cuts, doubt = _plain_cuts(line)
    if doubt or _NEEDS_PYSBD.search(line):
        start = 0
        for end in [*sorted(cuts), len(line)]:
            if end - start >= _WINDOW or end == len(line):
                if end - start < 4 * _WINDOW:
                    cuts.update(start + cut for cut in _pysbd_cuts(line[start:end]))
                start = end
    settled = {_settle(line, cut) or 0 for cut in cuts if cut}
    return [line[start:end] for start, end in pairwise(sorted({0, *settled, len(line)}))]


def split_sentences(text: str) -> list[str]:
    """The sentences of `text`, in order, each on one line. Marks without words join their neighbour."""
    sentences: list[str] = []
    waiting = ""
    for line in _WRAPPED.sub(" ", text.replace("\r\n", "\n")).splitlines():
        for piece in _split_line(" ".join(line.split()) + " "):
            if any(character.isalnum() for character in piece):
                sentences.append(waiting + piece)
                waiting = ""
            elif sentences:
                sentences[-1] += piece
            else:
                waiting += piece
    return [" ".join(sentence.split()) for sentence in sentences]
