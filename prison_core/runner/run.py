"""Run or resume a study."""

from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from prison_core.common.console import note
from prison_core.common.errors import InputError, PrisonError
from prison_core.inputs.study import Study, load_study
from prison_core.method.records import Status
from prison_core.runner.caller import Caller
from prison_core.runner.debriefs import make_debriefs
from prison_core.runner.loop import run_to_end
from prison_core.runner.manifest import record_end, record_start
from prison_core.runner.plan import Plan
from prison_core.runner.reconcile import reconcile
from prison_core.runner.requests import stop_if_waiting
from prison_core.runner.retry import known_statuses, reopen
from prison_core.runner.schedule import Schedule
from prison_core.store import DATABASE, MANIFEST, Store, VerdictKey, read_manifest, writing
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
    With `judge_only`, no actor is called: the judges label the replies that the folder already holds.
    Replies and verdicts whose status is in `retry` are asked for again.
    """
    statuses = known_statuses(retry)
    plan = Plan(study if isinstance(study, Study) else load_study(study))
    run_to_end(lambda: _run(plan, Path(out), progress=progress, judge_only=judge_only, retry=statuses))
    return Run(Path(out))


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
        store.close_requests()
        read_manifest(folder)  # a damaged one is refused before anything changes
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
            await make_debriefs(plan, caller, stored_only=True)  # no stale one outlives a stop
            await Schedule(plan, caller, to_make, progress=progress, judge_only=judge_only).run()
            await make_debriefs(plan, caller, stored_only=judge_only)
        finally:
            await caller.close()
            with suppress(PrisonError):  # on a full disk, the reason for stopping matters more
                record_end(folder, store, caller.made)
        stop_if_waiting(store, folder)
        store.shrink()
