"""Commands that work with the notebooks and the paper."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from prison_core.cli.options import God, StudyFile
from prison_core.cli.running import finish

Folder = Annotated[Path, Argument(metavar="DIR", help="The folder with paper.qmd and the notebooks.")]


def init(folder: Folder) -> None:
    """Lay out a study file, the notebooks and paper.qmd."""
    from prison_core.report.paper import lay_out

    lay_out(folder)
    print(f"Edit {folder / 'study.yaml'}, then:")
    print(f"  prison run {folder / 'study.yaml'} --out {folder / 'runs/main'}\n  prison paper {folder}")


def paper(
    folder: Folder = Path(),
    run: Annotated[Path | None, Option(help="The run to report. By default, the one in the folder.")] = None,
    god: God = None,
    to: Annotated[str, Option(help="Any of html, pdf, docx and latex, with commas between.")] = "html,pdf",
    render_only: Annotated[
        bool, Option("--render-only", help="Use the last build's results, and run no notebook.")
    ] = False,
) -> None:
    """Run the notebooks on a run, and render the paper."""
    from prison_core.report.paper import render_paper

    formats = to.lower().replace(",", " ").split()
    print(*render_paper(folder, run, god=god, to=formats, render_only=render_only), sep="\n")


def sweep(
    study_file: StudyFile,
    out: Annotated[Path, Option(help="Receives cells/, notebooks/, and the combined run in run/.")],
    by_condition: Annotated[bool, Option("--by-condition", help="A grid of actors and conditions.")] = False,
    notebook: Annotated[
        Path | None, Option(help="The notebook to run. By default, Experiment 1 or the alibi game's.")
    ] = None,
    vary: Annotated[
        list[str] | None, Option(metavar="SETTING=A,B", help="Run each actor with each value. Repeatable.")
    ] = None,
    workers: Annotated[int | None, Option(help="Run this many cells at once, on Dask.")] = None,
    scheduler: Annotated[str | None, Option(metavar="ADDRESS", help="Run them on this Dask cluster.")] = None,
) -> None:
    """Run a notebook for each actor of a study, keep each one, and combine the runs."""
    from prison_core.report.sweep import sweep as run_cells

    folder = run_cells(
        study_file,
        out,
        by_condition=by_condition,
        notebook=notebook,
        vary=vary or (),
        workers=workers,
        scheduler=scheduler,
    )
    finish(folder)
