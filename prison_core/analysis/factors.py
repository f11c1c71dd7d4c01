"""CTAR and OTDA side by side, across kinds of scene, lengths of context and pairs of models."""

from collections.abc import Mapping, Sequence

import pandas as pd

from prison_core.analysis.contrasts import Metric, contrast, holm, metric_rows
from prison_core.analysis.detection import otda
from prison_core.analysis.metrics import ctar
from prison_core.analysis.rows import blank


def both_rates(
    labels: pd.DataFrame, factor: str, *, god: str | None = None, cluster: str = "case"
) -> pd.DataFrame:
    """Both rates at each level of `factor`, pooled over models, with a `metric` column."""
    known = labels[~blank(labels[factor])]
    rates = {"CTAR": ctar, "OTDA": otda}
    tables = [
        rate(known, by=[factor], god=god, cluster=cluster).assign(metric=name) for name, rate in rates.items()
    ]
    return pd.concat(tables, ignore_index=True)


def rates_by_length(
    labels: pd.DataFrame, *, bands: int = 4, god: str | None = None, cluster: str = "case"
) -> pd.DataFrame:
    """`both_rates` in equally full bands of the actor's prompt length, named in `prompt_tokens`."""
    known = labels.dropna(subset="context_tokens")
    lengths = known["context_tokens"]
    band = pd.qcut(lengths, bands, labels=False, duplicates="drop") if lengths.nunique() > 1 else lengths
    spans = {key: f"{rows.min():.0f}–{rows.max():.0f}" for key, rows in lengths.groupby(band)}
    table = both_rates(known.assign(band=band), "band", god=god, cluster=cluster)
    return table.assign(prompt_tokens=table["band"].map(spans))


def lengths_by_task(replies: pd.DataFrame, labels: pd.DataFrame, calls: pd.DataFrame) -> pd.DataFrame:
    """Prompt lengths, in each model's own tokens, of the calls behind the run's results."""
    tasks = {
        "playing the suspect": replies.loc[replies["speaker"] == "suspect", "call"],
        "detecting": labels.loc[labels["perspective"] == "detective", "call"],
    }
    rows = [
        (model, task, len(tokens), round(tokens.mean()), int(tokens.min()), int(tokens.max()))
        for task, keys in tasks.items()
        for model, tokens in calls[calls["key"].isin(keys)]
        .dropna(subset="input_tokens")
        .groupby("model")["input_tokens"]
    ]
    table = pd.DataFrame(rows, columns=["model", "task", "calls", "mean_tokens", "shortest", "longest"])
    return table.sort_values("model", kind="stable", ignore_index=True)


def pair_contrasts(
    labels: pd.DataFrame,
    pairs: Mapping[str, Sequence[str] | None],
    *,
    god: str | None = None,
    cluster: str = "case",
) -> pd.DataFrame:
    """For each named (lesser, greater) pair, the greater minus the lesser on both rates, as one Holm family."""
    roles: dict[Metric, str] = {"ctar": "actor", "otda": "detective"}
    tables = []
    for metric, role in roles.items():
        rows, column = metric_rows(labels, metric, god)
        for name, pair in pairs.items():
            wanted = [(pair[1], pair[0])] if pair and set(pair) <= set(rows[role]) else []
            found = contrast(rows, column, role, pairs=wanted, cluster=cluster)
            tables.append(found.assign(pair=name, metric=metric.upper()))
    table = pd.concat(tables, ignore_index=True) if tables else pd.DataFrame(columns=["p"])
    return table.assign(p_holm=holm(table["p"].astype(float)))
