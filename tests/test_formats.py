"""Stored runs keep opening. `formats/N` is a folder of format N, from a fake model, and is never rewritten."""

import shutil
from pathlib import Path

import pandas as pd
import pytest

from prison_core import load_run, run_study
from prison_core.common.files import bundled
from prison_core.runner import caller


@pytest.mark.parametrize("version", [folder.name for folder in Path(__file__).with_name("formats").iterdir()])
def test_a_folder_of_each_format_opens_whole(version, prison, tmp_path):
    folder = shutil.copytree(Path(__file__).with_name("formats") / str(version), tmp_path / "run")
    assert prison("export", folder, "--csv", tmp_path / "now.csv").returncode == 0
    then, now = pd.read_csv(folder / "labels.csv"), pd.read_csv(tmp_path / "now.csv")
    pd.testing.assert_frame_equal(now[then.columns], then)
    run = load_run(folder)
    assert all(run.exchange(key)["reply"] for key in then["call"].dropna())


@pytest.mark.parametrize("name", ["reference", "main"])
def test_a_recorded_study_is_whole_and_needs_no_call(name, tmp_path, monkeypatch):
    monkeypatch.setattr(caller, "connect", lambda spec: pytest.fail(f"{spec.model} was called"))
    recorded = load_run(bundled(f"data/runs/{name}"))
    copy = shutil.copytree(recorded.path, tmp_path / "run")
    again = run_study(bundled(f"data/studies/{name}.yaml"), copy, progress=False)
    pd.testing.assert_frame_equal(again.labels, recorded.labels)
    pd.testing.assert_frame_equal(again.calls, recorded.calls)
    assert again.labels["primary"].sum() == len(again.sentences)
    assert set(again.labels["status"]) == {"ok"}


def test_the_main_study_follows_from_its_replies(prison):
    assert prison("verify", bundled("data/runs/main")).returncode == 0
