"""Hand the cells to the workers as shares come free, and gather each one as it ends."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from prison_core.common.console import note
from prison_core.common.errors import PrisonError, RunStopped
from prison_core.inputs.study import save_study
from prison_core.report.sweep.cells import Cell
from prison_core.report.sweep.folders import gather, prepare
from prison_core.report.sweep.job import Failure, Job
from prison_core.report.sweep.shares import Amount, Dealer
from prison_core.report.sweep.workers import Workers
from prison_core.runner.budget import Spending
from prison_core.runner.plan import Plan
from prison_core.store import Store, reading


def _spent(folder: Path) -> Amount:
    with reading(folder) as store:
        return Amount(*store.spent())


class Driver:
    def __init__(self, plan: Plan, store: Store, out: Path, notebook: Path, workers: Workers) -> None:
        self._plan, self._store, self._out = plan, store, out
        self._notebook, self._workers = notebook, workers
        self._waiting: list[Cell] = []
        #: By the workers' handle: the cell, and what its folder had spent when it started.
        self._running: dict[Any, tuple[Cell, Amount]] = {}
        self._failures: list[PrisonError] = []

    def run(self, cells: Sequence[Cell]) -> None:
        """After a failure no cell starts, and those that are running finish."""
        Spending(self._plan.study, self._store)  # prices the calls that were made before there was a price
        prepare(self._plan, self._store, self._out, cells)
        dealer = Dealer(self._plan.study, Amount(*self._store.spent()))
        self._waiting = list(cells)
        while self._running or (self._waiting and not self._failures):
            if not self._failures:
                self._start_some(dealer)
            for handle, failure in self._workers.ended(list(self._running)):
                self._end(dealer, *self._running.pop(handle), failure)
        for error in self._failures[1:]:
            note(f"error: {error}")
        if self._failures:
            raise self._failures[0]

    def _start_some(self, dealer: Dealer) -> None:
        size = self._workers.size()
        for cell in list(self._waiting):
            idle = size - len(self._running)
            if idle > 0 and dealer.deal(cell, self._waiting, idle):
                self._waiting.remove(cell)
                spent, study_file = _spent(cell.folder), cell.folder / "study.yaml"
                save_study(dealer.study_of(cell, spent), study_file)
                self._kept(cell).unlink(missing_ok=True)
                note(f"Running {cell.name}; `prison status {cell.folder}` shows its progress")
                job = Job(
                    self._notebook, study_file, cell.folder, cell.part.actor, cell.condition, Path.cwd()
                )
                self._running[self._workers.start(job)] = cell, spent

    def _end(self, dealer: Dealer, cell: Cell, before: Amount, failure: Failure | None) -> None:
        after = _spent(cell.folder)
        ran_out = failure is not None and failure.over_budget
        used = Amount(after.tokens - before.tokens, after.money - before.money)
        share = dealer.take_back(cell, used, ran_out=ran_out)
        gather(self._store, self._out / "run", cell.folder)
        if failure is None:
            self._kept(cell).parent.mkdir(exist_ok=True)
            (cell.folder / Job.EXECUTED).replace(self._kept(cell))
        elif ran_out and not share.whole:
            self._waiting.append(cell)
        elif ran_out:
            tokens, money = self._store.spent()
            self._failures.append(
                RunStopped(
                    f"The budget cap is reached: {tokens:,.0f} tokens and {money:,.4f} in money are spent."
                    " Raise `budget` in the study file, and the same command resumes."
                )
            )
        elif not failure.awaits_files:  # the whole run then lists every cell's open requests
            self._failures.append(PrisonError(f"{cell.name}: {failure.message}"))

    def _kept(self, cell: Cell) -> Path:
        return self._out / "notebooks" / f"{cell.name}.ipynb"
