"""A logistic model of what goes with a flagged sentence or a correct detection, with clustered errors."""

import warnings
from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd
from scipy.special import stdtr
from statsmodels.genmod.families import Binomial
from statsmodels.genmod.generalized_estimating_equations import GEE
from statsmodels.genmod.generalized_linear_model import GLM
from statsmodels.tools.sm_exceptions import PerfectSeparationWarning

from prison_core.analysis.contrasts import Metric, metric_rows
from prison_core.analysis.filters import unmixed
from prison_core.analysis.intervals import Floats, degrees_of_freedom, t_quantile
from prison_core.analysis.metrics import outcomes
from prison_core.analysis.rows import blank, cluster_numbers

TERMS = ("actor", "condition", "turn", "scenario_type", "crime_type", "outcome", "context_tokens")

#: An odds ratio for a single token would print as 1.000.
_UNITS = {"context_tokens": 100}
#: Past these log-odds a fit is running off to infinity, and not describing a rare event.
_RUNAWAY = 18
_COLUMNS = ["term", "level", "baseline", "odds_ratio", "low", "high", "p", "scored", "note"]

Row = dict[str, Any]


def regression(
    labels: pd.DataFrame,
    *,
    metric: Metric = "ctar",
    terms: Sequence[str] | None = None,
    god: str | None = None,
    cluster: str = "case",
) -> pd.DataFrame:
    """`logistic` for CTAR or OTDA, by default on `TERMS` and, for OTDA, the detective.

    Args:
        labels: A label table.
        metric: "ctar", "reply_rate" or "otda".
        terms: The columns to adjust for.
        god: The God judge to score against, if not the primary one.
        cluster: What the intervals treat as independent: "case" or "scenario".
    """
    rows, column = metric_rows(labels, metric, god)
    if terms is None:
        terms = ("detective", *TERMS) if metric == "otda" else TERMS
    return logistic(unmixed(rows, ()), column, terms, cluster=cluster)


def logistic(
    frame: pd.DataFrame, column: str, terms: Sequence[str], *, cluster: str = "case"
) -> pd.DataFrame:
    """Odds ratios for a 0/1 column, each adjusted for the other terms.

    Columns: term, level, baseline, odds_ratio, low, high, p, scored (rows in the fit) and note. Whatever
    could not be estimated still has a row, with no number and the reason in `note`.
    """
    frame = frame.reset_index(drop=True)
    outcome = outcomes(frame, column).dropna()
    if outcome.empty:
        return pd.DataFrame(columns=_COLUMNS)
    clusters = cluster_numbers(frame, cluster)
    terms = list(dict.fromkeys(terms))
    if outcome.nunique() == 1:
        rows = [_dropped(term, f"every row has {column} = {outcome.iloc[0]:g}") for term in terms]
    else:
        data, rows = _covariates(frame.loc[outcome.index], terms)
        data = _without_separated_levels(data, outcome, rows)
        rows += _estimates(data, outcome[data.index], clusters[data.index])
    rows.sort(key=lambda row: terms.index(row["term"]))
    return pd.DataFrame(rows, columns=_COLUMNS).astype({"scored": "Int64"})


def _dropped(term: str, why: str, level: str = "") -> Row:
    return {"term": term, "level": level, "baseline": "", "note": f"dropped: {why}"}


def _covariates(frame: pd.DataFrame, terms: Sequence[str]) -> tuple[pd.DataFrame, list[Row]]:
    """The usable terms as floats or strings, in the rows that have them all, and notes on the rest."""
    data, notes = pd.DataFrame(index=frame.index), []
    for term in terms:
        missing = blank(frame[term]) if term in frame else pd.Series([True])
        if missing.all():
            notes.append(_dropped(term, "not in the table"))
        elif not pd.api.types.is_numeric_dtype(frame[term].infer_objects()):
            data[term] = frame[term].astype(str).mask(missing, "(unknown)")
        elif missing.mean() > 0.5:
            notes.append(_dropped(term, f"missing in {missing.sum()} of {len(frame)} rows"))
        else:
            data[term] = frame[term].astype(float) / _UNITS.get(term, 1)
            if missing.any():
                notes.append(_dropped(term, f"{missing.sum()} rows without a value", "(unknown)"))
    return data.dropna(), notes


def _without_separated_levels(data: pd.DataFrame, outcome: pd.Series, notes: list[Row]) -> pd.DataFrame:
    """Set aside levels with one outcome only, whose odds are 0 or infinite. Each may uncover another."""
    for term in data.select_dtypes(exclude="number"):
        means = outcome[data.index].groupby(data[term]).agg(["mean", "size"])
        if len(separated := means[means["mean"].isin([0, 1])]):
            for level, mean, size in separated.itertuples():
                notes.append(_dropped(term, f"all its {size} rows are {mean:g}", level))
            return _without_separated_levels(data[~data[term].isin(separated.index)], outcome, notes)
    return data


