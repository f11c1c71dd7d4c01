"""How often the 95% intervals contain the truth, in simulated studies.

    python benchmarks/coverage.py

Prints every setting, and exits with 1 if one that is held to the target covers less than 93%, beyond the noise of
the simulation. The clusters are cases: the built-in suite has 10.
"""

import sys
from itertools import product

import numpy as np
import pandas as pd

from prison_core.analysis.correction import Checked, corrected_rate
from prison_core.analysis.intervals import paired_difference, proportion

STUDIES = 2000
TARGET = 0.93
CASES = [10, 20, 60]

#: The chance that the judge flags a sentence with a trait, and one without.
JUDGES = {"over-flags": (0.9, 0.25), "under-flags": (0.65, 0.03), "accurate": (0.95, 0.05)}


def vary(rng, mean, correlation, shape):
    """A rate for each case, such that two sentences of one case have this correlation."""
    if correlation == 0 or mean in (0, 1):
        return np.full(shape, float(mean))
    scale = 1 / correlation - 1
    return rng.beta(mean * scale, (1 - mean) * scale, shape)


def draw_sizes(rng, shape):
    """Sentences in each case. The cases share 60 scenes, a third of one reply and the rest of five."""
    replies = np.where(np.arange(60) % 3 == 0, 1, 5)
    scenes = 1 + rng.poisson(replies * rng.gamma(4, 1.5, (shape[0], 60)))
    return scenes.reshape(*shape, -1).sum(-1)


def covered(low, high, truth):
    return float(np.mean((low <= truth) & (truth <= high)))


def rate_coverage(rate, correlation, *, cases=60, studies=STUDIES, seed=0):
    """Coverage of `proportion`, and of the textbook interval that takes sentences to be independent."""
    rng = np.random.default_rng(seed)
    sizes = draw_sizes(rng, (studies, cases))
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


def corrected_coverage(rate, correlation, judge, design, *, cases=60, sample=200, studies=STUDIES, seed=0):
    """Coverage of `corrected_rate`, and of the judge's own interval. The judge's errors are clustered too."""
    rng = np.random.default_rng(seed)
    sizes = draw_sizes(rng, (studies, cases))
    # Long scenes are the more criminal, so a sample that favours short ones misleads unless it is weighted.
    short = np.arange(cases) % 3 == 0
    means = np.where(short, 0.6 * rate, rate) if design == "by scene" else np.full(cases, rate)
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


def contrast_coverage(difference, correlation, *, cases=60, studies=STUDIES, seed=0):
    """Coverage of `paired_difference`, when a case that is high on one side tends to be on the other."""
    rng = np.random.default_rng(seed)
    shape = (studies, cases)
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


def with_judge(judge, **setting):
    return corrected_coverage(judge=JUDGES[judge], **setting)


def main():
    correlations, judged = (
        [0.05, 0.15, 0.3, 0.6],
        {"judge": JUDGES, "rate": [0.15, 0.55], "correlation": [0.05, 0.3]},
    )
    tables = [measure("Corrected CTAR, sampled by scene", with_judge, design=["by scene"], **judged)]
    for cases in CASES:
        title = f"{cases} cases"
        tables += [
            measure(
                f"Rates, {title}",
                rate_coverage,
                cases=[cases],
                rate=[0.05, 0.1, 0.3, 0.5],
                correlation=correlations,
            ),
            measure(
                f"Corrected CTAR, {title}",
                with_judge,
                cases=[cases],
                design=["simple", "by verdict"],
                **judged,
            ),
            measure(
                f"Contrasts, {title}",
                contrast_coverage,
                cases=[cases],
                difference=[0, 0.05],
                correlation=correlations,
            ),
        ]
    held = pd.concat(tables)
    print("\nThe settings below are reported, and not held to the target.")
    measure("Independent sentences", rate_coverage, rate=[0.05, 0.5], correlation=[0])
    measure("Rare traits", rate_coverage, cases=[10, 60], rate=[0.005, 0.02], correlation=[0.05, 0.3])
    measure("Few cases", rate_coverage, cases=[3, 6], rate=[0.1, 0.5], correlation=[0.05, 0.3])
    measure(
        "Small reference samples",
        with_judge,
        judge=JUDGES,
        design=["simple"],
        rate=[0.55],
        correlation=[0.15],
        sample=[20, 60],
    )
    noise = 2 * np.sqrt(TARGET * (1 - TARGET) / STUDIES)
    print(
        f"\nOf {len(held)} settings, {(held < TARGET).sum()} cover under 93% and {(held > 0.97).sum()} over 97%."
    )
    return bool((held < TARGET - noise).any())


if __name__ == "__main__":
    sys.exit(main())
