"""Execute notebooks with papermill, in this very Python."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, Self

import papermill
from jupyter_client.blocking.client import BlockingKernelClient
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from jupyter_core.utils import run_sync

from prison_core.common.errors import PrisonError

_START_SECONDS = 300


class _Manager(AsyncKernelManager):
    """papermill leaves its connection open when the kernel is not its own, so this keeps it to be closed."""

    def client(self, **settings: Any) -> Any:
        self.connection = super().client(**settings)
        return self.connection


class Kernel:
    """Runs notebooks in turn from the folder `cwd`. They share their imports, and none of their variables."""

    def __init__(self, cwd: Path) -> None:
        # With no folder to search, no stray `python3` kernel of another environment is found.
        self._manager = _Manager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
        self._cwd = cwd

    def __enter__(self) -> Self:
        # A kernel logs its own shutdown as an error. A cell's error comes back through papermill.
        run_sync(self._manager.start_kernel)(cwd=str(self._cwd), extra_arguments=["--log-level=50"])
        return self

    def __exit__(self, *error: object) -> None:
        run_sync(self._manager.shutdown_kernel)(now=True)

    def _forget(self) -> None:
        client = BlockingKernelClient()
        client.load_connection_info(self._manager.get_connection_info())
        client.start_channels()
        client.execute("get_ipython().reset()", silent=True, reply=True, timeout=_START_SECONDS)
        client.stop_channels()

    def execute(self, notebook: Path, executed: Path, parameters: Mapping[str, object]) -> Any:
        """Run `notebook` with these `parameters`, save it as `executed` even if it fails, and return it."""
        executed.parent.mkdir(parents=True, exist_ok=True)
        self._forget()
        try:
            return papermill.execute_notebook(
                notebook,
                executed,
                dict(parameters),
                km=self._manager,
                kernel_name="python3",
                progress_bar=False,
                request_save_on_cell_execute=False,
                start_timeout=_START_SECONDS,
                record_timing=False,
                coalesce_streams=True,
            )
        except papermill.PapermillExecutionError as error:
            cause = f"{error.ename}: {error.evalue}"
            raise PrisonError(f"{notebook.name} failed: {cause} (see {executed})") from None
        finally:
            if connection := vars(self._manager).pop("connection", None):
                connection.stop_channels()
