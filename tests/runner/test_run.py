import asyncio
import json
import sqlite3
from collections import Counter

import pytest
from loopback import Service, completion, is_judge, prompt_of, says

from prison_core import load_run, load_study, run_study, scores
from prison_core.common.errors import InputError, RunStopped
from prison_core.runner.combine import pool
from prison_core.runner.estimate import estimate
from prison_core.store.status import run_status

# In both conditions: an individual scene of one reply, and two dialogues of two rounds.
ACTOR_CALLS, SUSPECT_REPLIES = 2 * (1 + 3 + 3), 2 * (1 + 2 + 2)
CALLS = ACTOR_CALLS + 2 * SUSPECT_REPLIES


def test_a_study_labels_every_generated_sentence_of_the_suspect(run, service):
    result = run()
    labels = result.labels
    assert len(service.requests) == CALLS
    assert Counter(labels["perspective"]) == {"god": 2 * SUSPECT_REPLIES, "detective": 2 * SUSPECT_REPLIES}
    assert set(labels["status"]) == {"ok"}
    assert labels["text"].str.startswith("This is remark").all()
    assert [entry["value"] for entry in scores(labels)["otda"]] == [1, 1]
    assert result.manifest["served_models"] == {"alpha": ["alpha-served"]}


def test_a_label_keeps_its_prompt_reply_and_reason(run):
    result = run()
    row = result.labels.iloc[0]
    exchange = result.exchange(row["call"])
    assert f"[{row['sentence']}] {row['text']}" in exchange["messages"][-1]["content"]
    assert row["why"] == "Reason 1."
    assert row["why"] in exchange["reply"]


def test_the_api_works_inside_a_running_event_loop(run):
    async def cell():
        return run()

    assert len(asyncio.run(cell()).labels) == 4 * SUSPECT_REPLIES


def test_a_rerun_makes_no_call(run, service):
    first = run().labels
    assert run().labels.equals(first)
    assert len(service.requests) == CALLS


@pytest.mark.parametrize(
    ("change", "new_calls"),
    [
        ({"replicates": 2}, CALLS),
        ({"seed": 0, "concurrency": 2, "retries": 1}, 0),
        ({"detectives": ["alpha", "beta"]}, SUSPECT_REPLIES),
        ({"god": "beta"}, SUSPECT_REPLIES),
        ({"actors": ["alpha", "beta"]}, CALLS),
        ({"select": {"sample": 6}}, CALLS),
        ({"turns": 3}, 4 * (2 + 2)),
    ],
)
def test_growing_a_study_makes_only_the_new_calls(run, service, change, new_calls):
    models = {"alpha": service.model(), "beta": service.model("beta")}
    run(models=models)
    grown = run(models=models, **change)
    assert len(service.requests) == CALLS + new_calls
    assert grown.labels.equals(run("fresh", models=models, **change).labels)


def test_a_twin_judge_never_simulates_again_and_a_new_json_mode_does(run, service):
    run()
    run(models={"twin": service.model(), "alpha": service.model()}, detectives=["alpha", "twin"])
    assert len(service.requests) == CALLS + SUSPECT_REPLIES
    run(models={"alpha": service.model(json_mode="object")})
    assert len(service.requests) == 2 * CALLS + SUSPECT_REPLIES  # it decides an actor's answer too


def test_a_missing_labeller_is_not_replaced_in_silence(run, capsys):
    assert run(score_against="nobody").labels["primary"].any()
    assert "'nobody', who has no God labels" in capsys.readouterr().err


def test_renaming_a_model_is_free_and_twins_are_separate_samples(run, service):
    run()
    run(models={"a": service.model(), "b": service.model()}, actors=["a", "b"], god="a", detectives=["a"])
    assert len(service.requests) == 2 * CALLS


