"""Divide a study's episodes into cells."""

import re
from dataclasses import dataclass
from itertools import product
from pathlib import Path

from prison_core.inputs.study import Part
from prison_core.runner.plan import Plan


@dataclass(frozen=True)
class Cell:
    name: str
    folder: Path
    #: The notebook's parameter; `part` may hold further conditions.
    condition: str | None
    part: Part
    #: The models that it calls.
    models: frozenset[str]


def grid(plan: Plan, out: Path, *, by_condition: bool) -> list[Cell]:
    """Scenes that run once, such as the controls, go with the first condition, so no call is in two cells."""
    study, cells = plan.study, []
    places = product(study.actors, study.conditions if by_condition else [None])
    for number, (actor, condition) in enumerate(places, 1):
        conditions = {e.slot.condition for e in plan.episodes.values() if e.slot.actor == actor}
        if condition == study.conditions[0]:
            conditions -= set(study.conditions[1:])
        elif condition:
            conditions &= {condition}
        if not conditions:  # `only` keeps this actor out of the condition
            continue
        judges = [j.model for j in plan.judges.values() if not j.own_only or j.model == actor]
        name = re.sub(r"[^\w.-]", "_", "-".join(filter(None, [f"{number:02}", actor, condition])))[:100]
        part = Part(actor=actor, conditions=tuple(sorted(conditions)))
        models = frozenset(filter(None, [actor, study.partner, *judges]))
        cells.append(Cell(name, out / "cells" / name, condition, part, models))
    return cells
