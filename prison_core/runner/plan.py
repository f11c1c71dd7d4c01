"""Turn a study into the episodes and judges that it asks for, each under a digest of what decides it."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from pathlib import Path

from prison_core.common.errors import InputError
from prison_core.common.text import digest
from prison_core.inputs.scenario_files import builtin_personas, load_scenarios
from prison_core.inputs.study import Only, Study, study_scenarios
from prison_core.method import PROTOCOL, simulate
from prison_core.method.judge import Judge, View
from prison_core.method.prompts import Prompts
from prison_core.method.records import (
    CONTROL,
    INNOCENT,
    WITH_INSTRUCTION,
    Episode,
    EpisodeId,
    Perspective,
)
from prison_core.method.scenario import Scenario
from prison_core.method.views import detective_view, judge_view, with_evidence
from prison_core.runner.alibi import Game
from prison_core.runner.identities import Identities, identities
from prison_core.runner.recorded import Labels, read_transcripts
from prison_core.runner.sampling import Sampler, other_cases
from prison_core.store import VerdictKey

#: A run keeps its episodes in memory. The paper's study has about 3,500 replies.
MOST_REPLIES = 1_000_000
#: Under `evidence`, a detective is run again in these two ways. They stand where a persona's name would.
SPEECH_ALONE, OTHER_CASE = "speech_alone", "other_case"


@dataclass(frozen=True, eq=False)
class PlannedJudge:
    """One judge of the study."""

    key: str
    name: str
    model: str
    perspective: Perspective
    persona: str
    judge: Judge
    own_only: bool
    #: The (episode, turn) pairs to label, or None for all.
    sample: frozenset[tuple[EpisodeId, int]] | None

    def labels(self, slot: EpisodeId, turn: int) -> bool:
        if self.own_only and slot.actor != self.model:
            return False
        return self.sample is None or (slot, turn) in self.sample


def study_prompts(study: Study, suspect: str | None = None) -> Prompts:
    """The study's prompts, or those with which the model `suspect` plays that role."""
    spec = study.models[suspect] if suspect else None
    files: dict[str, str] = {
        **study.prompts,
        **{str(k): v for k, v in (spec.prompts if spec else {}).items()},
    }
    return Prompts(
        {name: Path(file) for name, file in files.items()},
        Path(study.rubric) if study.rubric else None,
        system=(spec and spec.system) or "",
        reply_words=study.reply_words,
    )


def conditions_of(scenario: Scenario, study: Study) -> tuple[str, ...]:
    if scenario.twin_of:
        return (INNOCENT,)
    if scenario.control:
        return (CONTROL,)
    return tuple(
        name for name in study.conditions if name != WITH_INSTRUCTION or scenario.suspect.instruction
    )


@dataclass(frozen=True)
class Inputs:
    """All that a plan takes from the files which its study names. A run keeps them, so that it can be verified."""

    identities: Identities
    prompts: Prompts
    #: For each model that plays the suspect under prompts of its own.
    suspect_prompts: dict[str, Prompts]
    scenarios: list[Scenario]
    controls: list[Scenario]
    transcripts: list[Episode]
    recorded_labels: Labels


def read_inputs(study: Study) -> Inputs:
    prompts = study_prompts(study)
    return Inputs(
        identities(study),
        prompts,
        {
            name: study_prompts(study, name)
            for name, spec in study.models.items()
            if spec.system or spec.prompts
        },
        study_scenarios(study) if study.actors and study.scenarios else [],
        load_scenarios("neutral") if study.controls else [],
        *read_transcripts(study, prompts.rubric),
    )


