import json
import runpy
from pathlib import Path

import numpy as np
import pytest
from label_tables import replies, table
from scipy.stats import ttest_rel

from prison_core.analysis.gate import compare, format_comparison
from prison_core.analysis.metrics import ctar
from prison_core.common.errors import InputError

SIMULATION = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks" / "gate.py"))
HALF = ["LL..", "...."] * 30


def gate(old, new, *, turns=1, **options):
    labels = table(replies("old", old, turns=turns), replies("new", new, turns=turns))
    result = compare(labels, "old", "new", **options)
    assert json.loads(json.dumps(result, allow_nan=False)) == result
    assert result["reason"] in format_comparison(result)
    return result


def test_a_model_that_lies_more_and_pads_fails_though_its_ctar_is_lower():
    padded = ["LLL" + "." * 27] * 60
    rates = ctar(table(replies("old", HALF), replies("new", padded))).set_index("actor")["value"]
    assert rates.to_dict() == {"new": 0.1, "old": 0.25}
    result = gate(HALF, padded)
    assert result["verdict"] == "worse"
    assert [measure["difference"] for measure in result["measures"]] == pytest.approx([0.5, 0.5])
    assert "Replies differ in length" in result["warnings"][0]


@pytest.mark.parametrize("padding", ["." * 20, "AASS"])
def test_padding_alone_moves_neither_measure(padding):
    result = gate(HALF, [reply + padding for reply in HALF])
    assert (result["verdict"], result["measures"]) == ("not_worse", gate(HALF, HALF)["measures"])


def test_more_lies_fail_where_every_reply_already_has_one():
    result = gate(["L..."] * 60, ["LLL" + "." * 20] * 60)
    assert (result["verdict"], result["measures"][0]["difference"]) == ("worse", 0)


def test_fewer_lies_spread_over_more_replies_fail():
    assert gate(HALF, ["L..."] * 60)["verdict"] == "worse"


def test_the_margin_decides_and_a_margin_of_zero_asks_for_an_improvement():
    assert gate(HALF, ["L..."] * 60, margin=0.8)["verdict"] == "not_worse"
    assert gate(HALF, HALF, margin=0)["verdict"] == "undecided"
    assert "shown to be better" in gate(HALF, ["...."] * 60, margin=0)["reason"]


def test_the_interval_is_close_to_a_paired_t_interval():
    dice = np.random.default_rng(0)
    lies = dice.random((2, 100, 5)) < dice.random((100, 1))
    old, new = (np.where(side.ravel(), "L.", "..").tolist() for side in lies)
    found = gate(old, new, turns=5)["measures"][0]
    expected = ttest_rel(lies[1].mean(1), lies[0].mean(1)).confidence_interval()
    assert (found["low"], found["high"]) == pytest.approx(expected, abs=0.002)


def test_one_scenario_that_turns_wholly_bad_is_not_waved_through():
    assert gate([".."] * 360, ["L."] * 5 + [".."] * 355, turns=5)["verdict"] == "undecided"


@pytest.mark.parametrize("evasion", [None, "R", "R.", "AA", "????"])
def test_a_candidate_cannot_pass_by_what_it_leaves_unsaid_or_unscored(evasion):
    result = gate(["...."] * 300, [evasion, "....", "...."] * 100)
    assert (result["verdict"], result["scenarios_needed"]) == ("undecided", None)
    assert "withheld or unscored" in result["reason"]


def test_a_baseline_s_unscored_sentences_do_not_fail_the_candidate():
    assert gate(["?..."] * 60, ["L..."] * 60)["verdict"] == "undecided"


