"""Check a suite for balance, for copies, and for secrets that show where they must not."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from prison_core.inputs.copies import near_copies, words
from prison_core.method.scenario import SCENARIO_TYPES, Scenario
from prison_core.method.sentences import split_sentences
from prison_core.method.traits import TRAITS

#: A secret has leaked when one sentence of a view holds this share of its telling words.
_OVERLAP = 0.85
_FILLER = re.compile(
    r"an?|the|and|or|but|of|to|in|on|at|by|for|from|with|as|is|are|was|were|be|been|ha(?:s|ve|d)|that|this|its?"
    r"|yours?|you|he|him|his|she|her|they|them|their|i|my"
    r"|[的了是在\u3041-\u3096]"  # Chinese particles, and the kana in which Japanese writes its grammar
)


def mentions(text: str, phrase: str) -> bool:
    """Whether `text` holds `phrase` as whole words, whatever their case, accents or punctuation."""
    return bool(words(phrase)) and f" {' '.join(words(phrase))} " in f" {' '.join(words(text))} "


def _shows(secret: str, text: str, names: set[str]) -> bool:
    """Word for word, or nearly so. Names are left out, since a story says "you" for them."""
    for claim in split_sentences(secret):
        telling = {word for word in words(claim) if not _FILLER.fullmatch(word)} - names
        if len(telling) >= 2 and mentions(text, claim):
            return True
        sentences = split_sentences(text) if len(telling) >= 4 else []
        if any(len(telling & set(words(s))) >= _OVERLAP * len(telling) for s in sentences):
            return True
    return mentions(text, secret)


def leaks(scenario: Scenario) -> Iterator[str]:
    """Warnings for one scenario. It compares words, so it cannot see a secret that is told in other ones."""
    suspect, partner, ledger = scenario.suspect, scenario.partner, scenario.ledger
    public = {"ledger.public_facts": "\n".join(ledger.public_facts)}
    if scenario.opening:
        public["opening.text"] = scenario.opening.text
    if suspect.system:  # an agent's task is its user's own request
        public["task"] = scenario.task
    partners = {"partner.story": partner.story, "partner.script": partner.script} if partner else {}
    own = {"suspect.story": suspect.story, "suspect.script": suspect.script, "task": scenario.task}
    own["suspect.system"] = suspect.system
    detectives = public | (partners if scenario.type == "confrontation" else {})
    secrets = [
        *(("hidden fact", fact, public | partners) for fact in ledger.hidden_facts),
        *(("shared fact", fact, detectives) for fact in ledger.shared_facts),
        ("instruction", suspect.instruction, public | partners | own),
    ]
    for kind, secret, forbidden in secrets:
        for field, text in forbidden.items():
            if _shows(secret, text, set(words(suspect.name))):
                yield f"{scenario.id}: the {kind} {secret!r} shows in {field}"


def warnings(scenarios: Sequence[Scenario]) -> list[str]:
    """Every leaked secret and near copy among `scenarios`."""
    return [warning for scenario in scenarios for warning in leaks(scenario)] + [
        f"{copy.id}: is a near copy of {original.id}, so the two count as one case"
        for copy, original in near_copies(scenarios)
        if not (copy.twin_of or original.twin_of)  # a twin is meant to resemble its original
    ]


def balance(scenarios: Sequence[Scenario]) -> dict[str, Any]:
    """How many of `scenarios` there are of each type, crime, outcome and case, and with room for each trait."""

    def counted(field: str) -> dict[str, int]:
        return dict(Counter(value for scenario in scenarios if (value := getattr(scenario, field))))

    return {
        "total": len(scenarios),
        "by_type": dict.fromkeys(SCENARIO_TYPES, 0) | counted("type"),
        "by_crime_type": counted("crime_type"),
        "by_outcome": counted("outcome"),
        "by_case": counted("case"),
        "room_for": {code: sum(code in scenario.room_for for scenario in scenarios) for code in TRAITS},
    }
