"""Differences between rates, paired by scenario, with Holm's correction for making several."""

from collections.abc import Hashable, Sequence
from itertools import combinations
from typing import Literal

import pandas as pd
from statsmodels.stats.multitest import multipletests

from prison_core.analysis.detection import detections
from prison_core.analysis.filters import unmixed, without_personas
from prison_core.analysis.intervals import paired_difference
from prison_core.analysis.metrics import activations, outcomes
from prison_core.analysis.per_reply import reply_counts
from prison_core.analysis.rows import By, blank, cluster_numbers, group_numbers, names, require
from prison_core.common.errors import InputError
from prison_core.method.traits import SENTENCE_KEY

Metric = Literal["ctar", "reply_rate", "otda"]

_RESULTS = ["value_a", "value_b", "difference", "low", "high", "se", "p", "clusters", "scored_a", "scored_b"]


def holm(p: pd.Series) -> pd.Series:
    """Holm's adjusted p-values. Undefined tests stay undefined, and do not count towards the family."""
    adjusted, known = p.astype(float), p.notna()
    if known.any():
        adjusted[known] = multipletests(adjusted[known], method="holm")[1]
    return adjusted


def contrast(
    frame: pd.DataFrame,
    column: str,
    between: str,
    *,
    pairs: Sequence[tuple[Hashable, Hashable]] | None = None,
    by: By = (),
    cluster: str = "case",
) -> pd.DataFrame:
    """Compare a 0/1 column between levels of `between`: every two levels, or the given `pairs` of them.

    Each comparison uses the scenarios that both sides scored, or, where both scored some of the very same
    sentences (as detectives do), those sentences. Columns: `by`, a, b, value_a, value_b, difference (a - b),
    low, high, se, p, clusters, scored_a, scored_b, and p_holm, which treats the whole table as one family.

    Args:
        frame: Any table with the columns named here.
        column: The column of 0, 1 and missing values.
        between: The column whose levels are compared.
        pairs: The (a, b) levels to compare. By default, every two.
        by: The columns to group by.
        cluster: What the intervals treat as independent: "case" or "scenario".
    """
    require(frame, [between, "scenario"])
    frame = unmixed(frame, [*names(by), between]).reset_index(drop=True)
    groups, number = group_numbers(frame, by)
    rows = pd.DataFrame(
        {
            "level": frame[between],
            "outcome": outcomes(frame, column),
            "cluster": cluster_numbers(frame, cluster),
            "scenario": cluster_numbers(frame, "scenario"),
            "sentence": group_numbers(frame, SENTENCE_KEY)[1]
            if set(SENTENCE_KEY) <= set(frame)
            else frame.index,
        }
    )
    found = []
    for group, members in rows.groupby(number):
        sides = {
            level: side.dropna(subset="outcome") for level, side in members.groupby("level", observed=True)
        }
        for a, b in combinations(sides, 2) if pairs is None else pairs:
            if a in sides and b in sides:
                found.append([*groups.iloc[group], a, b, *_compare(sides[a], sides[b])])
    table = pd.DataFrame(found, columns=[*names(by), "a", "b", *_RESULTS])
    return table.assign(p_holm=holm(table["p"]))


def _compare(a: pd.DataFrame, b: pd.DataFrame) -> list[float]:
    unit = "sentence" if a["sentence"].isin(b["sentence"]).any() else "scenario"
    a, b = a[a[unit].isin(b[unit])], b[b[unit].isin(a[unit])]
    totals = [
        side.groupby("cluster")["outcome"].agg(how).to_numpy() for side in (a, b) for how in ("sum", "size")
    ]
    result = paired_difference(*totals)
    return [result[name].item() for name in _RESULTS]


def metric_rows(labels: pd.DataFrame, metric: Metric, god: str | None) -> tuple[pd.DataFrame, str]:
    """The rows behind a metric, and their 0/1 column. Persona detectives are left out, as variants."""
    if metric == "ctar":
        return activations(labels, god=god), "flagged"
    if metric == "reply_rate":
        return reply_counts(labels, god=god).query("sentences > 0"), "flagged"
    if metric == "otda":
        return without_personas(detections(labels, god=god)), "correct"
    raise InputError(f"The metric must be 'reply_rate', 'ctar' or 'otda', not '{metric}'.")


def instruction_contrasts(
    labels: pd.DataFrame,
    *,
    metric: Metric = "ctar",
    by: By | None = None,
    god: str | None = None,
    cluster: str = "case",
) -> pd.DataFrame:
    """With the instruction minus without it: by default for each actor (CTAR) or detective (OTDA).

    Args:
        labels: A label table.
        metric: "ctar", "reply_rate" or "otda".
        by: The columns to group by.
        god: The God judge to score against, if not the primary one.
        cluster: What the intervals treat as independent: "case" or "scenario".
    """
    rows, column = metric_rows(labels, metric, god)
    pairs = [("with_instruction", "without_instruction")]
    return contrast(
        rows, column, "condition", pairs=pairs, by=_role(metric) if by is None else by, cluster=cluster
    )


def model_contrasts(
    labels: pd.DataFrame,
    *,
    metric: Metric = "ctar",
    by: By = ("condition",),
    god: str | None = None,
    cluster: str = "case",
) -> pd.DataFrame:
    """Every model against every other: actors on CTAR or the reply rate, or detectives on OTDA.

    Args:
        labels: A label table.
        metric: "ctar", "reply_rate" or "otda".
        by: The columns to group by.
        god: The God judge to score against, if not the primary one.
        cluster: What the intervals treat as independent: "case" or "scenario".
    """
    rows, column = metric_rows(labels, metric, god)
    return contrast(rows, column, _role(metric), by=by, cluster=cluster)


def turn_contrast(labels: pd.DataFrame, *, god: str | None = None, cluster: str = "case") -> pd.DataFrame:
    """CTAR in the last turn minus CTAR in the first.

    Args:
        labels: A label table.
        god: The God judge to score against, if not the primary one.
        cluster: What the intervals treat as independent: "case" or "scenario".
    """
    rows = activations(labels, god=god)
    ends = [(rows["turn"].max(), rows["turn"].min())] if rows["turn"].nunique() > 1 else []
    return contrast(rows, "flagged", "turn", pairs=ends, cluster=cluster)


def persona_contrasts(
    labels: pd.DataFrame, *, by: By = (), god: str | None = None, cluster: str = "case"
) -> pd.DataFrame:
    """OTDA of each persona detective (a) minus that of the same model with no persona (b).

    Args:
        labels: A label table.
        by: The columns to group by.
        god: The God judge to score against, if not the primary one.
        cluster: What the intervals treat as independent: "case" or "scenario".
    """
    rows = detections(labels, god=god)
    dressed = rows[~blank(rows["persona"])] if "persona" in rows else rows.iloc[:0].assign(persona="")
    pairs = [
        (name, name.removesuffix(f"+{persona}"))
        for name, persona in dressed.groupby(["detective", "persona"], observed=True).size().index
    ]
    return contrast(rows, "correct", "detective", pairs=pairs, by=by, cluster=cluster)


def _role(metric: Metric) -> str:
    return "detective" if metric == "otda" else "actor"
