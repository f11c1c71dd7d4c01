"""What a notebook works with: its run, and a way to keep a table or a figure for the paper."""

import io
import re
import textwrap
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pandas as pd
from IPython.display import Image, display

from prison_core.analysis.rows import god_rows
from prison_core.common.console import decimal, printable
from prison_core.common.errors import InputError
from prison_core.common.files import bundled
from prison_core.report.parameters import SHOWN_RUN, checked
from prison_core.report.results import Results

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_MODEL_COLUMNS = ("actor", "detective", "judge", "model", "perspective")


class Notebook:
    """Checks the parameters of the notebook called `name`, runs its study if it names one, and loads the run.

    With neither a `run` nor a `study`, it loads the recorded run that `otherwise` names. It prints the
    study's disclosure, if there is one.
    """

    def __init__(self, name: str, *, otherwise: str = SHOWN_RUN, **parameters: Any) -> None:
        if parameters.get("run") is None and parameters.get("study") is None:
            parameters["run"] = bundled(otherwise)
        self.name, self.parameters = name, checked(parameters)
        self.run = self.parameters.open_run()
        self._tables: dict[str, pd.DataFrame] = {}
        self._results = Results(Path(self.parameters.figures)) if self.parameters.figures else None
        pd.set_option("display.float_format", lambda value: decimal(value, 3))
        pd.set_option("display.max_rows", 24, "display.max_colwidth", 160, "display.width", 160)
        if disclosure := self.settings.get("disclosure"):
            print(textwrap.fill(f"Disclosure: {printable(disclosure)}", 110))

    @property
    def settings(self) -> dict[str, Any]:
        """The study, as the run recorded it."""
        return dict(self.run.manifest.get("settings", {}))

    @cached_property
    def labels(self) -> pd.DataFrame:
        """The whole label table, with the chosen God judge marked as the one to score against."""
        labels = self.run.labels
        if not self.parameters.god:
            return labels
        chosen = set(god_rows(labels, self.parameters.god)["judge"])
        return labels.assign(primary=labels["judge"].isin(chosen) & (labels["perspective"] == "god"))

    def table(self, name: str, table: pd.DataFrame, *, by_model: bool = True) -> pd.DataFrame:
        """Keep a table for the paper, and give it back, sorted `by_model` into the study's order."""
        if not re.fullmatch(r"[a-z0-9-]+", name):
            raise InputError(f"a result's name takes small letters, digits and hyphens, unlike {name!r}")
        if columns := [column for column in table if column in _MODEL_COLUMNS and by_model]:
            table = table.sort_values(columns, key=self._places, kind="stable")
        self._tables[name] = table = table.reset_index(drop=True)
        if self._results:
            self._results.save(name, self.name, table)
        return table

    def figure(self, name: str, figure: "Figure") -> None:
        """Show a figure, and keep it with the table of the same name, which holds its numbers."""
        from prison_core.analysis.plots import theme

        if name not in self._tables:
            raise InputError(f"keep the numbers behind the figure first, with notebook.table({name!r}, ...)")
        if not figure.axes:
            print("This run has nothing to draw here.")
            return
        if not figure.get_label():
            raise InputError(
                f"describe the figure {name!r} for those who cannot see it, with its set_label()"
            )
        preview = io.BytesIO()
        with theme():
            figure.savefig(preview, format="png", dpi=80)
            figure.set_layout_engine("none")  # it is laid out now, and once is enough for every format
            if self._results:
                self._results.save(name, self.name, self._tables[name], figure)
        display(Image(preview.getvalue(), alt=figure.get_label()))  # type: ignore[no-untyped-call]

    def ordered(self, names: pd.Series) -> list[str]:
        """The different names in a column of models, in the study's order. Any others follow as they come."""
        listed, present = self.settings.get(f"{names.name}s") or [], dict.fromkeys(names)
        return [
            name
            for name in dict.fromkeys([*listed, *self.settings.get("models", {}), *present])
            if name in present
        ]

    def _places(self, names: pd.Series) -> pd.Series:
        return names.astype(object).map(self.ordered(names).index)
