"""What the parts of the store share: the connection, and the run's stored facts."""

import json
import sqlite3
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any


class Tables:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self.db = connection

    def put(self, table: str, rows: Iterable[tuple[Any, ...]]) -> None:
        """Insert or replace rows, within the caller's transaction."""
        if listed := list(rows):
            self.db.executemany(f"REPLACE INTO {table} VALUES ({','.join('?' * len(listed[0]))})", listed)

    def commit(self, changes: Iterable[Callable[[], None]]) -> None:
        """Make all of the changes or none."""
        with self.db:
            for change in changes:
                change()

    def shrink(self) -> None:
        """Give back the space of deleted rows, such as answered requests, if there is much and the disk has room."""
        (pages,), (free,) = (self.db.execute(f"PRAGMA {n}_count").fetchone() for n in ("page", "freelist"))
        if free > pages / 50:
            with suppress(sqlite3.OperationalError):
                self.db.execute("VACUUM")

    def fact(self, name: str) -> Any:
        """Something known about the whole run, such as its protocol, or None."""
        row = self.db.execute("SELECT value FROM facts WHERE name = ?", (name,)).fetchone()
        return json.loads(row[0]) if row else None

    def save_fact(self, name: str, value: object) -> None:
        with self.db:
            self.put("facts", [(name, json.dumps(value))])
