"""The notebooks' parameters, their committed form, and when they count as stale. nbval runs them."""

import json
import re
import subprocess
import sys

import nbformat
import pandas as pd
import pytest

from prison_core import load_run
from prison_core.common.errors import InputError, PrisonError
from prison_core.common.files import bundled
from prison_core.report import refresh
from prison_core.report.notebooks import Kernel
from prison_core.report.parameters import read_parameters
from prison_core.report.sweep.cells import SCENES_NOTEBOOK


def parameters(**given):
    return read_parameters(given | {"declared": list(given)})


@pytest.mark.parametrize("path", sorted(bundled("notebooks").glob("*.ipynb")), ids=lambda path: path.stem)
def test_a_notebook_stays_small_and_each_result_has_a_cell_labelled_with_its_name(path):
    assert path.stat().st_size < 1_000_000
    for cell in json.loads(path.read_bytes())["cells"]:
        source = "".join(cell["source"])
        for kind, name in re.findall(r'notebook\.(table|figure)\(\s*"([\w-]+)"', source):
            assert source.startswith(f"#| label: {'tbl' if kind == 'table' else 'fig'}-{name}\n")


@pytest.mark.parametrize(
    ("text", "flag"), [("false", False), ("False", False), ("true", True), (False, False)]
)
def test_a_flag_may_come_as_text(text, flag):
    assert parameters(dry_run=text).dry_run is flag


@pytest.mark.parametrize(
    "given", [{"dry_run": "perhaps"}, {"cluster": "cases"}, {"study": ""}, {"actor": "alpha"}]
)
def test_a_bad_parameter_is_refused(given):
    with pytest.raises(InputError, match=next(iter(given))):
        parameters(**given).chosen_study()


def test_the_opening_cell_can_be_run_again_once_the_notebook_has_variables():
    variables = {"run": "mine", "declared": ["run"]}
    read_parameters(variables)
    assert read_parameters(variables | {"keys": ["actor"], "condition": 3}).run == "mine"


def test_papermill_fails_on_a_mistyped_parameter_and_stops_after_a_dry_run(study_file, service, tmp_path):
    given = {"study": str(study_file()), "run": str(tmp_path / "run")}
    with Kernel(tmp_path) as kernel:
        with pytest.raises(PrisonError, match="no parameter 'dryrun'; did you mean 'dry_run'"):
            kernel.execute(bundled(SCENES_NOTEBOOK), tmp_path / "out.ipynb", given | {"dryrun": True})
        kernel.execute(bundled(SCENES_NOTEBOOK), tmp_path / "out.ipynb", given | {"dry_run": "true"})
    assert "input tokens" in (tmp_path / "out.ipynb").read_text()
    assert not service.requests


def test_a_notebook_is_stale_after_any_change_and_rewritten_only_if_its_output_changes(tmp_path, monkeypatch):
    cells = [
        nbformat.v4.new_code_cell("run = None", metadata={"tags": ["parameters"]}),
        nbformat.v4.new_code_cell("print(open(run + '/labels').read())"),
    ]
    kernelspec = {"name": "python3", "display_name": "Python 3", "language": "python"}
    (path := tmp_path / "notebooks/1.ipynb").parent.mkdir()
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernelspec}), path)
    (labels := tmp_path / "mine/labels").parent.mkdir()
    chosen = {"run": "mine"}

    def refreshed():
        assert refresh.stale(tmp_path, chosen) == [path]
        refresh.refresh(tmp_path, [path], chosen)
        assert not refresh.stale(tmp_path, chosen)
        return path.read_text()

    labels.write_text("first label")
    assert "first label" in refreshed()
    assert refresh.last_chosen(tmp_path) == chosen
    assert refresh.stale(tmp_path, {"run": "another"})

    labels.write_text("second label")
    saved = refreshed()
    assert "second label" in saved

    monkeypatch.setattr(refresh, "_package_digest", lambda: "after a refactor")
    assert refreshed() == saved

    path.write_text(saved.replace("second label", "edited by hand"))
    assert "second label" in refreshed()


def test_plain_papermill_runs_three_models_and_then_compares_them(study_file, service, tmp_path):
    def papermill(notebook, **given):
        options = [part for name, value in given.items() for part in ("-p", name, value)]
        command = [sys.executable, "-m", "papermill", bundled(notebook), "out.ipynb", *options]
        subprocess.run(command, cwd=tmp_path, check=True)

    models = {name: service.model(name) for name in ("alpha", "beta", "gamma")}
    study_file(models=models, actors=list(models))
    for model in models:
        papermill(SCENES_NOTEBOOK, study="study.yaml", actor=model)
    papermill("notebooks/across-runs.ipynb", runs="runs/study-*", figures="results")
    assert list(pd.read_csv(tmp_path / "results/across-runs.csv")["actor"]) == sorted([*models] * 2)
    assert all(name in (tmp_path / "results/across-runs.svg").read_text() for name in models)


def test_a_sweep_keeps_each_notebook_and_combines_the_runs(prison, study_file, service, tmp_path):
    models = {"alpha": service.model(), "org/beta": service.model("beta")}
    study = study_file(models=models, actors=list(models), detectives=list(models), detect="own")
    assert prison("sweep", study, "--out", tmp_path / "sweep").returncode == 0
    kept = sorted((tmp_path / "sweep/notebooks").iterdir())
    assert [path.name for path in kept] == ["01-alpha.ipynb", "02-org_beta.ipynb"]
    assert "image/png" in kept[1].read_text()
    combined = load_run(tmp_path / "sweep/run")
    assert set(combined.labels["actor"]) == set(models)
    assert len(service.requests) == len(combined.calls) == 2 * 34
