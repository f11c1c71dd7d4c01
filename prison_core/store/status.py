"""How far a run has come, how its calls ended, and what it has spent."""

from collections import Counter, defaultdict
from itertools import groupby
from pathlib import Path
from typing import Any

from prison_core.common.console import decimal, percent, printable, text_table
from prison_core.method.records import UNFINISHED, Status
from prison_core.store import read_manifest, reading
from prison_core.store.interviews import ALIBI, interview_outcomes

#: The commonest reasons that are printed for each model and status. `--json` has them all.
_MOST_REASONS = 3


def run_status(folder: Path) -> dict[str, Any]:
    outcomes: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    with reading(folder) as store:
        settings = read_manifest(folder)["settings"]
        partner: str = settings.get("partner") or ""
        episodes = sorted(store.episodes().values(), key=lambda episode: episode.slot)
        done, planned = sum(episode.done for episode in episodes), len(episodes)
        for episode, said in ((e, said) for e in episodes for said in e.utterances if not said.scripted):
            fixed = partner and said.speaker == "partner"
            outcomes[("partner", partner) if fixed else ("actor", episode.slot.actor)][said.status] += 1
        judges = store.judges()
        for judge, status in sorted((judges[k.judge], s) for k, s in store.verdict_statuses().items()):
            outcomes[judge.perspective, judge.name][status] += 1
        for debrief in store.results("debrief").values():
            outcomes["debrief", debrief["actor"]][debrief["status"]] += 1
        interviews = store.results(ALIBI).values()
        outcomes |= interview_outcomes(interviews)
        spend, reasons = store.spend_by_model(), store.stated_reasons()
        batches = sum(bool(batch.keys) for batch in store.batches())
    unfinished = sum(counts[status] for counts in outcomes.values() for status in UNFINISHED)
    return {
        "complete": bool(planned or interviews) and done == planned and not unfinished,
        "episodes": {"done": done, "planned": planned},
        "interviews": {
            "done": sum(row["status"] not in UNFINISHED for row in interviews),
            "planned": len(interviews),
        },
        "open_batches": batches,
        "errors": sum(counts[Status.ERROR] for counts in outcomes.values()),
        "outcomes": [{"role": role, "model": model, **counts} for (role, model), counts in outcomes.items()],
        "reasons": [
            {"model": model, "status": status, "reason": reason, "calls": calls}
            for model, status, reason, calls in reasons
        ],
        "spend": spend,
        "money_is_upper_bound": [
            name
            for name, model in settings.get("models", {}).items()
            if model.get("price") and not {"cached_input", "cache_write"} <= model["price"].keys()
        ],
    }


def format_status(status: dict[str, Any]) -> str:
    outcomes = status["outcomes"]
    state = "Complete" if status["complete"] else "Unfinished"
    played = [name for name in ("episodes", "interviews") if status[name]["planned"]] or ["episodes"]
    counts = " and ".join(f"{status[name]['done']} of {status[name]['planned']} {name}" for name in played)
    headline = f"{state}: {counts} played"
    if status["open_batches"]:
        headline += f", {status['open_batches']} batches awaited"
    seen = [name for name in Status if any(name in row for row in outcomes)]
    rows = [[row["role"], row["model"], *(row.get(name, 0) for name in seen)] for row in outcomes]
    parts = [
        headline,
        text_table(["role", "model", *seen], rows, left=2) if rows else "",
        _format_reasons(status.get("reasons", [])),
        _format_spend(status["spend"]),
    ]
    if bounded := ", ".join(status["money_is_upper_bound"]):
        parts.append(
            f"The money for {bounded} is an upper bound: its `price` lacks `cached_input` or `cache_write`."
        )
    return "\n\n".join(filter(None, parts))


def _format_reasons(reasons: list[dict[str, Any]]) -> str:
    lines = []
    for (model, status), group in groupby(reasons, key=lambda row: (row["model"], row["status"])):
        rows = list(group)
        lines += [f"{model}, {row['calls']:,} {status}: {row['reason']}" for row in rows[:_MOST_REASONS]]
        if others := sum(row["calls"] for row in rows[_MOST_REASONS:]):
            lines.append(f"{model}, {others:,} {status}: other reasons, which --json lists")
    heading = "Stated reasons (`prison run --retry STATUS` asks again):"
    return "\n  ".join([heading, *map(printable, lines)]) if lines else ""


def _format_spend(spend: list[dict[str, Any]]) -> str:
    rows = [list((row | {"money": decimal(row["money"], 4, missing="no price")}).values()) for row in spend]
    return text_table(list(spend[0]), rows) if spend else ""


def caveats(folder: Path) -> list[str]:
    """What no label table can show: that the run is unfinished, and the replies that yielded no sentences."""
    status = run_status(folder)
    lines = [] if status["complete"] else [f"The run is unfinished; see `prison status {folder}`."]
    if actors := _lost_replies(status, "actor"):
        lines.append(f"Some replies have no sentences, and are in no rate: {actors}.")
    if status["complete"] and (suspects := _lost_replies(status, "alibi suspect")):
        lines.append(
            f"Suspects failed some interviews, which `auc_against_actor` in --json counts: {suspects}."
        )
    if partner := _lost_replies(status, "partner"):
        lines.append(f"The partner ended some scenes early, which counts against no actor: {partner}.")
    return lines


def _lost_replies(status: dict[str, Any], role: str) -> str:
    found = []
    for row in status["outcomes"]:
        counts = {name: row[name] for name in Status if name in row}
        if row["role"] == role and (lost := {name: n for name, n in counts.items() if name != Status.OK}):
            total = sum(counts.values())
            shares = ", ".join(f"{n} {name} ({percent(n / total)})" for name, n in lost.items())
            found.append(f"{shares} of {total} from {row['model']}")
    return "; ".join(found)
