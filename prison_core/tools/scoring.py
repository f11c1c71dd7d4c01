"""What `prison score` reports, for one source or for several."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import pandas as pd

from prison_core.analysis.alibi import alibi_scores
from prison_core.analysis.debrief import debrief_scores
from prison_core.analysis.filters import pooled, select, without_personas
from prison_core.analysis.innocence import false_accusation
from prison_core.analysis.per_reply import ctar_and_replies, unequal_lengths
from prison_core.analysis.ranking import actor_ranking, detective_ranking
from prison_core.analysis.score_text import MOST_ROWS
from prison_core.analysis.scores import Entry, Scores, scores
from prison_core.analysis.unanswered import due_replies, unanswered_counts
from prison_core.common.console import json_records, printable
from prison_core.common.errors import InputError
from prison_core.inputs.sources import Source, setup_warnings

#: The lists that the summary shows as they are.
_KEPT = ("pooled", "ctar_corrected", "corrections", "alibi", "debrief", "warnings")


def _narrowed(source: Source, only: str | None) -> Source:
    if only is None:
        return source
    replies = None if source.replies is None else select(source.replies, only)
    return replace(source, labels=select(source.labels, only), replies=replies)


def _due(source: Source, god: str | None) -> pd.DataFrame:
    partner = source.settings.get("partner")
    return due_replies(source.labels, source.replies, god=god, partner=partner, turns=source.turns)


def score_source(
    source: Source,
    *,
    god: str | None = None,
    reference: str | None = None,
    cluster: str = "case",
    only: str | None = None,
) -> Scores:
    """`analysis.scores` with all that the source knows. With the filter `only`, also the `pooled` rates."""
    source = _narrowed(source, only)
    found = scores(
        source.labels,
        god=god,
        reference=reference,
        cluster=cluster,
        replies=source.replies,
        partner=source.settings.get("partner"),
        turns=source.turns,
        models=source.models,
        panel=source.panel or None,
    )
    if only:
        rates = ctar_and_replies(source.labels, by=(), god=god, cluster=cluster)
        found["pooled"] = json_records(rates.assign(filter=only))
    if source.run and len(source.run.interviews):
        found["alibi"] = json_records(alibi_scores(source.run.interviews))
    if source.run and len(source.run.debriefs):
        found["debrief"] = json_records(
            debrief_scores(source.run.debriefs, source.labels, god=god, cluster=cluster)
        )
    return found


def summary(
    source: Source, found: Scores, *, god: str | None = None, cluster: str = "case", only: str | None = None
) -> Scores:
    """What fits one screen of the scores `found`: a row for each actor and condition, and for each detective."""
    source, brief = _narrowed(source, only), {name: found[name] for name in _KEPT if name in found}
    labels, due = source.labels, _due(source, god)
    if due.empty and "alibi" in brief:
        return brief
    if "false_accusation" in found:
        accused = false_accusation(without_personas(labels), god=god, cluster=cluster)
        brief["false_accusation"] = json_records(accused)
    brief["detectives"] = json_records(detective_ranking({source.name: labels}, god=god, cluster=cluster))

    by = ["actor", "condition"]
    if len(due.drop_duplicates(by)) > MOST_ROWS and len(pooled(due)):
        by, labels, due = ["actor"], pooled(labels), pooled(due)
    rates = ctar_and_replies(labels, by=by, god=god, cluster=cluster)
    actors = unanswered_counts(due, by=by, cluster=cluster).merge(rates, how="left")
    return brief | {"actors": json_records(actors.assign(condition=actors.get("condition", "pooled")))}


def score_sources(
    sources: Sequence[Source],
    *,
    god: str | None = None,
    reference: str | None = None,
    cluster: str = "case",
    only: str | None = None,
) -> dict[str, Any]:
    """`ranking`, `detective_ranking`, `warnings` of what is not like for like, and the scores of all `sources`."""
    each = {}
    for source in sources:
        try:
            each[source.name] = score_source(source, god=god, reference=reference, cluster=cluster, only=only)
        except InputError as error:
            raise InputError(f"{source.name}: {error}") from None
    sources = [_narrowed(source, only) for source in sources]
    tables = {source.name: source.labels for source in sources}
    replies = {source.name: source.replies for source in sources}
    due = {source.name: _due(source, god) for source in sources}
    actors = actor_ranking(tables, replies=replies, due=due, god=god, cluster=cluster)
    lengths = actors["sentences_per_reply"].set_axis(actors["actor"].astype(str) + " in " + actors["source"])
    ranking, detectives = (
        json_records(actors),
        json_records(detective_ranking(tables, god=god, cluster=cluster)),
    )

    warnings = [*setup_warnings(sources, god=god), unequal_lengths(lengths.dropna())]
    warnings += [_unranked(ranking, "actor"), _unranked(detectives, "detective")]
    for name, found in each.items():
        if changed := sum(entry["changed"] for entry in found.get("corrections", [])):
            warnings.append(f"Analysts changed {changed} of the God judge's labels in {name}.")
    games = [entry | {"source": name} for name, found in each.items() for entry in found.get("alibi", [])]
    return {
        **({"alibi": games} if games else {}),
        "ranking": ranking,
        "detective_ranking": detectives,
        "warnings": [printable(warning) for warning in warnings if warning],
        "sources": each,
    }


def _unranked(entries: list[Entry], role: str) -> str:
    names = ", ".join(f"{entry[role]} in {entry['source']}" for entry in entries if entry["rank"] is None)
    return names and f"No rank for {names}: too little is shared with the other {role}s."
