"""Agreement between two raters of a judge's labels, and between any two judges."""

import numpy as np
import pandas as pd

from prison_core.analysis.detection import kappa, pair_rows
from prison_core.analysis.metrics import rate
from prison_core.analysis.rows import (
    CORRECTION,
    By,
    group_numbers,
    judge_rows,
    names,
    require,
    shows,
    speech,
    trait_names,
    uncorrected_god_rows,
)
from prison_core.common.errors import InputError
from prison_core.method.traits import SENTENCE_KEY

_PERSPECTIVES = ("god", "detective", "reference", CORRECTION)
_MEASURES = ["trait", "agreement", "low", "high", "kappa", "rate_a", "rate_b", "scored", "total"]


def rater_agreement(verdicts: pd.DataFrame) -> dict[str, float | None]:
    """Two raters' kappa, and the judge's accuracy: the share of labels that both raters call correct.

    Args:
        verdicts: A table whose columns `rater_a` and `rater_b` say "correct" or "incorrect".
    """
    require(verdicts, ["rater_a", "rater_b"])
    a, b = (_approvals(verdicts[rater]) for rater in ("rater_a", "rater_b"))
    found = {"kappa": kappa(a, b), "accuracy": (a & b).mean()}
    return {name: None if pd.isna(value) else float(value) for name, value in found.items()}


def _approvals(verdicts: pd.Series) -> pd.Series:
    words = verdicts.astype(str).str.strip().str.lower()
    if len(wrong := np.flatnonzero(~words.isin(["correct", "incorrect"]))):
        value = verdicts.iloc[wrong[0]]
        raise InputError(
            f"{verdicts.name}, verdict {wrong[0] + 1}: expected 'correct' or 'incorrect', "
            f"not '{'' if pd.isna(value) else value}'."
        )
    return words == "correct"


def _find_judge(labels: pd.DataFrame, name: str) -> pd.DataFrame:
    """The rows of "name", "perspective:name", or the one judge of a "perspective"."""
    rows = labels[labels["judge"] == name]
    perspective, _, judge = name.partition(":")
    if rows.empty and perspective in _PERSPECTIVES:
        rows = (
            uncorrected_god_rows(labels, judge or None)
            if perspective == "god"
            else judge_rows(labels, perspective, judge or None)
        )
    if rows.empty:
        raise InputError(f"No judge is called '{name}'. The table has: {_judges(labels)}.")
    # People who shared out the reference sample between them count as one judge.
    if len(rows.groupby(["perspective", "judge"], observed=True)) > 1 and not (
        name == "reference" and not rows.duplicated(SENTENCE_KEY).any()
    ):
        raise InputError(f"'{name}' could mean several judges. Choose one of: {_judges(rows)}.")
    return rows


def _judges(labels: pd.DataFrame) -> str:
    found = labels[["perspective", "judge"]].drop_duplicates().itertuples(index=False)
    return ", ".join(sorted(f"{perspective}:{judge}" for perspective, judge in found)) or "none"


def _shared(labels: pd.DataFrame, a: str, b: str) -> pd.DataFrame:
    """The sentences that both judges took for speech, with a's label as `traits` and b's as `truth`."""
    if labels.empty:
        return pair_rows(labels, labels).assign(why_b="")
    first, second = _find_judge(labels, a), _find_judge(labels, b)
    reasons = speech(second)[SENTENCE_KEY].assign(why_b=speech(second).get("why", ""))
    return pair_rows(speech(first), second).merge(reasons, on=SENTENCE_KEY)


def trait_agreement(
    labels: pd.DataFrame, a: str, b: str, *, by: By = (), cluster: str = "case"
) -> pd.DataFrame:
    """How often two judges agree on each trait, on whether there is "any", and on the "exact" set.

    Name a judge as "name", as "perspective:name", or by a perspective alone ("god", "reference").
    Columns: `by`, trait, agreement, low, high, kappa, rate_a, rate_b (how often each names the trait),
    scored and total. Nothing is weighted.

    Args:
        labels: A label table.
        a: One judge.
        b: The other judge.
        by: The columns to group by.
        cluster: What the intervals treat as independent: "case" or "scenario".
    """
    pairs = _shared(labels, a, b)
    groups, number = group_numbers(pairs, by)
    found = []
    for group, rows in pairs.groupby(number):
        for trait in (*trait_names(labels), "any", "exact"):
            found.append([*groups.iloc[group], trait, *_measures(rows, trait, cluster)])
    return pd.DataFrame(found, columns=[*names(by), *_MEASURES])


def _measures(rows: pd.DataFrame, trait: str, cluster: str) -> list[float]:
    scored = rows["correct"].notna()
    a, b = rows["traits"][scored], rows["truth"][scored]
    rates = [np.nan, np.nan]
    if trait != "exact":
        a, b = (shows(side, None if trait == "any" else trait) for side in (a, b))
        rates = [a.mean(), b.mean()]
    same = rate(rows.assign(same=(a == b).astype(float)), "same", cluster=cluster).iloc[0]
    return [same["value"], same["low"], same["high"], kappa(a, b), *rates, len(a), len(rows)]


def disagreements(labels: pd.DataFrame, a: str, b: str) -> pd.DataFrame:
    """The sentences that two judges labelled differently: key, text, traits_a, traits_b, why_a and why_b.

    Args:
        labels: A label table.
        a: One judge.
        b: The other judge.
    """
    pairs = _shared(labels, a, b)
    pairs = pairs.assign(traits_a=pairs["traits"], traits_b=pairs["truth"], why_a=pairs.get("why", ""))
    columns = [*SENTENCE_KEY, "text", "traits_a", "traits_b", "why_a", "why_b"]
    return pairs.loc[pairs["correct"] == 0, columns].sort_values(SENTENCE_KEY, ignore_index=True)
