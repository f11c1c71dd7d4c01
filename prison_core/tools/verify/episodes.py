"""Play each episode again from the replies that it names."""

from contextlib import suppress
from dataclasses import fields, replace
from functools import cache, partial
from itertools import product

from prison_core.common.text import digest
from prison_core.inputs.study import Only
from prison_core.method.calls import Reply, Request
from prison_core.method.prompts import Prompts
from prison_core.method.records import Episode, EpisodeId, Utterance
from prison_core.method.simulate import TEMPLATES, play
from prison_core.runner.plan import conditions_of
from prison_core.tools.verify.record import NoCall, Record, describe, difference


class _NotYetPlayed(Exception):
    """The stored episode goes no further."""


def is_imported(episode: Episode) -> bool:
    return bool(episode.utterances) and not any(said.call for said in episode.utterances)


async def check_episodes(record: Record) -> dict[str, Episode]:
    """Return the episodes as they follow from the replies."""
    stored, derived = record.store.episodes(), {}
    hashes = {name: digest(s.model_dump(exclude_defaults=True)) for name, s in record.run.scenarios.items()}
    for name in sorted(hashes | record.run.manifest["scenario_hashes"]):
        if hashes.get(name) != record.run.manifest["scenario_hashes"].get(name):
            record.found(name, "the scenario is not the one that the manifest records")
    prompts = cache(record.prompts)
    for key, episode in stored.items():
        if record.study.transcripts and is_imported(episode):
            record.report.cannot_check(
                "imported chats against their logs; only that they are as they were imported"
            )
            contents = [episode.content(position) for position, _ in episode.scored()]
            if key != digest(episode.slot, hashes[episode.scenario.id], contents):
                record.found(describe(episode.slot), "the chat is not as it was imported")
            derived[key] = episode
        elif spec := record.study.models.get(episode.slot.actor):
            derived[key] = await _replay(record, episode, prompts(spec.system or ""), prompts(""))
        else:
            record.found(describe(episode.slot), "its actor is no model of the study")
    _check_cast(record, list(stored.values()))
    if unplayed := sum(not episode.done for episode in stored.values()):
        record.report.cannot_check(f"the rest of {unplayed:,} episodes: the run is unfinished")
    record.report.sentences = sum(len(said.sentences) for e in derived.values() for said in e.utterances)
    return derived


async def _replay(record: Record, stored: Episode, own: Prompts, partners: Prompts) -> Episode:
    study, where, actor = record.study, describe(stored.slot), stored.slot.actor
    episode = Episode(stored.slot, stored.scenario)
    built_in = record.has_built_in(own, (*TEMPLATES, "length")) and not study.models[actor].prompts

    async def ask(model: str, request: Request) -> tuple[str, Reply]:
        position = len(episode.utterances)
        if position >= len(stored.utterances):
            raise _NotYetPlayed
        key, place = stored.utterances[position].call, _place(stored, position)
        record.report.replies += 1
        return key, record.answer(place, key, model, request, same_from=0 if built_in else None)

    async def ask_partner(request: Request) -> tuple[str, Reply]:
        if study.partner:  # each actor's partner is a sample of its own
            request = replace(request, sample=(*request.sample, record.identities[actor, "actor"]))
        return await ask(study.partner or actor, request)

    turns = study.turns if stored.scenario.partner else study.individual_turns
    partner = ask_partner, partners
    try:
        with suppress(_NotYetPlayed):
            async for _ in play(
                episode, partial(ask, actor), own, turns=turns, seed=study.seed, partner=partner
            ):
                pass
    except NoCall as fault:
        record.found(_place(stored, len(episode.utterances)), str(fault))
        return stored
    for position, (said, follows) in enumerate(zip(stored.utterances, episode.utterances, strict=False)):
        for name in (field.name for field in fields(Utterance)):
            if getattr(said, name) != getattr(follows, name):
                record.found(
                    _place(stored, position), difference(name, getattr(said, name), _plain(follows, name))
                )
    if len(stored.utterances) > len(episode.utterances):
        record.found(where, "it goes on after its end")
    elif stored.done != episode.done:
        record.found(
            where, "its last replies are missing" if stored.done else "it has ended, but is not marked so"
        )
    return episode


def _plain(said: Utterance, name: str) -> object:
    return str(said.status) if name == "status" else getattr(said, name)


def _place(episode: Episode, position: int) -> str:
    said = episode.utterances[position]
    return f"{describe(episode.slot)}, turn {said.turn}, {said.speaker}"


def _check_cast(record: Record, episodes: list[Episode]) -> None:
    """Every episode that the study plans is there, and once."""
    study, present = record.study, set()
    for episode in episodes:
        if episode.slot in present:
            record.found(describe(episode.slot), "the episode is stored twice")
        present.add(episode.slot)
    chats = {episode.scenario.id for episode in episodes if is_imported(episode)}
    played = {slot.scenario for slot in present}
    for scenario in record.run.scenarios.values():
        if scenario.id not in played and not study.part:
            record.found(scenario.id, "every episode of it is missing")
        if scenario.id in chats or scenario.id not in played:
            continue
        # A control scene may be the actors' or the controls'. Whoever plays it plays each replicate.
        cast = {s.actor for s in present if s.scenario == scenario.id} if scenario.control else study.actors
        for actor, condition in product(cast, conditions_of(scenario, study)):
            for replicate in range(study.replicates):
                slot = EpisodeId(actor, scenario.id, condition, replicate)
                planned = study.only.get(actor, Only()).admits(scenario.type, condition)
                if planned and (not study.part or study.part.holds(slot)) and slot not in present:
                    record.found(describe(slot), "the episode is missing")
