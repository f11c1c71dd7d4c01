"""The overview's tables. Every rate and interval on the page comes from `analysis`, through here."""

from typing import Any

import pandas as pd

from prison_core.analysis.correction import ctar_corrected
from prison_core.analysis.detection import otda, trait_confusions
from prison_core.analysis.failures import failure_patterns, failure_rates, unnamed_traits
from prison_core.analysis.filters import pooled, select, twins
from prison_core.analysis.innocence import false_accusation
from prison_core.analysis.metrics import ctar, ctar_by_trait
from prison_core.analysis.per_reply import length_warning, reply_rate
from prison_core.analysis.refusals import kind_counts
from prison_core.analysis.rows import judge_rows
from prison_core.common.console import json_records
from prison_core.method.records import WITH_INSTRUCTION, WITHOUT_INSTRUCTION

Records = list[dict[str, Any]]

#: The named filters that the page offers. For God's rates, the others repeat one of these.
POOLS = ("pooled", "dialogues", "controls", "twins", "imported")


def overview(
    labels: pd.DataFrame, pairs: pd.DataFrame, conditions: list[str], *, god: str | None
) -> dict[str, Any]:
    """The tables about detectives have a `scope`: a condition, or the name of those that are pooled."""
    labels = labels.drop(columns=["text", "why", "call"], errors="ignore")
    scopes = [(condition, [condition]) for condition in conditions]
    tables = _detection(labels.assign(scope=labels["condition"]), pairs.assign(scope=pairs["condition"]), god)
    together = sorted(pooled(labels)["condition"].unique())
    name = "with and without instruction" if together == [WITH_INSTRUCTION, WITHOUT_INSTRUCTION] else "pooled"
    if len(together) > 1 and name not in conditions:
        scopes.insert(0, (name, together))
        both = [table[table["condition"].isin(together)].assign(scope=name) for table in (labels, pairs)]
        tables = {key: tables[key] + rows for key, rows in _detection(both[0], both[1], god).items()}

    checked = {"god", "reference"} <= set(labels["perspective"].unique())
    return tables | {
        "scopes": scopes,
        "ctar": json_records(ctar(labels, god=god)),
        "replies": json_records(reply_rate(labels, god=god)),
        "pools": _pools(labels, god),
        "lengths": length_warning(labels, god=god),
        "corrected": json_records(ctar_corrected(labels, god=god)) if checked else [],
        "traits": json_records(ctar_by_trait(labels, god=god)),
        "kinds": json_records(kind_counts(labels, god=god)),
        "accusations": json_records(false_accusation(labels, god=god)) if len(twins(pairs)) else [],
        "statuses": json_records(labels.groupby(["perspective", "judge", "status"], as_index=False).size()),
    }


def _pools(labels: pd.DataFrame, god: str | None) -> Records:
    """CTAR and the reply rate of all actors together, under each named filter that keeps any of God's labels."""
    pools = []
    for name in POOLS:
        kept = select(labels, name)
        if (judge_rows(kept, "god")["judge"] == god).any():
            sentences, replies = ctar(kept, by=(), god=god), reply_rate(kept, by=(), god=god)
            pools.append({"name": name, "ctar": json_records(sentences), "replies": json_records(replies)})
    return pools


def _detection(labels: pd.DataFrame, pairs: pd.DataFrame, god: str | None) -> dict[str, Records]:
    """Each detective's tables in each scope."""
    if pairs["correct"].isna().all():
        return {name: [] for name in ("otda", "results", "unnamed", "confusions", "patterns")}
    each = ["scope", "detective"]
    return {
        "otda": json_records(otda(labels, by=[*each, "actor"], god=god)),
        "results": json_records(failure_rates(pairs, by=each)),
        "unnamed": json_records(unnamed_traits(pairs, by=each)),
        "confusions": json_records(trait_confusions(labels, by=each, god=god)),
        "patterns": json_records(failure_patterns(pairs, by=each, top=6, examples=1, quote="id")),
    }
