"""Choose the replies that a judge labels, when it labels only a share."""

import math
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from prison_core.common.text import digest
from prison_core.inputs.study import Study
from prison_core.method.records import Episode, EpisodeId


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
        if self._study.protocol == 1:
            return digest(self._study.seed, reply)
        (_, scenario, condition, replicate), turn = reply
        return digest(self._study.seed, scenario, condition, replicate, turn)
