"""Which reference labels keep their sampling weights: those of a draw that was labelled, not picked from."""

from collections import Counter
from collections.abc import Collection, Sequence

import pandas as pd

from prison_core.method.traits import SENTENCE_KEY
from prison_core.store import ImportedLabel
from prison_core.tools.labelling.sampling import STRATA

#: With less of a draw labelled than this, the labels are taken to be hand-picked.
ENOUGH = 0.5
#: With less than this, the labeller is told that the weights hold only if the rest was left out by chance.
NEARLY_ALL = 0.9

Key = tuple[object, ...]


def sentence_key(row: object) -> Key:
    return tuple(getattr(row, column) for column in SENTENCE_KEY)


def draw_of(
    new: Sequence[ImportedLabel],
    earlier: Sequence[ImportedLabel],
    sentences: pd.DataFrame,
    blank: Collection[Key],
) -> tuple[list[ImportedLabel], float]:
    """The labels from the same draw as `new`, those included, and the share of the draw that they cover.

    All come with the weights that they were drawn with. A draw gives one weight to a whole stratum, and its
    weights add up to the stratum's size, so rows that were deleted from a sheet are missed as blanks are.
    """
    strata = {
        sentence_key(row): tuple(getattr(row, column) for column in STRATA) for row in sentences.itertuples()
    }
    earlier = [label for label in earlier if sentence_key(label) in strata]
    labeller, drawn = new[0].judge, {(strata[sentence_key(label)], label.weight) for label in new}
    own = {sentence_key(label) for label in [*new, *earlier] if label.judge == labeller}
    # People who shared a sheet out labelled one draw between them. Those who overlap each labelled their own.
    apart = {label.judge for label in earlier if sentence_key(label) in own} - {labeller}
    same = [
        label
        for label in earlier
        if label.judge not in apart and (strata[sentence_key(label)], label.weight) in drawn
    ]
    labels = {sentence_key(label): label for label in [*same, *new]}
    sizes = Counter(strata.values())
    stood_for = sum(label.weight or 0 for label in labels.values())
    by_weight = stood_for / sum(sizes[stratum] for stratum in {stratum for stratum, _ in drawn})
    filled = labels.keys() | {sentence_key(label) for label in earlier if label.judge not in apart} & {*blank}
    return list(labels.values()), round(min(by_weight, len(filled) / len(filled | {*blank})), 4)
