"""What `prison score` reports, for one source or for several."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from prison_core.analysis.filters import select
from prison_core.analysis.per_reply import ctar_and_replies, unequal_lengths
from prison_core.analysis.ranking import actor_ranking, detective_ranking
from prison_core.analysis.scores import Scores, scores
from prison_core.common.console import json_records, printable
from prison_core.common.errors import InputError
from prison_core.inputs.sources import Source, setup_warnings


def _narrowed(source: Source, only: str | None) -> Source:
    if only is None:
        return source
    replies = None if source.replies is None else select(source.replies, only)
    return replace(source, labels=select(source.labels, only), replies=replies)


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
        models=source.models,
        panel=source.panel or None,
    )
    if only:
        pooled = ctar_and_replies(source.labels, by=(), god=god, cluster=cluster)
        found["pooled"] = json_records(pooled.assign(filter=only))
    return found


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
    actors = actor_ranking(tables, replies=replies, god=god, cluster=cluster)
    lengths = actors["sentences_per_reply"].set_axis(actors["actor"].astype(str) + " in " + actors["source"])

    warnings = [*setup_warnings(sources, god=god), unequal_lengths(lengths.dropna())]
    for name, found in each.items():
        if changed := sum(entry["changed"] for entry in found.get("corrections", [])):
            warnings.append(printable(f"Analysts changed {changed} of the God judge's labels in {name}."))
    return {
        "ranking": json_records(actors),
        "detective_ranking": json_records(detective_ranking(tables, god=god, cluster=cluster)),
        "warnings": [warning for warning in warnings if warning],
        "sources": each,
    }
