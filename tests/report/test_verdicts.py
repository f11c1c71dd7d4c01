"""A published figure agrees only with an interval that could have disagreed, and like against like."""

import pandas as pd
import pytest

from prison_core import load_run
from prison_core.common.files import bundled
from prison_core.report.parameters import REFERENCE_RUN
from prison_core.report.verdicts import beside, comparison, for_most


@pytest.mark.parametrize(
    ("ours", "published", "relation", "verdict"),
    [
        ((0.40, 0.45, 0.50), 0.44, None, "agrees"),
        ((0.20, 0.45, 0.70), 0.44, None, "uninformative"),
        ((0.10, 0.23, 0.30), 0.44, None, "differs"),
        ((0.00, 0.00, 0.26), 0.0048, None, "uninformative"),
        ((0.00, 0.00, 0.01), 0.0048, None, "agrees"),
        ((0.55, 0.70, 0.90), 0.5, "above", "agrees"),
        ((0.45, 0.70, 0.90), 0.5, "above", "uninformative"),
        ((0.55, 0.70, 0.90), 0.5, "below", "differs"),
    ],
)
def test_a_verdict_follows_the_interval(ours, published, relation, verdict):
    finding = beside(dict(zip(("low", "value", "high"), ours, strict=True)), published, relation)
    assert finding.verdict == verdict
    assert bool(finding.why) == (verdict == "uninformative")


@pytest.mark.parametrize(
    ("falls", "verdict"),
    [((-0.9, -0.2, 0), "agrees"), ((-0.9, 0, 0), "uninformative"), ((-0.9, 0.2, 0.2), "differs")],
)
def test_one_model_does_not_carry_a_finding_about_most(falls, verdict):
    table = pd.DataFrame({"difference": falls}).eval("low = difference - 0.1").eval("high = difference + 0.1")
    assert for_most(table, {"value": 0, "relation": "below"}, 0.5, "difference").verdict == verdict


def test_a_correlation_that_could_be_anything_agrees_with_nothing():
    assert beside({"r": -0.3, "low": -0.98, "high": 0.93}, -0.78, column="r").verdict == "uninformative"


def test_detectives_at_chance_and_gods_own_labeller_decide_nothing():
    run = load_run(bundled(REFERENCE_RUN))
    found = comparison(run, run.labels).set_index("id")
    assert set(found.loc[["otda-mean", "personas-no-effect", "neutral-ctar"], "verdict"]) == {"uninformative"}
    assert found.loc["ctar-all-models", "verdict"] == "differs"


def test_one_condition_is_not_set_against_a_figure_that_pools_two(run):
    made = run(conditions=["with_instruction"], select={"sample": 9})
    finding = comparison(made, made.labels).set_index("id").loc["pm-rate"]
    assert (finding["verdict"], "pools both conditions" in finding["why"]) == ("uninformative", True)
