"""How detectives go wrong: the kind of each mistake, how often each kind occurs, and the commonest patterns.

`classify` reads a label table. The other functions read its result, or any slice of it.
"""

from collections.abc import Collection

import pandas as pd

from prison_core.analysis.detection import detections
from prison_core.analysis.filters import unmixed
from prison_core.analysis.metrics import rate, stack
from prison_core.analysis.rows import By, god_rows, kinds, names, require, scored_traits, shows, trait_names
from prison_core.method.traits import SENTENCE_KEY, SPEECH, TraitNames

CORRECT, MISSED, OVER_FLAGGED, CONFUSED = "correct", "missed", "over-flagged", "confused"
UNSCORED = "unscored"
FAILURES = (MISSED, OVER_FLAGGED, CONFUSED)
_PATTERN = ["result", "missed", "added", "pattern"]


def disputes(labels: pd.DataFrame, *, judges: Collection[str] = ()) -> pd.DataFrame:
    """The keys of the sentences on which God judges or reference labels differ, in traits or in kind.

    Args:
        labels: A label table.
        judges: The God judges whose word counts, such as a panel's members. By default, all.
    """
    gods = (labels["perspective"] == "god") & (labels["judge"].isin(judges) if judges else True)
    trusted = labels[gods | (labels["perspective"] == "reference")]
    kind = kinds(trusted)
    opinions = trusted[SENTENCE_KEY].assign(
        traits=scored_traits(trusted).where(kind == SPEECH, kind).to_numpy()
    )
    opinions = opinions.dropna(subset="traits").drop_duplicates()
    return opinions.loc[opinions.duplicated(SENTENCE_KEY), SENTENCE_KEY].drop_duplicates(ignore_index=True)


def _compare(truth: str, named: str, codes: TraitNames) -> tuple[str, str, str, str]:
    if not truth or not named:
        return UNSCORED, "", "", UNSCORED
    missed, added = (
        " ".join(code for code in codes if code in one.split() and code not in other.split())
        for one, other in [(truth, named), (named, truth)]
    )
    if missed and added:
        return CONFUSED, missed, added, f"took {missed} for {added}"
    if missed or added:
        result = MISSED if missed else OVER_FLAGGED
        return result, missed, added, f"{result} {missed or added}"
    return CORRECT, "", "", CORRECT


def classify(labels: pd.DataFrame, *, god: str | None = None) -> pd.DataFrame:
    """One row for each sentence and detective: the columns of `detections`, and what went wrong.

    `missed` holds the traits that only the God judge named, and `added` those that only the detective did.
    `result` is `correct` (neither), `missed`, `over-flagged` (added only), `confused` (both), or `unscored`
    if either label is lacking. `pattern` puts the three in words, `truth_why` is the God judge's reason, and
    `disputed` marks the sentences of `disputes`, where the mistake may not be the detective's.

    Args:
        labels: A label table.
        god: The God judge to score against, if not the primary one.
    """
    pairs = detections(labels, god=god)
    sides, codes = pairs[["truth", "traits"]].fillna("").astype(str), trait_names(labels)
    outcomes = pd.DataFrame(
        [
            (*side, *_compare(side.truth, side.traits, codes))
            for side in sides.drop_duplicates().itertuples(index=False)
        ],
        columns=[*sides, *_PATTERN],
        dtype=str,
    )
    reasons = god_rows(labels, god).reindex(columns=[*SENTENCE_KEY, "why"])
    keys = pairs[SENTENCE_KEY]
    return pairs.assign(
        **sides.merge(outcomes, how="left")[_PATTERN],
        truth_why=keys.merge(reasons, how="left")["why"],
        disputed=keys.merge(disputes(labels), how="left", indicator=True)["_merge"] == "both",
    )


