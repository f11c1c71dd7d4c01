"""The notebooks' parameters and committed form. nbval runs them on the recorded runs."""

import json

import pytest

from prison_core import load_run
from prison_core.common.errors import InputError, PrisonError
from prison_core.common.files import bundled
from prison_core.report.notebooks import execute, own_kernel
from prison_core.report.parameters import checked, refuse_undeclared
from prison_core.report.sweep import NOTEBOOK


@pytest.mark.parametrize("path", sorted(bundled("notebooks").glob("*.ipynb")), ids=lambda path: path.stem)
def test_a_notebook_stays_small_and_names_itself_for_the_links_from_its_figures(path):
    source = "".join(line for cell in json.loads(path.read_bytes())["cells"] for line in cell["source"])
    assert f'"{path.stem}"' in source
    assert path.stat().st_size < 250_000


@pytest.mark.parametrize(
    ("text", "flag"), [("false", False), ("False", False), ("true", True), (False, False)]
)
def test_a_flag_may_come_as_text(text, flag):
    assert checked({"dry_run": text}).dry_run is flag


@pytest.mark.parametrize(
    "given",
    [{"dry_run": "perhaps"}, {"cluster": "cases"}, {"study": ""}, {"actor": "alpha"}, {"responses": "r.csv"}],
)
def test_a_bad_parameter_is_refused(given):
    with pytest.raises(InputError, match=next(iter(given))):
        checked(given).chosen_study()


def test_the_opening_cell_can_be_run_again_once_the_notebook_has_variables():
    namespace = {"run": None, "declared": ["run"]}
    refuse_undeclared(namespace)
    refuse_undeclared(namespace | {"keys": ["actor"]})
    with pytest.raises(InputError, match="no parameter 'keys'; it takes run"):
        refuse_undeclared(namespace | {"keys": ["actor"], "declared": ["run"]})


def test_papermill_fails_on_a_mistyped_parameter_and_stops_after_a_dry_run(study_file, service, tmp_path):
    given = {"study": str(study_file()), "run": str(tmp_path / "run")}
    with own_kernel():
        with pytest.raises(PrisonError, match="no parameter 'dryrun'; did you mean 'dry_run'"):
            execute(bundled(NOTEBOOK), tmp_path / "out.ipynb", given | {"dryrun": True})
        execute(bundled(NOTEBOOK), tmp_path / "out.ipynb", given | {"dry_run": "true"})
    assert "input tokens" in (tmp_path / "out.ipynb").read_text()
    assert not service.requests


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
