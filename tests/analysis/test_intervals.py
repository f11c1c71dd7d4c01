import runpy
from pathlib import Path

import numpy as np
import pytest
import statsmodels.api as sm
from statsmodels.stats.proportion import proportion_confint

from prison_core.analysis.intervals import paired_difference, pooled_mean, proportion

SIMULATION = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks" / "coverage.py"))


def test_the_variance_is_statsmodels_clustered_one_for_equal_clusters():
    rng = np.random.default_rng(0)
    outcomes = (rng.random((60, 20)) < rng.beta(2, 2, (60, 1))).astype(float)
    groups = {"groups": np.repeat(np.arange(60), 20)}
    fit = sm.OLS(outcomes.ravel(), np.ones(1200)).fit(cov_type="cluster", cov_kwds=groups, use_t=True)
    totals = outcomes.sum(1), np.full(60, 20.0)
    assert np.linalg.norm(pooled_mean(*totals)[1]) == pytest.approx(fit.bse[0])
    assert proportion(*totals)[1:] == pytest.approx(fit.conf_int()[0], abs=0.005)


@pytest.mark.parametrize("hits", [0, 30, 400, 1000])
def test_clusters_of_one_give_wilsons_interval(hits):
    _, low, high = proportion((np.arange(1000) < hits).astype(float), np.ones(1000))
    expected = proportion_confint(hits, 1000, method="wilson")
    assert low <= expected[0] + 1e-12
    assert high >= expected[1] - 1e-12
    assert (low, high) == pytest.approx(expected, abs=0.002)


def test_no_events_are_bounded_by_the_scenarios_and_not_by_their_sentences():
    short, long = (proportion(np.zeros(60), np.full(60, size)) for size in (5.0, 500.0))
    assert short.high == pytest.approx(long.high, abs=0.001)
    assert long.low == 0
    assert 1.5 / 60 < long.high < 4 / 60


def test_every_interval_is_proper_and_mirrors_its_complement():
    rng = np.random.default_rng(0)
    sizes = rng.choice([0, 0, 1, 2, 7, 5000], (5000, 5)).astype(float)
    hits = np.floor(sizes * rng.choice([0, 0, 0.5, 1, 1], sizes.shape))
    several = (sizes > 0).sum(1) > 1
    value, low, high = proportion(hits, sizes)
    assert ((low >= 0) & (low <= value) & (value <= high) & (high <= 1) & (low < high))[several].all()
    assert np.isnan([low[~several], high[~several]]).all()
    np.testing.assert_allclose(proportion(sizes - hits, sizes).high, 1 - low, atol=1e-9)


@pytest.mark.parametrize("seed", range(8))
def test_neither_end_rises_as_hits_are_lost_one_by_one(seed):
    rng = np.random.default_rng(seed)
    sizes = rng.integers(1, rng.choice([3, 30, 150]), rng.choice([2, 5, 10, 25]))
    clusters = np.repeat(np.arange(len(sizes)), sizes)
    # From a whole cluster at a time to wholly scattered.
    order = clusters[np.argsort(clusters + rng.normal(0, seed**2 / 4, len(clusters)))]
    lost = np.vstack([np.zeros(len(sizes)), np.eye(len(sizes))[order].cumsum(0)])
    _, low, high = proportion(sizes - lost, np.broadcast_to(sizes.astype(float), lost.shape))
    assert (np.diff(low) <= 0).all()
    assert (np.diff(high) <= 0).all()


def test_a_difference_stays_in_range_and_is_no_surer_for_one_exception():
    rng = np.random.default_rng(0)
    sizes = rng.integers(1, 9, (2, 500, 3)).astype(float)
    hits = sizes * rng.choice([0, 1], sizes.shape)
    found = paired_difference(hits[0], sizes[0], hits[1], sizes[1])
    assert ((found["low"] >= -1) & (found["low"] < found["high"]) & (found["high"] <= 1)).all()
    each = np.full((4, 10), 90.0)
    worse = paired_difference(40 + np.tri(4, 10, -1), each, each * 0 + 40, each)
    assert (np.diff(worse["high"]) > 0).all()


@pytest.mark.parametrize(("rate", "correlation"), [(0.1, 0.3), (0.5, 0.05), (0.5, 0.6)])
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
