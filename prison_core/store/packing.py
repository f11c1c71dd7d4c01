"""How values and prompts are written to the database, in little space."""

import hashlib
import json
import sys
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from prison_core.method.calls import Request

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

#: A line this long is a speech or a story, which later prompts repeat.
_LONG = 300
_compressor = zstd.ZstdCompressor(level=1)
Undecodable = zstd.ZstdError


def pack(value: object) -> bytes:
    """Any JSON value, compressed."""
    return _compressor.compress(json.dumps(value).encode(), _compressor.FLUSH_FRAME)


def unpack(stored: bytes | str) -> Any:
    """The value that was packed. Older formats hold results as plain JSON."""
    return json.loads(stored if isinstance(stored, str) else zstd.decompress(stored))


@lru_cache(maxsize=4096)
def _text_row(text: str) -> tuple[int, bytes]:
    packed = pack(text)
    return int.from_bytes(hashlib.sha256(packed).digest()[:8], signed=True), packed


def split_prompt(request: Request) -> tuple[list[list[str | int]], list[tuple[int, bytes]]]:
    """Each message as its role and pieces, and the rows of `texts` that the numbers among those stand for."""
    messages, texts = [], []
    for message in request.messages:
        text = message["content"]
        shared = request.shared if message is request.messages[-1] else 0
        if message["role"] == "system":
            shared = len(text)
        pieces: list[str | int] = [message["role"]]
        for part in (text[:shared], *text[shared:].splitlines(keepends=True)):
            if len(part) >= _LONG:
                texts.append(_text_row(part))
                pieces.append(texts[-1][0])
            elif len(pieces) > 1 and isinstance(pieces[-1], str):
                pieces[-1] += part
            else:
                pieces.append(part)
        messages.append(pieces)
    return messages, texts


def join_prompt(messages: list[list[str | int]], text: Callable[[int], str]) -> list[dict[str, Any]]:
    """The messages as they were sent. `text` looks up a row of `texts`."""
    return [
        {"role": role, "content": "".join(text(p) if isinstance(p, int) else p for p in pieces)}
        for role, *pieces in messages
    ]
