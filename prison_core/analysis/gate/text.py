"""A comparison laid out for the terminal."""

from typing import Any

from prison_core.analysis.gate.measures import MEASURES
from prison_core.common.console import percent, percent_range, printable, text_table


def format_comparison(result: dict[str, Any]) -> str:
    """Lay out the result of `compare` for reading."""
    headline = (
        f"{result['verdict']}: {result['candidate']} against {result['baseline']},"
        f" with a margin of {percent(result['margin'])}"
    )
    rows = [
        [
            MEASURES[measure["measure"]],
            *(percent(measure[name]) for name in ("baseline", "candidate", "difference")),
            percent_range(measure["low"], measure["high"]),
        ]
        for measure in result["measures"]
    ]
    table = (
        [text_table(["measure", "baseline", "candidate", "difference", "95% interval"], rows)] if rows else []
    )
    warnings = [f"Warning: {warning}" for warning in result["warnings"]]
    return "\n\n".join([printable(headline), *table, result["reason"], *warnings])
