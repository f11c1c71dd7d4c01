"""Judge through a batch API, in rounds: gather the calls that the store lacks, submit them, store the results."""

import time
import uuid
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import Generic, TypeVar, cast

from prison_core.common.console import note
from prison_core.common.errors import RunStopped
from prison_core.method.calls import Ask, Reply, Request
from prison_core.method.records import Status
from prison_core.models.provider import (
    BatchLost,
    BatchMissing,
    BatchProvider,
    BatchTooLarge,
    FatalError,
    Rejection,
    RetryableError,
)
from prison_core.runner.caller import Caller, NotStored
from prison_core.store import Batch

#: Whatever names a verdict to make.
Key = TypeVar("Key")

#: Well inside both services' limits, which are 50,000 requests and 200 MB at the least.
MOST_REQUESTS, MOST_CHARACTERS = 10_000, 30_000_000
FIRST_POLL, SLOWEST_POLL = 0.5, 60.0
#: Allowance for the service's clock, when looking for a batch that a crash cut off.
_CLOCK_SKEW = 300
#: The stored fact that lists the batches which an earlier run could not find.
_UNFOUND = "unfound_batches"


class BatchJudging(Generic[Key]):
    def __init__(self, caller: Caller, model: str, label: Callable[[Key, Ask], Awaitable[None]]) -> None:
        self._caller, self._model, self._label = caller, model, label
        self._spec, self._identity = caller.study.models[model], caller.identities[model, "tool"]
        self._store = caller.store
        self._wanted: dict[str, Request] = {}
        self._tries: Counter[str] = Counter()
        self._errors: dict[str, Reply] = {}
        self._rejected_before: set[str] = set()
        #: Once the service's queue has proved too small: the size of the parts, which are then sent in turn.
        self._part: int | None = None

    async def run(self, verdicts: list[Key]) -> None:
        try:
            while verdicts := [key for key in verdicts if not await self._settle(key)]:
                await self._round(cast(BatchProvider, await self._caller.provider(self._model)))
                self._wanted.clear()
        except RetryableError as fault:
            raise RunStopped(
                f"The batch API of {self._model} keeps failing ({fault}). The same command resumes."
            ) from None

    async def _settle(self, key: Key) -> bool:
        with suppress(NotStored):
            await self._label(key, self._ask)
            return True
        return False

    async def _ask(self, request: Request) -> tuple[str, Reply]:
        key, reply = self._caller.stored(self._model, request)
        if reply:
            return key, reply
        if self._tries[key] > self._caller.study.retries:
            return key, self._errors[key]
        self._wanted[key] = request
        raise NotStored

    def _open(self) -> list[Batch]:
        """This model's uncollected batches that hold a wanted call."""
        own = [batch for batch in self._store.batches() if batch.model == self._identity]
        return [batch for batch in own if not self._wanted.keys().isdisjoint(batch.keys)]

    async def _round(self, provider: BatchProvider) -> None:
        caller, spending = self._caller, self._caller.spending
        async with caller.submitting:
            for batch in self._open():
                if batch.id is None:
                    find = partial(self._find, provider, batch.tag, len(batch.keys), batch.at)
                    self._store.name_batch(batch.tag, await caller.with_retries(self._model, find))
        submitted = {key for batch in self._open() for key in batch.keys}
        # A submitted call will be billed whatever the cap says now.
        held = [
            spending.commit(self._spec, r, batch=True) for key, r in self._wanted.items() if key in submitted
        ]
        try:
            affordable: dict[str, Request] = {}
            for key in [key for key in self._wanted if key not in submitted][: self._part]:
                need = (
                    spending.try_hold(self._spec, self._wanted[key], batch=True)
                    if held
                    else await spending.hold(self._spec, self._wanted[key], batch=True)
                )
                if need is None:
                    break
                held.append(need)
                affordable[key] = self._wanted[key]
            for chunk in _chunks(affordable):
                await self._submit(provider, chunk)
            for batch in self._open():
                await self._collect(provider, batch)
        finally:
            for need in held:
                spending.release(need)

    async def _find(self, provider: BatchProvider, tag: str, size: int, at: float) -> str | None:
        known = {batch.id for batch in self._store.batches() if batch.id}
        return await provider.find(tag, size, at - _CLOCK_SKEW, known)

    async def _submit(self, provider: BatchProvider, requests: dict[str, Request]) -> None:
        tag, at, tried = uuid.uuid4().hex, time.time(), False

        async def once() -> str | None:
            nonlocal tried
            accepted = await self._find(provider, tag, len(requests), at) if tried else None
            tried = True
            try:
                return accepted or await provider.submit(requests, tag)
            except BatchTooLarge as fault:
                self._split(len(requests), fault)
                return None

        async with self._caller.submitting:
            # Written first: a batch may be accepted though its reply never arrives.
            self._store.save_batch(Batch(tag, self._identity, None, list(requests), at))
            batch = await self._caller.with_retries(self._model, once)
            self._store.name_batch(tag, batch)
        if batch:
            note(
                f"{self._model}: submitted {len(requests)} calls as {batch}. It is safe to stop and resume later."
            )

    def _split(self, size: int, fault: BatchTooLarge) -> None:
        if size == 1:
            raise FatalError(
                f"{fault} Its queue has no room for even one call: wait for other batches to end."
            )
        self._part = min(size // 2, self._part or size)
        note(f"{self._model}: {fault} Its calls will go {self._part} at a time.")

    async def _collect(self, provider: BatchProvider, batch: Batch) -> None:
        missing = {key for key in batch.keys if key in self._wanted}
        rejections: dict[str, Reply] = {}
        unfound = forgotten = False

        async def download() -> bool:
            nonlocal unfound, forgotten
            unfound = False
            try:
                ended = await provider.ended(str(batch.id))
                if ended:
                    async for key, reply in provider.results(str(batch.id)):
                        if key in missing and isinstance(reply, Rejection):
                            rejections[key] = reply
                        elif key in missing:
                            missing.remove(key)
                            self._record(key, reply)
            except BatchMissing as fault:
                unfound = True
                raise RetryableError(str(fault)) from None
            except BatchLost as fault:
                self._store.leave_in_batch(batch.tag, [])
                if not isinstance(fault, BatchTooLarge):
                    raise
                self._split(len(batch.keys), fault)
                forgotten = True
                return True
            self._note_unfound(batch, unfound=False)
            return ended

        pause = FIRST_POLL
        try:
            while not await self._caller.with_retries(self._model, download):
                await self._caller.pause(pause)
                pause = min(pause * 1.5, SLOWEST_POLL)
        except RetryableError:
            if not unfound:
                raise
            self._give_up_or_stop(batch)
            return
        if forgotten:
            return
        await self._weigh(rejections)
        for key in missing - rejections.keys():
            self._record(key, Reply(Status.ERROR, detail=f"batch {batch.id} ended without this result"))
        self._leave_unwanted(batch)
        if fatal := next((reply for reply in self._errors.values() if reply.fatal), None):
            raise self._caller.fatal(self._model, fatal.detail)

    def _leave_unwanted(self, batch: Batch) -> None:
        """Results that this study does not ask for are paid for too, and a later one may."""
        unwanted = [key for key in batch.keys if key not in self._wanted and not self._store.reply(key)]
        self._store.leave_in_batch(batch.tag, unwanted)

    async def _weigh(self, rejections: dict[str, Reply]) -> None:
        """A rejection stands only if it comes again, after the service is seen to work."""
        doubtful = rejections.keys() - self._rejected_before
        if doubtful:
            await self._caller.require_service(self._model, self._wanted[min(doubtful)])
            self._rejected_before |= doubtful
        for key in rejections.keys() - doubtful:
            self._record(key, rejections[key])

    def _note_unfound(self, batch: Batch, *, unfound: bool) -> bool:
        """Store whether the service knows a batch, and return whether it was unfound before."""
        before = set(self._store.fact(_UNFOUND) or ())
        if unfound != (batch.tag in before):
            self._store.save_fact(_UNFOUND, sorted(before ^ {batch.tag}))
        return batch.tag in before

    def _give_up_or_stop(self, batch: Batch) -> None:
        """A paid batch is forgotten only when two runs in a row have looked for it in vain."""
        if not self._note_unfound(batch, unfound=True):
            raise self._caller.fatal(
                self._model,
                f"the service cannot find batch {batch.id}. Check that the key is of the account that submitted it."
                " If the next run cannot find it either, its calls are submitted afresh.",
            )
        note(f"{self._model}: batch {batch.id} is still not to be found, so its calls are submitted afresh.")
        self._store.leave_in_batch(batch.tag, [])

    def _record(self, key: str, reply: Reply) -> None:
        self._tries[key] += 1
        self._caller.record(
            self._model, key, self._wanted[key], reply, attempts=self._tries[key], batched=True
        )
        if reply.status == Status.ERROR:
            self._errors[key] = reply


def _chunks(requests: dict[str, Request]) -> Iterator[dict[str, Request]]:
    chunk: dict[str, Request] = {}
    size = 0
    for key, request in requests.items():
        chunk[key] = request
        size += sum(len(message["content"]) for message in request.messages)
        if len(chunk) >= MOST_REQUESTS or size >= MOST_CHARACTERS:
            yield chunk
            chunk, size = {}, 0
    if chunk:
        yield chunk
