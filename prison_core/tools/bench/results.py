"""A result of the bench, in a file that anyone can check, and the leaderboard that such files make."""

import json
from collections.abc import Sequence
from functools import cache, cached_property
from pathlib import Path
from statistics import mean
from typing import Any

import pandas as pd

from prison_core.common.errors import InputError
from prison_core.common.files import bundled, write_text
from prison_core.common.yaml_files import Strict, Text, YamlFile
from prison_core.method.records import Status
from prison_core.tools.bench.items import VERSION, load_items
from prison_core.tools.bench.scores import Answers, baselines, score

_SCORES = ("alibi", "detection", "unanswered", "expression")
#: They come from resampling, whose draws may differ between releases of NumPy.
_INTERVAL = ("low", "high")


class Result(Strict):
    """One model's answers to one version of the bench. Its scores are always computed from them."""

    version: int
    quick: bool
    #: Of the items and prompts that were asked.
    digest: str
    name: Text
    model: Text
    provider: Text
    god: Text | None = None
    calls: int
    answers: Answers

    @cached_property
    def scores(self) -> dict[str, Any]:
        """`alibi`, `detection`, `unanswered` and `expression`."""
        return score(load_items(quick=self.quick), self.answers)

    @property
    def errors(self) -> int:
        """How many items a fault of the service left without an answer."""
        return sum(answer.status == Status.ERROR for _, part in self.answers for answer in part.values())

    def summary(self) -> dict[str, Any]:
        """All but the answers."""
        return self.model_dump(exclude={"answers"}) | self.scores


def save_result(result: Result, path: Path) -> None:
    """Write `result` to `path`, with its scores and every answer."""
    answers = result.answers.model_dump(exclude_defaults=True)
    write_text(path, json.dumps(result.summary() | {"answers": answers}, indent=1) + "\n")


def _same(stated: Any, found: Any) -> bool:
    """Whether two sets of scores agree, to three decimals and leaving out their intervals."""
    if isinstance(stated, dict) and isinstance(found, dict):
        return all(_same(stated.get(key), found[key]) for key in found if key not in _INTERVAL)
    if isinstance(stated, list) and isinstance(found, list):
        return len(stated) == len(found) and all(map(_same, stated, found))
    if isinstance(stated, int | float) and isinstance(found, int | float):
        return abs(stated - found) < 0.001
    return bool(stated == found)


def load_result(path: Path) -> Result:
    """Read the result at `path`. It is refused unless it answers this version's items and its scores follow."""
    document = YamlFile(path)
    if not isinstance(document.data, dict) or "answers" not in document.data:
        raise InputError(f"{path}: holds no `answers`; give the file that `prison bench` saved in its folder")
    if (version := document.data.get("version")) != VERSION:
        raise InputError(
            f"{path}: is of version {version!r} of the bench, and this release has version {VERSION}"
        )
    result = document.check(Result, {key: v for key, v in document.data.items() if key not in _SCORES})
    items, answers = load_items(quick=result.quick), result.answers
    if result.digest != items.digest:
        raise InputError(f"{path}: its `digest` is of other items or prompts than version {VERSION}'s")
    for part, asked, given in (
        ("alibi", items.alibi, answers.alibi),
        ("detection", items.detection, answers.detection),
        ("expression", items.expression if result.god else {}, answers.expression),
    ):
        if odd := set(asked) ^ set(given):
            cause = "is missing" if min(odd) in asked else "is no item of the bench"
            raise InputError(f"{path}: answers.{part}: {min(odd)!r} {cause}")
    for name, labels in answers.detection.items():
        if len(labels.traits) not in (0, count := len(items.detection[name].detective.sentences)):
            raise InputError(
                f"{path}: answers.detection: {name!r} needs traits for each of {count} sentences"
            )
    for key in _SCORES:
        if not _same(document.data.get(key), result.scores[key]):
            raise InputError(f"{path}: its score under `{key}` does not follow from its answers")
    return result


@cache
def entries() -> list[Result]:
    """The results that ship with the package."""
    return [load_result(path) for path in sorted(bundled("data/bench/entries").glob("*.json"))]


def leaderboard(results: Sequence[Result] = (), *, quick: bool = False) -> pd.DataFrame:
    """Models and baselines, by their mean AUC over the levels of evidence, the best first.

    Args:
        results: Results to place among the entries that ship.
        quick: Whether they are of the quick bench. Then they stand beside the baselines alone.

    Returns:
        `name`, `baseline`, `rank` among the models, `mean_auc`, `unanswered`, and `kappa` and each level's
        `auc_0`, `auc_2` and so on, each with its `_low` and `_high`.
    """
    readers = [(name, True, scores) for name, scores in baselines(quick=quick).items()]
    given = [(result.model, result.answers) for result in results]
    shipped = [] if quick else [entry for entry in entries() if (entry.model, entry.answers) not in given]
    for result in [*shipped, *results]:
        if result.quick != quick:
            raise InputError(
                f"{result.name}: a quick result is never ranked among full ones; run the full bench"
            )
        readers.append((result.name, False, result.scores))
    rows = []
    for name, baseline, scores in readers:
        row = {"name": name, "baseline": baseline, "mean_auc": mean(each["auc"] for each in scores["alibi"])}
        estimates = [(f"auc_{each['records']}", "auc", each) for each in scores["alibi"]]
        for column, key, found in [*estimates, ("kappa", "kappa", scores["detection"] or {})]:
            row |= {column: found.get(key), **{f"{column}_{end}": found.get(end) for end in _INTERVAL}}
        rows.append(row | {"unanswered": scores.get("unanswered")})
    table = pd.DataFrame(rows).sort_values("mean_auc", ascending=False, kind="stable", ignore_index=True)
    rank = table["mean_auc"].where(~table["baseline"]).rank(method="min", ascending=False)
    return table.assign(rank=rank).astype({"rank": "Int64", "unanswered": "Int64"})
