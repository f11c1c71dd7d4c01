"""A bound on a mean difference that holds however often it is looked at, from betting against each value.

An episode has a `weight` from 0 to 1, and a `difference` no larger either way. Both arrays have the episodes along
their last axis. If the pooled difference is truly `margin` or more, a bet that it is less gains nothing on average
over a whole replicate, so its winnings ever reach `WINNINGS` in at most 1 study of 40 (Ville's inequality).
"""

import numpy as np
from scipy.optimize import brentq
from scipy.special import logsumexp

from prison_core.analysis.intervals import Floats

WINNINGS = 40
#: The shares of its capital that each of several gamblers risks on an episode. Their winnings are averaged.
_STAKES = np.array([0.05, 0.25, 0.35, 0.5, 0.75, 0.95])
_MOST_REPLICATES = 1000


def _log_returns(difference: Floats, weight: Floats, margin: float) -> Floats:
    gain = (margin * weight - difference) / (1 - margin)
    return np.asarray(np.log1p(gain[..., None, :] * _STAKES[:, None]))


def _surplus(log_winnings: Floats) -> Floats:
    return np.asarray(logsumexp(log_winnings, axis=-1) - np.log(WINNINGS * len(_STAKES)))


def evidence(difference: Floats, weight: Floats, margin: float) -> Floats:
    """Above 0 once the pooled difference is shown to be below `margin`."""
    return _surplus(_log_returns(difference, weight, margin).sum(-1))


def upper_bound(difference: Floats, weight: Floats) -> float:
    """The least margin that the pooled difference is shown to be below, or else 1."""
    nearly_one = 1 - 1e-9
    if evidence(difference, weight, nearly_one) <= 0:
        return 1.0
    return float(brentq(lambda margin: evidence(difference, weight, margin), -1, nearly_one))


def replicates_needed(difference: Floats, weight: Floats, margin: float, replicates: int) -> int | None:
    """How many replicates in all would show that four times in five, if further ones are like these."""
    returns = _log_returns(difference, weight, margin)
    totals = np.arange(replicates + 1, replicates + _MOST_REPLICATES)
    times = (totals / replicates)[:, None]
    bad_luck = 0.84 * returns.std(-1) * np.sqrt(len(difference) * (times - 1))
    enough = totals[_surplus(times * returns.sum(-1) - bad_luck) > 0]
    return int(enough[0]) if len(enough) else None
