"""Share the budget and each endpoint's places in flight among the cells that are running."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from prison_core.inputs.study import Budget, Study
from prison_core.method.calls import Usage
from prison_core.report.sweep.cells import Cell
from prison_core.runner.addresses import routes_to

#: A cell may pass its cap by one reply, so a share is worth at least this many of the longest.
LEAST_REPLIES = 10
#: The longest reply of a model that sets no `max_tokens`.
LONG_REPLY = 32_000


class Amount(NamedTuple):
    tokens: float
    money: float


class Share(NamedTuple):
    amount: Amount
    #: Calls in flight, by endpoint.
    places: dict[str, int]
    #: Whether it is all that is left of the budget.
    whole: bool


class Shares:
    """The shares that are out never add up to more than the study allows, so cells need not talk."""

    def __init__(self, study: Study, spent: Amount) -> None:
        self._study, self._spent = study, spent
        self._hosted = {name: m for name, m in study.models.items() if m.provider not in ("local", "files")}
        self._limits = {r.spec.endpoint: r.width for name in self._hosted for r in routes_to(study, name)}
        self._out: dict[Cell, Share] = {}
        self._ran_out: Counter[Cell] = Counter()

    def reserve(self, cell: Cell, waiting: Sequence[Cell], idle: int) -> Share | None:
        """A share for one of the `waiting` cells, or None if it must wait for another's to come back."""
        free = self._free()
        affordable = [
            int(left // least)
            for cap, left, least in zip(self._caps(), free, self._least(cell), strict=True)
            if cap and least
        ]
        among = min(idle, len(waiting), *affordable)
        if among < 1 and self._out:
            return None
        among, places = max(among, 1), {}
        for endpoint in self._endpoints(cell):
            left = self._limits[endpoint] - sum(s.places.get(endpoint, 0) for s in self._out.values())
            if not left:
                return None
            rivals = sum(endpoint in self._endpoints(other) for other in waiting)
            places[endpoint] = max(1, left // min(among, rivals))
        amount = Amount(free.tokens / among, free.money / among)
        self._out[cell] = Share(amount, places, whole=among == 1 and not self._out)
        return self._out[cell]

    def release(self, cell: Cell, used: Amount, *, ran_out: bool) -> Share:
        self._spent = Amount(self._spent.tokens + used.tokens, self._spent.money + used.money)
        self._ran_out[cell] += ran_out
        return self._out.pop(cell)

    def study_of(self, cell: Cell, spent: Amount) -> Study:
        """The study as a cell runs it. A cap is on all that a folder has `spent`, so it outlives a worker."""
        share, budget = self._out[cell], self._study.budget
        cap = Budget(
            tokens=budget.tokens and max(1, int(spent.tokens + share.amount.tokens)),
            money=budget.money and max(1e-9, spent.money + share.amount.money),
        )
        narrowed = {
            name: spec.model_copy(update={"concurrency": min(share.places[url] for url in spec.endpoints)})
            for name, spec in self._hosted.items()
            if name in cell.models
        }
        changes = {"part": cell.part, "budget": cap, "models": self._study.models | narrowed}
        return self._study.model_copy(update=changes)

    def _caps(self) -> Amount:
        return Amount(self._study.budget.tokens or 0, self._study.budget.money or 0)

    def _free(self) -> Amount:
        taken = [self._spent, *(share.amount for share in self._out.values())]
        return Amount(*(cap - sum(parts) for cap, *parts in zip(self._caps(), *taken, strict=True)))

    def _least(self, cell: Cell) -> Amount:
        """It doubles each time that the cell runs out, so that in the end the cell gets all there is."""
        specs = [self._study.models[name] for name in cell.models]
        longest = [(spec, Usage(0, spec.max_tokens or LONG_REPLY)) for spec in specs]
        replies = LEAST_REPLIES * 2 ** self._ran_out[cell]
        return Amount(
            replies * max(usage.output for _, usage in longest),
            replies * max(spec.price.of(usage) if spec.price else 0 for spec, usage in longest),
        )

    def _endpoints(self, cell: Cell) -> set[str]:
        return {url for name in cell.models & self._hosted.keys() for url in self._hosted[name].endpoints}
