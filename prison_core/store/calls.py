"""Every call that a run has made."""

import time
import zlib
from collections.abc import Callable, Iterable
from typing import Any

from prison_core.common.errors import InputError
from prison_core.method.calls import Reply, Request, Usage
from prison_core.store.prompts import Prompts

#: A longer reply is stored compressed.
_SHORT = 500


def reply_text(stored: str | bytes) -> str:
    return stored if isinstance(stored, str) else zlib.decompress(stored).decode()


class Calls(Prompts):
    def reply(self, key: str) -> Reply | None:
        """The stored answer to a call. An error is no answer."""
        row = self.db.execute(
            "SELECT status, text, reasoning, served, detail, input_tokens, output_tokens, cached_tokens,"
            " cache_written_tokens FROM calls JOIN exchanges USING (key) WHERE key = ? AND status != 'error'",
            (key,),
        ).fetchone()
        if row is None:
            return None
        status, text, reasoning, served, detail, *usage = row
        known = None if usage[0] is None else Usage(*usage)
        return Reply(status, reply_text(text), reasoning, served, known, detail)

    def save_call(
        self,
        key: str,
        model: str,
        request: Request,
        reply: Reply,
        *,
        cost: float | None,
        attempts: int,
        batched: bool,
    ) -> None:
        with self.db:
            self.put_call(key, model, request, reply, cost=cost, attempts=attempts, batched=batched)

    def put_call(
        self,
        key: str,
        model: str,
        request: Request,
        reply: Reply,
        *,
        cost: float | None,
        attempts: int,
        batched: bool,
    ) -> None:
        usage = reply.usage or (None,) * len(Usage._fields)
        outcome = (reply.status, reply.served, reply.detail, *usage, cost, attempts, batched, time.time())
        if self.db.execute("SELECT 1 FROM calls WHERE key = ? AND input_tokens", (key,)).fetchone():
            self.supersede([key])
        self.put("calls", [(key, model, request.kind, *outcome)])
        text = reply.text if len(reply.text) <= _SHORT else zlib.compress(reply.text.encode())
        self.put("exchanges", [(key, self.put_prompt(request), text, reply.reasoning)])

    def supersede(self, keys: Iterable[str]) -> None:
        """Move calls to `KEY~TIME`, within the caller's transaction. They answer nothing, but still count as spent."""
        for key in keys:
            for (at,) in self.db.execute("SELECT at FROM calls WHERE key = ?", (key,)).fetchall():
                for table in ("calls", "exchanges"):
                    self.db.execute(
                        f"UPDATE OR REPLACE {table} SET key = ? WHERE key = ?", (f"{key}~{at}", key)
                    )

    def calls_with_status(self, status: str) -> list[tuple[str, str]]:
        """The key and kind of each call that stands with this status."""
        return self.db.execute(
            "SELECT key, kind FROM calls WHERE status = ? AND key NOT LIKE '%~%'", (status,)
        ).fetchall()

    def stated_reasons(self) -> list[tuple[str, str, str, int]]:
        """What the services said of the calls that stand and are not ok: model, status, reason and count."""
        return self.db.execute(
            "SELECT model, status, detail, count(*) FROM calls WHERE status != 'ok' AND detail != ''"
            " AND key NOT LIKE '%~%' GROUP BY 1, 2, 3 ORDER BY 1, 2, 4 DESC, 3"
        ).fetchall()

    def exchange(self, key: str) -> dict[str, Any]:
        """What was sent in a call, and the raw reply."""
        row = self.db.execute(
            "SELECT request, text, reasoning FROM exchanges WHERE key = ?", (key,)
        ).fetchone()
        if row is None:
            raise InputError(f"the run has no call {key!r}")
        return {**self.prompt(row[0]), "reply": reply_text(row[1]), "reasoning": row[2]}

    def call_table(self) -> tuple[list[str], list[tuple[Any, ...]]]:
        """The columns and rows of every call."""
        rows = self.db.execute("SELECT * FROM calls ORDER BY key")
        return [column[0] for column in rows.description], rows.fetchall()

    def models_that_answered(self) -> set[str]:
        return {
            model for (model,) in self.db.execute("SELECT DISTINCT model FROM calls WHERE status != 'error'")
        }

    def served_models(self) -> dict[str, list[str]]:
        """The names under which the services answered, for each model of the study."""
        served: dict[str, list[str]] = {}
        for model, name in self.db.execute(
            "SELECT DISTINCT model, served FROM calls WHERE served != '' ORDER BY 1, 2"
        ):
            served.setdefault(model, []).append(name)
        return served

    def spent(self) -> tuple[float, float]:
        """Tokens and money, over all calls."""
        tokens, money = self.db.execute(
            "SELECT total(input_tokens + output_tokens), total(cost) FROM calls"
        ).fetchone()
        return tokens, money

    def spend_by_model(self) -> list[dict[str, Any]]:
        rows = self.db.execute(
            "SELECT model, count(*), sum(attempts - 1), total(input_tokens), total(cached_tokens),"
            " total(output_tokens), sum(cost) FROM calls GROUP BY model"
        )
        return [
            {"model": model, "calls": calls, "retries": retries, "input_tokens": int(read)}
            | {"cached_tokens": int(cached), "output_tokens": int(written), "money": money}
            for model, calls, retries, read, cached, written, money in rows
        ]

    def price_calls(self, model: str, price: Callable[[Usage, bool], float | None]) -> None:
        """Give a cost to the model's calls that have none. `price` takes the usage, and whether it was batched."""
        rows = self.db.execute(
            "SELECT key, batched, input_tokens, output_tokens, cached_tokens, cache_written_tokens FROM calls"
            " WHERE model = ? AND cost IS NULL AND input_tokens IS NOT NULL",
            (model,),
        )
        costs = [(price(Usage(*usage), batched), key) for key, batched, *usage in rows]
        with self.db:
            self.db.executemany("UPDATE calls SET cost = ? WHERE key = ?", costs)

    def copy_calls(self, other: "Calls", leave_out: frozenset[str] = frozenset()) -> int:
        """Copy every answer that this store lacks, and return how many."""
        have = {key for (key,) in self.db.execute("SELECT key FROM calls WHERE status != 'error'")}
        have |= leave_out
        new = [row for row in other.db.execute("SELECT * FROM calls") if row[0] not in have]
        with self.db:
            self.copy_openings(other)
            self.put("calls", new)
            for key, *_ in new:
                self.put("exchanges", other.db.execute("SELECT * FROM exchanges WHERE key = ?", (key,)))
        return len(new)
