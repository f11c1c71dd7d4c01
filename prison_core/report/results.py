"""Read the tables and figures that notebooks keep in their outputs.

A paper's inline numbers come from here, so they come from the same files as the cells that it embeds.
"""

import base64
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pandas as pd

from prison_core.common.errors import InputError
from prison_core.common.files import write_text

#: The entry in an output's metadata that holds what was kept.
KEY = "prison"

Output = dict[str, Any]


def kept_outputs(folder: Path) -> Iterator[Output]:
    """Each output of a `notebook.table` or `notebook.figure` in the folder's numbered notebooks."""
    for path in sorted(folder.glob("[0-9]*.ipynb")):
        for cell in json.loads(path.read_bytes())["cells"]:
            yield from (output for output in cell.get("outputs", []) if output.get("metadata", {}).get(KEY))


def _frame(kept: dict[str, Any]) -> pd.DataFrame:
    return pd.DataFrame(json.loads(kept["rows"]), columns=kept["columns"]).fillna(float("nan"))


def export(output: Output, folder: Path) -> None:
    """Write a kept table as NAME.csv, or a figure as NAME.svg, .png and .pdf with its description in NAME.txt."""
    from prison_core.common.spreadsheets.write import write_table

    kept, data = output["metadata"][KEY], output["data"]
    if "table" in kept and kept["rows"] != "[]":
        write_table(_frame(kept), folder / f"{kept['table']}.csv")
    elif name := kept.get("figure"):
        write_text(folder / f"{name}.txt", kept["alt"])
        write_text(folder / f"{name}.svg", "".join(data["image/svg+xml"]))
        for suffix, kind in {"png": "image/png", "pdf": "application/pdf"}.items():
            (folder / f"{name}.{suffix}").write_bytes(base64.b64decode("".join(data[kind])))


class Results:
    """The tables that a folder's numbered notebooks keep, by name."""

    def __init__(self, folder: str | Path = "notebooks") -> None:
        self.tables: dict[str, pd.DataFrame] = {}
        for output in kept_outputs(Path(folder)):
            if name := (kept := output["metadata"][KEY]).get("table"):
                if name in self.tables:
                    raise InputError(f"{folder}: two tables are called {name!r}")
                self.tables[name] = _frame(kept)

    def rows(self, name: str, /, **where: Any) -> pd.DataFrame:
        """The rows of the table `name` in which each column of `where` has that value, or one of a list."""
        if name not in self.tables:
            raise InputError(f"no notebook keeps a table called {name!r}")
        table = self.tables[name]
        for column, value in where.items():
            table = table[table[column].isin(value if isinstance(value, list) else [value])]
        return table

    def row(self, name: str, /, **where: Any) -> Any:
        """The one row that `rows` finds, as a named tuple."""
        if len(found := self.rows(name, **where)) != 1:
            raise InputError(f"the table {name!r} has {len(found)} rows with {where}, where one is needed")
        return next(found.itertuples(index=False, name="Row"))
