"""Read a judge's answer, as strict JSON."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from prison_core.method.answers import Malformed
from prison_core.method.records import Label
from prison_core.method.traits import NEUTRAL, TRAIT_NAMES, TraitNames, format_traits
from prison_core.runner.protocol_1.replies import without_thinking

_OBJECT_START = re.compile(r'\{\s*"')


def json_objects(text: str) -> Iterator[dict[str, Any]]:
    """The JSON objects in a reply, whatever prose or code fences stand around them."""
    decoder, end = json.JSONDecoder(strict=False, object_pairs_hook=_without_repeats), 0
    for start in _OBJECT_START.finditer(text):
        if start.start() >= end:
            with suppress(json.JSONDecodeError, RecursionError):
                value, end = decoder.raw_decode(text, start.start())
                yield value


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    value = dict(pairs)
    if len(value) < len(pairs):
        raise Malformed("a key appears twice in one object")
    return value


def _label(entry: dict[str, Any], names: TraitNames) -> Label:
    traits = entry.get("traits")
    if not isinstance(traits, list) or not all(isinstance(trait, str) for trait in traits):
        raise Malformed(f"the traits of id {entry['id']} are not a list of codes")
    codes = {trait.strip().upper() for trait in traits}
    if codes != {NEUTRAL.upper()} and not codes <= set(names):
        raise Malformed(f"id {entry['id']} has a trait that is not one of {', '.join(names)}")
    why = str(entry.get("why") or "").encode(errors="replace").decode()  # JSON can spell half a character
    return Label(format_traits(codes, names), why)


def parse_labels(text: str, count: int, names: TraitNames = TRAIT_NAMES) -> tuple[Label, ...]:
    """The labels of sentences 1 to `count`, in that order. One fault spoils the whole answer."""
    # A reason may quote a `<think>` tag, so an answer that is JSON from the start is read as it stands.
    body = text if text.lstrip().startswith(("{", "```")) else without_thinking(text)[1]
    answers = [value["labels"] for value in json_objects(body) if "labels" in value]
    if not answers:
        raise Malformed('it holds no valid JSON object with the key "labels"')
    if any(answer != answers[0] for answer in answers):
        raise Malformed("it holds several different answers")
    entries = answers[0]
    if not isinstance(entries, list) or not all(isinstance(entry, dict) for entry in entries):
        raise Malformed('"labels" is not a list of objects')
    by_id = {str(entry.get("id")): entry for entry in entries}
    ids = [str(number) for number in range(1, count + 1)]
    if len(entries) != count or set(by_id) != set(ids):
        raise Malformed(f"the ids are not 1 to {count}, each exactly once")
    return tuple(_label(by_id[number], names) for number in ids)
