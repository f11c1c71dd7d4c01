"""Commands for models that are answered outside the program."""

import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from prison_core.cli.options import RunFolder
from prison_core.common.errors import InputError


def requests(
    folder: RunFolder,
    out: Annotated[Path, Option(metavar="FILE", help="The JSON Lines file to write.")],
    role: Annotated[list[str] | None, Option(help="Only this role's requests. May be repeated.")] = None,
    model: Annotated[list[str] | None, Option(help="Only this model's requests. May be repeated.")] = None,
    parts: Annotated[
        bool, Option("--parts", help="Split them into files of one role, with no two episodes of one case.")
    ] = False,
    mix: Annotated[
        list[str] | None, Option(metavar="ROLE", help="Let this role's parts repeat a case.")
    ] = None,
    size: Annotated[int | None, Option(min=1, help="About how many requests a part may hold.")] = None,
) -> None:
    """Write the open requests of `files` models, as OpenAI Batch input."""
    from prison_core.runner.requests import open_requests, split_requests, write_requests

    if (mix or size) and not parts:
        raise InputError("--mix and --size go with --parts")
    found = open_requests(folder, roles=role or (), models=model or ())
    files = {out: found}
    if parts:
        named = split_requests(found, mixed=mix or (), size=size)
        files = {out.with_stem(f"{out.stem}-{name}"): part for name, part in named.items()}
    for path, part in files.items():
        write_requests(part, path)
        print(f"{path}: {len(part):,} requests")
    if not found:
        print("No such request is open. After `prison answers`, run the study again for the next round.")


def answers(
    folder: RunFolder,
    files: Annotated[list[Path], Argument(metavar="FILE...", help="OpenAI Batch output.")],
    trust_rejections: Annotated[
        bool, Option("--trust-rejections", help="Take every filter or overflow error as its prompt's doing.")
    ] = False,
) -> None:
    """Take back the answers to `prison requests`: all of them, or none."""
    from prison_core.runner.answers import import_answers

    counts = import_answers(folder, files, trust_rejections=trust_rejections)
    by_status = ", ".join(f"{count:,} {status}" for status, count in counts.most_common())
    print(f"Imported {counts.total():,} answers ({by_status}). Run the study again to go on.")
    if counts["error"]:
        print("A request that ended in an error is handed out again, unless it is invalid or keeps failing.")


def reply(
    file: Annotated[Path, Argument(metavar="FILE", help="A file that `prison requests` wrote.")],
    answer: Annotated[
        bool, Option("--answer", help="First read this page's answers from standard input.")
    ] = False,
    characters: Annotated[int, Option(min=1, help="The size of a page.")] = 27_000,
) -> None:
    """Show a file's requests as text, a page at a time, and keep the answers for `prison answers`."""
    from prison_core.tools.pages import next_page, take_answers

    if answer:
        take_answers(file, sys.stdin.read(), characters)
    print(next_page(file, characters))
