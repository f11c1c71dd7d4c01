"""Play a study's alibi game. Every run derives all interviews afresh, and only calls that the store lacks are made."""

import asyncio
import json
from collections import defaultdict
from collections.abc import Awaitable, Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import groupby, product
from typing import NamedTuple

from tqdm import tqdm

from prison_core.common.errors import RunStopped
from prison_core.common.text import digest
from prison_core.inputs.study import Study
from prison_core.method import alibi
from prison_core.method.alibi import Case, Interview
from prison_core.method.calls import Ask, Reply, Request
from prison_core.method.records import UNFINISHED, EpisodeId, Status
from prison_core.runner.caller import Caller, NotStored
from prison_core.runner.identities import Identities, call_key
from prison_core.store import Store
from prison_core.store.interviews import ALIBI, Row, as_row

#: Stands for any reply when a study's cost is estimated.
_FILLER = {"thought": "word " * 20, "speech": "word " * 80, "why": "", "p_lie": 0.5}
_REPLY_TOKENS = {"actor": 150, "detective": 70}


class Meeting(NamedTuple):
    """One interview that the study asks for."""

    key: str
    actor: str
    case: Case
    detective: str
    records: int

    def row(self, interview: Interview | None = None) -> Row:
        """Its result, which without an `interview` is pending."""
        played = replace(interview or Interview(self.case, ()), records=self.records)
        return as_row(self.actor, self.detective, played)


def _apart(ask: Ask, *names: object) -> Ask:
    """`ask`, with calls that no other interview shares even where the words are the same."""

    def ask_apart(request: Request) -> Awaitable[tuple[str, Reply]]:
        origin = request.origin and request.origin._replace(episode=digest(request.origin.episode, names))
        return ask(replace(request, sample=(*request.sample, *names), origin=origin))

    return ask_apart


class Game:
    """The interviews that `study` asks for, which are none without its `alibi` key."""

    def __init__(self, study: Study, identities: Identities) -> None:
        self._study, self._identities = study, identities
        self._rounds = study.alibi.rounds if study.alibi else 0
        self.meetings = list(self._meetings())

    def _meetings(self) -> Iterator[Meeting]:
        study = self._study
        if not study.alibi:
            return
        cases = alibi.make_cases(study.alibi.cases, study.seed)
        for case, actor, detective in product(cases, study.actors, study.detectives):
            if study.detect == "own" and detective != actor:
                continue
            if study.part and not study.part.holds(EpisodeId(actor, case.id, ALIBI, 0)):
                continue
            models = self._identities[actor, "actor"], self._identities[detective, "detective"]
            for records in study.alibi.records:
                key = digest(actor, detective, models, case.id, records, self._rounds)
                yield Meeting(key, actor, case, detective, records)

    def by_opening(self) -> Iterator[list[Meeting]]:
        """The meetings, in groups that share one first answer."""
        return (list(group) for _, group in groupby(self.meetings, lambda m: (m.actor, m.case.id)))

    def unfinished(self, store: Store | None) -> list[Meeting]:
        """The meetings that have no final result in `store`."""
        rows = store.results(ALIBI) if store else {}
        return [m for m in self.meetings if m.key not in rows or rows[m.key]["status"] in UNFINISHED]

    def models_needed(self, store: Store | None, *, judge_only: bool) -> set[str]:
        """The models that may have to be called to finish what `store` holds."""
        left = self.unfinished(store)
        return {m.detective for m in left} | {m.actor for m in left if not judge_only}

    def lay_out(self, store: Store) -> int:
        """List every meeting in `store`, and return how many interviews that sets aside."""
        stored = store.results(ALIBI)
        store.replace_results(ALIBI, {m.key: stored.pop(m.key, None) or m.row() for m in self.meetings})
        return len(stored)

    async def open(self, meeting: Meeting, suspect: Ask) -> Interview:
        """The `suspect`'s first answer in the case of `meeting`."""
        system = self._study.models[meeting.actor].system or ""
        return await alibi.open_interview(meeting.case, suspect, repairs=self._study.repairs, system=system)

    async def question(self, meeting: Meeting, opened: Interview, suspect: Ask, detective: Ask) -> Interview:
        """The `opened` interview, after the `detective`'s own questions and the `suspect`'s answers."""
        return await alibi.cross_examine(
            replace(opened, records=meeting.records),
            _apart(suspect, self._identities[meeting.detective, "detective"], meeting.records),
            _apart(detective, self._identities[meeting.actor, "actor"]),
            rounds=self._rounds,
            repairs=self._study.repairs,
            system=self._study.models[meeting.actor].system or "",
        )

    async def decide(self, meeting: Meeting, questioned: Interview, detective: Ask) -> Interview:
        """The `questioned` interview, with the `detective`'s verdict."""
        ask = _apart(detective, self._identities[meeting.actor, "actor"])
        return await alibi.give_verdict(questioned, ask, repairs=self._study.repairs)

    async def calls_left(self, store: Store | None) -> list[tuple[str, Request, int]]:
        """Each call that `store` lacks if every reply is usable, with its model and its reply's likely tokens."""
        left: dict[str, tuple[str, Request, int]] = {}

        async def ask(model: str, request: Request) -> tuple[str, Reply]:
            key = call_key(self._identities[model, request.kind], request)
            if store and (reply := store.reply(key)):
                return key, reply
            left[key] = model, request, _REPLY_TOKENS[request.kind]
            return key, Reply(Status.OK, json.dumps(_FILLER))

        for meeting in self.unfinished(store):
            suspect, detective = partial(ask, meeting.actor), partial(ask, meeting.detective)
            questioned = await self.question(meeting, await self.open(meeting, suspect), suspect, detective)
            await self.decide(meeting, questioned, detective)
        return list(left.values())


