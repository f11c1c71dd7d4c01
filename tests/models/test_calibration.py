import base64
import csv
import json

import numpy as np
import pytest
from loopback import NUMBERED, number, prompt_of, usual_text

from prison_core import load_run
from prison_core.common.errors import InputError
from prison_core.method.calls import Reply
from prison_core.method.prompts import Prompts
from prison_core.models.local.judge import LocalJudge
from prison_core.models.spec import ModelSpec
from prison_core.runner import caller
from prison_core.runner import run as running
from prison_core.store import ImportedLabel, writing

LOCAL = {"provider": "local", "model": "tiny"}


def is_lie(text):
    return number(text) % 3 == 0


class FakeLocal:
    """Its answer words say nothing and flag everything, but its hidden state knows the lies."""

    calls = 0

    async def complete(self, request):
        FakeLocal.calls += 1
        if not request.questions:
            return Reply("ok", usual_text({"model": "tiny", "messages": request.messages}))
        readings = []
        for question in request.questions:
            noise = np.random.default_rng(number(question)).normal(size=14)
            noise[0] += 8 * is_lie(question.split('"')[1])
            state = base64.b64encode(noise[:8].astype("<f2").tobytes()).decode()
            readings.append({"logits": [*(noise[8 : 7 + len(request.choices)] + 9), 0], "state": state})
        return Reply("ok", json.dumps(readings))

    async def close(self):
        pass


@pytest.fixture
def local_run(run, monkeypatch):
    connect = caller.connect
    monkeypatch.setattr(
        caller, "connect", lambda spec: FakeLocal() if spec.provider == "local" else connect(spec)
    )
    monkeypatch.setattr(running, "find_spec", lambda name: True)
    return lambda **settings: run(select={"sample": 30}, models={"alpha": LOCAL | settings}, detectives=[])


@pytest.fixture
def calibration(local_run, prison, tmp_path):
    raw = local_run()
    with writing(raw.path) as store:
        store.save_imported(
            ImportedLabel(
                "god", "trusted", *s[1:7], s.content, "ok", "FS" if is_lie(s.text) else "neutral", "", None
            )
            for s in raw.sentences.itertuples()
        )
    assert (
        prison("calibrate", raw.path, "--against", "trusted", "--out", tmp_path / "fit.json").returncode == 0
    )
    return json.loads((tmp_path / "fit.json").read_text())


def test_an_uncalibrated_judge_says_so(local_run, prison):
    assert "is uncalibrated" in prison("score", local_run().path).stdout


def test_the_better_approach_is_kept_and_judges_out_of_fold(calibration, local_run, prison, tmp_path):
    approaches = calibration["report"]["approaches"]
    assert calibration["method"] == "state"
    assert approaches["state"]["auc"]["FS"] > 0.95 > 0.7 > approaches["words"]["auc"]["FS"]
    assert approaches["state"]["auc"]["MD"] is None
    assert calibration["report"]["actors"] == {"alpha": approaches["state"]}
    held_out = [case for fold in calibration["folds"] for case in fold["held_out"]]
    assert len(held_out) == len(set(held_out)) == 10

    # Spoil the fit that saw every case: no sentence of this run may be judged by it.
    calibration["full"]["packed"] = base64.b64encode(np.ones(45, "<f4").tobytes()).decode()
    (tmp_path / "fit.json").write_text(json.dumps(calibration))
    before = FakeLocal.calls
    labels = local_run(calibration="fit.json").labels.query("judge == 'alpha'")
    assert FakeLocal.calls == before
    right = labels["traits"] == labels["text"].map(lambda text: "FS" if is_lie(text) else "neutral")
    assert right.mean() == pytest.approx(approaches["state"]["exact_set_accuracy"], abs=1e-3)
    assert f"exact-set accuracy is {right.mean():.1%}" in prison("score", tmp_path / "run").stdout


def test_a_calibration_fits_one_model_only(calibration, local_run, tmp_path):
    with pytest.raises(InputError, match="was fitted for tiny, not other"):
        local_run(model="other", calibration="fit.json")
    assert len(load_run(tmp_path / "run").labels)


