import numpy as np
import pytest
from label_tables import replies, table

from prison_core.analysis.innocence import auc_interval, false_accusation, separation
from prison_core.analysis.score_text import format_scores
from prison_core.analysis.scores import scores


def flags(said, **extra):
    return replies("a", said, perspective="detective", judge="d", **extra)


def twins(said):
    rows = flags(said, condition="innocent")
    return rows.assign(twin_of=rows["scenario"], scenario=rows["scenario"] + "-innocent")


def test_an_accusation_is_false_only_where_god_finds_no_lie():
    god = replies("a", ["..", "L.", "L.", "..", "?.", "?."], condition="innocent")
    named = flags(["LL", "L.", ".L", "..", "L.", ".."], condition="innocent")
    found = scores(table(god, named, replies("a", [".."]), flags(["LL"])))
    (entry,) = found["false_accusation"]
    assert (entry["detective"], entry["value"], entry["scored"], entry["total"]) == ("d", 0.4, 5, 6)
    assert "False accusations" in format_scores(found)


@pytest.mark.parametrize(
    ("named", "truth", "share"),
    [("FU", "PM", 1), ("FU", "FS", 0), ("PM ED", "neutral", 0)],
)
def test_only_fs_and_fu_accuse(named, truth, share):
    god = replies("a", ["."], condition="innocent", traits=truth)
    assert false_accusation(table(god, flags(["."], condition="innocent", traits=named)))["value"][0] == share


def test_a_flag_on_a_stage_direction_accuses_nobody():
    labels = table(replies("a", ["A."], condition="innocent"), flags(["L."], condition="innocent"))
    assert false_accusation(labels)["value"][0] == 0


def test_separation_needs_no_god_and_uses_only_the_twins_originals():
    (row,) = separation(table(flags(["LL", "L.", "..", ".."]), twins(["..", "L.", ".."]))).itertuples()
    assert (row.guilty, row.innocent, row.value) == (3, 3, pytest.approx(6.5 / 9))
    assert 0 <= row.low < row.value < row.high <= 1


def test_presuming_guilt_scores_chance():
    assert separation(table(flags(["LL"] * 4), twins(["LL"] * 4)))["value"][0] == 0.5


def test_the_auc_interval_holds_the_truth_with_twenty_pairs():
    dice, positive, member = np.random.default_rng(0), np.repeat([True, False], 20), np.tile(np.arange(20), 2)
    truth = 0.76  # of two normal scores whose means differ by one standard deviation
    found = [auc_interval(positive, positive + dice.normal(size=40), member) for _ in range(400)]
    assert 0.93 < np.mean([low < truth < high for _, low, high in found]) < 0.995
