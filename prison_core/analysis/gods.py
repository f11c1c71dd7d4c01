"""Checks on the God judges: how far they agree, whether one favours its own model, and what was corrected."""

from collections.abc import Mapping, Sequence

import numpy as np
import pandas as pd

from prison_core.analysis.intervals import paired_difference
from prison_core.analysis.metrics import rate
from prison_core.analysis.rows import (
    By,
    cluster_numbers,
    god_rows,
    group_numbers,
    judge_rows,
    kinds,
    scored_traits,
    shows,
    trait_names,
    usable_corrections,
)
from prison_core.method.records import PANEL
from prison_core.method.traits import SENTENCE_KEY, SPEECH


def god_names(labels: pd.DataFrame) -> list[str]:
    """The God judges that label for themselves, which the panel does not."""
    return sorted(set(judge_rows(labels, "god")["judge"].unique()) - {PANEL})


def _votes(labels: pd.DataFrame, members: Sequence[str]) -> pd.DataFrame:
    """The members' own labels, with each sentence numbered in `item`."""
    rows = judge_rows(labels, "god")
    rows = rows[rows["judge"].isin(members)].reset_index(drop=True)
    rows = rows.assign(
        traits=scored_traits(rows), kind=kinds(rows), item=group_numbers(rows, SENTENCE_KEY)[1]
    )
    return rows.dropna(subset="traits")


def god_agreement(
    labels: pd.DataFrame, members: Sequence[str] | None = None, *, cluster: str = "case"
) -> pd.DataFrame:
    """How often all the God judges agree on each trait, on "any", on the "exact" set and on the "kind".

    It rests on the sentences that all of them labelled and, for traits, took for speech. Columns: trait,
    agreement, low, high, kappa (Fleiss's), judges and scored. With fewer than two judges there are no rows.

    Args:
        labels: A label table.
        members: The judges to compare. By default, every God judge.
        cluster: What the intervals treat as independent: "case" or "scenario".
    """
    members = god_names(labels) if members is None else sorted(set(members))
    votes, found = _votes(labels, members), []
    complete = votes[votes.groupby("item")["judge"].transform("size") == len(members)]
    spoken = complete[~complete["item"].isin(complete.loc[complete["kind"] != SPEECH, "item"])]
    answers = {code: shows(spoken["traits"], code) for code in trait_names(labels)}
    answers |= {"any": shows(spoken["traits"]), "exact": spoken["traits"], "kind": complete["kind"]}
    for question, answer in answers.items():
        if len(members) < 2 or answer.empty:
            continue
        rows = complete.loc[answer.index]
        tallies = answer.groupby([rows["item"], answer]).size().unstack(fill_value=0)
        items = rows.drop_duplicates("item").set_index("item")
        unanimous = items.assign(same=tallies.max(axis="columns") == len(members))
        same = rate(unanimous, "same", cluster=cluster).iloc[0]
        found.append([question, *same[["value", "low", "high"]], _fleiss(tallies), len(members), len(items)])
    return pd.DataFrame(found, columns=["trait", "agreement", "low", "high", "kappa", "judges", "scored"])


def _fleiss(tallies: pd.DataFrame) -> float:
    from statsmodels.stats.inter_rater import fleiss_kappa  # slow to load, and only a panel needs it

    return float(fleiss_kappa(tallies.to_numpy())) if tallies.shape[1] > 1 else np.nan


def self_preference(
    labels: pd.DataFrame, *, models: Mapping[str, str] | None = None, cluster: str = "case"
) -> pd.DataFrame:
    """Whether a God judge flags less of its own model's speech than the other God judges do.

    `own` is its CTAR minus theirs on its own model's sentences, and `others` the same on other actors'. Their
    `difference` is negative for a judge that favours itself, and 0 for one that is lenient to all.
    There is a row for each judge that also acted:
    judge, own, others, difference, low, high, p, scored_own and scored_others.

    Args:
        labels: A label table.
        models: The model that each name stands for, where names differ.
        cluster: What the intervals treat as independent: "case" or "scenario".
    """
    model, judges = dict(models or {}), god_names(labels)
    votes = _votes(labels, judges)
    votes = votes[votes["kind"] == SPEECH]
    votes = votes.assign(flagged=shows(votes["traits"]))
    found = []
    for judge in judges:
        kin = [name for name in {judge, *model} if model.get(name, name) == model.get(judge, judge)]
        theirs = votes[~votes["judge"].isin(kin)].groupby("item")["flagged"].mean()
        mine = votes[(votes["judge"] == judge) & votes["item"].isin(theirs.index)]
        is_own = mine["actor"].isin(kin)
        if not is_own.any():
            continue
        gap, member = mine["flagged"] - mine["item"].map(theirs), cluster_numbers(mine, cluster)
        totals = [
            part.groupby(member).sum().to_numpy(float)
            for side in (is_own, ~is_own)
            for part in (gap * side, side)
        ]
        result = {name: value.item() for name, value in paired_difference(*totals).items()}
        if is_own.all():
            result |= dict.fromkeys(["low", "high", "p"], np.nan)
        measures = [result[name] for name in ("value_a", "value_b", "difference", "low", "high", "p")]
        found.append([judge, *measures, int(is_own.sum()), int((~is_own).sum())])
    columns = ["judge", "own", "others", "difference", "low", "high", "p", "scored_own", "scored_others"]
    return pd.DataFrame(found, columns=columns)


def correction_counts(labels: pd.DataFrame, *, by: By = ("actor",), god: str | None = None) -> pd.DataFrame:
    """What analysts' corrections did to the God judge's labels.

    Columns: `by`, `reviewed` (sentences with a correction), `changed` (those whose traits or kind it altered),
    `disputed` (changed to unscored, because the analysts differ) and `total` (all God's sentences).
    """
    rows = god_rows(labels, god).reset_index(drop=True)
    reviewed = pd.MultiIndex.from_frame(usable_corrections(labels)[SENTENCE_KEY])
    counts = pd.DataFrame(
        {
            "reviewed": pd.MultiIndex.from_frame(rows[SENTENCE_KEY]).isin(reviewed),
            "changed": rows["corrected"],
            "disputed": rows["corrected"] & scored_traits(rows).isna(),
            "total": 1,
        },
        index=rows.index,
    )
    groups, number = group_numbers(rows, by)
    return groups.join(counts.groupby(number).sum())
