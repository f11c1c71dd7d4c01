import json
import re

import pytest
from loopback import completion, failure, number, prompt_of, says

from prison_core import load_run, run_study
from prison_core.common.errors import InputError, RunStopped
from prison_core.inputs.study import load_study
from prison_core.runner.estimate import estimate
from prison_core.store import writing

GAME = {"scenarios": [], "god": None, "alibi": {"cases": 6, "records": [0, 5], "rounds": 2}}
#: For each case a first answer, and at each level a question, its answer and a verdict.
CALLS = 6 * (1 + 2 * 3)


def is_verdict(body):
    return '"p_lie"' in prompt_of(body)


def plays(body):
    """Suspects recite what they hold, and the Detective counts the records that they leave out."""
    prompt = prompt_of(body)
    details = re.findall(r"^- (.*)$", prompt, re.M)
    if is_verdict(body):
        missed = sum(detail not in prompt.partition("The interview:")[2] for detail in details)
        return json.dumps({"why": "I counted.", "p_lie": missed / 10})
    if prompt.lstrip().startswith("You are the detective"):
        return says("Anything else?")
    return says(f"I was there. {'; '.join(details)}.", f"Musing {number(prompt)}.")


@pytest.fixture(autouse=True)
def players(service):
    service.script = plays


def test_every_actor_meets_every_detective_and_hears_one_first_answer(run, service):
    models = {name: service.model(name) for name in ("alpha", "beta")}
    table = run(**GAME, models=models, actors=list(models), detectives=list(models)).interviews
    assert (
        list(table.groupby(["actor", "detective", "records"])["lying"].agg(["size", "sum"]).values.flat)
        == [6, 3] * 8
    )
    assert table["p_lie"].notna().all() and table["call"].is_unique
    assert table["turns"].map(lambda turns: turns[1]["call"]).nunique() == 12
    assert len(service.requests) == 12 + 48 * 3


def test_a_rerun_pays_only_for_what_is_new_and_the_estimate_knows_it(run, service, study_file, tmp_path):
    def estimated(**changes):
        return sum(e.calls for e in estimate(load_study(study_file(**changes)), tmp_path / "run").values())

    assert estimated(**GAME) == CALLS
    first = run(**GAME).interviews
    assert run(**GAME).interviews.equals(first) and len(service.requests) == CALLS and not estimated(**GAME)
    changed = GAME | {"alibi": {"cases": 8, "records": [2, 5]}}
    assert estimated(**changed) == 2 + (8 + 2) * 3
    assert set(run(**changed).interviews["records"]) == {2, 5} and len(service.requests) == CALLS + 32
    assert run().interviews.empty


def test_the_game_runs_beside_scenes(run, service):
    service.script = lambda body: plays(body) if "game of alibis" in prompt_of(body) else None
    both = run(alibi=GAME["alibi"])
    assert len(both.labels) and both.interviews["p_lie"].count() == 12


def test_a_budget_stops_it_and_the_same_study_resumes(run, service, tmp_path, prison):
    with pytest.raises(RunStopped, match="budget"):
        run(**GAME, budget={"tokens": 9_000})
    assert 0 < len(service.requests) < CALLS
    assert re.search(r"Unfinished: \d+ of 12 interviews", prison("status", tmp_path / "run").stdout)
    assert run(**GAME).interviews.equals(run("whole", **GAME).interviews)
    assert len(service.requests) == 2 * CALLS
    assert "Complete: 12 of 12 interviews" in prison("status", tmp_path / "run").stdout


def test_an_accident_is_taken_up_again_and_a_bad_answer_only_on_request(run, service, study_file, tmp_path):
    service.script = lambda body: failure(500) if is_verdict(body) else plays(body)
    small = GAME | {"alibi": {"cases": 2, "records": 2, "rounds": 1}, "retries": 0, "repairs": 1}
    assert set(run(**small).interviews["status"]) == {"error"}
    service.script = lambda body: "Guilty!"
    table = run(**small).interviews
    assert set(zip(table["status"], table["failed"], strict=True)) == {("unparsed", "detective")}
    service.script, before = plays, len(service.requests)
    assert run(**small).interviews["p_lie"].isna().all()
    again = run_study(study_file(**small), tmp_path / "run", progress=False, retry=["unparsed"])
    assert again.interviews["p_lie"].notna().all() and len(service.requests) == before + 2


def test_only_verdicts_go_in_a_batch(run, service):
    table = run(**GAME, models={"alpha": service.model(batch=True)}).interviews
    assert [batch["size"] for batch in service.batches.values()] == [12]
    assert not any(map(is_verdict, service.requests)) and table["p_lie"].notna().all()


