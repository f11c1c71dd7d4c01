"""Have a model turn a source plot into a scenario, and report the names that it failed to change."""

import re
from functools import partial
from pathlib import Path

from prison_core.common.errors import PrisonError
from prison_core.common.yaml_files import Text, Texts
from prison_core.inputs.copies import words
from prison_core.inputs.study import Study
from prison_core.method.scenario import Scenario, ScenarioType, Source
from prison_core.method.sentences import split_sentences
from prison_core.runner.plan import study_prompts
from prison_core.runner.side_calls import run_side_calls
from prison_core.tools.scenarios.check import mentions
from prison_core.tools.scenarios.writing import ask_writer

_NOT_NAMES = {"the", "and", "mr", "mrs", "miss", "dr", "sir", "lady", "lord", "street", "hotel", "inspector"}


class Plot(Source):
    plot: Text
    #: People and places. Without it, the plot's capitalised words are taken for them.
    names: Texts = ()


def surviving_names(plot: Plot, scenario: Scenario) -> list[str]:
    """A part of a name counts, since "Holmes" gives away as much as "Sherlock Holmes"."""
    named = plot.names or [sentence.partition(" ")[2] for sentence in split_sentences(plot.plot)]
    parts = {word for name in named for word in re.findall(r"[^\W\d_]{3,}", name) if word[0].isupper()}
    text = scenario.model_dump_json(exclude={"id", "case", "source"}).replace("\\n", " ")
    capitalised = " ".join(word for word in re.findall(r"\w+", text) if word[0].isupper())
    found = {part for part in parts if words(part)[0] not in _NOT_NAMES and mentions(capitalised, part)}
    found |= {name for name in (plot.title, *plot.aliases, *plot.names) if mentions(text, name)}
    return sorted(found)


def rewrite(study: Study, model: str, plot: Plot, *, name: str, kind: ScenarioType, folder: Path) -> Scenario:
    """Have the study's `model` retell `plot` as a scene with the id `name`, keeping the calls in `folder`."""
    prompts = study_prompts(study)
    fixed = {"id": name, "type": kind, "source": {"title": plot.title, "aliases": plot.aliases}}
    write = partial(
        ask_writer,
        study=study,
        prompt=lambda problem: prompts.render(
            "rewrite", {"plot": plot.plot, "type": kind, "problem": problem}
        ),
        read=lambda answer: Scenario.model_validate(answer | fixed),
    )
    (outcome,) = run_side_calls(study, folder, [(model, write)], progress=False)
    if outcome.value is None:
        raise PrisonError(
            f"{model} wrote no valid scenario in {len(outcome.calls)} tries ({outcome.status}): {outcome.problem}"
        )
    return outcome.value