def _design(data: pd.DataFrame) -> tuple[Floats, list[Row], list[Row]]:
    """A design matrix of full rank, what its columns after the intercept stand for, and what was left out."""
    matrix, kept, notes = np.ones((len(data), 1)), [], []
    for term, values in data.items():
        if values.nunique() < 2:
            notes.append(_dropped(term, "it does not vary"))
            continue
        if pd.api.types.is_numeric_dtype(values):
            baseline, columns = "", {f"per {_UNITS.get(term, 1)}": values - values.mean()}
        else:
            baseline, *others = sorted(values.unique(), key=lambda level: (level == "(unknown)", level))
            columns = {level: values == level for level in others}
        for level, column in columns.items():
            wider = np.column_stack([matrix, column])
            if np.linalg.matrix_rank(wider) < wider.shape[1]:
                notes.append(_dropped(term, "earlier terms determine it", level))
            else:
                matrix = wider
                kept.append({"term": term, "level": level, "baseline": baseline})
    return matrix, kept, notes


def _estimates(data: pd.DataFrame, outcome: pd.Series, clusters: pd.Series) -> list[Row]:
    if outcome.nunique() < 2:
        return [_dropped(term, "no rows with differing outcomes are left") for term in data]
    # Sentences that share a cluster and every covariate make one binomial row: the same fit, much sooner.
    keys = [clusters, *(data[term] for term in data)]
    first = ~pd.concat(keys, axis=1, ignore_index=True).duplicated()
    cells = outcome.groupby(keys)
    share, count = (cells.transform(how)[first].to_numpy(float) for how in ("mean", "size"))
    matrix, kept, notes = _design(data[first])
    if not kept:
        return notes
    with warnings.catch_warnings(), np.errstate(all="ignore"):
        warnings.simplefilter("ignore", PerfectSeparationWarning)  # Looked for below.
        fit = GLM(share, matrix, family=Binomial(), var_weights=count).fit(tol=1e-10)

    if np.abs(matrix @ fit.params).max() > _RUNAWAY:
        term = kept[int(np.argmax(np.abs(fit.params[1:]) * np.ptp(matrix[:, 1:], axis=0)))]["term"]
        note = _dropped(term, "it separates the outcomes, alone or with other terms")
        return [note, *_estimates(data.drop(columns=term), outcome, clusters)]

    member = clusters[first].to_numpy()
    errors = _clustered_errors(matrix, count * (share - fit.mu), count * fit.mu * (1 - fit.mu), member)
    freedom = degrees_of_freedom(np.bincount(member, count).astype(float))
    for row, slope, error in zip(kept, fit.params[1:], errors[1:], strict=True):
        reach = t_quantile(freedom) * error
        with np.errstate(over="ignore"):
            row |= dict(
                zip(("odds_ratio", "low", "high"), np.exp([slope, slope - reach, slope + reach]), strict=True)
            )
        row["p"] = 2 * stdtr(freedom, -abs(slope) / error)
        row["scored"] = len(outcome)
        row["note"] = "no interval: too few clusters differ in it" if np.isnan(reach) else ""
    return kept + notes


def _clustered_errors(matrix: Floats, residuals: Floats, weights: Floats, member: Floats) -> Floats:
    """The standard errors of statsmodels' bias-reduced GEE, for the linear step at which the fit ended.

    The usual sandwich is too small when few clusters carry a term, as with a rare crime type.
    """
    scale = np.sqrt(weights @ matrix**2)
    rows = np.column_stack([residuals / weights, matrix / scale]) * np.sqrt(weights)[:, None]
    # GEE inverts a square of each cluster's rows. Their R factor has the same cross-products, in a few rows.
    blocks = [np.linalg.qr(rows[member == cluster], mode="r") for cluster in np.unique(member)]
    # A coefficient that cannot be estimated without one cluster has no standard error. A faint further
    # cluster lets GEE give the others.
    faint = 1e-5 * np.eye(len(scale) + 1)[1:]
    stacked = np.vstack([*blocks, faint])
    groups = np.repeat(np.arange(len(blocks) + 1), [*map(len, blocks), len(faint)])
    with warnings.catch_warnings(action="ignore"):
        errors = GEE(stacked[:, 0], stacked[:, 1:], groups).fit(cov_type="bias_reduced", scale=1.0).bse
    for cluster in range(len(blocks)):
        others = stacked[groups != cluster, 1:]
        errors[np.diag(np.linalg.inv(others.T @ others)) > 1e7] = np.nan
    return np.asarray(np.where(errors > 1e-8, errors, np.nan) / scale)
