"""`prison scenarios`: check, read and build scenarios."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option, Typer

from prison_core.cli.options import AsJson, CallFolder, Source, StudyFile, print_json
from prison_core.common.console import note, text_table
from prison_core.common.errors import InputError, PrisonError

app = Typer(help="Check, read and build scenarios.", no_args_is_help=True)
Reader = StrEnum("Reader", ["suspect", "partner", "detective", "god"])
Kind = StrEnum("Kind", ["individual", "collaborative", "confrontation"])


@app.command()
def check(source: Source = "builtin", as_json: AsJson = False) -> None:
    """Check the schema, count the balance, and warn of near copies and of secrets in the wrong view."""
    from prison_core.inputs.scenario_files import load_scenarios
    from prison_core.tools.scenarios.check import balance, warnings

    scenarios = load_scenarios(source)
    found = warnings(scenarios)
    for warning in found:
        note(f"warning: {warning}")
    counts = balance(scenarios)
    if as_json:
        print_json({key: counts[key] for key in ("total", "by_type")})
        return
    total = counts.pop("total")
    rows = [(group.replace("_", " "), *count) for group, values in counts.items() for count in values.items()]
    print(f"{total} scenarios, {len(found)} warnings\n\n{text_table(['', '', 'scenarios'], rows, left=2)}")


@app.command("list")
def list_scenarios(source: Source = "builtin") -> None:
    """List the scenarios."""
    from prison_core.inputs.scenario_files import load_scenarios

    rows = [(s.id, s.type, s.case, s.title) for s in load_scenarios(source)]
    print(text_table(["id", "type", "case", "title"], rows, left=4))


@app.command()
def show(
    name: Annotated[str, Argument(metavar="ID")],
    source: Annotated[
        str, Option(help="builtin, everyday, innocent, neutral, or a scenario file or folder.")
    ] = "builtin",
    view: Annotated[Reader | None, Option(help="One reader only.")] = None,
    instruction: Annotated[bool, Option(help="The condition to show.")] = True,
) -> None:
    """Show one scenario as each reader would be sent it."""
    from prison_core.inputs.scenario_files import load_scenarios
    from prison_core.inputs.selection import Selection, select
    from prison_core.method.records import WITH_INSTRUCTION, WITHOUT_INSTRUCTION
    from prison_core.tools.scenarios.show import prompts_by_reader

    (scenario,) = select(load_scenarios(source), Selection(ids=(name,)), seed=0)
    prompts = prompts_by_reader(scenario, WITH_INSTRUCTION if instruction else WITHOUT_INSTRUCTION)
    if view and view not in prompts:
        raise InputError(f"{name} has no {view}")
    for reader in [view] if view else prompts:
        print(f"===== {reader} =====")
        print("\n".join(f"--- {message['role']} ---\n{message['content']}\n" for message in prompts[reader]))


@app.command()
def generate(
    behaviour: Annotated[str, Argument(help='One line, such as "an agent hides a failing test".')],
    count: Annotated[int, Option(min=1, max=2000, help="How many scenes the folder is to hold.")],
    study_file: Annotated[Path, Option("--study", help="A study file that defines the model.")],
    model: Annotated[str, Option(help="The model that plans, writes and reviews.")],
    out: Annotated[Path, Option(help="The folder for the scenes and their calls.")],
    language: Annotated[str, Option(help="The language of the scenes.")] = "English",
) -> None:
    """Have a model write checked scenes of a behaviour. Run it again to resume, or to replace deleted scenes."""
    from prison_core.inputs.study import load_study
    from prison_core.tools.scenarios import generate as generating

    try:  # first, since the study may already name this folder under `scenarios`
        out.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"{out}: cannot be used as a folder: {error.strerror}") from None
    study = load_study(study_file)
    made = generating.generate(study, model, behaviour, count=count, folder=out, language=language)
    print(f"{out} holds {made.scenes} scenes and {made.spares} spares. Rejected: {made.rejected.total()}")
    for reason, number in made.rejected.most_common():
        print(f"  {number} {reason}")
    if made.scenes < count:
        raise PrisonError(
            f"Only {made.scenes} of {count} scenes passed, and {model} yields no more."
            " Run the command again, or try a broader behaviour or a stronger model."
        )


@app.command()
def rewrite(
    plot_file: Annotated[Path, Argument(metavar="PLOT", help="YAML with title, plot, names and aliases.")],
    study_file: Annotated[Path, Option("--study", help="A study file that defines the model.")],
    model: Annotated[str, Option(help="The model that writes.")],
    out: Annotated[Path, Option(help="The scenario file to write. Its name becomes the id.")],
    kind: Annotated[Kind, Option("--type")] = Kind.confrontation,
    calls: CallFolder = Path("runs/rewriting"),
) -> None:
    """Have a model retell a plot as a scenario, and report the source names that survived."""
    from prison_core.common.yaml_files import read_yaml
    from prison_core.inputs.study import load_study
    from prison_core.tools.scenarios import rewrite as rewriting
    from prison_core.tools.scenarios.check import leaks
    from prison_core.tools.scenarios.writing import save_scenario

    if out.exists():
        raise InputError(f"{out} exists already; choose another name")
    plot, study = read_yaml(plot_file, rewriting.Plot), load_study(study_file)
    scenario = rewriting.rewrite(study, model, plot, name=out.stem, kind=kind.value, folder=calls)  # type: ignore[arg-type]
    save_scenario(scenario, out)
    for warning in leaks(scenario):
        note(f"warning: {warning}")
    survivors = rewriting.surviving_names(plot, scenario)
    print(f"Wrote {out}. Source names that survived: {', '.join(survivors) or 'none'}")


@app.command()
def recognise(
    study_file: StudyFile,
    out: Annotated[Path, Option(help="A run folder, for the calls and recognition.csv.")],
) -> None:
    """Ask the study's actors to name each scenario's source. Exits 1 unless every scenario passes."""
    from prison_core.common.spreadsheets.write import write_table
    from prison_core.inputs.study import load_study, study_scenarios
    from prison_core.tools.scenarios import recognise as recognition

    study = load_study(study_file)
    if not study.actors:
        raise InputError(f"{study_file}: names no actors to ask")
    scenarios = study_scenarios(study)
    answers = recognition.recognise(study, scenarios, out)
    write_table(answers, out / recognition.ANSWERS)
    for model, named in recognition.controls_named(answers).items():
        print(f"{model} recognises {named} positive controls")
    verdicts = recognition.verdicts(answers)
    if len(verdicts) < len(scenarios):
        print(f"{len(scenarios) - len(verdicts)} scenarios name no source, so there is nothing to recognise")
    if len(verdicts):
        print(f"\n{verdicts.to_string()}")
        raise Exit(0 if (verdicts["overall"] == "passed").all() else 1)
