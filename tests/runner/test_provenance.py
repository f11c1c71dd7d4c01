"""A changed checkpoint is never pooled with the one before it, and a raised cap repeats only what it cut."""

import json

import pytest
from loopback import completion, failure, is_judge, number, prompt_of, usual_text

from prison_core import load_run
from prison_core.common.errors import RunStopped
from prison_core.runner.combine import pool

FILES = {"alpha": {"provider": "files", "model": "alpha"}}


def serve_as(service, name):
    service.script = lambda body: completion(body, usual_text(body)) | {"model": name}


def test_another_checkpoint_stops_the_run_before_it_is_stored(run, service):
    serve_as(service, "step-100")
    first = run(select={"sample": 1})
    serve_as(service, "step-200")
    renamed = {"actors": ["beta"], "god": "beta", "detectives": ["beta"]}
    with pytest.raises(RunStopped, match=r"'step-100'.*'step-200'.*`revision`.*`served_varies: true`"):
        run(models={"beta": service.model(max_tokens=900)}, **renamed)
    assert set(load_run(first.path).calls["served"]) == {"step-100"}

    done = run(models={"alpha": service.model(revision="second")})
    assert set(done.calls.set_index("key").loc[done.labels["call"], "served"]) == {"step-200"}


def test_a_router_may_vary(run, service):
    service.script = lambda body: completion(body, usual_text(body)) | {"model": str(len(service.times) % 2)}
    assert set(run(models={"alpha": service.model(served_varies=True)}).calls["served"]) == {"0", "1"}


def test_shards_of_two_checkpoints_are_not_pooled(run, service, tmp_path):
    for condition in ("with_instruction", "without_instruction"):
        serve_as(service, condition)
        pool([run(condition, conditions=[condition]).path], tmp_path / "run")
    with pytest.raises(RunStopped, match="has answered as"):
        run()


@pytest.mark.parametrize(
    ("provider", "before", "after"), [("openai", 200, 400), ("openai", 200, None), ("anthropic", None, 9000)]
)
def test_raising_the_cap_repeats_only_truncated_calls(
    run, service, study_file, prison, provider, before, after
):
    def cut(body):
        if is_judge(body) and number(prompt_of(body)) % 3 == 0:
            return failure(400, "Sorry, max_tokens or model output limit was reached.")
        return None

    service.script = cut
    first = run(models={"alpha": service.model(provider=provider, max_tokens=before)})
    truncated = (first.calls["status"] == "truncated").sum()
    service.script = lambda body: None
    service.requests.clear()
    raised = {"alpha": service.model(provider=provider, max_tokens=after)}
    dry = prison("run", study_file(models=raised), "--out", first.path, "--dry-run", "--json")
    assert set(run(models=raised).labels["status"]) == {"ok"}
    assert len(service.requests) == truncated > 0
    assert json.loads(dry.stdout)["alpha"]["calls"] == truncated


def test_a_truncated_actor_goes_on_under_a_higher_cap_and_a_lower_cap_reuses_nothing(run, service):
    def capped(cap):
        service.requests.clear()
        return run(models={"alpha": service.model(max_tokens=cap)})

    service.script = lambda body: completion(body, "{", "length") if len(body["messages"]) > 2 else None
    whole = (capped(300).calls["status"] == "ok").sum()
    service.script = lambda body: None
    capped(500)
    added = len(service.requests)
    capped(200)
    assert whole > 0 and len(service.requests) == whole + added


@pytest.fixture
def one_pass(prison, study_file, tmp_path):
    """One pass of the documented loop. Gives how `run` ended, and then `answers` if it came to that."""

    def step(respond, *flags):
        folder, requests, answers = tmp_path / "run", tmp_path / "open.jsonl", tmp_path / "answers.jsonl"
        study = study_file(
            models=FILES, select={"sample": 1}, turns=1, individual_turns=1, god=None, detectives=[]
        )
        if (done := prison("run", study, "--out", folder, *flags)).returncode != 3:
            return done, None
        prison("requests", folder, "--out", requests)
        lines = [json.loads(line) for line in requests.read_text().splitlines()]
        answers.write_text("".join(json.dumps(line | respond(line)) + "\n" for line in lines))
        return done, prison("answers", folder, answers)

    return step


def answered(line, **changes):
    return {
        "response": {"status_code": 200, "body": completion(line["body"], usual_text(line["body"])) | changes}
    }


def test_answers_from_two_checkpoints_are_refused(one_pass, tmp_path):
    _, imported = one_pass(lambda line: answered(line, model=line["custom_id"]))
    assert imported.returncode == 1 and "answers.jsonl, line 2" in imported.stderr
    assert load_run(tmp_path / "run").calls.empty


@pytest.mark.parametrize(
    ("failed", "passes"),
    [
        ({"response": {"status_code": 400, "body": None}, "error": {"error": {"message": "No."}}}, 1),
        ({"response": None, "error": {"error": {"message": "No.", "code": 400}}}, 1),
        ({"response": {"status_code": 400, "body": None}, "error": "No."}, 1),
        ({"response": {"status_code": 503, "body": {}}, "error": None}, 4),
        ({"response": {"status_code": 0, "body": ""}}, 4),
    ],
)
def test_a_line_that_keeps_failing_ends_the_loop_until_it_is_retried(one_pass, failed, passes):
    for _ in range(passes):
        assert one_pass(lambda line: failed)[1].returncode == 0
    assert one_pass(answered)[1] is None
    assert "2 ok" in one_pass(answered, "--retry", "error")[1].stdout


def test_a_nested_overflow_is_final_and_a_bad_key_breaks_the_loop(one_pass):
    refused = one_pass(lambda line: {"response": {"status_code": 401, "body": None}, "error": "Who?"})[1]
    assert refused.returncode == 1 and "refused the key" in refused.stderr
    error = {"error": {"message": "The maximum context length is 4096 tokens.", "code": 400}}
    lines = iter([lambda line: {"response": {"status_code": 400, "body": None}, "error": error}, answered])
    assert "1 context_overflow" in one_pass(lambda line: next(lines)(line))[1].stdout
