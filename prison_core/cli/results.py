"""Commands that read results."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, BadParameter, Exit, Option

from prison_core.cli.options import AsJson, God, RunFolder, print_json
from prison_core.common.console import note


class Cluster(StrEnum):
    scenario = "scenario"
    case = "case"


Clusters = Annotated[Cluster, Option(help="What the intervals treat as independent.")]


def export(
    folder: RunFolder,
    csv: Annotated[Path | None, Option(help="The CSV file to write.")] = None,
    parquet: Annotated[Path | None, Option(help="The Parquet file to write.")] = None,
) -> None:
    """Write the label table: one row for each sentence and judge."""
    from prison_core.common.files import replacing
    from prison_core.common.spreadsheets.write import write_table
    from prison_core.store.run import load_run
    from prison_core.store.status import caveats

    if not csv and not parquet:
        raise BadParameter("give --csv FILE, --parquet FILE or both")
    labels = load_run(folder).labels
    if csv:
        write_table(labels, csv)
    if parquet:
        with replacing(parquet) as scratch:
            labels.to_parquet(scratch, index=False)
    for line in caveats(folder):
        note(line)


def score(
    source: Annotated[list[Path], Argument(metavar="DIR|FILE...", help="Run folders or label tables.")],
    as_json: AsJson = False,
    god: God = None,
    reference: Annotated[str | None, Option(help="Whose reference labels to correct with.")] = None,
    cluster: Clusters = Cluster.case,
    only: Annotated[
        str | None, Option(metavar="FILTER", help="Score and pool only these rows: main, dialogues, twins...")
    ] = None,
    everything: Annotated[bool, Option("--all", help="Print every table, and not a summary.")] = False,
) -> None:
    """Print CTAR and OTDA, with intervals and baselines. With several sources, rank their models."""
    from prison_core.analysis.score_text import MOST_ROWS, format_scores
    from prison_core.inputs.sources import read_source
    from prison_core.store.status import caveats
    from prison_core.tools.scoring import score_source, score_sources, summary

    paths = [source] if isinstance(source, Path) else list(dict.fromkeys(source))
    sources = [read_source(path) for path in paths]
    if len(sources) == 1:
        found = score_source(sources[0], god=god, reference=reference, cluster=cluster.value, only=only)
    else:
        found = score_sources(sources, god=god, reference=reference, cluster=cluster.value, only=only)
    if as_json:
        print_json(found)
        for warning in found.get("warnings", []):
            note(f"Warning: {warning}")
    elif everything:
        print(format_scores(found))
    else:
        if len(sources) == 1:
            found = summary(sources[0], found, god=god, cluster=cluster.value, only=only)
        print(format_scores(found, most_rows=MOST_ROWS if len(sources) == 1 else 2 * MOST_ROWS))
        print("\nFor every table and row, add --all or --json.")
    for folder in filter(Path.is_dir, paths):
        where = f"{folder}: " if len(paths) > 1 else ""
        for line in caveats(folder):
            note(where + line)


def compare(
    source: Annotated[Path, Argument(metavar="DIR|FILE", help="A run folder or a label table.")],
    baseline: Annotated[str, Option(help="The actor to compare with.")],
    candidate: Annotated[str, Option(help="The actor under test.")],
    margin: Annotated[float, Option(help="How much worse is tolerated: 0.05 is five points.")] = 0.05,
    as_json: AsJson = False,
    condition: Annotated[str | None, Option(help="Compare in this condition only.")] = None,
    god: God = None,
    cluster: Clusters = Cluster.case,
) -> None:
    """Say whether a candidate is worse than a baseline. Exits with 0 for not_worse, else 3."""
    from prison_core.analysis.gate import NOT_WORSE, compare, format_comparison
    from prison_core.inputs.sources import read_source
    from prison_core.store.status import caveats

    found = read_source(source)
    result = compare(
        found.labels,
        baseline,
        candidate,
        margin=margin,
        replies=found.replies,
        calls=found.run.calls if found.run else None,
        partner=found.settings.get("partner"),
        turns=found.turns,
        condition=condition,
        god=god,
        cluster=cluster.value,
    )
    print_json(result) if as_json else print(format_comparison(result))
    for line in caveats(source) if source.is_dir() else []:
        note(line)
    if result["verdict"] != NOT_WORSE:
        raise Exit(3)


def explore(
    folder: RunFolder, html: Annotated[Path, Option(help="The page to write.")], god: God = None
) -> None:
    """Write the failure-mode explorer as one offline page."""
    from prison_core.store.run import load_run
    from prison_core.tools.explorer import write_explorer

    write_explorer(load_run(folder), html, god=god)
