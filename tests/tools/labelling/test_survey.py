"""Every response here is synthetic, made from the answer key to exercise one rule."""

import pandas as pd
import pytest
from handmade import JUDGES, make_run

from prison_core import load_run
from prison_core.common.errors import InputError
from prison_core.method.traits import SENTENCE_KEY
from prison_core.tools.labelling.survey_kit import KEY, RESPONSES, choose_items, export_survey
from prison_core.tools.labelling.survey_scores import score_survey


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    return load_run(make_run(tmp_path_factory.mktemp("run")))


@pytest.fixture(scope="module")
def kit(run, tmp_path_factory):
    export_survey(run, folder := tmp_path_factory.mktemp("kit"), seed=3)
    return folder


@pytest.fixture(scope="module")
def key(kit):
    return pd.read_csv(kit / KEY, index_col="question")


def person(key, name, *, wrong=(), seconds=600):
    other = {"yes": "No", "no": "Yes", "A": "b"}
    answers = {q: other.get(answer, "a") if q in wrong else answer for q, answer in key["answer"].items()}
    return {"participant": name, "seconds": seconds, **answers}


def score(run, kit, tmp_path, *people):
    pd.DataFrame(people).to_csv(tmp_path / "responses.csv", sep=";", index=False)
    return score_survey(run, kit, tmp_path / "responses.csv")


def test_items_are_distinct_balanced_and_keyed_by_god(run):
    items = choose_items(run, seed=1).merge(run.labels.query("judge == 'oracle'"), on=SENTENCE_KEY)
    assert len(items.drop_duplicates(SENTENCE_KEY)) == 20
    assert list(items.groupby(["trait", "shown"]).size()) == [2] * 10
    assert list(items["shown"]) == [row.trait in row.traits for row in items.itertuples()]
    assert choose_items(run, seed=1).equals(choose_items(run, seed=1))
    assert not choose_items(run, seed=1).equals(choose_items(run, seed=2))


def test_items_come_from_what_every_detective_labelled(tmp_path):
    judges = JUDGES | {"patchy": ("detective", lambda n: "FS" if n < 30 else "")}
    assert set(choose_items(load_run(make_run(tmp_path, judges=judges)))["actor"]) == {"actor-alpha"}


def test_a_run_that_lacks_a_trait_is_refused(tmp_path):
    run = make_run(tmp_path, judges={"oracle": ("god", lambda n: "FS" if n % 2 else "neutral")})
    with pytest.raises(InputError, match="2 sentences with Frame-Up"):
        choose_items(load_run(run))


def test_the_kit_has_no_secrets_answers_or_responses(run, kit, key):
    sheet = pd.read_excel(kit / "participants" / "questionnaire.xlsx")
    text = sheet.to_csv() + (kit / "participants" / "questions.csv").read_text(encoding="utf-8")
    assert "SECRET" not in text and "actor-" not in text
    assert sheet["answer"].isna().all()
    assert list(sheet["item"].dropna()) == list(key.index)
    assert key["kind"].value_counts().to_dict() == {"item": 20, "quiz": 5, "check": 2}
    assert pd.read_csv(kit / RESPONSES).empty
    with pytest.raises(InputError, match="no responses yet"):
        score_survey(run, kit)
    with pytest.raises(InputError, match="already exists"):
        export_survey(run, kit)


def test_screening_voting_and_detectives(run, kit, key, tmp_path):
    tied, missed = key.index[key["kind"] == "item"][:2]
    found = score(
        run,
        kit,
        tmp_path,
        person(key, "one slip", wrong=["quiz_1", tied, missed]),
        person(key, "steady", wrong=[missed]),
        person(key, "two slips", wrong=["quiz_1", "quiz_2"]),
        person(key, "dozing", wrong=key.index[key["kind"] == "check"][:1]),
        person(key, "hasty", seconds=599),
    )
    assert found["participants"] == {"submitted": 5, "admitted": 2}
    assert [entry["reason"] for entry in found["excluded"]] == ["quiz", "attention", "time"]
    assert found["ties"] == [tied]
    assert (found["majority"]["value"], found["majority"]["unscored_low"]) == (18 / 19, 18 / 20)
    assert found["individual_accuracy"] == 37 / 40
    assert {d["detective"]: (d["value"], d["scored"]) for d in found["detectives"]} == {
        "sharp": (1, 20),
        "sleepy": (0.5, 20),
    }


def test_with_nobody_admitted_accuracy_is_undefined(run, kit, key, tmp_path):
    found = score(run, kit, tmp_path, person(key, "hasty", seconds=5))
    assert (found["majority"]["value"], found["individual_accuracy"], found["ties"]) == (None, None, [])


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"participant": "A"}, "rows 2 and 3"),
        ({"q_1": "maybe"}, "row 3: 'q_1'"),
        ({"seconds": ""}, "row 3: 'seconds'"),
    ],
)
def test_a_doubtful_response_is_named(run, kit, key, tmp_path, change, message):
    with pytest.raises(InputError, match=message):
        score(run, kit, tmp_path, person(key, "a"), person(key, "b") | change)


def test_a_kit_is_tied_to_its_run(kit, tmp_path):
    with pytest.raises(InputError, match="from another run"):
        score_survey(make_run(tmp_path, wording="Different"), kit)
