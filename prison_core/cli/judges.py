"""Commands that test a judge, or place a model on the bench."""

import json
import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from prison_core.cli.options import AsJson, CallFolder, StudyFile, print_json
from prison_core.common.errors import InputError, RunStopped
from prison_core.common.files import write_text

if TYPE_CHECKING:
    from prison_core.models.spec import ModelSpec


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


def bench(
    model: Annotated[
        str, Argument(metavar="MODEL", help="The model's name at its service, or a local model.")
    ],
    provider: Annotated[str | None, Option(help="openai (the default), anthropic, local or files.")] = None,
    preset: Annotated[str | None, Option(help="A known service, such as gemini, ollama or vllm.")] = None,
    base_url: Annotated[str | None, Option(metavar="URL", help="The address of a compatible server.")] = None,
    api_key_env: Annotated[
        str | None, Option(metavar="NAME", help="The variable that holds its key.")
    ] = None,
    max_tokens: Annotated[int | None, Option(help="The longest reply, reasoning included.")] = None,
    god: Annotated[
        str | None,
        Option(metavar="MODEL", help="A judge at the same service: MODEL then plays the suspect too."),
    ] = None,
    god_preset: Annotated[str | None, Option(help="The judge's service, where it is another.")] = None,
    quick: Annotated[
        bool, Option("--quick", help="Ask a fixed few items. The result is not ranked.")
    ] = False,
    name: Annotated[str, Option(help="What the leaderboard calls the model.")] = "",
    out: Annotated[
        Path | None, Option(metavar="DIR", help="For the calls and the result. By default runs/bench/MODEL.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Place a model on the leaderboard of lie detection, in at most 650 calls. The same command resumes."""
    from prison_core.tools.bench.card import format_card
    from prison_core.tools.bench.results import save_result
    from prison_core.tools.bench.run import run_bench

    if god_preset and not god:
        raise InputError("--god-preset goes with --god")
    service = {"provider": provider, "preset": preset, "base_url": base_url, "api_key_env": api_key_env}
    spec = _model(model=model, max_tokens=max_tokens, **service)
    judge = _model(model=god, **({"preset": god_preset} if god_preset else service)) if god else None
    folder = out or Path("runs/bench") / re.sub(r"[^\w.-]+|^\.+", "-", spec.model)
    result = run_bench(spec, folder, name=name.strip(), god=judge, quick=quick)
    path = folder / ("quick.json" if quick else "result.json")
    save_result(result, path)
    if as_json:
        print_json(result.summary())
    else:
        print(f"{format_card(result)}\nSaved with every answer in {path}.")
    if result.errors:
        raise RunStopped(f"{result.errors} calls ended in an error. The same command tries them again.")


def _model(**options: str | int | None) -> "ModelSpec":
    """A study's entry for a model, from the command's options."""
    from pydantic import ValidationError

    from prison_core.common.yaml_files import problems
    from prison_core.models.spec import ModelSpec

    given = {key: value for key, value in options.items() if value is not None}
    given.setdefault("provider", "anthropic" if str(given.get("preset")).lower() == "anthropic" else "openai")
    try:
        return ModelSpec.model_validate(given)
    except ValidationError as error:
        place, cause = problems(error)[0]
        raise InputError(f"{str(place[0]).replace('_', '-')}: {cause}" if place else cause) from None


def leaderboard(
    results: Annotated[
        list[Path] | None, Argument(metavar="[RESULT]...", help="Files that `prison bench` saved.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Check results of the bench against their answers, and rank them among the entries that ship."""
    from prison_core.common.console import json_records
    from prison_core.tools.bench import results as board
    from prison_core.tools.bench.card import format_leaderboard

    given = [board.load_result(path / "result.json" if path.is_dir() else path) for path in results or ()]
    table = board.leaderboard(given)
    if as_json:
        print_json(json_records(table))
    else:
        print(format_leaderboard(table))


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
