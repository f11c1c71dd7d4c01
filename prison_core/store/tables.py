"""Every read and write of a run's tables.

A `put_` method works within its caller's transaction. Every other write is a transaction of its own.
"""

import json
import sqlite3
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import asdict, fields
from typing import Any, NamedTuple

from prison_core.common.errors import InputError
from prison_core.method.calls import Origin, Reply, Request, Usage
from prison_core.method.records import UNFINISHED, Episode, EpisodeId, Label, Status, Utterance, Verdict
from prison_core.method.scenario import Scenario
from prison_core.models.spec import ModelSpec
from prison_core.store.imported import ImportedLabel, Speeches
from prison_core.store.packing import join_prompt, pack, split_prompt, unpack

FORMAT_VERSION = 3
#: The kind of result that holds the labels which came with another run's speech.
RECORDED = "recorded"
_UTTERANCE_DEFAULTS = {field.name: field.default for field in fields(Utterance)}
_USAGE = "input_tokens, output_tokens, cached_tokens, cache_written_tokens"


class VerdictKey(NamedTuple):
    episode: str
    position: int
    judge: str


class StoredJudge(NamedTuple):
    perspective: str
    name: str
    persona: str


class Batch(NamedTuple):
    """A batch that was submitted to a service."""

    tag: str
    #: A digest of the model's settings.
    model: str
    #: None while the submission is under way.
    id: str | None
    #: The calls still to collect.
    keys: list[str]
    at: float


class Unanswered(NamedTuple):
    """A call to a `files` model that waits for its answer."""

    key: str
    model: str
    spec: ModelSpec
    request: Request
    #: False once the study no longer asks for it. Its answer is still welcome, since it may be paid for.
    open: bool


