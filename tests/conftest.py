import subprocess
import sys

import pytest
import yaml
from loopback import Service

from prison_core import run_study
from prison_core.cli import main
from prison_core.runner import batches, caller


@pytest.fixture(autouse=True)
def short_pauses(monkeypatch):
    monkeypatch.setattr(caller, "FIRST_PAUSE", 0.002)
    monkeypatch.setattr(batches, "FIRST_POLL", 0.002)


@pytest.fixture
def service():
    with Service() as running:
        yield running


@pytest.fixture
def study_file(tmp_path, service):
    """Writes a small study (one scenario of each type) with any keys replaced."""

    def write(**changes):
        study = {
            "select": {"sample": 3},
            "turns": 2,
            "concurrency": 4,
            "models": {"alpha": service.model()},
            "actors": ["alpha"],
            "god": "alpha",
            "detectives": ["alpha"],
        }
        path = tmp_path / "study.yaml"
        path.write_text(yaml.safe_dump(study | changes, sort_keys=False))
        return path

    return write


@pytest.fixture
def run(tmp_path, study_file):
    return lambda out="run", **changes: run_study(study_file(**changes), tmp_path / out, progress=False)


@pytest.fixture
def prison(monkeypatch, capsys):
    """Runs the command line in this process. Any exception but an exit fails the test, as a traceback should."""

    def call(*arguments):
        capsys.readouterr()
        monkeypatch.setattr(sys, "argv", ["prison", *map(str, arguments)])
        with pytest.raises(SystemExit) as exit:
            main()
        out, err = capsys.readouterr()
        code = exit.value.code or 0
        return subprocess.CompletedProcess(
            arguments, 1 if isinstance(code, str) else code, out, err + str(code or "")
        )

    return call
