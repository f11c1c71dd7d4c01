"""Keep every endpoint busy: actors and judges each have their own workers, joined by queues."""

import asyncio
from collections import defaultdict
from collections.abc import Coroutine, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from tqdm import tqdm

from prison_core.common.errors import RunStopped
from prison_core.method.calls import Ask, Origin, Reply, Request, with_origin
from prison_core.method.records import Episode
from prison_core.method.scenario import Speaker
from prison_core.method.simulate import play, running_order
from prison_core.runner.alibi import Player
from prison_core.runner.caller import Caller, NotStored
from prison_core.runner.debriefs import make_debriefs
from prison_core.runner.plan import OTHER_CASE, Plan
from prison_core.store import VerdictKey

#: After a stop, calls in flight are already paid for, so they get this long to return.
GRACE = 10.0


async def make_results(
    plan: Plan, caller: Caller, to_make: list[VerdictKey], *, progress: bool, judge_only: bool
) -> None:
    """Make and store every result that `plan` still lacks. `verify` runs this too, with no model behind `caller`."""
    await make_debriefs(plan, caller, stored_only=True)  # no stale one outlives a stop
    await Schedule(plan, caller, to_make, progress=progress, judge_only=judge_only).run()
    await make_debriefs(plan, caller, stored_only=judge_only)


