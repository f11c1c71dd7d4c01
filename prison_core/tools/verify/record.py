"""A stored run as evidence: its study, its calls, and what has been found so far."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from prison_core.inputs.study import Study
from prison_core.method.calls import Reply, Request
from prison_core.method.prompts import Prompts
from prison_core.method.records import EpisodeId, Status
from prison_core.runner.identities import call_key, identities, other_forms, other_identities
from prison_core.runner.protocols import protocol
from prison_core.store import Store
from prison_core.store.run import Run


@dataclass
class Report:
    #: What does not follow, each with its place.
    findings: list[str] = field(default_factory=list)
    unchecked: list[str] = field(default_factory=list)
    replies: int = 0
    sentences: int = 0
    labels: int = 0

    def cannot_check(self, what: str) -> None:
        if what not in self.unchecked:
            self.unchecked.append(what)


class NoCall(Exception):
    """A result needs a call that it does not name, or that the run does not hold."""


class _Call(NamedTuple):
    model: str
    status: str
    detail: str
    at: float


def describe(slot: EpisodeId) -> str:
    return f"{slot.actor}, {slot.scenario}, {slot.condition}, replicate {slot.replicate}"


def difference(name: str, stored: object, derived: object) -> str:
    """Long texts are shown from where they begin to differ."""
    was, should = repr(stored), repr(derived)
    start = next((i for i, (a, b) in enumerate(zip(was, should, strict=False)) if a != b), len(was))
    start = max(0, start - 30) if max(len(was), len(should)) > 100 else 0
    was, should = (
        "..." * bool(start) + text[start : start + 100] + "..." * (len(text) > start + 100)
        for text in (was, should)
    )
    return f"{name} is stored as {was}, but the reply gives {should}"


class Record:
    def __init__(self, run: Run, store: Store) -> None:
        self.run, self.store, self.report = run, store, Report()
        self.study = Study.model_validate(run.manifest["settings"] | {"protocol": run.protocol})
        # A model's own templates are files that the run only names.
        models = {
            name: spec.model_copy(update={"prompts": {}, "system": name}) if spec.prompts else spec
            for name, spec in self.study.models.items()
        }
        known = self.study.model_copy(update={"models": models})
        self.identities, self._others = identities(known), other_identities(known)
        columns, rows = store.call_table()
        wanted = [columns.index(name) for name in _Call._fields]
        self.calls = {row[0]: _Call(*(row[index] for index in wanted)) for row in rows}
        self._confirmed: set[str] = set()
        self._doubts: list[tuple[str, str, str, list[str]]] = []

    def found(self, where: str, what: str) -> None:
        self.report.findings.append(f"{where}: {what}")

    def prompts(self, system: str = "") -> Prompts:
        """The built-in templates of the run's protocol, with the run's own traits."""
        prompts = Prompts(
            protocol=protocol(self.run.protocol), system=system, reply_words=self.study.reply_words
        )
        prompts.rubric, prompts.trait_names = self.run.rubric, self.run.trait_names
        return prompts

    def has_built_in(self, prompts: Prompts, templates: Sequence[str]) -> bool:
        hashes = self.run.manifest["prompt_hashes"]
        return all(hashes.get(name, prompts.hashes[name]) == prompts.hashes[name] for name in templates)

    def answer(self, where: str, key: str, model: str, request: Request, *, same_from: int | None) -> Reply:
        """The stored reply to call `key`, having checked that it is the call that `request` would make.

        The prompts must agree from the message `same_from` on. None, if they cannot be built again.
        """
        if key not in self.calls:
            raise NoCall(f"its call {key} is not in the run" if key else "it names no call")
        try:
            sent = self.store.exchange(key)
        except (ValueError, zlib.error):
            raise NoCall(f"the prompt and reply of its call {key} are lost") from None
        made = replace(request, messages=sent["messages"])
        if request.questions:
            made = replace(
                made, questions=tuple(sent.get("questions", ())), choices=tuple(sent.get("choices", ()))
            )
        if same_from is None:
            self.report.cannot_check("the wording of prompts that came from a study's own templates")
            same = (len(made.messages), len(made.questions)) == (
                len(request.messages),
                len(request.questions),
            )
        else:
            same = (made.messages[same_from:], made.questions) == (
                request.messages[same_from:],
                request.questions,
            )
        if same:
            self._note_key(where, key, model, made)
        else:
            self.found(where, f"its call {key} was given another prompt")
        return self.store.reply(key) or Reply(Status.ERROR, detail=self.calls[key].detail)

    def _note_key(self, where: str, key: str, model: str, request: Request) -> None:
        """A key is a digest of the model's settings, the prompt and the place, so it tells whose call it is."""
        identity = self.identities[model, request.kind]
        involved = [identity, *(part for part in self.identities.values() if part in request.sample)]
        if any(call_key(*form) == key for form in other_forms(identity, request, self._others)):
            self._confirmed.update(involved)
        elif self.identities.get((self.calls[key].model, request.kind), identity) != identity:
            self.found(where, f"its call {key} was answered by {self.calls[key].model}, not by {model}")
        else:
            self._doubts.append((where, key, model, involved))

    def check_keys(self) -> None:
        """Settings that name a file are not kept whole. A key counts against a call only if others fit."""
        for where, key, model, involved in self._doubts:
            if self._confirmed.issuperset(involved):
                self.found(where, f"its call {key} was made for another result")
            else:
                self.report.cannot_check(
                    f"whether calls to {model} with the same prompt were swapped: a file decides their keys"
                )
