"""Run one cell's notebook in a process of its own, which ends when whoever started it does."""

import os
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar, NamedTuple

import psutil
from filelock import FileLock, Timeout

from prison_core.common.errors import PrisonError
from prison_core.common.files import write_text
from prison_core.store import LOCK

#: How long a cell waits for its process on a lost worker to let go of the folder.
HANDOVER = 120
_FAILURE = "failure.txt"


class Failure(NamedTuple):
    message: str

    @property
    def over_budget(self) -> bool:
        return "budget cap is reached" in self.message

    @property
    def awaits_files(self) -> bool:
        return " failed: Waiting: " in self.message


@dataclass(frozen=True)
class Job:
    EXECUTED: ClassVar[str] = "notebook.ipynb"

    notebook: Path
    study: Path
    folder: Path
    actor: str
    condition: str | None
    cwd: Path

    def run(self, still_wanted: Callable[[], bool] = lambda: True) -> Failure | None:
        if not self.study.is_file():
            return Failure(f"this worker does not see {self.study}; --out must be on a disk that all share")
        command = [sys.executable, "-c", f"from {__name__} import serve; serve()"]
        (self.folder / _FAILURE).unlink(missing_ok=True)
        # In a session of its own, Ctrl-C reaches it only as the end of its input.
        process = subprocess.Popen(command, stdin=subprocess.PIPE, cwd=self.cwd, start_new_session=True)
        assert process.stdin
        try:
            with process.stdin:
                pickle.dump(self, process.stdin)
                process.stdin.flush()
                while process.poll() is None and still_wanted():
                    time.sleep(0.1)
        finally:
            process.wait()
        if (self.folder / _FAILURE).exists():
            return Failure((self.folder / _FAILURE).read_text(encoding="utf-8"))
        return Failure(f"its process ended with status {process.returncode}") if process.returncode else None


def _end_with_the_input() -> None:
    os.read(sys.stdin.fileno(), 1)
    for kernel in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            kernel.kill()
    os._exit(1)


def serve() -> None:
    """The job's own process."""
    job: Job = pickle.load(sys.stdin.buffer)
    threading.Thread(target=_end_with_the_input, daemon=True).start()
    from nbclient.exceptions import DeadKernelError

    from prison_core.report.notebooks import Kernel

    with suppress(Timeout), FileLock(job.folder / LOCK, timeout=HANDOVER):
        pass
    parameters = {
        "study": str(job.study),
        "run": str(job.folder),
        "actor": job.actor,
        "condition": job.condition,
    }
    try:
        with Kernel(job.cwd) as kernel:
            kernel.execute(job.notebook, job.folder / job.EXECUTED, parameters)
    except PrisonError as error:
        write_text(job.folder / _FAILURE, str(error))
    except DeadKernelError:
        write_text(
            job.folder / _FAILURE, "its kernel died, perhaps for lack of memory; the same command resumes"
        )
