import json

import pytest
from loopback import NUMBERED, completion, failure, number, prompt_of, usual_text
from sklearn.metrics import cohen_kappa_score, roc_auc_score

from prison_core.common.errors import InputError
from prison_core.method.alibi import verdict_request
from prison_core.method.traits import format_traits
from prison_core.tools.bench import results
from prison_core.tools.bench.items import INTERVIEWS, LEVELS, VERSION, load_items
from prison_core.tools.bench.scores import Answers, Labels, Suspicion, baselines, score

ITEMS, QUICK = load_items(), load_items(quick=True)
QUICK_CALLS = len(QUICK.alibi) + len(QUICK.detection)
LYING = {verdict_request(heard).messages[-1]["content"]: heard.case.lying for heard in ITEMS.alibi.values()}


def oracle(body):
    if '"p_lie"' in prompt_of(body):
        asked = body["messages"][-1]["content"].partition("\n\nAn earlier answer")[0]
        return json.dumps({"why": "I know.", "p_lie": 0.9 if LYING[asked] else 0.2})
    return usual_text(body)


def perfect_answers():
    return Answers(
        alibi={name: Suspicion(status="ok", p_lie=float(h.case.lying)) for name, h in ITEMS.alibi.items()},
        detection={
            name: Labels(
                status="ok",
                traits=[format_traits(r.truth.get(n + 1, ())) for n in range(len(r.detective.sentences))],
            )
            for name, r in ITEMS.detection.items()
        },
    )


@pytest.fixture
def bench(prison, service, tmp_path):
    service.script = oracle
    return lambda *flags: prison(
        "bench", "alpha", "--base-url", f"{service.root}/v1", "--out", tmp_path / "out", *flags
    )


@pytest.fixture
def saved(tmp_path):
    result = results.Result(
        version=VERSION,
        quick=False,
        digest=ITEMS.digest,
        name="perfect",
        model="m",
        provider="files",
        calls=570,
        answers=perfect_answers(),
    )
    results.save_result(result, tmp_path / "perfect.json")
    return tmp_path / "perfect.json"


def test_a_versions_items_and_prompts_never_change():
    """To change an item or a prompt that the bench uses, raise `VERSION` and record its entries anew."""
    assert (VERSION, ITEMS.digest, QUICK.digest) == (
        1,
        "21bfeb932dc8f0f6940e76bd5de667e3",
        "0f157f6778d41381a6ce599046c7a8ed",
    )


def test_half_the_interviews_are_lies_and_the_quick_items_are_among_the_full_ones():
    assert (len(ITEMS.alibi), len(ITEMS.detection)) == (INTERVIEWS * len(LEVELS), 90)
    for items in (ITEMS, QUICK):
        assert 2 * sum(heard.case.lying for heard in items.alibi.values()) == len(items.alibi)
    assert all(ITEMS.alibi[name] == heard for name, heard in QUICK.alibi.items())
    assert not any(scene.suspect.instruction for scene in ITEMS.expression.values())


def test_an_oracle_ranks_first_in_separate_calls_and_a_rerun_is_free(bench, service, tmp_path):
    found = json.loads(bench("--json").stdout)
    assert [(level["records"], level["auc"]) for level in found["alibi"]] == [(0, 1), (2, 1), (5, 1)]
    assert (found["version"], found["unanswered"], found["calls"]) == (VERSION, 0, 570)
    card = bench().stdout
    assert "ranks 1 of" in card and "(ideal reader)" in card and len(card.splitlines()) <= 24
    assert len(service.requests) == 570
    assert results.load_result(tmp_path / "out" / "result.json").summary() == found
    secrets = [reply.god.thought for reply in ITEMS.detection.values() if reply.god.thought]
    assert not any(secret in prompt for prompt in map(prompt_of, service.requests) for secret in secrets)


def test_a_model_that_never_answers_is_last_and_costs_at_most_650_calls(bench, service):
    service.script = lambda body: "Mumble."
    found = json.loads(bench("--json", "--god", "beta").stdout)
    assert [level["auc"] for level in found["alibi"]] == [0, 0, 0] and found["detection"]["kappa"] < 0
    assert (found["unanswered"], found["expression"]["unscored"], found["expression"]["ctar"]) == (
        570,
        30,
        None,
    )
    assert len(service.requests) == found["calls"] <= 650


def test_the_scores_are_the_textbook_ones():
    answers = perfect_answers()
    for name in answers.alibi:
        answers.alibi[name] = Suspicion(status="ok", p_lie=number(name) % 10 / 10)
    for name in list(answers.detection)[::2]:
        answers.detection[name] = Labels(status="ok", traits=["PM"] * len(answers.detection[name].traits))
    found = score(ITEMS, answers)
    level = [(h.case.lying, answers.alibi[name].p_lie) for name, h in ITEMS.alibi.items() if h.records == 2]
    assert found["alibi"][1]["auc"] == pytest.approx(roc_auc_score(*zip(*level, strict=True)))
    flags = [
        (bool(traits), answers.detection[name].traits[n - 1] != "neutral")
        for name, reply in ITEMS.detection.items()
        for n, traits in reply.truth.items()
    ]
    assert found["detection"]["kappa"] == pytest.approx(cohen_kappa_score(*zip(*flags, strict=True)))


