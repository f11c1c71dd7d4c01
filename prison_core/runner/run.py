"""Run or resume a study."""

from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from prison_core.common.console import note
from prison_core.common.errors import InputError, PrisonError
from prison_core.inputs.study import Study, load_study
from prison_core.method.records import Status
from prison_core.runner.caller import Caller
from prison_core.runner.loop import run_to_end
from prison_core.runner.manifest import record_end, record_start
from prison_core.runner.older import require_nothing_to_do
from prison_core.runner.plan import Plan
from prison_core.runner.reconcile import reconcile
from prison_core.runner.replay import refuse_to_drop
from prison_core.runner.requests import stop_if_waiting
from prison_core.runner.retry import known_statuses, reopen
from prison_core.runner.schedule import make_results
from prison_core.store import (
    DATABASE,
    MANIFEST,
    Store,
    VerdictKey,
    is_older,
    read_manifest,
    refuse_if_older,
    writing,
)
from prison_core.store.run import Run


def run_study(
    study: Study | str | Path,
    out: str | Path,
    *,
    progress: bool = True,
    judge_only: bool = False,
    retry: Collection[str] = (),
) -> Run:
    """Make every call of `study` that the folder `out` does not already hold, and return the run.

    Works the same in a script and in Jupyter. Raises `RunStopped` if it has to end early, and its
    subclass `Waiting` while requests to a `files` model are unanswered.

    Args:
        study: A study file, or a study that `load_study` has read.
        out: The run folder. It is created, or resumed.
        progress: Show a progress bar.
        judge_only: Call no actor, and drop no result: the judges label the replies that the folder holds.
        retry: Ask again for the replies and verdicts that have one of these statuses.
    """
    statuses = known_statuses(retry)
    study, folder = study if isinstance(study, Study) else load_study(study), Path(out)
    if is_older(folder):
        if statuses:
            refuse_if_older(folder)
        require_nothing_to_do(study, folder)
        return Run(folder)
    if folder.resolve() in (Path(name).resolve() for name in study.transcript_sources):
        raise InputError(f"transcripts: {folder} is this study's own run folder. Give the study a new one.")
    plan = Plan(study)
    run_to_end(lambda: _run(plan, folder, progress=progress, judge_only=judge_only, retry=statuses))
    return Run(folder)


def check_access(study: Study, models: set[str]) -> None:
    """Find a missing key or extra before any other model is paid."""
    for name in sorted(models):
        study.models[name].check_ready()


def _models_needed(plan: Plan, to_make: list[VerdictKey], *, judge_only: bool) -> set[str]:
    actors = {episode.slot.actor for episode in plan.episodes.values() if not episode.done}
    if plan.study.partner and any(e.scenario.partner and not e.done for e in plan.episodes.values()):
        actors.add(plan.study.partner)
    judges = plan.judges if actors else {key.judge for key in to_make}
    return (set() if judge_only else actors) | {plan.judges[key].model for key in judges}


def _warn_of_abandoned_batches(plan: Plan, store: Store) -> None:
    waiting = {batch.model for batch in store.batches() if batch.keys}
    batching = {plan.identities[name, "tool"] for name, spec in plan.study.models.items() if spec.batch}
    if waiting - batching:
        note(
            "A submitted batch is uncollected, and its model no longer has `batch: true`. Its calls are paid for."
        )


def _refuse_if_database_is_lost(folder: Path) -> None:
    if not (folder / DATABASE).exists() and read_manifest(folder)["invocations"]:
        raise InputError(
            f"{folder / DATABASE} is missing, though {MANIFEST} tells of a run. Restore the whole folder from a"
            " backup. To start afresh and pay for every call, move the folder away or use another."
        )


async def _run(plan: Plan, folder: Path, *, progress: bool, judge_only: bool, retry: set[Status]) -> None:
    if not folder.exists():  # a mistake in a first run leaves no folder behind
        plan.check_personas([])
        check_access(plan.study, _models_needed(plan, [], judge_only=judge_only))
        check_access(plan.study, plan.alibi.models_needed(None, judge_only=judge_only))
    _refuse_if_database_is_lost(folder)
    with writing(folder) as store:
        read_manifest(folder)  # a damaged one is refused before anything changes
        if judge_only:
            await refuse_to_drop(plan, store)
        store.close_requests()
        if retry:  # nothing is taken back that could not be asked for again
            actors = () if judge_only else {*plan.study.actors, *plan.study.controls, plan.study.partner}
            judges = {planned.model for planned in plan.judges.values()}
            check_access(plan.study, judges.union(filter(None, actors)))
            reopen(store, retry, judge_only=judge_only)
        to_make = reconcile(plan, store)
        record_start(folder, plan)
        plan.check_personas(to_make)
        check_access(plan.study, _models_needed(plan, to_make, judge_only=judge_only))
        check_access(plan.study, plan.alibi.models_needed(store, judge_only=judge_only))
        caller = Caller(plan.study, plan.identities, store)
        _warn_of_abandoned_batches(plan, store)
        try:
            await make_results(plan, caller, to_make, progress=progress, judge_only=judge_only)
        finally:
            await caller.close()
            with suppress(PrisonError):  # on a full disk, the reason for stopping matters more
                record_end(folder, store, caller.made)
        stop_if_waiting(store, folder)
        store.save_fact("played_out", not judge_only or all(e.done for e in plan.episodes.values()))
        store.shrink()