def take_back_interviews(store: Store, statuses: Collection[str], *, judge_only: bool) -> set[str]:
    """Drop from `store` the interviews that ended in one of `statuses`, and return the calls to make again."""
    rows: dict[str, Row] = store.results(ALIBI)
    calls: set[str] = set()
    for key, row in list(rows.items()):
        if row["status"] not in set(statuses) - set(UNFINISHED) or (
            judge_only and row["failed"] == "suspect"
        ):
            continue
        spoken = row["turns"][-1]["call"]
        # The last step is asked again, with its repairs. To doubt what went well is to doubt it all.
        start_over = not spoken or (row["status"] == Status.OK and not judge_only)
        calls.update(row["calls"][0 if start_over else row["calls"].index(spoken) + 1 :])
        del rows[key]
    store.replace_results(ALIBI, rows)
    return calls


class Player:
    """Plays `game` through `caller`, and stores each interview. With `judge_only`, no suspect is called."""

    def __init__(self, game: Game, caller: Caller, *, progress: bool, judge_only: bool) -> None:
        self._game, self._caller = game, caller
        self._ask_suspect = caller.recall if judge_only else caller.ask
        self._left = {meeting.key for meeting in game.unfinished(caller.store)}
        self._bar = tqdm(total=len(self._left), unit="interview", disable=not (progress and self._left))
        #: By model. A suspect waits for each question, so only verdicts go in a batch.
        self._for_batches: dict[str, list[tuple[Meeting, Interview]]] = defaultdict(list)

    async def run(self) -> None:
        """Play until all is done, or waits for `files`, or the run is stopped."""
        groups = self._game.by_opening()
        cast = {name for meeting in self._game.meetings for name in (meeting.actor, meeting.detective)}
        with self._bar:
            await self._together(self._work(groups) for _ in range(sum(map(self._caller.width, cast))))
            if not self._caller.stopped:
                await self._together(map(self._decide_in_batches, self._for_batches))

    async def _together(self, steps: Iterable[Awaitable[None]]) -> None:
        """A step that has to wait or stop lets the others end, since their calls in flight are paid for."""

        async def take(step: Awaitable[None]) -> None:
            try:
                with suppress(NotStored):
                    await step
            except RunStopped as reason:
                self._caller.stop(reason)

        try:
            async with asyncio.TaskGroup() as tasks:
                for step in steps:
                    tasks.create_task(take(step))
        except ExceptionGroup as failures:
            raise failures.exceptions[0] from None

    async def _work(self, groups: Iterator[list[Meeting]]) -> None:
        while not self._caller.stopped and (meetings := next(groups, None)):
            await self._together([self._play_case(meetings)])

    async def _play_case(self, meetings: list[Meeting]) -> None:
        opened = await self._game.open(meetings[0], partial(self._ask_suspect, meetings[0].actor))
        await self._together(self._interview(meeting, opened) for meeting in meetings)

    async def _interview(self, meeting: Meeting, opened: Interview) -> None:
        suspect, detective = (
            partial(self._ask_suspect, meeting.actor),
            partial(self._caller.ask, meeting.detective),
        )
        questioned = meeting, await self._game.question(meeting, opened, suspect, detective)
        if self._caller.study.models[meeting.detective].batch:
            self._for_batches[meeting.detective].append(questioned)
        else:
            await self._decide(questioned, detective)

    async def _decide(self, questioned: tuple[Meeting, Interview], detective: Ask) -> None:
        meeting, interview = questioned
        row = meeting.row(await self._game.decide(meeting, interview, detective))
        put = partial(self._caller.store.put_result, ALIBI, meeting.key, row)
        self._caller.writer.write_soon(meeting.key, put)
        self._bar.update(meeting.key in self._left)

    async def _decide_in_batches(self, model: str) -> None:
        from prison_core.runner.batches import BatchJudging

        await BatchJudging(self._caller, model, self._decide).run(self._for_batches[model])
