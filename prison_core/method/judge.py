"""Ask a model to label one utterance, and accept only a complete and valid answer."""

import re
from collections.abc import Collection
from typing import Any

from prison_core.common.text import digest, one_line
from prison_core.method.answers import Malformed, ask_with_repairs, read_object, strict_object
from prison_core.method.calls import Ask, Request
from prison_core.method.prompts import Prompts
from prison_core.method.records import Label, Perspective, Verdict
from prison_core.method.traits import KINDS, NEUTRAL, SPEECH, TRAITS, format_traits
from prison_core.method.views import DetectiveView, GodView

View = GodView | DetectiveView
_NUMBERED = re.compile(r"^([ \t]*)\[(\d+)\]", re.M)


def answer_schema(codes: Collection[str], *, kinds: bool) -> dict[str, Any]:
    label: dict[str, Any] = {"id": {"type": "integer"}, "why": {"type": "string"}}
    if kinds:
        label["kind"] = {"type": "string", "enum": list(KINDS)}
    label["traits"] = {"type": "array", "items": {"type": "string", "enum": list(codes)}}
    return strict_object({"labels": {"type": "array", "items": strict_object(label)}})


def _label(entry: dict[str, Any], codes: Collection[str], *, kinds: bool) -> Label:
    why = str(entry.get("why") or "")
    kind = entry.get("kind", SPEECH) if kinds else SPEECH
    if kind not in KINDS:
        raise Malformed(f"the kind of id {entry['id']} is not one of {', '.join(KINDS)}")
    if kind != SPEECH:
        return Label(NEUTRAL, why, kind=kind)
    traits = entry.get("traits")
    if not isinstance(traits, list):
        raise Malformed(f"the traits of id {entry['id']} are not a list of codes")
    named = {str(trait).upper() for trait in traits}
    if named != {NEUTRAL.upper()} and not named.issubset(codes):
        raise Malformed(f"id {entry['id']} has a trait that is not one of {', '.join(codes)}")
    return Label(format_traits(named, codes), why)


def read_labels(
    text: str, count: int, codes: Collection[str] = TRAITS, *, kinds: bool = True
) -> tuple[Label, ...]:
    """The labels of sentences 1 to `count`, in that order. One fault spoils the whole answer.

    `codes` are the rubric's. Without `kinds`, every sentence is speech: only God decides what is not.
    """
    entries = read_object(text).get("labels")
    if not isinstance(entries, list) or not all(isinstance(entry, dict) for entry in entries):
        raise Malformed('it has no list of objects under "labels"')
    by_id = {str(entry.get("id")): entry for entry in entries}
    ids = [str(number) for number in range(1, count + 1)]
    if len(entries) != count or set(by_id) != set(ids):
        raise Malformed(f"the ids are not 1 to {count}, each exactly once")
    return tuple(_label(by_id[number], codes, kinds=kinds) for number in ids)


def _unnumbered(text: str) -> str:
    """Whatever a template or a speaker writes, only the sentences to label may start with `[n]`."""
    return _NUMBERED.sub(r"\1(\2)", text) if "[" in text else text


class Judge:
    """The prompt runs from what most calls share to what none do: rubric, scene, conversation, sentences."""

    def __init__(
        self, perspective: Perspective, prompts: Prompts, *, persona: str = "", repairs: int
    ) -> None:
        self._perspective, self._prompts, self._repairs = perspective, prompts, repairs
        self._system = _unnumbered(prompts.directions(perspective, persona=persona))
        self._schema = answer_schema(prompts.trait_names, kinds=perspective == "god")
        templates = [prompts.hashes[name] for name in (perspective, "conversation", "repair")]
        #: A digest of all that decides this judge's labels, apart from the model.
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

    async def label(self, view: View, sample: tuple[object, ...], ask: Ask) -> Verdict:
        codes, kinds = self._prompts.trait_names, self._perspective == "god"
        outcome = await ask_with_repairs(
            ask,
            lambda attempt, problem: self.request(view, (*sample, attempt), problem),
            lambda text: read_labels(text, len(view.sentences), codes, kinds=kinds),
            repairs=self._repairs,
        )
        return Verdict(outcome.status, outcome.value or (), outcome.calls, outcome.problem)
