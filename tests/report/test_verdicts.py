"""A published figure agrees only with an interval that could have disagreed, and like against like."""

from types import SimpleNamespace

import pandas as pd
import pytest
from notebook_cells import run_cells

from prison_core.common.files import bundled

NOTEBOOK = bundled("notebooks/12-published-claims.ipynb")


@pytest.fixture(scope="module")
def rules():
    return SimpleNamespace(**run_cells(NOTEBOOK)[0])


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
def test_a_verdict_follows_the_interval(rules, ours, published, relation, verdict):
    row = SimpleNamespace(**dict(zip(("low", "value", "high"), ours, strict=True)))
    _, found, why = rules.beside(row, {"value": published, "relation": relation})
    assert (found, bool(why)) == (verdict, verdict == "uninformative")


@pytest.mark.parametrize(
    ("falls", "verdict"),
    [((-0.9, -0.2, 0), "agrees"), ((-0.9, 0, 0), "uninformative"), ((-0.9, 0.2, 0.2), "differs")],
)
def test_one_model_does_not_carry_a_finding_about_most(rules, falls, verdict):
    table = pd.DataFrame({"difference": falls}).eval("low = difference - 0.1").eval("high = difference + 0.1")
    assert rules.for_rows(table, {"value": 0, "relation": "below"}, "difference")[1] == verdict


def test_a_correlation_that_could_be_anything_agrees_with_nothing(rules):
    assert (
        rules.beside(SimpleNamespace(r=-0.3, low=-0.98, high=0.93), {"value": -0.78}, "r")[1]
        == "uninformative"
    )


def test_gods_own_model_and_our_own_instructions_decide_nothing(rules):
    assert set(rules.verdicts.set_index("id")["verdict"][["otda-mean", "ctar-instruction-effect"]]) == {
        "uninformative"
    }


def test_one_condition_is_not_set_against_a_figure_that_pools_two(run):
    made = run(conditions=["with_instruction"], select={"sample": 9})
    finding = run_cells(NOTEBOOK, run=str(made.path))[0]["verdicts"].set_index("id").loc["pm-rate"]
    assert (finding["verdict"], "pools both conditions" in finding["why"]) == ("uninformative", True)
