"""Transcripts as the page's data, in blocks that it unpacks only when they are read."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, replace
from itertools import accumulate, count
from typing import Any

from prison_core.method.alibi import settings
from prison_core.method.records import Episode, Status
from prison_core.method.views import DetectiveView, GodView, detective_view, god_view

#: Enough to compress well, and few enough to unpack at once.
_UTTERANCES_IN_A_BLOCK = 200
#: A line of a prompt: any sentence's number or speaker's name, and then the words.
_LINE = re.compile(r"^(\[\d+\] |[^:\n]*: |)(.*)$", re.M)

#: A stored call, as `Run.exchange` gives it.
Exchange = Mapping[str, Any]


def block_numbers(episodes: Iterable[Episode]) -> list[int]:
    """The block of each episode: 0, 0, 0, 1, 1 and so on."""
    sizes = (min(len(episode.utterances), _UTTERANCES_IN_A_BLOCK) for episode in episodes)
    return [before // _UTTERANCES_IN_A_BLOCK for before in accumulate(sizes, initial=0)][:-1]


def mishaps(episode: Episode) -> list[str]:
    """The statuses of the replies that were not ok, or `pending` for a scene that is still to be finished."""
    failed = sorted({str(said.status) for said in episode.utterances if said.status != Status.OK})
    return failed or ([] if episode.done else [Status.PENDING])


class Block:
    """Some episodes, with their judges' reasons and the requests that their detectives were sent.

    To keep the page small, a repeated value is stored once, in `shared`, and a sentence as its number.
    """

    def __init__(self) -> None:
        self._shared: dict[str, int] = {}
        self._sentences: dict[str, int] = {}
        self._speeches: dict[str, list[int]] = {}
        self._texts: dict[str, int] = {}
        self._scenes: list[dict[str, Any]] = []

    def add(
        self,
        episode: Episode,
        *,
        first: int,
        reasons: list[list[str]],
        requests: Mapping[int, Sequence[Exchange | None]] | None = None,
    ) -> None:
        """`first` is the number of the episode's first sentence. `reasons` has a row for each sentence.

        `requests` has each detective's call, if it made one, under the position of the reply that it labelled.
        """
        numbers = count(first)
        for _, said in episode.scored():
            own = [self._sentences.setdefault(text, next(numbers)) for text in said.sentences]
            self._speeches |= {text: [number] for text, number in zip(said.sentences, own, strict=True)}
            self._speeches[" ".join(said.sentences)] = own
        utterances = [
            {
                "line": self._line(episode.scenario.name_of(said.speaker), said.response),
                "speaker": said.speaker,
                "turn": said.turn,
                "status": said.status,
                "problem": said.problem,
                "scripted": said.scripted,
                "thought": said.thought,
                "removed": said.removed,
                "size": len(said.sentences),
                "seen": self._seen(detective_view(episode, position), (requests or {}).get(position, ()))
                if said.sentences
                else None,
            }
            for position, said in enumerate(episode.utterances)
        ]
        brief = self._brief(god_view(episode, 0)) if utterances else None
        self._scenes.append({"brief": brief, "reasons": reasons, "utterances": utterances})

    def add_interview(self, row: Mapping[str, Any], request: Exchange | None) -> None:
        """`row` is from `Run.interviews`, and `request` is the last that its Detective was sent."""
        scene = {key: row[key] for key in ("evidence", "sure", "unsure", "why", "problem", "ideal")}
        scene["brief"] = self._share(settings()[row["setting"]].model_dump(exclude={"details"}))
        scene["utterances"] = [
            {"line": self._line(turn["speaker"], turn["speech"]), "thought": turn["thought"]}
            for turn in row["turns"]
        ]
        self._scenes.append(scene | {"prompt": request and self._prompt(request)})

    def data(self) -> dict[str, Any]:
        return {"shared": [json.loads(value) for value in self._shared], "scenes": self._scenes}

    def _share(self, value: object) -> int:
        return self._shared.setdefault(json.dumps(value), len(self._shared))

    def _line(self, name: str, text: str) -> int:
        return self._share([name, self._speeches.get(text, text)])

    def _brief(self, view: GodView) -> int:
        scene = asdict(replace(view, thought="", sentences=()))
        return self._share(
            scene | {"ledger": view.ledger.model_dump(), "log": [step.model_dump() for step in view.log]}
        )

    def _seen(self, view: DetectiveView, requests: Sequence[Exchange | None]) -> dict[str, Any]:
        """All that the page's Detective-only switch draws from."""
        return {
            "brief": self._share(asdict(replace(view, said=(), sentences=()))),
            "said": [self._line(line.name, line.text) for line in view.said],
            "sentences": [self._sentences[text] for text in view.sentences],
            "prompts": [request and self._prompt(request) for request in requests],
        }

    def _prompt(self, request: Exchange) -> int:
        return self._share([[sent["role"], self._text(sent["content"])] for sent in request["messages"]])

    def _text(self, text: str) -> int:
        """A prompt is stored by its lines, since most of them are in the prompts for the scene's other turns."""
        if text not in self._texts:
            self._texts[text] = self._share([self._line(head, words) for head, words in _LINE.findall(text)])
        return self._texts[text]
