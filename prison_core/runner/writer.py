"""Write to the store from many tasks in few commits: calls at once, and what follows from them soon after."""

import asyncio
from collections.abc import Callable, Hashable, Iterable
from contextlib import suppress

from prison_core.store import Store

Change = Callable[[], None]
#: Seconds for which results are gathered. Those that a kill takes are derived again from the stored calls.
RESULTS_LAG = 2.0


class Writer:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._waiting: list[Change] = []
        self._results: dict[Hashable, Change] = {}
        self._timer: asyncio.TimerHandle | None = None
        self._failure: Exception | None = None

    async def write(self, change: Change) -> None:
        """Return once `change` is committed. It is made even if the task is cancelled, since a call is paid for."""
        self._waiting.append(change)
        try:
            await asyncio.sleep(0)
        finally:
            changes, self._waiting = self._waiting, []
            self._commit(changes)

    def write_soon(self, row: Hashable, change: Change) -> None:
        """Store a result with the next `flush`, unless a later change to the same row comes first."""
        self._results[row] = change
        self._timer = self._timer or asyncio.get_running_loop().call_later(RESULTS_LAG, self._flush_quietly)

    def flush(self) -> None:
        if self._timer:
            self._timer.cancel()
        results, self._results, self._timer = self._results, {}, None
        self._commit(results.values())

    def _flush_quietly(self) -> None:
        with suppress(Exception):  # the next write or flush raises it
            self.flush()

    def _commit(self, changes: Iterable[Change]) -> None:
        if self._failure:  # other tasks' changes were lost with it, and nothing may be built on those
            raise self._failure
        try:
            self._store.commit(changes)
        except Exception as error:
            self._failure = error
            raise
