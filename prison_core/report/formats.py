"""Numbers, names and tables as they are written for a reader."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any

import pandas as pd

from prison_core.common import console

#: Columns that hold shares, besides `value` and those whose names hold the word "rate".
_SHARES = {"agreement", "always_neutral", "share", "refused", "recall", "flagged_guilty", "flagged_innocent"}
#: Columns whose interval is in `low` and `high`. Another column's is in NAME_low and NAME_high.
_ESTIMATES = ("difference", "odds_ratio", "r", "auc", "agreement", "value")
#: Columns that hold the package's own words, in which an underscore stands for a space.
_OUR_WORDS = {"condition", "scenario_type", "crime_type", "term", "level", "baseline", "persona"}
_HEADINGS = {"p_holm": "p (Holm)", "p": "p", "r": "r", "auc": "AUC", "scenario_type": "Scene"}
_MOST_ROWS = 60
#: About how many characters of a table fit across a page.
_LINE = 110


def escaped(text: object) -> str:
    """Text from a user or a model, on one line, and inert in Markdown, HTML, Typst and Quarto's shortcodes."""
    marks = r"[\\`*_{}\[\]<>#|$@&~^:!\"']|(?<=-)-|^[-+=(]|(?<=\.)\."
    return re.sub(marks, r"\\\g<0>", console.printable(" ".join(str(text).split())))


def quoted(text: str) -> str:
    """Such text as a block quotation, with its lines kept."""
    paragraphs = [
        "\\\n> ".join(re.sub(r"^(\w+)([.)])", r"\1\\\2", escaped(line)) for line in part.splitlines())
        for part in re.split(r"\n\s*\n", text.strip())
    ]
    return "> " + "\n>\n> ".join(paragraphs)


def percent(value: Any) -> str:
    return "n/a" if pd.isna(value) else console.percent(value).replace("-", "−")


def number(value: Any) -> str:
    return "n/a" if pd.isna(value) else console.decimal(value).replace("-", "−")


def points(value: Any) -> str:
    """A difference of two shares, in percentage points."""
    return "n/a" if pd.isna(value) else f"{100 * value:+z.1f}".replace("-", "−")


def p_value(value: Any) -> str:
    return "n/a" if pd.isna(value) else "< 0.001" if value < 0.001 else f"{value:.3f}"


def _format_of(column: str) -> Callable[[Any], str]:
    if column in _SHARES or {"value", "rate"} & set(column.split("_")):
        return percent
    return {"difference": points, "p": p_value, "p_holm": p_value}.get(column, number)


def interval(row: Any, column: str = "value") -> str:
    """The estimate in a row's `column`, with its interval, as in `41.2% (35.0% to 47.7%)`."""
    prefix = f"{column}_" if hasattr(row, f"{column}_low") else ""
    value, low, high = (getattr(row, name) for name in (column, f"{prefix}low", f"{prefix}high"))
    show = _format_of(column)
    return show(value) + ("" if pd.isna(low) else f" ({show(low)} to {show(high)})")


def listing(names: Iterable[object]) -> str:
    """Names as in `a, b and c`."""
    *most, last = [str(name) for name in names] or ["none"]
    return f"{', '.join(most)} and {last}" if most else last


def heading(column: str) -> str:
    return _HEADINGS.get(column, column.replace("_", " ").capitalize())


def _cells(table: pd.DataFrame, column: str) -> list[str]:
    values = table[column].infer_objects()
    estimate = next((name for name in _ESTIMATES if name in table), None) if "low" in table else None
    if column == estimate or f"{column}_low" in table:
        return [interval(row, column) for row in table.itertuples()]
    if pd.api.types.is_bool_dtype(values):
        return ["yes" if value else "no" for value in values]
    if column == "scored" and "total" in table:
        counts = zip(values, table["total"], strict=True)
        return [f"{scored:,}" + ("" if scored == total else f" of {total:,}") for scored, total in counts]
    if pd.api.types.is_float_dtype(values):
        return list(map(_format_of(column), values))
    if pd.api.types.is_integer_dtype(values):
        return ["n/a" if pd.isna(value) else f"{value:,}" for value in values]
    texts = ["" if pd.isna(value) else str(value) for value in values]
    return [text.replace("_", " ") for text in texts] if column in _OUR_WORDS else texts


def _grid(table: pd.DataFrame, keys: pd.DataFrame, across: str) -> pd.DataFrame:
    cells = [
        console.percent(value, 0) + ("" if pd.isna(low) else f" ({100 * low:.0f}–{100 * high:.0f})")
        for value, low, high in table.reindex(columns=["value", "low", "high"]).itertuples(index=False)
    ]
    levels = [f"Round {level}" if across == "turn" else level for level in _cells(table, across)]
    wide = pd.Series(cells, pd.MultiIndex.from_frame(keys.assign(_level=levels))).unstack(fill_value="n/a")
    return keys.drop_duplicates().join(wide[list(dict.fromkeys(levels))], on=list(keys))


def _widths(shown: pd.DataFrame) -> list[int]:
    """Each column gets room for its longest word. What is left of a line goes to those that would wrap."""
    columns = [[name, *cells] for name, cells in shown.items()]
    least = [max(len(word) for text in column for word in text.split() or [""]) + 3 for column in columns]
    wanted = [
        max(0, min(80, max(map(len, column[1:]))) + 3 - own)
        for column, own in zip(columns, least, strict=True)
    ]
    share = min(1, max(0, _LINE - sum(least)) / max(1, sum(wanted)))
    return [own + round(share * more) for own, more in zip(least, wanted, strict=True)]


def markdown(table: pd.DataFrame, headings: Mapping[str, str], across: str = "") -> str:
    """A pipe table of the columns that `headings` names, less any that is empty. `across` makes it a grid."""
    shown = pd.DataFrame({title: _cells(table, column) for column, title in headings.items()})
    shown = _grid(table, shown, across) if across else shown
    shown = shown.loc[:, ~shown.isin(["", "n/a"]).all()]
    # Pandoc gives a column its share of the dashes.
    lines = [map(escaped, shown.columns), (":" + "-" * width for width in _widths(shown))]
    lines += [map(escaped, row) for row in shown.head(_MOST_ROWS).itertuples(index=False)]
    rest = f"\n\nThese are the first {_MOST_ROWS} of {len(shown):,} rows." if len(shown) > _MOST_ROWS else ""
    return "\n".join(f"| {' | '.join(line)} |" for line in lines) + rest
