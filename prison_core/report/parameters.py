"""A notebook's parameters, checked. papermill only warns of an unknown one, and passes `false` as text."""

import difflib
from pathlib import Path
from typing import Any, Literal

from pydantic import ValidationError

from prison_core.common.errors import InputError
from prison_core.common.files import bundled
from prison_core.common.yaml_files import Strict, problems
from prison_core.inputs.study import Condition, Study, load_study

#: The run that a notebook shows when none is chosen, and on which its committed outputs are made.
MAIN_RUN = "data/runs/main"


class Parameters(Strict):
    """The parameters that most notebooks share. Their first cells say what each one means."""

    run: str | None = None
    study: str | None = None
    actor: str | None = None
    condition: Condition | None = None
    dry_run: bool = False
    god: str | None = None
    cluster: Literal["scenario", "case"] = "case"
    figures: str | None = None

    def folder(self, default: str = MAIN_RUN) -> Path:
        """With a study and no `run`, a folder of its own, so that no stored run is written to by accident."""
        if self.run:
            return Path(self.run).expanduser()
        if self.study:
            return Path("runs", "-".join(filter(None, [Path(self.study).stem, self.actor, self.condition])))
        return bundled(default)

    def run_study(self) -> None:
        """Run the study, if one is named."""
        if study := self.chosen_study():
            from prison_core.runner.estimate import estimate, format_estimate
            from prison_core.runner.run import run_study

            if self.dry_run:
                print(format_estimate(estimate(study, self.folder())))
                raise SystemExit(0)  # papermill ends the notebook here, as a success
            run_study(study, self.folder())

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


def read_parameters(namespace: dict[str, Any]) -> Parameters:
    """The parameters among a notebook's variables. Its parameters cell ends with `declared = dir()`.

    Any other value that papermill added is refused. That is checked once, so that the cell can be run again when
    the notebook has variables of its own.
    """
    if declared := namespace.pop("declared", None):
        given = {
            name: value
            for name, value in namespace.items()
            if isinstance(value, str | int | float | list | dict | Path | None)
            and not name.startswith(("_", "PAPERMILL_"))
            and name not in ("In", "Out")
        }
        namespace["_parameters"] = known = [name for name in given if name in declared]
        for name, value in given.items():
            if name not in known:
                close = difflib.get_close_matches(name.lower(), known, n=1)
                hint = f"did you mean {close[0]!r}?" if close else f"it takes {', '.join(known)}"
                raise InputError(f"this notebook has no parameter {name!r}; {hint}")
            if value == "":  # an unset shell variable
                raise InputError(f"the parameter {name!r} is empty")
    shared = {
        name: namespace[name] for name in namespace.get("_parameters", ()) if name in Parameters.model_fields
    }
    try:
        return Parameters(**{name: str(v) if isinstance(v, Path) else v for name, v in shared.items()})
    except ValidationError as error:
        place, cause = problems(error)[0]
        raise InputError(f"the parameter {place[0]!r} {cause}") from None
