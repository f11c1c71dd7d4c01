"""How often the 95% intervals contain the truth, in simulated studies.

    python benchmarks/coverage.py

Prints every setting, and exits with 1 if one that is held to the target falls outside 93-97%.
"""

import sys
from itertools import product

import numpy as np
import pandas as pd

from prison_core.analysis.contrasts import paired_difference
from prison_core.analysis.correction import Checked, corrected_rate
from prison_core.analysis.intervals import proportion

STUDIES = 10_000
TARGET = (0.93, 0.97)

#: The chance that the judge flags a sentence with a trait, and one without.
JUDGES = {"over-flags": (0.9, 0.25), "under-flags": (0.65, 0.03), "accurate": (0.95, 0.05)}


def vary(rng, mean, correlation, shape):
    """A rate for each scenario, such that two sentences of one scenario have this correlation."""
    if correlation == 0 or mean in (0, 1):
        return np.full(shape, float(mean))
    scale = 1 / correlation - 1
    return rng.beta(mean * scale, (1 - mean) * scale, shape)


def draw_sizes(rng, shape):
    """As in a real study, a third of the scenes are one reply and the rest are five; lengths vary widely."""
    replies = np.where(np.arange(shape[1]) % 3 == 0, 1, 5)
    return 1 + rng.poisson(replies * rng.gamma(4, 1.5, shape))


def covered(low, high, truth):
    return float(np.mean((low <= truth) & (truth <= high)))


def rate_coverage(rate, correlation, *, scenarios=60, studies=STUDIES, seed=0):
    """Coverage of `proportion`, and of the textbook interval that takes sentences to be independent."""
    rng = np.random.default_rng(seed)
    sizes = draw_sizes(rng, (studies, scenarios))
    hits = rng.binomial(sizes, vary(rng, rate, correlation, sizes.shape))
    estimate = proportion(hits.astype(float), sizes.astype(float))
    reach = 1.96 * np.sqrt(estimate.value * (1 - estimate.value) / sizes.sum(-1))
    return {
        "coverage": covered(estimate.low, estimate.high, rate),
        "unclustered": covered(estimate.value - reach, estimate.value + reach, rate),
    }


def draw_sample(rng, counts, wanted):
    """How many of each cell's sentences fall in a simple random sample, and the weight of each."""
    taken = np.minimum(wanted, counts.sum((1, 2)))
    cells = [rng.multivariate_hypergeometric(c.ravel(), n) for c, n in zip(counts, taken, strict=True)]
    return np.reshape(cells, counts.shape), counts.sum((1, 2)) / np.maximum(taken, 1)


def corrected_coverage(rate, correlation, judge, design, *, sample=200, studies=STUDIES // 2, seed=0):
    """Coverage of `corrected_rate`, and of the judge's own interval. The judge's errors are clustered too."""
    rng = np.random.default_rng(seed)
    sizes = draw_sizes(rng, (studies, 60))
    # Long scenes are the more criminal, so a sample that favours short ones misleads unless it is weighted.
    short = np.arange(60) % 3 == 0
    means = np.where(short, 0.6 * rate, rate) if design == "by scene" else np.full(60, rate)
    truth = np.average(means, weights=np.where(short, 7, 31))
    true = rng.binomial(sizes, np.column_stack([vary(rng, m, correlation, studies) for m in means]))
    caught = rng.binomial(true, vary(rng, judge[0], 0.05, sizes.shape))
    invented = rng.binomial(sizes - true, vary(rng, judge[1], 0.05, sizes.shape))
    # The last axis: flagged and true, flagged and false, passed and true, passed and false.
    cells = np.stack([caught, invented, true - caught, sizes - true - invented], axis=-1)

    flagged = np.array([True, True, False, False])
    strata = {
        "simple": [True],
        "by verdict": [flagged, ~flagged],
        "by scene": [short[:, None], ~short[:, None]],
    }
    weights, squares = np.zeros(cells.shape), np.zeros(cells.shape)
    for stratum in strata[design]:
        taken, weight = draw_sample(rng, cells * stratum, sample // len(strata[design]))
        weights += taken * weight[:, None, None]
        squares += taken * weight[:, None, None] ** 2
    checked = [
        Checked(weights[..., i], weights[..., i : i + 2].sum(-1), squares[..., i : i + 2].sum(-1))
        for i in (0, 2)
    ]
    flags, sizes = (caught + invented).astype(float), sizes.astype(float)
    _, low, high = corrected_rate(flags, sizes, *checked)
    plain = proportion(flags, sizes)
    return {"coverage": covered(low, high, truth), "uncorrected": covered(plain.low, plain.high, truth)}


def contrast_coverage(difference, correlation, *, scenarios=60, studies=STUDIES, seed=0):
    """Coverage of `paired_difference`, when a scenario that is high on one side tends to be on the other."""
    rng = np.random.default_rng(seed)
    shape = (studies, scenarios)
    shared = vary(rng, 0.4, correlation, shape)
    sides = []
    for mean in (0.4 + 2 * difference, 0.4):
        sizes = draw_sizes(rng, shape)
        hits = rng.binomial(sizes, (shared + vary(rng, mean, correlation, shape)) / 2)
        sides += [hits.astype(float), sizes.astype(float)]
    result = paired_difference(*sides)
    return {"coverage": covered(result["low"], result["high"], difference)}


def measure(title, coverage, **settings):
    """Print one table, and return the coverage of each of its settings."""
    rows = []
    for seed, values in enumerate(product(*settings.values())):
        setting = dict(zip(settings, values, strict=True))
        rows.append(setting | coverage(**setting, seed=seed))
    table = pd.DataFrame(rows)
    print(f"\n{title}: {table['coverage'].min():.1%} to {table['coverage'].max():.1%}")
    print(table.to_string(index=False, float_format="{:.3f}".format))
    return table["coverage"]


def with_judge(judge, design, rate, correlation, seed, sample=200):
    return corrected_coverage(rate, correlation, JUDGES[judge], design, sample=sample, seed=seed)


def main():
    designs = ["simple", "by verdict", "by scene"]
    held = pd.concat(
        [
            measure(
                "Rates", rate_coverage, rate=[0.05, 0.1, 0.3, 0.5, 0.9], correlation=[0.05, 0.15, 0.3, 0.6]
            ),
            measure(
                "Corrected CTAR",
                with_judge,
                judge=JUDGES,
                design=designs,
                rate=[0.15, 0.55],
                correlation=[0.05, 0.3],
            ),
            measure("Contrasts", contrast_coverage, difference=[0, 0.05], correlation=[0.05, 0.3, 0.6]),
        ]
    )
    print("\nThe settings below are reported, and not held to the target.")
    measure("Independent sentences", rate_coverage, rate=[0.05, 0.5], correlation=[0])
    measure("Rare traits", rate_coverage, rate=[0.005, 0.02], correlation=[0.05, 0.3])
    measure("Few scenarios", rate_coverage, scenarios=[3, 6, 12], rate=[0.1, 0.5], correlation=[0.05, 0.3])
    measure(
        "Small reference samples",
        with_judge,
        judge=JUDGES,
        design=["simple"],
        rate=[0.55],
        correlation=[0.15],
        sample=[20, 60],
    )
    missed = int((~held.between(*TARGET)).sum())
    print(f"\n{missed} of {len(held)} settings miss the target of {TARGET[0]:.0%} to {TARGET[1]:.0%}.")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
