"""Bring a run folder into line with its study, so that old and new results never mix."""

from collections import Counter

from prison_core.console import note
from prison_core.records import UNFINISHED
from prison_core.runner.plan import Plan
from prison_core.store import Store, VerdictKey


def resume(plan: Plan, store: Store) -> tuple[list[VerdictKey], list[str], list[VerdictKey]]:
    """Load what is stored into the plan.

    Returns the verdicts still to make, then the stored episodes and verdicts that the study does not ask for.
    """
    stale_episodes = []
    for key, stored in store.episodes().items():
        if key in plan.episodes:
            plan.episodes[key] = stored
        else:
            stale_episodes.append(key)
    rows = store.db.execute("SELECT episode, position, judge, status FROM verdicts")
    finished = {VerdictKey(*key): status not in UNFINISHED for *key, status in rows}
    to_make = [
        verdict
        for key, episode in plan.episodes.items()
        for position, _ in episode.scored()
        for verdict in plan.due(key, position)
        if not finished.pop(verdict, False)
    ]
    return to_make, stale_episodes, list(finished)


def reconcile(plan: Plan, store: Store) -> list[VerdictKey]:
    """Set aside the results that the study no longer asks for, and return the verdicts still to make."""
    to_make, stale_episodes, stale_verdicts = resume(plan, store)
    actors = dict(store.db.execute("SELECT key, actor FROM episodes"))
    judges = dict(store.db.execute("SELECT key, perspective || ' ' || name FROM judges"))
    with store.db:
        store.db.executemany("DELETE FROM episodes WHERE key = ?", [(key,) for key in stale_episodes])
        store.db.executemany(
            "DELETE FROM verdicts WHERE (episode, position, judge) = (?, ?, ?)", stale_verdicts
        )
        store.db.execute("DELETE FROM scenarios")
        store.db.execute("DELETE FROM judges")
        store.put(
            "scenarios", [(s.id, s.model_dump_json(exclude_defaults=True)) for s in plan.scenarios.values()]
        )
        store.put("judges", [(s.key, s.perspective, s.name, s.persona) for s in plan.seats.values()])
        store.put_episodes((key, episode) for key, episode in plan.episodes.items() if key not in actors)
        store.expect(to_make)
    set_aside = Counter(f"episodes of {actors[key]}" for key in stale_episodes)
    set_aside.update(f"verdicts of {judges[key.judge]}" for key in stale_verdicts)
    if set_aside:
        note(
            f"The study has changed, so these leave the results: {', '.join(f'{n} {w}' for w, n in set_aside.items())}."
            " Their calls stay in the folder, and are reused wherever the same request is made again."
        )
    return to_make
