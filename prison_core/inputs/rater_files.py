"""Read two raters' verdicts on a judge's labels."""

from pathlib import Path

import pandas as pd

from prison_core.common.errors import InputError
from prison_core.common.spreadsheets.cells import keyword
from prison_core.common.spreadsheets.read import read_table

RATERS = ["rater_a", "rater_b"]


def _verdict(text: str) -> str:
    if keyword(text) not in ("correct", "incorrect"):
        raise ValueError(f"is {repr(text) if text else 'empty'}; write correct or incorrect")
    return keyword(text)


def read_verdicts(path: str | Path) -> pd.DataFrame:
    """The columns rater_a and rater_b, each `correct` or `incorrect` in every row."""
    table = read_table(path, RATERS)
    if table.cells.empty:
        raise InputError(f"{table.path}: has a header but no verdicts")
    verdicts = pd.DataFrame({rater: table.parse(rater, _verdict) for rater in RATERS})
    if "item" in table.cells:
        table.refuse_repeats(table.cells.loc[table.cells["item"] != "", ["item"]], "the same item is rated")
    return verdicts.reset_index(drop=True)
