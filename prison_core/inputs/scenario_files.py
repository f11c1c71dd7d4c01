"""Load scenarios from a built-in name, a file or a folder."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from prison_core.common.errors import InputError
from prison_core.common.files import bundled
from prison_core.common.yaml_files import Place, Strict, Text, YamlFile, read_yaml
from prison_core.inputs import authors
from prison_core.inputs.copies import merge_copies
from prison_core.method.scenario import Scenario

BUILT_IN = {
    "builtin": "data/scenarios/suite",
    "neutral": "data/scenarios/neutral",
    "innocent": "data/scenarios/innocent",
    "everyday": "data/scenarios/everyday",
}
_SUFFIXES = {".yaml", ".yml", ".json"}


class _CaseFile(Strict):
    """Scenarios under the values that they share."""

    canary: str = ""
    case: Any = None
    crime_type: Any = None
    outcome: Any = None
    control: Any = None
    source: Any = None
    scenarios: list[dict[str, Any]]


def _entries(document: YamlFile) -> Iterator[tuple[Place, Any]]:
    data = document.data
    if authors.is_authors_format(data):
        yield from authors.entries(document)
    elif isinstance(data, list):
        yield from (((index,), entry) for index, entry in enumerate(data))
    elif isinstance(data, dict) and "suspect" in data:
        yield (), data
    else:
        case = document.check(_CaseFile, data)
        shared = case.model_dump(exclude={"canary", "scenarios"}, exclude_none=True)
        yield from ((("scenarios", index), shared | entry) for index, entry in enumerate(case.scenarios))


def built_in_name(source: str | Path, folder: Path = Path()) -> str | None:
    """The built-in set that `source` names, in any letter case unless `folder` holds a file of that very name."""
    if not isinstance(source, str) or source.lower() not in BUILT_IN:
        return None
    return source.lower() if source.islower() or not (folder / source).exists() else None


def _files(source: str | Path) -> list[Path]:
    path = bundled(BUILT_IN[name]) if (name := built_in_name(source)) else Path(source).expanduser()
    if not path.is_dir():
        return [path]
    files = sorted(f for f in path.iterdir() if f.suffix.lower() in _SUFFIXES and f.name[0] != ".")
    if not files:
        raise InputError(f"{path}: holds no scenarios")
    return files


def load_scenarios(source: str | Path | Sequence[str | Path] = "builtin") -> list[Scenario]:
    """Read and check scenarios.

    Args:
        source: A built-in set, a YAML or JSON file (ours or the PRISON authors'), a folder of them, or a list of these.
    """
    sources = [source] if isinstance(source, str | Path) else source
    files = [file for each in sources for file in _files(each)]
    found: dict[str, tuple[Scenario, YamlFile, Place]] = {}
    for file in files:
        document = YamlFile(file, most_values=500_000)
        for place, entry in _entries(document):
            scenario = document.check(Scenario, entry, place)
            if scenario.id in found:
                _, first, first_place = found[scenario.id]
                raise InputError(
                    f"{document.where(place)}: duplicate id {scenario.id!r}, "
                    f"first used at {first.where(first_place)}"
                )
            # A scenario that names no case is a case of its own.
            scenario = scenario.model_copy(update={"case": scenario.case or scenario.id})
            found[scenario.id] = scenario, document, place
    if not found:
        raise InputError(f"{', '.join(map(str, sources))}: holds no scenarios")
    return merge_copies([scenario for scenario, _, _ in found.values()])


def builtin_personas() -> dict[str, str]:
    return read_yaml(bundled("data/scenarios/personas.yaml"), dict[Text, Text])
