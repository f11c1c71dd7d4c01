"""Divide a study into cells, and pass calls between their folders and the whole run's, so none is paid twice."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from pathlib import Path

from prison_core.common.console import note
from prison_core.common.files import bundled
from prison_core.inputs.study import Part
from prison_core.runner.combine import conflicts, merge
from prison_core.runner.plan import Plan
from prison_core.runner.reconcile import reconcile
from prison_core.store import DATABASE, Store, reading, refuse_if_older, writing
from prison_core.store.interviews import ALIBI
from prison_core.store.manifest import inherit_record

SCENES_NOTEBOOK, ALIBI_NOTEBOOK = "notebooks/02-expression.ipynb", "notebooks/19-alibi.ipynb"


@dataclass(frozen=True)
class Cell:
    name: str
    folder: Path
    notebook: Path
    #: The notebook's parameter; `part` may hold further conditions.
    condition: str | None
    part: Part
    #: The models that it calls.
    models: frozenset[str]


def grid(plan: Plan, out: Path, notebook: Path | None = None, *, by_condition: bool) -> list[Cell]:
    """Each actor's scenes, then each actor's alibi game.

    Scenes that run once, such as the controls, go with the first condition, so no call is in two cells.
    """
    study, cells = plan.study, []
    places = [*product(study.actors, study.conditions if by_condition else [None])]
    for number, (actor, condition) in enumerate(places, 1):
        conditions = {e.slot.condition for e in plan.episodes.values() if e.slot.actor == actor}
        if condition == study.conditions[0]:
            conditions -= set(study.conditions[1:])
        elif condition:
            conditions &= {condition}
        if not conditions:  # the study has no scenes, or `only` keeps this actor out of the condition
            continue
        judges = [j.model for j in plan.judges.values() if not j.own_only or j.model == actor]
        name, part = _name(number, actor, condition), Part(actor=actor, conditions=tuple(sorted(conditions)))
        models = frozenset(filter(None, [actor, study.partner, *judges]))
        shown_in = notebook or bundled(SCENES_NOTEBOOK)
        cells.append(Cell(name, out / "cells" / name, shown_in, condition, part, models))
    for number, actor in enumerate(study.actors, len(places) + 1):
        if detectives := {meeting.detective for meeting in plan.alibi.meetings if meeting.actor == actor}:
            name, part = _name(number, actor, ALIBI), Part(actor=actor, conditions=(ALIBI,))
            shown_in = notebook or bundled(ALIBI_NOTEBOOK)
            cells.append(
                Cell(name, out / "cells" / name, shown_in, None, part, frozenset({actor, *detectives}))
            )
    return cells


def _name(number: int, actor: str, condition: str | None) -> str:
    return re.sub(r"[^\w.-]", "_", "-".join(filter(None, [f"{number:02}", actor, condition])))[:100]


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
