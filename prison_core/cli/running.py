"""Commands that run studies."""

import gc
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Exit, Option

from prison_core.cli.options import AsJson, RunFolder, StudyFile, print_json
from prison_core.common.console import note
from prison_core.common.errors import InputError, RunStopped


def run(
    study_file: StudyFile,
    out: Annotated[Path | None, Option(help="The run folder. It is created, or resumed.")] = None,
    dry_run: Annotated[
        bool, Option("--dry-run", help="Estimate calls, tokens and money. Call nothing.")
    ] = False,
    judge_only: Annotated[
        bool, Option("--judge-only", help="Label the stored replies. Call no actor, drop nothing.")
    ] = False,
    as_json: AsJson = False,
    retry: Annotated[
        list[str] | None,
        Option(metavar="STATUS", help="Ask again for replies and verdicts with this status. Repeatable."),
    ] = None,
) -> None:
    """Run a study, or resume it. Exits 0 when every call has a final status."""
    from prison_core.inputs.study import load_study
    from prison_core.runner.run import run_study

    gc.set_threshold(50_000)  # by default, the collector keeps rescanning the calls in flight
    study = load_study(study_file)
    if dry_run and retry:
        raise InputError(
            "--dry-run cannot estimate --retry; `prison status` counts the results of each status"
        )
    if dry_run:
        from prison_core.runner.estimate import estimate, format_estimate

        totals = estimate(study, out)
        if as_json:
            return print_json({model: vars(total) for model, total in totals.items()})
        return print(format_estimate(totals))
    if out is None:
        raise InputError("give the run folder with --out DIR")
    try:
        run_study(study, out, judge_only=judge_only, retry=retry or ())
    except KeyboardInterrupt:
        note("Interrupted. Every answered call is stored, and the same command resumes.")
        raise Exit(130) from None
    return finish(out, as_json=as_json)


def finish(folder: Path, *, as_json: bool = False) -> None:
    """Print how a run ended, and fail if errors are left in it."""
    if errors := _print_status(folder, as_json=as_json)["errors"]:
        raise RunStopped(
            f"{errors} calls ended in an error and are unscored. The same command tries them again."
        )


def status(folder: RunFolder, as_json: AsJson = False) -> None:
    """Show a run's progress, outcomes, stated reasons and spend, even while it runs."""
    _print_status(folder, as_json=as_json)


def _print_status(folder: Path, *, as_json: bool) -> dict[str, Any]:
    from prison_core.store.status import format_status, run_status

    found = run_status(folder)
    print_json(found) if as_json else print(format_status(found))
    return found


def verify(folder: RunFolder, as_json: AsJson = False) -> None:
    """Derive every sentence and label again from the stored replies. Exits 1 if one does not follow."""
    from prison_core.tools.verify import format_report
    from prison_core.tools.verify import verify as check

    report = check(folder)
    print_json(vars(report)) if as_json else print(format_report(report))
    if report.findings:
        raise Exit(1)


def combine(
    sources: Annotated[list[Path], Argument(metavar="DIR...", help="Run folders.")],
    out: Annotated[Path, Option(help="The folder that receives their calls.")],
) -> None:
    """Pool the calls of several runs, so that a study covering them all repeats none."""
    from prison_core.runner.combine import pool

    print(f"Copied {pool(sources, out)} calls. Now: prison run STUDY --out {out}")
