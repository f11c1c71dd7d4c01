"""A run folder's SQLite file, and the only SQL in the package. Each write is one transaction."""

from prison_core.store.batches import Batch
from prison_core.store.database import (
    DATABASE,
    FORMAT_VERSION,
    LOCK,
    Store,
    reading,
    stored_fact,
    writing,
)
from prison_core.store.results import ImportedLabel, StoredJudge, VerdictKey

__all__ = [
    "DATABASE",
    "FORMAT_VERSION",
    "LOCK",
    "Batch",
    "ImportedLabel",
    "Store",
    "StoredJudge",
    "VerdictKey",
    "reading",
    "stored_fact",
    "writing",
]
