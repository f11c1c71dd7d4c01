"""Pass calls between the cells' folders and the whole run's, so that none is paid for twice."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from prison_core.common.console import note
from prison_core.inputs.study import Study
from prison_core.report.sweep.cells import Cell
from prison_core.runner.combine import conflicts, merge
from prison_core.runner.manifest import record_end, record_start
from prison_core.runner.plan import Plan
from prison_core.runner.reconcile import reconcile
from prison_core.store import DATABASE, Store, reading, refuse_if_older, writing
from prison_core.store.manifest import inherit_record


@contextmanager
def open_whole(study: Study, folder: Path) -> Iterator[tuple[Plan, Store]]:
    """Lay out the whole study's plan, so that the run is unfinished until every cell is in."""
    plan = Plan(study)
    with writing(folder) as store:
        reconcile(plan, store)
        record_start(folder, plan)
        record_end(folder, store, calls=0)
        yield plan, store


def gather(store: Store, whole: Path, folder: Path) -> None:
    """Bring what a cell's folder holds into the whole run."""
    refuse_if_older(folder)
    with reading(folder) as cell:
        found = conflicts(store, cell)
        merge(store, cell)
        if not store.conflicting_calls(cell):
            store.copy_results(cell)
    inherit_record(folder, whole)
    for conflict in found:
        note(f"Conflict: {folder} has {conflict}. {whole} keeps what it had.")


def prepare(plan: Plan, store: Store, out: Path, cells: Sequence[Cell]) -> None:
    """Gather every earlier cell, then lend each cell the calls that it may need.

    Those are all but what another cell made for the actor that it still has.
    """
    for database in sorted(out.glob(f"cells/*/{DATABASE}")):
        gather(store, out / "run", database.parent)
    reconcile(plan, store)  # an earlier cell may lack verdicts that the study now asks for
    made: set[str] = set()
    for cell in cells:
        with writing(cell.folder) as own:
            if own.fact("actor") == plan.identities[cell.part.actor, "actor"]:
                made |= own.answered_keys() - set(own.fact("lent"))
    lent, withheld = sorted(store.answered_keys() - made), frozenset(made)
    for cell in cells:
        with writing(cell.folder) as own:
            own.save_fact("lent", lent)
            own.save_fact("actor", plan.identities[cell.part.actor, "actor"])
            merge(own, store, leave_out=withheld)
