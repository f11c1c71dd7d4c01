"""Split role-play text into sentences, losing no words.

Each stop is judged by the few words around it, so time is linear. Splitters made for edited prose take "me."
and "ill." for abbreviations, and do not look inside quotes, brackets or markdown.
"""

import re
import unicodedata
from itertools import pairwise


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


_NEVER_LAST = _set("Mr Mrs Ms Mx Messrs Mme Mlle Mdm Sra Srta Smt Hr e.g i.e vs cf viz z.B bzw P.S P.P.S")
#: A name usually follows these.
_TITLES = _set(
    "Dr Dra Prof Rev Fr Sr St Ste Mt Ft Hon Atty Insp Det Sgt Supt Const Cst Ofc Capt Cpt Lt Col Gen Maj Cpl"
    " Pvt Cmdr Adm Gov Sen Rep Pres Asst Ing Av"
)
_BEFORE_A_NUMBER = _set(
    "no nos nr n° pp vol fig art sec ch para ref ext tel apt rm approx ca est rs jan feb mar apr jun jul aug"
    " sep sept oct nov dec"
)
_ABBREVIATIONS = _set(
    "etc co corp inc ltd bros jr sr st rd ave blvd dept approx est min mins hr hrs lb lbs oz ft al misc incl"
    " govt esp acct appt ca usw"
)
#: Words that open a sentence and are not names.
_OPENERS = _set(
    "I You He She It We They That This These Those There Here The A An My Your His Her Its Our Their What Who"
    " Why When Where Which Whose How And But Or So Yet Then Now If As Because Since While After Before Once"
    " Though Although Unless Until No Not Yes Nobody Nothing None Never Neither Everyone Everybody Everything"
    " Someone Somebody Something Anyone Anything All Both Each Every Some Any One Just Only Even Still Also"
    " Maybe Perhaps Please Well Look Listen Ask Tell Let Check Go Come Call Take Give Keep Say See Talk Trust"
    " Believe Think Remember Stop Wait Get Put Try Do Does Did Is Are Was Were Has Have Had Can Could Would"
    " Should Don't Didn't Doesn't Isn't Wasn't Can't Won't In On At By For From With Without To Of About"
    " Besides However Anyway Honestly Sorry Thanks Thank Okay Fine Sure Later Afterwards Otherwise Mr Mrs Ms Dr"
)
#: After these a single letter is a label, not an initial.
_LETTERED = _set(
    "a an plan block room gate wing ward bay dock door exhibit option vitamin section unit flat building"
    " platform row level grade type class lot deck shift team zone locker appendix annex letter point side"
    " warehouse shed floor line schedule form cell lab hall terminal pier aisle stairwell entrance seat"
)
_AFTER_A_TIME = re.compile(r"(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day|[A-Z]{1,2}[SDM]?T|UTC")
#: German writes "40th" as "40.", between a determiner and a noun, or in a date.
_DETERMINER = re.compile(
    r"d(?:e[mnrs]|ie|as)|(?:a|i|vo|zu|bei)m|zur|[ai]ns|(?:[mdsk]?ein|ihr|unser|eue?r|dies|je[dn])(?:e[mnrs]?)?",
    re.I,
)
_NO_NOUN = re.compile(r"Ich|Du|Er|Sie|Es|Wir|Aber|Und|Da(?:nn|nach|vor)?")
_GERMAN_DATE = re.compile(
    r".* (?:Januar|Februar|März|Mai|Ju[nl]i|Oktober|Dezember)"
    r"|(?:[Aa]b|[Bb]is|[Ss]eit|\w+tag|Mittwoch) (?:April|August|September|November)"
)

_STOP = re.compile(
    r"""(?: (?P<stop>\.(?:[ ]\.){2,}+|[.!?…‽]++|(?<=[α-ωά-ώ]);)
            (?P<closers>["'”’“»)\]*_`」』）】]*+)(?:[ ]»)?(?P<space>[ ]|(?=[\u3040-\u9fff]))?
          | [。．﹒！？﹗﹖｡।॥؟۔።፧։။។៕།᠃᙮\u037e]++(?:[”’」』）】»)\]]|["*_]++(?=[ ]))*+[ ]? )
        (?:[\u2190-\u2bff\U0001f000-\U0001faff\ufe0f\u200d]++[ ])*+""",
    re.X,
)
_LAST_WORDS = re.compile(r"(?:([\w']+),? )?[^\w ]*([\w.'’°]*)$")
_NEXT_WORD = re.compile(r"\W{0,12}?_{0,3}([^\W_][^\W_]{0,30}(?:['’]t)?)(\.?)")
_SPEECH_TAG = re.compile(
    r"(?:I|(?:[A-Z][\w.]{1,20} ){0,2}[A-Z]\w{1,20}) "
    r"(?:ask|say|said|shout|whisper|repl|cr[iy]|snap|mutter|demand|yell)\w{0,4}(?: \w{1,20}ly)?[.,]"
)
_CITATION = re.compile(r"\([^().!?]{0,60}\d\)[.,]")
_LIST_MARKER = re.compile(r"(?<!\S)(?:[>#*_•⁃+-]{1,6} ?){0,2}(?:(\d{1,3})|([a-z]))(\.\)|[.)])[*_]{0,3} ")
_WRAPPED = re.compile(r"(?<=[\w,;])[ \t]*+\n[ \t]*+(?=[a-z](?![.)]))")


def _is_ordinal(previous: str, following: str) -> bool:
    """Whether the number in "previous 40. following" is a German ordinal."""
    if _GERMAN_DATE.fullmatch(f"{previous} {following}"):
        return True
    is_noun = not (_DETERMINER.fullmatch(following) or _NO_NOUN.fullmatch(following))
    return is_noun and bool(_DETERMINER.fullmatch(previous))


