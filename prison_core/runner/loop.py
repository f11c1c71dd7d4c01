"""Run a coroutine to its end from a script or from Jupyter, whose thread already has an event loop."""

import asyncio
from collections.abc import Callable, Coroutine
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

T = TypeVar("T")


def run_to_end(start: Callable[[], Coroutine[Any, Any, T]]) -> T:
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        pass
    else:
        return _in_a_thread(start)
    return asyncio.run(start())


def _in_a_thread(start: Callable[[], Coroutine[Any, Any, T]]) -> T:
    running: Future[asyncio.Task[T]] = Future()

    async def main() -> T:
        task = asyncio.create_task(start())
        running.set_result(task)
        return await task

    with ThreadPoolExecutor(1) as pool:
        outcome = pool.submit(lambda: asyncio.run(main()))
        try:
            return outcome.result()
        except KeyboardInterrupt:  # an interrupted cell must not go on spending behind the user's back
            task = running.result()
            if not task.done():
                task.get_loop().call_soon_threadsafe(task.cancel)
            raise
