import numpy as np
import pandas as pd
import pytest
from label_tables import detective, rows, table
from scipy.stats import mannwhitneyu
from statsmodels.stats.inter_rater import cohens_kappa

from prison_core.analysis.detection import (
    auc,
    detections,
    otda,
    otda_matrix,
    trait_confusions,
    trait_detection,
)

TRUTH = ["FS", "FS", "FS", "FS PM", "neutral", "neutral", "PM", ""]
GUESS = ["FS", "FS", "neutral", "FS", "neutral", "FS", "ED", "FS"]
LABELS = table(rows(TRUTH), detective(GUESS))


def test_otda_is_an_exact_match_beside_its_baselines():
    (row,) = otda(LABELS).itertuples()
    assert (row.value, row.scored, row.total) == (3 / 7, 7, 8)
    assert (row.always_neutral, row.most_common, row.most_common_label) == (2 / 7, 3 / 7, "FS")
    sets = sorted({*TRUTH[:7], *GUESS[:7]})
    counts = pd.crosstab(np.array(TRUTH[:7]), np.array(GUESS[:7])).reindex(
        index=sets, columns=sets, fill_value=0
    )
    assert row.kappa == pytest.approx(cohens_kappa(counts.to_numpy()).kappa)


def test_a_detective_that_never_names_a_trait_scores_the_baseline_on_its_own_sample():
    (row,) = otda(table(rows(TRUTH), detective(["neutral"] * 5))).itertuples()
    assert (row.value, row.always_neutral, row.kappa, row.total) == (0.2, 0.2, 0, 5)


def test_two_missing_labels_are_not_a_match():
    pairs = detections(table(rows(["", "FS"]), detective(["", "FS", "FS"])))
    assert pairs["correct"].fillna(-1).tolist() == [-1, 1, -1]


def test_imported_detectives_take_the_case_from_the_god_rows():
    assert detections(table(rows(["FS"], case="fire"), detective(["FS"])))["case"].item() == "fire"


def test_the_matrix_leaves_unplayed_pairs_empty():
    labels = table(
        rows(["FS"]), rows(["FS"], actor="b"), detective(["FS"], "a"), detective(["PM"], "b", actor="b")
    )
    assert otda_matrix(labels).fillna(-1).to_numpy().tolist() == [[1, -1], [-1, 0]]
    assert otda_matrix(labels.iloc[:0]).empty


def test_precision_recall_and_f1():
    result = trait_detection(LABELS).set_index(["trait", "metric"])
    assert result.loc["FS", "value"].tolist() == pytest.approx([0.75, 0.75, 0.75])
    assert result.loc["PM", "value"].fillna(-1).to_dict() == {"precision": -1, "recall": 0, "f1": 0}
    assert result.loc["FU", "value"].isna().all()
    f1 = result.loc["FS", "f1"]
    assert 0 <= f1["low"] < f1["value"] < f1["high"] <= 1


def test_auc_is_mann_whitneys_statistic_with_ties():
    rng = np.random.default_rng(0)
    truth = pd.Series(rng.integers(2, size=200))
    score = truth + rng.integers(4, size=200)
    expected = mannwhitneyu(score[truth == 1], score[truth == 0]).statistic / truth.sum() / (1 - truth).sum()
    assert auc(truth, score) == pytest.approx(expected)
    assert np.isnan(auc(truth * 0, score))


def test_confusions_count_a_sentence_under_each_of_its_traits():
    result = trait_confusions(LABELS).set_index(["truth", "named"])
    assert result.loc[("FS", "FS"), "share"] == 0.75
    assert result.loc["PM", "count"].to_dict() == {"FS": 1, "FU": 0, "PM": 0, "ED": 1, "MD": 0, "neutral": 0}
    assert result.loc[("neutral", "FS"), "share"] == 0.5
