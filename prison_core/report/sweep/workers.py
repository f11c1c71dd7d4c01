"""Where cells run: in turn on this machine, or on Dask, which gives a lost worker's cell to another."""

import logging
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import ExitStack, contextmanager
from importlib.util import find_spec
from typing import Any

from prison_core.common.console import note
from prison_core.common.errors import InputError, RunStopped
from prison_core.report.sweep.job import Failure, Job

_LOST = "The Dask scheduler is gone. Every answered call is stored, and the same command resumes."


def _run_while_wanted(job: Job) -> Failure | None:
    """Dask cannot stop a task, and a cell must not go on spending once its sweep is gone."""
    from distributed import get_worker

    worker = get_worker()
    task = worker.state.tasks[worker.get_current_task()]
    return job.run(lambda: task.state != "cancelled" and worker.status.name in ("running", "paused"))


def _outcome(future: Any) -> Failure | None:
    from distributed import KilledWorker

    try:
        failure: Failure | None = future.result()
    except CancelledError:
        raise RunStopped(_LOST) from None
    except KilledWorker:
        return Failure("one worker after another died while running it; the same command resumes")
    except Exception as error:  # whatever the worker's own machine raised
        return Failure(f"its worker failed: {error!r}")
    finally:
        future.release()  # or Dask would run it again, if the worker that holds the result were lost
    return failure


class Workers:
    """Those of a Dask `client` or, with none, this process alone."""

    def __init__(self, client: Any = None) -> None:
        self._client, self._had_workers = client, True

    def size(self) -> int:
        """How many cells can run at once, just now."""
        try:
            threads: int = sum(self._client.nthreads().values()) if self._client else 1
        except (OSError, RuntimeError, AttributeError):  # a client that has closed has no `scheduler`
            raise RunStopped(_LOST) from None
        if self._had_workers and not threads:
            note("Waiting for a worker to join the cluster")
        self._had_workers = bool(threads)
        return threads

    def start(self, job: Job) -> Any:
        """Return a handle."""
        return self._client.submit(_run_while_wanted, job, pure=False) if self._client else job

    def ended(self, handles: Sequence[Any]) -> list[tuple[Any, Failure | None]]:
        """Wait a little, and say which of these jobs have ended, and how."""
        if not self._client:
            return [(job, job.run()) for job in handles]
        time.sleep(0.1)
        return [(future, _outcome(future)) for future in handles if future.done()]


@contextmanager
def connect(workers: int | None, scheduler: str | None) -> Iterator[Workers]:
    """Start so many local `workers`, or join the `scheduler` at that address, or do neither."""
    if workers is None and scheduler is None:
        yield Workers()
        return
    if workers is not None and scheduler is not None:
        raise InputError("give --workers to start a cluster or --scheduler to join one, not both")
    if workers is not None and workers < 1:
        raise InputError("--workers should be 1 or more")
    if not find_spec("distributed"):
        raise InputError("--workers and --scheduler need the package's `dask` extra installed")
    from distributed import Client, LocalCluster

    with ExitStack() as stack:
        if workers:  # a scheduler runs whatever it is sent, so this one listens on this machine alone
            cluster = LocalCluster(
                n_workers=workers,
                threads_per_worker=1,
                memory_limit=None,
                host="127.0.0.1",
                dashboard_address="127.0.0.1:0",
                worker_dashboard_address="127.0.0.1:0",
                scheduler_kwargs={"dashboard": False},
                silence_logs=logging.CRITICAL,
            )
            scheduler = stack.enter_context(cluster).scheduler_address
        try:
            client = stack.enter_context(Client(scheduler, set_as_default=False))
        except (OSError, ValueError) as error:
            raise InputError(f"no Dask scheduler answers at {scheduler}: {error}") from None
        yield Workers(client)
