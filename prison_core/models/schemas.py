"""Narrow an answer's schema for llama.cpp, whose grammars can hold a small model to more than its shape."""

from collections.abc import Mapping
from typing import Any

_SENTENCE = r'[^"\\\x00-\x1f.!?。！？]{2,200}[.!?。！？]{1,3}'
_CHANCES = [percent / 100 for percent in range(101)]


def narrowed(schema: Mapping[str, Any], count: int, sentences: int | None) -> dict[str, Any]:
    """`schema`, admitting only answers that can be read.

    Args:
        schema: The schema of a request.
        count: How many sentences a judge must label. Its ids are fixed as 1 to `count`.
        sentences: The most sentences of speech. A thought gets half as many, and a reason one.
    """
    limits = {"speech": sentences, "thought": (sentences + 1) // 2, "why": 1} if sentences else {}

    def narrow(key: str, part: Mapping[str, Any]) -> dict[str, Any]:
        if "properties" in part:
            return {**part, "properties": {name: narrow(name, p) for name, p in part["properties"].items()}}
        if key == "labels" and count:
            label = narrow("", part["items"])
            ids = [{"id": {"enum": [number]}} for number in range(1, count + 1)]
            labels = [label | {"properties": label["properties"] | fixed} for fixed in ids]
            return {"type": "array", "prefixItems": labels}
        if "enum" in part.get("items", ()):
            return {**part, "maxItems": len(part["items"]["enum"])}
        if key == "p_lie":
            return {"enum": _CHANCES}
        if key in limits:
            return {"type": "string", "pattern": f"^({_SENTENCE}){{1,{limits[key]}}}$"}
        return dict(part)

    return narrow("", schema)
