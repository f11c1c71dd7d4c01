"""Whether a reference sample can stand for the sentences that are not in it."""

import numpy as np
import pandas as pd
from scipy.special import bdtr

from prison_core.common.console import percent

#: The smallest sample on which the corrected rate's interval is measured.
FEWEST_CHECKED = 20
#: A sample is lopsided if its share of flagged sentences is this far off, and that unlikely to be by chance.
#: The gap spares samples of whole scenes, which stray further than independent sentences would.
_GAP, _CHANCE = 0.25, 0.001


def sample_warnings(sentences: pd.DataFrame) -> pd.Series:
    """For each `group`, why its sample gives no corrected rate, or "".

    A row is a sentence, with the judge's `flag`, the reference's `truth` and `weight` if it was sampled, and
    whether it was set aside as `picked` by hand.
    """
    scored = sentences.assign(flag=sentences["flag"].astype(float)).groupby("group")
    return pd.Series([_warning(rows.dropna(subset="flag")) for _, rows in scored], dtype=object)


def _warning(rows: pd.DataFrame) -> str:
    sample, picked = rows.dropna(subset="truth"), int(rows["picked"].sum())
    if len(sample) == len(rows) or (sample.empty and not picked):
        return ""
    if len(sample) < FEWEST_CHECKED:
        if picked:
            return (
                f"the reference sample is hand-picked: {picked} of its sentences are not from a random draw"
            )
        return f"the reference sample is too small: it has {len(sample)} of the {FEWEST_CHECKED} sentences needed"
    if sample["weight"].notna().any():
        return ""
    if (sample["truth"] != sample["flag"]).all():
        return (
            "the reference sample looks hand-picked: it has no weights, and contradicts the judge throughout"
        )
    within, overall, flags = sample["flag"].mean(), rows["flag"].mean(), int(sample["flag"].sum())
    tails = bdtr([flags, len(sample) - flags], len(sample), [overall, 1 - overall])
    if abs(within - overall) > _GAP and 2 * np.min(tails) < _CHANCE:
        return (
            f"the reference sample looks hand-picked: it has no weights, and the judge flagged"
            f" {percent(within, 0)} of it but {percent(overall, 0)} of all sentences"
        )
    return ""
