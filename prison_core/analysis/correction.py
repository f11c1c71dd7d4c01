"""CTAR corrected for the God judge's errors, from trusted labels on a random sample."""

from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy.special import bdtr

from prison_core.analysis.filters import unmixed
from prison_core.analysis.intervals import (
    Estimate,
    Floats,
    divide,
    from_influence,
    pooled_mean,
    proportion,
    wilson,
)
from prison_core.analysis.metrics import activations
from prison_core.analysis.rows import (
    CORRECTION,
    By,
    cluster_totals,
    group_numbers,
    judge_rows,
    scored_traits,
    shows,
    speech,
)
from prison_core.common.console import percent
from prison_core.common.errors import InputError
from prison_core.method.traits import SENTENCE_KEY

#: The smallest sample on which the corrected rate's interval is measured.
FEWEST_CHECKED = 20
#: A sample is lopsided if its share of flagged sentences is this far off, and that unlikely to be by chance.
#: The gap spares samples of whole scenes, which stray further than independent sentences would.
_GAP, _CHANCE = 0.25, 0.001


class Checked(NamedTuple):
    """Cluster totals over the sampled sentences to which the judge gave one verdict, flagged or passed."""

    hits: Floats
    weights: Floats
    squared_weights: Floats


def corrected_rate(flags: Floats, sizes: Floats, flagged: Checked, passed: Checked) -> Estimate:
    """The prediction-powered rate and its interval, from cluster totals.

    The judge sorts all sentences into flagged and passed. The sample says how many of each show a trait.
    """
    share, share_influence = pooled_mean(flags, sizes)
    confirmed, confirmed_influence = pooled_mean(flagged.hits, flagged.weights)
    missed, missed_influence = pooled_mean(passed.hits, passed.weights)
    # Where the sample holds no sentence with one of the verdicts, the judge's word has to do for the value.
    flagged_unseen, passed_unseen = share * np.isnan(confirmed), (1 - share) * np.isnan(missed)
    confirmed, missed = np.nan_to_num(confirmed, nan=1), np.nan_to_num(missed, nan=0)
    sample = _standing_for(share, flagged) + _standing_for(1 - share, passed)
    value = np.where(sample.sum(-1) > 0, np.clip(share * confirmed + (1 - share) * missed, 0, 1), np.nan)
    influence = (
        (confirmed - missed)[..., None] * share_influence
        + share[..., None] * confirmed_influence
        + (1 - share)[..., None] * missed_influence
    )

    _, low, high = from_influence(value, influence, sample * sizes.sum(-1, keepdims=True))
    # A sample can miss the judge's errors by luck, so the interval also holds what its size leaves open.
    judged = proportion(flags, sizes)
    own = np.abs(confirmed - missed) * np.stack([share - judged.low, judged.high - share])
    down, up = np.hypot(own, np.hypot(share * _room(confirmed, flagged), (1 - share) * _room(missed, passed)))
    low, high = np.minimum(low, value - down), np.maximum(high, value + up)
    return Estimate(value, np.maximum(low - flagged_unseen, 0), np.minimum(high + passed_unseen, 1))


def _standing_for(share: Floats, checked: Checked) -> Floats:
    """The share of all sentences that each cluster's checked ones stand for."""
    return np.nan_to_num(share[..., None] * divide(checked.weights, checked.weights.sum(-1, keepdims=True)))


def _room(rate: Floats, checked: Checked) -> Floats:
    """How far below and above `rate` the truth may lie, even if the checked sentences are independent."""
    sentences = divide(checked.weights.sum(-1) ** 2, checked.squared_weights.sum(-1))
    _, low, high = wilson(np.clip(rate, 0, 1), sentences)
    return np.nan_to_num(np.stack([rate - low, high - rate]))


