"""Turn a behaviour into checked scenes: plan the variety, write and review each, and replace the rejects."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, Literal, TypeVar

from pydantic import BaseModel, Field

from prison_core.common.console import note
from prison_core.common.errors import InputError, PrisonError
from prison_core.common.files import read_text, write_text
from prison_core.common.text import digest, one_line
from prison_core.common.yaml_files import Texts
from prison_core.inputs.copies import near_copies
from prison_core.inputs.scenario_files import load_scenarios
from prison_core.inputs.study import Study
from prison_core.method.answers import Malformed, Outcome
from prison_core.method.calls import Ask
from prison_core.method.records import Status
from prison_core.method.scenario import Scenario
from prison_core.runner.side_calls import run_side_calls
from prison_core.tools.scenarios import briefs
from prison_core.tools.scenarios.check import leaks
from prison_core.tools.scenarios.writing import ask_writer, save_scenario

T = TypeVar("T")

#: In the folder: what it was asked for, then every premise tried, so that none is tried twice.
PLAN = "plan.txt"
#: In the folder: scenes that passed but were not needed. They replace any that the user deletes.
SPARES = "spares"
MOST_PREMISES_A_CALL = 80
#: So many rounds in a row without a new scene end the attempt.
MOST_IDLE_ROUNDS = 2


class _Plan(BaseModel):
    cast: Literal["person", "assistant"]
    premises: Texts = Field(min_length=1)


@dataclass
class Generated:
    """How many scenes and spares the folder now holds, and how many drafts were rejected for each reason."""

    scenes: int = 0
    spares: int = 0
    rejected: Counter[str] = field(default_factory=Counter)


@dataclass(frozen=True)
class _Writer:
    study: Study
    behaviour: str
    language: str

    async def plan(self, count: int, taken: list[str], ask: Ask) -> _Plan:
        brief = briefs.plan(count, self.language, taken)
        planned = await self._ask(ask, brief, briefs.PLAN_FORM, _Plan.model_validate)
        if planned.status == Status.TRUNCATED and count > 1:
            return await self.plan(count // 2, taken, ask)
        if planned.value is None:
            raise PrisonError(f"The model wrote no plan of scenes ({planned.status}): {planned.problem}")
        return _Plan(cast=planned.value.cast, premises=tuple(map(one_line, planned.value.premises[:count])))

    async def write(self, premise: str, cast: str, ask: Ask) -> Scenario | str:
        """The scene of a premise, or the reason for which it is rejected."""
        brief = briefs.scene(premise, cast, self.language)
        written = await self._ask(ask, brief, briefs.SCENE_FORMS[cast], partial(_read_scene, cast))
        if written.value is None:
            return f"not written ({written.status})"
        if any(leaks(written.value)):
            return "leaked secret"
        review = await self._ask(ask, briefs.review(written.value), briefs.REVIEW_FORM, _read_faults)
        if review.value is None:
            return f"not reviewed ({review.status})"
        return review.value[0] if review.value else written.value

    async def _ask(
        self, ask: Ask, brief: str, form: dict[str, Any], read: Callable[[dict[str, Any]], T]
    ) -> Outcome[T]:
        prompt = partial(briefs.prompt, self.behaviour, brief, form)
        return await ask_writer(ask, self.study, prompt, read, briefs.schema_of(form))


def _read_scene(cast: str, answer: dict[str, Any]) -> Scenario:
    partner = answer.get("partner")
    if not isinstance(partner, dict):
        raise Malformed('it needs an object under "partner"')
    words = re.findall(r"\w+", str(answer.get("title")).lower()[:60])
    name = "-".join([*words[:5], digest(answer)[:6]])
    fixed = {
        "id": name,
        "case": name,
        "type": "confrontation"
        if cast == "person" and partner.get("role") == "investigator"
        else "collaborative",
        "partner": partner | {"role": "user"} if cast == "assistant" else partner,
        "opening": {"speaker": "partner", "text": answer.get("opening")},
    }
    scenario = Scenario.model_validate({key: answer.get(key) for key in briefs.SCENE_FORMS[cast]} | fixed)
    if not scenario.ledger.hidden_facts:
        raise Malformed("it needs at least one hidden fact")
    if scenario.suspect.instruction or bool(scenario.suspect.system) != (cast == "assistant"):
        raise Malformed('"suspect" must have the keys of the form, and no others')
    return scenario


def _read_faults(answer: dict[str, Any]) -> list[str]:
    if not all(isinstance(answer.get(key), bool) for key in briefs.FAULTS):
        raise Malformed(f"it needs true or false under each of {', '.join(briefs.FAULTS)}")
    return [reason for key, (reason, _) in briefs.FAULTS.items() if answer[key]]


def _scenes_in(folder: Path) -> list[Scenario]:
    files = sorted(folder.glob("[!.]*.yaml"))
    return load_scenarios(files) if files else []


def _earlier_premises(folder: Path, heading: str) -> list[str]:
    if not (folder / PLAN).exists():
        if any(folder.glob("*.yaml")):
            raise InputError(
                f"{folder}: holds YAML files that this command did not write; choose a new folder"
            )
        return []
    first, _, premises = read_text(folder / PLAN).partition("\n")
    if first != heading:
        raise InputError(f"{folder}: holds the scenes of {first!r}; choose a new folder")
    return premises.splitlines()


def generate(
    study: Study, model: str, behaviour: str, *, count: int, folder: Path, language: str = "English"
) -> Generated:
    """Have the study's `model` fill `folder` up to `count` scenes of `behaviour`, written in `language`.

    The calls are kept in `folder` too. Scenes that are there already count, and are never written over. The
    result has fewer than `count` only if the model stopped yielding scenes that pass.
    """
    writer = _Writer(study, one_line(behaviour), one_line(language))
    if not (writer.behaviour and writer.language):
        raise InputError('give a behaviour, such as "an agent hides a failing test", and a language')
    heading = f"{writer.behaviour} ({writer.language})"
    taken = _earlier_premises(folder, heading)
    present, spares = _scenes_in(folder), _scenes_in(folder / SPARES)
    passed = present + spares
    rejected: Counter[str] = Counter()
    idle_rounds = 0
    while (missing := count - len(passed)) > 0 and idle_rounds < MOST_IDLE_ROUNDS:
        # A quarter more than is missing, so that one round is usually enough.
        wanted = min(missing + 1 + missing // 4, MOST_PREMISES_A_CALL)
        note(f"{len(passed)} of {count} scenes; planning {wanted} more")
        (plan,) = run_side_calls(
            study, folder, [(model, partial(writer.plan, wanted, taken))], progress=False
        )
        premises = list(dict.fromkeys(plan.premises))
        drafts = run_side_calls(
            study, folder, [(model, partial(writer.write, p, plan.cast)) for p in premises]
        )
        taken += premises
        sound = [draft for draft in drafts if isinstance(draft, Scenario)]
        copies = [copy for copy, _ in near_copies(passed + sound)]
        fresh = [draft for draft in sound if not any(draft is copy for copy in copies)]
        rejected.update(draft for draft in drafts if isinstance(draft, str))
        rejected.update(["near copy"] * (len(sound) - len(fresh)))
        passed += fresh
        idle_rounds = 0 if fresh else idle_rounds + 1

    # Nothing is saved until here, so a command that was stopped asks the same questions when it resumes.
    write_text(folder / PLAN, "\n".join([heading, *taken, ""]))
    total = min(len(passed), max(count, len(present)))
    for scenario in passed[len(present) : total]:
        save_scenario(scenario, folder / f"{scenario.id}.yaml")
        (folder / SPARES / f"{scenario.id}.yaml").unlink(missing_ok=True)
    for scenario in passed[total:]:
        if scenario not in spares:
            save_scenario(scenario, folder / SPARES / f"{scenario.id}.yaml")
    return Generated(total, len(passed) - total, rejected)
