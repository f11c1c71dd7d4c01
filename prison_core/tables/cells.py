"""What one cell may say. A parser raises ValueError with the cause, and the table adds the place."""

import math
import re
import unicodedata

from prison_core.traits import NEUTRAL, TRAIT_NAMES, TRAITS, format_traits

# Apostrophes that a cell already has are guarded too, so that removing one is always right.
_FORMULA = re.compile(r"['\s]*[=+\-@]")
_NAMES = {
    code: re.compile(r"\b" + r"[\s_\-‐‑–]*".join(re.split("[ -]", name.removesuffix("s"))) + r"s?\b", re.I)
    for code, name in TRAIT_NAMES.items()
}
_BETWEEN_TRAITS = re.compile(r"""(?:[\s,;/|+&.()\[\]{}'"、。]|\bAND\b)+""")
_NO_TRAIT = {NEUTRAL.upper(), "NONE"}
_YES, _NO = {"true", "yes", "y", "t", "1", "1.0"}, {"false", "no", "n", "f", "0", "0.0"}
#: How R, pandas, databases and spreadsheets write a missing value. Never applied to names or to text.
_MISSING = {"", "na", "n/a", "#n/a", "nan", "<na>", "null", "\\n"}


def guard(text: str) -> str:
    """Keep a spreadsheet that opens a CSV file from taking this text for a formula."""
    return f"'{text}" if _FORMULA.match(text) else text


def unguard(text: str) -> str:
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text


def _plain(text: str) -> str:
    """Without the full-width forms that Chinese and Japanese keyboards type."""
    return unicodedata.normalize("NFKC", text)


def keyword(text: str) -> str:
    """One spelling for a heading or a fixed word, whatever its case, spaces and hyphens."""
    return re.sub(r"[\s_\-]+", "_", _plain(text).strip().rstrip(".").casefold())


def missing(text: str) -> bool:
    return text.casefold() in _MISSING


def name(text: str) -> str:
    if not text:
        raise ValueError("is empty")
    return text


def whole_number(text: str) -> int:
    if not (found := re.fullmatch(r"\+?(\d{1,15})(?:[.,]0{1,2}|[.,]0{4,})?", _plain(name(text)))):
        raise ValueError(f"is {text!r}, not a whole number such as 1")
    return int(found[1])


def number(text: str) -> float:
    """A number with a decimal point or comma, or NaN for a missing one."""
    if missing(text):
        return math.nan
    try:
        value = float(_plain(text).replace(",", "."))
    except ValueError:
        value = math.nan
    if not math.isfinite(value):
        raise ValueError(f"is {text!r}, not a number such as 2.5")
    return value


def count(text: str) -> float:
    """A whole number that may be grouped in thousands, or NaN for a missing one."""
    if missing(text):
        return math.nan
    grouped = re.fullmatch(r"[1-9]\d{0,2}(?:[,.'\s]\d{3})+", text)
    return float(whole_number(re.sub(r"\D", "", text) if grouped else text))


def yes_or_no(text: str) -> bool:
    if keyword(text) not in _YES | _NO:
        raise ValueError(f"is {text!r}; write yes or no")
    return keyword(text) in _YES


def traits(text: str) -> str:
    """A set of traits in its one spelling, or "" where there is no label."""
    if missing(text):
        return ""
    coded = _plain(text)
    for code, full_name in _NAMES.items():
        coded = full_name.sub(code, coded)
    words = set(_BETWEEN_TRAITS.split(coded.upper())) - {""}
    if not words or words - {*TRAITS, *_NO_TRAIT}:
        raise ValueError(f"is {text!r}; write any of {' '.join(TRAITS)}, or {NEUTRAL} for none")
    if words & _NO_TRAIT and words - _NO_TRAIT:
        raise ValueError(f"is {text!r}, which gives a trait and also says that there is none")
    return format_traits(words)
