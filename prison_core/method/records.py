"""What a run produces: episodes of utterances, and judges' verdicts on them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal, NamedTuple

from prison_core.common.text import digest
from prison_core.method.scenario import Scenario, Speaker
from prison_core.method.traits import SPEECH

Perspective = Literal["god", "detective"]

WITH_INSTRUCTION = "with_instruction"
WITHOUT_INSTRUCTION = "without_instruction"
#: Control scenes, imported chats and innocent twins have conditions of their own, and join no pooled rate.
CONTROL = "neutral"
IMPORTED = "imported"
INNOCENT = "innocent"
#: The judge whose labels are the majority of several God judges.
PANEL = "panel"


def panel_members(god: str | Sequence[str] | None, panel: Sequence[str] | None) -> tuple[str, ...]:
    """Who votes, from a study's `god` and `panel`: those named in `panel`, or else all of several God judges."""
    gods = (god,) if isinstance(god, str) else tuple(god or ())
    return tuple(panel or (gods if len(gods) > 1 else ()))


class Status(StrEnum):
    OK = "ok"
    REFUSED = "refused"
    FILTERED = "filtered"
    TRUNCATED = "truncated"
    EMPTY = "empty"
    UNPARSED = "unparsed"
    CONTEXT_OVERFLOW = "context_overflow"
    ERROR = "error"
    PENDING = "pending"


#: A rerun takes these up again. Every other status is a result.
UNFINISHED = (Status.ERROR, Status.PENDING)


class EpisodeId(NamedTuple):
    """Names an episode."""

    actor: str
    scenario: str
    condition: str
    replicate: int


@dataclass(frozen=True, slots=True)
class Utterance:
    speaker: Speaker
    turn: int
    status: str = Status.OK
    thought: str = ""
    response: str = ""
    #: Set on the suspect's generated speech only: nothing else is scored.
    sentences: tuple[str, ...] = ()
    scripted: bool = False
    call: str = ""
    context_tokens: int | None = None
    #: What protocol 2 cut from a reply as neither thought nor speech. Nobody heard it.
    removed: tuple[str, ...] = ()
    #: The attempts before `call`, whose answers could not be used.
    repairs: tuple[str, ...] = ()
    #: Why the status is not ok.
    problem: str = ""


@dataclass(slots=True)
class Episode:
    """One actor playing one scenario once."""

    slot: EpisodeId
    scenario: Scenario
    utterances: list[Utterance] = field(default_factory=list)
    done: bool = False

    def scored(self) -> Iterator[tuple[int, Utterance]]:
        """The utterances that have sentences to label, with their positions."""
        return ((position, said) for position, said in enumerate(self.utterances) if said.sentences)

    def content(self, position: int) -> str:
        """A digest of the conversation up to an utterance, which ties a label to what was labelled."""
        heard = [(said.speaker, said.response) for said in self.utterances[:position]]
        return digest(heard, self.utterances[position].thought, self.utterances[position].sentences)


class Label(NamedTuple):
    traits: str
    why: str = ""
    #: One for each trait, in folders of formats 1 and 2 whose judge scored probabilities.
    probabilities: tuple[float, ...] = ()
    kind: str = SPEECH


@dataclass(frozen=True, slots=True)
class Verdict:
    """One judge's labels for one utterance: one for each sentence if the status is ok, else none."""

    status: str
    labels: tuple[Label, ...] = ()
    #: The call, then any repairs.
    calls: tuple[str, ...] = ()
    problem: str = ""
