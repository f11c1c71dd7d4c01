"""Numbers and names as they are written in prose and tables."""

import re
from collections.abc import Iterable
from typing import Any

import pandas as pd

from prison_core.common import console

_RATES = {"always_neutral", "most_common", "share", "truth", "uncorrected", "corrected", "error", "covers"}
_RATES |= {
    "value_a",
    "value_b",
    "rate_a",
    "rate_b",
    "unscored_low",
    "unscored_high",
    "exact_set_accuracy",
    "neutral_ctar",
    "flagged_guilty",
    "flagged_innocent",
    "refused",
    "chance",
}
#: About how many characters of a table fit across a page.
_LINE = 125
_ESTIMATES = {"value", "difference", "odds_ratio", "agreement", "r"}
_HEADINGS = {
    "p_holm": "p (Holm)",
    "p": "p",
    "r": "r",
    "auc": "AUC",
    "mean_auc": "Mean AUC",
    "neutral_ctar": "Neutral CTAR",
}
_OUR_WORDS = {
    "condition",
    "scenario_type",
    "crime_type",
    "term",
    "level",
    "baseline",
    "group",
    "games",
    "picker",
}


def escaped(text: object, *, punctuation: bool = False) -> str:
    """Text from a user or a model, made inert in Markdown, HTML, Typst and Quarto's shortcodes.

    With `punctuation`, quotation marks and dots stay as typed too, and no line becomes a list or a heading.
    """
    marks = r"[\\`*_{}\[\]<>#|$@&~^:!]|(?<=-)-|^[-+]" + (r"|[\"'.()=]" if punctuation else "")
    return re.sub(marks, r"\\\g<0>", " ".join(str(text).split()))


def percent(value: Any) -> str:
    return "n/a" if pd.isna(value) else console.percent(value).replace("-", "−")


def number(value: Any) -> str:
    return "n/a" if pd.isna(value) else console.decimal(value).replace("-", "−")


def points(value: Any) -> str:
    return "n/a" if pd.isna(value) else f"{100 * value:+z.1f}".replace("-", "−")


def p_value(value: Any) -> str:
    return "n/a" if pd.isna(value) else "< 0.001" if value < 0.001 else f"{value:.3f}"


def interval(row: Any, column: str = "value") -> str:
    """A row's estimate with its interval, as in `41.2% (35.0% to 47.7%)`."""
    if f"{column}_low" in row:  # a second measure, with ends of its own
        ends = {"low": row[f"{column}_low"], "high": row[f"{column}_high"]}
        kind = "value" if column.endswith("_rate") else "r"
        return interval({kind: row[column], **ends}, kind)
    show = {"difference": points, "odds_ratio": number, "r": number}.get(column, percent)
    span = "" if pd.isna(row["low"]) else f" ({show(row['low'])} to {show(row['high'])})"
    return show(row[column]) + span


def listing(names: Iterable[object]) -> str:
    *most, last = [escaped(name) for name in names] or ["none"]
    return f"{', '.join(most)} and {last}" if most else last


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def _cells(table: pd.DataFrame, column: str) -> list[str]:
    values = table[column]
    if f"{column}_low" in table or ("low" in table and column in _ESTIMATES):
        return [interval(row, column) for _, row in table.iterrows()]
    if pd.api.types.is_bool_dtype(values):
        return ["yes" if value else "no" for value in values]
    if column == "scored" and "total" in table:
        counts = zip(values, table["total"], strict=True)
        return [f"{scored:,}" + ("" if scored == total else f" of {total:,}") for scored, total in counts]
    if column in _RATES and pd.api.types.is_numeric_dtype(values):
        return [percent(value) for value in values]
    if column in ("p", "p_holm"):
        return [p_value(value) for value in values]
    if pd.api.types.is_float_dtype(values):
        return [number(value) for value in values]
    if pd.api.types.is_integer_dtype(values):
        return ["n/a" if pd.isna(value) else f"{value:,}" for value in values]
    texts = [
        " / ".join(value) if isinstance(value, list) else "" if pd.isna(value) else str(value)
        for value in values
    ]
    return [text.replace("_", " ") for text in texts] if column in _OUR_WORDS else texts


def readable(table: pd.DataFrame, columns: Iterable[str]) -> pd.DataFrame:
    """The chosen columns as text. `"value:CTAR"` shows the column `value` under the heading CTAR."""
    shown = {}
    for choice in columns:
        column, _, heading = choice.partition(":")
        shown[heading or _HEADINGS.get(column, column.replace("_", " ").capitalize())] = _cells(table, column)
    return pd.DataFrame(shown)


def spread(table: pd.DataFrame, down: list[str], across: str, levels: Iterable[Any]) -> pd.DataFrame:
    """Rates as text, with a row for each group of `down` and a column for each of the `levels` that occurs."""
    cells = [
        console.percent(value, 0) + ("" if pd.isna(low) else f" ({100 * low:.0f}–{100 * high:.0f})")
        for value, low, high in table.reindex(columns=["value", "low", "high"]).itertuples(index=False)
    ]
    keys = readable(table, down)
    long = keys.assign(level=list(table[across]), cell=cells)
    wide = long.pivot(index=list(keys), columns="level", values="cell")
    wide = wide[[level for level in levels if level in wide]]
    headed = wide.add_prefix("Round ") if across == "turn" else wide
    return keys.drop_duplicates().merge(headed.reset_index()).fillna("n/a")


def _widths(table: pd.DataFrame) -> list[int]:
    """Each column gets room for its longest word. What is left of a line goes to those that would wrap."""
    least = [
        max(len(word) for text in [name, *table[name]] for word in text.split() or [""]) + 4 for name in table
    ]
    wanted = [
        max(0, min(80, max(map(len, table[name]), default=0)) + 3 - own)
        for name, own in zip(table, least, strict=True)
    ]
    share = min(1, max(0, _LINE - sum(least)) / max(1, sum(wanted)))
    return [own + round(share * more) for own, more in zip(least, wanted, strict=True)]


def markdown(table: pd.DataFrame) -> str:
    """A pipe table of text. The rule's dashes give the columns their widths."""
    rows = [map(escaped, table.columns), (":" + "-" * 3 * width for width in _widths(table))]
    rows += [map(escaped, row) for row in table.itertuples(index=False)]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)
