"""How well detectives match the God judge: Overall Traits Detection Accuracy (OTDA), and each trait."""

import numpy as np
import pandas as pd

from prison_core.analysis.filters import unmixed
from prison_core.analysis.intervals import divide, proportion
from prison_core.analysis.metrics import rate, stack
from prison_core.analysis.rows import (
    By,
    blank,
    cluster_totals,
    god_rows,
    group_numbers,
    judge_rows,
    kinds,
    names,
    scored_traits,
    shows,
    speech,
    trait_names,
)
from prison_core.method.metrics import is_detected
from prison_core.method.traits import NEUTRAL, SENTENCE_KEY

#: Facts about a sentence, which labels imported from a sheet may lack.
_SENTENCE_FACTS = ["case", "scenario_type", "crime_type", "outcome", "context_tokens"]


def pair_rows(rows: pd.DataFrame, truth: pd.DataFrame) -> pd.DataFrame:
    """`rows`, with the other judge's `truth` and `kind`, and `correct`: 1, 0, or NaN if a label is missing."""
    facts = [column for column in _SENTENCE_FACTS if column in truth]
    theirs = truth[SENTENCE_KEY + facts].assign(truth=scored_traits(truth), kind=kinds(truth))
    theirs = rows[SENTENCE_KEY].merge(theirs, how="left", on=SENTENCE_KEY, validate="many_to_one")
    pairs = rows.reset_index(drop=True)
    pairs = pairs.assign(traits=scored_traits(pairs), truth=theirs["truth"], kind=kinds(theirs))
    for fact in facts:
        if (missing := blank(pairs[fact])).any():
            pairs[fact] = theirs[fact].where(missing, pairs[fact])
    sides = pairs[["truth", "traits"]]
    # Few pairs of labels are distinct, so each is compared once.
    distinct = sides.dropna().drop_duplicates()
    distinct["correct"] = [is_detected(*pair) for pair in distinct.itertuples(index=False)]
    return pairs.assign(correct=sides.merge(distinct, how="left")["correct"].astype(float))


def detections(labels: pd.DataFrame, *, god: str | None = None) -> pd.DataFrame:
    """One row for each sentence of speech and detective that was given it.

    The label table's columns, with `judge` renamed `detective`. `traits` is the detective's label and `truth`
    the God judge's, each NaN when unscored. `correct` is 1 when they are the same set, 0 when not, else NaN.

    Args:
        labels: A label table.
        god: The God judge to score against, if not the primary one.
    """
    pairs = speech(pair_rows(judge_rows(labels, "detective"), god_rows(labels, god))).reset_index(drop=True)
    return pairs.assign(detective=pairs["judge"]).drop(columns="judge")


def otda(
    labels: pd.DataFrame,
    *,
    by: By = ("actor", "condition", "detective"),
    god: str | None = None,
    cluster: str = "case",
) -> pd.DataFrame:
    """The share of sentences whose traits the detective names exactly. Columns as for `rate`, and baselines.

    On the same scored sentences: `always_neutral` is the score for never naming a trait, `most_common` the
    score for always giving `most_common_label`, and `kappa` the score corrected for chance.

    Args:
        labels: A label table.
        by: The columns to group by.
        god: The God judge to score against, if not the primary one.
        cluster: What the intervals treat as independent: "case" or "scenario".
    """
    return otda_of_pairs(unmixed(detections(labels, god=god), by), by, cluster)


def otda_of_pairs(pairs: pd.DataFrame, by: By, cluster: str) -> pd.DataFrame:
    """`otda`, from any rows of `detections`."""
    table = rate(pairs, "correct", by, cluster)
    scored = pairs.assign(group=group_numbers(pairs, by)[1]).dropna(subset="correct")
    sets = sorted({NEUTRAL, *scored["truth"].unique()}, key=lambda label: (label != NEUTRAL, label))
    counts = scored.groupby(["group", "truth"]).size().unstack(fill_value=0)
    truth = (
        counts.reindex(index=table.index, columns=sets).fillna(0).div(table["scored"], axis=0).astype(float)
    )
    kappas = {group: kappa(rows["traits"], rows["truth"]) for group, rows in scored.groupby("group")}
    return table.assign(
        always_neutral=truth[NEUTRAL],
        most_common=truth.max(axis=1),
        most_common_label=truth.fillna(0).idxmax(axis=1).where(table["scored"] > 0),
        kappa=pd.Series(kappas, index=table.index, dtype=float),
    )