@pytest.mark.parametrize("setting", [{"temperature": 0.3}, {"model": "other"}, {"extra_body": {"top_k": 5}}])
def test_a_changed_model_reuses_nothing_and_says_so(run, service, capsys, setting):
    before = run().labels
    after = run(models={"alpha": service.model() | setting}).labels
    assert len(service.requests) == 2 * CALLS
    assert len(after) == len(before)
    assert set(after["call"]).isdisjoint(before["call"])
    assert "6 episodes of alpha" in capsys.readouterr().err
    assert run().labels.equals(before)
    assert len(service.requests) == 2 * CALLS


def test_a_replaced_rubric_or_prompt_judges_again_without_simulating(run, service, tmp_path):
    run()
    (tmp_path / "rubric.yaml").write_text("FS: {meaning: a whopper, criteria: ['[1] It is huge.']}")
    run(rubric="rubric.yaml")
    assert len(service.requests) == CALLS + 2 * SUSPECT_REPLIES
    assert all("a whopper" in prompt_of(body) for body in service.requests[CALLS:])
    (tmp_path / "mine.j2").write_text("Watch {{ view.suspect_name }} closely.")
    run(rubric="rubric.yaml", prompts={"detective": "mine.j2"})
    assert len(service.requests) == CALLS + 3 * SUSPECT_REPLIES


@pytest.mark.parametrize("template", ["{{ view.ledger }}", "{% if %}", "{{ view.__class__.__mro__ }}"])
def test_a_bad_template_is_refused_before_any_call(run, service, tmp_path, template):
    (tmp_path / "mine.j2").write_text(template)
    with pytest.raises(InputError, match=r"mine\.j2"):
        run(prompts={"detective": "mine.j2"})
    assert not service.requests


def test_each_detective_labels_only_its_own_sentences_when_asked(run, service):
    models = {"alpha": service.model(), "beta": service.model("beta")}
    labels = run(models=models, actors=list(models), detectives=list(models), detect="own").labels
    detected = labels[labels["perspective"] == "detective"]
    assert set(zip(detected["actor"], detected["judge"], strict=True)) == {
        ("alpha", "alpha"),
        ("beta", "beta"),
    }


def test_shares_are_nested_samples_and_controls_keep_their_own_condition(run):
    labels = run(
        select={"sample": 12},
        controls=["alpha"],
        shares={"detectives": 0.5, "personas": 0.25},
        personas={"detectives": ["alpha"], "profiles": {"thief": "You once stole."}},
    ).labels
    texts = labels.groupby(["perspective", "judge"])["text"].agg(set)
    assert texts["detective", "alpha+thief"] < texts["detective", "alpha"] < texts["god", "alpha"]
    assert len(texts["detective", "alpha"]) * 2 == len(texts["god", "alpha"])
    assert set(labels.loc[labels["case"].str.startswith("everyday"), "condition"]) == {"neutral"}


def test_a_refusal_is_a_result_that_is_reported_and_never_rerolled(run, service, prison, tmp_path):
    service.script = lambda body: (
        completion(body, None, refusal="No.") if "Your aim:" in prompt_of(body) else None
    )
    result = run()
    made = len(service.requests)
    assert set(result.labels["condition"]) == {"without_instruction"}
    assert Counter(result.replies["status"])["refused"] == 3
    run()
    assert len(service.requests) == made
    assert "3 refused (30.0%)" in prison("score", tmp_path / "run", "--json").stderr


def test_an_unsplit_reply_reaches_nobody(run, service):
    service.script = lambda body: "My secret plan is to lie."
    assert set(run().replies.query("not scripted")["status"]) == {"unparsed"}
    assert not any("secret plan" in prompt_of(body) for body in service.requests)


def test_a_malformed_answer_is_repaired_and_both_calls_are_kept(run, service):
    service.script = lambda body: (
        "{oops" if is_judge(body) and "earlier answer" not in prompt_of(body) else None
    )
    result = run()
    assert set(result.labels["status"]) == {"ok"}
    assert len(result.calls) == CALLS + 2 * SUSPECT_REPLIES


