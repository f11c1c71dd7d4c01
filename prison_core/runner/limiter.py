"""How many calls one endpoint has in flight."""

import asyncio
import time
from collections import deque


class Limiter:
    """Halves its limit under throttling, and wins it back one call at a time."""

    def __init__(self, ceiling: int) -> None:
        self._ceiling = ceiling
        self._limit = float(ceiling)
        self._in_flight = 0
        self._eased_at = 0.0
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

    def succeeded(self) -> None:
        self._limit = min(self._ceiling, self._limit + max(1 / self._limit, 0.1))

    def throttled(self, sent_at: float) -> None:
        if sent_at >= self._eased_at:  # calls sent before the last cut say nothing about the new limit
            self._limit = max(1.0, self._limit / 2)
            self._eased_at = time.monotonic()

    def _admit(self) -> None:
        for queue in self._waiting:
            while queue and self._in_flight < int(self._limit):
                if not (turn := queue.popleft()).done():
                    self._in_flight += 1
                    turn.set_result(None)
