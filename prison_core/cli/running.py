"""Commands that make calls, or say what they cost."""

from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer()


@app.callback()
def _group() -> None: ...


@app.command()
def run(study: Path, out: Annotated[Path, typer.Option()]) -> None:
    """Run a study, or resume it."""
    from prison_core.runner.run import run_study

    run_study(study, out)


@app.command()
def status(folder: Path) -> None:
    """Show progress."""
