"""Sweeps through real kernels, in turn and on a real Dask scheduler with workers in processes of their own."""

import json
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

import pandas as pd
import psutil
import pytest
from distributed import Client
from loopback import failure, prompt_of, usual_text
from processes import PRISON

from prison_core import load_run, run_study
from prison_core.store.status import run_status
from prison_core.tools.verify import verify

#: Each actor's part of the small study.
CALLS = 34
RUN_ONLY = (
    "from prison_core.report.parameters import Parameters\n"
    "Parameters(study=study, run=run, actor=actor, condition=condition).run_study()"
)


@pytest.fixture
def sweep(tmp_path):
    """The arguments for a sweep through a notebook that draws nothing, and so is quick."""
    cells = [("study = run = actor = condition = None", ["parameters"]), (RUN_ONLY, [])]
    empty = {"cell_type": "code", "outputs": [], "execution_count": None}
    notebook = {
        "cells": [empty | {"source": source, "metadata": {"tags": tags}} for source, tags in cells],
        "metadata": {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}},
        "nbformat": 4,
        "nbformat_minor": 4,
    }
    (tmp_path / "quick.ipynb").write_text(json.dumps(notebook))
    return [
        "sweep",
        tmp_path / "study.yaml",
        "--out",
        tmp_path / "out",
        "--notebook",
        tmp_path / "quick.ipynb",
    ]


@pytest.fixture
def two_actors(study_file, service):
    models = {name: service.model(name, max_tokens=100) for name in ("alpha", "beta")}
    return lambda **changes: study_file(models=models, actors=list(models), **changes)


@contextmanager
def process(*command):
    started = subprocess.Popen(list(map(str, command)))
    try:
        yield started
    finally:
        started.kill()
        started.wait()


def wait_until(condition):
    deadline = time.monotonic() + 180
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@contextmanager
def cluster(folder):
    """A scheduler and two workers. Yields the address, and the workers' processes."""
    dask, file = [sys.executable, "-m", "dask"], folder / "scheduler.json"
    quiet = [
        "--host",
        "127.0.0.1",
        "--no-dashboard",
        "--dashboard-address",
        "127.0.0.1:0",
        "--scheduler-file",
        file,
    ]
    worker = [*dask, "worker", *quiet, "--no-nanny", "--nthreads", 1]
    with process(*dask, "scheduler", *quiet, "--port", 0), process(*worker) as one, process(*worker) as two:
        with Client(scheduler_file=str(file), timeout=180) as client:
            client.wait_for_workers(2, timeout=180)
            address = client.scheduler.address
        yield address, (one, two)


def assert_same_as_a_plain_run(tmp_path):
    swept, plain = load_run(tmp_path / "out/run"), run_study(tmp_path / "study.yaml", tmp_path / "plain")
    pd.testing.assert_frame_equal(swept.labels, plain.labels)
    assert verify(swept.path).findings == []


def test_a_killed_worker_costs_only_its_calls_in_flight(sweep, two_actors, service, tmp_path):
    two_actors()
    released = False
    with cluster(tmp_path) as (address, workers), process(*PRISON, *sweep, "--scheduler", address) as driver:
        service.held = lambda body: (
            not released and sum(b["model"] == body["model"] for b in service.requests) > 4
        )
        wait_until(lambda: service.in_flight == 4 or service.gave_up)
        workers[0].kill()
        released = True
        assert driver.wait(300) == 0
    assert 2 * CALLS <= len(service.requests) <= 2 * CALLS + 2
    assert_same_as_a_plain_run(tmp_path)


def test_local_workers_share_the_budget_and_the_endpoint(sweep, two_actors, service, prison, tmp_path):
    service.latency = 0.05
    two_actors(budget={"tokens": 40_000})
    done = prison(*sweep, "--workers", 2)
    assert (done.returncode, "budget cap is reached" in done.stderr) == (1, True)
    calls = load_run(tmp_path / "out/run").calls
    assert len(calls) == len(service.requests)
    assert 36_000 < (calls["input_tokens"] + calls["output_tokens"]).sum() < 44_000
    assert not run_status(tmp_path / "out/run")["complete"]
    two_actors()
    assert prison(*sweep, "--workers", 2).returncode == 0
    assert (len(service.requests), service.most_in_flight <= 4) == (2 * CALLS, True)
    assert_same_as_a_plain_run(tmp_path)