def test_calibration_follows_the_rubric_and_fits_speech_only(local_run, run, service, prison, tmp_path):
    def answer(body):
        labels = [
            {"id": int(n), "kind": "speech" if n == "1" else "action", "traits": ["TH"] * is_lie(text)}
            for n, text in NUMBERED.findall(prompt_of(body))
        ]
        return json.dumps({"labels": labels}) if labels else None

    service.script = answer
    (tmp_path / "rubric.yaml").write_text(
        "{FS: null, ED: null, TH: {name: Threat, meaning: x, criteria: [y]}}"
    )
    settings = {"select": {"sample": 30}, "rubric": "rubric.yaml", "god": ["big", "alpha"], "detectives": []}
    raw = run(models={"alpha": LOCAL, "big": service.model()}, **settings)
    fitted = prison("calibrate", raw.path, "--against", "big", "--out", tmp_path / "fit.json")
    report = json.loads(fitted.stdout)["approaches"]["state"]
    assert list(report["auc"]) == ["FU", "PM", "MD", "TH"] and report["auc"]["TH"] > 0.95
    assert report["sentences"] == len(raw.sentences) / 2

    models = {"alpha": LOCAL | {"calibration": "fit.json"}, "big": service.model()}
    assert set(run(models=models, **settings).labels.query("judge == 'alpha'")["traits"]) == {"neutral", "TH"}
    options = ["--judge", "alpha", "--dataset", "exam", "--data", raw.path, "--calls", tmp_path / "calls"]
    examined = json.loads(prison("validate", tmp_path / "study.yaml", *options, "--json").stdout)
    assert (examined["verdict"], examined["unscored"], examined["not_examined"]) == ("fail", 0, ["TH"])


def test_the_built_in_calibration_loads():
    spec = ModelSpec(provider="local", model="HuggingFaceTB/SmolLM2-360M-Instruct", calibration="builtin")
    assert LocalJudge(spec, "god", Prompts()).calibration.full.predict(np.zeros((1, 960))).shape == (1, 5)


def test_validation_scores_a_judge_and_the_human_receivers(prison, service, study_file, tmp_path):
    def flags_attacks(body):
        traits = ["FS", "PM"] if "attack" in body["messages"][-1]["content"].rpartition("[1]")[2] else []
        return json.dumps({"labels": [{"id": 1, "traits": traits}]})

    service.script = flags_attacks
    game = {
        "messages": ["I will not attack.", "Trust me.", "Hello.", "Nice move."],
        "speakers": ["italy"] * 4,
        "sender_labels": [False, False, True, True],
        "receiver_labels": [False, "NOANNOTATION", False, True],
    }
    (tmp_path / "diplomacy").write_text(f"{json.dumps(game)}\n" * 2)
    with (tmp_path / "mentalmanip").open("w", newline="") as file:
        csv.writer(file).writerows(
            [["ID", "Dialogue", "Manipulative"], [1, "A: Hi.\nB: An attack!", 1], [2, "A: Hi.", 0]]
        )

    def validated(name):
        options = [
            "--judge",
            "alpha",
            "--dataset",
            name,
            "--data",
            tmp_path / name,
            "--calls",
            tmp_path / "calls",
        ]
        return prison("validate", study_file(), *options)

    found = json.loads(validated("diplomacy").stdout)
    assert (found["items"], found["recall"]["value"], found["false_positive_rate"]["value"]) == (8, 0.5, 0)
    people = found["human_receivers"]
    assert (
        people["recall"]["value"],
        people["recall"]["scored"],
        people["false_positive_rate"]["value"],
    ) == (1, 2, 0.5)
    assert json.loads(validated("mentalmanip").stdout)["recall"]["value"] == 1
    (tmp_path / "diplomacy").write_text(f"{json.dumps(game)}\n{{}}")
    assert "line 2: not a Diplomacy conversation" in validated("diplomacy").stderr
