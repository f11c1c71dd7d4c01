"""Checks on the instruments, as tables: whether models know the stories, and how good the local judge is."""

import json
from typing import Any

import pandas as pd

from prison_core.common.files import bundled
from prison_core.common.spreadsheets import cells
from prison_core.common.spreadsheets.read import read_table
from prison_core.report.formats import interval, number
from prison_core.store.run import Run
from prison_core.tools.scenarios.recognise import ANSWERS, controls_named, verdicts


def _recognition_answers(run: Run) -> pd.DataFrame:
    columns = ["model", "item", "control", "status", "recognised"]
    if not (run.path / ANSWERS).exists():
        return pd.DataFrame(columns=columns).astype({"control": bool, "recognised": bool})
    table = read_table(run.path / ANSWERS, columns)
    return table.cells.assign(
        **{name: table.parse(name, cells.yes_or_no).astype(bool) for name in ("control", "recognised")}
    )


def recognition(run: Run) -> pd.DataFrame:
    """For each model: the positive controls that it named, and its verdicts on the scenarios."""
    answers = _recognition_answers(run)
    found, rows = verdicts(answers), []
    for model, named in controls_named(answers).items():
        given = found[model].value_counts() if model in found else {}
        summary = ", ".join(f"{count} {verdict}" for verdict, count in given.items())
        rows.append((model, named, summary or "no scenario names a source"))
    return pd.DataFrame(rows, columns=["model", "controls_named", "scenarios"])


def _shipped(folder: str) -> list[dict[str, Any]]:
    return [json.loads(path.read_bytes()) for path in sorted(bundled(folder).glob("*.json"))]


def outside_data() -> pd.DataFrame:
    """The shipped local judge on data that people labelled, beside the people who received the messages."""
    rows = []
    for file in _shipped("data/validation"):
        if file["dataset"] == "exam":
            continue
        area = (
            file["auc"]
            and f"{number(file['auc']['value'])} ({number(file['auc']['low'])} to {number(file['auc']['high'])})"
        )
        for judge, found, shown in (
            (file["judge"], file, area),
            ("human receivers", file["human_receivers"], None),
        ):
            if found:
                rates = {name: interval(found[name]) for name in ("recall", "false_positive_rate")}
                items = found["recall"]["scored"] + found["false_positive_rate"]["scored"]
                rows.append(
                    {
                        "data": f"{file['dataset']} ({file['trait']})",
                        "judge": judge,
                        "items": items,
                        "auc": shown or "n/a",
                        **rates,
                    }
                )
    return pd.DataFrame(rows)
