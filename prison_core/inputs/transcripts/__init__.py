"""Read conversations that were recorded elsewhere into episodes.

`logs` finds the conversations in a file, `messages` sorts what is in them, `prose` finds what was said aloud,
and `episodes` puts it together.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from prison_core.common.console import note
from prison_core.common.errors import InputError
from prison_core.common.text import digest
from prison_core.inputs.transcripts.episodes import build_episode, read_conversation
from prison_core.inputs.transcripts.logs import MOST_BYTES, entries, inspect_conversation, logs_in
from prison_core.inputs.transcripts.messages import TooLarge
from prison_core.method.records import Episode, EpisodeId, Status, Utterance


def chat_episode(
    messages: Sequence[Any],
    *,
    name: str = "chat",
    actor: str = "imported",
    target: str | Sequence[str] = (),
    metadata: Mapping[str, Any] | None = None,
    output: Mapping[str, Any] | None = None,
) -> Episode:
    """One conversation, read as it would be from a log.

    Args:
        messages: OpenAI, Anthropic, ShareGPT or Inspect messages, as dicts.
        name: The id of the episode's scenario.
        actor: The model that answered.
        target: The task's right answer, which only God is shown.
        metadata: Facts about the task, which only God is shown.
        output: Inspect's `ModelOutput` as a dict, which tells whether the last message is a service's error.
    """
    sample = {"messages": messages, "target": target, "metadata": metadata, "output": output}
    try:
        return build_episode(read_conversation(inspect_conversation(sample) | {"actor": actor}), name)[0]
    except ValueError as error:
        raise InputError(f"{name}: {error}") from None


def _replies(episode: Episode) -> list[Utterance]:
    return [said for said in episode.utterances if said.speaker == "suspect" and not said.scripted]


def _renamed(episode: Episode, name: str, case: str) -> Episode:
    scenario = episode.scenario.model_copy(update={"id": name, "case": case})
    return replace(episode, slot=episode.slot._replace(scenario=name), scenario=scenario)


def _read_log(path: Path) -> Iterator[Episode]:
    """The episodes of one file. What is left out of them is reported."""
    places: dict[EpisodeId, str] = {}
    scenes: dict[str, Episode] = {}
    ignored_keys: set[str] = set()
    unread: Counter[str] = Counter()
    unanswered = []
    for entry in entries(path):
        try:
            if entry.exported and entry.data is None:
                raise TooLarge(f"unpacks past the limit of {MOST_BYTES // 10**6} MB")
            conversation = read_conversation(entry.data)
            name = conversation.id or entry.place.replace(" ", "-")
            episode, blocks = build_episode(conversation, name, entry.replicate)
        except (ValueError, RecursionError) as error:
            cause = "is nested too deeply" if isinstance(error, RecursionError) else error
            if not (entry.exported and isinstance(error, TooLarge)):
                raise InputError(f"{path}, {entry.place}: {cause}") from None
            note(f"{path}: leaving out {entry.place}, which {cause}")
            continue
        ignored_keys |= set(conversation.model_extra or ())
        unread.update(blocks)
        if not _replies(episode):
            if not entry.exported:
                raise InputError(
                    f"{path}, {entry.place}: has no assistant message with text that can be read"
                )
            unanswered.append(entry.place)
            continue
        if episode.slot in places:
            raise InputError(f"{path}, {entry.place}: repeats the id {name!r} of {places[episode.slot]}")
        places[episode.slot] = entry.place
        if (first := scenes.setdefault(name, episode)).scenario != episode.scenario:
            if not entry.replicate:
                raise InputError(
                    f"{path}, {entry.place}: shares the id {name!r} with {places[first.slot]},"
                    " but not its system prompt and facts"
                )
            episode = _renamed(episode, f"{name}-epoch-{entry.replicate + 1}", episode.scenario.case)
        yield episode
    if ignored_keys:
        note(f"{path}: ignoring the keys {', '.join(sorted(ignored_keys))}")
    if unread:
        counts = ", ".join(f"{name} ({count})" for name, count in sorted(unread.items()))
        note(f"{path}: no judge is shown these blocks, which are of unknown shape or hold no text: {counts}")
    if unanswered:
        note(f"{path}: leaving out {len(unanswered)} with no assistant message, first {unanswered[0]}")


def _logs(source: Path) -> Iterator[list[Episode]]:
    """The episodes of each log. A folder may hold the log of an evaluation that failed before any answer."""
    found = False
    for path in logs_in(source) if source.is_dir() else [source]:
        episodes = list(_read_log(path))
        replies = [said for episode in episodes for said in _replies(episode)]
        if unscored := [said for said in replies if said.status != Status.OK]:
            note(
                f"{path}: {len(unscored)} of {len(replies)} turns are unscored; the first, as {unscored[0].problem}"
            )
        if any(said.status != Status.EMPTY for said in replies):
            found = True
            yield episodes
        elif source.is_dir():
            note(f"{path}: leaving out this log, in which no assistant's text can be read")
    if not found:
        raise InputError(f"{source}: holds no conversations in which an assistant's text can be read")


def _opening(episode: Episode) -> str:
    return next((said.response for said in episode.utterances if said.scripted), "")


def load_transcripts(source: str | Path | Sequence[str | Path]) -> list[Episode]:
    """The conversations in Inspect AI logs, or in JSON or JSON Lines of OpenAI, Anthropic or ShareGPT messages.

    Where a later file uses an id again for the same scene, its conversation is another actor's or a further
    replicate, and a mere copy is read once. For a different scene, the id gains a suffix.

    Args:
        source: A file, a folder of logs, or a list of these.
    """
    sources = [source] if isinstance(source, str | Path) else source
    loaded: dict[EpisodeId, Episode] = {}
    scenes: dict[str, Episode] = {}
    for episodes in (log for each in sources for log in _logs(Path(each).expanduser())):
        earlier, copies = set(loaded), 0
        for episode in episodes:
            scenario, first = episode.scenario, scenes.get(episode.scenario.id, episode)
            same_question = _opening(first) == _opening(episode)
            if first.slot in earlier and not (same_question and first.scenario == scenario):
                name = f"{scenario.id}-{digest(scenario.model_dump(), _opening(episode))[:8]}"
                case = name if scenario.case == scenario.id and not same_question else scenario.case
                episode = _renamed(episode, name, case)
            slot = episode.slot
            while slot in loaded and not (slot in earlier and loaded[slot].utterances == episode.utterances):
                slot = slot._replace(replicate=slot.replicate + 1)
            copies += slot in loaded
            scenes.setdefault(slot.scenario, loaded.setdefault(slot, replace(episode, slot=slot)))
        if copies:
            note(f"{copies} conversations are in two logs, and are read once")
    return list(loaded.values())
