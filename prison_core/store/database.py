"""Open a run's database, for many readers or one writer, whatever its format."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from prison_core.common.errors import InputError, PrisonError, RunStopped
from prison_core.store.journal import journal_mode
from prison_core.store.merging import Merging
from prison_core.store.reopening import Reopening
from prison_core.store.requests import Requests

FORMAT_VERSION = 2
DATABASE = "run.sqlite"
LOCK = "run.lock"
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
#: Each waits for the disk. This is one for every 40 MB of log, not every 4.
_FEW_CHECKPOINTS = "PRAGMA wal_autocheckpoint = 10000"
_FIRST_PROTOCOL = "INSERT INTO facts VALUES ('protocol', '1');"
_ADD_KIND = "ALTER TABLE imported ADD COLUMN kind TEXT NOT NULL DEFAULT 'speech';"


class Store(Reopening, Requests, Merging):
    """Every table of a run."""


def _damaged(path: Path, cause: object) -> InputError:
    return InputError(
        f"{path} is damaged: {cause}. Restore the whole folder from a backup, or copy it again. To start afresh"
        " and pay for every call, move the folder away or use another."
    )


def _refuse_if_empty(path: Path) -> None:
    """SQLite would take an empty file for a new database, and delete the log beside it."""
    if path.is_file() and not path.stat().st_size:
        raise _damaged(path, "it is empty")


def _format_of(connection: sqlite3.Connection, path: Path) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > FORMAT_VERSION:
        raise InputError(
            f"{path} has run format {version}, newer than this release reads; upgrade the package"
        )
    if version < 1:
        raise _damaged(path, "it holds no run")
    present = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
    schema = "".join(_tables(number) for number in range(1, version + 1))
    if missing := set(re.findall(r"TABLE (\w+) \(", schema)) - present:
        raise _damaged(path, f"it has no table `{min(missing)}`")
    return version


def _tables(version: int, temp: str = "") -> str:
    return (
        Path(__file__).with_name(f"format_{version}.sql").read_text(encoding="utf-8").replace("{temp}", temp)
    )


def _upgrade(connection: sqlite3.Connection, version: int) -> None:
    """Bring a new database (version 0) or one of format 1 to the current format, in one transaction."""
    if version == 0:
        steps = _tables(1) + _tables(2)
    else:
        steps = _tables(2) + _FIRST_PROTOCOL
    connection.executescript(f"BEGIN; {steps} {_ADD_KIND} PRAGMA user_version = {FORMAT_VERSION}; COMMIT")


def _create(path: Path) -> None:
    """The file appears whole or not at all, so a kill cannot leave one that looks damaged."""
    for log in (Path(f"{path}-wal"), Path(f"{path}-journal")):
        if log.exists():
            raise _damaged(path, f"it is missing, though {log.name} is there")
    scratch = path.with_name(f"{path.name}.new")
    scratch.unlink(missing_ok=True)
    with closing(sqlite3.connect(scratch)) as connection:
        connection.execute("PRAGMA page_size = 8192")  # a call fills about half of a smaller page
        connection.execute("PRAGMA journal_mode = MEMORY")
        _upgrade(connection, 0)
    scratch.replace(path)


def _is_damage(error: sqlite3.DatabaseError) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGE


@contextmanager
def reading(folder: Path) -> Iterator[Store]:
    """One consistent snapshot of a run, even while it is being written. It changes nothing that is stored."""
    path = folder / DATABASE
    if not path.is_file():
        raise InputError(f"{folder} is not a run folder: it has no {DATABASE}")
    _refuse_if_empty(path)
    # After a kill on a network disk, the write that was cut off has to be undone first.
    mode = "rw" if Path(f"{path}-journal").exists() else "ro"
    try:
        with closing(
            sqlite3.connect(f"{path.resolve().as_uri()}?mode={mode}", uri=True, timeout=30)
        ) as connection:
            if _format_of(connection, path) == 1:
                connection.executescript(_tables(2, temp="TEMP") + _FIRST_PROTOCOL)
            connection.execute("BEGIN")
            yield Store(connection)
    except sqlite3.DatabaseError as error:
        if _is_damage(error):
            raise _damaged(path, error) from None
        raise InputError(f"{path} cannot be read: {error}") from None


@contextmanager
def writing(folder: Path) -> Iterator[Store]:
    """Open or create a run for one writer. The lock dies with its process, so it is never stale."""
    path, lock = folder / DATABASE, FileLock(folder / LOCK, thread_local=False)
    mode = journal_mode(folder)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock.acquire(timeout=0)
    except Timeout:
        raise PrisonError(f"{folder} is in use by another running process; wait for it or stop it") from None
    except OSError as error:
        raise InputError(f"{folder} cannot be used as a run folder: {error.strerror}") from None
    try:
        _refuse_if_empty(path)
        if not path.exists():
            _create(path)
        # On a network disk, a write waits for readers.
        with closing(sqlite3.connect(path, timeout=300)) as connection:
            version = _format_of(connection, path)
            if (finding := connection.execute("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
                raise _damaged(path, finding.splitlines()[-1])
            connection.executescript(
                f"PRAGMA journal_mode = {mode}; PRAGMA synchronous = NORMAL; {_FEW_CHECKPOINTS}"
            )
            if version < FORMAT_VERSION:
                _upgrade(connection, version)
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
        if _is_damage(error):
            raise _damaged(path, error) from None
        raise InputError(f"{path} cannot be used: {error}") from None
    finally:
        lock.release()


def stored_fact(folder: Path, name: str) -> Any:
    """A fact of the run in `folder`, or None where there is no run to read. Opening it to write says why not."""
    try:
        with reading(folder) as store:
            return store.fact(name)
    except InputError:
        return None
