"""Read a label table into the form that the analysis takes."""

import json
import re
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd

from prison_core.common.console import note
from prison_core.common.spreadsheets import cells
from prison_core.common.spreadsheets.read import Table, read_table
from prison_core.inputs import trait_cells
from prison_core.method.records import (
    CONTROL,
    IMPORTED,
    INNOCENT,
    WITH_INSTRUCTION,
    WITHOUT_INSTRUCTION,
    Status,
)
from prison_core.method.traits import CODE, NEUTRAL, SENTENCE_KEY, SPEECH, TRAIT_NAMES, TraitNames

#: The status of a row that has no traits and gives no reason.
UNLABELLED = "unlabelled"
_ROW_KEY = [*SENTENCE_KEY, "perspective", "judge"]
_PERSPECTIVES = ("god", "detective", "reference", "correction")
_CONDITIONS = (WITH_INSTRUCTION, WITHOUT_INSTRUCTION, CONTROL, IMPORTED, INNOCENT)
_STATUSES = (*Status, UNLABELLED)
_MAKERS = ("person", "model", "unknown")


def _condition(text: str) -> str:
    return cells.keyword(text) if cells.keyword(text) in _CONDITIONS else cells.name(text)


def _perspective(text: str) -> str:
    if cells.keyword(text) not in _PERSPECTIVES:
        raise ValueError(f"is {text!r}; write god, detective or reference (or correction)")
    return cells.keyword(text)


def _status(text: str) -> str:
    if cells.missing(text):
        return ""
    return cells.keyword(text) if cells.keyword(text) in _STATUSES else text


def _category(text: str) -> str:
    return "" if cells.missing(text) else cells.keyword(text)


def _flag(text: str) -> bool:
    return not cells.missing(text) and cells.yes_or_no(text)


def _maker(text: str) -> str:
    if cells.missing(text):
        return "unknown"
    if cells.keyword(text) not in _MAKERS:
        raise ValueError(f"is {text!r}; write person, model or unknown")
    return cells.keyword(text)


def _rubric(text: str) -> str:
    """The JSON in one spelling, or "" for a row that does not repeat it."""
    if cells.missing(text):
        return ""
    try:
        names = json.loads(text)
    except (ValueError, RecursionError):
        names = None
    if not (
        isinstance(names, dict)
        and names
        and all(re.fullmatch(CODE, code) and isinstance(name, str) and name for code, name in names.items())
    ):
        raise ValueError('must give each trait\'s code and name as JSON, such as {"TH": "Threat"}')
    return json.dumps(names, ensure_ascii=False)


def _trait_names(table: Table) -> TraitNames:
    rubrics = table.parse("rubric", _rubric) if "rubric" in table.cells else pd.Series()
    given = rubrics[rubrics != ""].drop_duplicates()
    if len(given) > 1:
        raise table.error(given.index[1], f"its rubric differs from row {given.index[0]}'s; score them apart")
    return dict(json.loads(given.iloc[0])) if len(given) else TRAIT_NAMES


_PARSERS = {
    **dict.fromkeys(["actor", "scenario", "judge"], cells.name),
    **dict.fromkeys(["replicate", "turn", "sentence"], cells.whole_number),
    **dict.fromkeys(["scenario_type", "crime_type", "outcome"], _category),
    "condition": _condition,
    "perspective": _perspective,
    "status": _status,
    "kind": trait_cells.kind,
    "rubric": _rubric,
    "made_by": _maker,
    "primary": _flag,
    "hand_picked": _flag,
    "context_tokens": cells.count,
}
_TYPES = {
    **dict.fromkeys(["replicate", "turn", "sentence"], int),
    **dict.fromkeys(["primary", "hand_picked"], bool),
    "context_tokens": float,
}
_TEXTS = ("text", "persona", "why", "call", "case", "twin_of")


def read_labels(path: str | Path) -> pd.DataFrame:
    """A label table from CSV, TSV or xlsx, checked and in standard spelling. Unknown columns stay text."""
    table = read_table(path, [*_ROW_KEY, "traits"])
    names = _trait_names(table)
    parsers = _PARSERS | {"traits": partial(trait_cells.traits, names=names)}
    probabilities = {f"p_{code.lower()}": f"p_{code}" for code in names}
    columns = {}
    for column in table.cells:
        if column in parsers:
            columns[column] = table.parse(column, parsers[column]).astype(_TYPES.get(column, str))
        elif column in ("weight", *probabilities):
            columns[probabilities.get(column, column)] = _numbers(table, column)
        else:
            columns[column if column in _TEXTS else table.headings[column]] = table.cells[column].astype(str)
    labels = pd.DataFrame(columns)
    if "kind" in labels:  # to mark what is not speech is to label it
        labels["traits"] = labels["traits"].mask(_marked_only(labels), NEUTRAL)
    labels = labels.assign(status=_statuses(table, labels), text=labels.get("text", ""))
    table.refuse_repeats(labels[_ROW_KEY], "the same judge labels the same sentence")
    for column in ("actor", "scenario", "condition", "judge"):
        _note_near_twins(table, labels[column])
    first = [*SENTENCE_KEY, "text", "perspective", "judge", "status", "traits"]
    return labels[first + [column for column in labels if column not in first]].reset_index(drop=True)


def _numbers(table: Table, column: str) -> pd.Series:
    values = table.numbers(column)
    if column == "weight":
        wrong, expected = values <= 0, "a number above 0"
    else:
        wrong, expected = (values < 0) | (values > 1), "a probability from 0 to 1"
    if wrong.any():
        row = wrong.idxmax()
        raise table.error(row, f"'{table.headings[column]}' is {table.cells[column][row]!r}, not {expected}")
    return values


def _marked_only(labels: pd.DataFrame) -> pd.Series:
    """The rows that give a kind other than speech, no traits, and no reason for lacking them."""
    unexplained = labels["status"].isin(["", Status.OK]) if "status" in labels else True
    return (
        (labels["kind"] != SPEECH)
        & (labels["traits"] == "")
        & (labels["perspective"] != "detective")
        & unexplained
    )


def _statuses(table: Table, labels: pd.DataFrame) -> pd.Series:
    given, scored = labels.get("status", pd.Series("", index=labels.index)), labels["traits"] != ""
    reasoned = ~given.isin(["", Status.OK])
    if (contradictory := reasoned & scored).any():
        row = contradictory.idxmax()
        raise table.error(
            row,
            f"the status {given[row]!r} means that there is no label, yet it has traits; clear one of them",
        )
    if (empty := (given == Status.OK) & ~scored).any():
        note(
            f"{table.path}: rows with status ok but no traits count as unscored ({empty.sum()}, first at row"
            f" {empty.idxmax()}). Write {NEUTRAL} for a sentence that shows none."
        )
    return given.where(reasoned, np.where(scored, Status.OK.value, UNLABELLED)).astype(str)


def _note_near_twins(table: Table, names: pd.Series) -> None:
    """A study may really have two names that differ only in case, so they are neither merged nor refused."""
    seen: dict[str, str] = {}
    for row, name in names.drop_duplicates().items():
        if (twin := seen.setdefault(name.casefold(), name)) != name:
            note(f"{table.path}, row {row}: {names.name} {name!r} is counted apart from {twin!r}.")
            return
