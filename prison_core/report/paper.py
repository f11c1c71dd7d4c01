"""Build a folder's paper from a run: its notebooks first, then its template, then Quarto."""

import os
import re
import shutil
import subprocess
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import pandas as pd
from tqdm import tqdm

from prison_core.analysis.rows import god_rows
from prison_core.common.console import note
from prison_core.common.errors import InputError, PrisonError
from prison_core.common.files import bundled, read_text, write_text
from prison_core.report.filling import Template
from prison_core.report.notebooks import NUMBERED, execute, own_kernel
from prison_core.report.parameters import REFERENCE_RUN
from prison_core.report.quarto import quarto_command
from prison_core.report.results import SUFFIXES, Results
from prison_core.report.starter import ARTICLE_NOTEBOOKS, REPORT
from prison_core.store import MANIFEST
from prison_core.store.run import Run, load_run

OUTPUT = "_output"
#: Each format's name in Quarto, and its file's suffix.
FORMATS = {
    "html": ("html", "html"),
    "pdf": ("typst", "pdf"),
    "docx": ("docx", "docx"),
    "latex": ("latex", "tex"),
}
_FILLED = "paper-filled"


def _only_run(folder: Path) -> Path:
    found = sorted(
        path.parent for pattern in ("*", "runs/*") for path in folder.glob(f"{pattern}/{MANIFEST}")
    )
    if len(found) > 1:
        raise InputError(f"{folder} holds several runs ({', '.join(map(str, found))}); choose one with --run")
    note(f"Using the run in {found[0]}" if found else f"{folder} holds no run, so the reference run is used.")
    return found[0] if found else bundled(REFERENCE_RUN)


def _template_and_run(folder: Path, run: Path | None) -> tuple[Path, Path]:
    """An article names its run under `written-for`. Any other run gets the report, which fits them all."""
    paper = folder / "paper.qmd"
    named = re.search(r"^written-for: *(.+?) *$", read_text(paper), re.M)
    if not named:
        return paper, run or _only_run(folder)
    own = folder / named[1].strip("\"'")
    run = run or (own if (own / MANIFEST).exists() else bundled(REFERENCE_RUN))
    if run.resolve() == own.resolve():
        return paper, run
    note(f"{paper} is written for {named[1]}, so {run} gets the standard report.")
    return REPORT, run


def _source(run: Run, god: str | None) -> dict[str, Any]:
    labels = int(pd.util.hash_pandas_object(run.labels).sum())
    return {"run": str(run.path.resolve()), "god": god, "labels": labels}


def _run_notebooks(notebooks: Sequence[Path], output: Path, figures: Path, chosen: dict[str, Any]) -> None:
    def run(path: Path) -> None:
        parameters = {"figures": str(figures.resolve())} | ({} if path.name in ARTICLE_NOTEBOOKS else chosen)
        execute(path, output / "notebooks" / path.name, parameters)

    with own_kernel(), ThreadPoolExecutor(min(4, os.cpu_count() or 1)) as pool:
        list(tqdm(pool.map(run, notebooks), total=len(notebooks), unit="notebook"))


def _render(quarto: list[str], text: str, folder: Path, to: Sequence[str]) -> list[Path]:
    """The filled copy stands beside paper.qmd, so that the author's own pictures and includes are found."""
    filled = folder / f"{_FILLED}.qmd"
    write_text(filled, text)
    command = [*quarto, "render", filled.name, "--to", ",".join(FORMATS[name][0] for name in to)]
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", check=False)
    if done.returncode:
        raise PrisonError(f"Quarto could not render {filled}:\n{done.stderr[-2000:]}")
    filled.unlink()
    shutil.rmtree(folder / f"{_FILLED}_files", ignore_errors=True)
    for line in dict.fromkeys(done.stderr.splitlines()):
        if "WARN" in line:
            note(line)
    suffixes = [FORMATS[name][1] for name in to]
    return [
        (folder / f"{_FILLED}.{suffix}").replace(folder / OUTPUT / f"paper.{suffix}") for suffix in suffixes
    ]


def _copy_figures(figures: Path, output: Path) -> None:
    """The HTML links to the numbers, and the LaTeX needs the pictures."""
    shutil.rmtree(output / figures.name, ignore_errors=True)
    (output / figures.name).mkdir(parents=True)
    for suffix in SUFFIXES:
        for path in figures.glob(f"*.{suffix}"):
            shutil.copy(path, output / figures.name)


def render_paper(
    folder: Path,
    run: Path | None = None,
    *,
    god: str | None = None,
    to: Sequence[str] = ("html", "pdf"),
    render_only: bool = False,
) -> list[Path]:
    """Rebuild `figures/`, unless `render_only`, and write the paper and the executed notebooks to `_output/`."""
    if not to or set(to) - set(FORMATS):
        raise InputError(f"--to takes any of {', '.join(FORMATS)}, not {','.join(to)!r}")
    notebooks = sorted((folder / "notebooks").glob(NUMBERED))
    if not notebooks or not (folder / "paper.qmd").exists():
        raise InputError(f"{folder} has no paper.qmd and notebooks; lay them out with `prison init`")
    results, output = Results(folder / "figures"), folder / OUTPUT
    if render_only:
        if not (last := results.source()):
            raise InputError(f"{results.folder} has no results yet; build once without --render-only")
        run, god = run or Path(last["run"]), god or last["god"]

    # Whatever can be refused is refused here, before anything is replaced.
    path, run = _template_and_run(folder, run)
    template, loaded = Template(path, folder), load_run(run)
    god_rows(loaded.labels, god)
    source = _source(loaded, god)
    if render_only and source != results.source():
        raise InputError(f"{results.folder} was made from other labels; build without --render-only")
    quarto = quarto_command()

    if not render_only:
        # A failed build must not leave another run's paper looking current.
        for _, suffix in FORMATS.values():
            (output / f"paper.{suffix}").unlink(missing_ok=True)
        shutil.rmtree(output / "notebooks", ignore_errors=True)
        results.clear()
        wanted = [
            notebook for notebook in notebooks if path != REPORT or notebook.name not in ARTICLE_NOTEBOOKS
        ]
        _run_notebooks(wanted, output, results.folder, {"run": source["run"], "god": god})
        results.save_source(source)
    _copy_figures(results.folder, output)
    return _render(quarto, template.fill(results, loaded.manifest), folder, list(dict.fromkeys(to)))