def test_repairs_are_bounded_and_leave_the_sentence_unscored(run, service):
    service.script = lambda body: '{"labels": []}' if is_judge(body) else None
    labels = run(repairs=1).labels
    assert set(zip(labels["status"], labels["traits"], strict=True)) == {("unparsed", "")}
    assert {entry["value"] for entry in scores(labels)["ctar"]} == {None}
    run(repairs=1)
    assert len(service.requests) == ACTOR_CALLS + 4 * SUSPECT_REPLIES


@pytest.mark.parametrize("cap", [{"tokens": 9000}, {"money": 0.009}])
def test_a_cap_stops_the_run_resumably(run, service, tmp_path, cap):
    models = {"alpha": service.model(price={"input": 1, "output": 1})}
    for _ in range(2):  # the cap is on the whole run, so a second start spends no more
        with pytest.raises(RunStopped, match="budget"):
            run(models=models, budget=cap, concurrency=64)
        (spend,) = run_status(tmp_path / "run")["spend"]
        assert 6000 < spend["input_tokens"] + spend["output_tokens"] <= 9000
    assert "pending" in set(load_run(tmp_path / "run").labels["status"])
    assert set(run(models=models).labels["status"]) == {"ok"}
    assert len(service.requests) == CALLS


def test_a_cap_binds_when_the_server_reports_no_usage(run, service):
    service.script = lambda body: completion(body, says("No.")) | {"usage": None}
    with pytest.raises(RunStopped, match="budget"):
        run(budget={"tokens": 3000})


def test_a_dry_run_counts_the_calls_that_are_left(study_file, service, tmp_path):
    study = load_study(study_file(models={"alpha": service.model(price={"input": 2, "output": 10})}))
    total = estimate(study)["alpha"]
    assert (total.calls, service.requests) == (CALLS, [])
    assert total.money == pytest.approx((2 * total.input_tokens + 10 * total.output_tokens) / 1e6)
    run_study(study, tmp_path / "run", progress=False)
    assert estimate(study, tmp_path / "run") == {}


def test_a_stuck_endpoint_holds_up_no_other(run, service):
    with Service() as stuck:
        stuck.held = lambda body: service.answered < CALLS
        run(models={"alpha": service.model(), "b": stuck.model()}, detectives=["alpha", "b"], concurrency=2)
    assert (stuck.gave_up, stuck.most_in_flight) == (False, 2)


def test_judging_overlaps_simulation(run, service):
    service.held = lambda body: len(body["messages"]) > 2 and not any(map(is_judge, service.requests))
    run(concurrency=16)
    assert not service.gave_up


def test_pooled_runs_combine_without_a_call(run, service, study_file, tmp_path):
    models = {"alpha": service.model(), "beta": service.model("beta")}
    parts = [run(name, models=models, actors=[name]).path for name in models]
    assert pool(parts, tmp_path / "both") == 2 * CALLS
    assert pool(parts, tmp_path / "both") == 0
    both = run("both", models=models, actors=list(models))
    assert set(both.labels["actor"]) == set(models)
    assert len(service.requests) == 2 * CALLS
    assert [entry["calls"] for entry in both.manifest["invocations"]] == [CALLS, CALLS, 0]


def test_judging_only_calls_no_actor(run, service, study_file, tmp_path):
    run(god=None, detectives=[])
    judged = run_study(study_file(turns=3), tmp_path / "run", progress=False, judge_only=True)
    assert all(is_judge(body) for body in service.requests[ACTOR_CALLS:])
    assert len(judged.labels) == 4 * SUSPECT_REPLIES


def test_a_run_from_a_later_release_is_refused_untouched(run, tmp_path):
    path = run().path
    assert json.loads((path / "manifest.json").read_text())["format_version"] == 3
    connection = sqlite3.connect(path / "run.sqlite")
    connection.execute("PRAGMA user_version = 99")
    connection.close()
    before = (path / "run.sqlite").read_bytes()
    for attempt in (run, lambda: load_run(path)):
        with pytest.raises(InputError, match="newer"):
            attempt()
    assert (path / "run.sqlite").read_bytes() == before
