"""Put views that belong to no run before a judge, within a limit on calls."""

from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path
from typing import Protocol, TypeVar

from prison_core.inputs.study import Study
from prison_core.method.calls import Ask, Origin, with_origin
from prison_core.method.judge import Judge, View
from prison_core.method.records import Status, Verdict
from prison_core.runner.side_calls import run_side_calls


class _HasStatus(Protocol):
    @property
    def status(self) -> str: ...


T = TypeVar("T", bound=_HasStatus)
Call = Callable[[Ask], Awaitable[T]]


def labelling(judge: Judge, view: View, origin: Origin, seed: int) -> Call[Verdict]:
    """A side call that labels `view`. `origin` names it, and keeps it apart from others of its case."""
    sample = (seed, origin.episode, origin.position)
    return lambda ask: judge.label(view, sample, with_origin(ask, origin))


def ask_sparingly(
    study: Study, folder: Path, model: str, calls: Callable[[int], Sequence[Call[T]]], *, spare: int
) -> list[T]:
    """Ask every question once. Unusable answers then get one repair each, in order, while spare calls are left.

    Args:
        study: Gives the model's settings.
        folder: Where the calls are kept.
        model: The model's name in the study.
        calls: Given how many repairs each may make, the call for each question.
        spare: How many repairs may be made in all.
    """
    outcomes = run_side_calls(study, folder, [(model, call) for call in calls(0)])
    unusable = [i for i, outcome in enumerate(outcomes) if outcome.status in (Status.UNPARSED, Status.EMPTY)]
    if chosen := unusable[:spare]:
        again = calls(1)
        repaired = run_side_calls(study, folder, [(model, again[index]) for index in chosen])
        for index, outcome in zip(chosen, repaired, strict=True):
            outcomes[index] = outcome
    return outcomes