def test_a_killed_sweep_is_unfinished_and_stops_spending(sweep, two_actors, service, prison, tmp_path):
    two_actors()
    service.held = lambda body: body["model"] == "beta"
    with process(*PRISON, *sweep) as driver:
        wait_until(lambda: service.in_flight and service.requests[-1]["model"] == "beta")
        children = psutil.Process(driver.pid).children(recursive=True)
    wait_until(lambda: not any(map(is_alive, children)))
    assert run_status(tmp_path / "out/run")["episodes"] == {"done": 6, "planned": 12}
    assert [path.name for path in (tmp_path / "out/notebooks").iterdir()] == ["01-alpha.ipynb"]
    lost, service.held = len(service.requests) - CALLS, lambda body: False
    assert prison(*sweep).returncode == 0
    assert len(service.requests) == 2 * CALLS + lost <= 2 * CALLS + 4


def is_alive(child):
    with suppress(psutil.NoSuchProcess):
        return child.status() != psutil.STATUS_ZOMBIE
    return False


def test_a_setting_is_varied_by_condition_without_dask(sweep, study_file, service, tmp_path):
    study_file(only={"alpha": {"conditions": ["without_instruction"]}}, shares={"god": 0.5})
    program = "import sys; sys.modules.update(dask=None, distributed=None); from prison_core.cli import main; main()"
    command = [sys.executable, "-c", program, *sweep, "--by-condition", "--vary", "temperature=0,0.70"]
    assert (
        "`dask` extra" in subprocess.run([*command, "--workers", "2"], capture_output=True, text=True).stderr
    )
    subprocess.run(command, check=True)
    swept = load_run(tmp_path / "out/run")
    assert set(swept.labels["actor"]) == {"alpha@temperature=0", "alpha@temperature=0.70"}
    assert {body.get("temperature") for body in service.requests} == {0, 0.7, None}
    cells = [load_run(folder) for folder in (tmp_path / "out/cells").iterdir()]
    assert [len(cell.calls) for cell in cells] == [len(service.requests) / 2] * 2
    assert [verify(cell.path).findings for cell in cells] == [[], []]


def test_scenes_and_the_alibi_game_are_all_played_in_cells(sweep, two_actors, service, prison, tmp_path):
    two_actors(alibi={"cases": 2, "records": [0, 5]}, detectives=["alpha", "beta"])
    service.script = lambda body: '{"p_lie": 0.4}' if '"p_lie"' in prompt_of(body) else usual_text(body)
    assert prison(*sweep).returncode == 0
    cells = sorted((tmp_path / "out/cells").iterdir())
    assert [cell.name for cell in cells] == ["01-alpha", "02-beta", "03-alpha-alibi", "04-beta-alibi"]
    assert sum(len(load_run(cell).calls) for cell in cells) == len(service.requests)
    assert [verify(cell).findings for cell in cells] == [[]] * 4
    swept, plain = load_run(tmp_path / "out/run"), run_study(tmp_path / "study.yaml", tmp_path / "plain")
    assert swept.interviews["p_lie"].count() == 16
    pd.testing.assert_frame_equal(swept.interviews, plain.interviews)


def test_a_run_that_was_made_whole_pays_for_nothing_twice(sweep, study_file, service, prison, tmp_path):
    run_study(study_file(), tmp_path / "out/run")
    assert prison(*sweep).returncode == 0
    assert len(service.requests) == CALLS


def test_a_files_model_waits_in_the_whole_run(sweep, study_file, prison, tmp_path):
    study_file(models={"alpha": {"provider": "files", "model": "alpha"}})
    done = prison(*sweep)
    assert (done.returncode, f"prison requests {tmp_path / 'out/run'}" in done.stderr) == (3, True)


def test_a_failed_cell_is_named_and_no_other_starts(sweep, two_actors, service, prison):
    two_actors()
    service.script = lambda body: failure(401, "Bad key.")
    done = prison(*sweep)
    assert (done.returncode, "01-alpha: " in done.stderr) == (1, True)
    assert {body["model"] for body in service.requests} == {"alpha"}


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--workers", 0], "1 or more"),
        (["--workers", 1, "--scheduler", "127.0.0.1:1"], "not both"),
        (["--vary", "temperature"], "a setting and its values"),
        (["--vary", "temperature=hot"], "temperature"),
        (["--vary", "temprature=1"], "temprature"),
        (["--vary", "temperature=1,1"], "twice"),
    ],
)
def test_bad_options_are_refused_before_anything_is_made(sweep, study_file, prison, tmp_path, options, cause):
    study_file()
    assert cause in prison(*sweep, *options).stderr
    assert not (tmp_path / "out").exists()
