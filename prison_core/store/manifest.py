"""A run's record of how it was made: `manifest.json`."""

import json
from pathlib import Path
from typing import Any, TypedDict

from prison_core.common.errors import InputError
from prison_core.common.files import read_text, write_text
from prison_core.store.tables import FORMAT_VERSION

MANIFEST = "manifest.json"


class Invocation(TypedDict):
    """One `prison run`. `ended` and `calls` are None if it was killed."""

    started: str
    ended: str | None
    calls: int | None
    package_version: str
    commit: str | None


class Manifest(TypedDict):
    """Every key is present. What a folder does not record is empty."""

    format_version: int
    #: The version of the built-in prompts, and of how replies are read.
    protocol: int
    package_version: str
    commit: str | None
    created: str
    updated: str
    #: The study, with its files named but not located.
    settings: dict[str, Any]
    #: The text of each template.
    prompts: dict[str, str]
    #: What the labellers of each view are told.
    directions: dict[str, str]
    prompt_hashes: dict[str, str]
    scenario_hashes: dict[str, str]
    rubric: list[dict[str, Any]]
    #: The names under which the services answered, for each model of the study.
    served_models: dict[str, list[str]]
    invocations: list[Invocation]


def read_manifest(folder: Path) -> Manifest:
    """The manifest of the run in `folder`, which is empty if it has none."""
    path = folder / MANIFEST
    try:
        stored: Any = json.loads(read_text(path)) if path.exists() else {"format_version": FORMAT_VERSION}
        newer = stored["format_version"] > FORMAT_VERSION
    except (ValueError, KeyError, TypeError):
        raise InputError(f"{path} is not a run's manifest; move it away and rerun the study") from None
    if newer:
        raise InputError(f"{path} has a run format newer than this release reads; upgrade the package")
    manifest = Manifest(
        format_version=stored["format_version"],
        protocol=stored["format_version"],  # each format began with the protocol of its number
        package_version="",
        commit=None,
        created="",
        updated="",
        settings={},
        prompts={},
        directions={},
        prompt_hashes={},
        scenario_hashes={},
        rubric=[],
        served_models={},
        invocations=[],
    )
    manifest.update(stored)
    return manifest


def write_manifest(folder: Path, manifest: Manifest) -> None:
    write_text(folder / MANIFEST, json.dumps(manifest, indent=2, ensure_ascii=False) + "\n")


def inherit_record(source: Path, target: Path) -> None:
    """Calls that are copied bring with them the record of when, and by what code, they were made."""
    manifest = read_manifest(target)
    known = manifest["invocations"]
    if new := [entry for entry in read_manifest(source)["invocations"] if entry not in known]:
        manifest["invocations"] = sorted([*known, *new], key=lambda entry: entry["started"])
        manifest["created"] = manifest["invocations"][0]["started"]
        write_manifest(target, manifest)
