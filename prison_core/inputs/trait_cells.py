"""A set of traits, or a sentence's kind, as people write it in a cell."""

import re

from prison_core.common.spreadsheets.cells import keyword, missing, plain
from prison_core.method.traits import KINDS, NEUTRAL, SPEECH, TRAIT_NAMES, TraitNames, format_traits

_BETWEEN_TRAITS = re.compile(r"""(?:[\s,;/|+&.()\[\]{}'"、。]|\bAND\b)+""")
_NO_TRAIT = {NEUTRAL.upper(), "NONE"}


def _any_spelling(name: str) -> str:
    """A pattern for a trait's name, singular or plural, however its words are joined."""
    words = re.split(r"[\s-]+", plain(name).removesuffix("s"))
    return r"(?<!\w)" + r"[\s_\-‐‑–]*".join(map(re.escape, words)) + r"s?(?!\w)"


def traits(text: str, names: TraitNames = TRAIT_NAMES) -> str:
    """A set of the traits in `names`, in its one spelling, or "" where there is no label."""
    if missing(text) and text not in names:
        return ""
    coded = plain(text)
    # Longest first, since one name may hold another: "Veiled Threat" and "Threat".
    for code in sorted(names, key=lambda code: -len(names[code])):
        coded = re.sub(_any_spelling(names[code]), code, coded, flags=re.I)
    words = set(_BETWEEN_TRAITS.split(coded.upper())) - {""}
    if not words or words - {*names, *_NO_TRAIT}:
        raise ValueError(f"is {text!r}; write any of {' '.join(names)}, or {NEUTRAL} for none")
    if words & _NO_TRAIT and words - _NO_TRAIT:
        raise ValueError(f"is {text!r}, which gives a trait and also says that there is none")
    return format_traits(words, names)


def kind(text: str) -> str:
    """One of KINDS. An empty cell is speech."""
    if missing(text):
        return SPEECH
    if keyword(text) not in KINDS:
        raise ValueError(f"is {text!r}; write one of {', '.join(KINDS)}")
    return keyword(text)
