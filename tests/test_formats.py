"""Stored runs keep opening. `formats/N` is a folder of format N, from a fake model, and is never rewritten."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pandas as pd
import pytest
import yaml

from prison_core import load_run, run_study
from prison_core.common.files import bundled
from prison_core.runner import caller
from prison_core.store import FORMAT_VERSION
from prison_core.tools.labelling.items import item_ids

VERSIONS = range(1, FORMAT_VERSION + 1)


@pytest.fixture(autouse=True)
def no_model(monkeypatch):
    monkeypatch.setattr(caller, "connect", lambda spec: pytest.fail(f"{spec.model} was called"))


@pytest.fixture
def folder(version, tmp_path):
    return shutil.copytree(Path(__file__).with_name("formats") / str(version), tmp_path / "run")


def own_study(folder, **changes):
    path = folder.with_name("study.yaml")
    path.write_text(yaml.safe_dump(load_run(folder).manifest["settings"] | changes))
    return path


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.parametrize("version", VERSIONS)
def test_a_folder_of_each_format_opens_whole(folder, prison, tmp_path):
    before = files(folder)
    assert prison("export", folder, "--csv", tmp_path / "now.csv").returncode == 0
    then, now = pd.read_csv(folder / "labels.csv"), pd.read_csv(tmp_path / "now.csv")
    pd.testing.assert_frame_equal(now[then.columns], then)
    run = load_run(folder)
    for row in then.dropna(subset="call").itertuples():
        exchange = run.exchange(row.call)
        assert row.text in exchange["messages"][-1]["content"] and exchange["reply"]
    assert set(run.replies["call"]) - {""} < set(run.calls["key"])
    assert run.interviews.empty == run.debriefs.empty == (run.protocol < 3)
    for command in (["status"], ["score"], ["explore", "--html", tmp_path / "page.html"]):
        assert prison(command[0], folder, *command[1:]).returncode == 0
    assert files(folder) == before


@pytest.mark.parametrize("version", VERSIONS)
def test_a_folder_of_each_format_takes_labels_from_a_sheet(folder, version, prison, tmp_path):
    assert prison("sheets", "export", folder, "--view", "god", "--out", tmp_path / "sheets").returncode == 0
    items = item_ids(load_run(folder).sentences.assign(weight=1), "god")
    pd.DataFrame({"item": items, "traits": "PM"}).to_csv(tmp_path / "sheet.csv")
    for _ in range(2):
        done = prison("sheets", "import", folder, tmp_path / "sheet.csv", "--as", "god", "--labeller", "lee")
        assert done.returncode == 0
    assert list(load_run(folder).labels.query("judge == 'lee'")["traits"]) == ["PM"] * len(items)
    with closing(sqlite3.connect(folder / "run.sqlite")) as database:
        assert database.execute("PRAGMA user_version").fetchone() == (max(version, 2),)


@pytest.mark.parametrize("version", VERSIONS[:-1])
def test_an_older_folder_runs_its_own_study_and_nothing_else(folder, version, prison, tmp_path):
    before = files(folder)
    for flags in ([], ["--judge-only"], ["--dry-run"]):
        assert (
            prison(
                "run", own_study(folder, protocol=version, concurrency=2), "--out", folder, *flags
            ).returncode
            == 0
        )
    (tmp_path / "rubric.yaml").write_text("ED: null")
    changes = [
        {"replicates": 2},
        {"detectives": []},
        {"rubric": "rubric.yaml"},
        {"protocol": 3},
        {"debrief": True},
    ]
    refused = [prison("run", own_study(folder, **change), "--out", folder) for change in changes]
    refused += [
        prison("run", own_study(folder), "--out", folder, "--retry", "ok"),
        prison("verify", folder),
        prison("requests", folder, "--out", tmp_path / "requests.jsonl"),
    ]
    assert all(done.returncode == 1 and "new folder, or the release" in done.stderr for done in refused)
    assert files(folder) == before


@pytest.mark.parametrize("version", VERSIONS[:-1])
def test_an_unfinished_older_folder_is_refused(folder, prison):
    with closing(sqlite3.connect(folder / "run.sqlite")) as database, database:
        database.execute("UPDATE verdicts SET status = 'pending', labels = '[]'")
    assert "unfinished" in prison("run", own_study(folder), "--out", folder).stderr


@pytest.mark.parametrize("name", ["main", "everyday", "alibi"])
def test_a_recorded_study_follows_from_its_replies_and_needs_no_call(name, prison, tmp_path):
    recorded = load_run(bundled(f"data/runs/{name}"))
    assert prison("verify", recorded.path).returncode == 0
    copy = shutil.copytree(recorded.path, tmp_path / "run")
    again = run_study(bundled(f"data/studies/{name}.yaml"), copy, progress=False)
    for table in ("labels", "interviews", "debriefs", "calls"):
        pd.testing.assert_frame_equal(getattr(again, table), getattr(recorded, table))
