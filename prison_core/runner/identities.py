"""What makes two model entries the same model, so that a call is found again whatever the entry is called."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from pathlib import Path

from prison_core.common.files import read_text
from prison_core.common.text import digest
from prison_core.inputs.study import Study
from prison_core.method.calls import Request
from prison_core.models.spec import ModelSpec

#: A digest of a model's settings, by its name and the kind of call.
Identities = dict[tuple[str, str], str]


def _as_actor(spec: ModelSpec, settings: dict[str, object]) -> dict[str, object]:
    """Only judges ask for JSON, and only a suspect has prompts of its own."""
    own = {name: read_text(Path(file)) for name, file in spec.prompts.items()}
    extras = {name: value for name, value in (("system", spec.system), ("prompts", own)) if value}
    return {name: value for name, value in settings.items() if name != "json_mode"} | extras


def identities(study: Study) -> Identities:
    """A digest for each model in each kind of call. It ignores the model's name, so renaming is free.

    Entries with the same settings in one role are separate samples. They are counted within the role, so a new
    judge moves no actor.
    """
    settings = {name: spec.identity() for name, spec in study.models.items()}
    personas = study.personas.detectives if study.personas else ()
    roles = {
        "actor": study.actors + study.controls,
        "god": study.gods,
        "detective": study.detectives + personas,
        "tool": (),
    }
    found = {}
    for kind, cast in roles.items():
        seen: Counter[str] = Counter()
        for name in dict.fromkeys([*cast, *settings]):
            own = digest(_as_actor(study.models[name], settings[name]) if kind == "actor" else settings[name])
            found[name, kind] = digest(own, seen[own] if name in cast else 0)
            seen[own] += 1
    return found


def other_identities(study: Study) -> dict[str, list[str]]:
    """For each identity of a model, those that it had in a study that named just one of its addresses."""

    found: dict[str, list[str]] = defaultdict(list)
    known = {
        name: spec.known_addresses for name, spec in study.models.items() if len(spec.known_addresses) > 1
    }
    now = identities(study) if known else {}
    for index in range(max(map(len, known.values()), default=0)):
        moved = {name: study.models[name].at(urls[index % len(urls)]) for name, urls in known.items()}
        for role, then in identities(study.model_copy(update={"models": study.models | moved})).items():
            # An identity that is in use belongs to another model, whose answers are separate samples.
            if then not in now.values() and then not in found[now[role]]:
                found[now[role]].append(then)
    return {identity: others for identity, others in found.items() if others}


def other_forms(
    identity: str, request: Request, others: dict[str, list[str]]
) -> Iterator[tuple[str, Request]]:
    """A call as it would have been made at other addresses. A judge's sample holds the actor's identity too."""
    choices = [
        [part, *others.get(part, ())] if isinstance(part, str) else [part]
        for part in (identity, *request.sample)
    ]
    for then, *sample in product(*choices):
        yield str(then), replace(request, sample=tuple(sample))


def call_key(identity: str, request: Request) -> str:
    """A digest of all that decides a call's answer."""
    return digest(identity, request.kind, request.messages, request.sample, request.schema is not None)
