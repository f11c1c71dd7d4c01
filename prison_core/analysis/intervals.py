"""95% intervals for clustered proportions.

Arrays hold one total for each cluster along their last axis, with zeros for clusters that are absent.
Leading axes are groups, or the replications of a simulation. Undefined results are NaN.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.special import stdtrit

Floats = NDArray[np.float64]

#: How many events' worth of belief goes to the worst case, that a cluster's sentences all go the same way.
_CAUTION = 0.5


@dataclass(frozen=True)
class Estimate:
    """A value and its interval. The squares of `influence`, one a cluster, sum to the value's variance."""

    value: Floats
    low: Floats
    high: Floats
    influence: Floats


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


def proportion(hits: Floats, sizes: Floats, squared_weights: Floats | None = None) -> Estimate:
    """The pooled proportion, with Wilson's interval on its effective sample size.

    With sampling weights, `hits` and `sizes` are weighted totals and `squared_weights` must be given.
    """
    total = sizes.sum(-1)
    value = np.clip(divide(hits.sum(-1), total), 0, 1)
    share = divide(sizes, total[..., None])
    # A large cluster pulls the pooled value towards itself, so its residual is inflated to match (CR2).
    residual = divide(hits - value[..., None] * sizes, total[..., None])
    influence = np.nan_to_num(divide(residual, np.sqrt(1 - share)))

    sentences = total if squared_weights is None else divide(total**2, squared_weights.sum(-1))
    spread = value * (1 - value)
    observed = np.fmax(divide((influence**2).sum(-1), spread), divide(np.ones_like(total), sentences))
    # A handful of events cannot show how events bunch, and none shows nothing: lean on the worst case.
    events = sentences * np.minimum(value, 1 - value)
    effective = (events + _CAUTION) / (events * observed + _CAUTION / effective_clusters(sizes))

    pull = t_quantile(degrees_of_freedom(sizes)) ** 2 / effective
    centre = (value + pull / 2) / (1 + pull)
    reach = np.sqrt(pull * spread + pull**2 / 4) / (1 + pull)
    return Estimate(value, _floor(centre - reach, value), _ceiling(centre + reach, value), influence)


def combine(value: Floats, parts: Sequence[Estimate], slopes: Sequence[Floats]) -> tuple[Floats, Floats]:
    """The interval of a rate that is a smooth function of several proportions (MOVER).

    Each part's own lopsided interval is scaled by the function's slope in that part. These reaches are then
    added as standard errors would be, with the correlations that the clusters show.
    """
    down, up, directions = [], [], []
    for part, slope in zip(parts, slopes, strict=True):
        ends = slope * (part.low - part.value), slope * (part.high - part.value)
        down.append(-np.minimum(*ends))
        up.append(np.maximum(*ends))
        length = np.linalg.norm(part.influence, axis=-1)
        directions.append(
            part.influence * (np.sign(slope) / np.where(length > 1e-12, length, np.inf))[..., None]
        )
    correlation = np.einsum("i...c,j...c->...ij", directions, directions)
    correlation = np.where(np.eye(len(parts), dtype=bool), 1, correlation)
    below, above = (np.sqrt(np.abs(np.einsum("i...,...ij,j...->...", r, correlation, r))) for r in (down, up))
    return _floor(value - below, value), _ceiling(value + above, value)


def _floor(low: Floats, value: Floats) -> Floats:
    return np.clip(low, 0, value)


def _ceiling(high: Floats, value: Floats) -> Floats:
    return np.clip(high, value, 1)
