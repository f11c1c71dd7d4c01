import sqlite3
import subprocess
import sys
from contextlib import closing
from types import SimpleNamespace

import psutil
import pytest

from prison_core.common.errors import InputError, RunStopped
from prison_core.store import DATABASE, database, reading, writing


def execute(path, statement):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(statement)


def zero_a_page(path):
    with path.open("r+b") as file:
        file.seek(4096)
        file.write(bytes(4096))


DAMAGE = {
    "empty": lambda path: path.write_bytes(b""),
    "one byte": lambda path: path.write_bytes(b"\n"),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:20_000]),
    "zeros": lambda path: path.write_bytes(bytes(path.stat().st_size)),
    "text": lambda path: path.write_text("a pointer to a large file\n" * 9),
    "a lost page": zero_a_page,
    "a lost table": lambda path: execute(path, "DROP TABLE calls"),
    "another program's": lambda path: execute(path, "PRAGMA user_version = 0"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_database_is_left_alone_and_costs_no_call(run, prison, study_file, service, damage):
    path = run(select={"sample": 1}).path / DATABASE
    DAMAGE[damage](path)
    before, paid = path.read_bytes(), len(service.requests)
    for command in (["run", study_file(), "--out"], ["status"]):
        result = prison(*command, path.parent)
        assert result.returncode == 1
        assert "is damaged" in result.stderr and "backup" in result.stderr
    assert (path.read_bytes(), len(service.requests)) == (before, paid)


def test_a_log_without_its_database_is_no_new_run(tmp_path):
    (tmp_path / f"{DATABASE}-wal").write_bytes(b"calls")
    with pytest.raises(InputError, match="missing"), writing(tmp_path):
        pass


def test_a_folder_whose_creation_was_cut_off_starts_again(tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(database, "_SCHEMA", "CREATE TABLE calls (key); COMMIT; cut off here;")
        with pytest.raises(RunStopped), writing(tmp_path):
            pass
    with writing(tmp_path) as store:
        assert store.spent() == (0, 0)


@pytest.mark.parametrize(("kind", "mode"), [("ext4", "wal"), ("nfs4", "truncate"), ("lustre", "truncate")])
def test_a_network_disk_gets_no_write_ahead_log(tmp_path, monkeypatch, kind, mode):
    mounts = [
        SimpleNamespace(mountpoint=str(tmp_path), fstype=kind, opts="rw"),
        SimpleNamespace(mountpoint="/", fstype="xfs", opts="rw"),
    ]
    monkeypatch.setattr(psutil, "disk_partitions", lambda all: mounts)
    with writing(tmp_path / "run") as store:
        store.save_fact("colour", "red")
        assert store.db.execute("PRAGMA journal_mode").fetchone() == (mode,)
        with reading(tmp_path / "run") as other:
            assert other.fact("colour") == "red"
    assert [path.name for path in (tmp_path / "run").glob("run.sqlite*")] == [DATABASE]


def test_a_run_killed_in_mid_write_on_a_network_disk_can_be_read(tmp_path, monkeypatch):
    monkeypatch.setenv("PRISON_DISK", "network")
    script = """
import os, pathlib, sys
from prison_core.store import writing
with writing(pathlib.Path(sys.argv[1])) as store:
    store.save_fact("colour", "red")
    store.put("facts", [("colour", "0"), ("bulk", "0" * 9_000_000)])
    os._exit(0)
"""
    subprocess.run([sys.executable, "-c", script, tmp_path], check=True)
    assert (tmp_path / f"{DATABASE}-journal").stat().st_size
    with reading(tmp_path) as store:
        assert store.fact("colour") == "red"
