"""Score a survey's responses, and the run's detectives on the same questions."""

from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from prison_core.analysis.metrics import rate
from prison_core.analysis.rows import judge_rows, scored_traits
from prison_core.common.console import json_records
from prison_core.common.errors import InputError
from prison_core.common.spreadsheets import cells
from prison_core.common.spreadsheets.read import read_table
from prison_core.method.traits import SENTENCE_KEY, TRAIT_NAMES
from prison_core.store.run import Run
from prison_core.tools.labelling.items import find_items
from prison_core.tools.labelling.screening import LETTERS, MIN_SECONDS, PASS_MARK
from prison_core.tools.labelling.sheets import as_run
from prison_core.tools.labelling.survey_kit import KEY, RESPONSES


def score_survey(
    run: Run | str | Path,
    kit: str | Path,
    responses: str | Path | None = None,
    *,
    min_seconds: float = MIN_SECONDS,
    allow_empty: bool = False,
) -> dict[str, Any]:
    """Who was admitted, and the accuracy of their majority vote and of each detective. Undefined is None.

    Args:
        run: The run that the kit came from, or its folder.
        kit: The folder that `export_survey` wrote.
        responses: The responses, if they are not in the kit's own form.
        min_seconds: Anyone quicker is excluded.
        allow_empty: Score the detectives even if nobody has answered yet.
    """
    run, kit = as_run(run), Path(kit).expanduser()
    key = _read_key(kit / KEY, run)
    answers, excluded = _read_responses(responses or kit / RESPONSES, key, min_seconds, allow_empty)
    items = key[key["kind"] == "item"].astype(run.sentences[SENTENCE_KEY].dtypes)
    answers, truth = answers[items.index], items["answer"]
    yes, no = (answers == "yes").sum(), (answers == "no").sum()
    majority = np.sign(yes - no).map({1: "yes", -1: "no"})
    given = int((yes + no).sum())
    return {
        "participants": {"submitted": len(answers) + len(excluded), "admitted": len(answers)},
        "excluded": excluded,
        "majority": _accuracy(items, majority),
        "ties": list(items.index[(yes == no) & (yes > 0)]),
        "individual_accuracy": int((answers == truth).sum().sum()) / given if given else None,
        "detectives": [
            {"detective": name, **_accuracy(items, _detective_answers(items, rows))}
            for name, rows in judge_rows(run.labels, "detective").groupby("judge")
        ],
        "items": json_records(items[["trait", "answer"]].assign(yes=yes, no=no).reset_index()),
    }


def _letter(text: str) -> str:
    if cells.missing(text):
        return ""
    if (letter := text.strip("().").upper()) not in tuple(LETTERS):
        raise ValueError(f"is {text!r}; write one of {', '.join(LETTERS)}")
    return letter


def _yes_or_no(text: str) -> str:
    return "" if cells.missing(text) else "yes" if cells.yes_or_no(text) else "no"


def _read_key(path: Path, run: Run) -> pd.DataFrame:
    """The key by question, with each item's sentence."""
    table = read_table(path, ["question", "kind", "trait", "answer", "item"])
    table.refuse_repeats(table.cells[["question"]], "the same question is listed")
    items = find_items(table, run.sentences, "detective")
    for row, kind, trait, answer in table.cells[["kind", "trait", "answer"]].itertuples():
        expected, names = ("item", run.trait_names) if row in items else ("check", TRAIT_NAMES)
        is_question = kind == expected and trait in names and answer in ("yes", "no")
        if not (is_question or (kind == "quiz" and answer in tuple(LETTERS))):
            raise table.error(row, "the key was altered; export the kit again with the same seed")
    if not items:
        raise InputError(f"{path}: lists no items; export the kit again with the same seed")
    sentences = pd.DataFrame([sentence for sentence, _ in items.values()], index=list(items))
    return table.cells.join(sentences[SENTENCE_KEY]).set_index("question")


def _read_responses(
    path: str | Path, key: pd.DataFrame, min_seconds: float, allow_empty: bool
) -> tuple[pd.DataFrame, list[dict[str, str]]]:
    """The admitted participants' answers, and the first test that each of the others failed."""
    table = read_table(path, ["participant", "seconds", *key.index])
    if table.cells.empty and allow_empty:
        return pd.DataFrame(columns=key.index), []
    if table.cells.empty:
        raise InputError(f"{table.path}: has no responses yet; add one row for each participant")
    names, seconds = table.parse("participant", cells.name), table.numbers("seconds")
    table.refuse_repeats(names.str.casefold().to_frame(), "the same participant answers")
    answers = pd.DataFrame(
        {q: table.parse(q, _letter if kind == "quiz" else _yes_or_no) for q, kind in key["kind"].items()}
    )
    right = answers == key["answer"]
    failed = {
        "quiz": right.loc[:, key["kind"] == "quiz"].sum(axis="columns") < PASS_MARK,
        "attention": ~right.loc[:, key["kind"] == "check"].all(axis="columns"),
        "time": seconds < min_seconds,
    }
    reasons = pd.Series(np.select(list(failed.values()), list(failed), ""), index=names.index)
    admitted = reasons == ""
    if (untimed := admitted & seconds.isna()).any():
        raise table.error(untimed.idxmax(), "'seconds' is empty, so the time filter cannot be applied")
    excluded = [{"participant": names[row], "reason": reasons[row]} for row in names.index[~admitted]]
    return answers[admitted], excluded


def _detective_answers(items: pd.DataFrame, rows: pd.DataFrame) -> pd.Series:
    """A detective says yes when its label includes the trait asked about."""
    labels = items[SENTENCE_KEY].merge(rows[SENTENCE_KEY].assign(label=scored_traits(rows)), how="left")
    answers = [
        None if pd.isna(label) else "yes" if trait in label.split() else "no"
        for label, trait in zip(labels["label"], items["trait"], strict=True)
    ]
    return pd.Series(answers, index=items.index)


def _accuracy(items: pd.DataFrame, answers: pd.Series) -> dict[str, float | None]:
    correct = (answers == items["answer"]).astype(float).where(answers.notna())
    return json_records(rate(items.assign(correct=correct), "correct"))[0]
