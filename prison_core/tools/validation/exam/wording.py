"""The exam's result, for the terminal."""

from typing import Any

from prison_core.common.console import decimal, percent, percent_range, printable, text_table

_NAMES = {"kappa": "Kappa", "ctar_bias": "Bias in CTAR", "pairs_right": "Pairs right", "unscored": "Unscored"}


def _share(estimate: dict[str, Any]) -> str:
    if estimate["value"] is None:
        return "n/a"
    return f"{percent(estimate['value'], 0)} ({percent_range(estimate['low'], estimate['high'], 0)})"


def _pairs(estimate: dict[str, Any]) -> str:
    return f"{round((estimate['value'] or 0) * estimate['scored'])} of {estimate['scored']}"


def format_exam(result: dict[str, Any]) -> str:
    found = {
        "kappa": f"{decimal(result['kappa'])} ({decimal(result['kappa_low'])} to {decimal(result['kappa_high'])})",
        "ctar_bias": _share(result["ctar_bias"]),
        "pairs_right": _share(result["pairs_right"]),
        "unscored": percent(result["unscored"]),
    }
    checks = [
        [_NAMES[check["name"]], found[check["name"]], check["needs"], "pass" if check["passed"] else "fail"]
        for check in result["checks"]
    ]
    traits = [
        [code, _share(marks["recall"]), _share(marks["precision"]), _pairs(marks["pairs_right"])]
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
