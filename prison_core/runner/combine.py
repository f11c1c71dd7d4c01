"""Pool the calls, open batches and imported labels of several run folders."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from prison_core.common.console import note
from prison_core.runner.provenance import CAPS
from prison_core.store import ImportedLabel, Store, reading, refuse_if_older, writing
from prison_core.store.imported import RECEIPTS
from prison_core.store.manifest import inherit_record


def pool(sources: Sequence[Path], target: Path) -> int:
    """Copy into `target` every answer that it lacks, and return how many.

    A study run in `target` then finds them, so results are only ever combined under one study's settings.
    Where two folders disagree, the target wins, then the earlier source, and a note says so.
    """
    for source in sources:
        with reading(source):  # a mistyped folder leaves no target behind
            refuse_if_older(source, "cannot be combined, since no study would make its calls today")
    copied = 0
    with writing(target) as store:
        for source in sources:
            with reading(source) as other:
                for conflict in conflicts(store, other):
                    note(f"Conflict: {source} has {conflict}. {target} keeps what it had.")
                copied += merge(store, other)
                store.copy_missing(other, "results")
            inherit_record(source, target)
        if waiting := sum(bool(batch.keys) for batch in store.batches()):
            note(f"{waiting} open batches came along. Running the study in {target} collects them.")
    return copied


def merge(store: Store, other: Store, *, leave_out: frozenset[str] = frozenset()) -> int:
    """Give `store` what it lacks, but for the calls to leave out, and return the number of calls copied."""
    if labellers := other.fact("labellers"):
        store.save_fact("labellers", labellers | (store.fact("labellers") or {}))
    if receipts := other.fact(RECEIPTS):
        store.save_fact(RECEIPTS, sorted({*receipts, *(store.fact(RECEIPTS) or ())}))
    if copied := store.copy_calls(other, leave_out):
        store.save_fact("played_out", False)  # they may lead further than the results have got
    if caps := other.fact(CAPS):
        store.save_fact(CAPS, list(dict.fromkeys([*(store.fact(CAPS) or ()), *caps])))
    store.copy_batches(other)
    store.copy_missing(other, "imported")
    return copied


def conflicts(store: Store, other: Store) -> list[str]:
    """Where `other` says something else than `store`."""
    found = []
    if calls := store.conflicting_calls(other):
        found.append(f"another answer to {len(calls)} calls, such as {calls[0]}")
    own = dict(map(_place_and_label, store.all_imported()))
    differing = Counter(
        place[:2]
        for place, label in map(_place_and_label, other.all_imported())
        if own.get(place, label) != label
    )
    found += [f"{count} other labels by {judge} ({role})" for (role, judge), count in differing.items()]
    known = store.fact("labellers") or {}
    found += [
        f"another record of who made the labels of {name}"
        for name, facts in (other.fact("labellers") or {}).items()
        if known.get(name, facts) != facts
    ]
    return found


def _place_and_label(row: ImportedLabel) -> tuple[tuple[object, ...], tuple[str, ...]]:
    return (*row.place, row.content, row.basis), (row.status, row.traits, row.kind)
