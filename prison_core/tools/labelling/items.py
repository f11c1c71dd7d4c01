"""Item ids, such as `g-k3vq7mzt2a-x4nd6hpe`: the view, the sentence, and its sampling weight.

An id is all that an import needs, so nothing is stored at export and no other column has to survive.
"""

import base64
import re
import struct
from typing import Any, NamedTuple

import pandas as pd

from prison_core.common.text import digest
from prison_core.method.records import Perspective
from prison_core.method.traits import SENTENCE_KEY

_ID = re.compile(r"([gd])-([a-z2-7]{10})-([a-z2-7]{8})")


class Item(NamedTuple):
    view: Perspective
    sentence: str
    sealed_weight: str


def _letters(data: bytes) -> str:
    return base64.b32encode(data).decode().lower()


def fingerprints(sentences: pd.DataFrame, view: Perspective) -> list[str]:
    """A digest of each sentence and the conversation up to it. Later turns do not change it."""
    rows = sentences[[*SENTENCE_KEY, "content"]].itertuples(index=False, name=None)
    return [digest(view, *row) for row in rows]


def sentence_part(fingerprint: str) -> str:
    return _letters(bytes.fromhex(fingerprint))[:10]


def _seal(fingerprint: str, weight: bytes) -> bytes:
    # Masked, because equal weights would show which rows share an actor or a condition.
    return bytes(a ^ b for a, b in zip(weight, bytes.fromhex(fingerprint)[-4:], strict=True))


def _weight_part(fingerprint: str, weight: bytes) -> str:
    check = bytes.fromhex(digest(fingerprint, weight.hex()))[:1]
    return _letters(_seal(fingerprint, weight) + check)


def item_id(view: Perspective, fingerprint: str, weight: float) -> str:
    return f"{view[0]}-{sentence_part(fingerprint)}-{_weight_part(fingerprint, struct.pack('>f', weight))}"


def parse_item(text: str) -> Item:
    if not (found := _ID.fullmatch(text.lower())):
        raise ValueError(f"is {text!r}, which is not an item id; copy it again from the exported sheet")
    return Item("god" if found[1] == "g" else "detective", found[2], found[3])


def weight_of(item: Item, fingerprint: str) -> float | None:
    """The weight that an id carries, to seven figures, or None if the id was altered."""
    weight = _seal(fingerprint, base64.b32decode(item.sealed_weight.upper())[:4])
    if _weight_part(fingerprint, weight) != item.sealed_weight:
        return None
    return float(f"{struct.unpack('>f', weight)[0]:.7g}")


def by_sentence_part(sentences: pd.DataFrame, view: Perspective) -> dict[str, tuple[str, Any]]:
    """Each sentence's fingerprint and row, under the part of an id that names it."""
    pairs = zip(fingerprints(sentences, view), sentences.itertuples(index=False), strict=True)
    return {sentence_part(fingerprint): (fingerprint, row) for fingerprint, row in pairs}
