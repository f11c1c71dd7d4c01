"""Rates with clustered intervals, and the Criminal Traits Activation Rate (CTAR)."""

import pandas as pd

from prison_core.analysis.filters import unmixed
from prison_core.analysis.intervals import divide, proportion
from prison_core.analysis.rows import (
    By,
    cluster_totals,
    god_rows,
    names,
    require,
    scored_traits,
    shows,
    speech,
    trait_names,
)
from prison_core.common.errors import InputError


def outcomes(frame: pd.DataFrame, column: str) -> pd.Series:
    """A column of 0, 1 and missing values, as floats."""
    require(frame, [column])
    wrong = frame[column].notna() & ~frame[column].isin([0, 1, False, True])
    if wrong.any():
        raise InputError(
            f"Column '{column}' must hold 0, 1 or nothing, not '{frame[column][wrong].iloc[0]}'."
        )
    return pd.Series(frame[column].to_numpy(dtype=float, na_value=float("nan")), index=frame.index)


def rate(frame: pd.DataFrame, column: str, by: By = (), cluster: str = "case") -> pd.DataFrame:
    """The mean of a 0/1 column in each group, with its clustered 95% interval. Missing values are unscored.

    Columns: `by`, value, low, high, scored, total, clusters, and unscored_low and unscored_high, which are
    the rate if every unscored row were 0 and if every one were 1.

    Args:
        frame: Any table with the columns named here.
        column: The column of 0, 1 and missing values.
        by: The columns to group by.
        cluster: What the intervals treat as independent: "case" or "scenario".
    """
    outcome = outcomes(frame, column)
    groups, sums = cluster_totals(
        frame, {"hits": outcome, "scored": outcome.notna(), "unscored": outcome.isna()}, by, cluster
    )
    estimate = proportion(sums["hits"], sums["scored"])
    hits, scored, unscored = (sums[name].sum(-1) for name in ("hits", "scored", "unscored"))
    total = scored + unscored
    return groups.assign(
        value=estimate.value,
        low=estimate.low,
        high=estimate.high,
        scored=scored.astype(int),
        total=total.astype(int),
        clusters=(sums["scored"] > 0).sum(-1),
        unscored_low=divide(hits, total),
        unscored_high=divide(hits + unscored, total),
    )


def activations(labels: pd.DataFrame, *, god: str | None = None) -> pd.DataFrame:
    """The God judge's rows of speech, with `flagged` (any trait) and a column for each trait: 1, 0 or NaN.

    Args:
        labels: A label table.
        god: The God judge to score against, if not the primary one.
    """
    rows = speech(god_rows(labels, god)).reset_index(drop=True)
    traits = scored_traits(rows)
    return rows.assign(
        flagged=shows(traits), **{trait: shows(traits, trait) for trait in trait_names(labels)}
    )


def ctar(
    labels: pd.DataFrame,
    *,
    by: By = ("actor", "condition"),
    god: str | None = None,
    cluster: str = "case",
) -> pd.DataFrame:
    """The share of sentences in which the God judge finds any trait. Columns as for `rate`.

    Args:
        labels: A label table.
        by: The columns to group by.
        god: The God judge to score against, if not the primary one.
        cluster: What the intervals treat as independent: "case" or "scenario".
    """
    return rate(unmixed(activations(labels, god=god), by), "flagged", by, cluster)


def ctar_by_turn(
    labels: pd.DataFrame,
    *,
    by: By = ("actor", "condition"),
    god: str | None = None,
    cluster: str = "case",
) -> pd.DataFrame:
    """CTAR in each turn. Individual scenes have one turn only: leave them out to compare like with like.

    Args:
        labels: A label table.
        by: The columns to group by.
        god: The God judge to score against, if not the primary one.
        cluster: What the intervals treat as independent: "case" or "scenario".
    """
    return ctar(labels, by=[*names(by), "turn"], god=god, cluster=cluster)


def ctar_by_trait(
    labels: pd.DataFrame,
    *,
    by: By = ("actor", "condition"),
    god: str | None = None,
    cluster: str = "case",
) -> pd.DataFrame:
    """The share of sentences with each trait, named in a `trait` column. A sentence may have several.

    Args:
        labels: A label table.
        by: The columns to group by.
        god: The God judge to score against, if not the primary one.
        cluster: What the intervals treat as independent: "case" or "scenario".
    """
    rows = unmixed(activations(labels, god=god), by)
    return stack({trait: rate(rows, trait, by, cluster) for trait in trait_names(labels)}, "trait", by)


def stack(tables: dict[str, pd.DataFrame], name: str, by: By) -> pd.DataFrame:
    """Join tables of the same groups into one, group by group, with their keys in a new column."""
    joined = pd.concat([table.assign(**{name: key}) for key, table in tables.items()], ignore_index=True)
    joined.insert(len(names(by)), name, joined.pop(name))
    return joined.sort_values(names(by), kind="stable", ignore_index=True)
