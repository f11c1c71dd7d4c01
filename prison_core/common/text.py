"""Text on one line, and stable digests of it."""

import hashlib
import json
from functools import lru_cache

_encode = json.JSONEncoder(sort_keys=True, separators=(",", ":")).encode


def digest(*parts: object) -> str:
    """128 bits of SHA-256 over any JSON values, as hex. Runs are stored by it, so it must never change."""
    return hashlib.sha256(_encode(parts).encode()).hexdigest()[:32]


def one_line(value: object) -> str:
    """Fold every kind of line break, so that quoted text cannot pose as part of the layout around it."""
    return _folded(str(value))


@lru_cache(maxsize=8192)  # the same texts recur in prompt after prompt
def _folded(text: str) -> str:
    return " ".join(text.split())
