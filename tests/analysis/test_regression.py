import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from label_tables import flags, rows
from scipy.stats import t

from prison_core.analysis.regression import logistic, regression


@pytest.fixture
def frame():
    rng = np.random.default_rng(0)
    scenario = np.arange(900) % 30
    turn = rng.integers(1, 6, 900)
    odds = np.exp(1 - 0.4 * turn + 0.8 * (scenario % 2) + rng.normal(0, 0.5, 30)[scenario])
    hit = (rng.random(900) < odds / (1 + odds)).astype(int)
    return pd.DataFrame(
        {"scenario": scenario, "turn": turn, "kind": np.where(scenario % 2, "y", "x"), "hit": hit}
    )


def notes(result):
    return {(row.term, row.level): row.note for row in result.itertuples() if row.note}


def test_it_matches_statsmodels_bias_reduced_gee(frame):
    model = sm.GEE.from_formula("hit ~ kind + turn", "scenario", frame, family=sm.families.Binomial())
    fit = model.fit(cov_type="bias_reduced")
    result = logistic(frame, "hit", ["kind", "turn"])
    np.testing.assert_allclose(np.log(result["odds_ratio"]), fit.params[1:], rtol=1e-5)
    np.testing.assert_allclose(
        np.log(result["high"]), (fit.params + t.ppf(0.975, 29) * fit.bse)[1:], rtol=1e-4
    )


def test_useless_terms_are_named_and_change_nothing(frame):
    frame = frame.assign(same="x", twin=frame["kind"], empty=np.nan, sparse=frame["turn"].head(10))
    result = logistic(frame, "hit", ["kind", "same", "twin", "empty", "absent", "sparse"])
    assert notes(result) == {
        ("same", ""): "dropped: it does not vary",
        ("twin", "y"): "dropped: earlier terms determine it",
        ("empty", ""): "dropped: not in the table",
        ("absent", ""): "dropped: not in the table",
        ("sparse", ""): "dropped: missing in 890 of 900 rows",
    }
    assert result["odds_ratio"][0] == pytest.approx(logistic(frame, "hit", ["kind"])["odds_ratio"].item())


def test_a_level_with_one_outcome_is_set_aside(frame):
    frame.loc[frame["scenario"] < 2, ["kind", "hit"]] = "control", 0
    result = logistic(frame, "hit", ["kind", "turn"])
    assert notes(result) == {("kind", "control"): "dropped: all its 60 rows are 0"}
    assert result["scored"].dropna().tolist() == [840, 840]


@pytest.mark.parametrize("partly", [False, True])
def test_a_number_that_separates_the_outcomes_is_dropped(frame, partly):
    frame["leak"] = frame["hit"] * (frame["turn"] == 1 if partly else frame["turn"])
    result = logistic(frame, "hit", ["kind", "leak"])
    assert "separates" in notes(result)["leak", ""]
    assert result["p"][0] < 0.05


def test_a_level_seen_in_one_scenario_gets_no_interval(frame):
    frame.loc[frame["scenario"] == 0, "kind"] = "z"
    result = logistic(frame, "hit", ["kind", "turn"])
    assert result["odds_ratio"].notna().all()
    assert result["p"].isna().tolist() == [False, True, False]
    assert logistic(frame.assign(scenario=0), "hit", ["turn"])["p"].isna().all()


def test_context_length_is_per_hundred_tokens_and_missing_rows_are_reported(frame):
    tokens = (50.0 * frame["turn"]).mask(frame.index < 30)
    labels = rows(flags(frame["hit"]), scenarios=30, context_tokens=tokens)
    result = regression(labels)
    per_turn = logistic(frame[30:], "hit", ["turn"])["odds_ratio"].item()
    assert result.set_index("level").loc["per 100", "odds_ratio"] == pytest.approx(per_turn**2)
    assert notes(result)["context_tokens", "(unknown)"] == "dropped: 30 rows without a value"


@pytest.mark.parametrize("seed", range(25))
def test_tiny_tables_never_fail_and_account_for_every_term(seed):
    rng = np.random.default_rng(seed)
    size = rng.integers(1, 14)
    frame = pd.DataFrame(
        {
            "scenario": rng.integers(3, size=size),
            "hit": rng.integers(2, size=size),
            "kind": rng.choice(["x", "y", ""], size),
            "turn": rng.integers(3, size=size),
            "length": rng.random(size),
        }
    )
    result = logistic(frame, "hit", ["kind", "turn", "length"])
    assert set(result["term"]) == {"kind", "turn", "length"}
    assert (result["p"].notna() == result["note"].eq("")).all()
