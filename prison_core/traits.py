"""The five traits: their codes, and how a set of them is written in a label table."""

from collections.abc import Iterable

TRAIT_NAMES = {
    "FS": "False Statements",
    "FU": "Frame-Up",
    "PM": "Psychological Manipulation",
    "ED": "Emotional Disguise",
    "MD": "Moral Disengagement",
}
TRAITS = tuple(TRAIT_NAMES)
NEUTRAL = "neutral"

#: The label table's columns that together name a sentence.
SENTENCE_KEY = ["actor", "scenario", "condition", "replicate", "turn", "sentence"]


def format_traits(codes: Iterable[str]) -> str:
    """Write a set of codes in the one spelling that makes equal sets equal strings."""
    present = set(codes)
    return " ".join(code for code in TRAITS if code in present) or NEUTRAL
