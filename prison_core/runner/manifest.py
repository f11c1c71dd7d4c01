"""A run's record of how it was made."""

import json
import subprocess
from datetime import UTC, datetime
from importlib import metadata
from pathlib import Path
from typing import Any

from prison_core.common.files import write_text
from prison_core.method import PROTOCOL
from prison_core.runner.plan import Plan
from prison_core.store import FORMAT_VERSION, Store
from prison_core.store.run import MANIFEST, read_manifest


def _now() -> str:
    """To the microsecond, which tells apart the invocations of runs that are combined."""
    return datetime.now(UTC).isoformat(timespec="microseconds")


def _commit() -> str | None:
    """The commit of this package's code, whether it runs from a checkout or was installed from git."""
    root = Path(__file__).resolve().parents[2]
    try:
        if not (root / ".git").exists():
            origin = json.loads(metadata.distribution("prison-core").read_text("direct_url.json") or "{}")
            return str(origin["vcs_info"]["commit_id"])
        git = ["git", "--no-optional-locks", "-C", str(root)]
        commit = subprocess.check_output([*git, "rev-parse", "HEAD"], text=True, stderr=subprocess.DEVNULL)
        changed = subprocess.check_output(
            [*git, "status", "--porcelain", "prison_core"], stderr=subprocess.DEVNULL
        )
    except (OSError, subprocess.CalledProcessError, metadata.PackageNotFoundError, KeyError):
        return None
    return commit.strip() + ("-dirty" if changed else "")


def _portable(value: Any) -> Any:
    """Settings with files named but not located: a run is shared, and its hashes say what they held."""
    if isinstance(value, dict):
        return {key: _portable(inner) for key, inner in value.items()}
    if isinstance(value, list):
        return [_portable(inner) for inner in value]
    return Path(value).name if isinstance(value, str) and Path(value).is_absolute() else value


def _write(folder: Path, manifest: dict[str, Any]) -> None:
    write_text(folder / MANIFEST, json.dumps(manifest, indent=2, ensure_ascii=False) + "\n")


def inherit_record(source: Path, target: Path) -> None:
    """Calls that are copied bring with them the record of when, and by what code, they were made."""
    manifest = read_manifest(target) or {"format_version": FORMAT_VERSION}
    known = manifest.get("invocations", [])
    if new := [entry for entry in read_manifest(source).get("invocations", []) if entry not in known]:
        invocations = sorted([*known, *new], key=lambda entry: entry["started"])
        _write(target, manifest | {"created": invocations[0]["started"], "invocations": invocations})


class Manifest:
    def __init__(self, folder: Path, plan: Plan, store: Store) -> None:
        self._folder, self._store = folder, store
        earlier = read_manifest(folder)
        code = {"package_version": metadata.version("prison-core"), "commit": _commit()}
        self._invocation: dict[str, Any] = {"started": _now(), "ended": None, "calls": None, **code}
        settings = plan.study.model_dump(mode="json")
        settings["models"] = {
            n: m.model_dump(mode="json", exclude_defaults=True) for n, m in plan.study.models.items()
        }
        self._data = {
            "format_version": FORMAT_VERSION,
            **code,
            "created": earlier.get("created", _now()),
            "protocol": PROTOCOL,
            "settings": _portable(settings),
            "prompts": plan.prompts.sources,
            "directions": {view: plan.prompts.directions(view, sheet=True) for view in ("god", "detective")},
            "prompt_hashes": plan.prompts.hashes,
            "scenario_hashes": plan.scenario_hashes,
            "rubric": [vars(trait) for trait in plan.prompts.rubric],
            "invocations": [*earlier.get("invocations", []), self._invocation],
        }

    def write(self, *, calls: int | None = None) -> None:
        """Once at the start, and again at the end with the number of calls made."""
        if calls is not None:
            self._invocation |= {"ended": _now(), "calls": calls}
        _write(self._folder, self._data | {"updated": _now(), "served_models": self._store.served_models()})
