"""Make a call at most once: look in the store, else send it, with retries, and store the answer."""

import asyncio
import random
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from prison_core.common.console import note
from prison_core.common.errors import RunStopped
from prison_core.inputs.study import Study
from prison_core.method.calls import Message, Reply, Request
from prison_core.method.records import Status
from prison_core.models import connect
from prison_core.models.provider import FatalError, Provider, Rejection, RetryableError, TimedOut
from prison_core.runner.addresses import REST, Route, best_route, places, routes_to
from prison_core.runner.budget import Spending, cost, with_usage
from prison_core.runner.identities import CallFinder, Identities, call_key
from prison_core.runner.limiter import Limiter
from prison_core.runner.provenance import FAILED_REQUESTS, CheckpointChanged, Provenance
from prison_core.runner.writer import Writer
from prison_core.store import Store

T = TypeVar("T")
FIRST_PAUSE, LONGEST_PAUSE = 0.5, 30.0
#: A service that asks for a longer wait than this is better resumed by hand.
LONGEST_RETRY_AFTER = 900.0
#: So many failures in a row stop the run, if the model has never answered or cannot be reached.
HOPELESS = 12
#: Seconds for which a rejected call waits to see another get through, before a greeting is sent instead.
_PATIENCE = 10.0
#: How often a rejected prompt is sent again, each time after another call has got through.
CONFIRMATIONS = 2
_GREETING: list[Message] = [{"role": "user", "content": "Hello. Please answer very briefly, in JSON."}]


class NotStored(Exception):
    """An answer is not in the store, and cannot be asked for here and now."""


@dataclass(slots=True)
class _Call:
    model: str
    key: str
    request: Request
    attempts: int = 0
    #: Where it was last sent.
    route: Route | None = None


