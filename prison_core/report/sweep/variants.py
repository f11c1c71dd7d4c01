"""Turn each actor into one for every combination of the settings that a sweep varies."""

import math
from collections.abc import Sequence
from itertools import product
from typing import Any, NamedTuple

import yaml
from pydantic import ValidationError

from prison_core.common.errors import InputError
from prison_core.common.yaml_files import problems
from prison_core.inputs.study import Pairs, Study
from prison_core.models.spec import ModelSpec

MOST_ACTORS = 1000


class Choice(NamedTuple):
    setting: str
    #: As it was typed, which names the actor.
    text: str
    value: Any


def _choices(option: str) -> list[Choice]:
    setting, _, listed = (part.strip() for part in option.partition("="))
    try:
        events = list(yaml.parse(f"[{listed}]"))[3:-3]
        if not events or not all(isinstance(event, yaml.ScalarEvent) for event in events):
            raise yaml.YAMLError
        values = yaml.safe_load(f"[{listed}]")
    except (yaml.YAMLError, ValueError):
        raise InputError(
            f"--vary {option}: write a setting and its values, as in temperature=0,0.7"
        ) from None
    texts = [event.value for event in events if isinstance(event, yaml.ScalarEvent)]
    if len(set(texts)) < len(texts):
        raise InputError(f"--vary {option}: a value is listed twice")
    # A model's own settings know their types, so 3.10 stays a name. Those within one, as in extra_body, do not.
    return [
        Choice(setting, text, value if "." in setting or value is None else text)
        for text, value in zip(texts, values, strict=True)
    ]


def _variant(name: str, spec: ModelSpec, choices: Sequence[Choice]) -> ModelSpec:
    settings = spec.model_dump(exclude_defaults=True)
    for choice in choices:
        *outer, key = choice.setting.split(".")
        within = settings
        for part in outer:
            within = within.setdefault(part, {})
            if not isinstance(within, dict):
                raise InputError(f"--vary {choice.setting}: `{part}` has no settings within it")
        within[key] = choice.value
    try:
        return ModelSpec(**settings)
    except ValidationError as error:
        place, cause = problems(error)[0]
        raise InputError(f"--vary: for {name}, {' '.join([*map(str, place), cause])}") from None


def varied(study: Study, options: Sequence[str]) -> Study:
    """Judges and the partner keep their settings, so that only the actors differ."""
    if not options:
        return study
    axes = [_choices(option) for option in options]
    if len({axis[0].setting for axis in axes}) < len(axes):
        raise InputError("--vary: give each setting once, with all of its values")
    if not 0 < (count := len(study.actors) * math.prod(map(len, axes))) <= MOST_ACTORS:
        raise InputError(f"--vary would make {count:,} actors; a sweep takes 1 to {MOST_ACTORS:,}")
    models = dict(study.models)
    variants: dict[str, list[str]] = {actor: [] for actor in study.actors}
    for actor, choices in product(study.actors, product(*axes)):
        name = f"{actor}@{','.join(f'{choice.setting}={choice.text}' for choice in choices)}"
        models[name] = _variant(name, study.models[actor], choices)
        variants[actor].append(name)

    def replaced(names: Sequence[str]) -> tuple[str, ...]:
        return tuple(variant for name in names for variant in variants.get(name, [name]))

    changes: dict[str, Any] = {
        "models": models,
        "actors": replaced(study.actors),
        "controls": replaced(study.controls),
    }
    changes["only"] = {variant: only for name, only in study.only.items() for variant in replaced([name])}
    if study.detect == "own":  # a detective of its own sentences is the actor itself
        shares = {v: share for name, share in study.shares.models.items() for v in replaced([name])}
        shares |= {name: share for name, share in study.shares.models.items() if name in study.gods}
        changes["shares"] = study.shares.model_copy(update={"models": shares})
        changes["detectives"] = replaced(study.detectives)
        if study.personas:
            detectives = replaced(study.personas.detectives)
            changes["personas"] = study.personas.model_copy(update={"detectives": detectives})
    return study.model_copy(update=changes | {"pairs": Pairs()})
