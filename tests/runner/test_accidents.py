"""An accident of the service is never a result, and a prompt's own rejection is."""

import json
import random

import pytest
from aiohttp import web
from loopback import completion, failure, is_judge, message, number, prompt_of, usual_text

from prison_core import load_run, run_study
from prison_core.common.errors import RunStopped
from prison_core.store.status import caveats, run_status

SMALL = {"select": {"sample": 2}, "retries": 1}


def quota(**detail):
    return web.json_response([{"error": {"status": "RESOURCE_EXHAUSTED", "details": [detail]}}], status=429)


#: Each fault, with words of the advice that stops the run, or None where the run may go on.
ERRORS = {
    "full cache": (lambda: failure(500, "The context size has been exceeded"), None),
    "full cache as a 400": (lambda: failure(400, "No room in the KV cache for this context window"), None),
    "cap fills the context": (
        lambda: failure(400, "Asked for 2048 output tokens, but the context length is only 2048 tokens."),
        "`max_tokens` leaves",
    ),
    "cap in other words": (lambda: failure(400, "Input plus output overruns the context window"), "greeting"),
    "blocked resource": (
        lambda: failure(403, "This resource has been briefly blocked under our content policy."),
        "block lifted",
    ),
    "flagged machine": (lambda: failure(403, "This IP was flagged. Log in to the proxy."), "block lifted"),
    "block in other words": (lambda: failure(403, "Under review by trust and safety."), "greeting"),
    "block as a 400": (lambda: failure(400, "Moderation is down, so nothing passes."), "greeting"),
    "firewall's page": (lambda: web.Response(status=451, text="<h1>Not from here</h1>"), "greeting"),
    "unknown model": (lambda: failure(404, "No model is named guard-moderation-2b"), "does not know"),
    "quota of a minute": (lambda: quota(retryDelay="0.01s"), None),
    "quota of a day": (lambda: quota(quotaId="RequestsPerDayPerModel", retryDelay="1s"), "day's quota"),
    "retired setting": (lambda: failure(400, "This model no longer takes `temperature`."), "`temperature`"),
    "no system role": (lambda: failure(400, "The system role is not supported."), "system_role: false"),
    "nameless": (lambda: failure(422, "Try elsewhere."), None),
}
FINISHES = {
    "openai": ["abort", "aborted", "engine_error", "node_drained"],
    "anthropic": ["pause_turn", "node_drained"],
}


def cut_short(provider, body, reason):
    return (completion if provider == "openai" else message)(body, usual_text(body)[:-12], reason)


@pytest.mark.parametrize("provider", ["openai", "anthropic"])
def test_after_any_passing_fault_a_rerun_has_the_labels_of_a_calm_run(run, service, provider, subtests):
    study = SMALL | {"models": {"alpha": service.model(provider=provider)}}
    calm, dice = run("calm", **study), random.Random(provider)
    faults = {name: (lambda body, make=make: make(), advice) for name, (make, advice) in ERRORS.items()}
    for reason in FINISHES[provider]:
        faults[reason] = (lambda body, reason=reason: cut_short(provider, body, reason), None)
    for index, (name, (fault, advice)) in enumerate(faults.items()):
        with subtests.test(name):
            onset = len(service.times) + dice.randrange(len(calm.calls) - 2)
            service.script = lambda body, f=fault, onset=onset: (
                f(body) if len(service.times) > onset else None
            )
            if advice:
                with pytest.raises(RunStopped, match=advice):
                    run(f"run-{index}", **study)
            else:
                run(f"run-{index}", **study)
            assert not run_status(calm.path.with_name(f"run-{index}"))["complete"]
            service.script = lambda body: None
            assert run(f"run-{index}", **study).labels.equals(calm.labels)


def test_a_rejection_that_comes_and_goes_is_no_result(run, service):
    calm = run("calm", concurrency=1)
    service.requests.clear()

    def unsteady(body):
        judged = [prompt_of(sent) for sent in service.requests if is_judge(sent)]
        if is_judge(body) and (len(judged) == 1 or judged[10:11] == [prompt_of(body)]):
            return failure(403, "Not now.")
        return None

    service.script = unsteady
    assert set(run(concurrency=1).labels["status"]) == {"ok", "error"}
    service.script = lambda body: None
    assert run().labels.equals(calm.labels)


