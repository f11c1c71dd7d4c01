"""Formats 1 and 2. They are read whole and take imported labels, but no new call."""

import json
import sqlite3
import zlib
from collections.abc import Iterable
from typing import Any

from prison_core.common.errors import InputError
from prison_core.method.traits import NEUTRAL, TRAITS
from prison_core.store.imported import ImportedLabel
from prison_core.store.tables import Store

TABLES = {1: {"calls", "exchanges", "scenarios", "episodes", "judges", "verdicts", "imported", "batches"}}
TABLES[2] = TABLES[1] | {"facts", "requests", "openings"}
_ADDED_BY_2 = """
CREATE {temp} TABLE facts (name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE {temp} TABLE requests (key TEXT PRIMARY KEY, model TEXT NOT NULL, request BLOB NOT NULL, open INTEGER NOT NULL);
CREATE {temp} TABLE openings (key TEXT PRIMARY KEY, text BLOB NOT NULL);
INSERT INTO facts VALUES ('protocol', '1');
"""
_ADD_KIND = "ALTER TABLE imported ADD COLUMN kind TEXT NOT NULL DEFAULT 'speech';"


class OlderStore(Store):
    """The file stays one that the release of format 2 can open."""

    def __init__(self, connection: sqlite3.Connection, version: int, *, writable: bool) -> None:
        super().__init__(connection)
        self.format = version
        if version == 1 and writable:
            steps = _ADDED_BY_2.format(temp="") + _ADD_KIND
            connection.executescript(f"BEGIN; {steps} PRAGMA user_version = 2; COMMIT")
        elif version == 1:
            connection.executescript(_ADDED_BY_2.format(temp="TEMP"))

    def exchange(self, key: str) -> dict[str, Any]:
        row = self.db.execute(
            "SELECT request, text, reasoning FROM exchanges WHERE key = ?", (key,)
        ).fetchone()
        if row is None:
            raise InputError(f"the run has no call {key!r}")
        request, text, reasoning = row
        sent: dict[str, Any] = json.loads(zlib.decompress(request))
        for message in sent["messages"]:
            if opening := message.pop("opening", None):
                row = self.db.execute("SELECT text FROM openings WHERE key = ?", (opening,)).fetchone()
                if row is None:
                    raise InputError(f"the run is damaged: it lacks {opening}, the opening of a prompt")
                message["content"] = json.loads(zlib.decompress(row[0])) + message["content"]
        reply = text if isinstance(text, str) else zlib.decompress(text).decode()
        return sent | {"reply": reply, "reasoning": reasoning}

    def results(self, kind: str) -> dict[str, Any]:
        return {}

    def imported(self) -> list[ImportedLabel]:
        """These formats did not record a label's rubric, so only a code that has left it gives one away."""
        codes = {*(self.fact("traits") or TRAITS), NEUTRAL}
        return [label for label in super().imported() if codes.issuperset(label.traits.split())]

    def save_imported(self, labels: Iterable[ImportedLabel]) -> None:
        with self.db:
            self.put("imported", [label[: ImportedLabel._fields.index("basis")] for label in labels])
