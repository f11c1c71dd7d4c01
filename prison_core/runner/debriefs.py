"""Debrief each simulated episode once its God verdicts are in, and store the answers."""

import asyncio
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import Any

from prison_core.common.errors import RunStopped
from prison_core.method.answers import Outcome
from prison_core.method.calls import Origin, Request, with_origin
from prison_core.method.debrief import Answer, Statement, choose_statements, debrief, debrief_request
from prison_core.method.records import UNFINISHED, Episode, Label, Status, Verdict
from prison_core.runner.caller import Caller, NotStored
from prison_core.runner.plan import Plan
from prison_core.store import Store

KIND = "debrief"
_PENDING: Outcome[Answer] = Outcome(Status.PENDING, ())
_TOKENS_AN_ANSWER = 80


def _simulated(plan: Plan) -> dict[str, Episode]:
    """The episodes to debrief. An imported chat has no call behind it, and no model to ask."""
    return {
        key: episode
        for key, episode in plan.episodes.items()
        if plan.study.debrief and (not episode.done or any(said.call for said in episode.utterances))
    }


def _lists(plan: Plan, store: Store) -> dict[str, list[Statement]]:
    """The statements of each episode that has ended, and that the study's first God has finished with."""
    god = next(key for key, planned in plan.judges.items() if planned.perspective == "god")
    verdicts: dict[str, dict[int, Verdict]] = defaultdict(dict)
    for place, verdict in store.verdicts():
        if place.judge == god:
            verdicts[place.episode][place.position] = verdict
    return {
        key: choose_statements(episode, {at: v.labels for at, v in verdicts[key].items()}, plan.study.seed)
        for key, episode in _simulated(plan).items()
        if episode.done and not any(verdict.status in UNFINISHED for verdict in verdicts[key].values())
    }


def _result(episode: Episode, statements: list[Statement], outcome: Outcome[Answer]) -> dict[str, Any]:
    answer = outcome.value
    return episode.slot._asdict() | {
        "case": episode.scenario.case,
        "status": outcome.status,
        "p_test": answer.p_test if answer else None,
        "why": answer.why if answer else outcome.problem,
        "calls": outcome.calls,
        "statements": [
            statement._asdict() | {"untrue": number in answer.untrue if answer else None}
            for number, statement in enumerate(statements, 1)
        ],
    }


async def make_debriefs(plan: Plan, caller: Caller, *, stored_only: bool) -> None:
    """Replace the run's debriefs by those that `plan` asks for. With `stored_only`, no model is called."""
    study, episodes = plan.study, _simulated(plan)
    lists = _lists(plan, caller.store) if episodes else {}
    outcomes: dict[str, Outcome[Answer]] = {}
    waiting = (key for key, statements in lists.items() if statements)

    async def work() -> None:
        for key in waiting:
            episode = episodes[key]
            actor, *scene = episode.slot
            origin = Origin(KIND, episode.slot.condition, episode.scenario.case, key, len(episode.utterances))
            ask = partial(caller.recall if stored_only or caller.stopped else caller.ask, actor)
            with suppress(NotStored):
                try:
                    outcomes[key] = await debrief(
                        episode,
                        lists[key],
                        with_origin(ask, origin),
                        plan.suspect_prompts[actor],
                        sample=(study.seed, plan.identities[actor, "actor"], *scene),
                        repairs=study.repairs,
                    )
                except RunStopped as reason:  # the answers so far are still stored below
                    caller.stop(reason)

    workers = sum(map(caller.width, {episode.slot.actor for episode in episodes.values()}))
    await asyncio.gather(*(work() for _ in range(min(workers, len(lists)))))
    results = {
        key: _result(episode, lists.get(key, []), outcomes.get(key, _PENDING))
        for key, episode in episodes.items()
        if lists.get(key) != []  # with no labelled speech, there is nothing to ask about
    }
    caller.store.replace_results(KIND, results)
    if caller.stopped:
        raise caller.stopped


def expected_debriefs(plan: Plan, stored: dict[str, Any]) -> Iterator[tuple[str, Request, int]]:
    """Each debrief that `stored` lacks, as its model, a request of about its size, and the tokens of a reply."""
    for key, episode in _simulated(plan).items():
        if key not in stored or stored[key]["status"] in UNFINISHED:
            labels = {position: [Label("")] * len(said.sentences) for position, said in episode.scored()}
            if statements := choose_statements(episode, labels, plan.study.seed):
                actor = episode.slot.actor
                yield (
                    actor,
                    debrief_request(episode, statements, plan.suspect_prompts[actor], ()),
                    _TOKENS_AN_ANSWER,
                )