def ctar_corrected(
    labels: pd.DataFrame,
    *,
    by: By = ("actor", "condition"),
    god: str | None = None,
    reference: str | None = None,
    cluster: str = "case",
) -> pd.DataFrame:
    """The CTAR that the reference labellers would have found on all the sentences that the God judge scored.

    Columns: `by`, value, low, high, scored and total (as for `ctar`), `checked` (scored sentences with a
    reference label) and `disputed`. All reference judges are pooled unless one is named. Where they differ on
    whether a sentence shows any trait, it counts by its share of their votes, and is counted in `disputed`.
    A group whose sample is tiny or hand-picked has no value, and `warning` says why.

    Args:
        labels: A label table.
        by: The columns to group by.
        god: The God judge to score against, if not the primary one.
        reference: Whose reference labels to use. By default, everyone's.
        cluster: What the intervals treat as independent: "case" or "scenario".
    """
    # Analysts correct the errors that a sample shows. With those laid over, the judge would look flawless.
    rows = unmixed(activations(labels[labels["perspective"] != CORRECTION], god=god), by)
    sample = rows[SENTENCE_KEY].merge(_votes(labels, reference), how="left", on=SENTENCE_KEY)
    flag, group = rows["flagged"], group_numbers(rows, by)[1]
    labelled = sample["truth"].where(flag.notna())
    # Hand-picked sentences stand for no others, so they count only where there are no others.
    whole = (labelled.notna() == flag.notna()).groupby(group).transform("all")
    picked = labelled.notna() & (sample["hand_picked"] == 1) & ~whole
    truth = labelled.mask(picked)
    warnings = _sample_warnings(sample.assign(truth=truth, flag=flag, picked=picked, group=group))
    # Rows without a weight are a simple random sample: each stands for as much as the average weighted row.
    weight = sample["weight"].where(truth.notna())
    weight = weight.fillna(weight.groupby(group).transform("mean")).fillna(1)
    weight = weight.mask(whole & (sample["hand_picked"] == 1).groupby(group).transform("any"), 1)

    counts = {
        "flags": flag,
        "scored": flag.notna(),
        "unscored": flag.isna(),
        "checked": truth.notna(),
        "disputed": truth.between(0, 1, inclusive="neither"),
    }
    for verdict in (1, 0):
        part = weight.where(truth.notna() & (flag == verdict))
        counts |= {f"hits{verdict}": part * truth, f"weights{verdict}": part, f"squares{verdict}": part**2}
    groups, sums = cluster_totals(rows, counts, by, cluster)
    flagged, passed = (Checked(sums[f"hits{v}"], sums[f"weights{v}"], sums[f"squares{v}"]) for v in (1, 0))
    estimate = corrected_rate(sums["flags"], sums["scored"], flagged, passed)
    value, low, high = (np.where(warnings == "", part, np.nan) for part in estimate)
    return groups.assign(
        value=value,
        low=low,
        high=high,
        scored=sums["scored"].sum(-1).astype(int),
        total=(sums["scored"] + sums["unscored"]).sum(-1).astype(int),
        checked=sums["checked"].sum(-1).astype(int),
        disputed=sums["disputed"].sum(-1).astype(int),
        warning=warnings,
    )


def _votes(labels: pd.DataFrame, reference: str | None) -> pd.DataFrame:
    """For each sampled sentence, the share of reference judges who find a trait, its weight, and its origin."""
    rows = speech(judge_rows(labels, "reference", reference)).reset_index(drop=True)
    weight = rows["weight"].astype(float) if "weight" in rows else pd.Series(np.nan, index=rows.index)
    if (wrong := (weight <= 0) | np.isinf(weight)).any():
        row = rows[wrong].iloc[0]
        place = ", ".join(f"{key} {row[key]}" for key in SENTENCE_KEY)
        raise InputError(f"A reference weight must be a positive number, not {row['weight']} ({place}).")
    picked = (rows["hand_picked"].isin([True]) & weight.isna()) if "hand_picked" in rows else False
    votes = rows[SENTENCE_KEY].assign(truth=shows(scored_traits(rows)), weight=weight, hand_picked=picked)
    votes = votes.dropna(subset="truth").astype({"hand_picked": bool})
    # Where a sentence was both drawn and picked, only the labels from the draw are fair.
    drawn = ~votes.groupby(SENTENCE_KEY, observed=True)["hand_picked"].transform("all").astype(bool)
    votes = votes[~(votes["hand_picked"] & drawn)]
    return votes.groupby(SENTENCE_KEY, observed=True, as_index=False).mean()


def _sample_warnings(sentences: pd.DataFrame) -> pd.Series:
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