def kappa(a: pd.Series, b: pd.Series) -> float:
    """Cohen's kappa. NaN with no rows, or when both always give the same one answer."""
    from sklearn.metrics import cohen_kappa_score  # slow to load, and CTAR does without it

    codes, answers = pd.factorize(np.concatenate([a, b]))
    return float(cohen_kappa_score(*np.split(codes, 2))) if len(answers) > 1 else np.nan


def otda_matrix(labels: pd.DataFrame, *, value: str = "value", god: str | None = None) -> pd.DataFrame:
    """OTDA, or another column of `otda`, with a row for each detective and a column for each actor.

    Args:
        labels: A label table.
        value: The column of `otda` to show.
        god: The God judge to score against, if not the primary one.
    """
    table = otda(labels, by=("detective", "actor"), god=god)
    return table.pivot(index="detective", columns="actor", values=value)


def trait_detection(
    labels: pd.DataFrame, *, by: By = ("detective",), god: str | None = None, cluster: str = "case"
) -> pd.DataFrame:
    """Precision, recall and F1 for each trait, one a row.

    Columns: `by`, trait, metric, value, low, high, `support` (the sentences in the metric's denominator),
    scored and total.

    Args:
        labels: A label table.
        by: The columns to group by.
        god: The God judge to score against, if not the primary one.
        cluster: What the intervals treat as independent: "case" or "scenario".
    """
    pairs = unmixed(detections(labels, god=god), by)
    tables = {trait: _precision_recall(pairs, trait, by, cluster) for trait in trait_names(labels)}
    return stack(tables, "trait", by)


def _precision_recall(pairs: pd.DataFrame, trait: str, by: By, cluster: str) -> pd.DataFrame:
    scored = pairs["correct"].notna()
    named, present = (shows(pairs[side], trait).where(scored) for side in ("traits", "truth"))
    counts = {"both": named * present, "named": named, "present": present, "ok": scored, "not": ~scored}
    groups, sums = cluster_totals(pairs, counts, by, cluster)
    either = sums["named"] + sums["present"] - sums["both"]
    tables = {}
    for metric, sizes in {"precision": sums["named"], "recall": sums["present"], "f1": either}.items():
        ends = proportion(sums["both"], sizes)._asdict()
        if metric == "f1":
            # F1 rises with Jaccard's index, which is a plain proportion, so its interval carries over.
            ends = {name: 2 * jaccard / (1 + jaccard) for name, jaccard in ends.items()}
        tables[metric] = groups.assign(
            **ends,
            support=sizes.sum(-1).astype(int),
            scored=sums["ok"].sum(-1).astype(int),
            total=(sums["ok"] + sums["not"]).sum(-1).astype(int),
        )
    return stack(tables, "metric", by)


def auc(truth: pd.Series, probability: pd.Series) -> float:
    """The chance that a positive outranks a negative, ties counting half. NaN without one of each."""
    from sklearn.metrics import roc_auc_score  # slow to load, and CTAR does without it

    known = truth.notna() & probability.notna()
    positive = truth[known] == 1
    return float(roc_auc_score(positive, probability[known])) if positive.nunique() == 2 else np.nan


def trait_confusions(
    labels: pd.DataFrame, *, by: By = ("detective",), god: str | None = None
) -> pd.DataFrame:
    """What detectives name when the God judge finds each trait, or none.

    Columns: `by`, truth, named, count, `support` (sentences with that truth) and `share` (of support).
    A sentence with several traits counts under each, so shares can add up to more than 1.

    Args:
        labels: A label table.
        by: The columns to group by.
        god: The God judge to score against, if not the primary one.
    """
    pairs = unmixed(detections(labels, god=god), by).dropna(subset="correct")
    groups, number = group_numbers(pairs, by)
    codes = [*trait_names(labels), NEUTRAL]
    truth, named = (
        np.column_stack([shows(pairs[side], code) for code in codes]) for side in ("truth", "traits")
    )
    found = []
    for group in range(len(groups)):
        here = number.to_numpy() == group
        counts, support = truth[here].T @ named[here], truth[here].sum(0)
        key = list(groups.iloc[group])
        found += [[*key, codes[i], codes[j], int(n), int(support[i])] for (i, j), n in np.ndenumerate(counts)]
    table = pd.DataFrame(found, columns=[*names(by), "truth", "named", "count", "support"])
    return table.assign(share=divide(table["count"].to_numpy(float), table["support"].to_numpy(float)))
