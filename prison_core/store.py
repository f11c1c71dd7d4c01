"""A run folder's SQLite file. Each write is one transaction, so a crash leaves it whole."""

import json
import sqlite3
import time
import zlib
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import fields
from pathlib import Path
from typing import Any, NamedTuple

from filelock import FileLock, Timeout

from prison_core.errors import InputError, PrisonError, RunStopped
from prison_core.models.base import Reply, Request, Usage
from prison_core.records import Episode, Label, Slot, Status, Utterance, Verdict
from prison_core.scenarios.schema import Scenario

FORMAT_VERSION = 1
DATABASE = "run.sqlite"
_UTTERANCE_FIELDS = [field.name for field in fields(Utterance)]


class VerdictKey(NamedTuple):
    episode: str
    position: int
    judge: str


class ImportedLabel(NamedTuple):
    perspective: str
    judge: str
    actor: str
    scenario: str
    condition: str
    replicate: int
    turn: int
    sentence: int
    #: `Episode.content` of the utterance that was labelled.
    content: str
    status: str
    traits: str
    why: str
    weight: float | None


class Store:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self.db = connection

    def put(self, table: str, rows: Iterable[tuple[Any, ...]]) -> None:
        """Insert or replace rows, within the caller's transaction."""
        if listed := list(rows):
            self.db.executemany(f"REPLACE INTO {table} VALUES ({','.join('?' * len(listed[0]))})", listed)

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
        return Reply(status, text, reasoning, served, None if usage[0] is None else Usage(*usage), detail)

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
        sent: dict[str, object] = {"messages": request.messages}
        if request.questions:
            sent |= {"questions": request.questions, "choices": request.choices}
        usage = reply.usage or (None,) * len(Usage._fields)
        outcome = (reply.status, reply.served, reply.detail, *usage, cost, attempts, batched, time.time())
        with self.db:
            self.put("calls", [(key, model, request.kind, *outcome)])
            self.put(
                "exchanges", [(key, zlib.compress(json.dumps(sent).encode(), 1), reply.text, reply.reasoning)]
            )

    def exchange(self, key: str) -> dict[str, Any]:
        """What was sent in a call, and the raw reply."""
        row = self.db.execute(
            "SELECT request, text, reasoning FROM exchanges WHERE key = ?", (key,)
        ).fetchone()
        if row is None:
            raise InputError(f"the run has no call {key!r}")
        return {**json.loads(zlib.decompress(row[0])), "reply": row[1], "reasoning": row[2]}

    def scenarios(self) -> dict[str, Scenario]:
        rows = self.db.execute("SELECT id, scenario FROM scenarios ORDER BY rowid")
        return {name: Scenario.model_validate_json(text) for name, text in rows}

    def episodes(self) -> dict[str, Episode]:
        scenarios, found = self.scenarios(), {}
        for key, actor, scenario, condition, replicate, done, text in self.db.execute(
            "SELECT * FROM episodes"
        ):
            said = [Utterance(**u | {"sentences": tuple(u["sentences"])}) for u in json.loads(text)]
            found[key] = Episode(
                Slot(actor, scenario, condition, replicate), scenarios[scenario], said, bool(done)
            )
        return found

    def put_episodes(self, episodes: Iterable[tuple[str, Episode]]) -> None:
        for key, episode in episodes:
            said = [{name: getattr(u, name) for name in _UTTERANCE_FIELDS} for u in episode.utterances]
            self.put("episodes", [(key, *episode.slot, episode.done, json.dumps(said))])

    def save_episode(self, key: str, episode: Episode, due: Iterable[VerdictKey]) -> None:
        """Store an episode with the verdicts now due on it, so that an unjudged sentence is never unlisted."""
        with self.db:
            self.put_episodes([(key, episode)])
            self.expect(due)

    def expect(self, due: Iterable[VerdictKey]) -> None:
        self.put("verdicts", [(*key, Status.PENDING, "[]", "[]", "") for key in due])

    def save_verdict(self, key: VerdictKey, verdict: Verdict) -> None:
        row = (*key, verdict.status, json.dumps(verdict.labels), json.dumps(verdict.calls), verdict.problem)
        with self.db:
            self.put("verdicts", [row])

    def verdicts(self) -> Iterator[tuple[VerdictKey, Verdict]]:
        for episode, position, judge, status, labels, calls, problem in self.db.execute(
            "SELECT * FROM verdicts"
        ):
            parsed = tuple(Label(traits, why, tuple(chances)) for traits, why, chances in json.loads(labels))
            yield (
                VerdictKey(episode, position, judge),
                Verdict(status, parsed, tuple(json.loads(calls)), problem),
            )

    def imported(self) -> list[ImportedLabel]:
        return [ImportedLabel(*row) for row in self.db.execute("SELECT * FROM imported")]

    def save_imported(self, labels: Iterable[ImportedLabel]) -> None:
        """All of them or none. A label replaces the same labeller's earlier one for that sentence."""
        with self.db:
            self.put("imported", labels)


def _format_of(connection: sqlite3.Connection, path: Path) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > FORMAT_VERSION:
        raise InputError(
            f"{path} has run format {version}, newer than this release reads; upgrade the package"
        )
    return version


@contextmanager
def reading(folder: Path) -> Iterator[Store]:
    """One consistent snapshot of a run, even while it is being written. It changes nothing on disk."""
    path = folder / DATABASE
    if not path.is_file():
        raise InputError(f"{folder} is not a run folder: it has no {DATABASE}")
    try:
        with closing(
            sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True, timeout=30)
        ) as connection:
            connection.execute("BEGIN")
            if not _format_of(connection, path):
                raise InputError(f"{path} holds no run yet")
            yield Store(connection)
    except sqlite3.DatabaseError as error:
        raise InputError(f"{path} cannot be read: {error}") from None


@contextmanager
def writing(folder: Path) -> Iterator[Store]:
    """Open or create a run for one writer. The lock dies with its process, so it is never stale."""
    path, lock = folder / DATABASE, FileLock(folder / "run.lock", thread_local=False)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock.acquire(timeout=0)
    except Timeout:
        raise PrisonError(f"{folder} is in use by another running process; wait for it or stop it") from None
    except OSError as error:
        raise InputError(f"{folder} cannot be used as a run folder: {error.strerror}") from None
    try:
        with closing(sqlite3.connect(path, timeout=30)) as connection:
            fresh = not _format_of(connection, path)
            connection.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL")
            if fresh:
                tables = Path(__file__).with_name("schema.sql").read_text(encoding="utf-8")
                connection.executescript(f"BEGIN; {tables} PRAGMA user_version = {FORMAT_VERSION}; COMMIT")
            try:
                yield Store(connection)
            finally:
                # At rest a run is one file, which can be committed, copied, or read from a read-only disk.
                with suppress(sqlite3.OperationalError):
                    connection.executescript("PRAGMA busy_timeout = 200; PRAGMA journal_mode = DELETE")
    except sqlite3.OperationalError as error:
        raise RunStopped(
            f"{path} cannot be written: {error}. If the disk is full, free some space; the same command resumes."
        ) from None
    except sqlite3.DatabaseError as error:
        raise InputError(f"{path} cannot be used: {error}") from None
    finally:
        lock.release()
