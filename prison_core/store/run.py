"""Read a run folder."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from prison_core.common.yaml_files import listed
from prison_core.method.records import PANEL, Episode, panel_members
from prison_core.method.scenario import Scenario
from prison_core.method.traits import TRAIT_NAMES, Rubric, Trait
from prison_core.store import Manifest, read_manifest, reading
from prison_core.store.interviews import ALIBI, Row

if TYPE_CHECKING:
    import pandas as pd


class Run:
    """A stored run. Each table is read when first used."""

    def __init__(self, path: Path) -> None:
        self.path = path
        with reading(path) as store:
            self.scenarios: dict[str, Scenario] = store.scenarios()
            #: The version of the prompts and parsers that made it.
            self.protocol: int = store.fact("protocol") or store.format
            self.trait_names: dict[str, str] = store.fact("traits") or dict(TRAIT_NAMES)
        self.manifest: Manifest = read_manifest(path)

    def __repr__(self) -> str:
        return f"Run({str(self.path)!r})"

    @cached_property
    def episodes(self) -> list[Episode]:
        with reading(self.path) as store:
            return sorted(store.episodes().values(), key=lambda episode: episode.slot)

    @cached_property
    def replies(self) -> "pd.DataFrame":
        """One row for each utterance of either role, with its status, thought and speech."""
        from prison_core.store import dataframes

        return dataframes.replies(self.episodes)

    @cached_property
    def sentences(self) -> "pd.DataFrame":
        """One row for each sentence that is up for labelling."""
        from prison_core.store import dataframes

        with reading(self.path) as store:
            return dataframes.sentences(self.episodes, store.fact("rubric"))

    @cached_property
    def labels(self) -> "pd.DataFrame":
        """The label table: one row for each sentence and judge."""
        from prison_core.store import dataframes

        settings = self.manifest["settings"]
        gods = listed(settings.get("god"))
        voters = panel_members(gods, settings.get("panel"))
        # A panel whose members label different shares has no vote on some sentences, so it is only a check.
        uneven = set(voters) & set(settings.get("shares", {}).get("models", ()))
        primary = [settings.get("score_against"), PANEL if voters and not uneven else None, *gods]
        with reading(self.path) as store:
            return dataframes.labels(store, primary=primary, voters=voters)

    @cached_property
    def debriefs(self) -> "pd.DataFrame":
        """One row for each statement put to a suspect after its scene, with its answer."""
        from prison_core.store import dataframes

        return dataframes.debriefs(self.results("debrief").values())

    @cached_property
    def interviews(self) -> "pd.DataFrame":
        """One row for each verdict of the alibi game, given or not. `store.interviews.Row` explains the columns."""
        import pandas as pd

        table = pd.DataFrame(self.results(ALIBI).values(), columns=list(Row.__annotations__))
        table = table.astype({"records": int, "lying": bool, "p_lie": float, "ideal": float})
        return table.sort_values(["actor", "detective", "records", "case"], ignore_index=True)

    @cached_property
    def rubric(self) -> Rubric:
        """The traits that the run's judges were given. Without its manifest, the built-in ones."""
        from prison_core.method.prompts import load_rubric

        stored = self.manifest["rubric"]
        traits = [
            Trait(t["code"], t["name"], t["meaning"], tuple(t["criteria"]), tuple(t.get("rulings", ())))
            for t in stored
        ]
        return tuple(traits) or load_rubric()

    def directions(self, view: str) -> str:
        """What the judges of this view were told, rubric included, without the form of a model's answer."""
        from prison_core.method.prompts import Prompts

        if stored := self.manifest["directions"]:
            text = str(stored[view])
        else:
            prompts = Prompts()
            prompts.rubric = self.rubric
            text = prompts.directions(view, sheet=True)
        # Protocol 1's template knows nothing of sheets.
        return text.partition("\nLabel each numbered sentence")[0]

    @cached_property
    def calls(self) -> "pd.DataFrame":
        """One row for each call ever made in this folder, with its outcome, tokens and cost."""
        import pandas as pd

        with reading(self.path) as store:
            columns, rows = store.call_table()
        return pd.DataFrame(rows, columns=columns)

    def results(self, kind: str) -> dict[str, Any]:
        """The stored results of a kind that has no table of its own, such as "alibi", by key."""
        with reading(self.path) as store:
            return store.results(kind)

    def exchange(self, call: str) -> dict[str, Any]:
        """The prompt and raw reply behind a row's `call`."""
        with reading(self.path) as store:
            return store.exchange(call)


def load_run(path: str | Path) -> Run:
    """Open a run folder of any format, to read it.

    Args:
        path: The folder that `prison run` or `run_study` wrote. It may still be running.

    Returns:
        A `Run`, whose `labels`, `sentences`, `replies` and `calls` are DataFrames.
    """
    return Run(Path(path).expanduser())
