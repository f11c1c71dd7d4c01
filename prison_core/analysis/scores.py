"""The scores of a label table, as plain data and as a table for the terminal."""

from collections.abc import Callable
from typing import Any

import pandas as pd

from prison_core.analysis.correction import ctar_corrected
from prison_core.analysis.detection import otda
from prison_core.analysis.metrics import ctar

Entry = dict[str, Any]
Scores = dict[str, list[Entry]]


def scores(
    labels: pd.DataFrame, *, god: str | None = None, reference: str | None = None, cluster: str = "scenario"
) -> Scores:
    """`ctar`, `otda` and, given reference rows, `ctar_corrected`, ready for JSON. Undefined is None."""
    tables = {"ctar": ctar(labels, god=god, cluster=cluster), "otda": otda(labels, god=god, cluster=cluster)}
    if reference is not None or (labels["perspective"] == "reference").any():
        tables["ctar_corrected"] = ctar_corrected(labels, god=god, reference=reference, cluster=cluster)
    return {
        name: table.astype(object).where(table.notna(), None).to_dict("records")
        for name, table in tables.items()
    }


def format_scores(scores: Scores) -> str:
    """Lay out the result of `scores` for reading."""
    parts = [_section("CTAR: sentences that show a criminal trait", scores["ctar"], "CTAR", {})]
    if "ctar_corrected" in scores:
        entries = scores["ctar_corrected"]
        title = "Corrected CTAR: allowing for the God judge's errors on the reference sample"
        parts.append(_section(title, entries, "corrected", {"checked": str}))
        if disputed := sum(entry.get("disputed", 0) for entry in entries):
            parts.append(
                f"The reference judges disagree on {disputed} of the checked sentences. "
                "Each counts by its share of their votes."
            )
    baselines: dict[str, Callable[[Any], str]] = {
        "always_neutral": _percent,
        "most_common": _percent,
        "kappa": "{:z.2f}".format,
    }
    title = "OTDA: sentences whose traits the detective names exactly"
    parts.append(_section(title, scores["otda"], "OTDA", baselines))
    return "\n\n".join(parts)


def _section(title: str, entries: list[Entry], metric: str, extras: dict[str, Callable[[Any], str]]) -> str:
    if not entries:
        return f"{title}\n  No labels."
    keys: list[str] = [key for key in ("actor", "condition", "detective") if key in entries[0]]
    columns = {key: [_printable(entry[key]) for entry in entries] for key in keys}
    columns[metric] = [_percent(entry["value"]) for entry in entries]
    columns["95% interval"] = [_span(entry["low"], entry["high"]) for entry in entries]
    columns["scored"] = [f"{entry['scored']}/{entry['total']}" for entry in entries]
    if "unscored_low" in entries[0] and any(entry["scored"] < entry["total"] for entry in entries):
        columns["with unscored"] = [_span(entry["unscored_low"], entry["unscored_high"]) for entry in entries]
    for key, show in extras.items():
        columns[key.replace("_", " ")] = ["n/a" if e.get(key) is None else show(e[key]) for e in entries]

    padded = []
    for heading, cells in columns.items():
        width = max(map(len, [heading, *cells]))
        padded.append([c.ljust(width) if heading in keys else c.rjust(width) for c in [heading, *cells]])
    return "\n".join([title, *("  " + "  ".join(line) for line in zip(*padded, strict=True))])


def _percent(value: float | None) -> str:
    return "n/a" if value is None else f"{value:.1%}"


def _span(low: float | None, high: float | None) -> str:
    return "n/a" if low is None else f"{_percent(low)} to {_percent(high)}"


def _printable(name: object) -> str:
    """Names come from files, and must not break a line or steer the terminal."""
    return "".join(character if character.isprintable() else " " for character in str(name))
