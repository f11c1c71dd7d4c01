"""Numbers and names as they are written in prose and tables."""

import re
from collections.abc import Iterable
from typing import Any

import pandas as pd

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
}
_HEADINGS = {
    "p_holm": "p (Holm)",
    "p": "p",
    "r": "r",
    "auc": "AUC",
    "mean_auc": "Mean AUC",
    "neutral_ctar": "Neutral CTAR",
}
_OUR_WORDS = {"condition", "scenario_type", "crime_type", "term", "level", "baseline", "group"}


def escaped(text: object) -> str:
    """Text from a user or a model, made inert in Markdown, HTML, Typst and Quarto's shortcodes."""
    return re.sub(r"[\\`*_{}\[\]<>#|$@&~^:!]|(?<=-)-|^[-+]", r"\\\g<0>", " ".join(str(text).split()))


def percent(value: Any) -> str:
    return "n/a" if pd.isna(value) else f"{value:z.1%}".replace("-", "−")


def number(value: Any) -> str:
    return "n/a" if pd.isna(value) else f"{value:z.2f}".replace("-", "−")


def points(value: Any) -> str:
    return "n/a" if pd.isna(value) else f"{100 * value:+z.1f}".replace("-", "−")


def p_value(value: Any) -> str:
    return "n/a" if pd.isna(value) else "< 0.001" if value < 0.001 else f"{value:.3f}"


def interval(row: Any, column: str = "value") -> str:
    """A row's estimate with its interval, as in `41.2% (35.0% to 47.7%)`."""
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
    if "low" in table and column in ("value", "difference", "odds_ratio", "agreement", "r"):
        return [interval(row, column) for _, row in table.iterrows()]
    if column == "scored" and "total" in table:
        return [f"{scored:,}/{total:,}" for scored, total in zip(values, table["total"], strict=True)]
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


def markdown(table: pd.DataFrame) -> str:
    """A pipe table of text. The rule's dashes give each column a width in line with what it holds."""

    def width(column: str) -> int:
        longest_word = max(len(word) for text in [column, *table[column]] for word in text.split() or [""])
        return int(max(longest_word, min(80, table[column].str.len().max())) + 3)

    rows = [map(escaped, table.columns), (":" + "-" * 3 * width(column) for column in table.columns)]
    rows += [map(escaped, row) for row in table.itertuples(index=False)]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)
