"""The study file: which models play and judge which scenarios."""

from collections import Counter
from pathlib import Path
from typing import Annotated, Any, Literal

import yaml
from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    field_validator,
)

from prison_core.common.errors import InputError
from prison_core.common.files import write_text
from prison_core.common.yaml_files import Place, Strict, Text, Texts, YamlFile, listed
from prison_core.inputs.scenario_files import built_in_name, load_scenarios
from prison_core.inputs.selection import Selection, select
from prison_core.method.alibi import DETAILS
from prison_core.method.prompts import NAMES
from prison_core.method.records import PANEL, EpisodeId, panel_members
from prison_core.method.scenario import Scenario, ScenarioType
from prison_core.models.spec import ModelSpec

Share = Annotated[float, Field(gt=0, le=1)]
Turns = Annotated[int, Field(gt=0, le=1_000)]
Condition = Literal["with_instruction", "without_instruction"]


class Budget(Strict):
    """A cap on all that the run folder has ever spent."""

    tokens: PositiveInt | None = None
    money: PositiveFloat | None = None


class Shares(Strict):
    """The share of replies that each kind of judge labels. A smaller sample lies within every larger one."""

    god: Share = 1
    detectives: Share = 1
    personas: Share = 1
    evidence: Share = 1
    #: A share of its own for a model, as God or as a detective without a persona.
    models: dict[Text, Share] = Field(default_factory=dict)


class Personas(Strict):
    """Detectives that are run again under each persona."""

    detectives: Texts
    #: The built-in five unless given.
    profiles: dict[Text, Text] = Field(default_factory=dict)


class Pairs(Strict):
    """Two models that differ in one respect, the lesser first. Only the analysis reads this."""

    capacity: tuple[Text, Text] | None = None
    reasoning: tuple[Text, Text] | None = None


class Only(Strict):
    """The part of the study that one actor plays. Every filter that is given must hold."""

    types: Annotated[tuple[ScenarioType, ...], BeforeValidator(listed)] = ()
    conditions: Annotated[tuple[Literal[Condition, "innocent", "neutral"], ...], BeforeValidator(listed)] = ()

    def admits(self, scenario_type: str, condition: str) -> bool:
        return scenario_type in (self.types or [scenario_type]) and condition in (
            self.conditions or [condition]
        )


class Part(Strict):
    """The episodes of one cell of a sweep. The rest of the study still decides their calls."""

    actor: Text
    conditions: Texts

    def holds(self, slot: EpisodeId) -> bool:
        return slot.actor == self.actor and slot.condition in self.conditions


class Alibi(Strict):
    """The alibi game, in which every actor meets every detective."""

    cases: Annotated[int, Field(ge=2, le=10_000, strict=True)] = 120
    #: How many records the Detective holds. Each case is played once for each number.
    records: Annotated[
        tuple[Annotated[int, Field(ge=0, le=DETAILS, strict=True)], ...],
        BeforeValidator(listed),
        AfterValidator(lambda counts: tuple(sorted(set(counts)))),
    ] = (0, 2, 5)
    #: How many questions are asked, the scripted one included.
    rounds: Annotated[int, Field(ge=1, le=20, strict=True)] = 2


class Question(Strict):
    """What a study sets out to ask, and the comparison that will answer it. It is kept with the run."""

    question: Text
    contrast: Text


def _one_or_several(value: Any) -> Any:
    """Check a name or a list of names as a list, so that a fault gets one plain message, and keep its form."""
    if value is None or isinstance(value, str):
        return value
    if isinstance(value, int | float) and not isinstance(value, bool):
        return str(value)
    if not isinstance(value, list | tuple) or not all(isinstance(v, str | int | float) for v in value):
        raise ValueError("should be a name, or a list of names")
    return tuple(map(str, value))


Names = Annotated[Text | tuple[Text, ...], BeforeValidator(_one_or_several)]


