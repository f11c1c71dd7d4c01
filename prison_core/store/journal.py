"""How SQLite keeps a write safe, which depends on the disk."""

import os
from pathlib import Path

import psutil

from prison_core.common.errors import InputError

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


def journal_mode(folder: Path) -> str:
    """WAL is quick and lets readers in, but needs memory that its users share, which two machines cannot."""
    disk = os.environ.get("PRISON_DISK") or _disk(folder)
    if disk not in _MODES:
        raise InputError(f"PRISON_DISK should be {' or '.join(_MODES)}, not {disk!r}")
    return _MODES[disk]
