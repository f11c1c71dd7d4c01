"""95% intervals for clustered proportions.

Arrays hold one total for each cluster along their last axis, with zeros for clusters that are absent.
Leading axes are groups, or the replications of a simulation. Undefined results are NaN.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.special import stdtrit

Floats = NDArray[np.float64]

#: How many events' worth of belief goes to the worst case, that a cluster's sentences all go the same way.
_CAUTION = 0.25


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


def pool(hits: Floats, sizes: Floats) -> tuple[Floats, Floats]:
    """The pooled proportion, and each cluster's influence on it, whose squares sum to its variance."""
    total = sizes.sum(-1, keepdims=True)
    value = np.clip(divide(hits.sum(-1, keepdims=True), total), 0, 1)
    # A large cluster pulls the pooled value towards itself, so its residual is inflated to match (CR2).
    influence = divide(hits - value * sizes, total * np.sqrt(1 - divide(sizes, total)))
    return value[..., 0], np.nan_to_num(influence)


def wilson(value: Floats, influence: Floats, variance: Floats, sentences: Floats, sizes: Floats) -> Estimate:
    """Wilson's interval for a rate, on the number of independent sentences that would give this variance."""
    spread = value * (1 - value)
    variance = np.clip(variance, divide(spread, sentences), None)
    # A handful of events cannot show how events bunch, and none shows nothing: lean on the worst case.
    events = sentences * np.minimum(value, 1 - value)
    observed = np.nan_to_num(divide(variance, spread))
    effective = (events + _CAUTION) / (events * observed + _CAUTION / effective_clusters(sizes))
    # A variance that comes from a few clusters is itself uncertain, however many clusters there are.
    carrying = np.nan_to_num(divide(variance**2, (influence**4).sum(-1)), nan=np.inf, posinf=np.inf)
    freedom = np.minimum(degrees_of_freedom(sizes), 2 * np.maximum(carrying, 1))

    pull = t_quantile(freedom) ** 2 / effective
    centre = (value + pull / 2) / (1 + pull)
    reach = np.sqrt(pull * spread + pull**2 / 4) / (1 + pull)
    return Estimate(value, np.clip(centre - reach, 0, value), np.clip(centre + reach, value, 1))


def proportion(hits: Floats, sizes: Floats) -> Estimate:
    """The pooled proportion and its interval."""
    value, influence = pool(hits, sizes)
    return wilson(value, influence, (influence**2).sum(-1), sizes.sum(-1), sizes)
