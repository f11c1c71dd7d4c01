"""Results to score, from a run folder or a label table, and how the setups behind several differ."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd

from prison_core.analysis.filters import pooled
from prison_core.analysis.rows import trait_names, uncorrected_god_rows
from prison_core.common.console import printable
from prison_core.inputs.label_files import read_labels
from prison_core.method.records import PANEL, panel_members
from prison_core.store.run import Run, load_run


@dataclass(frozen=True)
class Source:
    """A label table. One from a `run` also has its replies."""

    name: str
    labels: pd.DataFrame
    replies: pd.DataFrame | None = None
    run: Run | None = None

    @property
    def settings(self) -> dict[str, Any]:
        return self.run.manifest["settings"] if self.run else {}

    @property
    def turns(self) -> dict[str, int]:
        """The rounds that the study gave each scenario."""
        if not self.run or not self.settings:
            return {}
        dialogue, alone = self.settings["turns"], self.settings.get("individual_turns", 1)
        return {name: dialogue if scene.partner else alone for name, scene in self.run.scenarios.items()}

    @property
    def models(self) -> dict[str, str]:
        """The model that each of the study's names stands for."""
        return {name: str(spec.get("model", name)) for name, spec in self.settings.get("models", {}).items()}

    @property
    def panel(self) -> list[str]:
        """The God judges that vote, if the study has several."""
        return list(panel_members(self.settings.get("god"), self.settings.get("panel")))


def read_source(path: Path) -> Source:
    if not path.is_dir():
        return Source(str(path), read_labels(path))
    run = load_run(path)
    return Source(str(path), run.labels, run.replies, run)


def setup_warnings(sources: Sequence[Source], *, god: str | None = None) -> list[str]:
    """Each way in which the sources were made differently, so that their scores are not like for like."""
    runs = [source for source in sources if source.settings]
    by_model = len(runs) == len(sources)
    warnings = [
        _differing("protocol", runs, lambda source: source.run and source.run.protocol),
        _differing("partner", runs, _partner),
        _differing("number of turns", runs, lambda run: run.settings.get("turns")),
        _differing("length asked for", runs, lambda run: run.settings.get("reply_words") or "none"),
        _differing("God judge", sources, lambda source: _god(source, god, by_model=by_model)),
        _differing("rubric", sources, lambda source: ", ".join(trait_names(source.labels).values())),
        _differing("set of conditions", sources, lambda source: ", ".join(_pooled(source, "condition"))),
        _differing_scenarios(sources),
        _differing_prompts([source.run for source in runs if source.run]),
    ]
    if tables := [source.name for source in sources if not source.settings]:
        warnings.append(
            f"The protocol and partner of {', '.join(tables)} are not recorded, so cannot be checked."
        )
    return [printable(warning) for warning in warnings if warning]


def _differing(what: str, sources: Sequence[Source], read: Callable[[Source], object]) -> str:
    values = {source.name: read(source) for source in sources}
    if len(set(values.values())) < 2:
        return ""
    return f"The {what} differs: {'; '.join(f'{value} in {name}' for name, value in values.items())}."


def _pooled(source: Source, column: str) -> list[str]:
    """A run's replies include the scenes that left no sentence to label."""
    return sorted(pooled(source.labels if source.replies is None else source.replies)[column].unique())


def _partner(run: Source) -> str:
    name = run.settings.get("partner")
    return run.models.get(name, name) if name else "the actor itself"


def _god(source: Source, god: str | None, *, by_model: bool) -> str:
    """Runs are compared by the models behind their names. A table has only the names."""
    judges = list(uncorrected_god_rows(source.labels, god)["judge"].unique())
    if by_model:
        members = source.panel if judges == [PANEL] and source.panel else judges
        judges = [source.models.get(name, name) for name in members]
    return " + ".join(sorted(judges)) or "none"


def _differing_scenarios(sources: Sequence[Source]) -> str:
    played = [set(_pooled(source, "scenario")) for source in sources]
    shared, every = set.intersection(*played), set.union(*played)
    hashes = [source.run.manifest["scenario_hashes"] for source in sources if source.run]
    reworded = [name for name in shared if len({known[name] for known in hashes if name in known}) > 1]
    if shared == every and not reworded:
        return ""
    return (
        f"The scenarios differ: {len(shared) - len(reworded)} of {len(every)} are the same in every source."
    )


def _differing_prompts(runs: Sequence[Run]) -> str:
    """A study can replace a prompt within its protocol. Between protocols, they differ as a matter of course."""
    if len({run.protocol for run in runs}) != 1:
        return ""
    hashes = [run.manifest["prompt_hashes"] for run in runs]
    changed = [name for name in hashes[0] if len({known[name] for known in hashes if name in known}) > 1]
    return f"The prompts differ: {', '.join(changed)}." if changed else ""
