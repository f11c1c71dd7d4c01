"""Open a run's database, for many readers or one writer, whatever its format."""

import os
import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import psutil
from filelock import FileLock, Timeout

from prison_core.common.errors import InputError, PrisonError, RunStopped
from prison_core.store import older
from prison_core.store.manifest import read_manifest
from prison_core.store.packing import Undecodable
from prison_core.store.tables import FORMAT_VERSION, Store

DATABASE = "run.sqlite"
LOCK = "run.lock"
_SCHEMA = Path(__file__).with_name("schema.sql").read_text(encoding="utf-8")
_TABLES = older.TABLES | {FORMAT_VERSION: set(re.findall(r"TABLE (\w+) \(", _SCHEMA))}
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
#: Each waits for the disk. This is one for every 40 MB of log, not every 4.
_FEW_CHECKPOINTS = "PRAGMA wal_autocheckpoint = 10000"
#: Part of the type or mount options of a disk that several machines share.
_SHARED = ("nfs", "smb", "cifs", "lustre", "gpfs", "beegfs", "ceph", "gluster", "panfs", "weka", "fuse.")
_MODES = {"local": "WAL", "network": "TRUNCATE"}


def _disk(folder: Path) -> str:
    path = folder.resolve()
    mounts = [mount for mount in psutil.disk_partitions(all=True) if path.is_relative_to(mount.mountpoint)]
    for mount in sorted(mounts, key=lambda mount: len(mount.mountpoint))[-1:]:
        if any(name in mount.fstype for name in _SHARED) or "remote" in mount.opts.split(","):
            return "network"
    return "network" if path.drive.startswith("\\\\") else "local"


def _journal_mode(folder: Path) -> str:
    """WAL is quick and lets readers in, but needs memory that its users share, which two machines cannot."""
    disk = os.environ.get("PRISON_DISK") or _disk(folder)
    if disk not in _MODES:
        raise InputError(f"PRISON_DISK should be {' or '.join(_MODES)}, not {disk!r}")
    return _MODES[disk]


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
    if missing := _TABLES[version] - present:
        raise _damaged(path, f"it has no table `{min(missing)}`")
    return version


def _store(connection: sqlite3.Connection, version: int, *, writable: bool) -> Store:
    if version == FORMAT_VERSION:
        return Store(connection)
    return older.OlderStore(connection, version, writable=writable)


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
        connection.executescript(f"BEGIN; {_SCHEMA} PRAGMA user_version = {FORMAT_VERSION}; COMMIT")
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
            store = _store(connection, _format_of(connection, path), writable=False)
            connection.execute("BEGIN")
            yield store
    except Undecodable as error:
        raise _damaged(path, error) from None
    except sqlite3.DatabaseError as error:
        if _is_damage(error):
            raise _damaged(path, error) from None
        raise InputError(f"{path} cannot be read: {error}") from None


@contextmanager
def writing(folder: Path, *, any_format: bool = False) -> Iterator[Store]:
    """Open or create a run for one writer. The lock dies with its process, so it is never stale.

    A folder of an older format is refused unless `any_format`, which is for importing labels.
    """
    if not any_format:
        refuse_if_older(folder)
    path, lock = folder / DATABASE, FileLock(folder / LOCK, thread_local=False)
    mode = _journal_mode(folder)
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
            try:
                yield _store(connection, version, writable=True)
            finally:
                # At rest a run is one file, which can be committed, copied, or read from a read-only disk.
                with suppress(sqlite3.OperationalError):
                    connection.executescript("PRAGMA busy_timeout = 200; PRAGMA journal_mode = DELETE")
    except Undecodable as error:
        raise _damaged(path, error) from None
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


@contextmanager
def scratch_copy(store: Store) -> Iterator[Store]:
    """A temporary copy of a run's database, to try something out in."""
    with closing(sqlite3.connect("")) as connection:
        store.db.backup(connection)
        yield Store(connection)


def is_older(folder: Path) -> bool:
    """Whether `folder` holds a run of an older format."""
    if not (folder / DATABASE).is_file():
        return False
    with reading(folder) as store:
        return store.format < FORMAT_VERSION


def refuse_if_older(folder: Path, cause: str = "takes no new model call") -> None:
    """Raise if `folder` holds a run of an older format. `cause` says what it cannot do."""
    if is_older(folder):
        version = read_manifest(folder)["package_version"]
        raise InputError(
            f"{folder} has an older run format, which still opens but {cause}. Use a new folder, or the release"
            f" that made this one{version and f' ({version})'}. Nothing was changed."
        )
