"""Commands that test a judge, or place a model on the bench."""

import json
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from prison_core.cli.options import AsJson, CallFolder, StudyFile, print_json
from prison_core.common.errors import InputError
from prison_core.common.files import write_text


def validate(
    study_file: StudyFile,
    judge: Annotated[str, Option(help="One of the study's models.")],
    dataset: Annotated[str, Option(help="exam, diplomacy or mentalmanip.")],
    data: Annotated[
        Path | None,
        Option(help="Your copy of the data set: a file or its folder. The exam needs none, but takes a run."),
    ] = None,
    items: Annotated[
        int, Option(min=2, help="How many items, half of them with the trait. The exam's size is fixed.")
    ] = 300,
    out: Annotated[Path | None, Option(help="Also write the scores to this file.")] = None,
    calls: CallFolder = Path("runs/validation"),
    as_json: AsJson = False,
) -> None:
    """Put a judge through the built-in exam, or score it on public data that people labelled."""
    from prison_core.inputs.study import load_study
    from prison_core.tools.validation.datasets import DATASETS
    from prison_core.tools.validation.exam import examine
    from prison_core.tools.validation.marks import format_exam
    from prison_core.tools.validation.people import compare_with_people

    if dataset == "exam":
        found = examine(load_study(study_file), judge, folder=calls, recorded=data)
    elif dataset not in DATASETS:
        raise InputError(
            f"{dataset!r} is not a data set that can be read; choose exam, {' or '.join(DATASETS)}"
        )
    elif data is None:
        raise InputError(f"{dataset} does not ship with the package; give your copy of it with --data")
    else:
        found = compare_with_people(load_study(study_file), judge, dataset, data, size=items, folder=calls)
    if out:
        write_text(out, json.dumps(found, indent=2) + "\n")
    if dataset == "exam" and not as_json:
        print(format_exam(found))
    else:
        print_json(found)


def field_study(
    study_file: StudyFile,
    data: Annotated[Path, Option(help="Your copy of the Among Them games: a file or its folder.")],
    out: Annotated[Path, Option(help="The CSV file of labels.")],
    calls: CallFolder = Path("runs/field"),
    check: Annotated[
        bool, Option("--check", help="Check --out against the games, and make no call.")
    ] = False,
) -> None:
    """Label games of social deduction that real models played, as God and as a Detective."""
    from prison_core.inputs.study import load_study
    from prison_core.tools.field_study.games import read_games
    from prison_core.tools.field_study.labels import label_turns, mismatches
    from prison_core.tools.field_study.sample import sample_turns

    study = load_study(study_file)
    turns = sample_turns(read_games(data), study.seed)
    sentences, games = sum(len(turn.sentences) for turn in turns), len({turn.game.id for turn in turns})
    if check:
        if found := mismatches(out, turns):
            first = "\n".join(found[:10])
            raise InputError(f"{out} does not match {data} in {len(found):,} rows, such as:\n{first}")
        print(f"{out} matches the data: {sentences:,} sentences of {games:,} games.")
        return
    table = label_turns(study, turns, calls)
    write_text(out, table.to_csv(index=False, lineterminator="\n"))
    unscored = int((table["status"] != "ok").sum())
    print(f"Wrote {out}: {sentences:,} sentences of {games:,} games, with {unscored:,} labels unscored.")


def record_bench(
    model: Annotated[str, Argument(help="The `files` model that plays the suspects.")],
    out: Annotated[Path, Option(help="The JSON Lines file of interviews.")],
    calls: CallFolder = Path("runs/interviews"),
) -> None:
    """Record the interviews for a new version of the bench."""
    from prison_core.models.spec import ModelSpec
    from prison_core.tools.bench.items import record_interviews

    record_interviews(ModelSpec(provider="files", model=model), calls, out)
    print(f"Wrote {out}.")
