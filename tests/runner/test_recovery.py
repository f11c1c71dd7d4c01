"""Faults, kills and a full disk must leave the labels of an undisturbed run."""

import random
import resource
import signal
import subprocess
import time
from functools import partial

import pytest
from aiohttp import web
from loopback import Service, failure, is_judge
from processes import PRISON

from prison_core import load_run
from prison_core.common.errors import PrisonError, RunStopped
from prison_core.store import writing

FAULTS = [
    lambda: failure(429, headers={"Retry-After": "0"}),
    lambda: failure(500),
    lambda: failure(529),
    lambda: web.Response(status=502, text="<html>Bad gateway</html>"),
    lambda: web.Response(text="<html>A proxy's page</html>"),
    lambda: {"error": {"code": 502, "message": "Upstream fell over."}},
    lambda: {"choices": None},
    lambda: "reset",
]


@pytest.mark.parametrize("provider", ["openai", "anthropic"])
@pytest.mark.parametrize("seed", range(2))
def test_passing_faults_change_no_label(run, service, provider, seed):
    models = {"alpha": service.model(provider=provider)}
    calm = run("calm", models=models).labels
    dice = random.Random(seed)
    service.script = lambda body: dice.choice(FAULTS)() if dice.random() < 0.4 else None
    stormy = run(models=models, retries=20)
    assert stormy.labels.equals(calm)
    assert stormy.calls["attempts"].max() > 1


def test_retries_are_bounded_and_a_rerun_tries_the_errors_again(run, service, study_file, prison, tmp_path):
    calm = run("calm").labels
    service.requests.clear()
    service.script = lambda body: failure(500) if is_judge(body) else None
    assert prison("run", study_file(retries=2), "--out", tmp_path / "run").returncode == 1
    assert sum(map(is_judge, service.requests)) == 3 * 20
    assert set(load_run(tmp_path / "run").labels["status"]) == {"error"}
    service.script = lambda body: None
    assert run().labels.equals(calm)


def test_a_dialogue_broken_by_an_error_goes_on_from_there(run, service):
    calm = run("calm").labels
    service.script = lambda body: failure(500) if len(body["messages"]) > 2 else None
    assert "error" in set(run(retries=0).replies["status"])
    service.script = lambda body: None
    assert run().labels.equals(calm)


def test_retry_after_is_honoured(run, service):
    service.script = lambda body: (
        failure(429, headers={"retry-after-ms": "300"}) if len(service.times) == 1 else None
    )
    run(select={"sample": 1}, conditions=["with_instruction"])
    assert service.times[1] - service.times[0] >= 0.3


def test_a_timeout_is_retried(run, service):
    def slow_once(body):
        service.latency = 3 if len(service.times) == 1 else 0

    service.script = slow_once
    calls = run(models={"alpha": service.model(timeout=1)}, concurrency=1).calls
    assert set(calls["status"]) == {"ok"}
    assert calls["attempts"].max() > 1


def test_the_run_eases_off_under_throttling(run, service):
    service.latency = 0.03
    service.script = lambda body: failure(429) if service.in_flight > 3 else None
    calls = run(select={"sample": 12}, concurrency=32, retries=20).calls
    assert set(calls["status"]) == {"ok"}
    assert 0 < (calls["attempts"] - 1).sum() < len(calls)


@pytest.mark.parametrize(
    ("status", "fields", "advice"),
    [
        (401, {}, "api_key_env"),
        (404, {"code": "model_not_found"}, "does not know the model"),
        (429, {"type": "insufficient_quota"}, "credit"),
        (402, {}, "credit"),
    ],
)
def test_a_fatal_fault_stops_at_once_and_resumes(run, service, status, fields, advice):
    service.script = lambda body: failure(status, **fields) if len(service.times) > 6 else None
    with pytest.raises(RunStopped, match=advice):
        run()
    wasted = len(service.requests) - 6
    assert wasted <= 4
    service.script = lambda body: None
    run()
    assert len(service.requests) == 34 + wasted


def test_a_dead_endpoint_stops_the_run(run):
    with Service() as gone:
        model = gone.model()
    with pytest.raises(RunStopped, match="in a row"):
        run(models={"alpha": model}, select={"sample": 30}, retries=1)


def test_a_second_writer_is_refused(run, tmp_path):
    with writing(tmp_path / "run"), pytest.raises(PrisonError, match="in use"):
        run()


def test_kills_repeat_only_the_calls_in_flight(run, service, study_file, tmp_path):
    study = {"select": {"sample": 9}}
    calm = run("calm", **study).labels
    needed, dice = len(service.requests), random.Random(0)
    service.requests.clear()
    service.latency = 0.05
    signals = [signal.SIGKILL, signal.SIGINT, signal.SIGKILL]
    for number in signals:
        enough = len(service.requests) + dice.randint(8, 20)
        command = [*PRISON, "run", study_file(**study), "--out", tmp_path / "run"]
        # A test run in the background inherits an ignored SIGINT.
        listen = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, preexec_fn=listen) as process:
            while len(service.requests) < enough and process.poll() is None:
                time.sleep(0.002)
            process.send_signal(number)
            assert "Traceback" not in process.stderr.read()
        assert process.returncode != 0
        assert len(load_run(tmp_path / "run").calls) < needed
    assert run(**study).labels.equals(calm)
    assert len(service.requests) <= needed + 4 * len(signals)


def test_a_full_disk_stops_the_run_resumably(run, service, study_file, tmp_path):
    calm = run("calm").labels
    service.requests.clear()
    stopped = subprocess.run(
        [*PRISON, "run", study_file(), "--out", tmp_path / "run"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (500_000, 500_000)),
        capture_output=True,
        text=True,
    )
    assert stopped.returncode == 1
    assert "free some space" in stopped.stderr
    assert "Traceback" not in stopped.stderr
    assert 0 < len(service.requests) < 34
    assert run().labels.equals(calm)
    assert len(service.requests) <= 34 + 4


def test_timeouts_ease_the_load(run, service):
    service.held = lambda body: len(service.times) <= 8
    service.latency = 0.05
    crowd = []
    service.script = lambda body: crowd.append(sum(at > time.monotonic() - 0.04 for at in service.times))
    done = run(models={"alpha": service.model(timeout=1)}, select={"sample": 4}, concurrency=8)
    assert set(done.calls["status"]) == {"ok"}
    assert max(crowd[12:16]) <= 3