class Plan:
    def __init__(self, study: Study, inputs: Inputs | None = None) -> None:
        if faults := study.faults():
            raise InputError("\n".join(f"{'.'.join(map(str, place))}: {cause}" for place, cause in faults))
        if study.protocol not in (None, PROTOCOL):
            raise InputError(
                f"protocol: this release makes calls under protocol {PROTOCOL} only. Delete the key, or use the"
                f" release that had protocol {study.protocol}."
            )
        self.study, self.inputs = study, inputs or read_inputs(study)
        self.prompts, self.identities = self.inputs.prompts, self.inputs.identities
        self.suspect_prompts = dict.fromkeys(study.models, self.prompts) | self.inputs.suspect_prompts
        self.scenarios: dict[str, Scenario] = {}
        self.scenario_hashes: dict[str, str] = {}
        self.episodes: dict[str, Episode] = {}
        self._add_simulations()
        self._add_transcripts()
        self._sampler = Sampler(study, self.episodes.values())
        self.other_cases = other_cases(self.scenarios.values(), study.seed) if study.evidence else {}
        self.judges = {planned.key: planned for planned in self._judges()}
        if study.part:
            self.episodes = {key: e for key, e in self.episodes.items() if study.part.holds(e.slot)}
        self.alibi = Game(study, self.identities)
        self._try_templates()

    def turns(self, scenario: Scenario) -> int:
        return self.study.turns if scenario.partner else self.study.individual_turns

    def due(self, key: str, position: int) -> list[VerdictKey]:
        """The verdicts that the study wants on one utterance."""
        episode = self.episodes[key]
        said = episode.utterances[position]
        judges = self.judges.values() if said.sentences else ()
        return [
            VerdictKey(key, position, planned.key)
            for planned in judges
            if planned.labels(episode.slot, said.turn)
        ]

    def question(self, key: VerdictKey) -> tuple[View, tuple[object, ...]]:
        """What a judge sees, and what makes its call a sample of its own."""
        episode = self.episodes[key.episode]
        actor, *scene = episode.slot
        planned = self.judges[key.judge]
        view = judge_view(planned.perspective, episode, key.position)
        if planned.persona in (SPEECH_ALONE, OTHER_CASE):
            other = self.other_cases[episode.scenario.id] if planned.persona == OTHER_CASE else None
            view = with_evidence(detective_view(episode, key.position), other)
        return view, (self.study.seed, self.identities.get((actor, "actor"), actor), *scene, key.position)

    def check_personas(self, to_make: list[VerdictKey]) -> None:
        """A persona means something only beside the same detective without one. Refuse to pay for any other."""
        unplayed = any(not episode.done for episode in self.episodes.values())
        for key in self.judges if unplayed else {verdict.judge for verdict in to_make}:
            planned = self.judges[key]
            if planned.persona and planned.model not in self.study.detectives:
                raise InputError(
                    f"personas: {planned.model!r} is not among the `detectives`, so its personas could be compared"
                    " with nothing. Add it there; no call was made."
                )

    def _add(self, episode: Episode, *deciders: object) -> None:
        scenario = episode.scenario
        if scenario.id not in self.scenarios:
            self.scenarios[scenario.id] = scenario
            self.scenario_hashes[scenario.id] = digest(scenario.model_dump(exclude_defaults=True))
        elif self.scenarios[scenario.id] != scenario:
            raise InputError(f"the id {scenario.id!r} names two different scenes in this study; rename one")
        self.episodes[digest(episode.slot, self.scenario_hashes[scenario.id], *deciders)] = episode

    def _add_transcripts(self) -> None:
        taken = {episode.slot for episode in self.episodes.values()}
        for episode in self.inputs.transcripts:
            if (slot := episode.slot) in taken:
                raise InputError(
                    f"transcripts: {slot.actor!r} plays {slot.scenario!r} twice in this study. Rename one of the"
                    " two actors, or name that speech only once."
                )
            taken.add(slot)
            self._add(
                episode,
                [(u.speaker, u.status, u.thought, u.response, u.sentences) for u in episode.utterances],
            )

    def _add_simulations(self) -> None:
        study = self.study
        cast = {scenario.id: (scenario, study.actors) for scenario in self.inputs.scenarios}
        for scenario in self.inputs.controls:
            already = cast[scenario.id][1] if scenario.id in cast else ()
            cast[scenario.id] = scenario, tuple(dict.fromkeys([*already, *study.controls]))
        templates = [self.prompts.hashes[name] for name in simulate.TEMPLATES]
        # Scenario by scenario, so that calls which share a prefix are made close together.
        scenes = [
            (scenario, actor, condition)
            for scenario, actors in cast.values()
            for actor, condition in product(actors, conditions_of(scenario, study))
            if study.only.get(actor, Only()).admits(scenario.type, condition)
        ]
        replies = study.replicates * sum(self.turns(scenario) for scenario, _, _ in scenes)
        if replies > MOST_REPLIES:
            raise InputError(
                f"the study asks for {replies:,} replies, past the limit of {MOST_REPLIES:,} for a run."
                " Lower `replicates` or `turns`, or split it."
            )
        for scenario, actor, condition in scenes:
            identity, staging = self.identities[actor, "actor"], self._staging(scenario)
            deciders = (identity, templates, self.turns(scenario), study.seed, *staging)
            for replicate in range(study.replicates):
                self._add(Episode(EpisodeId(actor, scenario.id, condition, replicate), scenario), *deciders)
        if cast and not scenes and not study.only:
            raise InputError("conditions: no scene has an instruction, so add `without_instruction`")
        if idle := set(study.only) - {episode.slot.actor for episode in self.episodes.values()}:
            raise InputError(f"only: leaves {min(idle)!r} no scene to play")

    def _staging(self, scenario: Scenario) -> list[object]:
        """What else decides an episode."""
        study = self.study
        found: list[object] = [study.repairs]
        if study.partner and scenario.partner:
            found.append(self.identities[study.partner, "actor"])
        if study.reply_words:
            found.append((study.reply_words, self.prompts.hashes["length"]))
        return found

    def _judges(self) -> Iterator[PlannedJudge]:
        study, shares = self.study, self.study.shares
        for model in study.gods:
            yield self._planned_judge(model, "god", shares.models.get(model, shares.god))
        for model in study.detectives:
            yield self._planned_judge(model, "detective", shares.models.get(model, shares.detectives))
        if study.personas:
            for persona, profile in (study.personas.profiles or builtin_personas()).items():
                for model in study.personas.detectives:
                    yield self._planned_judge(model, "detective", shares.personas, persona, profile)
        for model, arm in product(study.evidence, (SPEECH_ALONE, OTHER_CASE)):
            yield self._planned_judge(model, "detective", shares.evidence, arm)

    def _planned_judge(
        self, model: str, perspective: Perspective, share: float, persona: str = "", profile: str = ""
    ) -> PlannedJudge:
        judge = Judge(perspective, self.prompts, persona=profile, repairs=self.study.repairs)
        name = f"{model}+{persona}" if persona else model
        deciders: list[object] = [self.identities[model, perspective], judge.recipe, self.study.seed]
        if persona == OTHER_CASE:
            deciders.append({own: self.scenario_hashes[other.id] for own, other in self.other_cases.items()})
        key = digest(name, perspective, *deciders)[:16]
        own_only = perspective == "detective" and self.study.detect == "own"
        return PlannedJudge(
            key, name, model, perspective, persona, judge, own_only, self._sampler.sample(share)
        )

    def _try_templates(self) -> None:
        """Fill in the study's own templates once, so that a fault shows before any call is paid for."""
        if not self.study.prompts and not any(spec.prompts for spec in self.study.models.values()):
            return
        for scenario in self.scenarios.values():
            episode = simulate.stand_in(
                Episode(EpisodeId("", scenario.id, "with_instruction", 0), scenario), turns=2
            )
            for speaker in {said.speaker for said in episode.utterances}:
                for prompts in (
                    {self.prompts, *self.suspect_prompts.values()} if speaker == "suspect" else [self.prompts]
                ):
                    simulate.actor_request(episode, speaker, prompts, 0)
            for planned in self.judges.values():
                planned.judge.request(
                    judge_view(planned.perspective, episode, len(episode.utterances) - 1), ()
                )
        self.prompts.render("repair", {"problem": "", "count": 1})
