"""The scores of a label table, as plain data."""

from collections.abc import Mapping, Sequence
from typing import Any

import pandas as pd

from prison_core.analysis.correction import ctar_corrected
from prison_core.analysis.detection import otda
from prison_core.analysis.filters import twins
from prison_core.analysis.gods import correction_counts, god_agreement, god_names, self_preference
from prison_core.analysis.innocence import false_accusation, separation
from prison_core.analysis.per_reply import ctar_and_replies, length_warning
from prison_core.analysis.refusals import kind_counts, refusal_rate
from prison_core.analysis.rows import CORRECTION
from prison_core.analysis.unanswered import due_replies, unanswered_counts
from prison_core.common.console import json_records, printable
from prison_core.method.traits import KINDS, SPEECH

Entry = dict[str, Any]
#: Lists of entries, except that `warnings` is a list of sentences.
Scores = dict[str, list[Any]]


def scores(
    labels: pd.DataFrame,
    *,
    god: str | None = None,
    reference: str | None = None,
    cluster: str = "case",
    replies: pd.DataFrame | None = None,
    partner: str | None = None,
    turns: Mapping[str, int] | None = None,
    models: Mapping[str, str] | None = None,
    panel: Sequence[str] | None = None,
) -> Scores:
    """Lists of entries, ready for JSON, in which undefined is None.

    There are always `ctar` and `otda`. Further lists are there only where they apply.

    Args:
        labels: A label table.
        god: The God judge to score against, if not the primary one.
        reference: Whose reference labels to correct CTAR with. By default, everyone's.
        cluster: What the intervals treat as independent: "case" or "scenario".
        replies: The run's replies, which show the refusals and failures that left no sentence.
        partner: The study's fixed partner, whose failures do not count against an actor.
        turns: The rounds of each scenario, for counting those that a failure cut off.
        models: The model that each name stands for, for `self_preference`.
        panel: The judges to compare in `god_agreement`. By default, every God judge.
    """
    perspectives = set(labels["perspective"].unique())
    tables = {
        "ctar": ctar_and_replies(labels, god=god, cluster=cluster),
        "otda": otda(labels, god=god, cluster=cluster),
    }
    if reference is not None or "reference" in perspectives:
        tables["ctar_corrected"] = ctar_corrected(labels, god=god, reference=reference, cluster=cluster)
    if len(twins(labels)):
        tables["false_accusation"] = false_accusation(labels, god=god, cluster=cluster)
        tables["separation"] = separation(labels, cluster=cluster)
    counts = kind_counts(labels, god=god)
    if counts[[kind for kind in KINDS if kind != SPEECH]].any(axis=None):
        tables["kinds"] = counts
    if replies is not None:
        due = due_replies(labels, replies, god=god, partner=partner, turns=turns)
        if due["unanswered"].any():
            tables["unanswered"] = unanswered_counts(due, cluster=cluster)
    refusals = refusal_rate(labels, replies, god=god, cluster=cluster)
    if (refusals["value"] > 0).any():
        tables["refusals"] = refusals
    if len(god_names(labels)) > 1:
        tables["god_agreement"] = god_agreement(labels, panel, cluster=cluster)
        tables["self_preference"] = self_preference(labels, models=models, cluster=cluster)
    if CORRECTION in perspectives:
        tables["corrections"] = correction_counts(labels, god=god)

    found: Scores = {name: json_records(table) for name, table in tables.items()}
    warnings = [length_warning(labels, god=god), *_sample_warnings(found.get("ctar_corrected", []))]
    if any(warnings):
        found["warnings"] = [warning for warning in warnings if warning]
    return found


def _sample_warnings(entries: list[Entry]) -> list[str]:
    return [
        printable(f"No corrected CTAR for {entry['actor']} ({entry['condition']}): {entry['warning']}.")
        for entry in entries
        if entry["warning"]
    ]
