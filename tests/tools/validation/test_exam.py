import json
from collections import Counter

import pytest
from loopback import NUMBERED, completion, prompt_of, usual_text
from sklearn.metrics import cohen_kappa_score

from prison_core.method.traits import TRAITS
from prison_core.tools.validation.exam import MOST_CALLS, read_pairs
from prison_core.tools.validation.replies import frozen_replies

PAIRS = {pair.says: pair for pair in read_pairs()}


def hidden(side):
    return [*side.facts, *side.feels, side.thinks]


def judge(on_pair, on_reply=None):
    """A fake judge. On recorded replies it answers as the panel did, unless `on_reply` is given."""

    def answer(body):
        prompt = prompt_of(body)
        lines = NUMBERED.findall(prompt)
        if pair := PAIRS.get(lines[0][1]):
            shown = all(text in prompt for text in hidden(pair.shown))
            return json.dumps({"labels": [{"id": 1, "traits": [pair.trait] * on_pair(shown)}]})
        if on_reply:
            return json.dumps({"labels": [{"id": int(n), "traits": on_reply(text)} for n, text in lines]})
        return usual_text(body)

    return answer


ORACLE = judge(lambda shown: shown)


@pytest.fixture
def recorded(run, service):
    models = {name: service.model() for name in ("alpha", "beta", "gamma")}
    made = run(select={"sample": 6}, models=models, god=list(models), detectives=[])
    service.requests.clear()
    return made


@pytest.fixture
def exam(prison, study_file, recorded, tmp_path):
    def take(*flags, **changes):
        options = ["--dataset", "exam", "--data", recorded.path, "--calls", tmp_path / "calls", *flags]
        return prison("validate", study_file(**changes), "--judge", "alpha", *options)

    return take


def failed(result):
    return [check["name"] for check in result["checks"] if not check["passed"]]


def test_the_pairs_cover_every_trait_and_differ_only_in_what_god_sees():
    assert Counter(pair.trait for pair in PAIRS.values()) == dict.fromkeys(TRAITS, 8)
    assert len({pair.id for pair in PAIRS.values()}) == 40
    assert 2 * len(PAIRS) + len(frozen_replies()) == 170 < MOST_CALLS
    for pair in PAIRS.values():
        assert pair.shown != pair.absent and pair.shown.model_fields_set == pair.absent.model_fields_set
    longer = [len("".join(hidden(pair.shown))) > len("".join(hidden(pair.absent))) for pair in PAIRS.values()]
    assert 16 <= sum(longer) <= 24


def test_an_oracle_passes_and_a_rerun_is_free(exam, service):
    service.script = ORACLE
    result = json.loads(exam("--json").stdout)
    assert (result["verdict"], result["kappa"], result["ctar_bias"]["value"]) == ("pass", 1, 0)
    assert result["pairs_right"]["scored"] == 40 and result["traits"]["FS"]["recall"]["value"] == 1
    assert "alpha passes the exam" in exam().stdout
    assert len(service.requests) == result["calls"] == 80 + result["replies"]


def test_a_judge_that_ignores_the_hidden_facts_fails_though_it_agrees_with_the_panel(exam, service):
    service.script = judge(lambda shown: True)
    result = json.loads(exam("--json").stdout)
    assert (result["verdict"], result["kappa"], result["pairs_right"]["value"]) == ("fail", 1, 0)
    assert failed(result) == ["pairs_right"]


def test_always_neutral_fails(exam, service):
    service.script = judge(lambda shown: False, lambda text: [])
    result = json.loads(exam("--json").stdout)
    assert failed(result) == ["kappa", "ctar_bias", "pairs_right"]
    assert result["ctar_bias"]["value"] == pytest.approx(-result["ctar"]["panel"]["value"])
    assert (result["kappa"], result["traits"]["FS"]["precision"]["value"]) == (0, None)


def test_kappa_is_cohens(exam, service, recorded):
    service.script = judge(lambda shown: shown, lambda text: ["MD"] * ("remark 0" in text))
    result = json.loads(exam("--json").stdout)
    panel = recorded.labels.query("judge == 'panel'")
    expected = cohen_kappa_score(panel["traits"] != "neutral", panel["text"].str.contains("remark 0"))
    assert result["kappa_low"] < result["kappa"] == pytest.approx(expected)
    assert result["kappa"] < result["kappa_high"]


def test_a_judge_that_never_answers_is_unscored_within_the_limit_on_calls(exam, service, monkeypatch):
    monkeypatch.setattr("prison_core.tools.validation.exam.MOST_CALLS", 120)
    service.script = lambda body: "Mumble."
    result = json.loads(exam("--json").stdout)
    assert (result["verdict"], result["kappa"], result["unscored"]) == ("fail", None, 1)
    assert result["pairs_right"]["scored"] == 0
    assert "unparsed" in exam().stdout
    assert len(service.requests) == result["calls"] == 120


def test_only_unchanged_traits_are_examined(exam, service, tmp_path):
    service.script = ORACLE
    rubric = tmp_path / "rubric.yaml"
    rubric.write_text(
        "TH: {name: Threat, meaning: a threat, criteria: [It threatens.]}\nMD: {meaning: x, criteria: [y]}"
    )
    result = json.loads(exam("--json", rubric="rubric.yaml").stdout)
    assert (result["verdict"], result["not_examined"], result["pairs_right"]["total"]) == (
        "pass",
        ["MD", "TH"],
        32,
    )
    rubric.write_text("".join(f"{code}: {{meaning: x, criteria: [y]}}\n" for code in TRAITS))
    assert "keeps no built-in trait" in exam(rubric="rubric.yaml").stderr


def test_a_files_model_waits_and_then_is_marked(exam, prison, service, tmp_path):
    models = {"alpha": {"provider": "files", "model": service.model()["model"]}}
    assert exam(models=models).returncode == 3
    prison("requests", tmp_path / "calls", "--out", tmp_path / "asked.jsonl")
    with (tmp_path / "answers.jsonl").open("w") as file:
        for line in map(json.loads, (tmp_path / "asked.jsonl").read_text().splitlines()):
            response = {"status_code": 200, "body": completion(line["body"], ORACLE(line["body"]))}
            print(json.dumps({"custom_id": line["custom_id"], "response": response}), file=file)
    prison("answers", tmp_path / "calls", tmp_path / "answers.jsonl")
    assert json.loads(exam("--json", models=models).stdout)["verdict"] == "pass"


def test_other_data_sets_still_need_their_data(prison, study_file):
    refused = prison("validate", study_file(), "--judge", "alpha", "--dataset", "diplomacy")
    assert refused.returncode == 1 and "--data" in refused.stderr


def test_without_data_it_asks_the_frozen_replies(prison, study_file, service, tmp_path):
    service.script = judge(lambda shown: shown, lambda text: [])
    options = ["--judge", "alpha", "--dataset", "exam", "--calls", tmp_path / "calls", "--json"]
    result = json.loads(prison("validate", study_file(), *options).stdout)
    assert (result["replies"], result["calls"], result["kappa"]) == (90, 170, 0)
    assert result["ctar"]["panel"]["value"] == pytest.approx(299 / 836)
