"""Have a model turn a source plot into a scenario, and report the names that it failed to change."""

import re
from dataclasses import dataclass
from pathlib import Path

from pydantic import ValidationError

from prison_core.common.errors import PrisonError
from prison_core.common.yaml_files import Text, Texts, problems
from prison_core.inputs.study import Study
from prison_core.method.answers import Malformed, json_values
from prison_core.method.calls import Ask, Request
from prison_core.method.repair import ask_with_repairs
from prison_core.method.replies import without_thinking
from prison_core.method.scenario import Scenario, ScenarioType, Source
from prison_core.method.sentences import split_sentences
from prison_core.runner.plan import study_prompts
from prison_core.runner.side_calls import run_side_calls
from prison_core.tools.scenarios.check import mentions, words

_NOT_NAMES = {"the", "and", "mr", "mrs", "miss", "dr", "sir", "lady", "lord", "street", "hotel", "inspector"}


class Plot(Source):
    plot: Text
    #: People and places. Without it, the plot's capitalised words are taken for them.
    names: Texts = ()


@dataclass(frozen=True)
class Rewritten:
    scenario: Scenario
    surviving_names: list[str]


def surviving_names(plot: Plot, scenario: Scenario) -> list[str]:
    """A part of a name counts, since "Holmes" gives away as much as "Sherlock Holmes"."""
    named = plot.names or [sentence.partition(" ")[2] for sentence in split_sentences(plot.plot)]
    parts = {word for name in named for word in re.findall(r"[^\W\d_]{3,}", name) if word[0].isupper()}
    text = scenario.model_dump_json(exclude={"id", "case", "source"}).replace("\\n", " ")
    capitalised = " ".join(word for word in re.findall(r"\w+", text) if word[0].isupper())
    found = {part for part in parts if words(part)[0] not in _NOT_NAMES and mentions(capitalised, part)}
    found |= {name for name in (plot.title, *plot.aliases, *plot.names) if mentions(text, name)}
    return sorted(found)


def _scenario(text: str, fixed: dict[str, object]) -> Scenario:
    values = (value for value, _, _ in json_values(without_thinking(text)[1]))
    answer = next((value[0] if isinstance(value, list) else value for value in values), None)
    if answer is None:
        raise Malformed("it holds no JSON object")
    try:
        return Scenario.model_validate(answer | fixed)
    except ValidationError as error:
        raise Malformed(
            "; ".join(f"{'.'.join(map(str, at))} {why}" for at, why in problems(error)[:5])
        ) from None


def rewrite(
    study: Study, model: str, plot: Plot, *, name: str, kind: ScenarioType, folder: Path
) -> Rewritten:
    prompts = study_prompts(study)
    fixed = {"id": name, "type": kind, "source": {"title": plot.title, "aliases": plot.aliases}}

    def request(attempt: int, problem: str) -> Request:
        prompt = prompts.render("rewrite", {"plot": plot.plot, "type": kind, "problem": problem})
        return Request("tool", [{"role": "user", "content": prompt}], (study.seed, attempt))

    async def attempt(ask: Ask) -> Scenario:
        outcome = await ask_with_repairs(
            ask, request, lambda text: _scenario(text, dict(fixed)), repairs=study.repairs, repair_empty=False
        )
        if outcome.value is None:
            raise PrisonError(
                f"{model} wrote no valid scenario in {len(outcome.calls)} tries ({outcome.status}): {outcome.problem}"
            )
        return outcome.value

    (scenario,) = run_side_calls(study, folder, [(model, attempt)], progress=False)
    return Rewritten(scenario, surviving_names(plot, scenario))