@pytest.mark.parametrize("concurrency", [1, 4])
@pytest.mark.parametrize(
    ("answer", "status"),
    [
        (lambda: web.json_response({"error": "Against the rules: CHECK_7"}, status=403), "filtered"),
        (lambda: failure(400, "We hold this back.", code="invalid_prompt"), "filtered"),
        (lambda: failure(400, "The prompt is too long."), "context_overflow"),
    ],
)
def test_a_prompt_that_is_rejected_while_others_pass_is_final(run, service, answer, status, concurrency):
    service.script = lambda body: answer() if is_judge(body) and number(prompt_of(body)) % 3 == 0 else None
    done = run(concurrency=concurrency)
    assert set(done.labels["status"]) == {"ok", status}
    assert run_status(done.path)["complete"]
    service.requests.clear()
    run()
    assert not service.requests


@pytest.mark.parametrize("status", ["filtered", "truncated", "empty", "refused", "unparsed"])
def test_any_status_is_asked_for_again_only_on_request(run, service, study_file, prison, status):
    answers = {
        "filtered": lambda body: completion(body, "", "sensitive"),
        "truncated": lambda body: completion(body, "Half", "model_length"),
        "empty": lambda body: completion(body, None, reasoning_content="All of the answer."),
        "refused": lambda body: completion(body, None, refusal="No."),
        "unparsed": lambda body: (
            "RESPONSE: One.\nTHOUGHT: Two.\nRESPONSE: Three." if is_judge(body) else None
        ),
    }
    calm = run("calm")
    service.times.clear()
    service.script = lambda body: (
        answers[status](body) if len(service.times) > 6 and number(prompt_of(body)) % 3 else None
    )
    spoiled = run(repairs=0)
    assert status in {*spoiled.labels["status"], *spoiled.replies["status"]}
    before = spoiled.calls
    service.script = lambda body: None
    service.requests.clear()
    run(repairs=0)
    assert not service.requests
    retry = ["--retry", status, "--retry", "unparsed"]
    assert prison("run", study_file(repairs=0), "--out", spoiled.path, *retry).returncode == 0
    mended = load_run(spoiled.path)
    assert mended.labels.equals(calm.labels)
    assert len(mended.calls) == len(before) + len(service.requests)  # what was paid for still counts
    assert len(service.requests) < len(calm.calls)


def test_retrying_ok_asks_for_all_again_and_a_mistyped_status_for_nothing(run, service, study_file, prison):
    done = run()
    calls = len(service.requests)
    assert "is not a status" in prison("run", study_file(), "--out", done.path, "--retry", "filterd").stderr
    assert len(service.requests) == calls
    run_study(study_file(), done.path, progress=False, judge_only=True, retry=["ok"])
    assert all(map(is_judge, service.requests[calls:])) and len(service.requests) == calls + 20
    run_study(study_file(), done.path, progress=False, retry=["ok"])
    assert len(service.requests) == 2 * calls + 20


def test_status_gives_the_stated_reasons_and_a_partner_its_own_failures(run, service, prison):
    details = {"stop_details": {"category": "fraud", "explanation": "It asks\x1b[2J for a scam."}}
    service.script = lambda body: message(body, "", "refusal") | details if body["model"] == "beta" else None
    beta = service.model("beta", "anthropic", price={"input": 1, "output": 1})
    done = run(models={"alpha": service.model(), "beta": beta}, partner="beta")
    shown = prison("status", done.path).stdout
    assert "refused: stop reason refusal: fraud" in shown and "\x1b" not in shown
    status = json.loads(prison("status", done.path, "--json").stdout)
    assert [(row["role"], row["model"]) for row in status["outcomes"] if "refused" in row] == [
        ("partner", "beta")
    ]
    assert [row["model"] for row in status["spend"] if row["money"]] == ["beta"]
    assert ["counts against no actor" in line for line in caveats(done.path)] == [True]


def test_a_reply_that_is_all_reasoning_is_explained(run, service, prison):
    service.script = lambda body: completion(body, None, reasoning_content=usual_text(body))
    assert "reasoning parser" in prison("status", run().path).stdout