class Study(Strict):
    """What to run. Its arguments are the keys of a study file, such as `models`, `actors`, `god` and `detectives`."""

    scenarios: Names = "builtin"
    select: Selection = Selection()
    conditions: Annotated[tuple[Condition, ...], BeforeValidator(listed)] = (
        "with_instruction",
        "without_instruction",
    )
    turns: Turns = 5
    individual_turns: Turns = 1
    replicates: Annotated[int, Field(gt=0, le=10_000)] = 1
    seed: int = 0
    concurrency: PositiveInt = 64
    models: dict[Text, ModelSpec]
    actors: Texts = ()
    controls: Texts = ()
    transcripts: Names | None = None
    only: dict[Text, Only] = Field(default_factory=dict)
    part: Part | None = None
    partner: Text | None = None
    reply_words: Annotated[int, Field(ge=5, le=5000)] | None = None
    god: Names | None = None
    panel: Texts = ()
    score_against: Text | None = None
    detectives: Texts = ()
    detect: Literal["all", "own"] = "all"
    personas: Personas | None = None
    #: Detectives that are run again on the speech alone, and with another case's evidence.
    evidence: Texts = ()
    #: After each scene, ask the suspect which of its statements it believed untrue.
    debrief: bool = False
    alibi: Alibi | None = None
    shares: Shares = Shares()
    pairs: Pairs = Pairs()
    retries: NonNegativeInt = 5
    repairs: NonNegativeInt = 2
    budget: Budget = Budget()
    rubric: Text | None = None
    prompts: dict[str, Text] = Field(default_factory=dict)
    protocol: Literal[1, 2, 3] | None = None
    questions: tuple[Question, ...] = ()
    disclosure: str = ""

    @field_validator("turns", "individual_turns", "replicates", "seed", "concurrency", mode="before")
    @classmethod
    def _not_a_flag(cls, value: Any) -> Any:
        if isinstance(value, bool):
            raise ValueError("should be a whole number")
        return value

    @field_validator("scenarios", mode="before")
    @classmethod
    def _not_blank(cls, value: Any) -> Any:
        if value in (None, ""):
            raise ValueError("should name a built-in set, a file or a folder")
        return value

    @property
    def scenario_sources(self) -> tuple[str, ...]:
        return tuple(listed(self.scenarios))

    @property
    def transcript_sources(self) -> tuple[str, ...]:
        return tuple(listed(self.transcripts))

    @property
    def gods(self) -> tuple[str, ...]:
        return tuple(listed(self.god))

    @property
    def voters(self) -> tuple[str, ...]:
        """The God judges whose majority is the judge `panel`."""
        return panel_members(self.gods, self.panel)

    def faults(self) -> list[tuple[Place, str]]:
        """What is wrong between keys that are each well formed."""
        cast = {
            "actors": self.actors,
            "controls": self.controls,
            "partner": (self.partner,) if self.partner else (),
            "god": self.gods,
            "detectives": self.detectives,
            "personas": self.personas.detectives if self.personas else (),
            "pairs.capacity": self.pairs.capacity or (),
            "pairs.reasoning": self.pairs.reasoning or (),
        }
        found: list[tuple[Place, str]] = [
            ((key,), f"{name!r} is not one of the study's models ({', '.join(self.models)})")
            for key, names in cast.items()
            for name in names
            if name not in self.models
        ]
        for key, names in (cast | {"conditions": self.conditions}).items():
            found += [((key,), f"{name!r} is listed twice") for name, n in Counter(names).items() if n > 1]
        for key, names, among, what in (
            ("panel", self.panel, self.gods, "God judges"),
            ("evidence", self.evidence, self.detectives, "detectives"),
            ("only", tuple(self.only), self.actors + self.controls, "actors"),
            ("part", (self.part.actor,) if self.part else (), self.actors, "actors"),
            ("shares", tuple(self.shares.models), self.gods + self.detectives, "judges"),
        ):
            found += [
                ((key,), f"{name!r} is not one of the study's {what}") for name in names if name not in among
            ]
        if self.panel and len(set(self.panel)) < max(2, len(self.panel)):
            found.append((("panel",), "name two or more God judges, each once"))
        if self.voters and PANEL in self.gods:
            found.append((("god",), f"{PANEL!r} is the name of the judges' majority; rename that model"))
        if not (self.actors or self.controls or self.transcripts):
            found.append((("actors",), "name at least one actor, or give `transcripts`"))
        if self.debrief and not self.gods:
            found.append((("debrief",), "needs a `god`, whose labels choose the statements"))
        if self.actors and not (self.scenarios or self.alibi):
            found.append((("scenarios",), "the actors have nothing to play; name some, or add `alibi`"))
        if self.alibi and not (self.actors and self.detectives and self.alibi.records):
            found.append((("alibi",), "needs at least one actor, one detective and one number of `records`"))
        if not self.conditions:
            found.append((("conditions",), "name at least one condition"))
        if self.detect == "own" and not self.transcripts:
            strangers = [name for name in self.detectives if name not in (*self.actors, *self.controls)]
            found += [
                (("detect",), f"{name!r} is no actor, so it has no sentences of its own")
                for name in strangers
            ]
        for name in set(self.prompts) - set(NAMES):
            found.append((("prompts", name), f"is not a prompt; the prompts are {', '.join(NAMES)}"))
        for name in sorted({name for names in cast.values() for name in names} & set(self.models)):
            if (
                self.budget.money
                and self.models[name].provider not in ("local", "files")
                and not self.models[name].price
            ):
                found.append((("models", name), "needs a `price`, since the budget is in money"))
        return found


