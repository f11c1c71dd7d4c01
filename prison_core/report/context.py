"""What a notebook works with: its run, and a way to show a table or a figure and keep it for the paper."""

import base64
import io
import json
import re
import textwrap
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

import matplotlib
import pandas as pd
from IPython.display import publish_display_data
from matplotlib.figure import Figure

from prison_core.analysis.plots import THEME
from prison_core.analysis.rows import god_rows
from prison_core.common.console import decimal, printable
from prison_core.common.errors import InputError
from prison_core.report import formats
from prison_core.report.parameters import MAIN_RUN, read_parameters
from prison_core.report.results import KEY, export
from prison_core.store.run import Run, load_run

_MODEL_COLUMNS = ("actor", "detective", "judge", "model")
_NOTHING = "*This run has nothing to show here.*"


@lru_cache(maxsize=4)
def _loaded(folder: Path, last_change: float) -> Run:
    """Notebooks that share a kernel read a run once."""
    return load_run(folder)


class Notebook:
    """Checks a notebook's parameters, runs its study if it names one, and loads its run.

    Args:
        variables: The notebook's `globals()`, which hold its parameters.
        default_run: The package's recorded run to show when the parameters name none.
    """

    def __init__(self, variables: dict[str, Any], default_run: str = MAIN_RUN) -> None:
        self.parameters, self._default_run = read_parameters(variables), default_run
        self.parameters.run_study()
        self._tables: dict[str, pd.DataFrame] = {}
        matplotlib.rcParams.update(THEME)
        pd.set_option("display.float_format", lambda value: decimal(value, 3))
        pd.set_option("display.max_rows", 24, "display.max_colwidth", 160, "display.width", 160)
        if "run" in self.parameters.model_fields_set and (disclosure := self.settings.get("disclosure")):
            print(textwrap.fill(f"Disclosure: {printable(disclosure)}", 110))

    @cached_property
    def run(self) -> Run:
        folder = self.parameters.folder(self._default_run).absolute()
        changes = [path.stat().st_mtime for path in folder.glob("*") if not path.name.endswith("-shm")]
        return _loaded(folder, max(changes, default=0))

    @property
    def settings(self) -> dict[str, Any]:
        """The study, as the run recorded it."""
        return self.run.manifest["settings"]

    @cached_property
    def labels(self) -> pd.DataFrame:
        """The whole label table, with the chosen God judge marked as the one to score against."""
        labels = self.run.labels.copy()
        if self.parameters.god:
            chosen = set(god_rows(labels, self.parameters.god)["judge"])
            labels["primary"] = labels["judge"].isin(chosen) & (labels["perspective"] == "god")
        return labels

    def in_order(self, table: pd.DataFrame) -> pd.DataFrame:
        """The table's rows, with its models in the order in which the study lists them."""

        def places(names: pd.Series) -> pd.Series:
            order = [*(self.settings.get(f"{names.name}s") or []), *self.settings.get("models", {}), *names]
            return names.astype(object).map(order.index)

        columns = [column for column in table if column in _MODEL_COLUMNS]
        return table.sort_values(columns, key=places, kind="stable", ignore_index=True) if columns else table

    def table(
        self, name: str, table: pd.DataFrame, /, *columns: str, across: str = "", **headed: str
    ) -> None:
        """Show a table, and keep the whole of it for the paper.

        Args:
            name: What the paper calls it. To embed the table, label its cell `tbl-NAME`.
            table: The results. An estimate is shown with its `low` and `high`.
            columns: The columns to show. By default, all.
            across: A column whose levels become the headings of a grid of `value`.
            headed: Further columns to show, each under a heading of its own, as in `value="CTAR"`.
        """
        if not re.fullmatch(r"[a-z0-9-]+", name):
            raise InputError(f"a result's name takes small letters, digits and hyphens, unlike {name!r}")
        self._tables[name] = table = table.reset_index(drop=True)
        headings = {column: formats.heading(column) for column in (columns if columns or headed else table)}
        text = formats.markdown(table, headings | headed, across) if len(table) else _NOTHING
        # Ten decimals leave out the last digits, in which processors differ.
        rows = json.dumps(json.loads(table.to_json(orient="values", double_precision=10)), ensure_ascii=False)
        kept = {"table": name, "columns": list(table), "rows": rows}
        self._show({"text/markdown": text, "text/plain": f"<table {name}>"}, kept)

    def figure(self, name: str, figure: Figure, alt: str = "") -> None:
        """Show a figure, and keep it as SVG for the web and the PDF, as PNG for Word, and as PDF for LaTeX.

        Args:
            name: The name of the table that holds its numbers. To embed the figure, label its cell `fig-NAME`.
            figure: Any matplotlib figure.
            alt: A description for those who cannot see it. Figures from `analysis.plots` bring their own.
        """
        from matplotlib import pyplot

        pyplot.close(figure)
        if name not in self._tables:
            raise InputError(f"keep the numbers behind the figure first, with notebook.table({name!r}, ...)")
        if self._tables[name].empty or not figure.axes:
            return self._show({"text/markdown": _NOTHING, "text/plain": f"<figure {name}>"}, {})
        if not (alt := alt or str(figure.get_label())):
            raise InputError(f"describe the figure {name!r} for those who cannot see it, with `alt`")
        # Laid out once and rounded, and saved with no date, a figure comes out the same every time.
        figure.draw_without_rendering()
        figure.set_layout_engine("none")
        for axes in figure.axes:
            axes.set_position(tuple(round(side, 4) for side in axes.get_position().bounds))

        def saved(suffix: str, **metadata: str | None) -> bytes:
            figure.savefig(file := io.BytesIO(), format=suffix, dpi=160, metadata=metadata)
            return file.getvalue()

        pictures = {
            "image/svg+xml": saved("svg", Date=None, Creator=None).decode(),
            "image/png": base64.b64encode(saved("png", Software=None)).decode(),
            "application/pdf": base64.b64encode(saved("pdf", CreationDate=None)).decode(),
        }
        return self._show(pictures | {"text/plain": f"<figure {name}>"}, {"figure": name, "alt": alt})

    def _show(self, data: dict[str, str], kept: dict[str, Any]) -> None:
        publish_display_data(data, {KEY: kept})  # type: ignore[no-untyped-call]
        if self.parameters.figures:
            export({"data": data, "metadata": {KEY: kept}}, Path(self.parameters.figures))
