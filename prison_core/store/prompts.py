"""The prompts of calls. The opening that many share, such as the rubric or a scene, is stored once."""

import json
import zlib
from functools import lru_cache
from typing import Any

from prison_core.common.errors import InputError
from prison_core.common.text import digest
from prison_core.method.calls import Request
from prison_core.store.tables import Tables


def _pack(value: object) -> bytes:
    return zlib.compress(json.dumps(value).encode())


def _unpack(blob: bytes) -> Any:
    return json.loads(zlib.decompress(blob))


@lru_cache(maxsize=2048)
def _opening_row(text: str) -> tuple[str, bytes]:
    return digest(text), _pack(text)


class Prompts(Tables):
    def put_prompt(self, request: Request) -> bytes:
        """Store the shared openings, within the caller's transaction, and return the rest for `exchanges`."""
        messages: list[Any] = list(request.messages)
        shared = {len(messages) - 1: request.shared}
        if messages[0]["role"] == "system":
            shared[0] = len(messages[0]["content"])
        for index, length in shared.items():
            if length:
                text = messages[index]["content"]
                row = _opening_row(text[:length])
                self.db.execute("INSERT OR IGNORE INTO openings VALUES (?, ?)", row)
                messages[index] = {**messages[index], "opening": row[0], "content": text[length:]}
        sent: dict[str, object] = {"messages": messages}
        return _pack(sent)

    def prompt(self, stored: bytes) -> dict[str, Any]:
        """The whole of what was sent, from what `put_prompt` returned."""
        sent: dict[str, Any] = _unpack(stored)
        for message in sent["messages"]:
            if key := message.pop("opening", None):
                row = self.db.execute("SELECT text FROM openings WHERE key = ?", (key,)).fetchone()
                if row is None:
                    raise InputError(f"the run is damaged: it lacks {key}, the opening of a prompt")
                message["content"] = _unpack(row[0]) + message["content"]
        return sent

    def copy_openings(self, other: "Prompts") -> None:
        self.db.executemany(
            "INSERT OR IGNORE INTO openings VALUES (?, ?)", other.db.execute("SELECT * FROM openings")
        )
