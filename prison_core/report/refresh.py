"""Keep the outputs in a folder's notebooks true to the code and the data.

A notebook's stamp is a digest of its cells and outputs, the files that its parameters name, and the package. One
whose stamp has changed is run again. It is saved only if an output differs, so a refactor changes no notebook.
`python -m prison_core.report.refresh NOTEBOOK...` runs and saves them regardless, as `make notebooks` does.
"""

import ast
import hashlib
import json
import os
import sys
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from typing import Any

from tqdm import tqdm

from prison_core.common.errors import InputError
from prison_core.common.files import bundled, write_text

OUTPUT = "_output"
#: The notebooks that feed the paper. Any other in the folder is for exploring.
NUMBERED = "notebooks/[0-9]*.ipynb"
#: These rooms make calls and parse commands, and have no part in reading a stored run.
_NO_RESULTS = ("cli", "models", "runner")
#: A cell with this tag has an output that is too large to commit, and nbval does not compare it.
_NOT_KEPT = "nbval-ignore-output"
_COMPARED = ("text/plain", "text/markdown", "text/html", "image/svg+xml")

Notebook = dict[str, Any]


def read(path: Path) -> Notebook:
    try:
        notebook: Notebook = json.loads(path.read_bytes())
    except ValueError as error:
        raise InputError(f"{path}: is not a notebook: {error}") from None
    return notebook


def _files_digest(files: Iterable[Path]) -> str:
    """SQLite's and the lock's own files come and go with readers, and hold nothing once they are empty."""
    digest = hashlib.sha256()
    for path in sorted(files):
        if path.is_file() and path.stat().st_size and not path.name.endswith(("-shm", ".lock")):
            with path.open("rb") as file:
                digest.update(path.name.encode() + hashlib.file_digest(file, "sha256").digest())
    return digest.hexdigest()


@cache
def _package_digest() -> str:
    rooms = [room for room in Path(__file__).parents[1].iterdir() if room.name not in _NO_RESULTS]
    code = [file for room in rooms for file in room.rglob("*.py")]
    return _files_digest(code) + _files_digest(bundled("data").rglob("*"))


def _contents(notebook: Notebook) -> list[Any]:
    """What a reader sees. A figure's PNG and PDF follow from its SVG."""
    return [
        [
            cell["source"],
            [
                (out.get("text"), out.get("metadata"), *map(out.get("data", {}).get, _COMPARED))
                for out in cell.get("outputs", [])
            ],
        ]
        for cell in notebook["cells"]
    ]


def _defaults(notebook: Notebook) -> dict[str, Any]:
    """The parameters that a notebook declares, with their values where these are plainly written."""
    cells = [cell for cell in notebook["cells"] if "parameters" in cell["metadata"].get("tags", [])]
    lines = [line for cell in cells for line in ast.parse("".join(cell["source"])).body]
    return {
        ast.unparse(line.targets[0]): getattr(line.value, "value", None)
        for line in lines
        if isinstance(line, ast.Assign)
    }


def _taken(notebook: Notebook, chosen: Mapping[str, str]) -> dict[str, str]:
    return {name: value for name, value in chosen.items() if name in _defaults(notebook)}


def _stamp(folder: Path, notebook: Notebook, chosen: Mapping[str, str]) -> str:
    given = _defaults(notebook) | _taken(notebook, chosen)
    named = [
        folder / Path(v).expanduser() for name, v in given.items() if isinstance(v, str) and name != "figures"
    ]
    files = [*named, *(file for path in named for file in path.glob("*")), *folder.glob("notebooks/*.py")]
    parts = [_contents(notebook), _taken(notebook, chosen), _files_digest(files), _package_digest()]
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:32]


def _confirmed(folder: Path, stamp: str) -> Path:
    """This file says that a notebook was run again under this stamp, and came out the same."""
    return folder / ".quarto" / "confirmed" / stamp


def last_chosen(folder: Path) -> dict[str, str]:
    """The `run` and `god` with which the folder's notebooks were last run, if any were given."""
    given = (
        read(path)["metadata"].get("prison", {}).get("parameters") for path in sorted(folder.glob(NUMBERED))
    )
    return dict(next(filter(None, given), {}))


def stale(folder: Path, chosen: Mapping[str, str]) -> list[Path]:
    """The folder's numbered notebooks whose outputs are not known to be those that the `chosen` parameters give."""
    found = []
    for path in sorted(folder.glob(NUMBERED)):
        stamp = _stamp(folder, notebook := read(path), chosen)
        if (
            stamp != notebook["metadata"].get("prison", {}).get("stamp")
            and not _confirmed(folder, stamp).exists()
        ):
            found.append(path)
    return found


def _without_timings(executed: Any, kernelspec: Any) -> Notebook:
    import nbformat

    executed.metadata = {"kernelspec": kernelspec, "language_info": {"name": "python"}}
    for cell in executed.cells:
        cell.metadata = {key: value for key, value in cell.metadata.items() if value and key != "papermill"}
        if "injected-parameters" in cell.metadata.get("tags", []):
            cell.id = "injected-parameters"
        if _NOT_KEPT in cell.metadata.get("tags", []):
            cell.outputs = []
    return dict(json.loads(nbformat.writes(executed)))  # type: ignore[no-untyped-call]


def refresh(
    folder: Path, paths: Sequence[Path], chosen: Mapping[str, str], *, save_all: bool = False
) -> None:
    """Run notebooks in place, on a few kernels.

    Args:
        folder: The paper's folder, in which they run.
        paths: The notebooks.
        chosen: Parameters, of which each notebook gets those that it declares.
        save_all: Save even a notebook whose outputs are unchanged, so that its new stamp can be committed.
    """
    from prison_core.report.notebooks import Kernel

    waiting, bar = list(paths), tqdm(total=len(paths), unit="notebook")

    def update(kernel: Kernel, path: Path) -> None:
        old = read(path)
        executed = kernel.execute(path, folder / OUTPUT / "notebooks" / path.name, _taken(old, chosen))
        new = _without_timings(executed, old["metadata"]["kernelspec"])
        stamp = _stamp(folder, new, chosen)
        if save_all or _contents(new) != _contents(old):
            new["metadata"]["prison"] = {"parameters": _taken(old, chosen), "stamp": stamp}
            write_text(path, json.dumps(new, indent=1, sort_keys=True, ensure_ascii=False) + "\n")
        else:
            write_text(_confirmed(folder, stamp), "")

    def work() -> None:
        try:
            with Kernel(folder) as kernel:
                while waiting:
                    update(kernel, waiting.pop(0))
                    bar.update()
        finally:
            waiting.clear()  # after a failure, the other kernels take no more

    with bar, ThreadPoolExecutor() as pool:
        for worker in [pool.submit(work) for _ in range(min(len(paths), 4, os.cpu_count() or 1))]:
            worker.result()


if __name__ == "__main__":
    refresh(Path.cwd(), [Path(name) for name in sys.argv[1:]], {}, save_all=True)
