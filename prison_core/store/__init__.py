"""A run folder: its SQLite file and its manifest. This is the only SQL in the package."""

from prison_core.store.database import (
    DATABASE,
    LOCK,
    is_older,
    reading,
    refuse_if_older,
    scratch_copy,
    writing,
)
from prison_core.store.imported import ImportedLabel
from prison_core.store.manifest import MANIFEST, Manifest, read_manifest
from prison_core.store.tables import (
    FORMAT_VERSION,
    RECORDED,
    Batch,
    Store,
    StoredJudge,
    Unanswered,
    VerdictKey,
)

__all__ = [
    "DATABASE",
    "FORMAT_VERSION",
    "LOCK",
    "MANIFEST",
    "RECORDED",
    "Batch",
    "ImportedLabel",
    "Manifest",
    "Store",
    "StoredJudge",
    "Unanswered",
    "VerdictKey",
    "is_older",
    "read_manifest",
    "reading",
    "refuse_if_older",
    "scratch_copy",
    "writing",
]
