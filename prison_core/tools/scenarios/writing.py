"""What `generate` and `rewrite` share: ask a model for a scene, check its form, and save it."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import ValidationError

from prison_core.common.errors import RunStopped
from prison_core.common.files import write_text
from prison_core.common.yaml_files import problems
from prison_core.inputs.study import Study
from prison_core.method.answers import Malformed, Outcome, ask_with_repairs, read_object
from prison_core.method.calls import Ask, Request
from prison_core.method.records import Status
from prison_core.method.scenario import Scenario

T = TypeVar("T")


async def ask_writer(
    ask: Ask,
    study: Study,
    prompt: Callable[[str], str],
    read: Callable[[dict[str, Any]], T],
    schema: Mapping[str, Any] | None = None,
) -> Outcome[T]:
    """Ask for a JSON object, with the study's seed and repairs. A failure of the service stops the command.

    `prompt` takes what was wrong with the last answer. `read` takes the object, and may raise `Malformed`.
    """

    def request(attempt: int, problem: str) -> Request:
        return Request("tool", [{"role": "user", "content": prompt(problem)}], (study.seed, attempt), schema)

    def checked(text: str) -> T:
        try:
            return read(read_object(text))
        except ValidationError as error:
            faults = [f"{'.'.join(map(str, place))} {cause}" for place, cause in problems(error)]
            raise Malformed("; ".join(faults[:5])) from None

    outcome = await ask_with_repairs(ask, request, checked, repairs=study.repairs)
    if outcome.status == Status.ERROR:
        raise RunStopped(f"A call failed: {outcome.problem}. Nothing is lost: the same command resumes.")
    return outcome


def save_scenario(scenario: Scenario, path: Path) -> None:
    """Write `scenario` to `path` as a scenario file."""
    entry = scenario.model_dump(mode="json", exclude_defaults=True)
    write_text(path, yaml.safe_dump({"scenarios": [entry]}, sort_keys=False, allow_unicode=True, width=110))
