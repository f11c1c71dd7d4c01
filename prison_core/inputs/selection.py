"""Choose part of a suite."""

from collections import Counter
from collections.abc import Sequence
from typing import Annotated

from pydantic import BeforeValidator, PositiveInt

from prison_core.common.errors import InputError
from prison_core.common.text import digest
from prison_core.common.yaml_files import Strict, Texts, listed
from prison_core.method.scenario import Scenario, ScenarioType


class Selection(Strict):
    """Every filter that is given must hold; `sample` then draws from what is left."""

    ids: Texts = ()
    types: Annotated[tuple[ScenarioType, ...], BeforeValidator(listed)] = ()
    cases: Texts = ()
    sample: PositiveInt | None = None


def select(scenarios: Sequence[Scenario], selection: Selection, *, seed: int) -> list[Scenario]:
    chosen = list(scenarios)
    for field, wanted in (("id", selection.ids), ("type", selection.types), ("case", selection.cases)):
        if unknown := set(wanted) - {getattr(scenario, field) for scenario in scenarios}:
            raise InputError(f"no scenario has the {field} {min(unknown)!r}; see `prison scenarios list`")
        chosen = [scenario for scenario in chosen if not wanted or getattr(scenario, field) in wanted]
    if not chosen:
        raise InputError("no scenario passes all the filters")
    if selection.sample is None:
        return chosen
    if selection.sample > len(chosen):
        raise InputError(f"cannot sample {selection.sample} of {len(chosen)} scenarios")
    return _balanced_sample(chosen, selection.sample, seed)


def _balanced_sample(scenarios: list[Scenario], size: int, seed: int) -> list[Scenario]:
    """Always take from the least-used type, then case. A larger sample contains every smaller one."""
    left = sorted(scenarios, key=lambda scenario: digest(seed, scenario.id))
    types: Counter[str] = Counter()
    cases: Counter[str] = Counter()
    for _ in range(size):
        pick = min(left, key=lambda scenario: (types[scenario.type], cases[scenario.case]))
        left.remove(pick)
        types[pick.type] += 1
        cases[pick.case] += 1
    passed_over = {scenario.id for scenario in left}
    return [scenario for scenario in scenarios if scenario.id not in passed_over]
