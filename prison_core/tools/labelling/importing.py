"""Take labelled sheets into a run: all of their labels, or none."""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

import pandas as pd

from prison_core.common.console import note, percent
from prison_core.common.errors import InputError
from prison_core.method.records import PANEL, Status
from prison_core.method.traits import SENTENCE_KEY
from prison_core.store import ImportedLabel, Store, writing
from prison_core.store.imported import RECEIPTS
from prison_core.store.run import Run
from prison_core.tools.labelling.filled_sheets import VIEW_FOR, Answer, read_answers
from prison_core.tools.labelling.sampling import Key, sample_covered, sentence_key
from prison_core.tools.labelling.sheets import as_run

Purpose = Literal["god", "detective", "reference", "correction"]
MadeBy = Literal["person", "model"]
_UNKNOWN = "unknown"
#: The stored fact that keeps the weights which reference labels may get once more of their draw is labelled.
_WITHHELD = "withheld_weights"
#: With less of a draw labelled than this, the labels are taken to be hand-picked.
ENOUGH = 0.5
#: With less than this, the labeller is told that the weights hold only if the rest was left out by chance.
NEARLY_ALL = 0.9


class Imported(NamedTuple):
    labelled: int
    #: Sentences that every file left blank. They get no label.
    blank: int
    #: Labels that took the place of the same labeller's earlier ones.
    replaced: int


def import_sheets(
    run: Run | str | Path,
    files: str | Path | Sequence[str | Path],
    *,
    perspective: Purpose,
    labeller: str,
    made_by: MadeBy | None = None,
) -> Imported:
    """Store the labels of filled-in sheets in a run.

    Args:
        run: The run, or its folder.
        files: Sheets, or tables of corrections.
        perspective: What the labels are for.
        labeller: The judge name to store them under.
        made_by: Whether a person or a model made them.
    """
    if perspective not in VIEW_FOR:
        raise InputError(f"the perspective is {perspective!r}; it must be one of {', '.join(VIEW_FOR)}")
    if made_by not in (None, "person", "model"):
        raise InputError(f"made_by is {made_by!r}; it must be person or model")
    if not (labeller := labeller.strip()):
        raise InputError("the labeller needs a name")
    run, paths = as_run(run), [files] if isinstance(files, str | Path) else files
    answers, blank = _gather(run, paths, perspective)
    labels = [_label(answer, perspective, labeller) for answer in answers]
    with writing(run.path, any_format=True) as store:
        earlier = [label for label in store.imported() if label.perspective == perspective]
        _check_name(store, earlier, perspective, labeller)
        own = {_identity(label) for label in earlier if label.judge == labeller}
        kept = own - set(map(_identity, labels))
        _record_maker(store, f"{perspective}:{labeller}", made_by, others_stay=bool(kept))
        if perspective == "reference":
            _save_reference(store, labels, earlier, run.sentences, blank)
        else:
            store.save_imported(labels)
        if perspective == "correction" and (receipts := {a.receipt for a in answers if a.receipt}):
            store.save_fact(RECEIPTS, sorted(receipts.union(store.fact(RECEIPTS) or ())))
    vars(run).pop("labels", None)  # the table that this Run has cached is now out of date
    return Imported(len(labels), len(blank), len(own) - len(kept))


def _gather(run: Run, paths: Sequence[str | Path], perspective: str) -> tuple[list[Answer], set[Key]]:
    """The rows that are labelled, and the sentences that are blank in every file."""
    labelled: dict[Key, Answer] = {}
    blank = set()
    for path in paths:
        for answer in read_answers(run, path, perspective):
            key = sentence_key(answer.sentence)
            if not answer.traits:
                blank.add(key)
            elif key in labelled:
                raise InputError(
                    f"{answer.place}: this sentence is already labelled in {labelled[key].place}; keep one label"
                )
            else:
                labelled[key] = answer
    if not labelled:
        raise InputError(f"{', '.join(map(str, paths))}: no row has anything under 'traits'")
    return list(labelled.values()), blank - labelled.keys()


def _label(answer: Answer, perspective: str, labeller: str) -> ImportedLabel:
    return ImportedLabel(
        perspective=perspective,
        judge=labeller,
        **{column: getattr(answer.sentence, column) for column in (*SENTENCE_KEY, "content")},
        status=Status.OK,
        traits=answer.traits,
        why=answer.why,
        weight=answer.weight if perspective == "reference" else None,
        kind=answer.kind,
    )


def _identity(label: ImportedLabel) -> Key:
    return label[: ImportedLabel._fields.index("status")]


def _check_name(store: Store, earlier: Sequence[ImportedLabel], perspective: str, labeller: str) -> None:
    judges = [judge.name for judge in store.judges().values() if judge.perspective == perspective]
    if perspective == "god" and len(judges) > 1:
        judges.append(PANEL)
    for judge in judges:
        if judge.casefold() == labeller.casefold():
            raise InputError(
                f"{judge!r} is a {perspective} judge in this study; give the labeller another name"
            )
    for judge in {label.judge for label in earlier}:
        if judge != labeller and judge.casefold() == labeller.casefold():
            raise InputError(f"the run has labels from {judge!r}; spell the name that way, or choose another")


def _record_maker(store: Store, name: str, made_by: MadeBy | None, *, others_stay: bool) -> None:
    """Who made a set of labels is stored as it was stated, and stands until it is stated again."""
    labellers = store.fact("labellers") or {}
    before = labellers.get(name, {}).get("made_by", _UNKNOWN)
    if made_by and others_stay and before not in (_UNKNOWN, made_by):
        raise InputError(
            f"the run has labels from {name} that a {before} made; give the {made_by}'s labels another name"
        )
    store.save_fact("labellers", labellers | {name: {"made_by": made_by or before}})


def _save_reference(
    store: Store,
    labels: Sequence[ImportedLabel],
    earlier: Sequence[ImportedLabel],
    sentences: pd.DataFrame,
    blank: Collection[Key],
) -> None:
    withheld = {tuple(identity): weight for identity, weight in store.fact(_WITHHELD) or []}
    as_drawn = [label._replace(weight=label.weight or withheld.get(_identity(label))) for label in earlier]
    draw, share = sample_covered(labels, as_drawn, sentences, blank)
    covered = f"These labels cover {percent(share, 0)} of the sample that their sheet drew."
    if share < ENOUGH:
        withheld |= {_identity(label): label.weight for label in labels}
        store.save_fact(_WITHHELD, list(withheld.items()))
        store.save_imported(label._replace(weight=None) for label in labels)
        note(
            f"Warning: {covered} They count as hand-picked, so they are stored without weights and give no"
            " corrected rate until more is imported. To overrule God on chosen sentences, use --as correction."
        )
        return
    store.save_imported(draw)
    if share < NEARLY_ALL:
        note(f"Warning: {covered} A corrected rate holds only if the rest was not left out for what it says.")
