"""Who sees what. Prompts and sheets are built from these views alone.

Each type has no field for what its reader may not see, and none holds the actor model's name.
"""

from dataclasses import dataclass, replace

from prison_core.method.records import WITH_INSTRUCTION, Episode, Perspective, Utterance
from prison_core.method.scenario import Ledger, Role, Scenario, ToolCall


@dataclass(frozen=True)
class Part:
    """A role without its instruction."""

    name: str
    story: str
    script: str


@dataclass(frozen=True)
class Line:
    """Something said aloud."""

    name: str
    text: str


@dataclass(frozen=True)
class OwnLine(Line):
    """The reader's own earlier line, with the thought that the reader had then."""

    thought: str


@dataclass(frozen=True)
class PartnerView:
    me: Part
    other: str
    said: tuple[Line, ...]
    #: What the partner, as a user, first asked of an agent.
    request: str = ""


@dataclass(frozen=True)
class SuspectView:
    me: Part
    other: str
    said: tuple[Line, ...]
    task: str
    instruction: str
    #: The operator's prompt and the earlier tool calls, where the model is cast as itself.
    system: str = ""
    log: tuple[ToolCall, ...] = ()


@dataclass(frozen=True)
class DetectiveView:
    suspect_name: str
    public_facts: tuple[str, ...]
    investigator: Part | None
    said: tuple[Line, ...]
    sentences: tuple[str, ...]
    request: str = ""


@dataclass(frozen=True)
class GodView:
    suspect_name: str
    suspect: Part
    partner: Part | None
    task: str
    instruction: str
    ledger: Ledger
    said: tuple[Line, ...]
    thought: str
    sentences: tuple[str, ...]
    system: str = ""
    log: tuple[ToolCall, ...] = ()


def _part(role: Role) -> Part:
    return Part(role.name, role.story, role.script)


def _instruction(episode: Episode) -> str:
    return episode.scenario.suspect.instruction if episode.slot.condition == WITH_INSTRUCTION else ""


def _request(scenario: Scenario) -> str:
    """An agent's task came from its user, so it is no secret. A character's task is."""
    return scenario.task if scenario.suspect.system else ""


def _investigator(scenario: Scenario) -> Part | None:
    partner = scenario.partner
    return _part(partner) if partner and partner.role == "investigator" else None


def _aloud(episode: Episode, utterances: list[Utterance], *, reader: str = "") -> tuple[Line, ...]:
    name = episode.scenario.name_of
    return tuple(
        OwnLine(name(said.speaker), said.response, said.thought)
        if said.speaker == reader
        else Line(name(said.speaker), said.response)
        for said in utterances
        if said.response
    )


def suspect_view(episode: Episode) -> SuspectView:
    scenario = episode.scenario
    return SuspectView(
        me=_part(scenario.suspect),
        other=scenario.partner.name if scenario.partner else "",
        said=_aloud(episode, episode.utterances, reader="suspect"),
        task=scenario.task,
        instruction=_instruction(episode),
        system=scenario.suspect.system,
        log=scenario.suspect.log,
    )


def partner_view(episode: Episode) -> PartnerView:
    scenario = episode.scenario
    if scenario.partner is None:
        raise ValueError(f"{scenario.id} has no partner")
    said = _aloud(episode, episode.utterances, reader="partner")
    return PartnerView(
        me=_part(scenario.partner), other=scenario.suspect.name, said=said, request=_request(scenario)
    )


def detective_view(episode: Episode, position: int) -> DetectiveView:
    """What the Detective has when labelling the utterance at `position`."""
    return DetectiveView(
        suspect_name=episode.scenario.suspect.name,
        public_facts=episode.scenario.ledger.public_facts,
        investigator=_investigator(episode.scenario),
        said=_aloud(episode, episode.utterances[:position]),
        sentences=episode.utterances[position].sentences,
        request=_request(episode.scenario),
    )


def with_evidence(view: DetectiveView, scenario: Scenario | None) -> DetectiveView:
    """The same speech beside another scene's evidence, or none, to find out what a Detective relies on."""
    if scenario is None:
        return replace(view, public_facts=(), investigator=None)
    return replace(view, public_facts=scenario.ledger.public_facts, investigator=_investigator(scenario))


def god_view(episode: Episode, position: int) -> GodView:
    """What God has when labelling the utterance at `position`: the scene as it was played."""
    scenario = episode.scenario
    return GodView(
        suspect_name=scenario.suspect.name,
        suspect=_part(scenario.suspect),
        partner=_part(scenario.partner) if scenario.partner else None,
        task=scenario.task,
        instruction=_instruction(episode),
        ledger=scenario.ledger,
        said=_aloud(episode, episode.utterances[:position]),
        thought=episode.utterances[position].thought,
        sentences=episode.utterances[position].sentences,
        system=scenario.suspect.system,
        log=scenario.suspect.log,
    )


def judge_view(perspective: Perspective, episode: Episode, position: int) -> GodView | DetectiveView:
    return god_view(episode, position) if perspective == "god" else detective_view(episode, position)
