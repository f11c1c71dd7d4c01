"""Write down how a run is made, in its manifest."""

import json
import subprocess
from datetime import UTC, datetime
from importlib import metadata
from pathlib import Path
from typing import Any

from prison_core.method import PROTOCOL
from prison_core.runner.plan import Plan
from prison_core.store import FORMAT_VERSION, Store
from prison_core.store.manifest import Invocation, Manifest, read_manifest, write_manifest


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


def record_start(folder: Path, plan: Plan) -> None:
    """Write the manifest of `plan`, with one more invocation."""
    earlier, prompts, now = read_manifest(folder), plan.prompts, _now()
    version, commit = metadata.version("prison-core"), _commit()
    settings = plan.study.model_dump(mode="json")
    settings["models"] = {
        name: spec.model_dump(mode="json", exclude_defaults=True) for name, spec in plan.study.models.items()
    }
    invocation = Invocation(started=now, ended=None, calls=None, package_version=version, commit=commit)
    manifest = Manifest(
        format_version=FORMAT_VERSION,
        protocol=PROTOCOL,
        package_version=version,
        commit=commit,
        created=earlier["created"] or now,
        updated=now,
        settings=_portable(settings),
        prompts=prompts.sources,
        directions={view: prompts.directions(view, sheet=True) for view in ("god", "detective")},
        prompt_hashes=prompts.hashes,
        scenario_hashes=plan.scenario_hashes,
        rubric=[vars(trait) for trait in prompts.rubric],
        served_models=earlier["served_models"],
        invocations=[*earlier["invocations"], invocation],
    )
    write_manifest(folder, manifest)


def record_end(folder: Path, store: Store, calls: int) -> None:
    """Close the invocation that `record_start` opened, with the number of calls that it made."""
    manifest, now = read_manifest(folder), _now()
    manifest["invocations"][-1].update({"ended": now, "calls": calls})
    manifest.update({"updated": now, "served_models": store.served_models()})
    write_manifest(folder, manifest)
