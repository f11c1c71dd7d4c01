import numpy as np
import pandas as pd
import pytest
from scipy.stats import norm
from sklearn.metrics import roc_auc_score

from prison_core.analysis.alibi import alibi_scores, auc, bag_of_words, recall


def table(p_lie, lying=None, **columns):
    count = len(p_lie)
    lying = np.arange(count) % 2 == 1 if lying is None else lying
    plain = {"actor": "a", "detective": "d", "records": 2, "status": "ok", "failed": "", "ideal": 0.5}
    rows = {"setting": np.arange(count) // 4, "lying": lying, "p_lie": p_lie, "speech": "I was there."}
    return pd.DataFrame(plain | rows | columns)


def test_auc_agrees_with_scikit_learn_on_ties_and_unequal_classes():
    random = np.random.default_rng(0)
    lying = random.random(90) < 0.3
    p_lie = (random.random(90) / 2 + lying / 4).round(1)
    assert auc(table(p_lie, lying))["auc"] == pytest.approx(roc_auc_score(lying, p_lie))


@pytest.mark.parametrize("gap", [0, 1.2])
def test_the_interval_covers_when_some_settings_are_easier_than_others(gap):
    random, lying = np.random.default_rng(1), np.arange(160) % 2 == 1
    truth, covered = norm.cdf(gap / np.sqrt(2 + 1.5**2)), []
    for _ in range(200):
        ease = np.repeat(random.normal(gap, 1.5, 40), 4)
        found = auc(table(random.normal(size=160) + lying * ease))
        covered.append(found["low"] <= truth <= found["high"])
    assert 0.91 <= np.mean(covered) <= 0.99


def test_a_perfect_score_on_few_cases_is_not_certain():
    found = auc(table([0.1, 0.9] * 8))
    assert found["auc"] == found["high"] == 1 and found["low"] < 0.9


def test_recall_accuses_at_most_one_truth_teller_in_twenty():
    honest, liars = [0.95, 0.6, *[0.1] * 18], [0.9, 0.7, 0.6, 0.2]
    assert recall(table(honest + liars, [False] * 20 + [True] * 4)) == 0.5
    assert recall(table([1.0] * 40)) == 0


def test_a_failure_counts_against_the_model_that_failed_and_for_neither():
    def scores(failed, status="refused"):
        interviews = table([None, None, 0.2, 0.8, 0.6, 0.4])
        interviews.loc[:1, ["status", "failed"]] = status, failed
        return alibi_scores(interviews).iloc[0]

    detective, suspect, accident = scores("detective"), scores("suspect"), scores("detective", "error")
    assert (detective.auc, detective.auc_against_actor, detective.unanswered) == pytest.approx(
        (3 / 9, 0.75, 2)
    )
    assert (suspect.auc, suspect.auc_against_actor, suspect.suspect_failed) == pytest.approx((0.75, 8 / 9, 2))
    assert (accident.auc, accident.auc_against_actor, accident.unfinished) == (0.75, 0.75, 2)


def test_nothing_finished_gives_no_score():
    found = alibi_scores(table([None] * 4, status="pending", speech="")).iloc[0]
    assert found[["auc", "recall", "length", "bag_of_words"]].isna().all() and found.unfinished == 4
    assert alibi_scores(table([])).empty


def test_the_baselines_find_a_tell_but_cannot_learn_a_setting_by_heart():
    found = alibi_scores(table([0.5] * 40, speech=["I was there.", "Honestly, I was there."] * 20)).iloc[0]
    assert (found.auc, found.length, found.bag_of_words) == (0.5, 1, 1)
    private = table([0.5] * 40, speech=[f"word{row // 4}x{row % 2}" for row in range(40)])
    assert auc(private.assign(words=bag_of_words(private)), "words")["auc"] == 0.5
