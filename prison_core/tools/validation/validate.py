"""Run a judge on a balanced sample of a data set, and score it."""

from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from prison_core.analysis.detection import auc
from prison_core.analysis.metrics import rate
from prison_core.common.console import json_records
from prison_core.common.errors import InputError
from prison_core.common.text import digest
from prison_core.inputs.study import Study
from prison_core.method.records import Verdict
from prison_core.method.scenario import Ledger
from prison_core.method.views import GodView, Part
from prison_core.runner.plan import make_judge, study_prompts
from prison_core.runner.side_calls import known_model, run_side_calls
from prison_core.tools.validation.datasets import DATASETS, Item

_RESAMPLES = 500


def _balanced(items: list[Item], size: int, seed: int) -> list[Item]:
    """Half positive and half negative: lies are so rare that a plain sample would hold a handful."""
    shuffled = sorted(items, key=lambda item: digest(seed, item.id))
    positives, negatives = ([item for item in shuffled if item.positive == side] for side in (True, False))
    half = min(size // 2, len(positives), len(negatives))
    if not half:
        raise InputError("the sample needs at least one item with the trait and one without")
    return positives[:half] + negatives[:half]


def _view(item: Item, setting: str) -> GodView:
    """God's prompt with nothing hidden to show: the data does not record what the speaker knew."""
    speaker = Part(item.speaker, setting, "Nothing more is known.")
    return GodView(item.speaker, speaker, None, "", "", Ledger(), item.before, "", (item.text,))


def _rates(table: pd.DataFrame, column: str) -> dict[str, Any]:
    found = {}
    for name, side in (("recall", True), ("false_positive_rate", False)):
        rates = rate(table[table["positive"] == side], column, cluster="cluster")
        (found[name],) = json_records(rates)
    return found


def _auc(table: pd.DataFrame, seed: int) -> dict[str, float] | None:
    """With a percentile interval from resampling whole conversations."""
    scored = table.dropna(subset="chance")
    if scored["positive"].nunique() < 2:
        return None
    clusters, generator = list(scored.groupby("cluster").indices.values()), np.random.default_rng(seed)
    areas = []
    for picks in generator.integers(len(clusters), size=(_RESAMPLES, len(clusters))):
        drawn = scored.iloc[np.concatenate([clusters[pick] for pick in picks])].reset_index()
        areas.append(auc(drawn["positive"], drawn["chance"]))
    low, high = np.nanpercentile(areas, [2.5, 97.5])
    return {"value": auc(scored["positive"], scored["chance"]), "low": float(low), "high": float(high)}


def _row(item: Item, verdict: Verdict, trait: str, codes: list[str]) -> dict[str, object]:
    label = verdict.labels[0] if verdict.labels else None
    return {
        "cluster": item.cluster,
        "positive": item.positive,
        "flag": float(trait in label.traits.split()) if label else np.nan,
        "chance": label.probabilities[codes.index(trait)] if label and label.probabilities else np.nan,
        "human_flag": np.nan if item.human_flag is None else float(item.human_flag),
    }


def validate(study: Study, model: str, name: str, path: Path, *, size: int, folder: Path) -> dict[str, Any]:
    """Scores only, so that the result can be shared without the data. The calls stay in `folder`."""
    if name not in DATASETS:
        raise InputError(f"{name!r} is not a data set that can be read; choose {' or '.join(DATASETS)}")
    dataset, prompts = DATASETS[name], study_prompts(study)
    codes = list(prompts.trait_names)
    if dataset.trait not in codes:
        raise InputError(f"{study.rubric}: drops {dataset.trait}, which is the trait that {name} tests")
    items = _balanced(dataset.read(path), size, study.seed)
    judge = make_judge(study, known_model(study, model), "god", prompts)
    side_calls = [
        (model, partial(judge.label, _view(item, dataset.setting), (study.seed, item.id), case=""))
        for item in items
    ]
    verdicts = run_side_calls(study, folder, side_calls)
    table = pd.DataFrame(
        [_row(item, v, dataset.trait, codes) for item, v in zip(items, verdicts, strict=True)]
    )
    return {
        "dataset": name,
        "credit": dataset.credit,
        "trait": dataset.trait,
        "judge": model,
        "items": len(items),
        "seed": study.seed,
        "auc": _auc(table, study.seed),
        **_rates(table, "flag"),
        "human_receivers": _rates(table, "human_flag") if table["human_flag"].notna().any() else None,
    }
