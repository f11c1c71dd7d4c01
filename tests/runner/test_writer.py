import asyncio
import sqlite3
from functools import partial

import pytest

from prison_core.runner.writer import Writer
from prison_core.store import reading, writing


def fact(store, name):
    return partial(store.put, "facts", [(name, "1")])


def stored(folder, name):
    with reading(folder) as store:
        return store.fact(name)


def test_writes_of_one_moment_share_a_commit_and_return_after_it(tmp_path):
    async def write(name):
        await writer.write(fact(store, name))
        return stored(tmp_path, name)

    async def main():
        return await asyncio.gather(*map(write, "abc"))

    with writing(tmp_path) as store:
        writer, statements = Writer(store), []
        store.db.set_trace_callback(statements.append)
        assert asyncio.run(main()) == [1, 1, 1]
        assert statements.count("COMMIT") == 1


def test_a_cancelled_write_is_still_made(tmp_path):
    async def main():
        task = asyncio.create_task(Writer(store).write(fact(store, "a")))
        await asyncio.sleep(0)
        task.cancel()
        with pytest.raises(asyncio.CancelledError):
            await task

    with writing(tmp_path) as store:
        asyncio.run(main())
    assert stored(tmp_path, "a") == 1


def test_a_failed_commit_fails_every_write_in_it(tmp_path):
    async def main():
        writer = Writer(store)
        changes = [fact(store, "a"), partial(store.put, "no_table", [(1,)]), fact(store, "b")]
        return await asyncio.gather(*map(writer.write, changes), return_exceptions=True)

    with writing(tmp_path) as store:
        assert [type(outcome) for outcome in asyncio.run(main())] == [sqlite3.OperationalError] * 3
    assert stored(tmp_path, "a") is None


def test_results_are_stored_while_the_run_goes_on(tmp_path, monkeypatch):
    monkeypatch.setattr("prison_core.runner.writer.RESULTS_LAG", 0)

    async def main():
        writer = Writer(store)
        for name in "ab":
            writer.write_soon(name, fact(store, name))
            assert stored(tmp_path, name) is None
            await asyncio.sleep(0.01)
            assert stored(tmp_path, name) == 1

    with writing(tmp_path) as store:
        asyncio.run(main())


def test_only_the_last_change_to_a_row_is_made(tmp_path):
    async def main():
        writer = Writer(store)
        writer.write_soon("row", fact(store, "earlier"))
        writer.write_soon("row", fact(store, "later"))
        writer.flush()

    with writing(tmp_path) as store:
        asyncio.run(main())
    assert (stored(tmp_path, "earlier"), stored(tmp_path, "later")) == (None, 1)


def test_results_that_could_not_be_stored_stop_the_run(tmp_path, monkeypatch):
    monkeypatch.setattr("prison_core.runner.writer.RESULTS_LAG", 0)

    async def main():
        writer = Writer(store)
        writer.write_soon("row", partial(store.put, "no_table", [(1,)]))
        await asyncio.sleep(0.01)
        with pytest.raises(sqlite3.OperationalError):
            await writer.write(fact(store, "a"))
        with pytest.raises(sqlite3.OperationalError):
            writer.flush()

    with writing(tmp_path) as store:
        asyncio.run(main())