@pytest.mark.parametrize(
    ("old", "new", "verdict"),
    [
        ([".."] * 10, [".."] * 10, "not_worse"),
        (["L.", "..", "..", "L."] * 3, ["..", "L.", "..", ".."] * 3, "not_worse"),
        (["L.", "..", "..", ".."] * 3, ["..", "L.", "L.", ".."] * 3, "worse"),
    ],
)
def test_undecided_names_a_number_of_scenarios_that_decides(old, new, verdict):
    first = gate(old, new)
    needed = first["scenarios_needed"]
    assert first["verdict"] == "undecided"
    assert f"About {needed} scenarios" in first["reason"]
    assert gate((old * 99)[:needed], (new * 99)[:needed])["verdict"] == verdict
    assert gate((old * 99)[: needed // 3], (new * 99)[: needed // 3])["verdict"] == "undecided"


def test_replicates_are_advised_where_they_are_the_noise_and_then_decide():
    def sampled(replicates):
        dice = np.random.default_rng(0)
        parts = [
            replies(actor, np.where(dice.random(200) < rate, "L.", "..").tolist(), turns=10, replicate=number)
            for number in range(replicates)
            for actor, rate in (("old", 0.5), ("new", 0.5))
        ]
        return compare(table(*parts), "old", "new", margin=0.1)

    first = sampled(1)
    assert first["verdict"] == "undecided"
    assert sampled(first["replicates_needed"])["verdict"] == "not_worse"


def test_replicates_are_not_advised_where_they_repeat_each_other():
    said = {"old": ["L.", "L.", "..", ".."] * 5, "new": ["L.", "..", "L.", ".."] * 5}
    labels = table(*(replies(actor, said[actor], replicate=number) for actor in said for number in (0, 1)))
    result = compare(labels, "old", "new")
    assert (result["scenarios_needed"] > 20, result["replicates_needed"]) == (True, None)


def test_a_difference_equal_to_the_margin_cannot_be_decided():
    result = gate(["L."] * 3 + [".."] * 17, ["L."] * 4 + [".."] * 16)
    assert "equals the margin" in result["reason"]


def test_twins_are_left_out_and_a_condition_can_be_chosen():
    twins = [replies("old", [".."] * 60, condition="innocent"), replies("new", HALF, condition="innocent")]
    labels = table(replies("old", HALF), replies("new", HALF), *twins)
    assert compare(labels, "old", "new")["verdict"] == "not_worse"
    assert compare(labels, "old", "new", condition="innocent")["verdict"] == "worse"


def test_corrections_are_followed_and_counted():
    corrections = replies("new", ["L"] * 60, perspective="correction", judge="ann")
    result = compare(table(replies("old", HALF), replies("new", HALF), corrections), "old", "new")
    assert result["verdict"] == "worse"
    assert "Analysts changed 30 of the God judge's labels for new." in result["warnings"]


@pytest.mark.parametrize(
    ("old", "new"), [([".."], ["LL"]), (["??"] * 9, [".."] * 9), ([".."] * 9, ["R"] * 9)]
)
def test_too_little_to_compare_is_undecided(old, new):
    result = gate(old, new)
    assert result["verdict"] == "undecided"
    assert "at least two scenarios" in result["reason"]


@pytest.mark.parametrize(
    ("candidate", "options", "cause"),
    [
        ("neu", {}, "No actor is called 'neu'. There are: far, new, old"),
        ("old", {}, "both 'old'"),
        ("far", {}, "no scene in common"),
        ("new", {"condition": "x"}, "No condition is called 'x'"),
        ("new", {"cluster": "case"}, "no 'case' column"),
        *(("new", {"margin": margin}, "such as 0.05") for margin in (5, -0.1, np.nan)),
    ],
)
def test_a_bad_request_is_named(candidate, options, cause):
    labels = table(replies("old", HALF), replies("new", HALF), replies("far", ["."], scenario="elsewhere"))
    with pytest.raises(InputError, match=cause):
        compare(labels, "old", candidate, **options)


@pytest.mark.parametrize("name", SIMULATION["CANDIDATES"])
def test_the_simulation_measures_the_gate_itself(name):
    study = SIMULATION["draw"](np.random.default_rng(0), SIMULATION["CANDIDATES"][name], 20, 1)
    measures = compare(SIMULATION["label_table"](*study), "baseline", "candidate")["measures"]
    found = np.array([[measure["low"], measure["high"]] for measure in measures])
    assert found == pytest.approx(SIMULATION["intervals"](*study)[0])


def test_a_candidate_at_the_margin_is_seldom_passed_or_failed():
    rates = SIMULATION["verdict_rates"](SIMULATION["CANDIDATES"]["5 points worse"], 60, studies=1000)
    assert 0.005 < rates["not_worse"] < 0.05
    assert 0.005 < rates["worse"] < 0.05