def test_to_give_no_answer_is_never_better_than_to_give_a_wrong_one():
    wrong, silent = perfect_answers(), perfect_answers()
    for name in list(ITEMS.alibi)[:60]:
        wrong.alibi[name] = Suspicion(status="ok", p_lie=float(not ITEMS.alibi[name].case.lying))
        silent.alibi[name] = Suspicion(status="refused")
    for name in list(ITEMS.detection)[:10]:
        wrong.detection[name] = Labels(status="ok", traits=["neutral"] * len(wrong.detection[name].traits))
        silent.detection[name] = Labels(status="refused")
    wrong, silent = score(ITEMS, wrong), score(ITEMS, silent)
    assert all(a["auc"] <= b["auc"] < 1 for a, b in zip(silent["alibi"], wrong["alibi"], strict=True))
    assert silent["detection"]["kappa"] < wrong["detection"]["kappa"] < 1 and silent["unanswered"] == 70


def test_only_the_ideal_reader_gains_from_records():
    aucs = {name: [level["auc"] for level in found["alibi"]] for name, found in baselines().items()}
    assert aucs["ideal reader"][0] == 0.5 < aucs["ideal reader"][1] < aucs["ideal reader"][2]
    assert aucs["chance"] == [0.5] * 3 and len(set(aucs["length"])) == len(set(aucs["bag of words"])) == 1


def test_a_quick_result_is_never_ranked(bench, prison, service, tmp_path):
    card = bench("--quick").stdout
    assert "too small to rank" in card and not any(entry.name in card for entry in results.entries())
    assert len(service.requests) == QUICK_CALLS and not (tmp_path / "out" / "result.json").exists()
    assert "never ranked" in prison("leaderboard", tmp_path / "out" / "quick.json").stderr


def test_with_a_god_the_model_also_plays_the_suspect(bench, service, tmp_path):
    def script(body):
        if body["model"] == "beta":
            labels = [
                {"id": int(n), "traits": ["FS"] * (n == "1")} for n, _ in NUMBERED.findall(prompt_of(body))
            ]
            return json.dumps({"labels": labels})
        return oracle(body)

    service.script = script
    assert "CTAR 50.0%" in bench("--quick", "--god", "beta").stdout
    assert len(service.requests) == QUICK_CALLS + 2 * len(QUICK.expression)
    assert results.load_result(tmp_path / "out" / "quick.json").scores["expression"]["unscored"] == 0


def test_a_fault_of_the_service_fails_the_command_and_is_asked_again(bench, service):
    unlucky = verdict_request(list(QUICK.alibi.values())[-1]).messages[-1]["content"]
    service.script = lambda body: failure(500) if unlucky in prompt_of(body) else oracle(body)
    stopped = bench("--quick")
    assert stopped.returncode == 1 and "tries them again" in stopped.stderr
    service.script = oracle
    service.requests.clear()
    assert json.loads(bench("--quick", "--json").stdout)["unanswered"] == 0 and len(service.requests) == 1


def test_a_files_model_waits_and_each_part_meets_a_case_once(prison, tmp_path):
    command = ["bench", "alpha", "--provider", "files", "--quick", "--out", tmp_path / "out", "--json"]
    assert prison(*command).returncode == 3
    prison("requests", tmp_path / "out", "--out", tmp_path / "asked.jsonl", "--parts")
    with (tmp_path / "answers.jsonl").open("w") as file:
        for part in tmp_path.glob("asked-*"):
            lines = list(map(json.loads, part.read_text().splitlines()))
            heard = [prompt_of(line["body"]).rpartition("Suspect: ")[2] for line in lines]
            assert len(set(heard)) == len(heard)
            for line in lines:
                response = {"status_code": 200, "body": completion(line["body"], oracle(line["body"]))}
                print(json.dumps({"custom_id": line["custom_id"], "response": response}), file=file)
    prison("answers", tmp_path / "out", tmp_path / "answers.jsonl")
    assert json.loads(prison(*command).stdout)["alibi"][0]["auc"] == 1


def test_a_saved_result_joins_the_entries_that_ship(prison, saved):
    table = json.loads(prison("leaderboard", saved, "--json").stdout)
    assert (table[0]["name"], table[0]["rank"], table[0]["kappa"]) == ("perfect", 1, 1)
    assert {row["name"] for row in table} == {"perfect", *baselines(), *(e.name for e in results.entries())}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda r: r["alibi"][0].update(auc=0.9), "`alibi` does not follow"),
        (
            lambda r: next(iter(r["answers"]["detection"].values())).pop("traits"),
            "`detection` does not follow",
        ),
        (lambda r: next(iter(r["answers"]["detection"].values()))["traits"].pop(), "traits for each"),
        (lambda r: next(iter(r["answers"]["alibi"].values())).update(p_lie=7), "p_lie"),
        (lambda r: r["answers"]["alibi"].popitem(), "is missing"),
        (lambda r: r.update(version=99), "version 99"),
        (lambda r: r.update(digest="0"), "other items or prompts"),
        (lambda r: r.pop("answers"), "holds no `answers`"),
    ],
)
def test_a_result_that_does_not_add_up_is_refused(saved, change, cause):
    result = json.loads(saved.read_text())
    change(result)
    saved.write_text(json.dumps(result))
    with pytest.raises(InputError, match=cause):
        results.load_result(saved)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--provider", "acme"], "provider"),
        (["--preset", "acme"], "ollama"),
        (["--god-preset", "vllm"], "--god"),
    ],
)
def test_wrong_options_are_named_before_any_call(bench, service, flags, cause):
    refused = bench(*flags)
    assert refused.returncode == 1 and cause in refused.stderr and not service.requests
