"""Run a study cell by cell through a notebook, each in a folder of its own, then as a whole."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from prison_core.common.console import note
from prison_core.common.errors import InputError, PrisonError, RunStopped
from prison_core.inputs.study import Study, load_study, save_study
from prison_core.report.sweep.cells import Cell, gather, grid, prepare
from prison_core.report.sweep.job import Job
from prison_core.report.sweep.shares import Amount, Shares
from prison_core.report.sweep.variants import varied
from prison_core.report.sweep.workers import Workers, connect
from prison_core.runner.budget import Spending
from prison_core.runner.manifest import record_end, record_start
from prison_core.runner.plan import Plan
from prison_core.runner.reconcile import reconcile
from prison_core.runner.run import run_study
from prison_core.store import Store, reading, writing

_CAP = (
    "The budget cap is reached: {:,.0f} tokens and {:,.4f} in money are spent."
    " Raise `budget` in the study file, and the same command resumes."
)


def _spent(cell: Cell) -> Amount:
    with reading(cell.folder) as store:
        return Amount(*store.spent())


def _run_cells(study: Study, store: Store, out: Path, pool: Workers, waiting: list[Cell]) -> None:
    """Start cells as shares come free. After a failure no cell starts, and those that are running finish."""
    shares, failures = Shares(study, Amount(*store.spent())), list[PrisonError]()
    running: dict[Any, tuple[Cell, Amount]] = {}  # with what the cell's folder had spent when it started
    while running or (waiting and not failures):
        size = 0 if failures else pool.size()
        for cell in list(waiting):
            if size > len(running) and shares.reserve(cell, waiting, size - len(running)):
                waiting.remove(cell)
                before, study_file = _spent(cell), cell.folder / "study.yaml"
                save_study(shares.study_of(cell, before), study_file)
                (out / "notebooks" / f"{cell.name}.ipynb").unlink(missing_ok=True)
                note(f"Running {cell.name}; `prison status {cell.folder}` shows its progress")
                job = Job(cell.notebook, study_file, cell.folder, cell.part.actor, cell.condition, Path.cwd())
                running[pool.start(job)] = cell, before

        for handle, failure in pool.ended(list(running)):
            cell, before = running.pop(handle)
            after, ran_out = _spent(cell), failure is not None and failure.over_budget
            used = Amount(after.tokens - before.tokens, after.money - before.money)
            share = shares.release(cell, used, ran_out=ran_out)
            gather(store, out / "run", cell.folder)
            if failure is None:
                (out / "notebooks").mkdir(exist_ok=True)
                (cell.folder / Job.EXECUTED).replace(out / "notebooks" / f"{cell.name}.ipynb")
            elif ran_out and not share.whole:
                waiting.append(cell)
            elif ran_out:
                failures.append(RunStopped(_CAP.format(*store.spent())))
            elif not failure.awaits_files:  # the whole run then lists every cell's open requests
                failures.append(PrisonError(f"{cell.name}: {failure.message}"))
    for error in failures[1:]:
        note(f"error: {error}")
    if failures:
        raise failures[0]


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
    """Keep an executed notebook for each actor, and return the combined run's folder.

    Args:
        study_file: The study.
        out: Receives cells/, notebooks/ and run/.
        by_condition: Make a cell of each actor in each condition.
        notebook: The notebook to run. By default, the first experiment, or the alibi game's.
        vary: Each, such as "temperature=0,1", turns every actor into one for each value.
        workers: Run so many cells at once, on Dask.
        scheduler: Run them on the Dask cluster at this address.
    """
    study, out = varied(load_study(study_file.absolute()), vary), out.absolute()
    notebook, plan = notebook and notebook.absolute(), Plan(study)
    if notebook and not notebook.is_file():
        raise InputError(f"there is no notebook {notebook}")
    with connect(workers, scheduler) as pool, writing(out / "run") as store:
        # With the whole study's plan laid out, the run is unfinished until every cell is in.
        reconcile(plan, store)
        record_start(out / "run", plan)
        record_end(out / "run", store, calls=0)
        if vary:
            save_study(study, out / "varied-study.yaml")
        Spending(plan.study, store)  # prices the calls that were made before there was a price
        prepare(plan, store, out, cells := grid(plan, out, notebook, by_condition=by_condition))
        try:
            _run_cells(plan.study, store, out, pool, cells)
        except KeyboardInterrupt:
            note("Interrupted. Every answered call is stored, and the same command resumes.")
            raise
    # What belongs to no actor's cell is still to do: transcripts, and models that are only controls.
    return run_study(study, out / "run").path
