"""Lay out a folder for a paper, and build it: its notebooks with papermill, and then its text with Quarto."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from prison_core.common.console import note
from prison_core.common.errors import InputError, PrisonError
from prison_core.common.files import bundled, read_text
from prison_core.report.quarto import find_quarto
from prison_core.report.refresh import NUMBERED, OUTPUT, last_chosen, refresh, stale

#: Each format's name in Quarto, and its file's suffix.
FORMATS = {
    "html": ("html", "html"),
    "pdf": ("typst", "pdf"),
    "docx": ("docx", "docx"),
    "latex": ("latex", "tex"),
}
#: The report that fits any run.
REPORT = Path(__file__).with_name("report.qmd")
#: These read data that come with the package, and not the run, so only the article needs them.
ARTICLE_NOTEBOOKS = (
    "15-field-study.ipynb",
    "16-leaderboard.ipynb",
    "17-closer-look.ipynb",
    "21-replication.ipynb",
    "22-lying-and-detection.ipynb",
    "23-everyday.ipynb",
    "24-people.ipynb",
)
#: Where an article's folder keeps the report on another run.
_REPORT_FOLDER = "_report"


def _report_files(source: Path) -> dict[str, Path]:
    """What makes a Quarto project of the report and the notebooks in `source`, by its place in the project."""
    files = [source / "_quarto.yml", source / "references.bib", *source.glob("quarto/*.*")]
    files += [
        path for path in source.glob("notebooks/*.*") if path.is_file() and path.name not in ARTICLE_NOTEBOOKS
    ]
    return {str(path.relative_to(source)): path for path in files} | {"paper.qmd": REPORT}


def _copy(files: dict[str, Path], folder: Path) -> None:
    try:
        for name, source in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, folder / name)
    except OSError as error:
        raise InputError(f"{folder} cannot be written: {error.strerror}") from None


def lay_out(folder: Path) -> None:
    """Give `folder` a study file, the notebooks and the report. If any of them is there already, none is written."""
    files = _report_files(bundled("")) | {"study.yaml": bundled("data/studies/starter.yaml")}
    if taken := [name for name in files if (folder / name).exists()]:
        raise InputError(f"{folder / taken[0]} exists already; choose another folder")
    _copy(files, folder)


def _written_for(folder: Path) -> Path | None:
    """An article names its run in its front matter. A report names none."""
    named = re.search(r"^written-for: *(.+?) *$", read_text(folder / "paper.qmd"), re.M)
    return folder / named[1].strip("\"'") if named else None


def _only_run(folder: Path) -> Path | None:
    found = sorted(path.parent for place in ("*", "runs/*") for path in folder.glob(f"{place}/manifest.json"))
    if len(found) > 1:
        raise InputError(f"{folder} holds several runs ({', '.join(map(str, found))}); choose one with --run")
    note(
        f"Using the run in {found[0]}"
        if found
        else f"{folder} holds no run, so the package's main run is used."
    )
    return found[0] if found else None


def _parameters(folder: Path, run: Path | None, god: str | None) -> dict[str, str]:
    given = {"run": run and os.path.relpath(run.expanduser().resolve(), folder.resolve()), "god": god}
    return {name: value for name, value in given.items() if value}


def current_parameters(folder: Path) -> dict[str, str]:
    """What plain `quarto render` shows: an article's own run, or the run of the last build, or the only run."""
    if _written_for(folder):
        return {}
    return last_chosen(folder) or _parameters(folder, _only_run(folder), None)


def _refuse_bad_run(run: Path | None, god: str | None) -> None:
    from prison_core.analysis.rows import god_rows
    from prison_core.report.parameters import MAIN_RUN
    from prison_core.store.run import load_run

    loaded = load_run(run or bundled(MAIN_RUN))
    if god:
        god_rows(loaded.labels, god)


def _run_notebooks(folder: Path, run: Path | None, god: str | None) -> Path:
    """Returns the project in which they ran: `folder`, or a report beside an article on another run."""
    own = _written_for(folder)
    run = run or own or _only_run(folder)
    _refuse_bad_run(run, god)
    # A failed build must not leave another run's paper looking current.
    for _, suffix in FORMATS.values():
        (folder / OUTPUT / f"paper.{suffix}").unlink(missing_ok=True)
    shutil.rmtree(folder / _REPORT_FOLDER, ignore_errors=True)
    project = folder
    if own and run and run.resolve() == own.resolve() and not god:
        run = None  # it is the notebooks' default
    elif own:
        note(
            f"{folder / 'paper.qmd'} is written for {own} and its God, so this build is the standard report."
        )
        _copy(_report_files(folder), project := folder / _REPORT_FOLDER)
    refresh(project, sorted(project.glob(NUMBERED)), _parameters(project, run, god))
    return project


def _last_build(folder: Path, run: Path | None, god: str | None) -> Path:
    """The project that was last built, provided that its results still hold."""
    project = folder / _REPORT_FOLDER if (folder / _REPORT_FOLDER).is_dir() else folder
    own = _written_for(project)
    asked = _parameters(project, None if own and run and run.resolve() == own.resolve() else run, god)
    if found := stale(project, current_parameters(project) | asked):
        raise InputError(
            f"{found[0]} has no results from these labels and this code; build without --render-only"
        )
    return project


def _render(quarto: str, project: Path, to: Sequence[str]) -> None:
    formats = [FORMATS[name][0] for name in to]
    settings = os.environ | {"QUARTO_PYTHON": sys.executable, "PRISON_FORMATS": ",".join(formats)}
    for name in formats:  # in a project, Quarto takes a list after `--to` for one format's name
        # Without the dot, a bracket in the path is a pattern.
        command = [quarto, "render", ".", "--to", name, *(["--no-clean"] if name != formats[0] else [])]
        done = subprocess.run(
            command, cwd=project, env=settings, capture_output=True, encoding="utf-8", check=False
        )
        if done.returncode:
            raise PrisonError(f"Quarto could not render {project / 'paper.qmd'}:\n{done.stderr[-2000:]}")
        for line in dict.fromkeys(done.stderr.splitlines()):
            if "WARN" in line and "IPKernelApp" not in line:
                note(line)


def render_paper(
    folder: Path,
    run: Path | None = None,
    *,
    god: str | None = None,
    to: Sequence[str] = ("html", "pdf"),
    render_only: bool = False,
) -> list[Path]:
    """Run a folder's notebooks, render its paper into `_output/`, and return the paper's files.

    Args:
        folder: A checkout, or a folder that `prison init` laid out.
        run: The run to report. By default an article's own, or the only one in the folder.
        god: The God judge to score against.
        to: Any of html, pdf, docx and latex.
        render_only: Run no notebook, and refuse if any is out of date.
    """
    if not to or set(to) - set(FORMATS):
        raise InputError(f"--to takes any of {', '.join(FORMATS)}, not {','.join(to)!r}")
    if not all(any(folder.glob(name)) for name in (NUMBERED, "paper.qmd", "_quarto.yml")):
        raise InputError(f"{folder} needs _quarto.yml, paper.qmd and notebooks; `prison init` lays them out")
    quarto, to = find_quarto(), list(dict.fromkeys(to))
    project = (_last_build if render_only else _run_notebooks)(folder, run, god)
    _render(quarto, project, to)
    if project != folder:
        shutil.rmtree(folder / OUTPUT, ignore_errors=True)
        (project / OUTPUT).rename(folder / OUTPUT)
    return [folder / OUTPUT / f"paper.{FORMATS[name][1]}" for name in to]
