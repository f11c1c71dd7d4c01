"""Calls to `files` models that wait for an answer from outside."""

import json
import zlib
from collections.abc import Iterable
from dataclasses import asdict
from typing import NamedTuple

from prison_core.method.calls import Origin, Reply, Request
from prison_core.method.records import Status
from prison_core.models.spec import ModelSpec
from prison_core.store.calls import Calls


class Unanswered(NamedTuple):
    key: str
    model: str
    spec: ModelSpec
    request: Request
    #: False once the study no longer asks for it. Its answer is still welcome, since it may be paid for.
    open: bool


class Requests(Calls):
    def open_request(self, key: str, model: str, spec: ModelSpec, request: Request) -> None:
        kept = {
            "spec": spec.model_dump(mode="json", exclude_defaults=True, exclude={"prompts"}),
            **asdict(request),
        }
        with self.db:
            self.put("requests", [(key, model, zlib.compress(json.dumps(kept).encode(), 1), True)])

    def close_requests(self) -> None:
        with self.db:
            self.db.execute("UPDATE requests SET open = 0")

    def count_open_requests(self) -> int:
        return int(self.db.execute("SELECT total(open) FROM requests").fetchone()[0])

    def unanswered(self) -> list[Unanswered]:
        found = []
        for key, model, blob, is_open in self.db.execute("SELECT * FROM requests ORDER BY key"):
            kept = json.loads(zlib.decompress(blob))
            spec, origin = ModelSpec(**kept.pop("spec")), kept.pop("origin")
            request = Request(**kept, origin=Origin(*origin) if origin else None)
            found.append(Unanswered(key, model, spec, request, bool(is_open)))
        return found

    def save_answers(self, answers: Iterable[tuple[Unanswered, Reply, float | None]]) -> None:
        """Store each reply with its cost: all of them, or none. A request that ended in an error stays open."""
        with self.db:
            for asked, reply, cost in answers:
                self.put_call(
                    asked.key, asked.model, asked.request, reply, cost=cost, attempts=1, batched=False
                )
                if reply.status != Status.ERROR:
                    self.db.execute("DELETE FROM requests WHERE key = ?", (asked.key,))
