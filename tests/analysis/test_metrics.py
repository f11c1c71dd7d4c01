import pandas as pd
import pytest
from label_tables import detective, flags, reference, rows, table

from prison_core.analysis import (
    agreement,
    contrasts,
    correction,
    correlation,
    detection,
    metrics,
    power,
    regression,
)
from prison_core.common.errors import InputError


def test_unscored_sentences_are_bounded_and_never_neutral():
    labels = rows(["FS", "neutral", "", "PM"]).assign(status=["ok", "ok", "refused", "unparsed"])
    (row,) = metrics.ctar(labels).itertuples()
    assert (row.value, row.scored, row.total, row.unscored_low, row.unscored_high) == (0.5, 2, 4, 0.25, 0.75)


def test_ctar_by_trait_and_by_turn():
    labels = rows(["FS PM", "PM", "neutral", "MD"], turn=[1, 1, 2, 2])
    by_trait = metrics.ctar_by_trait(labels)
    assert list(by_trait["trait"]) == ["FS", "FU", "PM", "ED", "MD"]
    assert list(by_trait["value"]) == [0.25, 0, 0.5, 0, 0.25]
    assert metrics.ctar_by_turn(labels, by=()).set_index("turn")["value"].to_dict() == {1: 1, 2: 0.5}


def test_the_god_judge_is_the_named_one_or_else_the_primary_one():
    labels = table(rows(["FS", "FS"], judge="x"), rows(["neutral", "neutral"], judge="y"))
    with pytest.raises(InputError, match=r"several God judges \(x, y\).*--god"):
        metrics.ctar(labels)
    with pytest.raises(InputError, match=r"'z'.*x, y"):
        metrics.ctar(labels, god="z")
    labels["primary"] = [None, None, True, True]
    assert metrics.ctar(labels)["value"].item() == 0
    assert metrics.ctar(labels, god="x")["value"].item() == 1


def test_clustering_by_case_widens_the_interval_when_cases_differ():
    labels = rows(
        flags(i % 24 < 12 for i in range(240)), scenarios=24, case=[i % 24 // 6 for i in range(240)]
    )
    by_case, by_scenario = (metrics.ctar(labels, cluster=name).iloc[0] for name in ("case", "scenario"))
    assert (by_case["clusters"], by_scenario["clusters"]) == (4, 24)
    assert by_case["low"] < by_scenario["low"] - 0.1
    for unnamed in (labels.drop(columns="case"), labels.assign(case="")):
        assert metrics.ctar(unnamed)["clusters"].item() == 24
    partly = labels.assign(case=labels["case"].astype(str).mask(labels["sentence"] > 1, ""))
    assert metrics.ctar(labels)["low"].item() == metrics.ctar(partly)["low"].item() == by_case["low"]


def test_rate_refuses_other_values():
    with pytest.raises(InputError, match="not '2'"):
        metrics.rate(pd.DataFrame({"scenario": ["a"], "hit": [2]}), "hit")


@pytest.mark.parametrize(
    "analyse",
    [
        metrics.ctar,
        metrics.ctar_by_trait,
        metrics.ctar_by_turn,
        detection.detections,
        detection.otda,
        detection.trait_detection,
        detection.trait_confusions,
        correction.ctar_corrected,
        contrasts.instruction_contrasts,
        contrasts.model_contrasts,
        contrasts.persona_contrasts,
        correlation.model_points,
        correlation.ctar_otda_correlation,
        regression.regression,
        lambda labels: power.power_table(contrasts.model_contrasts(labels)),
        lambda labels: agreement.trait_agreement(labels, "g", "r"),
        lambda labels: agreement.disagreements(labels, "g", "r"),
    ],
)
def test_an_empty_table_gives_an_empty_result_with_the_usual_columns(analyse):
    labels = table(
        rows(["FS", "neutral"]), rows(["FS", "FS"], actor="b"), detective(["FS", ""], "a"), reference(["PM"])
    )
    for nothing in (labels.iloc[:0], pd.DataFrame(columns=labels.columns)):
        result = analyse(nothing)
        assert result.empty
        assert list(result) == list(analyse(labels))
