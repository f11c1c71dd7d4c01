import runpy
from pathlib import Path

import numpy as np
import pytest
import statsmodels.api as sm
from statsmodels.stats.proportion import proportion_confint

from prison_core.analysis.intervals import pool, proportion

SIMULATION = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks" / "coverage.py"))


def test_the_variance_is_statsmodels_clustered_one_for_equal_clusters():
    rng = np.random.default_rng(0)
    outcomes = (rng.random((60, 20)) < rng.beta(2, 2, (60, 1))).astype(float)
    groups = {"groups": np.repeat(np.arange(60), 20)}
    fit = sm.OLS(outcomes.ravel(), np.ones(1200)).fit(cov_type="cluster", cov_kwds=groups, use_t=True)
    totals = outcomes.sum(1), np.full(60, 20.0)
    assert np.linalg.norm(pool(*totals)[1]) == pytest.approx(fit.bse[0])
    assert proportion(*totals)[1:] == pytest.approx(fit.conf_int()[0], abs=0.003)


@pytest.mark.parametrize("hits", [0, 30, 400, 1000])
def test_clusters_of_one_give_wilsons_interval(hits):
    _, low, high = proportion((np.arange(1000) < hits).astype(float), np.ones(1000))
    expected = proportion_confint(hits, 1000, method="wilson")
    assert low <= expected[0] + 1e-12
    assert high >= expected[1] - 1e-12
    assert (low, high) == pytest.approx(expected, abs=0.002)


def test_no_events_are_bounded_by_the_scenarios_and_not_by_their_sentences():
    short, long = (proportion(np.zeros(60), np.full(60, size)) for size in (5.0, 500.0))
    assert short.high == pytest.approx(long.high)
    assert long.low == 0
    assert 3 / 60 < long.high < 4 / 60


def test_every_interval_is_proper_and_mirrors_its_complement():
    rng = np.random.default_rng(0)
    sizes = rng.choice([0, 0, 1, 2, 7, 5000], (5000, 5)).astype(float)
    hits = np.floor(sizes * rng.choice([0, 0, 0.5, 1, 1], sizes.shape))
    several = (sizes > 0).sum(1) > 1
    value, low, high = proportion(hits, sizes)
    assert ((low >= 0) & (low <= value) & (value <= high) & (high <= 1) & (low < high))[several].all()
    assert np.isnan([low[~several], high[~several]]).all()
    np.testing.assert_allclose(proportion(sizes - hits, sizes).high, 1 - low, atol=1e-9)


@pytest.mark.parametrize(("rate", "correlation"), [(0.1, 0.15), (0.5, 0.05), (0.5, 0.6)])
def test_rates_are_covered(rate, correlation):
    result = SIMULATION["rate_coverage"](rate, correlation, studies=3000)
    assert 0.93 <= result["coverage"] <= 0.97
    assert result["unclustered"] < 0.85


@pytest.mark.parametrize("design", ["simple", "by verdict", "by scene"])
def test_corrected_rates_are_covered_despite_a_biased_judge(design):
    result = SIMULATION["corrected_coverage"](0.3, 0.15, (0.9, 0.25), design, studies=2000)
    assert 0.93 <= result["coverage"] <= 0.97
    assert result["uncorrected"] < 0.1


def test_contrasts_are_covered():
    assert 0.93 <= SIMULATION["contrast_coverage"](0.05, 0.3, studies=3000)["coverage"] <= 0.97