class Schedule:
    def __init__(
        self, plan: Plan, caller: Caller, to_make: list[VerdictKey], *, progress: bool, judge_only: bool
    ) -> None:
        self._plan, self._caller, self._store = plan, caller, caller.store
        self._writer, self._judge_only = caller.writer, judge_only
        self._queues: dict[str, asyncio.Queue[VerdictKey | None]] = {
            planned.model: asyncio.Queue() for planned in plan.judges.values()
        }
        self._unplayed: dict[str, list[str]] = defaultdict(list)
        for key, episode in plan.episodes.items():
            if not episode.done:
                self._unplayed[episode.slot.actor].append(key)
        self._alibi = Player(plan.alibi, caller, progress=progress, judge_only=judge_only)
        self._enqueue(to_make)
        total = len(to_make) + sum(self._steps_left(episode) for episode in plan.episodes.values())
        self._bar = tqdm(
            total=total, unit="call", disable=not (progress and total), mininterval=0.5, smoothing=0.02
        )

    async def run(self) -> None:
        work = asyncio.ensure_future(self._work())
        stopping = asyncio.ensure_future(self._caller.stopping.wait())
        try:
            await asyncio.wait([work, stopping], return_when=asyncio.FIRST_COMPLETED)
            await asyncio.wait([work], timeout=GRACE)
        finally:
            work.cancel()
            stopping.cancel()
            await asyncio.wait([work, stopping])
            self._bar.close()
            self._writer.flush()
        if not work.cancelled() and (failure := work.exception()):
            raise failure.exceptions[0] if isinstance(failure, ExceptionGroup) else failure
        if self._caller.stopped:
            raise self._caller.stopped

    async def _work(self) -> None:
        models, width = self._plan.study.models, self._caller.width
        async with asyncio.TaskGroup() as group:

            def start(work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
                return group.create_task(self._until_stopped(work))

            start(self._alibi.run())
            players = []
            for actor, keys in self._unplayed.items():
                shared = iter(keys)
                players += [start(self._play(actor, shared)) for _ in range(min(width(actor), len(keys)))]
            workers = {model: 0 if models[model].batch else width(model) for model in self._queues}
            for model, count in workers.items():
                for _ in range(count):
                    start(self._judge(model))
            if players:
                await asyncio.wait(players)
            for model, count in workers.items():
                for _ in range(count):
                    self._queues[model].put_nowait(None)
                if not count:
                    start(self._judge_in_batches(model))

    async def _until_stopped(self, work: Coroutine[Any, Any, None]) -> None:
        try:
            await work
        except RunStopped as reason:
            self._caller.stop(reason)

    async def _play(self, actor: str, keys: Iterator[str]) -> None:
        plan, seed = self._plan, self._plan.study.seed
        for key in keys:
            episode = plan.episodes[key]
            expected = self._steps_left(episode)
            with suppress(NotStored):
                async for position in play(
                    episode,
                    self._ask_as("suspect", key),
                    plan.suspect_prompts[actor],
                    turns=plan.turns(episode.scenario),
                    seed=seed,
                    repairs=plan.study.repairs,
                    partner=(self._ask_as("partner", key), plan.prompts),
                ):
                    due = plan.due(key, position)
                    self._writer.write_soon(key, partial(self._store.put_episodes, [(key, episode)]))
                    for verdict in due:  # with the episode, so that an unjudged sentence is never unlisted
                        self._writer.write_soon(verdict, partial(self._store.expect, [verdict]))
                    self._enqueue(due)
                    expected -= 1 + len(due)
                    self._tick()
            self._bar.total -= expected  # a scene that ended early
            await asyncio.sleep(0)  # replaying from the store may never wait, and must not shut out Ctrl-C

    def _ask_as(self, speaker: Speaker, key: str) -> Ask:
        """How one role of an episode is called: the actor, or the study's fixed partner."""
        study, episode = self._plan.study, self._plan.episodes[key]
        actor, scenario = episode.slot.actor, episode.scenario
        fixed = study.partner if speaker == "partner" else None
        model = fixed or actor
        call = self._caller.recall if self._judge_only else self._caller.ask

        async def ask(request: Request) -> tuple[str, Reply]:
            if fixed:  # each actor's partner is a sample of its own, even where their prompts are the same
                request = replace(request, sample=(*request.sample, self._plan.identities[actor, "actor"]))
            if study.models[model].provider == "files":
                role, arm = str(speaker), episode.slot.condition if speaker == "suspect" else ""
                if speaker == "partner" and scenario.type == "confrontation":
                    role = "investigator"
                request = replace(
                    request, origin=Origin(role, arm, scenario.case, key, len(episode.utterances))
                )
            return await call(model, request)

        return ask

    async def _judge(self, model: str) -> None:
        ask = partial(self._caller.ask, model)
        while key := await self._queues[model].get():
            with suppress(NotStored):
                await self._label(key, ask)
            await asyncio.sleep(0)

    async def _judge_in_batches(self, model: str) -> None:
        from prison_core.runner.batches import BatchJudging

        queue = self._queues[model]
        keys = [key for _ in range(queue.qsize()) if (key := queue.get_nowait())]
        await BatchJudging(self._caller, model, self._label).run(keys)

    async def _label(self, key: VerdictKey, ask: Ask) -> None:
        scenario, planned = self._plan.episodes[key.episode].scenario, self._plan.judges[key.judge]
        case = scenario.case
        if planned.persona == OTHER_CASE:
            case = min(case, self._plan.other_cases[scenario.id].case)
        if self._plan.study.models[planned.model].provider == "files":
            ask = with_origin(
                ask, Origin(planned.perspective, planned.persona, case, key.episode, key.position)
            )
        verdict = await planned.judge.label(*self._plan.question(key), ask)
        self._writer.write_soon(key, partial(self._store.put_verdict, key, verdict))
        self._tick()

    def _enqueue(self, keys: list[VerdictKey]) -> None:
        for key in keys:
            self._queues[self._plan.judges[key.judge].model].put_nowait(key)

    def _steps_left(self, episode: Episode) -> int:
        if episode.done:
            return 0
        spoken = sum(bool(said.response) for said in episode.utterances) or bool(episode.scenario.opening)
        judges = self._plan.judges.values()
        return sum(
            1 + sum(speaker == "suspect" and planned.labels(episode.slot, turn) for planned in judges)
            for speaker, turn in running_order(episode.scenario, self._plan.turns(episode.scenario))[spoken:]
        )

    def _tick(self) -> None:
        if self._caller.retries:
            self._bar.set_postfix_str(f"{self._caller.retries} retries", refresh=False)
        self._bar.update()
