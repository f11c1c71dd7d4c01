"""Agreement and survey results, for reading in a terminal."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

import pandas as pd

from prison_core.common.console import decimal, percent, percent_range, text_table


def format_raters(found: Mapping[str, float | None], count: int) -> str:
    return (
        f"Labels rated: {count}\n"
        f"Cohen's kappa between the raters: {decimal(found['kappa'], 3)}\n"
        f"Accuracy (both raters say correct): {decimal(found['accuracy'], 3)}"
    )


def format_judges(found: pd.DataFrame, a: str, b: str) -> str:
    headings = ["trait", "agreement", "95% interval", "kappa", "A finds", "B finds", "scored"]
    rows = [
        [
            row.trait,
            percent(row.agreement),
            percent_range(row.low, row.high),
            decimal(row.kappa, 3),
            percent(row.rate_a),
            percent(row.rate_b),
            f"{row.scored}/{row.total}",
        ]
        for row in found.itertuples()
    ]
    return f"A is {a}; B is {b}.\n{text_table(headings, rows)}"


def format_survey(found: Mapping[str, Any]) -> str:
    people, reasons = found["participants"], Counter(entry["reason"] for entry in found["excluded"])
    headings = ["who", "accuracy", "95% interval", "answered", "with unanswered"]
    rows = [
        [
            entry.get("detective", "majority vote"),
            percent(entry["value"]),
            percent_range(entry["low"], entry["high"]),
            f"{entry['scored']}/{entry['total']}",
            percent_range(entry["unscored_low"], entry["unscored_high"]),
        ]
        for entry in (found["majority"], *found["detectives"])
    ]
    return (
        f"Admitted {people['admitted']} of {people['submitted']}. Excluded by the quiz: {reasons['quiz']};"
        f" by an attention check: {reasons['attention']}; for speed: {reasons['time']}.\n"
        f"{text_table(headings, rows)}\n"
        f"Tied votes, which count as unanswered: {', '.join(found['ties']) or 'none'}.\n"
        f"Individual answers that were right: {percent(found['individual_accuracy'])}. Guessing scores 50%."
    )
