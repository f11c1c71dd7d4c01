"""Pool the calls and imported labels of several run folders."""

from collections.abc import Sequence
from pathlib import Path

from prison_core.runner.manifest import inherit_record
from prison_core.store import reading, writing


def pool(sources: Sequence[Path], target: Path) -> int:
    """Copy into `target` every answer that it lacks, and return how many.

    A study run in `target` then finds them, so results are only ever combined under one study's settings.
    """
    copied = 0
    with writing(target) as store:
        for source in sources:
            have = {key for (key,) in store.db.execute("SELECT key FROM calls WHERE status != 'error'")}
            with reading(source) as other, store.db:
                new = [row for row in other.db.execute("SELECT * FROM calls") if row[0] not in have]
                store.put("calls", new)
                for key, *_ in new:
                    store.put("exchanges", other.db.execute("SELECT * FROM exchanges WHERE key = ?", (key,)))
                store.put("imported", [*other.imported(), *store.imported()])  # the target's own labels win
            inherit_record(source, target)
            copied += len(new)
    return copied
