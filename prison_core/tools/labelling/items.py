"""Item ids, such as `g-k3vq7mzt2a-x4nd6hpe`: the view, the sentence, and its sampling weight.

An id is all that an import needs, so nothing is stored at export and no other column has to survive.
"""

import base64
import re
import struct
from typing import Any

import pandas as pd

from prison_core.common.spreadsheets.cells import missing
from prison_core.common.spreadsheets.read import Table
from prison_core.common.text import digest
from prison_core.method.records import Perspective
from prison_core.method.traits import SENTENCE_KEY

_ID = re.compile(r"([gd])-([a-z2-7]{10})-([a-z2-7]{8})")


def _letters(data: bytes) -> str:
    return base64.b32encode(data).decode().lower()


def _fingerprints(sentences: pd.DataFrame, view: Perspective) -> list[bytes]:
    """A digest of each sentence, the rubric, and all that the view shows with it. Later turns do not change it."""
    columns = [*SENTENCE_KEY, "content", *sentences.columns.intersection([f"{view}_basis"])]
    return [
        bytes.fromhex(digest(view, *row)) for row in sentences[columns].itertuples(index=False, name=None)
    ]


def _masked(weight: bytes, fingerprint: bytes) -> bytes:
    """Equal weights would show which rows share an actor or a condition. Masking twice undoes it."""
    return bytes(a ^ b for a, b in zip(weight, fingerprint[-4:], strict=True))


def _id(view: Perspective, fingerprint: bytes, weight: bytes) -> str:
    check = bytes.fromhex(digest(fingerprint.hex(), weight.hex()))[:1]
    return f"{view[0]}-{_letters(fingerprint)[:10]}-{_letters(_masked(weight, fingerprint) + check)}"


def item_ids(sentences: pd.DataFrame, view: Perspective) -> list[str]:
    """An id for each row of `Run.sentences` in `sentences`, which also has a `weight`."""
    pairs = zip(_fingerprints(sentences, view), sentences["weight"], strict=True)
    return [_id(view, fingerprint, struct.pack(">f", weight)) for fingerprint, weight in pairs]


def find_items(table: Table, sentences: pd.DataFrame, view: Perspective) -> dict[int, tuple[Any, float]]:
    """For each row of `table` with an item id: its row of `sentences`, and its weight to seven figures."""
    pairs = zip(_fingerprints(sentences, view), sentences.itertuples(index=False), strict=True)
    known = {_letters(fingerprint)[:10]: (fingerprint, row) for fingerprint, row in pairs}
    found = {}
    for row, parts in table.parse("item", _parts).dropna().items():
        if parts[1] != view[0]:
            raise table.error(
                row,
                f"this sheet shows the {'God' if parts[1] == 'g' else 'Detective'} view, but these labels must"
                f" be made from a sheet exported with --view {view}",
            )
        if parts[2] not in known:
            raise table.error(
                row,
                "the run has no such item: the file is from another run, the id was altered,"
                " or its conversation, its scene or the rubric has since changed",
            )
        fingerprint, sentence = known[parts[2]]
        weight = _masked(base64.b32decode(parts[3].upper())[:4], fingerprint)
        if _id(view, fingerprint, weight) != parts[0]:
            raise table.error(row, "the item id was altered; copy it again from the exported sheet")
        found[row] = sentence, float(f"{struct.unpack('>f', weight)[0]:.7g}")
    return found


def _parts(text: str) -> re.Match[str] | None:
    if not (parts := _ID.fullmatch(text.lower())) and not missing(text):
        raise ValueError(f"is {text!r}, which is not an item id; copy it again from the exported sheet")
    return parts
