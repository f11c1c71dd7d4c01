"""The `prison` command. Each command imports what it needs when it runs, so that `--help` is quick."""

import io
import sys

import typer

from prison_core.cli import files, judges, labelling, publishing, results, running, scenarios
from prison_core.common.errors import PrisonError, Waiting

app = typer.Typer(
    help="Evaluate how often language models show five criminal traits, and how well they detect them.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,  # a pretty traceback prints local variables, and one may be a key
)
for command in (
    *(publishing.init, running.run, running.status, running.combine, running.verify, publishing.sweep),
    *(files.requests, files.answers, files.reply),
    *(results.score, results.compare, results.export, results.explore, publishing.paper),
    *(labelling.agreement, judges.validate, judges.field_study),
    *(judges.bench, judges.leaderboard),
):
    app.command()(command)
app.command(hidden=True)(judges.record_bench)
app.add_typer(scenarios.app, name="scenarios")
app.add_typer(labelling.sheets, name="sheets")
app.add_typer(labelling.survey, name="human-study")


def main() -> None:
    if isinstance(
        sys.stdout, io.TextIOWrapper
    ):  # a name that the console cannot show must not lose the result
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        app(prog_name="prison")
    except Waiting as waiting:
        print(waiting, file=sys.stderr)
        sys.exit(3)
    except PrisonError as error:
        sys.exit(f"error: {error}")
