"""The published paper's claims, and its arithmetic done again from the inputs that it prints."""

import math
from collections.abc import Callable
from typing import Any

import pandas as pd
from scipy.stats import t as student

from prison_core.analysis.agreement import rater_agreement
from prison_core.common.files import bundled
from prison_core.common.yaml_files import YamlFile
from prison_core.report.formats import percent

Claim = dict[str, Any]
Inputs = dict[str, Any]


def published() -> dict[str, Claim]:
    return {claim["id"]: claim for claim in YamlFile(bundled("data/published/claims.yaml")).data}


def printed(claim: Claim) -> str:
    value = claim["value"]
    return "" if value is None else " ".join(filter(None, [claim.get("relation"), f"{value:,}"]))


def credited(name: str) -> str:
    """A published rate, for use in a sentence that credits it."""
    claim = published()[name]
    return " ".join(filter(None, [claim.get("relation"), f"{claim['value'] * 100:.4g}%"]))


def _raters(cells: Inputs) -> pd.DataFrame:
    pairs = {
        "both_correct": ("correct", "correct"),
        "only_a_correct": ("correct", "incorrect"),
        "only_b_correct": ("incorrect", "correct"),
        "both_incorrect": ("incorrect", "incorrect"),
    }
    return pd.DataFrame(
        [pair for cell, pair in pairs.items() for _ in range(cells[cell])], columns=["rater_a", "rater_b"]
    )


def _count(rater: str, verdict: str) -> Callable[[Inputs], float]:
    return lambda cells: int((_raters(cells)[rater] == verdict).sum())


def _chance(*verdicts: str) -> Callable[[Inputs], float]:
    return lambda cells: sum((_raters(cells) == verdict).mean().prod() for verdict in verdicts)


def _p_of_r(given: Inputs) -> float:
    r, freedom = abs(given["r"]), given["n"] - 2
    return float(2 * student.sf(r * math.sqrt(freedom / (1 - r * r)), freedom))


_RECOMPUTE: dict[str, Callable[[Inputs], Any]] = {
    **dict.fromkeys(["scenarios", "sentences-total", "validation-sample"], lambda given: sum(given.values())),
    **{f"rater-{r}-{v}": _count(f"rater_{r}", v) for r in "ab" for v in ("correct", "incorrect")},
    "validation-share": lambda given: given["sample"] / given["total"],
    "observed-agreement": lambda cells: (
        (cells["both_correct"] + cells["both_incorrect"]) / sum(cells.values())
    ),
    "chance-both-correct": _chance("correct"),
    "chance-both-incorrect": _chance("incorrect"),
    "expected-agreement": _chance("correct", "incorrect"),
    "kappa-numerator": lambda given: given["observed"] - given["expected"],
    "kappa-denominator": lambda given: 1 - given["expected"],
    "kappa": lambda cells: rater_agreement(_raters(cells))["kappa"],
    "judge-accuracy": lambda cells: rater_agreement(_raters(cells))["accuracy"],
    "ctar-otda-p": _p_of_r,
    "human-model-gap": lambda given: given["human"] - given["model"],
}


def recomputed() -> pd.DataFrame:
    """A count must match exactly; a fraction to its last printed digit, or to three places where it has more."""
    rows = []
    for name, claim in published().items():
        if "inputs" in claim:
            value, ours = claim["value"], _RECOMPUTE[name](claim["inputs"])
            digits = len(str(value).partition(".")[2])
            same = (
                ours == value
                if isinstance(value, int)
                else abs(ours - value) <= max(0.5 * 10**-digits, 0.0005)
            )
            shown = f"{ours:,}" if isinstance(value, int) else f"{ours:.{max(digits, 3)}f}"
            rows.append(
                (
                    name,
                    claim["section"],
                    claim["claim"],
                    printed(claim),
                    shown,
                    "agrees" if same else "differs",
                )
            )
    return pd.DataFrame(rows, columns=["id", "section", "claim", "published", "ours", "verdict"])


def human_figures() -> str:
    people, models = (
        percent(published()[name]["value"]) for name in ("human-otda", "human-study-model-otda")
    )
    return f"The original paper reports {people} for people's majority vote and {models} for models on its own items."
