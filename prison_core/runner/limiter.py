"""How many calls one endpoint has in flight."""

import asyncio
from collections import deque

SUCCESSES_A_PLACE = 8
#: The share of the places whose replies are dealt with together.
IN_STEP = 1 / 3


class Limiter:
    """Each throttled call gives up one place in flight, and a few successes win one back.

    A wave of refusals so takes the limit straight to what the service admitted, while the odd refusal that
    has nothing to do with our load leaves it where it is.
    """

    def __init__(self, ceiling: int) -> None:
        self._ceiling = ceiling
        self._limit = float(ceiling)
        self._in_flight = 0
        self._turnstile = asyncio.Semaphore(max(1, int(ceiling * IN_STEP)))
        self._waiting: tuple[deque[asyncio.Future[None]], ...] = (deque(), deque())

    async def acquire(self, *, urgent: bool) -> None:
        """Urgent calls go first: a dialogue is a chain of them, while judging can fill any gap."""
        turn = asyncio.get_running_loop().create_future()
        self._waiting[0 if urgent else 1].append(turn)
        self._admit()
        await turn

    def release(self) -> None:
        self._in_flight -= 1
        # Not at once, so that the dialogue that has just been answered can queue its next turn first.
        asyncio.get_running_loop().call_soon(self._admit)

    async def succeeded(self) -> None:
        """Replies pass a few at a time, so that their places are filled before the next are dealt with.

        Otherwise all that arrive together are handled in step, and every place waits for all of them. One at a
        time costs more processor time, and a commit each.
        """
        self._limit = min(self._ceiling, self._limit + 1 / SUCCESSES_A_PLACE)
        async with self._turnstile:
            await asyncio.sleep(0)

    def throttled(self) -> None:
        self._limit = max(1.0, self._limit - 1)

    def _admit(self) -> None:
        for queue in self._waiting:
            while queue and self._in_flight < int(self._limit):
                if not (turn := queue.popleft()).done():
                    self._in_flight += 1
                    turn.set_result(None)