class Caller:
    def __init__(self, study: Study, identities: Identities, store: Store) -> None:
        self.study, self.identities, self.store = study, identities, store
        self.writer = Writer(store)
        self.spending = Spending(study, store)
        self.made = self.retries = 0
        #: Set once the run must end. Calls in flight may finish; no new one starts.
        self.stopped: RunStopped | None = None
        self.stopping = asyncio.Event()
        #: Held while a batch is submitted or looked for, so that no two can be mistaken for each other.
        self.submitting = asyncio.Lock()
        self._routes = {name: routes_to(study, name) for name in study.models}
        #: Gives a call's key, and its answer if the store has one.
        self.stored = CallFinder(study, identities, store).find
        self._provenance = Provenance(store)
        self._admitted: set[tuple[str, str, str]] = set()
        failed = store.fact(FAILED_REQUESTS) or {}
        self._given_up = {key: detail for key, (tries_left, detail) in failed.items() if not tries_left}
        self._limiters: dict[str, Limiter] = {}
        self._failures: Counter[str] = Counter()
        self._successes: Counter[str] = Counter()
        self._answered = store.models_that_answered()
        #: Each model's rejections that went away when the same prompt was sent again.
        self._passing: set[tuple[str, str]] = set()
        self._noted_at: dict[str, float] = {}

    def width(self, model: str) -> int:
        return places(self.study, model)

    def stop(self, reason: RunStopped) -> RunStopped:
        self.stopped = self.stopped or reason
        self.stopping.set()
        return self.stopped

    async def pause(self, seconds: float) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self.stopping.wait(), seconds)
        self._go_on()

    async def provider(self, model: str) -> Provider:
        """The model at its first address."""
        return await self._connect(self._routes[model][0])

    async def close(self) -> None:
        for routes in self._routes.values():
            for route in routes:
                if route.provider:
                    await route.provider.close()

    async def recall(self, model: str, request: Request) -> tuple[str, Reply]:
        key, reply = self.stored(model, request)
        if reply:
            return key, reply
        raise NotStored

    async def ask(self, model: str, request: Request) -> tuple[str, Reply]:
        key, reply = self.stored(model, request)
        if reply:
            self._admit(model, reply)
            return key, reply
        if key in self._given_up:
            return key, Reply(Status.ERROR, detail=self._given_up[key])
        if self.study.models[model].provider == "files":
            self.store.open_request(key, model, self.study.models[model], request)
            raise NotStored
        call, unreachable = _Call(model, key, request), False
        try:
            reply = await self.with_retries(model, partial(self._send, call))
            if isinstance(reply, Rejection):
                reply = await self._test_rejection(call, reply)
        except RetryableError as fault:
            failure, unreachable = Reply(Status.ERROR, detail=str(fault)), fault.unreachable
            reply = self.record(model, key, request, failure, attempts=call.attempts)
        if reply.status == Status.ERROR:
            self._failed(model, reply.detail, unreachable=unreachable)
        return key, reply

    async def with_retries(self, model: str, attempt: Callable[[], Awaitable[T]]) -> T:
        """Try again after passing faults, up to the study's number of retries."""
        tries, successes = 0, self._successes[model]
        while True:
            try:
                return await attempt()
            except FatalError as fault:
                raise self.fatal(model, fault) from None
            except RetryableError as fault:
                if (fault.wait or 0) > LONGEST_RETRY_AFTER:
                    raise self.fatal(
                        model, f"the service asks for a wait of {fault.wait:.0f} s ({fault})."
                    ) from None
                # To be told to wait while others are served is to stand in a queue, and uses up no retry.
                queueing = tries and fault.throttled and fault.wait and self._successes[model] > successes
                if tries == self.study.retries and not queueing:
                    raise
                backoff = min(FIRST_PAUSE * 2 ** min(tries, 20), LONGEST_PAUSE) * random.uniform(0.5, 1)
                wait = backoff if fault.wait is None else fault.wait + backoff * tries / self.study.retries
                tries, successes = tries if queueing else tries + 1, self._successes[model]
                self.retries += 1
                self._note(model, f"{fault}; retrying in {wait:.1f} s")
            await self.pause(wait)

    async def require_service(self, model: str, rejected: Request, route: Route | None = None) -> None:
        """Return once a call sent from now on is answered. Stop the run if even a greeting is rejected.

        The greeting has the schema of the `rejected` request, in case that is to blame.
        """
        route, since = route or self._routes[model][0], time.monotonic()
        async with route.testing:
            while route.worked_at < since and route.load and time.monotonic() < since + _PATIENCE:
                await self.pause(0.02)
            if route.worked_at >= since:
                return
            request = Request("tool", _GREETING, (time.time(),), schema=rejected.schema)
            greeting = _Call(model, call_key(self.identities[model, "tool"], request), request)
            reply = await self.with_retries(model, partial(self._send, greeting, route))
            if route.worked_at < since:
                raise self.fatal(
                    model,
                    f"{route.spec.endpoint} rejects even a greeting, so no prompt is to blame."
                    f" Check the key, the account, any proxy, `max_tokens` and `json_mode`. ({reply.detail})",
                )

    def record(
        self, model: str, key: str, request: Request, reply: Reply, *, attempts: int, batched: bool = False
    ) -> Reply:
        reply, save = self._count(model, key, request, reply, attempts=attempts, batched=batched)
        self.store.commit([save])
        return reply

    def _count(
        self, model: str, key: str, request: Request, reply: Reply, *, attempts: int, batched: bool = False
    ) -> tuple[Reply, Callable[[], None]]:
        """Enter a reply in the accounts. Returns it with its usage, and the change that stores it."""
        self._admit(model, reply)
        spec, reply = self.study.models[model], with_usage(request, reply)
        money = cost(spec, reply.usage, batch=batched)
        self.made += 1
        if reply.usage and self.spending.capped:
            self.spending.spend(reply.usage, money)
            self.spending.sizes.learn(spec, request, reply.usage)
        if reply.status != Status.ERROR:
            self._failures[model] = 0
            self._successes[model] += 1
            self._answered.add(model)
        if reply.status == Status.EMPTY and reply.detail:
            self._note(model, reply.detail)
        return reply, partial(
            self.store.put_call, key, model, request, reply, cost=money, attempts=attempts, batched=batched
        )

    def _admit(self, model: str, reply: Reply) -> None:
        """Stop the run at a reply from another checkpoint than the model's earlier ones."""
        if (model, reply.served, reply.status) not in self._admitted:
            try:
                self._provenance.admit(self.study.models[model], reply)
            except CheckpointChanged as change:
                raise self.stop(RunStopped(f"Stopped at {model}: {change}")) from None
            self._provenance.save()
            self._admitted.add((model, reply.served, reply.status))

    async def _test_rejection(self, call: _Call, rejection: Reply) -> Reply:
        """The prompt is to blame only if it is rejected every time, while other calls get through in between."""
        for _ in range(CONFIRMATIONS):
            await self.require_service(call.model, call.request, call.route)
            reply = await self.with_retries(call.model, partial(self._send, call, call.route))
            if not isinstance(reply, Rejection):
                if reply.status != Status.ERROR:
                    self._passing.add((call.model, rejection.detail))
                return reply
            rejection = reply
        if (call.model, rejection.detail) in self._passing:
            rejection = Reply(Status.ERROR, detail=f"a rejection that comes and goes: {rejection.detail}")
        return self.record(call.model, call.key, call.request, rejection, attempts=call.attempts)

    async def _send(self, call: _Call, route: Route | None = None) -> Reply:
        """One try, within the address's limit and the budget."""
        route = call.route = route or best_route(self._routes[call.model], just_failed=call.route)
        call.attempts += 1
        route.load += 1
        try:
            provider, limiter = route.provider or await self._connect(route), self._limiter(route)
            await limiter.acquire(urgent=call.request.kind == "actor" or call.attempts > 1)
            held = None
            try:
                self._go_on()
                if self.spending.capped:
                    held = await self.spending.hold(route.spec, call.request)
                    self._go_on()
                return await self._complete(call, route, provider, limiter)
            finally:
                if held:
                    self.spending.release(held)
                limiter.release()
        finally:
            route.load -= 1

    async def _complete(self, call: _Call, route: Route, provider: Provider, limiter: Limiter) -> Reply:
        sent_at = time.monotonic()
        try:
            reply = await provider.complete(call.request)
        except RetryableError as fault:
            if fault.throttled:
                limiter.throttled()
            if isinstance(fault, TimedOut):  # twice over, since the server may still be working on it
                limiter.throttled()
            if fault.unreachable:
                route.rests_until = time.monotonic() + REST
            if fault.usage:
                billed = Reply(Status.ERROR, usage=fault.usage, detail=str(fault))
                self.record(call.model, call.key, call.request, billed, attempts=1)
            raise
        await limiter.succeeded()
        if isinstance(reply, Rejection):
            return reply
        if reply.status != Status.ERROR:
            route.worked_at = max(route.worked_at, sent_at)
        reply, save = self._count(call.model, call.key, call.request, reply, attempts=call.attempts)
        await self.writer.write(save)
        return reply

    async def _connect(self, route: Route) -> Provider:
        async with route.connecting:
            self._go_on()
            if route.provider is None:
                try:  # in a thread, since loading a local model takes a while
                    route.provider = await asyncio.to_thread(connect, route.spec)
                except FatalError as fault:
                    raise self.fatal(route.model, fault) from None
        return route.provider

    def _limiter(self, route: Route) -> Limiter:
        endpoint = route.model if route.spec.provider == "local" else route.spec.endpoint
        if endpoint not in self._limiters:
            self._limiters[endpoint] = Limiter(route.width)
        return self._limiters[endpoint]

    def _go_on(self) -> None:
        if self.stopped:
            raise RunStopped(str(self.stopped))

    def fatal(self, model: str, cause: object) -> RunStopped:
        return self.stop(
            RunStopped(f"Stopped at {model}: {cause} Nothing is lost: the same command resumes.")
        )

    def _failed(self, model: str, detail: str, *, unreachable: bool) -> None:
        self._failures[model] += 1
        self._note(model, f"a call failed: {detail}")
        if self._failures[model] >= HOPELESS and (unreachable or model not in self._answered):
            self.fatal(model, f"{HOPELESS} calls in a row failed ({detail}). Check its address and settings.")

    def _note(self, model: str, message: str) -> None:
        """At most a line every few seconds for each model. The progress bar counts the rest."""
        if time.monotonic() - self._noted_at.get(model, -60) > 5:
            self._noted_at[model] = time.monotonic()
            note(f"{model}: {message}")
