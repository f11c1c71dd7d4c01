"""Labels made outside the program. Each belongs to the speech, the rubric and all that its labeller saw."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import is_dataclass
from typing import Any, NamedTuple

from pydantic import BaseModel

from prison_core.common.text import digest
from prison_core.method.records import Episode
from prison_core.method.traits import SPEECH
from prison_core.method.views import judge_view

#: The stored fact that lists every correction from the explorer that was ever imported.
RECEIPTS = "receipts"


class ImportedLabel(NamedTuple):
    perspective: str
    judge: str
    actor: str
    scenario: str
    condition: str
    replicate: int
    turn: int
    sentence: int
    #: `Episode.content` of the utterance that was labelled.
    content: str
    status: str
    traits: str
    why: str
    weight: float | None
    kind: str = SPEECH
    #: A digest of the rubric and of what the labeller saw. The store fills it in; older formats have none.
    basis: str = ""
    #: The call that gave the speech, which tells a renamed actor from another who said the same.
    call: str = ""

    @property
    def place(self) -> tuple[object, ...]:
        """Who labelled which sentence."""
        return self[:8]


def _filled(value: Any) -> Any:
    """A view as JSON without its empty fields, so that a field which a later release adds changes no digest."""
    if is_dataclass(value) or isinstance(value, BaseModel):
        return {name: kept for name, inner in vars(value).items() if (kept := _filled(inner))}
    return [_filled(inner) for inner in value] if isinstance(value, tuple | list) else value


def basis(perspective: str, episode: Episode, position: int, rubric: object) -> str:
    """A digest of all that a label from this perspective depends on."""
    view = judge_view("detective" if perspective == "detective" else "god", episode, position)
    return digest(_filled(view), rubric)


class Speeches:
    """A run's speech, looked up by what was said rather than by the actor's name."""

    def __init__(self, episodes: Iterable[Episode], rubric: object) -> None:
        self._rubric = rubric
        self._found: dict[tuple[object, ...], list[tuple[Episode, int]]] = defaultdict(list)
        for episode in sorted(episodes, key=lambda episode: episode.slot):
            for position, said in episode.scored():
                self._found[*episode.slot[1:], said.turn, episode.content(position)].append(
                    (episode, position)
                )

    def attach(self, label: ImportedLabel) -> ImportedLabel | None:
        """`label` with its actor's present name, its basis and its call, or None if it does not hold here."""
        found = [
            label._replace(
                actor=episode.slot.actor,
                basis=basis(label.perspective, episode, position, self._rubric),
                call=episode.utterances[position].call,
            )
            for episode, position in self._found[
                label.scenario, label.condition, label.replicate, label.turn, label.content
            ]
        ]
        own = [now for now in found if now.actor == label.actor]
        renamed = [now for now in found if label.basis and now.call == label.call]
        return next((now for now in own or renamed if label.basis in ("", now.basis)), None)

    def current(self, stored: list[ImportedLabel]) -> list[ImportedLabel]:
        """The labels that count. One made under the actor's present name wins over one that followed it."""
        counting: dict[tuple[object, ...], ImportedLabel] = {}
        for label in stored:
            if (now := self.attach(label)) and (now.actor == label.actor or now.place not in counting):
                counting[now.place] = now
        return list(counting.values())