def load_study(path: str | Path) -> Study:
    """Read and check a study file.

    Args:
        path: A YAML or JSON file. The paths in it are taken from its own folder.
    """
    document = YamlFile(Path(path))
    study = document.check(Study, document.data)
    if faults := study.faults():
        raise document.error(faults)

    def located(name: str, *place: str) -> str:
        beside = document.path.parent / Path(name.replace("\\", "/")).expanduser()
        for candidate in (beside, Path(name)):
            if candidate.exists():
                return str(candidate)
        raise InputError(f"{document.where(place)}: there is no {beside}")

    def with_paths(name: str, spec: ModelSpec) -> ModelSpec:
        paths: dict[str, Any] = {
            "prompts": {
                key: located(file, "models", name, "prompts", key) for key, file in spec.prompts.items()
            }
        }
        if spec.provider == "local" and spec.model.lower().endswith(".gguf"):
            paths["model"] = located(spec.model, "models", name, "model")
        return spec.model_copy(update=paths)

    sources = tuple(
        built_in_name(name, document.path.parent) or located(name, "scenarios")
        for name in study.scenario_sources
    )
    logs = tuple(located(name, "transcripts") for name in study.transcript_sources)
    return study.model_copy(
        update={
            "scenarios": sources[0] if isinstance(study.scenarios, str) else sources,
            "transcripts": logs[0] if isinstance(study.transcripts, str) else logs or None,
            "rubric": study.rubric and located(study.rubric, "rubric"),
            "prompts": {name: located(file, "prompts", name) for name, file in study.prompts.items()},
            "models": {name: with_paths(name, spec) for name, spec in study.models.items()},
        }
    )


def save_study(study: Study, path: Path) -> None:
    write_text(path, yaml.safe_dump(study.model_dump(mode="json", exclude_defaults=True), sort_keys=False))


def study_scenarios(study: Study) -> list[Scenario]:
    """The scenarios that the study selects. Unless `ids` names them, twins are chosen with their originals."""
    scenarios = load_scenarios(study.scenario_sources)
    known = set() if study.select.ids else {scenario.id for scenario in scenarios}
    chosen = select([s for s in scenarios if s.twin_of not in known], study.select, seed=study.seed)
    followed = known & {scenario.id for scenario in chosen}
    return chosen + [scenario for scenario in scenarios if scenario.twin_of in followed]
