"""The folder in which notebooks keep their tables and figures, and from which a paper reads them."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pandas as pd

from prison_core.common.console import json_records
from prison_core.common.errors import InputError
from prison_core.common.files import write_text
from prison_core.common.spreadsheets.write import write_table

if TYPE_CHECKING:
    from matplotlib.figure import Figure

#: SVG is for the web and the PDF, PDF for LaTeX, and PNG for Word. None carries a date, so builds repeat.
_PICTURES: dict[str, dict[str, None]] = {"svg": {"Date": None}, "pdf": {"CreationDate": None}, "png": {}}
SUFFIXES = ("csv", *_PICTURES)


@dataclass(frozen=True)
class Result:
    notebook: str
    table: pd.DataFrame
    #: The description of its figure, if it has one.
    alt: str


class Results:
    """Each result is NAME.csv and its pictures, and a typed copy in a hidden folder, since CSV loses types."""

    def __init__(self, folder: Path) -> None:
        self.folder, self._typed = folder, folder / ".results"

    def save(self, name: str, notebook: str, table: pd.DataFrame, figure: "Figure | None" = None) -> None:
        self._remove(name)
        kept = {
            "notebook": notebook,
            "alt": figure.get_label() if figure else "",
            "columns": list(table),
            "counts": list(table.select_dtypes("integer")),
            "rows": json_records(table),
        }
        write_text(self._typed / f"{name}.json", json.dumps(kept))
        if len(table):
            flat = table.map(lambda cell: " / ".join(cell) if isinstance(cell, list) else cell)
            write_table(flat, self.folder / f"{name}.csv")
        if figure:
            for suffix, metadata in _PICTURES.items():
                figure.savefig(self.folder / f"{name}.{suffix}", dpi=220, metadata=metadata)

    def load(self, name: str) -> Result:
        path = self._typed / f"{name}.json"
        if not path.exists():
            raise InputError(f"no notebook kept a result called {name!r}")
        kept = json.loads(path.read_bytes())
        table = pd.DataFrame(kept["rows"], columns=kept["columns"])
        return Result(kept["notebook"], table.astype(dict.fromkeys(kept["counts"], "Int64")), kept["alt"])

    def _remove(self, name: str) -> None:
        for path in [
            *(self.folder / f"{name}.{suffix}" for suffix in SUFFIXES),
            self._typed / f"{name}.json",
        ]:
            path.unlink(missing_ok=True)

    def clear(self) -> None:
        """Remove what notebooks kept, and nothing else that the folder holds."""
        (self._typed / "source").unlink(missing_ok=True)
        for path in self._typed.glob("*.json"):
            self._remove(path.stem)

    def source(self) -> dict[str, Any]:
        """What the last complete set of results was made from, or nothing."""
        path = self._typed / "source"
        return dict(json.loads(path.read_bytes())) if path.exists() else {}

    def save_source(self, source: dict[str, Any]) -> None:
        write_text(self._typed / "source", json.dumps(source))
