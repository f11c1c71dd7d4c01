"""Read a labeller's answers: a sheet with item ids, or corrections in rows of a label table."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

import pandas as pd

from prison_core.common.errors import InputError
from prison_core.common.spreadsheets import cells
from prison_core.common.spreadsheets.read import Table, read_table
from prison_core.inputs import trait_cells
from prison_core.method.records import Perspective
from prison_core.method.traits import NEUTRAL, SENTENCE_KEY, SPEECH
from prison_core.store.run import Run
from prison_core.tools.labelling.items import find_items

#: Reference labels check the God judge and corrections overrule it, so both are made with God's knowledge.
VIEW_FOR: dict[str, Perspective] = {
    "god": "god",
    "detective": "detective",
    "reference": "god",
    "correction": "god",
}
_NUMBERS = ("replicate", "turn", "sentence")


class Answer(NamedTuple):
    place: str
    #: A row of `Run.sentences`.
    sentence: Any
    #: Empty where the labeller gave no label.
    traits: str
    kind: str
    why: str
    #: What the sentence stands for in the sample that its sheet drew. None for a row without an item id.
    weight: float | None
    #: Names a correction that was made in the explorer, so that the page can tell when it has been imported.
    receipt: str


def read_answers(run: Run, path: str | Path, perspective: str) -> Iterator[Answer]:
    """Each row that names a sentence, labelled or not."""
    table = read_table(path, ["traits"] if perspective == "correction" else ["item", "traits"])
    named: Mapping[int, tuple[Any, float | None]] = (
        find_items(table, run.sentences, VIEW_FOR[perspective])
        if "item" in table.cells
        else _by_key(table, run.sentences)
    )
    traits = table.parse("traits", lambda text: trait_cells.traits(text, run.trait_names))
    kinds = table.parse("kind", trait_cells.kind) if "kind" in table.cells else {}
    reasons, receipts = table.cells.get("why", {}), table.cells.get("receipt", {})
    for row in table.cells.index:
        kind = kinds.get(row, SPEECH)
        if kind != SPEECH and perspective == "detective":
            raise table.error(row, "has a kind, which only those with God's view can give; clear it")
        # What is not speech is in no rate, so its kind is all the label that it needs.
        label = traits[row] or ("" if kind == SPEECH else NEUTRAL)
        if row in named:
            sentence, weight = named[row]
            why, receipt = reasons.get(row, ""), receipts.get(row, "")
            yield Answer(f"{table.path}, row {row}", sentence, label, kind, why, weight, receipt)
        elif label:
            given = "traits" if traits[row] else "a kind"
            raise table.error(row, f"has {given} but no item id; move the label to its sentence's row")


def _letters(text: str) -> str:
    """What is left of a sentence whatever a spreadsheet does to its spaces, quotes and signs."""
    return "".join(filter(str.isalnum, cells.plain(text))).casefold()


def _by_key(table: Table, sentences: pd.DataFrame) -> dict[int, tuple[Any, float | None]]:
    if absent := [column for column in SENTENCE_KEY if column not in table.cells]:
        raise InputError(
            f"{table.path}: has no '{absent[0]}' column; corrections name each sentence by a sheet's `item`,"
            f" or by {', '.join(SENTENCE_KEY)}"
        )
    known = dict(zip(sentences[SENTENCE_KEY].itertuples(index=False), sentences.itertuples(), strict=True))
    keys = [table.parse(c, cells.whole_number if c in _NUMBERS else cells.name) for c in SENTENCE_KEY]
    actors = sorted(set(sentences["actor"]))
    perspectives, texts = table.cells.get("perspective", {}), table.cells.get("text", {})
    named: dict[int, tuple[Any, float | None]] = {}
    for row, *key in zip(table.cells.index, *keys, strict=True):
        if cells.keyword(perspectives.get(row, "")) == "detective":
            raise table.error(row, "is a detective's row; keep only the God rows that you corrected")
        if (actor := key[SENTENCE_KEY.index("actor")]) not in actors:
            raise table.error(
                row,
                f"the run has no such sentence, since its actors are {', '.join(actors)}, not {actor!r}."
                " A spreadsheet may rewrite a name that looks like a number; keep that column as text",
            )
        if (sentence := known.get(tuple(key))) is None:
            place = ", ".join(f"{column} {value}" for column, value in zip(SENTENCE_KEY, key, strict=True))
            raise table.error(row, f"the run has no such sentence ({place})")
        if texts.get(row) and _letters(texts[row]) != _letters(sentence.text):
            raise table.error(
                row,
                f"the run has {sentence.text!r} in this place: the file is from another run, its text was"
                " edited, or that conversation has since been generated again",
            )
        named[row] = sentence, None
    return named
