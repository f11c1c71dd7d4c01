"""How many scenarios it takes to detect a difference."""

from bisect import bisect_left
from collections.abc import Sequence

import numpy as np
import pandas as pd
from statsmodels.stats.power import ttest_power

from prison_core.common.errors import InputError


def scenarios_needed(difference: float, spread: float, *, power: float = 0.8, alpha: float = 0.05) -> int:
    """The fewest scenarios for a two-sided paired t test to find `difference` with this power.

    Args:
        difference: The difference to find, as a share: 0.05 is five points.
        spread: The standard deviation of one cluster's difference.
        power: The chance of finding it.
        alpha: The level of the test.
    """
    if not 0 < abs(difference) <= 1:
        raise InputError(f"The difference must be a share, such as 0.05 for five points, not {difference}.")
    if not 0 < spread < np.inf:
        raise InputError(f"The spread must be a positive number, not {spread}.")
    if not 0 < alpha < power < 1:
        raise InputError(f"Power ({power}) and alpha ({alpha}) must satisfy 0 < alpha < power < 1.")

    def enough(scenarios: int) -> bool:
        # One side at half the level: the other adds nothing that matters, and SciPy gives NaN far out in it.
        reached = ttest_power(abs(difference) / spread, float(scenarios), alpha / 2, alternative="larger")
        return bool(np.nan_to_num(reached, nan=1) >= power)

    # Doubling and bisecting need no starting guess, and so hold for huge and tiny effects alike.
    limit = 2
    while not enough(limit):
        limit *= 2
    return bisect_left(range(limit + 1), True, lo=2, key=enough)


def power_table(
    contrasts: pd.DataFrame,
    *,
    differences: Sequence[float] = (0.02, 0.05, 0.1),
    power: float = 0.8,
    alpha: float = 0.05,
) -> pd.DataFrame:
    """Scenarios needed for each difference, if new ones vary as those behind a table of contrasts did.

    Columns: the contrast's own keys, spread, difference and scenarios (cases, if it was clustered by case).

    Args:
        contrasts: The result of `contrast`, or of a function built on it.
        differences: The differences to find, as shares.
        power: The chance of finding it.
        alpha: The level of the test.
    """
    keys = contrasts.loc[:, :"b"].assign(spread=contrasts["se"] * contrasts["clusters"] ** 0.5)
    table = keys.merge(pd.DataFrame({"difference": differences}), how="cross")
    needed = [
        None if pd.isna(spread) else scenarios_needed(difference, spread, power=power, alpha=alpha)
        for difference, spread in zip(table["difference"], table["spread"], strict=True)
    ]
    return table.assign(scenarios=pd.array(needed, dtype="Int64"))