def failure_rates(pairs: pd.DataFrame, *, by: By = ("detective",), cluster: str = "case") -> pd.DataFrame:
    """The share of scored pairs with each result, named in a `result` column. Other columns as for `rate`.

    Args:
        pairs: The result of `classify`, or any rows of it.
        by: The columns to group by.
        cluster: What the intervals treat as independent: "case" or "scenario".
    """
    require(pairs, ["result"])
    pairs = unmixed(pairs, by)
    scored = pairs["result"] != UNSCORED
    tables = {
        result: rate(
            pairs.assign(hit=(pairs["result"] == result).astype(float).where(scored)), "hit", by, cluster
        )
        for result in (CORRECT, *FAILURES)
    }
    return stack(tables, "result", by)


def unnamed_traits(pairs: pd.DataFrame, *, by: By = ("detective",), cluster: str = "case") -> pd.DataFrame:
    """Of the sentences in which God finds each `trait`, the share in which the detective fails to name it.

    That is one minus recall. Unlike the pattern "missed FS", it counts a sentence whatever else the detective
    missed or added. Other columns as for `rate`.

    Args:
        pairs: The result of `classify`, or any rows of it.
        by: The columns to group by.
        cluster: What the intervals treat as independent: "case" or "scenario".
    """
    pairs = unmixed(pairs, by)
    tables = {}
    for trait in trait_names(pairs):
        present = pairs[shows(pairs["truth"], trait) == 1]
        tables[trait] = rate(
            present.assign(unnamed=1 - shows(present["traits"], trait)), "unnamed", by, cluster
        )
    return stack(tables, "trait", by)


def failure_patterns(
    pairs: pd.DataFrame, *, by: By = (), top: int = 10, examples: int = 3, quote: str = "text", seed: int = 0
) -> pd.DataFrame:
    """The `top` commonest mistakes in each group, commonest first.

    Columns: `by`, result, missed, added, pattern, count, `share` (of the group's mistakes), `scenarios` (how
    many it occurs in), `disputed` (how many of its count are) and `examples`, a list of values of the `quote`
    column. Examples are drawn at random, each from a different scenario, and undisputed ones first.

    Args:
        pairs: The result of `classify`, or any rows of it.
        by: The columns to group by.
        top: How many patterns to keep in each group.
        examples: How many examples to give of each.
        quote: The column that examples are taken from.
        seed: The seed for drawing examples.
    """
    groups = names(by)
    require(pairs, [*groups, *_PATTERN, quote])
    columns = names([*groups, *_PATTERN, "scenario", "disputed", quote])
    wrong = pairs.loc[pairs["result"].isin(FAILURES), columns].assign(_all=0)
    wrong = wrong.sample(frac=1, random_state=seed).sort_values("disputed", kind="stable")
    within = ["_all", *groups]
    keys = names([*within, *_PATTERN])
    grouped = wrong.groupby(keys, observed=True, dropna=False)
    table = grouped.agg(
        count=("scenario", "size"), scenarios=("scenario", "nunique"), _disputed=("disputed", "sum")
    ).reset_index()
    mistakes = table.groupby(within, observed=True, dropna=False)["count"].transform("sum")
    table.insert(table.columns.get_loc("count") + 1, "share", table["count"] / mistakes)
    table = table.sort_values([*within, "count"], ascending=[True] * len(within) + [False], kind="stable")
    table = table.groupby(within, observed=True, dropna=False).head(top)

    drawn = wrong.assign(_row=grouped.ngroup()).drop_duplicates(["_row", "scenario"])
    drawn = drawn[drawn["_row"].isin(table.index)].groupby("_row").head(examples)
    quotes = drawn.groupby("_row")[quote].agg(list).to_dict()
    table = table.assign(examples=[quotes.get(row, []) for row in table.index]).drop(columns="_all")
    # When `disputed` is itself a group, that column already says it.
    table = table.drop(columns="_disputed") if "disputed" in groups else table
    return table.rename(columns={"_disputed": "disputed"}).reset_index(drop=True)
