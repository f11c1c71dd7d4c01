"""Commands for labelling outside the program, and for comparing labellers."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from prison_core.cli.options import AsJson, God, RunFolder, print_json
from prison_core.common.console import note
from prison_core.common.errors import InputError

sheets = typer.Typer(help="Export sentences for labelling, and import the labels.", no_args_is_help=True)
survey = typer.Typer(help="Compare people with the detectives on the same items.", no_args_is_help=True)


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
    parts: Annotated[
        bool, typer.Option("--parts", help="Write FILE-1, FILE-2...: none has two episodes of one case.")
    ] = False,
) -> None:
    """Write a sheet of sentences to label, blind to the actor model."""
    from prison_core.tools.labelling.sheets import export_parts, export_sheet

    if parts:
        written = export_parts(folder, out, view=view, sample=sample, seed=seed, same_as=same_as)
    else:
        written = {out: export_sheet(folder, out, view=view, sample=sample, seed=seed, same_as=same_as)}
    for path, count in written.items():
        typer.echo(f"Wrote {path}. Sentences to label: {count}.")


@sheets.command("import")
def import_sheets(
    folder: RunFolder,
    files: Annotated[
        list[Path], typer.Argument(metavar="FILE...", help="Labelled sheets, or tables of corrections.")
    ],
    perspective: Annotated[
        Literal["god", "detective", "reference", "correction"],
        typer.Option("--as", case_sensitive=False, help="What the labels are for."),
    ],
    labeller: Annotated[str, typer.Option(help="The judge name to store them under.")],
    made_by: Annotated[
        Literal["person", "model"] | None,
        typer.Option(case_sensitive=False, help="Who made the labels. Reports say so, and never guess."),
    ] = None,
) -> None:
    """Add the labels in filled-in sheets to a run: all of them, or none."""
    from prison_core.tools.labelling.importing import import_sheets

    done = import_sheets(folder, files, perspective=perspective, labeller=labeller, made_by=made_by)
    typer.echo(
        f"Imported {perspective} labels from {labeller}: {done.labelled}, of which {done.replaced} replace"
        f" earlier ones. Left blank, so not labelled: {done.blank}."
    )


def agreement(
    source: Annotated[
        Path,
        typer.Argument(
            metavar="FILE|DIR", help="Two raters' verdicts; with --judges, a run or a label table."
        ),
    ],
    judges: Annotated[
        tuple[str, str] | None,
        typer.Option(metavar="A B", help="Two judges to compare, each as NAME or PERSPECTIVE:NAME."),
    ] = None,
    disagreements: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the sentences that they label differently.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Print how well two raters agree about a judge's labels, or two judges about each trait."""
    from prison_core.analysis.agreement import rater_agreement
    from prison_core.inputs.rater_files import read_verdicts
    from prison_core.tools.labelling.reports import format_raters

    if judges:
        _compare_judges(source, *judges, disagreements, as_json)
        return
    if disagreements or source.is_dir():
        raise InputError("name the two judges to compare, with --judges A B")
    verdicts = read_verdicts(source)
    found = rater_agreement(verdicts)
    print_json(found) if as_json else print(format_raters(found, len(verdicts)))


def _compare_judges(source: Path, a: str, b: str, out: Path | None, as_json: bool) -> None:
    from prison_core.analysis.agreement import disagreements, trait_agreement
    from prison_core.common.console import json_records
    from prison_core.common.spreadsheets.write import write_table
    from prison_core.inputs.label_files import read_labels
    from prison_core.store.run import load_run
    from prison_core.tools.labelling.reports import format_judges

    labels = load_run(source).labels if source.is_dir() else read_labels(source)
    found = trait_agreement(labels, a, b)
    if not found["scored"].any():
        raise InputError(f"{source}: no sentence has a label from both {a!r} and {b!r}")
    if out:
        if out.exists() and out.samefile(source):
            raise InputError(f"{out} is the table being read; write the disagreements to another file")
        write_table(differing := disagreements(labels, a, b), out)
        note(f"Wrote {out}. Disagreements: {len(differing)}.")
    if as_json:
        print_json(json_records(found))
    else:
        print(format_judges(found, a, b))


@survey.command("export")
def export_survey(
    folder: RunFolder,
    out: Annotated[Path, typer.Option(metavar="FOLDER", help="Where to put the kit.")],
    seed: Annotated[int, typer.Option(min=0, help="Decides the items and their order.")] = 0,
    god: God = None,
) -> None:
    """Write a questionnaire of balanced items, its answer key, and an empty form for the responses."""
    from prison_core.tools.labelling.survey_kit import export_survey

    export_survey(folder, out, seed=seed, god=god)
    typer.echo(f"Hand out {out / 'participants'}. Keep {out / 'organiser'} to yourself: it has the answers.")


@survey.command("score")
def score_survey(
    folder: RunFolder,
    kit: Annotated[Path, typer.Argument(metavar="FOLDER", help="The kit that was exported from this run.")],
    responses: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="The responses, if they are not in the kit's own form."),
    ] = None,
    min_seconds: Annotated[float, typer.Option(min=0, help="Exclude anyone quicker than this.")] = 600,
    as_json: AsJson = False,
) -> None:
    """Screen the participants, and score their majority vote beside each detective."""
    from prison_core.tools.labelling.reports import format_survey
    from prison_core.tools.labelling.survey_scores import score_survey

    found = score_survey(folder, kit, responses, min_seconds=min_seconds)
    print_json(found) if as_json else print(format_survey(found))
