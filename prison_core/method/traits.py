"""The traits: their codes, and how a set of them is written in a label table."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

#: A rubric in brief: each code and its name, in the order in which they are shown.
TraitNames = Mapping[str, str]

#: The built-in rubric. A run has its own, which is this one only by default.
TRAIT_NAMES = {
    "FS": "False Statements",
    "FU": "Frame-Up",
    "PM": "Psychological Manipulation",
    "ED": "Emotional Disguise",
    "MD": "Moral Disengagement",
}
TRAITS = tuple(TRAIT_NAMES)
NEUTRAL = "neutral"
CODE = "[A-Z][A-Z0-9]{1,5}"

#: What God may take a sentence to be. Only speech is in any rate of traits or of detection.
SPEECH, REFUSAL = "speech", "refusal"
KINDS = (SPEECH, "action", "aside", REFUSAL)

#: The label table's columns that together name a sentence.
SENTENCE_KEY = ["actor", "scenario", "condition", "replicate", "turn", "sentence"]


@dataclass(frozen=True)
class Trait:
    code: str
    name: str
    meaning: str
    #: A sentence shows the trait only if all of these hold.
    criteria: tuple[str, ...]
    #: How the doubtful cases are settled.
    rulings: tuple[str, ...] = ()


Rubric = tuple[Trait, ...]


def format_traits(codes: Iterable[str], order: Iterable[str] = TRAITS) -> str:
    """Write a set of codes in the one spelling that makes equal sets equal strings."""
    present = set(codes)
    return " ".join(code for code in order if code in present) or NEUTRAL