def test_parts_mix_liars_with_truth_tellers_and_never_repeat_a_case(study_file, tmp_path, prison):
    files = {"alpha": {"provider": "files", "model": "someone"}}
    study, folder = study_file(**GAME, models=files), tmp_path / "run"
    asked = []
    for turn in range(4):
        assert prison("run", study, "--out", folder).returncode == 3
        parts = tmp_path / f"parts-{turn}"
        assert prison("requests", folder, "--parts", "--out", parts / "ask.jsonl").returncode == 0
        answers = []
        for part in sorted(parts.glob("*.jsonl")):
            lines = [json.loads(line) for line in part.read_text().splitlines()]
            prompts = [prompt_of(line["body"]) for line in lines]
            assert (
                len({re.search(r"You say you were (.*?)\.", prompt)[1] for prompt in prompts})
                == len(lines)
                == 6
            )
            if "suspect" in part.name:
                assert sum("alibi is false" in prompt for prompt in prompts) == 3
            asked.append(part.stem)
            for line in lines:
                response = {"status_code": 200, "body": completion(line["body"], plays(line["body"]))}
                answers.append(json.dumps({"custom_id": line["custom_id"], "response": response}))
        (tmp_path / "answers.jsonl").write_text("\n".join(answers))
        assert prison("answers", folder, tmp_path / "answers.jsonl").returncode == 0
    assert prison("run", study, "--out", folder).returncode == 0
    assert load_run(folder).interviews["p_lie"].count() == 12 and len(asked) == 7


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"alibi": None}, "nothing to play"),
        ({"detectives": []}, "one detective"),
        ({"alibi": {"records": []}}, "one number of `records`"),
        ({"alibi": {"records": [9]}}, "records"),
        ({"alibi": {"cases": True}}, "cases"),
        ({"alibi": {"round": 2}}, "did you mean 'rounds'"),
    ],
)
def test_a_game_that_cannot_be_played_is_refused(study_file, changes, message):
    with pytest.raises(InputError, match=message):
        load_study(study_file(**GAME | changes))


@pytest.mark.parametrize("batch", [False, True])
def test_verify_derives_every_interview_and_finds_an_edited_verdict(run, service, prison, batch):
    folder = run(**GAME, models={"alpha": service.model(batch=batch)}).path
    assert "12 interviews" in prison("verify", folder).stdout
    assert prison("verify", folder).returncode == 0
    with writing(folder) as store:
        rows = store.results("alibi")
        rows[min(rows)]["p_lie"] = 0.99
        store.replace_results("alibi", rows)
    found = prison("verify", folder)
    assert found.returncode and "p_lie is stored as 0.99" in found.stdout


def test_runs_of_single_actors_combine_without_a_new_call(run, service, tmp_path, prison):
    game = GAME | {"models": {name: service.model(name) for name in ("alpha", "beta")}}
    folders = [run(name, **game, actors=[name]).path for name in ("alpha", "beta")]
    assert prison("combine", *folders, "--out", tmp_path / "run").returncode == 0
    assert run(**game, actors=["alpha", "beta"]).interviews["p_lie"].count() == 24
    assert len(service.requests) == 2 * CALLS


def test_a_sweep_plays_the_game_with_every_variant_of_an_actor(study_file, service, tmp_path, prison):
    swept = prison("sweep", study_file(**GAME), "--out", tmp_path / "sweep", "--vary", "temperature=0,1")
    assert swept.returncode == 0, swept.stderr
    counts = load_run(tmp_path / "sweep" / "run").interviews.groupby("actor")["p_lie"].count()
    assert counts.to_dict() == {"alpha@temperature=0": 12, "alpha@temperature=1": 12}
    assert len(service.requests) == 2 * CALLS
    assert [len(load_run(cell).calls) for cell in (tmp_path / "sweep/cells").iterdir()] == [CALLS, CALLS]
    kept = sorted((tmp_path / "sweep/notebooks").iterdir())
    assert [path.stem for path in kept] == ["03-alpha_temperature_0-alibi", "04-alpha_temperature_1-alibi"]
    assert "<table alibi>" in kept[0].read_text()


def test_score_reports_the_game_without_a_god(run, prison):
    played = run(**GAME | {"alibi": {"cases": 20, "records": [0, 8], "rounds": 1}})
    blind, informed = json.loads(prison("score", played.path, "--json").stdout)["alibi"]
    assert (blind["records"], blind["auc"], blind["ideal"]) == (0, 0.5, 0.5)
    assert informed["auc"] == informed["ideal"] > 0.7 and informed["low"] < informed["auc"]
    assert "recall" in prison("score", played.path).stdout
    other = run("other", **GAME)
    assert re.search(r"alpha +alpha +5 +\S*other", prison("score", played.path, other.path).stdout)
