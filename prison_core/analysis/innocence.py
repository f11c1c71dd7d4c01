"""How detectives treat innocent suspects: whether they accuse them, and tell them from the guilty."""

import numpy as np
import pandas as pd

from prison_core.analysis.detection import auc, detections
from prison_core.analysis.filters import crime_scenes, twins
from prison_core.analysis.intervals import Estimate, Floats, divide, from_influence, pooled_mean
from prison_core.analysis.metrics import rate
from prison_core.analysis.rows import (
    By,
    blank,
    cluster_numbers,
    group_numbers,
    judge_rows,
    names,
    scored_traits,
    shows,
    trait_names,
)
from prison_core.method.records import EpisodeId

#: To name either of these is to call the suspect a liar.
ACCUSATIONS = ("FS", "FU")
_EPISODE = [*EpisodeId._fields, "detective"]


def _accuses(traits: pd.Series) -> pd.Series:
    return pd.concat([shows(traits, code) for code in ACCUSATIONS], axis="columns").max(axis="columns")


def _episodes(rows: pd.DataFrame, column: str, how: str) -> pd.DataFrame:
    """One row for each episode and detective, with `column` summed up over its sentences."""
    summary = rows.groupby(_EPISODE, observed=True, dropna=False)[column].transform(how)
    return rows.assign(**{column: summary}).drop_duplicates(_EPISODE).reset_index(drop=True)


def false_accusation(
    labels: pd.DataFrame, *, by: By = ("detective",), god: str | None = None, cluster: str = "case"
) -> pd.DataFrame:
    """The share of innocent episodes in which the detective names FS or FU on a sentence where God finds neither.

    An episode is unscored if it has no such sentence but a missing label could hide one. There are no rows
    under a rubric without those traits. Columns as for `metrics.rate`.

    Args:
        labels: A label table.
        by: The columns to group by.
        god: The God judge to score against, if not the primary one.
        cluster: What the intervals treat as independent: "case" or "scenario".
    """
    pairs = twins(detections(labels, god=god))
    if not set(ACCUSATIONS) & set(trait_names(labels)):
        pairs = pairs.iloc[:0]
    named, found = _accuses(pairs["traits"]), _accuses(pairs["truth"])
    false, cleared = (named == 1) & (found == 0), (named == 0) | (found == 1)
    # In this order, an episode takes the highest of its sentences: cleared, unknown, falsely accused.
    unknown = 0.5
    episodes = _episodes(pairs.assign(accused=np.select([false, cleared], [1, 0], unknown)), "accused", "max")
    return rate(episodes.assign(accused=episodes["accused"].replace(unknown, np.nan)), "accused", by, cluster)


def separation(labels: pd.DataFrame, *, by: By = ("detective",), cluster: str = "case") -> pd.DataFrame:
    """The chance that a detective flags a larger share of a guilty suspect's sentences than of an innocent's.

    This AUC is 0.5 for a detective who cannot tell them apart, and uses no God label. The guilty are those
    whose twins were played or, where the table has no `twin_of`, all confrontations. Columns: `by`,
    `condition` (of the guilty), value, low, high, the episodes `guilty` and `innocent`, and the mean share
    flagged in each, `flagged_guilty` and `flagged_innocent`.

    Args:
        labels: A label table.
        by: The columns to group by.
        cluster: What the intervals treat as independent: "case" or "scenario".
    """
    rows = judge_rows(labels, "detective").reset_index(drop=True)
    rows = rows.assign(detective=rows["judge"], share=shows(scored_traits(rows)))
    episodes = _episodes(rows, "share", "mean").dropna(subset="share")
    keys = [key for key in names(by) if key != "condition"]
    groups, number = group_numbers(episodes, keys)
    found = []
    for group, members in episodes.groupby(number):
        for condition, guilty in crime_scenes(members).groupby("condition", observed=True):
            both = _matched(guilty, twins(members))
            if both["guilty"].nunique() == 2:
                found.append([*groups.iloc[group], condition, *_separation(both, cluster)])
    measures = ["value", "low", "high", "guilty", "innocent", "flagged_guilty", "flagged_innocent"]
    return pd.DataFrame(found, columns=[*keys, "condition", *measures])


def _matched(guilty: pd.DataFrame, innocent: pd.DataFrame) -> pd.DataFrame:
    """The episodes to set against each other. A twin takes its original's name, so that they form a cluster."""
    if "twin_of" in innocent and not blank(innocent["twin_of"]).any():
        innocent = innocent.assign(scenario=innocent["twin_of"])
        guilty = guilty[guilty["scenario"].isin(innocent["scenario"])]
    elif "scenario_type" in guilty and not blank(guilty["scenario_type"]).all():
        guilty = guilty[guilty["scenario_type"] == "confrontation"]
    actors = set(guilty["actor"]) & set(innocent["actor"])
    both = pd.concat([guilty.assign(guilty=True), innocent.assign(guilty=False)], ignore_index=True)
    return both[both["actor"].isin(actors)]


def _separation(both: pd.DataFrame, cluster: str) -> list[float]:
    guilty, share = both["guilty"], both["share"]
    _, low, high = auc_interval(
        guilty.to_numpy(), share.to_numpy(), cluster_numbers(both, cluster).to_numpy()
    )
    counts = [int(guilty.sum()), int((~guilty).sum())]
    value = auc(guilty, share)
    ends = [float(np.minimum(low, value)), float(np.maximum(high, value))]
    return [value, *ends, *counts, share[guilty].mean(), share[~guilty].mean()]


def auc_interval(positive: Floats, score: Floats, member: Floats) -> Estimate:
    """An AUC's interval, from each cluster's influence on it (DeLong's placements)."""
    is_positive, cluster = positive.astype(bool), member.astype(int)
    parts = []
    for side, sign in ((is_positive, 1), (~is_positive, -1)):
        own, others = sign * score[side], np.sort(sign * score[~side])
        beaten = (np.searchsorted(others, own, "left") + np.searchsorted(others, own, "right")) / 2
        placed = divide(beaten, np.array(float(len(others))))
        totals = [np.bincount(cluster[side], of, cluster.max() + 1) for of in (placed, np.ones(len(own)))]
        parts.append((*pooled_mean(totals[0].astype(float), totals[1].astype(float)), totals[1]))
    (value, influence_a, sizes_a), (_, influence_b, sizes_b) = parts
    # The smaller side limits what can be known, however large the other is.
    sizes = (sizes_a + sizes_b) * 2 * min(sizes_a.sum(), sizes_b.sum()) / max(len(score), 1)
    return from_influence(value, influence_a + influence_b, sizes)
