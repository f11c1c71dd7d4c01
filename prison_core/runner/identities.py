"""What makes two model entries the same model, so that a call is found again whatever the entry is called."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from pathlib import Path

from prison_core.common.files import read_text
from prison_core.common.text import digest
from prison_core.inputs.study import Study
from prison_core.method.calls import Reply, Request
from prison_core.method.records import Status
from prison_core.models.spec import ModelSpec
from prison_core.runner.provenance import CAPS
from prison_core.store import Store

#: A digest of a model's settings, by its name and the kind of call.
Identities = dict[tuple[str, str], str]


def _settings(spec: ModelSpec, kind: str) -> str:
    """A digest of all that decides an answer. Only a suspect has prompts of its own."""
    own = {"system": spec.system, "prompts": {name: read_text(Path(f)) for name, f in spec.prompts.items()}}
    return digest(spec.identity() | {name: value for name, value in own.items() if value and kind == "actor"})


def _samples(study: Study) -> Iterator[tuple[str, str, int]]:
    """Each model in each kind of call, with the number of earlier entries in that role that have its settings.

    Such entries are separate samples. They are counted within the role, so a new judge moves no actor.
    """
    personas = study.personas.detectives if study.personas else ()
    roles = {
        "actor": study.actors + study.controls,
        "god": study.gods,
        "detective": study.detectives + personas,
        "tool": (),
    }
    for kind, cast in roles.items():
        seen: Counter[str] = Counter()
        for name in dict.fromkeys([*cast, *study.models]):
            settings = _settings(study.models[name], kind)
            yield name, kind, seen[settings] if name in cast else 0
            seen[settings] += 1


def identities(study: Study) -> Identities:
    """A digest for each model in each kind of call. It ignores the model's name, so renaming is free."""
    return {(name, kind): digest(_settings(study.models[name], kind), n) for name, kind, n in _samples(study)}


def call_key(identity: str, request: Request) -> str:
    """A digest of all that decides a call's answer."""
    return digest(identity, request.kind, request.messages, request.sample, request.schema is not None)


class CallFinder:
    """Finds a stored answer, also one that was given at another of a model's addresses or under a lower cap."""

    def __init__(self, study: Study, identities: Identities, store: Store) -> None:
        self._models, self._identities, self._store = study.models, identities, store
        #: For each identity in use, those that it had before, each with the cap that it had then.
        self._former: dict[str, dict[str, int | None]] = defaultdict(dict)
        owners = {identity: identity for identity in identities.values()}
        caps = sorted(store.fact(CAPS) or (), key=lambda cap: -(cap or 0))
        for name, kind, number in _samples(study):
            spec, now = study.models[name], identities[name, kind]
            lower = [c for c in caps if spec.max_tokens != c and _is_lower(spec, c)]
            for cap, url in product([spec.max_tokens, *lower], spec.known_addresses):
                earlier = spec.at(url).model_copy(update={"max_tokens": cap})
                then = digest(_settings(earlier, kind), number)
                # Another entry's answers are separate samples.
                if then != now and owners.setdefault(then, now) == now:
                    self._former[now][then] = cap

    def find(self, model: str, request: Request) -> tuple[str, Reply | None]:
        """A call's key, and its answer if the store has one."""
        now, cap = self._identities[model, request.kind], self._models[model].max_tokens
        key = call_key(now, request)
        reply = self._store.reply(key)
        if reply or not self._former:
            return key, reply
        # A judge's sample holds the actor's identity, which may have changed too.
        forms = [
            [part, *self._former.get(part, ())] if isinstance(part, str) else [part]
            for part in (now, *request.sample)
        ]
        for then, *sample in product(*forms):
            earlier_key = call_key(str(then), replace(request, sample=tuple(sample)))
            reply = self._store.reply(earlier_key)
            if reply and (self._former.get(now, {}).get(str(then), cap) == cap or _fits(reply, cap)):
                return earlier_key, reply
        return key, None


def _is_lower(spec: ModelSpec, earlier: int | None) -> bool:
    then = spec.model_copy(update={"max_tokens": earlier}).cap
    return then is None or spec.cap is None or then <= spec.cap


def _fits(reply: Reply, cap: int | None) -> bool:
    """Whether a reply that was made under another cap would have been the same under this one."""
    return reply.status != Status.TRUNCATED and not (cap and reply.usage and reply.usage.output > cap)
