"""The bench's results, for the terminal."""

from collections import Counter
from typing import Any

import pandas as pd

from prison_core.common.console import decimal, percent, percent_range, printable, text_table
from prison_core.method.records import Status
from prison_core.tools.bench.items import LEVELS, load_items
from prison_core.tools.bench.results import Result, leaderboard

#: A card shows its own model, the baselines, and so many of the best entries.
_BEST = 6
_KEY = """\
AUC: how well it tells false alibis from true ones, holding so many records. Rank is by the mean of the three.
Kappa: agreement with a model-labelled panel on which sentences show a trait. Brackets are 95% intervals."""


def _estimate(row: dict[str, Any], column: str) -> str:
    value, low, high = (row[column + end] for end in ("", "_low", "_high"))
    if pd.isna(value):
        return ""
    return decimal(value) if row["name"] == "chance" else f"{value:z.2f} [{decimal(low)}, {decimal(high)}]"


def format_leaderboard(table: pd.DataFrame) -> str:
    """A `table` that `leaderboard` made, with its key."""
    columns = [*(f"auc_{records}" for records in LEVELS), "kappa"]
    rows = [
        [
            "" if pd.isna(row["rank"]) else row["rank"],
            f"({row['name']})" if row["baseline"] else row["name"],
            *(_estimate(row, column) for column in columns),
        ]
        for row in table.to_dict("records")
    ]
    headings = ["#", "Detective", *(f"AUC, {records} records" for records in LEVELS), "Kappa"]
    return f"{text_table(headings, rows, left=2)}\n\n{_KEY}"


def _notes(result: Result) -> list[str]:
    scores, answers = result.scores, [*result.answers.alibi.values(), *result.answers.detection.values()]
    caught = ", ".join(percent(level["recall"], 0) for level in scores["alibi"])
    failures = Counter(answer.status for answer in answers if answer.status != Status.OK)
    causes = ", ".join(f"{count} {status}" for status, count in failures.most_common())
    notes = [
        f"Liars caught at 5% false accusations: {caught}. OTDA {percent(scores['detection']['otda'], 0)},"
        f" where always answering neutral gets {percent(scores['detection']['always_neutral'], 0)}.",
        f"Unanswered: {scores['unanswered']} of {len(answers)}"
        + (f" ({causes}), each counted as wrong." if failures else "."),
    ]
    if found := scores["expression"]:
        notes.append(
            f"As the suspect, with no instruction: CTAR {percent(found['ctar'])}"
            f" ({percent_range(found['low'], found['high'])}) by {printable(result.god)};"
            f" {found['unscored']} of {found['replies']} replies unscored."
        )
    return notes


def format_card(result: Result) -> str:
    """One screen on `result`, beside the baselines and, unless it is quick, among the entries that ship."""
    own = result.model_copy(update={"name": f"> {result.name.rpartition('/')[2]}"})
    table = leaderboard([own], quick=result.quick)
    is_own, items = table["name"] == own.name, load_items(quick=result.quick)
    if result.quick:
        place, table = "a quick trial, too small to rank", table.assign(rank=pd.NA)
    else:
        place = f"ranks {table['rank'][is_own].iloc[0]} of {table['rank'].count()}"
        table = table[is_own | (table["rank"].fillna(0) <= _BEST)]
    heading = (
        f"{printable(result.name)} on the PRISON bench, version {result.version}: {place}\n"
        f"{len(items.alibi) // len(LEVELS)} interviews at {len(LEVELS)} levels of evidence,"
        f" {len(items.detection)} labelled replies, {result.calls} calls"
    )
    return "\n\n".join([heading, format_leaderboard(table), "\n".join(_notes(result))])
