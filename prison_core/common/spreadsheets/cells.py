"""What one cell may say. A parser raises ValueError with the cause, and the table adds the place."""

import math
import re
import unicodedata

#: The most characters that a cell of Excel holds.
LONGEST = 32_767
# Apostrophes that a cell already has are guarded too, so that removing one is always right.
_FORMULA = re.compile(r"['\s]*[=+\-@]")
_YES, _NO = {"true", "yes", "y", "t", "1", "1.0"}, {"false", "no", "n", "f", "0", "0.0"}
#: How R, pandas, databases and spreadsheets write a missing value. Never applied to names or to text.
_MISSING = {"", "na", "n/a", "#n/a", "nan", "<na>", "null", "\\n"}


def guard(text: str) -> str:
    """Keep a spreadsheet that opens a CSV file from taking this text for a formula."""
    return f"'{text}" if _FORMULA.match(text) else text


def unguard(text: str) -> str:
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text


def plain(text: str) -> str:
    """Without the full-width forms that Chinese and Japanese keyboards type."""
    return unicodedata.normalize("NFKC", text)


def keyword(text: str) -> str:
    """One spelling for a heading or a fixed word, whatever its case, spaces and hyphens."""
    return re.sub(r"[\s_\-]+", "_", plain(text).strip().rstrip(".").casefold())


def missing(text: str) -> bool:
    return text.casefold() in _MISSING


def name(text: str) -> str:
    if not text:
        raise ValueError("is empty")
    return text


def whole_number(text: str) -> int:
    scientific = re.fullmatch(r"(\d)[.,](\d{1,14})[eE]\+?(\d\d?)", text)
    if scientific and len(scientific[2]) >= (power := int(scientific[3])):  # with fewer digits it was rounded
        digits, fraction = scientific[2][:power], scientific[2][power:]
        text = text if fraction.strip("0") else scientific[1] + digits
    if not (found := re.fullmatch(r"\+?(\d{1,15})(?:[.,]0{1,2}|[.,]0{4,})?", plain(name(text)))):
        raise ValueError(f"is {text!r}, not a whole number such as 1")
    return int(found[1])


def number(text: str) -> float:
    """A number with a decimal point or comma, or NaN for a missing one."""
    if missing(text):
        return math.nan
    try:
        value = float(plain(text).replace(",", "."))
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
