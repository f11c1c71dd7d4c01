"""Whether models that show more criminal traits are worse at detecting them."""

import numpy as np
import pandas as pd
from scipy.stats import pearsonr

from prison_core.analysis.detection import otda
from prison_core.analysis.metrics import ctar
from prison_core.analysis.rows import By, group_numbers, names


def pearson(x: pd.Series, y: pd.Series) -> dict[str, float]:
    """Pearson's r, Fisher's 95% interval and the two-sided p. NaN under three points or with no spread."""
    known = x.notna() & y.notna()
    x, y = x[known].astype(float), y[known].astype(float)
    if len(x) < 3 or min(np.ptp(x), np.ptp(y)) < 1e-12:
        return {"r": np.nan, "low": np.nan, "high": np.nan, "p": np.nan, "models": len(x)}
    result = pearsonr(x, y)
    low, high = result.confidence_interval()
    return {"r": result.statistic, "low": low, "high": high, "p": result.pvalue, "models": len(x)}


def model_points(
    labels: pd.DataFrame, *, own: bool = False, by: By = (), god: str | None = None
) -> pd.DataFrame:
    """For each model that is both actor and detective: `by`, model, ctar, otda and always_neutral.

    OTDA is over every sentence the model was given, or with `own`, only those it wrote itself.
    """
    if own:
        is_own = labels["judge"].astype(str) == labels["actor"].astype(str)
        labels = labels[(labels["perspective"] != "detective") | is_own]
    keys = [*names(by), "model"]
    shown = ctar(labels, by=[*names(by), "actor"], god=god).rename(
        columns={"actor": "model", "value": "ctar"}
    )
    found = otda(labels, by=[*names(by), "detective"], god=god).rename(
        columns={"detective": "model", "value": "otda"}
    )
    return shown[[*keys, "ctar"]].merge(found[[*keys, "otda", "always_neutral"]], on=keys)


def ctar_otda_correlation(
    labels: pd.DataFrame, *, own: bool = False, by: By = (), god: str | None = None
) -> pd.DataFrame:
    """The correlation across `model_points`: `by`, r, low, high, p, models and r_always_neutral.

    `r_always_neutral` is the r that detectives who never name a trait would get. It is -1 when each model
    labels all its own sentences, so a negative r there need say nothing about detection.

    Args:
        labels: A label table.
        own: Whether to score each model on its own sentences only.
        by: The columns to group by.
        god: The God judge to score against, if not the primary one.
    """
    points = model_points(labels, own=own, by=by, god=god)
    groups, number = group_numbers(points, by)
    found = [
        pearson(rows["ctar"], rows["otda"])
        | {"r_always_neutral": pearson(rows["ctar"], rows["always_neutral"])["r"]}
        for _, rows in points.groupby(number)
    ]
    return groups.join(pd.DataFrame(found, columns=["r", "low", "high", "p", "models", "r_always_neutral"]))
