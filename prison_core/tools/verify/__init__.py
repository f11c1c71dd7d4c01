"""Derive a run's utterances, sentences and labels again from its stored replies, with no model or study file."""

from pathlib import Path

from prison_core.common.errors import InputError
from prison_core.runner.loop import run_to_end
from prison_core.store import MANIFEST, reading
from prison_core.store.run import load_run
from prison_core.tools.verify.episodes import check_episodes
from prison_core.tools.verify.record import Record, Report
from prison_core.tools.verify.verdicts import check_verdicts

_SHOWN = 50


async def _check(record: Record) -> None:
    await check_verdicts(record, await check_episodes(record))
    record.check_keys()
    if imported := record.store.imported():
        judges = {(judge.perspective, judge.name) for judge in record.store.judges().values()}
        for judge in sorted(judges & {(label.perspective, label.judge) for label in imported}):
            record.found(" ".join(judge), "labels are imported under its name")
        names = ", ".join(sorted({label.judge for label in imported}))
        record.report.cannot_check(
            f"{len(imported):,} imported labels ({names}): they came from no stored reply"
        )


def verify(folder: Path) -> Report:
    try:
        run = load_run(folder)
        if "settings" not in run.manifest:
            raise InputError(f"{folder} has no study in its {MANIFEST}; run the study in it first")
        with reading(folder) as store:
            record = Record(run, store)
            run_to_end(lambda: _check(record))
    except InputError:
        raise
    except (
        ValueError,
        TypeError,
        LookupError,
        AttributeError,
    ) as error:  # a row that was edited out of shape
        raise InputError(f"{folder} holds a record that no run could have written: {error!r}") from None
    return record.report


def format_report(report: Report) -> str:
    counts = f"{report.replies:,} replies, {report.sentences:,} sentences and {report.labels:,} labels"
    lines = report.findings[:_SHOWN]
    if len(report.findings) > _SHOWN:
        lines.append(f"... and {len(report.findings) - _SHOWN:,} more; --json lists them all")
    if report.findings:
        lines.append(f"Derived {counts}. Findings: {len(report.findings):,}.")
    else:
        lines.append(f"All {counts} follow from the stored replies.")
    return "\n".join([*lines, *(f"Not checked: {what}." for what in report.unchecked)])
