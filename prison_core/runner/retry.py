"""Ask again for results that the user doubts."""

from collections.abc import Collection

from prison_core.common.console import note
from prison_core.common.errors import InputError
from prison_core.method.records import Status
from prison_core.runner.alibi import take_back_interviews
from prison_core.runner.provenance import FAILED_REQUESTS
from prison_core.store import Store


def known_statuses(names: str | Collection[str]) -> set[Status]:
    listed = [names] if isinstance(names, str) else names
    words = {word.strip().lower() for name in listed for word in name.split(",")}
    if unknown := words - set(Status):
        raise InputError(f"{min(unknown)!r} is not a status; the statuses are {', '.join(Status)}")
    return set(map(Status, words))


def reopen(store: Store, statuses: set[Status], *, judge_only: bool) -> None:
    """Take back each reply and verdict with one of these statuses, with all that followed from it."""
    # A call can be ok though its reply is not, and can be stored before any result is made from it.
    calls = {
        key
        for status in statuses - {Status.OK, Status.ERROR}
        for key, kind in store.calls_with_status(status)
        if not (judge_only and kind in ("actor", "tool"))
    }
    episodes = {}
    for key, episode in {} if judge_only else store.episodes().items():
        doubted = [i for i, said in enumerate(episode.utterances) if said.call and said.status in statuses]
        if doubted:
            for said in (episode.utterances[position] for position in doubted):
                calls.update([said.call, *(said.repairs if said.status != Status.ERROR else ())])
            del episode.utterances[doubted[0] :]
            episode.done = False
            episodes[key] = episode
    verdicts = []
    for verdict_key, verdict in store.verdicts():
        if verdict.status in statuses:
            verdicts.append(verdict_key)
            # A verdict in error keeps the answers that came before the error.
            calls.update(verdict.calls if verdict.status != Status.ERROR else ())
    for debrief in () if judge_only else store.results("debrief").values():
        calls.update(debrief["calls"] if debrief["status"] in statuses - {Status.ERROR} else ())
    calls |= take_back_interviews(store, statuses, judge_only=judge_only)
    if Status.ERROR in statuses:
        store.save_fact(FAILED_REQUESTS, {})
    store.reopen(calls, episodes, verdicts)
    note(f"Asking again in {len(episodes):,} episodes and for {len(verdicts):,} verdicts.")
