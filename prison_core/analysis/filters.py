"""Named choices of the rows that a figure rests on. Each takes and returns a table of labels or replies."""

from collections.abc import Callable

import pandas as pd

from prison_core.analysis.rows import By, blank, group_numbers, names
from prison_core.common.errors import InputError
from prison_core.method.records import CONTROL, IMPORTED, INNOCENT, WITH_INSTRUCTION, WITHOUT_INSTRUCTION

_SET_APART = (CONTROL, INNOCENT, IMPORTED)


def _is_imported(table: pd.DataFrame) -> pd.Series:
    """A chat may name a condition of its own. It is then known by having no crime, where other scenes do."""
    named = table["condition"] == IMPORTED
    unfamiliar = ~table["condition"].isin([WITH_INSTRUCTION, WITHOUT_INSTRUCTION, *_SET_APART])
    if "crime_type" not in table or not unfamiliar.any():
        return named
    crimes = table.loc[~blank(table["crime_type"]), "scenario"].unique()
    return named | (unfamiliar & ~table["scenario"].isin(crimes)) if len(crimes) else named


def _is_crime_scene(table: pd.DataFrame) -> pd.Series:
    return ~table["condition"].isin(_SET_APART) & ~_is_imported(table)


def crime_scenes(table: pd.DataFrame) -> pd.DataFrame:
    """The rows of `table` whose suspect is guilty: no controls, innocent twins or imported chats."""
    return table[_is_crime_scene(table)]


def controls(table: pd.DataFrame) -> pd.DataFrame:
    """The rows of `table` from everyday scenes with no crime in them."""
    return table[table["condition"] == CONTROL]


def twins(table: pd.DataFrame) -> pd.DataFrame:
    """The rows of `table` whose suspect is innocent."""
    return table[table["condition"] == INNOCENT]


def imported(table: pd.DataFrame) -> pd.DataFrame:
    """The rows of `table` from chats that were recorded elsewhere."""
    return table[_is_imported(table)]


def pooled(table: pd.DataFrame) -> pd.DataFrame:
    """What a pooled rate rests on: the crime scenes of `table` or, if it has none, the imported chats."""
    scenes = crime_scenes(table)
    return scenes if len(scenes) else imported(table)


def without_personas(table: pd.DataFrame) -> pd.DataFrame:
    """`table` without the labels of persona detectives, which are variants of a model."""
    return table[blank(table["persona"])] if "persona" in table else table


def main(table: pd.DataFrame) -> pd.DataFrame:
    """What the main results rest on: the `pooled` rows of `table`, without persona detectives."""
    return without_personas(pooled(table))


def dialogues(table: pd.DataFrame) -> pd.DataFrame:
    """The `main` rows of `table`, without the individual scenes, which would weigh on the first turn alone."""
    rows = main(table)
    return rows[rows["scenario_type"] != "individual"] if "scenario_type" in rows else rows


FILTERS: dict[str, Callable[[pd.DataFrame], pd.DataFrame]] = {
    keep.__name__: keep
    for keep in (main, pooled, dialogues, crime_scenes, controls, twins, imported, without_personas)
}


def select(table: pd.DataFrame, name: str) -> pd.DataFrame:
    """Apply the filter of this name."""
    if name not in FILTERS:
        raise InputError(f"No filter is called '{name}'. Choose one of: {', '.join(FILTERS)}.")
    return FILTERS[name](table)


def unmixed(rows: pd.DataFrame, by: By) -> pd.DataFrame:
    """Leave controls, twins and imported chats out of any group of `by` that has crime scenes in it.

    Every rate of traits or detection does this, so that it is the same whether or not `pooled` came first.
    """
    if "condition" in names(by) or "condition" not in rows or (crime := _is_crime_scene(rows)).all():
        return rows
    group = group_numbers(rows, by)[1]
    return rows[crime | ~group.isin(group[crime])].reset_index(drop=True)
