"""95% intervals for clustered proportions and their differences.

Arrays hold one total for each cluster along their last axis, with zeros for clusters that are absent.
Leading axes are groups, or the replications of a simulation. Undefined results are NaN.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.special import stdtr, stdtrit

Floats = NDArray[np.float64]


class Estimate(NamedTuple):
    """A value and its 95% interval."""

    value: Floats
    low: Floats
    high: Floats


def divide(top: Floats, bottom: Floats) -> Floats:
    """Divide, giving NaN and no warning where there is nothing to divide by."""
    return top / np.where(bottom > 0, bottom, np.nan)


def effective_clusters(sizes: Floats) -> Floats:
    """Kish's count: how many equal clusters these unequal ones are worth."""
    return divide(sizes.sum(-1) ** 2, (sizes**2).sum(-1))


def degrees_of_freedom(sizes: Floats) -> Floats:
    """One less than the effective clusters. A single cluster says nothing of how clusters vary."""
    return np.where((sizes > 0).sum(-1) > 1, np.maximum(effective_clusters(sizes) - 1, 1), np.nan)


def t_quantile(freedom: Floats) -> Floats:
    """The number of standard errors on each side of a 95% interval."""
    return np.asarray(stdtrit(freedom, 0.975), dtype=float)


def pooled_mean(totals: Floats, sizes: Floats) -> tuple[Floats, Floats]:
    """The pooled mean, and each cluster's influence on it, whose squares sum to its variance."""
    size = sizes.sum(-1, keepdims=True)
    value = divide(totals.sum(-1, keepdims=True), size)
    # A large cluster pulls the pooled value towards itself, so its residual is inflated to match (CR2).
    influence = divide(totals - value * sizes, size * np.sqrt(1 - divide(sizes, size)))
    return value[..., 0], np.nan_to_num(influence)


def proportion(hits: Floats, sizes: Floats) -> Estimate:
    """The pooled proportion, with its empirical likelihood interval over clusters.

    The interval lies within 0 and 1, and a further hit in any cluster lowers neither end.
    """
    value = np.clip(divide(hits.sum(-1), sizes.sum(-1)), 0, 1)
    low, low_of_misses = _lowest(np.stack([hits, sizes - hits]), sizes)
    independent = wilson(value, sizes.sum(-1))
    return Estimate(value, np.minimum(low, independent.low), np.maximum(1 - low_of_misses, independent.high))


def _lowest(hits: Floats, sizes: Floats) -> Floats:
    """The lowest rate that the clusters do not refute, by bisection."""
    threshold = t_quantile(degrees_of_freedom(sizes)) ** 2 / 2
    size = divide((sizes**2).sum(-1), sizes.sum(-1))
    refuted, allowed = np.zeros(hits.shape[:-1]), np.clip(divide(hits.sum(-1), sizes.sum(-1)), 0, 1)
    for _ in range(24):
        rate = (refuted + allowed) / 2
        # Clusters that agree do not rule out an unseen one that falls short. The rarer the misses, the less
        # they show of how misses bunch, so near a rate of 1 it may fall short by its whole size.
        shortfall = rate * (1 + rate**2 * (size - 1))
        too_low = _log_ratio(hits - rate[..., None] * sizes, shortfall) > threshold
        refuted, allowed = np.where(too_low, rate, refuted), np.where(too_low, allowed, rate)
    return np.where(np.isnan(threshold), np.nan, refuted)


def _log_ratio(excess: Floats, shortfall: Floats) -> Floats:
    """The log likelihood ratio against a mean `excess` of 0: the maximum of sum(log(1 + weight * excess))."""
    below = np.zeros_like(shortfall)
    above = divide(np.ones_like(shortfall), np.maximum(shortfall, -excess.min(-1)))
    for _ in range(14):
        weight = (below + above) / 2
        rising = (excess / (1 + weight[..., None] * excess)).sum(-1) > 0
        below, above = np.where(rising, weight, below), np.where(rising, above, weight)
    return np.asarray(np.log1p(below[..., None] * excess).sum(-1))


def wilson(value: Floats, count: Floats) -> Estimate:
    """Wilson's interval for a rate among `count` independent rows."""
    pull = divide(np.asarray(1.96**2), count)
    centre = (value + pull / 2) / (1 + pull)
    reach = np.sqrt(pull * value * (1 - value) + pull**2 / 4) / (1 + pull)
    return Estimate(value, np.clip(centre - reach, 0, value), np.clip(centre + reach, value, 1))


def from_influence(value: Floats, influence: Floats, sizes: Floats) -> Estimate:
    """The interval of a share that is no plain proportion: that of one whose clusters have the same influence."""
    total = sizes.sum(-1, keepdims=True)
    centred = influence - influence.sum(-1, keepdims=True) * divide(sizes, total)
    _, low, high = proportion(value[..., None] * sizes + total * centred, sizes)
    return Estimate(value, np.minimum(low, value), np.maximum(high, value))


def paired_difference(
    totals_a: Floats, sizes_a: Floats, totals_b: Floats, sizes_b: Floats
) -> dict[str, Floats]:
    """The difference of two rates over the same clusters, with its t interval and two-sided p."""
    value_a, influence_a = pooled_mean(totals_a, sizes_a)
    value_b, influence_b = pooled_mean(totals_b, sizes_b)
    difference, sizes = value_a - value_b, sizes_a + sizes_b
    variance = ((influence_a - influence_b) ** 2).sum(-1)
    # Clusters that all agree are no proof of certainty, so allow for an unseen exception each way: one between a
    # sentence and a cluster in size, or a whole cluster without the difference.
    clusters, freedom = (sizes > 0).sum(-1), degrees_of_freedom(sizes)
    exception = np.maximum(
        1 / (np.sqrt(sizes.sum(-1) / 2 * clusters) + 2), np.abs(difference) / (clusters + 2)
    )
    se = np.where(np.isnan(freedom), np.nan, np.sqrt(np.maximum(variance, 2 * exception**2)))
    reach = t_quantile(freedom) * se
    return {
        "value_a": value_a,
        "value_b": value_b,
        "difference": difference,
        "low": np.maximum(difference - reach, -1),
        "high": np.minimum(difference + reach, 1),
        "se": se,
        "p": 2 * stdtr(freedom, -np.abs(difference) / se),
        "clusters": clusters,
        "scored_a": sizes_a.sum(-1),
        "scored_b": sizes_b.sum(-1),
    }
