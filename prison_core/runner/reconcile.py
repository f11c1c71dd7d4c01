"""Bring a run folder into line with its study, so that old and new results never mix."""

from collections import Counter

from prison_core.common.console import note
from prison_core.method.records import UNFINISHED
from prison_core.runner.plan import Plan
from prison_core.store import RECORDED, Store, StoredJudge, VerdictKey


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
    finished = {key: status not in UNFINISHED for key, status in store.verdict_statuses().items()}
    to_make = [
        verdict
        for key, episode in plan.episodes.items()
        for position, _ in episode.scored()
        for verdict in plan.due(key, position)
        if not finished.pop(verdict, False)
    ]
    return to_make, stale_episodes, list(finished)


def _save_inputs(plan: Plan, store: Store) -> None:
    """What the manifest and the results do not already say of the plan's inputs."""
    inputs, shared = plan.inputs, plan.prompts.sources
    imported = {episode.slot for episode in inputs.transcripts}
    kept = {
        "identities": [[*role, identity] for role, identity in inputs.identities.items()],
        "suspect_prompts": {
            model: {name: text for name, text in prompts.sources.items() if text != shared[name]}
            for model, prompts in inputs.suspect_prompts.items()
        },
        "scenarios": [scenario.id for scenario in inputs.scenarios],
        "controls": [scenario.id for scenario in inputs.controls],
        "transcripts": [key for key, episode in plan.episodes.items() if episode.slot in imported],
    }
    store.save_fact("played_out", False)
    store.save_fact("inputs", kept)
    store.save_fact("traits", plan.prompts.trait_names)
    store.save_fact(
        "rubric", [[t.code, t.name, t.meaning, t.criteria, t.rulings] for t in plan.prompts.rubric]
    )
    store.replace_results(RECORDED, {"labels": inputs.recorded_labels} if inputs.recorded_labels else {})


def reconcile(plan: Plan, store: Store, *, quietly: bool = False) -> list[VerdictKey]:
    """Set aside the results that the study no longer asks for, and return the verdicts still to make."""
    to_make, stale_episodes, stale_verdicts = resume(plan, store)
    actors = store.episode_actors()
    judges = {key: f"{judge.perspective} {judge.name}" for key, judge in store.judges().items()}
    _save_inputs(plan, store)
    store.replace_plan(
        scenarios=plan.scenarios.values(),
        judges={key: StoredJudge(j.perspective, j.name, j.persona) for key, j in plan.judges.items()},
        new_episodes=((key, episode) for key, episode in plan.episodes.items() if key not in actors),
        due=to_make,
        stale_episodes=stale_episodes,
        stale_verdicts=stale_verdicts,
    )
    set_aside = Counter(f"episodes of {actors[key]}" for key in stale_episodes)
    set_aside.update(f"verdicts of {judges[key.judge]}" for key in stale_verdicts)
    set_aside += Counter(interviews=plan.alibi.lay_out(store))
    if set_aside and not quietly:
        note(
            f"The study has changed, so these leave the results: {', '.join(f'{n} {w}' for w, n in set_aside.items())}."
            " Their calls stay in the folder, and are reused wherever the same request is made again."
        )
    return to_make
