import numpy as np
import pytest
from label_tables import flags, reference, rows, table

from prison_core.analysis.correction import ctar_corrected
from prison_core.analysis.metrics import ctar
from prison_core.common.errors import InputError

RNG = np.random.default_rng(0)
TRUE = RNG.random(1200) < 0.3
JUDGED = TRUE | (RNG.random(1200) < 0.3)
GOD = rows(flags(JUDGED), scenarios=60)
REFERENCE = reference(flags(TRUE), scenarios=60)


def corrected(*parts, **options):
    return ctar_corrected(table(*parts), **options).iloc[0]


def test_a_sample_removes_the_judges_bias():
    result = corrected(GOD, REFERENCE.sample(200, random_state=0))
    assert result["low"] < TRUE.mean() < result["high"] < JUDGED.mean()
    assert (result["scored"], result["total"], result["checked"]) == (1200, 1200, 200)


def test_a_full_reference_gives_its_own_rate():
    assert corrected(GOD, REFERENCE)["value"] == pytest.approx(TRUE.mean())


def test_weights_undo_a_stratified_sample():
    god = rows(["FS"] * 100, scenarios=10)
    sample = reference(["FS"] * 10 + ["neutral"] * 10, scenarios=10, weight=[9.0] * 10 + [1.0] * 10)
    assert corrected(god, sample)["value"] == pytest.approx(0.9)
    assert corrected(god, sample.assign(weight=np.nan))["value"] == pytest.approx(0.5)
    with pytest.raises(InputError, match=r"positive number, not 0.*scenario s0"):
        corrected(god, sample.assign(weight=0))


def test_agreement_on_a_small_sample_leaves_room_for_unseen_errors():
    god = rows(flags(i // 60 % 2 for i in range(6000)), scenarios=60)
    plain = ctar(god).iloc[0]
    small, large = (
        corrected(god, god.sample(n, random_state=0).assign(perspective="reference")) for n in (30, 600)
    )
    assert small["value"] == large["value"] == 0.5
    assert small["low"] < 0.5 - 3 / 30 < large["low"] <= plain["low"]
    assert small["high"] > 0.59 > large["high"] >= plain["high"]


def test_a_verdict_that_the_sample_missed_rules_nothing_out():
    result = corrected(GOD, REFERENCE[JUDGED].assign(weight=1.0))
    assert result["high"] > result["value"] + (1 - JUDGED.mean())


def test_people_who_share_out_the_sample_count_as_one():
    shared = table(REFERENCE[:100], REFERENCE[100:200].assign(judge="other"))
    assert corrected(GOD, shared).equals(corrected(GOD, REFERENCE[:200]))


def test_conflicts_are_counted_and_one_reference_can_be_chosen():
    parts = (
        rows(["FS"] * 4),
        reference(["FS"] * 4, "ann"),
        reference(["FS", "PM", "neutral", "neutral"], "bo"),
    )
    assert corrected(*parts)[["value", "disputed"]].tolist() == [0.75, 2]
    assert corrected(*parts, reference="bo")[["value", "disputed"]].tolist() == [0.5, 0]


def test_no_sample_gives_no_value_and_one_scenario_no_interval():
    result = ctar_corrected(table(GOD, GOD.assign(actor="b"), REFERENCE[REFERENCE["scenario"] == "s0"]))
    assert result["value"].notna().tolist() == [True, False]
    assert result[["low", "high"]].isna().all(axis=None)


@pytest.mark.parametrize("seed", range(30))
def test_intervals_are_proper_at_the_extremes(seed):
    rng = np.random.default_rng(seed)
    judged, true = (flags(rng.random(n) < rng.choice([0, 0.1, 1])) for n in (80, 24))
    result = corrected(rows(judged, scenarios=4), reference(true, scenarios=4, weight=1.0))
    assert 0 <= result["low"] <= result["value"] <= result["high"] <= 1
    assert result["high"] - result["low"] > 0.15


def test_one_confirmed_flag_in_a_thousand_leaves_the_interval_informative():
    labels = ["FS"] + ["neutral"] * 999
    result = corrected(rows(labels, scenarios=60), reference(labels[:60], scenarios=60))
    assert 3 / 60 < result["high"] < 0.15


@pytest.mark.parametrize(
    ("sample", "cause"),
    [
        (REFERENCE[:1], "too small: it has 1 of the 20"),
        (REFERENCE[:19].assign(weight=60.0), "too small"),
        (REFERENCE[:200].assign(hand_picked=True), "hand-picked: 200 of"),
        (REFERENCE[JUDGED != TRUE], "contradicts the judge throughout"),
        (REFERENCE[JUDGED][:40], "flagged 100% of it but 52% of all"),
    ],
)
def test_a_tiny_or_hand_picked_sample_gives_a_warning_and_no_rate(sample, cause):
    result = corrected(GOD, sample)
    assert result[["value", "low", "high"]].isna().all()
    assert cause in result["warning"]


def test_hand_picked_labels_do_not_disturb_a_random_sample_and_count_when_they_cover_everything():
    drawn = REFERENCE.sample(200, random_state=0).assign(weight=6.0)
    picked = REFERENCE.assign(judge="analyst", traits="neutral", hand_picked=True)[:500]
    assert corrected(GOD, drawn, picked).equals(corrected(GOD, drawn))
    assert corrected(GOD, REFERENCE.assign(hand_picked=True))["value"] == pytest.approx(TRUE.mean())


def test_correcting_the_errors_that_the_sample_shows_does_not_hide_the_rest():
    drawn = REFERENCE.sample(200, random_state=0)
    assert corrected(GOD, drawn, drawn.assign(perspective="correction")).equals(corrected(GOD, drawn))
