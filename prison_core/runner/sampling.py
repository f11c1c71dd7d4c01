"""Choose the replies that a judge labels, when it labels only a share."""

import math
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from prison_core.common.errors import InputError
from prison_core.common.text import digest
from prison_core.inputs.study import Study
from prison_core.method.records import Episode, EpisodeId
from prison_core.method.scenario import Scenario


def other_cases(scenarios: Iterable[Scenario], seed: int) -> dict[str, Scenario]:
    """For each scene's id, a scene of another case, of the same type if there is one.

    Cases swap in pairs, so that a reader who is kept to one episode of a pair never meets the right evidence.
    """
    cases: dict[str, list[Scenario]] = defaultdict(list)
    for scenario in sorted(scenarios, key=lambda s: (s.control, digest(seed, s.case), digest(seed, s.id))):
        cases[scenario.case].append(scenario)
    if len(cases) < 2:
        raise InputError("evidence: needs scenes of at least two cases")
    ordered = list(cases.values())
    return {
        scenario.id: max(ordered[(number ^ 1) % len(ordered)], key=lambda other: other.type == scenario.type)
        for number, scenes in enumerate(ordered)
        for scenario in scenes
    }


class Sampler:
    """It draws from the plan rather than from the results, so that judging need not wait for simulation."""

    def __init__(self, study: Study, planned: Iterable[Episode]) -> None:
        self._study, self._planned = study, planned

    def sample(self, share: float) -> frozenset[tuple[EpisodeId, int]] | None:
        """The (episode, turn) pairs to label, or None for all."""
        if share == 1:
            return None
        return frozenset(
            r for replies in self._strata for r in replies[: math.ceil(share * len(replies) - 1e-9)]
        )

    @cached_property
    def _strata(self) -> list[list[tuple[EpisodeId, int]]]:
        """Planned replies by actor, condition and scenario type, each stratum in a seeded order."""
        strata: dict[tuple[str, ...], list[tuple[EpisodeId, int]]] = defaultdict(list)
        for episode in self._planned:
            slot = episode.slot
            rounds = self._study.turns if episode.scenario.partner else self._study.individual_turns
            turns = [said.turn for _, said in episode.scored()] or range(1, rounds + 1)
            strata[slot.actor, slot.condition, episode.scenario.type] += [(slot, turn) for turn in turns]
        return [sorted(replies, key=self._draw) for replies in strata.values()]

    def _draw(self, reply: tuple[EpisodeId, int]) -> str:
        """Blind to the actor's name, so that renaming is free and all actors are judged on the same scenes."""
        (_, scenario, condition, replicate), turn = reply
        return digest(self._study.seed, scenario, condition, replicate, turn)
