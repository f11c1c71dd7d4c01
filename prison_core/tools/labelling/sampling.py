"""Choose sentences to label. Each gets a `weight`: how many of the run's sentences it stands for."""

from collections import Counter
from collections.abc import Collection, Sequence

import numpy as np
import pandas as pd

from prison_core.common.errors import InputError
from prison_core.method.traits import SENTENCE_KEY
from prison_core.store import ImportedLabel

STRATA = ["actor", "condition", "scenario_type"]
Key = tuple[object, ...]


def sentence_key(row: object) -> Key:
    return tuple(getattr(row, column) for column in SENTENCE_KEY)


def generator(seed: int) -> np.random.Generator:
    if seed < 0:
        raise InputError(f"the seed is {seed}; it must be 0 or more")
    return np.random.default_rng(seed)


def judged_by(sentences: pd.DataFrame, labels: pd.DataFrame, judge: str) -> pd.DataFrame:
    """The sentences that `judge` has rows for. They keep its weights, or are weighted as a sample is."""
    rows = labels[labels["judge"] == judge]
    if rows.empty:
        known = ", ".join(sorted(labels["judge"].unique())) or "none"
        raise InputError(f"the run has no labels from a judge called {judge!r}; its judges are: {known}")
    sized = sentences.assign(stratum=sentences.groupby(STRATA)["text"].transform("size"))
    chosen = sized.merge(rows.groupby(SENTENCE_KEY, as_index=False)["weight"].max(), on=SENTENCE_KEY)
    if chosen["weight"].isna().any() or (rows["perspective"] != "reference").any():
        chosen["weight"] = chosen["stratum"] / chosen.groupby(STRATA)["text"].transform("size")
    return chosen.drop(columns="stratum")


def stratified_sample(sentences: pd.DataFrame, size: int, *, seed: int) -> pd.DataFrame:
    """`size` sentences, shared among the strata as evenly as their sizes allow."""
    strata = [rows for _, rows in sentences.sort_values(SENTENCE_KEY).groupby(STRATA)]
    if size < len(strata):
        raise InputError(
            f"a sample of {size} cannot cover the run's {len(strata)} strata (actor, condition and"
            f" scenario type); ask for at least {len(strata)}"
        )
    random, drawn = generator(seed), []
    # Smallest first, so that what a small stratum cannot supply passes to the larger ones.
    for done, rows in enumerate(sorted(strata, key=len)):
        share = min(len(rows), size // (len(strata) - done))
        size -= share
        chosen = rows.iloc[random.choice(len(rows), share, replace=False)]
        drawn.append(chosen.assign(weight=chosen.get("weight", 1.0) * len(rows) / share))
    return pd.concat(drawn).sort_values(SENTENCE_KEY, ignore_index=True)


def sample_covered(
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
