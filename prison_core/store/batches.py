"""Batches that were submitted to a service."""

import json
from typing import NamedTuple

from prison_core.store.tables import Tables


class Batch(NamedTuple):
    tag: str
    #: A digest of the model's settings.
    model: str
    #: None while the submission is under way.
    id: str | None
    #: The calls still to collect.
    keys: list[str]
    at: float


class Batches(Tables):
    def batches(self) -> list[Batch]:
        rows = self.db.execute("SELECT * FROM batches ORDER BY at")
        return [Batch(tag, model, name, json.loads(keys), at) for tag, model, name, keys, at in rows]

    def save_batch(self, batch: Batch) -> None:
        with self.db:
            self.put("batches", [(batch.tag, batch.model, batch.id, json.dumps(batch.keys), batch.at)])

    def name_batch(self, tag: str, name: str | None) -> None:
        """Note the service's id for a batch, or forget one that the service never received."""
        with self.db:
            self.db.execute("UPDATE batches SET id = ? WHERE tag = ?", (name, tag))
            self.db.execute("DELETE FROM batches WHERE tag = ? AND id IS NULL", (tag,))

    def leave_in_batch(self, tag: str, keys: list[str]) -> None:
        """Note what is still to collect. The row stays, so that this batch is never taken for a lost one."""
        with self.db:
            self.db.execute("UPDATE batches SET keys = ? WHERE tag = ?", (json.dumps(keys), tag))
