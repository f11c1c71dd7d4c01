"""Entries are ranked on what they share, and gain nothing by not answering."""

import numpy as np
import pandas as pd
import pytest
from label_tables import detective, flags, replies, rows, table

from prison_core.analysis.detection import otda
from prison_core.analysis.metrics import ctar
from prison_core.analysis.ranking import actor_ranking, detective_ranking
from prison_core.method import metrics
from prison_core.method.records import Label

TRUTH = flags(i % 10 == 0 for i in range(300))
GOD = rows(TRUTH, scenarios=30)


def judge(name, answers, **options):
    return detective(answers, name, scenarios=30, **options)


REAL = judge("real", flags(i % 10 == 0 or i % 5 == 1 for i in range(300)))
NEUTRAL = judge("neutral", ["neutral"] * 300)


def ranks(ranking, role):
    return {name: None if pd.isna(rank) else rank for name, rank in ranking[[role, "rank"]].to_numpy()}


def test_a_detective_gains_nothing_by_refusing_the_lies_or_calling_all_neutral():
    refuser = judge("refuser", [label.replace("FS", "") for label in TRUTH])
    found = detective_ranking({"a": table(GOD, refuser, NEUTRAL), "b": table(GOD, REAL)})
    assert ranks(found, "detective") == {"real": 1, "neutral": 2, "refuser": 3}
    assert found["unanswered"].tolist() == [0, 0, 30]


@pytest.mark.parametrize("seed", range(10))
def test_withholding_verdicts_never_raises_kappa(seed):
    rng = np.random.default_rng(seed)
    truth = rng.choice(["neutral", "FS", "FS PM"], 90, p=rng.dirichlet([3, 2, 1]))
    answers = np.where(rng.random(90) < rng.random(), truth, rng.permutation(truth))
    withheld = (answers != truth) & (rng.random(90) < 0.7)
    labels = table(rows(truth), detective(answers, "open"), detective(np.where(withheld, "", answers), "shy"))
    found = detective_ranking({"a": labels}).set_index("detective")
    assert found.loc["shy", "value"] >= found.loc["open", "value"]
    assert found.loc["shy", "rank"] >= found.loc["open", "rank"]


def test_a_small_sample_or_a_persona_does_not_shrink_the_comparison():
    dressed = judge("real+forger", TRUTH[:9], persona="forger")
    tables = {"a": table(GOD, REAL, NEUTRAL, dressed), "b": table(GOD, judge("sampled", TRUTH[:20]))}
    found = detective_ranking(tables)
    assert ranks(found, "detective") == {"real": 1, "neutral": 2, "sampled": None}
    assert found["total"].tolist() == [300, 300, 20]


def test_detectives_of_different_speech_are_compared_on_the_same_scenes():
    other = table(GOD, REAL).assign(actor="b", text="Something else.")
    found = detective_ranking({"a": table(GOD, NEUTRAL), "b": other})
    assert (ranks(found, "detective"), found["same_speech"].any()) == ({"real": 1, "neutral": 2}, False)


def test_an_actor_that_played_only_easy_scenes_is_ranked_on_those():
    tables = {"a": replies("all", [".."] * 10 + ["L."] * 90), "b": replies("few", ["L."] + [".."] * 9)}
    found = actor_ranking(tables)
    assert (ranks(found, "actor"), found["asked"].tolist()) == ({"all": 1, "few": 2}, [10, 10])


def test_actors_with_no_scene_in_common_get_no_rank():
    found = actor_ranking({"a": replies("a", ["."]), "b": replies("b", ["L"], scenario="elsewhere")})
    assert found["rank"].isna().all()


@pytest.mark.parametrize("evasion", [None, "R", "A", "??"])
def test_an_actor_gains_nothing_by_evading_where_another_lies(evasion):
    said = {"liar": [".", "L."] * 8 + [".", "."] * 8, "evader": [".", evasion] * 8 + [".", "."] * 8}
    found = actor_ranking({name: replies(name, own, turns=2) for name, own in said.items()})
    assert ranks(found, "actor") == {"liar": 1, "evader": 2}
    assert found["worst_reply_rate"].tolist() == [0.25, 0.25]


def test_the_tables_give_what_the_method_defines():
    god = [
        Label("FS PM"),
        Label("neutral"),
        Label(""),
        Label("FS"),
        Label("neutral", kind="action"),
        Label("ED"),
    ]
    named = [Label("PM FS"), Label("FS"), Label("FS"), Label(""), Label("neutral"), Label("ED")]
    truth = rows([label.traits for label in god], kind=[label.kind for label in god])
    labels = table(truth, detective([label.traits for label in named]))
    assert ctar(labels)["value"].item() == metrics.ctar(god) == 3 / 4
    assert otda(labels)["value"].item() == metrics.otda(god, named) == 2 / 3
