"""A notebook's parameters, checked. papermill only warns of an unknown one, and passes `false` as text."""

import difflib
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Literal

from pydantic import ValidationError

from prison_core.common.errors import InputError
from prison_core.common.files import bundled
from prison_core.common.yaml_files import Strict, problems
from prison_core.inputs.study import Condition, Study, load_study
from prison_core.store.run import Run, load_run

REFERENCE_RUN = "data/runs/reference"
MAIN_RUN = "data/runs/main"
#: The run that a notebook shows when none is chosen, and on which its committed outputs are made.
SHOWN_RUN = MAIN_RUN if bundled(MAIN_RUN).is_dir() else REFERENCE_RUN


class Parameters(Strict):
    run: str | None = None
    study: str | None = None
    actor: str | None = None
    condition: Condition | None = None
    dry_run: bool = False
    god: str | None = None
    cluster: Literal["scenario", "case"] = "scenario"
    figures: str | None = None
    kit: str | None = None
    responses: str | None = None

    def folder(self) -> Path:
        """With a study and no `run`, a folder of its own, so that no stored run is written to by accident."""
        if self.run:
            return Path(self.run).expanduser()
        if self.study:
            return Path("runs", "-".join(filter(None, [Path(self.study).stem, self.actor, self.condition])))
        return bundled(REFERENCE_RUN)

    def open_run(self) -> Run:
        """Run the study if one is named, and load the run."""
        if study := self.chosen_study():
            from prison_core.runner.estimate import estimate, format_estimate
            from prison_core.runner.run import run_study

            if self.dry_run:
                print(format_estimate(estimate(study, self.folder())))
                raise SystemExit(0)  # papermill ends the notebook here, as a success
            run_study(study, self.folder())
        return load_run(self.folder())

    def chosen_study(self) -> Study | None:
        """The study to run, narrowed to one actor or condition if asked."""
        if not self.study:
            if self.actor or self.condition or self.dry_run:
                raise InputError("`actor`, `condition` and `dry_run` apply to a study file; give `study` too")
            return None
        study = load_study(self.study)
        if study.part:  # a sweep has narrowed it already
            return study
        changes: dict[str, Any] = {"conditions": (self.condition,)} if self.condition else {}
        if self.actor:
            if self.actor not in study.models:
                raise InputError(
                    f"{self.study}: {self.actor!r} is not one of its models ({', '.join(study.models)})"
                )
            changes |= {"actors": (self.actor,), "controls": tuple({self.actor} & set(study.controls))}
            if study.detect == "own":
                changes["detectives"] = tuple({self.actor} & set(study.detectives))
        return study.model_copy(update=changes)


def checked(given: Mapping[str, Any]) -> Parameters:
    if empty := [name for name, value in given.items() if value == ""]:  # an unset shell variable
        raise InputError(f"the parameter {empty[0]!r} is empty")
    if given.get("responses") and not given.get("kit"):
        raise InputError("`responses` needs `kit`, the folder that the participants' questions came from")
    try:
        return Parameters(**{name: str(v) if isinstance(v, Path) else v for name, v in given.items()})
    except ValidationError as error:
        place, cause = problems(error)[0]
        raise InputError(f"the parameter {place[0]!r} {cause}") from None


def unknown_parameter(name: str, declared: Sequence[str]) -> InputError:
    close = difflib.get_close_matches(name.lower(), declared, n=1)
    hint = f"did you mean {close[0]!r}?" if close else f"it takes {', '.join(declared)}"
    return InputError(f"this notebook has no parameter {name!r}; {hint}")


def refuse_undeclared(namespace: dict[str, Any]) -> None:
    """Refuse a value that papermill added after the parameters cell, whose last line is `declared = dir()`.

    It checks once, so the cell can be run again when the notebook has variables of its own.
    """
    declared = namespace.pop("declared", None)
    if declared is None:
        return
    given = [
        name
        for name, value in namespace.items()
        if isinstance(value, str | int | float | list | dict | None)
        and not name.startswith(("_", "PAPERMILL_"))
        and name not in ("In", "Out")
    ]
    for name in given:
        if name not in declared:
            raise unknown_parameter(name, [known for known in given if known in declared])