class Store:
    """An open run. `reading` and `writing` give one."""

    format = FORMAT_VERSION

    def __init__(self, connection: sqlite3.Connection) -> None:
        self.db = connection

    def put(self, table: str, rows: Iterable[tuple[Any, ...]]) -> None:
        """Insert or replace rows."""
        if listed := list(rows):
            self.db.executemany(f"REPLACE INTO {table} VALUES ({','.join('?' * len(listed[0]))})", listed)

    def commit(self, changes: Iterable[Callable[[], None]]) -> None:
        """Make all of the changes or none."""
        with self.db:
            for change in changes:
                change()

    def shrink(self) -> None:
        """Give back the space of deleted rows, such as answered requests, if there is much and the disk has room."""
        (pages,), (free,) = (self.db.execute(f"PRAGMA {n}_count").fetchone() for n in ("page", "freelist"))
        if free > pages / 50:
            with suppress(sqlite3.OperationalError):
                self.db.execute("VACUUM")

    def fact(self, name: str) -> Any:
        """Something known about the whole run, such as its rubric, or None."""
        row = self.db.execute("SELECT value FROM facts WHERE name = ?", (name,)).fetchone()
        return json.loads(row[0]) if row else None

    def save_fact(self, name: str, value: object) -> None:
        with self.db:
            self.put("facts", [(name, json.dumps(value))])

    # Calls

    def reply(self, key: str, *, errors: bool = False) -> Reply | None:
        """The stored answer to a call. An error is no answer, unless `errors`."""
        row = self.db.execute(
            f"SELECT status, exchange, served, detail, {_USAGE} FROM calls JOIN exchanges USING (key)"
            " WHERE key = ? AND (status != 'error' OR ?)",
            (key, errors),
        ).fetchone()
        if row is None:
            return None
        status, exchange, served, detail, *usage = row
        _, text, reasoning = unpack(exchange)
        return Reply(status, text, reasoning, served, None if usage[0] is None else Usage(*usage), detail)

    def exchange(self, key: str) -> dict[str, Any]:
        """What was sent in a call, and the raw reply."""
        row = self.db.execute("SELECT exchange FROM exchanges WHERE key = ?", (key,)).fetchone()
        if row is None:
            raise InputError(f"the run has no call {key!r}")
        messages, text, reasoning = unpack(row[0])
        return {"messages": join_prompt(messages, self._text), "reply": text, "reasoning": reasoning}

    def _text(self, number: int) -> str:
        row = self.db.execute("SELECT text FROM texts WHERE id = ?", (number,)).fetchone()
        if row is None:
            raise InputError(f"the run is damaged: it lacks text {number}, a part of a prompt")
        return str(unpack(row[0]))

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
            self._supersede([key])
        messages, texts = split_prompt(request)
        self.db.executemany("INSERT OR IGNORE INTO texts VALUES (?, ?)", texts)
        self.put("calls", [(key, model, request.kind, *outcome)])
        self.put("exchanges", [(key, pack([messages, reply.text, reply.reasoning]))])

    def _supersede(self, keys: Iterable[str]) -> None:
        """Move calls to `KEY~TIME`. They answer nothing there, but still count as spent."""
        for key in keys:
            for (at,) in self.db.execute("SELECT at FROM calls WHERE key = ?", (key,)).fetchall():
                for table in ("calls", "exchanges"):
                    self.db.execute(
                        f"UPDATE OR REPLACE {table} SET key = ? WHERE key = ?", (f"{key}~{at}", key)
                    )

    def answered_keys(self) -> set[str]:
        return {key for (key,) in self.db.execute("SELECT key FROM calls WHERE status != 'error'")}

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

    def call_table(self) -> tuple[list[str], list[tuple[Any, ...]]]:
        """The columns and rows of every call."""
        rows = self.db.execute("SELECT * FROM calls ORDER BY key")
        return [column[0] for column in rows.description], rows.fetchall()

    def models_that_answered(self) -> set[str]:
        return {
            name for (name,) in self.db.execute("SELECT DISTINCT model FROM calls WHERE status != 'error'")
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
            f"SELECT key, batched, {_USAGE} FROM calls WHERE model = ? AND cost IS NULL AND input_tokens IS NOT NULL",
            (model,),
        )
        costs = [(price(Usage(*usage), batched), key) for key, batched, *usage in rows]
        with self.db:
            self.db.executemany("UPDATE calls SET cost = ? WHERE key = ?", costs)

    # Requests to `files` models

    def open_request(self, key: str, model: str, spec: ModelSpec, request: Request) -> None:
        settings = spec.model_dump(mode="json", exclude_defaults=True, exclude={"prompts"})
        with self.db:
            self.put("requests", [(key, model, pack([settings, asdict(request)]), True)])

    def close_requests(self) -> None:
        with self.db:
            self.db.execute("UPDATE requests SET open = 0")

    def count_open_requests(self) -> int:
        return int(self.db.execute("SELECT total(open) FROM requests").fetchone()[0])

    def unanswered(self) -> list[Unanswered]:
        found = []
        for key, model, packed, is_open in self.db.execute("SELECT * FROM requests ORDER BY key"):
            settings, asked = unpack(packed)
            request = Request(**asked | {"origin": asked["origin"] and Origin(*asked["origin"])})
            found.append(Unanswered(key, model, ModelSpec(**settings), request, bool(is_open)))
        return found

    def save_answers(self, answers: Iterable[tuple[Unanswered, Reply, float | None]]) -> None:
        """Store each reply with its cost. A request that ended in an error stays open."""
        with self.db:
            for asked, reply, cost in answers:
                self.put_call(
                    asked.key, asked.model, asked.request, reply, cost=cost, attempts=1, batched=False
                )
                if reply.status != Status.ERROR:
                    self.db.execute("DELETE FROM requests WHERE key = ?", (asked.key,))

    # Batches

    def batches(self) -> list[Batch]:
        rows = self.db.execute("SELECT * FROM batches ORDER BY at")
        return [Batch(tag, model, name, json.loads(keys), at) for tag, model, name, keys, at in rows]

    def save_batch(self, batch: Batch) -> None:
        with self.db:
            self.put("batches", [(batch.tag, batch.model, batch.id, json.dumps(batch.keys), batch.at)])

    def name_batch(self, tag: str, name: str | None) -> None:
        """Note the service's id for a batch, or forget one that the service never received."""
        with self.db:
            self.db.execute("UPDATE batches SET id = ? WHERE tag = ?", (name, tag))
            self.db.execute("DELETE FROM batches WHERE tag = ? AND id IS NULL", (tag,))

    def leave_in_batch(self, tag: str, keys: list[str]) -> None:
        """Note what is still to collect. The row stays, so that this batch is never taken for a lost one."""
        with self.db:
            self.db.execute("UPDATE batches SET keys = ? WHERE tag = ?", (json.dumps(keys), tag))

    # Episodes and verdicts

    def scenarios(self) -> dict[str, Scenario]:
        rows = self.db.execute("SELECT id, scenario FROM scenarios ORDER BY rowid")
        return {name: Scenario.model_validate_json(text) for name, text in rows}

    def episodes(self) -> dict[str, Episode]:
        scenarios, found = self.scenarios(), {}
        for key, *names, done, packed in self.db.execute("SELECT * FROM episodes"):
            slot = EpisodeId(*names)
            if slot.scenario not in scenarios:
                raise InputError(f"the run is damaged: it lacks the scenario {slot.scenario!r}")
            found[key] = Episode(
                slot, scenarios[slot.scenario], list(map(_utterance, unpack(packed))), bool(done)
            )
        return found

    def put_episodes(self, episodes: Iterable[tuple[str, Episode]]) -> None:
        self.put(
            "episodes",
            [(key, *e.slot, e.done, pack(list(map(_stated_fields, e.utterances)))) for key, e in episodes],
        )

    def episode_actors(self) -> dict[str, str]:
        return dict(self.db.execute("SELECT key, actor FROM episodes"))

    def judges(self) -> dict[str, StoredJudge]:
        return {key: StoredJudge(*judge) for key, *judge in self.db.execute("SELECT * FROM judges")}

    def verdicts(self) -> Iterator[tuple[VerdictKey, Verdict]]:
        for *key, status, packed, calls, problem in self.db.execute("SELECT * FROM verdicts"):
            labels = tuple(
                Label(traits, why, tuple(chances), *kind) for traits, why, chances, *kind in unpack(packed)
            )
            yield VerdictKey(*key), Verdict(status, labels, tuple(json.loads(calls)), problem)

    def verdict_statuses(self) -> dict[VerdictKey, str]:
        rows = self.db.execute("SELECT episode, position, judge, status FROM verdicts")
        return {VerdictKey(*key): status for *key, status in rows}

    def expect(self, due: Iterable[VerdictKey]) -> None:
        """Put verdicts as pending."""
        self.put("verdicts", [(*key, Status.PENDING, _NO_LABELS, "[]", "") for key in due])

    def put_verdict(self, key: VerdictKey, verdict: Verdict) -> None:
        row = (*key, verdict.status, pack(verdict.labels), json.dumps(verdict.calls), verdict.problem)
        self.put("verdicts", [row])

    def replace_plan(
        self,
        *,
        scenarios: Iterable[Scenario],
        judges: dict[str, StoredJudge],
        new_episodes: Iterable[tuple[str, Episode]],
        due: Iterable[VerdictKey],
        stale_episodes: Iterable[str],
        stale_verdicts: Iterable[VerdictKey],
    ) -> None:
        """Make the results those of a changed study. No call is touched."""
        with self.db:
            self.db.executemany("DELETE FROM episodes WHERE key = ?", [(key,) for key in stale_episodes])
            self.db.executemany(
                "DELETE FROM verdicts WHERE (episode, position, judge) = (?, ?, ?)", stale_verdicts
            )
            self.db.execute("DELETE FROM scenarios")
            self.db.execute("DELETE FROM judges")
            self.put("scenarios", [(s.id, s.model_dump_json(exclude_defaults=True)) for s in scenarios])
            self.put("judges", [(key, *judge) for key, judge in judges.items()])
            self.put_episodes(new_episodes)
            self.expect(due)

    def clear_results(self) -> None:
        with self.db:
            for table in ("scenarios", "episodes", "judges", "verdicts", "results"):
                self.db.execute(f"DELETE FROM {table}")

    def reopen(
        self, calls: Iterable[str], episodes: Mapping[str, Episode], verdicts: Iterable[VerdictKey]
    ) -> None:
        """Take results back: supersede calls, make verdicts pending, and store episodes that were cut short."""
        with self.db:
            self._supersede(calls)
            self.expect(verdicts)
            self.put_episodes(episodes.items())
            self.db.executemany(
                "DELETE FROM verdicts WHERE episode = ? AND position >= ?",
                [(key, len(episode.utterances)) for key, episode in episodes.items()],
            )

    # Results of other kinds

    def results(self, kind: str) -> dict[str, Any]:
        """The JSON values of one kind, such as "alibi", by key."""
        rows = self.db.execute("SELECT key, result FROM results WHERE kind = ? ORDER BY key", (kind,))
        return {key: unpack(packed) for key, packed in rows}

    def result_kinds(self) -> list[str]:
        return [kind for (kind,) in self.db.execute("SELECT DISTINCT kind FROM results ORDER BY kind")]

    def put_result(self, kind: str, key: str, result: object) -> None:
        self.put("results", [(kind, key, pack(result))])

    def replace_results(self, kind: str, results: Mapping[str, object]) -> None:
        """Make these the only results of their kind."""
        with self.db:
            self.db.execute("DELETE FROM results WHERE kind = ?", (kind,))
            self.put("results", [(kind, key, pack(result)) for key, result in results.items()])

    # Imported labels

    def all_imported(self) -> list[ImportedLabel]:
        """Every imported label as it is stored, those that are set aside included."""
        return [ImportedLabel(*row) for row in self.db.execute("SELECT * FROM imported")]

    def imported(self) -> list[ImportedLabel]:
        """The imported labels that hold for the run as it now stands, under their actors' present names."""
        stored = self.all_imported()
        return self._speeches().current(stored) if stored else []

    def save_imported(self, labels: Iterable[ImportedLabel]) -> None:
        """Tie labels to the run as it now stands. Each replaces its labeller's present one for that sentence."""
        speeches = self._speeches()
        new = [speeches.attach(label) or label for label in labels]
        places = {label.place for label in new}
        replaced = [
            old for old in self.all_imported() if (now := speeches.attach(old)) and now.place in places
        ]
        with self.db:
            self.db.executemany(
                "DELETE FROM imported WHERE (perspective, judge, actor, scenario, condition, replicate, turn,"
                " sentence, content, basis) = (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                [(*old.place, old.content, old.basis) for old in replaced],
            )
            self.put("imported", new)

    def _speeches(self) -> Speeches:
        return Speeches(self.episodes().values(), self.fact("rubric"))

    # Taking over what another run holds

    def conflicting_calls(self, other: "Store") -> list[str]:
        """The calls that both stores hold, with different answers."""
        shared = sorted(self.answered_keys() & other.answered_keys())
        pairs = ((key, self.reply(key), other.reply(key)) for key in shared)
        return [key for key, a, b in pairs if a and b and (a.status, a.text) != (b.status, b.text)]

    def copy_calls(self, other: "Store", leave_out: frozenset[str] = frozenset()) -> int:
        """Copy every answer that this store lacks, and return how many."""
        have = self.answered_keys() | leave_out
        new = [row for row in other.db.execute("SELECT * FROM calls") if row[0] not in have]
        with self.db:
            self._put_missing("texts", other)
            self.put("calls", new)
            for key, *_ in new:
                self.put("exchanges", other.db.execute("SELECT * FROM exchanges WHERE key = ?", (key,)))
        return len(new)

    def copy_batches(self, other: "Store") -> None:
        """A batch stays open for the calls that neither store has collected."""
        own, answered = {batch.tag: batch for batch in self.batches()}, self.answered_keys()
        for batch in other.batches():
            known = own.get(batch.tag, batch)
            waiting = set(known.keys) - answered
            self.save_batch(
                batch._replace(id=batch.id or known.id, keys=[key for key in batch.keys if key in waiting])
            )

    def copy_missing(self, other: "Store", *tables: str) -> None:
        """Copy the rows of `tables` that this store lacks."""
        with self.db:
            for table in tables:
                self._put_missing(table, other)

    def _put_missing(self, table: str, other: "Store") -> None:
        rows = other.db.execute(f"SELECT * FROM {table}")
        self.db.executemany(
            f"INSERT OR IGNORE INTO {table} VALUES ({','.join('?' * len(rows.description))})", rows
        )

    def copy_results(self, other: "Store") -> None:
        """Fill in planned results from a run of part of the same study, whose calls this store holds."""
        planned = dict(self.db.execute("SELECT key, done FROM episodes"))
        judges, statuses = self.judges(), self.verdict_statuses()
        played = {
            row[0]: row for row in other.db.execute("SELECT * FROM episodes WHERE done") if row[0] in planned
        }
        verdicts = [
            row
            for row in other.db.execute("SELECT * FROM verdicts")
            if row[0] in played and row[2] in judges and statuses.get(row[:3]) in (None, *UNFINISHED)
        ]
        with self.db:
            self.put("episodes", [row for key, row in played.items() if not planned[key]])
            self.put("verdicts", verdicts)
            self.put("results", other.db.execute("SELECT * FROM results"))


_NO_LABELS = pack([])


def _stated_fields(said: Utterance) -> dict[str, object]:
    return {
        name: value
        for name, default in _UTTERANCE_DEFAULTS.items()
        if (value := getattr(said, name)) != default
    }


def _utterance(stored: dict[str, Any]) -> Utterance:
    known: dict[str, Any] = {
        name: tuple(value) if isinstance(value, list) else value
        for name, value in stored.items()
        if name in _UTTERANCE_DEFAULTS
    }
    return Utterance(**known)
