"""Calls outside a study's plan, with the same store, retries and budget."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar

from tqdm import tqdm

from prison_core.common.errors import InputError
from prison_core.inputs.study import Study
from prison_core.method.calls import Ask
from prison_core.runner.caller import Caller
from prison_core.runner.identities import identities
from prison_core.runner.loop import run_to_end
from prison_core.runner.requests import stop_if_waiting
from prison_core.runner.run import check_access
from prison_core.store import writing

T = TypeVar("T")
SideCall = tuple[str, Callable[[Ask], Awaitable[T]]]


def known_model(study: Study, name: str) -> str:
    if name not in study.models:
        raise InputError(f"{name!r} is not one of the study's models ({', '.join(study.models)})")
    return name


def run_side_calls(
    study: Study, folder: Path, side_calls: Sequence[SideCall[T]], *, progress: bool = True
) -> list[T]:
    """Run each call with its model, keeping the calls in `folder`. Results come back in order."""
    check_access(study, {known_model(study, model) for model, _ in side_calls})

    async def main() -> list[T]:
        with writing(folder) as store, tqdm(total=len(side_calls), disable=not progress) as bar:
            store.close_requests()
            caller = Caller(study, identities(study), store)
            tasks = [
                asyncio.ensure_future(side_call(partial(caller.ask, model)))
                for model, side_call in side_calls
            ]
            for task in tasks:
                task.add_done_callback(lambda _: bar.update())
            try:
                await asyncio.gather(*tasks, return_exceptions=True)  # calls in flight finish and are kept
            finally:
                await caller.close()
            stop_if_waiting(store, folder)
            return [task.result() for task in tasks]

    return run_to_end(main)
