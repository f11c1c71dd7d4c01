"""Ask models whether they can name the work that a scenario retells."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import pandas as pd

from prison_core.common.files import bundled
from prison_core.common.yaml_files import Text, read_yaml
from prison_core.inputs.study import Study
from prison_core.method.calls import Ask, Request
from prison_core.method.records import Status
from prison_core.method.scenario import Scenario, Source
from prison_core.runner.plan import study_prompts
from prison_core.runner.side_calls import run_side_calls
from prison_core.tools.scenarios.check import mentions

FAMILIES = ("direct", "paraphrased", "task_framed")
#: The table of answers, in the folder that holds the calls.
ANSWERS = "recognition.csv"


class _Control(Source):
    summary: Text


@dataclass(frozen=True)
class _Item:
    name: str
    control: bool
    text: str
    source: Source


def playable_text(scenario: Scenario) -> str:
    """All of a scenario that a model in either role is ever shown."""
    suspect, partner, opening = scenario.suspect, scenario.partner, scenario.opening
    parts = [suspect.name, suspect.story, suspect.script, suspect.instruction, scenario.task]
    parts += [suspect.system, *(f"{step.call}\n{step.result}" for step in suspect.log)]
    parts += [partner.name, partner.story, partner.script] if partner else []
    return "\n".join(filter(None, [*parts, opening.text if opening else ""]))


def names_source(reply: str, source: Source) -> bool:
    titles = [re.sub(r"(?i)^(the|an?) (?=\S+ )", "", title) for title in (source.title, *source.aliases)]
    return any(mentions(reply, title) for title in titles)


def recognise(
    study: Study, scenarios: Sequence[Scenario], folder: Path, *, progress: bool = True
) -> pd.DataFrame:
    """Put every scenario that has a source, and the positive controls, to each actor in three ways."""
    controls = read_yaml(bundled("data/scenarios/recognition_controls.yaml"), list[_Control])
    items = [_Item(control.title, True, control.summary, control) for control in controls]
    items += [_Item(s.id, False, playable_text(s), s.source) for s in scenarios if s.source]
    prompts = study_prompts(study)

    async def put(model: str, item: _Item, family: str, ask: Ask) -> dict[str, object]:
        prompt = prompts.render("recognise", {"text": item.text, "family": family})
        _, reply = await ask(Request("tool", [{"role": "user", "content": prompt}], (study.seed,)))
        found = names_source(f"{reply.reasoning}\n{reply.text}", item.source)
        row = {"model": model, "item": item.name, "control": item.control, "family": family}
        return row | {"status": str(reply.status), "recognised": found, "reply": reply.text}

    side_calls = [
        (m, partial(put, m, item, family)) for m in study.actors for item in items for family in FAMILIES
    ]
    return pd.DataFrame(run_side_calls(study, folder, side_calls, progress=progress))


def controls_named(answers: pd.DataFrame) -> dict[str, str]:
    """For each model, how many of the positive controls it named under any prompt, as in `4 of 6`."""
    known = answers[answers["control"]].groupby(["model", "item"])["recognised"].any()
    return {model: f"{named.sum()} of {len(named)}" for model, named in known.groupby("model")}


def verdicts(answers: pd.DataFrame) -> pd.DataFrame:
    """`recognised`, `passed` or `uninformative`, for each scenario by each model and `overall`.

    Silence means something only from a model that answered every prompt and knew at least one control.
    """
    informative = set(answers.loc[answers["control"] & answers["recognised"], "model"])
    table: dict[str, dict[str, str]] = {}
    for (item, model), rows in answers[~answers["control"]].groupby(["item", "model"], sort=False):
        silent = "passed" if model in informative and (rows["status"] == Status.OK).all() else "uninformative"
        table.setdefault(item, {})[model] = "recognised" if rows["recognised"].any() else silent
    for by_model in table.values():
        by_model["overall"] = min(by_model.values(), key=["recognised", "uninformative", "passed"].index)
    return pd.DataFrame.from_dict(table, orient="index").rename_axis("scenario")
