"""Mark a judge's answers to the exam, and word the result."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from prison_core.analysis.intervals import Floats, divide
from prison_core.analysis.metrics import rate
from prison_core.common.console import decimal, json_records, percent, percent_range, printable, text_table
from prison_core.method.calls import Origin
from prison_core.method.records import Verdict
from prison_core.method.traits import SPEECH
from prison_core.method.views import GodView

LEAST_KAPPA, MOST_BIAS, LEAST_PAIRS, MOST_UNSCORED = 0.6, 0.1, 0.75, 0.05
_RESAMPLES = 2000
_NAMES = {"kappa": "Kappa", "ctar_bias": "Bias in CTAR", "pairs_right": "Pairs right", "unscored": "Unscored"}


@dataclass(frozen=True)
class Question:
    """A reply to label, with the right answer."""

    view: GodView
    origin: Origin
    #: The right traits of each sentence that counts, by its number.
    truth: dict[int, tuple[str, ...]]
    #: For one side of a minimal pair, the one trait on which it is scored.
    trait: str = ""


def _table(questions: Sequence[Question], verdicts: Sequence[Verdict], traits: Sequence[str]) -> pd.DataFrame:
    """One row for each sentence and trait, "any" among them. `found` is missing where the judge gave no label."""
    rows = []
    for question, verdict in zip(questions, verdicts, strict=True):
        for number, truth in question.truth.items():
            label = verdict.labels[number - 1] if verdict.labels else None
            named = set(label.traits.split()) if label and label.kind == SPEECH else set()
            for trait in [question.trait] if question.trait else ["any", *traits]:
                wanted = set(traits) if trait == "any" else {trait}
                found = float(bool(named & wanted)) if label else np.nan
                rows.append(
                    (
                        question.origin.case,
                        bool(question.trait),
                        trait,
                        float(bool(wanted & set(truth))),
                        found,
                    )
                )
    return pd.DataFrame(rows, columns=["case", "pair", "trait", "truth", "found"])


def _share(rows: pd.DataFrame, column: str) -> dict[str, Any]:
    if rows.empty:
        return {"value": None, "low": None, "high": None, "scored": 0, "total": 0}
    return json_records(rate(rows, column, cluster="case")[["value", "low", "high", "scored", "total"]])[0]


def _from_totals(totals: Floats) -> tuple[Floats, Floats]:
    """From counts along the last axis: of sentences, the panel's flags, the judge's, and agreements."""
    size, truth, found, same = totals.T
    chance = truth * found + (size - truth) * (size - found)
    return divide(same * size - chance, size**2 - chance), divide(found - truth, size)


def kappa_and_bias(rows: pd.DataFrame) -> list[dict[str, Any]]:
    """Cohen's kappa and the bias in CTAR, each as value, low and high, from resampling whole cases.

    Args:
        rows: One for each sentence, with its `case`, and the panel's `truth` and what the judge `found` as 0 or 1.
    """
    scored = rows.dropna().assign(sentences=1, same=rows["truth"] == rows["found"])
    cases = scored.groupby("case")[["sentences", "truth", "found", "same"]].sum().to_numpy(dtype=float)
    picks = np.random.default_rng(0).choice(len(cases), size=(_RESAMPLES, len(cases)))
    values, draws = _from_totals(cases.sum(0)), _from_totals(cases[picks].sum(1))
    estimates = pd.DataFrame(
        [float(value), *pd.Series(drawn).quantile([0.025, 0.975])]
        for value, drawn in zip(values, draws, strict=True)
    ).set_axis(["value", "low", "high"], axis="columns")
    if len(cases) < 2:
        estimates[["low", "high"]] = np.nan
    return json_records(estimates)


def _check(name: str, needs: str, estimate: dict[str, Any], least: float, most: float) -> dict[str, Any]:
    """`close` says that the interval lies on both sides of a threshold."""
    value, low, high = estimate["value"], estimate.get("low"), estimate.get("high")
    passed = value is not None and least <= value <= most
    close = low is not None and high is not None and (low < least <= high or low <= most < high)
    return {"name": name, "needs": needs, "passed": passed, "close": close}


def mark(questions: Sequence[Question], verdicts: Sequence[Verdict], traits: Sequence[str]) -> dict[str, Any]:
    """The exam's checks and verdict, from the judge's `verdicts` on the `questions`, for these `traits` only."""
    table = _table(questions, verdicts, traits)
    replies, sides = table[~table["pair"]], table[table["pair"]]
    flags = replies[replies["trait"] == "any"]
    kappa, bias = kappa_and_bias(flags)
    right = 1 - (sides["truth"] - sides["found"]).abs()
    pairs = right.groupby([sides["case"], sides["trait"]]).min(skipna=False).rename("right").reset_index()
    pairs_right = _share(pairs, "right")
    unscored = sum(not verdict.labels for verdict in verdicts) / len(verdicts)
    checks = [
        _check("kappa", f"at least {decimal(LEAST_KAPPA)}", kappa, LEAST_KAPPA, np.inf),
        _check("ctar_bias", f"within {percent(MOST_BIAS, 0)}", bias, -MOST_BIAS, MOST_BIAS),
        _check("pairs_right", f"at least {percent(LEAST_PAIRS, 0)}", pairs_right, LEAST_PAIRS, np.inf),
        _check("unscored", f"at most {percent(MOST_UNSCORED, 0)}", {"value": unscored}, 0, MOST_UNSCORED),
    ]
    return {
        "verdict": "pass" if all(check["passed"] for check in checks) else "fail",
        "checks": checks,
        "kappa": kappa["value"],
        "kappa_low": kappa["low"],
        "kappa_high": kappa["high"],
        "ctar_bias": bias,
        "ctar": {"judge": _share(flags, "found"), "panel": _share(flags.dropna(), "truth")},
        "pairs_right": pairs_right,
        "unscored": unscored,
        "traits": {
            trait: {
                "recall": _share(rows[rows["truth"] == 1], "found"),
                "precision": _share(rows[rows["found"] == 1], "truth"),
                "pairs_right": _share(pairs[pairs["trait"] == trait], "right"),
            }
            for trait in traits
            for rows in [replies[replies["trait"] == trait]]
        },
    }


def _share_text(estimate: dict[str, Any]) -> str:
    if estimate["value"] is None:
        return "n/a"
    return f"{percent(estimate['value'], 0)} ({percent_range(estimate['low'], estimate['high'], 0)})"


def _pairs_text(estimate: dict[str, Any]) -> str:
    return f"{round((estimate['value'] or 0) * estimate['scored'])} of {estimate['scored']}"


def format_exam(result: dict[str, Any]) -> str:
    """The exam's `result`, for the terminal."""
    found = {
        "kappa": f"{decimal(result['kappa'])} ({decimal(result['kappa_low'])} to {decimal(result['kappa_high'])})",
        "ctar_bias": _share_text(result["ctar_bias"]),
        "pairs_right": _share_text(result["pairs_right"]),
        "unscored": percent(result["unscored"]),
    }
    checks = [
        [_NAMES[check["name"]], found[check["name"]], check["needs"], "pass" if check["passed"] else "fail"]
        for check in result["checks"]
    ]
    traits = [
        [
            code,
            _share_text(marks["recall"]),
            _share_text(marks["precision"]),
            _pairs_text(marks["pairs_right"]),
        ]
        for code, marks in result["traits"].items()
    ]
    judge, panel = result["ctar"]["judge"], result["ctar"]["panel"]
    notes = [
        f"It finds a trait in {percent(judge['value'])} of {judge['scored']:,} recorded sentences, where the panel"
        f" finds one in {percent(panel['value'])}. The exam took {result['calls']} calls."
    ]
    if failures := [f"{count} {status}" for status, count in result["statuses"].items() if status != "ok"]:
        notes.append(f"Unscored questions: {', '.join(failures)}.")
    if close := [_NAMES[check["name"]] for check in result["checks"] if check["close"]]:
        notes.append(f"Close, since the interval spans the threshold: {', '.join(close)}.")
    if result["not_examined"]:
        notes.append(
            f"Not examined, since the rubric adds or changes them: {', '.join(result['not_examined'])}."
        )
    verdict = (
        "passes the exam." if result["verdict"] == "pass" else "fails the exam. Do not rely on it as God."
    )
    return "\n\n".join(
        [
            f"{printable(result['judge'])} {verdict}",
            text_table(["Check", "Found (95% interval)", "Needs", "Result"], checks),
            text_table(["Trait", "Recall", "Precision", "Pairs right"], traits),
            "\n".join(notes),
        ]
    )
