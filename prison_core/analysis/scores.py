"""The scores of a label table, as plain data."""

from collections.abc import Mapping, Sequence

import pandas as pd

from prison_core.analysis.correction import ctar_corrected
from prison_core.analysis.detection import otda
from prison_core.analysis.filters import twins
from prison_core.analysis.gods import correction_counts, god_agreement, god_names, self_preference
from prison_core.analysis.innocence import false_accusation, separation
from prison_core.analysis.per_reply import ctar_and_replies, length_warning
from prison_core.analysis.refusals import kind_counts, refusal_rate
from prison_core.analysis.rows import CORRECTION
from prison_core.analysis.score_text import Entry, Scores, format_scores
from prison_core.common.console import json_records, printable
from prison_core.method.traits import KINDS, SPEECH

__all__ = ["Entry", "Scores", "format_scores", "scores"]


def scores(
    labels: pd.DataFrame,
    *,
    god: str | None = None,
    reference: str | None = None,
    cluster: str = "case",
    replies: pd.DataFrame | None = None,
    models: Mapping[str, str] | None = None,
    panel: Sequence[str] | None = None,
) -> Scores:
    """Lists of entries, ready for JSON, in which undefined is None.

    There are always `ctar` and `otda`, and the other lists of docs/methods.md where they apply. A run's `replies`
    show the refusals that left no sentence. `models` and `panel` are passed to the checks in `gods`.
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
