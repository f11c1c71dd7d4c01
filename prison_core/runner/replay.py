"""Make a plan's results from stored calls alone."""

from copy import copy
from dataclasses import replace

from prison_core.common.errors import InputError
from prison_core.method.calls import Reply, Request
from prison_core.method.records import UNFINISHED
from prison_core.runner.caller import Caller, NotStored
from prison_core.runner.plan import Plan
from prison_core.runner.reconcile import reconcile
from prison_core.runner.schedule import make_results
from prison_core.store import Store, scratch_copy


class Replay(Caller):
    """Answers from the store, errors included, and reaches no model."""

    def __init__(self, plan: Plan, store: Store) -> None:
        super().__init__(plan.study, plan.identities, store)
        #: The calls whose stored prompt is not the one that the plan sends.
        self.altered: list[str] = []

    async def ask(self, model: str, request: Request) -> tuple[str, Reply]:
        key, reply = self.stored(model, request)
        if not (reply := reply or self.store.reply(key, errors=True)):
            raise NotStored
        if self.store.exchange(key)["messages"] != request.messages:
            self.altered.append(key)
        return key, reply

    recall = ask


async def replay(plan: Plan, scratch: Store) -> Replay:
    """Bring the results in `scratch` as far as its calls take `plan`, which is left as it was."""
    plan = copy(plan)
    models = {name: spec.model_copy(update={"batch": False}) for name, spec in plan.study.models.items()}
    plan.study = plan.study.model_copy(update={"models": models})
    plan.episodes = {key: replace(e, utterances=list(e.utterances)) for key, e in plan.episodes.items()}
    caller = Replay(plan, scratch)
    await make_results(plan, caller, reconcile(plan, scratch, quietly=True), progress=False, judge_only=False)
    return caller


async def refuse_to_drop(plan: Plan, store: Store) -> None:
    """Raise if `plan` would take results out of the run, other than to make them anew."""
    with scratch_copy(store) as scratch:
        await replay(plan, scratch)
        kept = _holdings(scratch, pending=True)
    lost = {what: held - kept.get(what, set()) for what, held in _holdings(store, pending=False).items()}
    if dropped := ", ".join(f"{len(gone):,} {what}" for what, gone in lost.items() if gone):
        raise InputError(
            f"--judge-only drops nothing, and this study leaves out {dropped}. Nothing was changed. To add a judge,"
            " add it to the folder's own study, or run a study with `transcripts: THIS_FOLDER` in a new folder."
            " To drop those results, run without --judge-only."
        )


def _holdings(store: Store, *, pending: bool) -> dict[str, set[object]]:
    """The results of a run, by what they are. A reply is known by its call, which outlasts a change of name."""
    replies = {
        (key, position): said.call or (episode.slot, position)
        for key, episode in store.episodes().items()
        for position, said in enumerate(episode.utterances)
        if not said.scripted and said.status not in UNFINISHED
    }
    held: dict[str, set[object]] = {"replies": set(replies.values())}
    judges = store.judges()
    for key, status in store.verdict_statuses().items():
        if pending or status not in UNFINISHED:
            what = f"verdicts of {judges[key.judge].perspective} {judges[key.judge].name}"
            held.setdefault(what, set()).add(replies[key.episode, key.position])
    return held | {f"{kind} results": set(range(len(store.results(kind)))) for kind in store.result_kinds()}
