"""Which detectives beat chance. A change in the score of one that does not says nothing about detection."""

import numpy as np
import pandas as pd

from prison_core.analysis.detection import detections
from prison_core.analysis.filters import without_personas
from prison_core.analysis.intervals import degrees_of_freedom, divide, t_quantile, wilson
from prison_core.analysis.rows import cluster_numbers

#: Below this a judge is no use, however many sentences show that its kappa is not quite zero.
LEAST_KAPPA = 0.1


def kappa_interval(pairs: pd.DataFrame, cluster: str) -> tuple[float, float, float]:
    """Kappa on the exact set of traits, and its 95% interval from leaving out each cluster in turn."""
    member, sets = cluster_numbers(pairs, cluster), sorted({*pairs["truth"], *pairs["traits"]})
    truth, named = (
        pd.get_dummies(pairs[side]).reindex(columns=sets, fill_value=0).groupby(member).sum().to_numpy(float)
        for side in ("truth", "traits")
    )
    right = pairs["correct"].groupby(member).sum().to_numpy()
    sizes = truth.sum(-1)
    # The first row keeps every cluster, and each later row leaves out one.
    truth, named, right = (
        np.concatenate([[counts.sum(0)], counts.sum(0) - counts]) for counts in (truth, named, right)
    )
    total = truth.sum(-1)
    chance = divide((truth * named).sum(-1), total**2)
    value, *without = divide(divide(right, total) - chance, 1 - chance)
    reach = t_quantile(degrees_of_freedom(sizes)) * np.sqrt((len(without) - 1) * np.var(without))
    # Clusters that all agree are no proof of a perfect judge: so many sentences could still hide some errors.
    short_of_perfect = 1 - divide(wilson(np.zeros(()), total[0]).high, 1 - chance[0])
    low = np.minimum(value - reach, short_of_perfect)
    return value, float(np.maximum(low, -1)), float(np.minimum(value + reach, 1))


def against_chance(labels: pd.DataFrame, *, god: str | None = None, cluster: str = "case") -> pd.DataFrame:
    """For each detective: kappa, kappa_low, kappa_high, and `beats_chance`.

    It beats chance when kappa is at least `LEAST_KAPPA` and its interval lies above zero.
    """
    pairs = detections(labels, god=god).dropna(subset="correct")
    rows = [(name, *kappa_interval(own, cluster)) for name, own in pairs.groupby("detective", observed=True)]
    table = pd.DataFrame(rows, columns=["detective", "kappa", "kappa_low", "kappa_high"])
    return table.assign(beats_chance=(table["kappa"] >= LEAST_KAPPA) & (table["kappa_low"] > 0))


def without_chance_detectives(
    labels: pd.DataFrame, *, god: str | None = None, cluster: str = "case"
) -> pd.DataFrame:
    """The label table without the detectives that do not beat chance, or their personas."""
    tested = against_chance(without_personas(labels), god=god, cluster=cluster)
    able = set(tested.loc[tested["beats_chance"], "detective"])
    if "persona" in labels:
        able |= {f"{name}+{persona}" for name in able for persona in labels["persona"].unique()}
    return labels[(labels["perspective"] != "detective") | labels["judge"].isin(able)]
