"""Commands for labelling outside the program, and for comparing labellers."""

from pathlib import Path
from typing import Annotated, Literal

import typer

sheets = typer.Typer(help="Export sentences for labelling, and import the labels.", no_args_is_help=True)

RunFolder = Annotated[Path, typer.Argument(metavar="DIR", help="A run folder.")]


@sheets.command("export")
def export_sheet(
    folder: RunFolder,
    out: Annotated[Path, typer.Option(help="The new sheet: FILE.xlsx or FILE.csv.")],
    view: Annotated[
        Literal["god", "detective"], typer.Option(case_sensitive=False, help="What the labeller may see.")
    ],
    sample: Annotated[int | None, typer.Option(min=1, help="Take a stratified sample of this size.")] = None,
    seed: Annotated[int, typer.Option(min=0, help="Decides the sample and the order of scenes.")] = 0,
    same_as: Annotated[
        str | None, typer.Option(metavar="JUDGE", help="Take the sentences that this judge has rows for.")
    ] = None,
) -> None:
    """Write a sheet of sentences to label, blind to the actor model."""
    from prison_core.labelling.sheets import export_sheet

    count = export_sheet(folder, out, view=view, sample=sample, seed=seed, same_as=same_as)
    typer.echo(f"Wrote {out}. Sentences to label: {count}.")


@sheets.command("import")
def import_sheets(
    folder: RunFolder,
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Labelled sheets.")],
    perspective: Annotated[
        Literal["god", "detective", "reference"],
        typer.Option("--as", case_sensitive=False, help="What the labels are for."),
    ],
    labeller: Annotated[str, typer.Option(help="The judge name to store them under.")],
) -> None:
    """Add the labels in filled-in sheets to a run: all of them, or none."""
    from prison_core.labelling.importing import import_sheets

    done = import_sheets(folder, files, perspective=perspective, labeller=labeller)
    typer.echo(
        f"Imported {perspective} labels from {labeller}: {done.labelled}, of which {done.replaced} replace"
        f" earlier ones. Left blank, so not labelled: {done.blank}."
    )
