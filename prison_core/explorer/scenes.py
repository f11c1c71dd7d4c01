"""Transcripts as the page's data, in blocks that it unpacks only when they are read."""

import json
from collections.abc import Iterable
from dataclasses import asdict, replace
from itertools import accumulate
from typing import Any

from prison_core.records import Episode, Status
from prison_core.views import detective_view, god_view

#: Enough to compress well, and few enough to unpack at once.
_UTTERANCES_IN_A_BLOCK = 200


def block_numbers(episodes: Iterable[Episode]) -> list[int]:
    """The block of each episode: 0, 0, 0, 1, 1 and so on."""
    sizes = (min(len(episode.utterances), _UTTERANCES_IN_A_BLOCK) for episode in episodes)
    return [before // _UTTERANCES_IN_A_BLOCK for before in accumulate(sizes, initial=0)][:-1]


def mishaps(episode: Episode) -> list[str]:
    """The statuses of the replies that were not ok, or `pending` for a scene that is still to be finished."""
    failed = sorted({str(said.status) for said in episode.utterances if said.status != Status.OK})
    return failed or ([] if episode.done else [Status.PENDING])


def block(members: Iterable[tuple[Episode, list[list[str]]]]) -> dict[str, Any]:
    """Episodes, each with its judges' reasons by sentence. Repeated values are kept once, in `shared`."""
    shared: dict[str, int] = {}

    def share(value: object) -> int:
        return shared.setdefault(json.dumps(value), len(shared))

    def seen(episode: Episode, position: int) -> dict[str, Any]:
        """The Detective's view, which is all that the page's Detective-only switch draws from."""
        view = detective_view(episode, position)
        return {
            "brief": share(asdict(replace(view, said=(), sentences=()))),
            "said": [share([line.name, line.text]) for line in view.said],
            "sentences": view.sentences,
        }

    def brief(episode: Episode) -> int | None:
        if not episode.utterances:
            return None
        view = replace(god_view(episode, 0), thought="", sentences=())
        return share(asdict(view) | {"ledger": view.ledger.model_dump()})

    scenes = [
        {
            "brief": brief(episode),
            "reasons": reasons,
            "utterances": [
                {
                    "line": share([episode.scenario.name_of(said.speaker), said.response]),
                    "speaker": said.speaker,
                    "turn": said.turn,
                    "status": said.status,
                    "scripted": said.scripted,
                    "thought": said.thought,
                    "size": len(said.sentences),
                    "seen": seen(episode, position) if said.sentences else None,
                }
                for position, said in enumerate(episode.utterances)
            ],
        }
        for episode, reasons in members
    ]
    return {"shared": [json.loads(value) for value in shared], "scenes": scenes}