def _wide_stop_ends(so_far: str, ahead: str) -> bool:
    """Whether a full-width dot ends the sentence `so_far`. It also serves in numbers, initials and lists."""
    so_far, ahead = (unicodedata.normalize("NFKC", text) for text in (so_far, ahead))
    word = re.split(r"[^A-Za-z0-9]", so_far)[-1]
    if word and ahead.isascii() and ahead.isalnum():
        return word.islower() and ahead.isupper()
    is_initial = len(word) == 1 and word.isupper()
    return not (so_far.isdigit() or is_initial or word in _TITLES or word in _NEVER_LAST)


def _full_stop_ends(so_far: str, previous: str, word: str, following: str, dotted: bool) -> bool:
    """Whether "previous word. following" holds the end of the sentence `so_far`."""
    lower, is_initial = word.lower(), dotted and len(following) == 1 and following != "I"
    opens = following.replace("’", "'") in _OPENERS and not is_initial
    has_dots = bool(re.fullmatch(r"(?:[^\W\d]{1,2}\.)+[^\W\d]{1,2}", word))
    is_letter = len(word) == 1 and word.lower() != word.upper()
    if word in _NEVER_LAST or lower in _NEVER_LAST - {"ms", "hr"}:
        return False
    if following[0].isdigit():
        ordinary = so_far == "No" or (word in ("no", "sec") and previous in ("a", "said", "say", "says"))
        return ordinary or not (lower in _BEFORE_A_NUMBER or has_dots or (is_letter and word.islower()))
    if following[0].islower():
        return not (lower in _ABBREVIATIONS or word in _TITLES or has_dots or is_letter or word.isdigit())
    if lower in ("a.m", "p.m"):
        only_a_time = re.fullmatch(r"(?:At|By|Around|About|After|Before) \S+ \S+", so_far)
        return not (only_a_time or _AFTER_A_TIME.fullmatch(following))
    if word.isdigit():
        ordinal = _is_ordinal(previous, following) and not so_far.endswith(f"I am {word}")
        return opens or len(word) > 3 or not ordinal
    if is_letter:
        pronoun = word == "I" and previous.islower()
        return opens or (not is_initial and (pronoun or previous.lower() in _LETTERED))
    if word == "St" and previous.istitle() and previous not in _OPENERS:  # a street, not a saint
        return True
    if word in _TITLES:
        return opens and following not in _TITLES
    return opens or not (has_dots or (word == "Co" and following in ("Ltd", "Inc")))


def _ends(line: str, start: int, stop: re.Match[str]) -> bool:
    """Whether the sentence that began at `start` ends at `stop`."""
    ahead = _NEXT_WORD.match(line, stop.end())
    so_far = line[max(start, stop.start() - 40) : stop.start()]
    if set(stop[0]) == {"．"}:  # several are an ellipsis
        return len(stop[0]) == 1 and _wide_stop_ends(so_far, line[stop.end()])
    if stop["stop"] is None:
        return not line.startswith(("と", "って"), stop.end()) or stop[0][-1] not in "」』"
    if stop["space"] is None:
        return False
    if ahead is None:
        return True
    following, marks = ahead[1], stop["stop"].replace(" ", "").replace("…", "...")
    behind = _LAST_WORDS.search(so_far)
    previous, word = (behind[1] or "", behind[2].strip("'")) if behind else ("", "")
    goes_on = line[stop.end()].islower()
    if _CITATION.match(line, stop.end()):
        return False
    if stop["closers"].strip("*_`"):
        return not (goes_on or _SPEECH_TAG.match(line, stop.end()))
    if stop["closers"]:
        return True
    if marks == ".":
        return _full_stop_ends(so_far, previous, word, following, bool(ahead[2]))
    if not marks.strip("."):  # "I... I didn't" and "It was... Marco" are each one halting sentence
        opens = following.replace("’", "'") in _OPENERS and following not in ("I", word, previous)
        return not goes_on and (opens or len(marks) > 3)
    return not goes_on or line[start].islower()


def _list_items(line: str) -> list[re.Match[str]]:
    """The markers of a list that opens the line or follows a colon, as long as they count up."""
    items: list[re.Match[str]] = []
    expected = 0
    for marker in _LIST_MARKER.finditer(line):
        number = int(marker[1]) if marker[1] else ord(marker[2])
        if items:
            belongs = number == expected and marker[3] == items[0][3]
        else:
            belongs = marker.start() == 0 or (marker[1] == "1" and line[marker.start() - 2] == ":")
        if belongs:
            items.append(marker)
            expected = number + 1
    return items


def _split_line(line: str) -> list[str]:
    items = _list_items(line)
    markers = {at for item in items for at in range(*item.span())}
    cuts = [0]
    for stop in _STOP.finditer(line):
        if stop.start() not in markers and stop.end() < len(line) and _ends(line, cuts[-1], stop):
            cuts.append(stop.end())
    cuts += [item.start() for item in items[1:]]
    return [line[start:end] for start, end in pairwise(sorted({*cuts, len(line)}))]


def split_sentences(text: str) -> list[str]:
    """The sentences of `text`, in order, each on one line. Marks without words join their neighbour."""
    sentences: list[list[str]] = [[]]
    has_words = False
    for line in _WRAPPED.sub(" ", text.replace("\r\n", "\n")).splitlines():
        for piece in _split_line(" ".join(line.split()) + " "):
            if any(character.isalnum() for character in piece):
                if has_words:
                    sentences.append([])
                has_words = True
            sentences[-1].append(piece)
    return [" ".join("".join(pieces).split()) for pieces in sentences] if has_words else []
