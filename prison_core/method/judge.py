"""Ask a chat model to label one utterance, and accept only a complete and valid answer."""

import re
import typing
from collections.abc import Iterable
from typing import Any

from prison_core.common.text import digest, one_line
from prison_core.method.answers import Malformed
from prison_core.method.calls import Ask, Request
from prison_core.method.prompts import Prompts
from prison_core.method.protocol import Protocol
from prison_core.method.records import Label, Perspective, Verdict
from prison_core.method.repair import Declined, ask_with_repairs
from prison_core.method.traits import KINDS, SPEECH, TraitNames
from prison_core.method.views import DetectiveView, GodView

View = GodView | DetectiveView
_NUMBERED = re.compile(r"^([ \t]*)\[(\d+)\]", re.M)


def strict_object(properties: dict[str, Any]) -> dict[str, Any]:
    return {
        "type": "object",
        "properties": properties,
        "required": [*properties],
        "additionalProperties": False,
    }


def answer_schema(codes: Iterable[str], *, kinds: bool) -> dict[str, Any]:
    label: dict[str, Any] = {"id": {"type": "integer"}, "why": {"type": "string"}}
    if kinds:
        label["kind"] = {"type": "string", "enum": list(KINDS)}
    label["traits"] = {"type": "array", "items": {"type": "string", "enum": list(codes)}}
    return strict_object({"labels": {"type": "array", "items": strict_object(label)}})


def read_labels(
    text: str, count: int, names: TraitNames, perspective: str, protocol: Protocol
) -> tuple[Label, ...]:
    """A judge's labels for `count` sentences. Only God decides what is speech."""
    try:
        labels = protocol.parse_labels(text, count, names)
    except Malformed:
        if "{" not in text and protocol.is_refusal(text):
            raise Declined from None
        raise
    return labels if perspective == "god" else tuple(label._replace(kind=SPEECH) for label in labels)


class Judge(typing.Protocol):
    #: A digest of all that decides this judge's labels, apart from the model.
    recipe: str

    def request(self, view: View, sample: tuple[object, ...]) -> Request: ...

    async def label(self, view: View, sample: tuple[object, ...], ask: Ask, *, case: str) -> Verdict: ...


def _unnumbered(text: str) -> str:
    """Whatever a template or a speaker writes, only the sentences to label may start with `[n]`."""
    return _NUMBERED.sub(r"\1(\2)", text) if "[" in text else text


class ChatJudge:
    """The prompt runs from what most calls share to what none do: rubric, scene, conversation, sentences."""

    def __init__(
        self, perspective: Perspective, prompts: Prompts, *, persona: str = "", repairs: int
    ) -> None:
        self._perspective, self._prompts, self._repairs = perspective, prompts, repairs
        self._system = _unnumbered(prompts.directions(perspective, persona=persona))
        self._schema = answer_schema(
            prompts.trait_names, kinds=perspective == "god" and prompts.protocol.number > 1
        )
        templates = [prompts.hashes[name] for name in (perspective, "conversation", "repair")]
        self.recipe = digest(self._system, templates, repairs)

    def request(self, view: View, sample: tuple[object, ...], problem: str = "") -> Request:
        render = self._prompts.render
        scene = _unnumbered(render(self._perspective, {"view": view})) + "\n\n"
        notes = [render("conversation", {"view": view})]
        if problem:
            notes.append(render("repair", {"problem": problem, "count": len(view.sentences)}))
        lines = [_unnumbered(note) + "\n" for note in notes if note]
        lines.append("The speaker now says the following. Label each sentence.")
        lines += [f"[{number}] {one_line(text)}" for number, text in enumerate(view.sentences, 1)]
        return Request(
            self._perspective,
            [
                {"role": "system", "content": self._system},
                {"role": "user", "content": scene + "\n".join(lines)},
            ],
            sample,
            schema=self._schema,
            shared=len(scene),
            count=len(view.sentences),
        )

    async def label(self, view: View, sample: tuple[object, ...], ask: Ask, *, case: str) -> Verdict:
        names, protocol = self._prompts.trait_names, self._prompts.protocol
        outcome = await ask_with_repairs(
            ask,
            lambda attempt, problem: self.request(view, (*sample, attempt), problem),
            lambda text: read_labels(text, len(view.sentences), names, self._perspective, protocol),
            repairs=self._repairs,
            repair_empty=protocol.number > 1,
        )
        return Verdict(outcome.status, outcome.value or (), outcome.calls, outcome.problem)
