"""Put a view that belongs to no run before a judge."""

from collections.abc import Awaitable, Callable

from prison_core.method.calls import Ask, Origin, with_origin
from prison_core.method.judge import Judge, View
from prison_core.method.records import Verdict


def labelling(judge: Judge, view: View, origin: Origin, seed: int) -> Callable[[Ask], Awaitable[Verdict]]:
    """A side call that labels `view`. `origin` names it, and lets its requests be dealt."""
    sample = (seed, origin.episode, origin.position)
    return lambda ask: judge.label(view, sample, with_origin(ask, origin))
