"""What a run has spent, and its cap."""

import asyncio
from dataclasses import dataclass, replace
from functools import partial

from prison_core.common.errors import RunStopped
from prison_core.inputs.study import Study
from prison_core.method.calls import Reply, Request, Usage
from prison_core.models.spec import ModelSpec
from prison_core.store import Store

CHARACTERS_A_TOKEN = 4
#: The tokens expected of a reply, before any is seen.
_USUAL_REPLY = 500
#: The tokens held back for a reply that nothing is known to bound.
_LONGEST_POSSIBLE_REPLY = 128_000


def prompt_tokens(request: Request) -> int:
    characters = sum(len(m["content"]) for m in request.messages)
    return characters // CHARACTERS_A_TOKEN + 4 * len(request.messages)


def guessed_usage(request: Request, reply: Reply) -> Usage:
    """The reply's usage, with an estimate for each figure that the server left out, so that a cap still binds."""
    given, written = reply.usage or Usage(), len(reply.text) + len(reply.reasoning)
    return given._replace(
        input=given.input or prompt_tokens(request), output=given.output or written // CHARACTERS_A_TOKEN
    )


def with_usage(request: Request, reply: Reply) -> Reply:
    counted = reply.usage and reply.usage.input and reply.usage.output
    if counted or not (reply.usage or reply.text or reply.reasoning):
        return reply
    return replace(reply, usage=guessed_usage(request, reply))


def cost(spec: ModelSpec, usage: Usage | None, *, batch: bool = False) -> float | None:
    return spec.price.of(usage, batch=batch) if spec.price and usage else None


@dataclass(frozen=True, slots=True)
class Amount:
    tokens: float = 0
    money: float = 0

    def __add__(self, other: "Amount") -> "Amount":
        return Amount(self.tokens + other.tokens, self.money + other.money)

    def __sub__(self, other: "Amount") -> "Amount":
        return Amount(self.tokens - other.tokens, self.money - other.money)


class CallSizes:
    """How large a call may turn out, going by the same model's earlier calls of that kind."""

    def __init__(self) -> None:
        self._longest_reply: dict[tuple[object, ...], int] = {}
        #: The most tokens that a prompt was billed for each one that we had counted.
        self._prompt_ratio: dict[tuple[object, ...], float] = {}

    def learn(self, spec: ModelSpec, request: Request, usage: Usage) -> None:
        kind, ratio = _kind(spec, request), usage.input / prompt_tokens(request)
        self._longest_reply[kind] = max(self._longest_reply.get(kind, 0), usage.output)
        self._prompt_ratio[kind] = max(self._prompt_ratio.get(kind, 0), ratio)

    def likely(self, spec: ModelSpec, request: Request) -> Usage:
        kind = _kind(spec, request)
        prompt = round(prompt_tokens(request) * self._prompt_ratio.get(kind, 1))
        return Usage(
            prompt, self._longest_reply.get(kind, min(_USUAL_REPLY, spec.max_tokens or _USUAL_REPLY))
        )

    def at_worst(self, spec: ModelSpec, request: Request, *, batch: bool) -> Usage:
        likely = self.likely(spec, request)
        prompt, longest = likely.input, likely.output
        if _kind(spec, request) not in self._longest_reply:
            # A server may ignore `max_tokens`, or bill a prompt far above our count. Only a reply can tell.
            return Usage(prompt, spec.max_tokens if batch and spec.max_tokens else _LONGEST_POSSIBLE_REPLY)
        if batch:  # long and short replies even out, and each round of batches can take a day
            return Usage(prompt, max(longest, min(2 * longest, spec.max_tokens or 2 * longest)))
        return Usage(prompt, max(longest, spec.max_tokens or _LONGEST_POSSIBLE_REPLY))


class Spending:
    """Each call in flight holds back the most that it may cost, so fewer fly as the cap draws near.

    The last ones go singly, for as long as their likely cost fits. So a run ends within a call of its cap.
    """

    def __init__(self, study: Study, store: Store) -> None:
        self._cap = study.budget
        self.capped = bool(study.budget.tokens or study.budget.money)
        self.sizes = CallSizes()
        _price_earlier_calls(study, store)
        self._spent, self._held = Amount(*store.spent()), Amount()
        self._holders = 0
        self._settled = asyncio.Event()

    def commit(self, spec: ModelSpec, request: Request, *, batch: bool = False) -> Amount:
        """Hold back what a call may cost, cap or no cap."""
        need = _amount(spec, self.sizes.at_worst(spec, request, batch=batch), batch=batch)
        self._held += need
        self._holders += 1
        return need

    def try_hold(self, spec: ModelSpec, request: Request, *, batch: bool = False) -> Amount | None:
        alone = not self._holders
        usage = self.sizes.likely(spec, request) if alone else self.sizes.at_worst(spec, request, batch=batch)
        total = self._spent + self._held + _amount(spec, usage, batch=batch)
        over_tokens = self._cap.tokens and total.tokens > self._cap.tokens
        over_money = self._cap.money and total.money > self._cap.money
        return None if over_tokens or over_money else self.commit(spec, request, batch=batch)

    async def hold(self, spec: ModelSpec, request: Request, *, batch: bool = False) -> Amount:
        while (need := self.try_hold(spec, request, batch=batch)) is None:
            if not self._holders:
                raise RunStopped(
                    f"The budget cap is reached: {self._spent.tokens:,.0f} tokens and {self._spent.money:,.4f}"
                    " in money are spent. Raise `budget` in the study file, and the same command resumes."
                )
            self._settled.clear()
            await self._settled.wait()
        return need

    def release(self, need: Amount) -> None:
        self._held -= need
        self._holders -= 1
        self._settled.set()

    def spend(self, usage: Usage, money: float | None) -> None:
        self._spent += Amount(usage.input + usage.output, money or 0)


def _kind(spec: ModelSpec, request: Request) -> tuple[object, ...]:
    return spec.model, spec.max_tokens, spec.reasoning_effort, str(spec.extra_body), request.kind


def _amount(spec: ModelSpec, usage: Usage, *, batch: bool) -> Amount:
    return Amount(usage.input + usage.output, cost(spec, usage, batch=batch) or 0)


def _price_earlier_calls(study: Study, store: Store) -> None:
    """Calls made before a price was written down count towards the cap too."""
    for name, spec in study.models.items():
        if spec.price:
            store.price_calls(name, partial(_cost_of_stored, spec))


def _cost_of_stored(spec: ModelSpec, usage: Usage, batched: bool) -> float | None:
    return cost(spec, usage, batch=batched)
