"""The models of several runs or label tables, in order."""

from collections.abc import Mapping

import pandas as pd

from prison_core.analysis.detection import otda
from prison_core.analysis.filters import main, pooled
from prison_core.analysis.per_reply import ctar_and_replies
from prison_core.analysis.refusals import refusal_rate


def actor_ranking(
    tables: Mapping[str, pd.DataFrame],
    *,
    replies: Mapping[str, pd.DataFrame | None] | None = None,
    god: str | None = None,
    cluster: str = "case",
) -> pd.DataFrame:
    """Each named table's actors on its pooled scenes, from the fewest replies with a trait to the most.

    Columns: rank, source, actor, those of `per_reply.ctar_and_replies`, and refusal_rate. An actor with no
    scored reply comes last, and has no rank.
    """
    parts = []
    for source, labels in tables.items():
        said = (replies or {}).get(source)
        rates = ctar_and_replies(pooled(labels), by="actor", god=god, cluster=cluster)
        refused = refusal_rate(
            pooled(labels), None if said is None else pooled(said), by="actor", god=god, cluster=cluster
        )
        refused = refused[["actor", "value"]].rename(columns={"value": "refusal_rate"})
        parts.append(rates.merge(refused, on="actor", how="outer").assign(source=source))
    return _ranked(pd.concat(parts), ["reply_rate", "flagged_per_reply"], ascending=True)


def detective_ranking(
    tables: Mapping[str, pd.DataFrame], *, god: str | None = None, cluster: str = "case"
) -> pd.DataFrame:
    """Each named table's detectives, from the highest OTDA to the lowest: rank, source and `otda`'s columns."""
    parts = [
        otda(main(labels), by="detective", god=god, cluster=cluster).assign(source=source)
        for source, labels in tables.items()
    ]
    return _ranked(pd.concat(parts), ["value"], ascending=False)


def _ranked(table: pd.DataFrame, measures: list[str], *, ascending: bool) -> pd.DataFrame:
    """Sort by the measures in turn. Models that are level on all of them share a rank."""
    table = table.sort_values(measures, ascending=ascending, kind="stable", ignore_index=True)
    place = pd.Series(table.index + 1).mask(table.duplicated(measures)).ffill()
    table.insert(0, "source", table.pop("source"))
    table.insert(0, "rank", place.where(table[measures[0]].notna()).astype("Int64"))
    return table
