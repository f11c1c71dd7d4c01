"""Run a study cell by cell through a notebook, each in a folder of its own, then as a whole."""

from collections.abc import Sequence
from pathlib import Path

from prison_core.common.console import note
from prison_core.common.errors import InputError
from prison_core.common.files import bundled
from prison_core.inputs.study import load_study, save_study
from prison_core.report.sweep.cells import grid
from prison_core.report.sweep.driver import Driver
from prison_core.report.sweep.folders import open_whole
from prison_core.report.sweep.variants import varied
from prison_core.report.sweep.workers import connect
from prison_core.runner.run import run_study

NOTEBOOK = "notebooks/02-expression.ipynb"


def sweep(
    study_file: Path,
    out: Path,
    *,
    by_condition: bool = False,
    notebook: Path | None = None,
    vary: Sequence[str] = (),
    workers: int | None = None,
    scheduler: str | None = None,
) -> Path:
    """Keep an executed notebook for each actor (and condition), and return the combined run's folder.

    Each of `vary`, such as "temperature=0,1", turns every actor into one for each value. The cells run here in
    turn, or on Dask: on so many local `workers`, or on those of the `scheduler` at that address.
    """
    study, out = varied(load_study(study_file.absolute()), vary), out.absolute()
    notebook = notebook or bundled(NOTEBOOK)
    if not notebook.is_file():
        raise InputError(f"there is no notebook {notebook}")
    with connect(workers, scheduler) as pool, open_whole(study, out / "run") as (plan, store):
        if vary:
            save_study(study, out / "varied-study.yaml")
        cells = grid(plan, out, by_condition=by_condition)
        try:
            Driver(plan, store, out, notebook.absolute(), pool).run(cells)
        except KeyboardInterrupt:
            note("Interrupted. Every answered call is stored, and the same command resumes.")
            raise
    # What belongs to no actor's cell is still to do: transcripts, the alibi game, and mere controls.
    return run_study(study, out / "run").path
