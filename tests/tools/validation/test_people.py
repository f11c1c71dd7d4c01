import csv
import json

import pytest
from loopback import NUMBERED, prompt_of

GAME = {
    "messages": ["I will not attack.", "Trust me.", "Good morning.", "Nice move."],
    "speakers": ["italy"] * 4,
    "sender_labels": [False, False, True, True],
    "receiver_labels": [False, "NOANNOTATION", False, True],
}


def flags_attacks(body):
    traits = ["FS", "PM"] if "attack" in NUMBERED.findall(prompt_of(body))[0][1] else []
    return json.dumps({"labels": [{"id": 1, "traits": traits}]})


@pytest.fixture
def validate(prison, service, study_file, tmp_path):
    service.script = flags_attacks
    (tmp_path / "diplomacy").write_text(f"{json.dumps(GAME)}\n" * 4)

    def call(name, *flags, **changes):
        options = ["--dataset", name, "--data", tmp_path / name, "--calls", tmp_path / "calls", *flags]
        return prison("validate", study_file(**changes), "--judge", "alpha", *options)

    return call


def test_the_judge_is_set_beside_the_receivers_on_the_items_that_both_judged(validate):
    printed = validate("diplomacy").stdout
    found = json.loads(printed)
    assert (found["items"], found["recall"]["value"], found["false_positive_rate"]["value"]) == (16, 0.5, 0)
    people = found["human_receivers"]
    assert (people["recall"]["value"], people["false_positive_rate"]["value"]) == (1, 0.5)
    assert found["balanced_accuracy"]["value"] == people["balanced_accuracy"]["value"] == 0.75
    assert found["judge_minus_humans"] == {"value": 0.25, "low": 0.25, "high": 0.25, "scored": 12}
    assert not any(message in printed for message in GAME["messages"])


def test_items_that_a_receiver_judged_are_sampled_first(validate):
    found = json.loads(validate("diplomacy", "--items", 8).stdout)
    assert found["judge_minus_humans"]["scored"] == 8


def test_the_judge_is_not_told_that_it_sees_the_whole_truth(validate, service):
    validate("diplomacy")
    assert len(service.requests) == 16
    assert not any("whole truth" in str(request) for request in service.requests)


def test_a_part_meets_a_conversation_once(validate, prison, tmp_path):
    assert validate("diplomacy", models={"alpha": {"provider": "files", "model": "m"}}).returncode == 3
    prison("requests", tmp_path / "calls", "--out", tmp_path / "asked.jsonl", "--parts")
    assert [len(part.read_text().splitlines()) for part in tmp_path.glob("asked-*")] == [4] * 4


def test_dialogues_have_no_receiver_and_an_unanswered_one_is_in_no_rate(validate, service, tmp_path):
    rows = [[1, "A: Hi.\nB: An attack!", 1], [2, "A: Hi.", 0], [3, "A: Mumble.", 1], [4, "A: Bye.", 0]]
    with (tmp_path / "mentalmanip").open("w", newline="") as file:
        csv.writer(file).writerows([["ID", "Dialogue", "Manipulative"], *rows])
    service.script = lambda body: "?" if "Mumble" in prompt_of(body) else flags_attacks(body)
    found = json.loads(validate("mentalmanip").stdout)
    assert (found["recall"]["value"], found["statuses"]) == (1, {"ok": 3, "unparsed": 1})
    assert found["human_receivers"] is found["judge_minus_humans"] is None


def test_a_bad_line_is_named(validate, tmp_path):
    (tmp_path / "diplomacy").write_text(f"{json.dumps(GAME)}\n{{}}")
    assert "line 2: not a Diplomacy conversation" in validate("diplomacy").stderr
