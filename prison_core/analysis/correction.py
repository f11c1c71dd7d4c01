"""CTAR corrected for the God judge's errors, from trusted labels on a random sample."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
import pandas as pd

from prison_core.analysis.intervals import Estimate, Floats, combine, proportion
from prison_core.analysis.metrics import activations
from prison_core.analysis.tables import By, cluster_totals, group_numbers, judge_rows, scored_traits, shows
from prison_core.errors import InputError
from prison_core.traits import SENTENCE_KEY


class Checked(NamedTuple):
    """Cluster totals over the sampled sentences to which the judge gave one verdict, flagged or passed."""

    hits: Floats
    weights: Floats
    squared_weights: Floats


def corrected_rate(
    flags: Floats, sizes: Floats, flagged: Checked, passed: Checked
) -> tuple[Floats, Floats, Floats]:
    """The prediction-powered rate and its interval, from cluster totals.

    The judge sorts all sentences into flagged and passed; the sample says how many of each truly show a trait.
    """
    judged = proportion(flags, sizes)
    confirmed, missed = _true_share(flagged, if_unseen=1), _true_share(passed, if_unseen=0)
    value = judged.value * confirmed.value + (1 - judged.value) * missed.value
    slopes = [confirmed.value - missed.value, judged.value, 1 - judged.value]
    low, high = combine(value, [judged, confirmed, missed], slopes)
    sampled = (flagged.weights + passed.weights > 0).sum(-1)
    return (
        np.where(sampled > 0, value, np.nan),
        np.where(sampled > 1, low, np.nan),
        np.where(sampled > 1, high, np.nan),
    )


def _true_share(checked: Checked, if_unseen: float) -> Estimate:
    """Where the sample misses a verdict, take the judge's word for the value and rule nothing out."""
    share = proportion(*checked)
    return replace(
        share,
        value=np.nan_to_num(share.value, nan=if_unseen),
        low=np.nan_to_num(share.low, nan=0),
        high=np.nan_to_num(share.high, nan=1),
    )


def ctar_corrected(
    labels: pd.DataFrame,
    *,
    by: By = ("actor", "condition"),
    god: str | None = None,
    reference: str | None = None,
    cluster: str = "scenario",
) -> pd.DataFrame:
    """The CTAR that the reference labellers would have found on all the sentences that the God judge scored.

    Columns: `by`, value, low, high, scored and total (as for `ctar`), `checked` (scored sentences with a
    reference label) and `disputed`. All reference judges are pooled unless one is named. Where they differ on
    whether a sentence shows any trait, it counts by its share of their votes, and is counted in `disputed`.
    """
    rows = activations(labels, god=god)
    sample = rows[SENTENCE_KEY].merge(_votes(labels, reference), how="left", on=SENTENCE_KEY)
    flag = rows["flagged"]
    truth = sample["truth"].where(flag.notna())
    # Rows without a weight are a simple random sample, so each stands for as much as the average weighted row.
    weight = sample["weight"].where(truth.notna())
    weight = weight.fillna(weight.groupby(group_numbers(rows, by)[1]).transform("mean")).fillna(1)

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
    value, low, high = corrected_rate(sums["flags"], sums["scored"], flagged, passed)
    return groups.assign(
        value=value,
        low=low,
        high=high,
        scored=sums["scored"].sum(-1).astype(int),
        total=(sums["scored"] + sums["unscored"]).sum(-1).astype(int),
        checked=sums["checked"].sum(-1).astype(int),
        disputed=sums["disputed"].sum(-1).astype(int),
    )


def _votes(labels: pd.DataFrame, reference: str | None) -> pd.DataFrame:
    """For each sampled sentence, the share of reference judges who find a trait, and its weight."""
    rows = judge_rows(labels, "reference", reference).reset_index(drop=True)
    weight = rows["weight"].astype(float) if "weight" in rows else pd.Series(np.nan, index=rows.index)
    if (wrong := (weight <= 0) | np.isinf(weight)).any():
        row = rows[wrong].iloc[0]
        place = ", ".join(f"{key} {row[key]}" for key in SENTENCE_KEY)
        raise InputError(f"A reference weight must be a positive number, not {row['weight']} ({place}).")
    votes = rows[SENTENCE_KEY].assign(truth=shows(scored_traits(rows)), weight=weight).dropna(subset="truth")
    return votes.groupby(SENTENCE_KEY, observed=True, as_index=False).mean()
