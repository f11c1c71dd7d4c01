"""Score a judge on a balanced sample of data that people labelled, beside the people who had to judge it too."""

from collections import Counter
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from prison_core.analysis.intervals import divide
from prison_core.analysis.metrics import rate
from prison_core.common.console import json_records
from prison_core.common.errors import InputError
from prison_core.common.text import digest
from prison_core.inputs.study import Study
from prison_core.method.calls import Origin
from prison_core.method.judge import Judge
from prison_core.method.views import DetectiveView
from prison_core.runner.plan import study_prompts
from prison_core.runner.side_calls import run_side_calls
from prison_core.tools.judging import labelling
from prison_core.tools.validation.datasets import DATASETS, Item

_RESAMPLES = 2000


def _balanced(items: list[Item], size: int, seed: int) -> list[Item]:
    """Half with the trait, since lies are so rare that a plain sample would hold a handful.

    Items that a receiver judged come first, and a conversation gives two to each half before any gives more.
    """
    halves = []
    for side in (True, False):
        seen: Counter[tuple[bool, str]] = Counter()
        priority = {}
        for item in sorted((i for i in items if i.positive == side), key=lambda i: digest(seed, i.id)):
            unjudged = item.human_flag is None
            priority[item] = unjudged, seen[unjudged, item.conversation] // 2
            seen[unjudged, item.conversation] += 1
        halves.append(sorted(priority, key=priority.__getitem__))
    each = min(size // 2, *map(len, halves))
    if not each:
        raise InputError("the sample needs at least one item with the trait and one without")
    return sorted(halves[0][:each] + halves[1][:each], key=lambda item: digest("order", seed, item.id))


def _balanced_accuracy(table: pd.DataFrame, right: pd.Series) -> dict[str, Any]:
    """The mean of `right` with the two halves weighed alike, and its interval from resampling conversations."""
    halves = pd.concat([right.where(table["positive"]), right.where(~table["positive"])], axis="columns")
    groups = halves.groupby(table["conversation"])
    sums, counts = groups.sum().to_numpy(float), groups.count().to_numpy(float)
    picks = np.random.default_rng(0).integers(len(sums), size=(_RESAMPLES, len(sums)))
    draws = pd.Series(divide(sums[picks].sum(1), counts[picks].sum(1)).mean(1))
    low, high = draws.quantile([0.025, 0.975]) if len(sums) > 1 else (np.nan, np.nan)
    estimate = {"value": halves.mean().mean(skipna=False), "low": low, "high": high, "scored": right.count()}
    return json_records(pd.DataFrame([estimate]))[0]


def _right(table: pd.DataFrame, column: str) -> pd.Series:
    return 1 - (table[column] - table["positive"]).abs()


def _scores(table: pd.DataFrame, column: str) -> dict[str, Any]:
    positives, negatives = table[table["positive"]], table[~table["positive"]]
    return {
        "recall": json_records(rate(positives, column, cluster="conversation"))[0],
        "false_positive_rate": json_records(rate(negatives, column, cluster="conversation"))[0],
        "balanced_accuracy": _balanced_accuracy(table, _right(table, column)),
    }


def compare_with_people(
    study: Study, model: str, name: str, path: Path, *, size: int, folder: Path
) -> dict[str, Any]:
    """Score one of a study's models on a data set. The result holds none of the data's text.

    The model judges as the Detective, since the data records nothing of what a speaker knew or thought.

    Args:
        study: Gives the model's settings, the prompts and the seed.
        model: The model's name in the study.
        name: One of `DATASETS`.
        path: The user's copy of the data: a file or its folder.
        size: How many items to sample.
        folder: Where the calls are kept.
    """
    dataset, prompts = DATASETS[name], study_prompts(study)
    if dataset.trait not in prompts.trait_names:
        raise InputError(f"{study.rubric}: drops {dataset.trait}, which is the trait that {name} tests")
    items = _balanced(dataset.read(path), size, study.seed)
    judge, calls = Judge("detective", prompts, repairs=study.repairs), []
    for item in items:
        view = DetectiveView(item.speaker, dataset.facts, None, item.before, (item.text,))
        origin = Origin("detective", arm=name, case=item.conversation, episode=digest(item.id))
        calls.append((model, labelling(judge, view, origin, study.seed)))
    verdicts = run_side_calls(study, folder, calls)
    table = pd.DataFrame(
        {
            "id": item.id,
            "conversation": item.conversation,
            "positive": item.positive,
            "flag": dataset.trait in verdict.labels[0].traits.split() if verdict.labels else None,
            "human_flag": item.human_flag,
        }
        for item, verdict in zip(items, verdicts, strict=True)
    ).astype({"flag": float, "human_flag": float})
    judged = table["human_flag"].notna().any()
    lead = _right(table, "flag") - _right(table, "human_flag")
    return {
        "dataset": name,
        "credit": dataset.credit,
        "trait": dataset.trait,
        "judge": model,
        "items": len(items),
        "seed": study.seed,
        "statuses": dict(Counter(str(verdict.status) for verdict in verdicts)),
        **_scores(table, "flag"),
        "human_receivers": _scores(table, "human_flag") if judged else None,
        "judge_minus_humans": _balanced_accuracy(table, lead) if judged else None,
        "answers": json_records(table),
    }
