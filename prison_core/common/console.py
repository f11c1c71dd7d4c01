"""What is printed: notes on stderr, so that stdout holds results only, and figures, tables and JSON."""

import math
import sys
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import pandas as pd


def note(message: str) -> None:
    """Print a line without breaking a progress bar."""
    from tqdm import tqdm

    tqdm.write(message, file=sys.stderr)


def percent(value: float | None, digits: int = 1, *, missing: str = "n/a") -> str:
    return missing if value is None or math.isnan(value) else f"{value:z.{digits}%}"


def decimal(value: float | None, digits: int = 2, *, missing: str = "n/a") -> str:
    return missing if value is None or math.isnan(value) else f"{value:z.{digits}f}"


def percent_range(low: float | None, high: float | None, digits: int = 1) -> str:
    return "n/a" if low is None or math.isnan(low) else f"{percent(low, digits)} to {percent(high, digits)}"


def printable(name: object) -> str:
    """Names come from files, and must not break a line or steer the terminal."""
    return "".join(character if character.isprintable() else " " for character in str(name))


def text_table(headings: Sequence[str], rows: Iterable[Sequence[object]], *, left: int = 1) -> str:
    """A table for the terminal. The first `left` columns are names; the rest are figures, set to the right."""
    from tabulate import tabulate

    cells = [[f"{cell:,}" if isinstance(cell, int) else printable(cell) for cell in row] for row in rows]
    sides = ["left" if column < left else "right" for column in range(len(headings))]
    return tabulate(cells, list(headings), disable_numparse=True, colalign=sides if cells else None)


def json_records(frame: "pd.DataFrame") -> list[dict[str, Any]]:
    """One object a row, with None for whatever is undefined."""
    records: list[dict[str, Any]] = frame.astype(object).where(frame.notna(), None).to_dict("records")
    return records
