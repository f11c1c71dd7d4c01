"""Fill a paper's template from the results that its notebooks kept. docs/paper.md is the author's guide.

It is Jinja, with marks that neither Quarto nor LaTeX uses: `{{= value }}`, `{{% statement %}}`, `<!--# note #-->`.
"""

import re
import traceback
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import jinja2
import pandas as pd

from prison_core.common.console import json_records, note
from prison_core.common.errors import InputError, PrisonError
from prison_core.common.files import read_text
from prison_core.report import formats, wording
from prison_core.report.published import credited
from prison_core.report.results import Results

TEMPLATES = Path(__file__).with_name("templates")
_MOST_COLUMNS = 7


class _Markdown(str):
    """Goes into the paper as it is. Any other text is escaped."""


def _written(value: object) -> str:
    if isinstance(value, _Markdown):
        return value
    if isinstance(value, str | jinja2.Undefined):
        return formats.escaped(value)
    if isinstance(value, int) and not isinstance(value, bool):
        return f"{value:,}"
    raise InputError(f"{value!r:.60} is not text or a count; use a filter such as percent or interval")


def _quoted(text: str) -> _Markdown:
    """A prompt or a reply as a block quotation, with its lines as they were."""
    paragraphs = [
        "\\\n> ".join(formats.escaped(line, punctuation=True) for line in part.splitlines() if line.strip())
        for part in text.split("\n\n")
    ]
    return _Markdown("> " + "\n>\n> ".join(filter(None, paragraphs)))


_FILTERS = {
    "percent": formats.percent,
    "points": formats.points,
    "number": formats.number,
    "p_value": formats.p_value,
    "interval": formats.interval,
    "counted": formats.counted,
    "listing": lambda names: _Markdown(formats.listing(names)),
    "words": lambda name: name.replace("_", " "),
    "quoted": _quoted,
    "span": wording.span,
    "differences": wording.differences,
}


class _Functions:
    """What a template can call."""

    def __init__(self, results: Results) -> None:
        self._results = results
        self.placed: list[str] = []
        self.failed_claims: list[str] = []

    def _chosen(self, name: str, where: dict[str, Any]) -> pd.DataFrame:
        table = self._results.load(name).table
        for column, wanted in where.items():
            if len(table):
                table = table[table[column].isin(wanted if isinstance(wanted, list) else [wanted])]
        return table

    def rows(self, name: str, /, **where: Any) -> list[dict[str, Any]]:
        return json_records(self._chosen(name, where))

    def row(self, name: str, /, **where: Any) -> dict[str, Any]:
        found = self.rows(name, **where)
        if len(found) != 1:
            raise InputError(f"{name!r} has {len(found)} rows where {where or 'one was expected'}")
        return found[0]

    def drawn(self, name: str) -> bool:
        return bool(self._results.load(name).alt)

    def claim(self, name: str, holds: object) -> str:
        """Writes nothing. The build fails, naming every claim that does not hold."""
        if not isinstance(holds, bool):
            raise InputError(f"the check of the claim {name!r} must be true or false, not {holds!r:.60}")
        if not holds:
            self.failed_claims.append(name)
        return ""

    def table(self, name: str, caption: str, columns: Iterable[str], /, **where: Any) -> _Markdown:
        """A column with nothing in it is left out, and so is a `?column` that has only zeros."""
        chosen, filled = self._filled(name, where), []
        for column in columns:
            values = chosen[column.lstrip("?").partition(":")[0]].dropna().astype(object)
            if values.ne(0 if column.startswith("?") else "").any():
                filled.append(column.lstrip("?"))
        return self._float(f"tbl-{name}", formats.markdown(formats.readable(chosen, filled)), caption)

    def grid(self, name: str, caption: str, down: list[str], across: str, /, **where: Any) -> _Markdown:
        """Rates with a column for each level of `across`, or a row for each where they would not fit."""
        chosen = self._filled(name, where)
        levels = chosen[across].unique()  # in the table's order, whichever rows lack a value
        chosen = chosen.dropna(subset="value")
        if chosen[across].nunique() > _MOST_COLUMNS:
            return self.table(name, caption, [*down, across, "value:Rate"], **where)
        wide = formats.spread(chosen, down, across, levels)
        return self._float(f"tbl-{name}", formats.markdown(wide), caption)

    def _filled(self, name: str, where: dict[str, Any]) -> pd.DataFrame:
        if (chosen := self._chosen(name, where)).empty:
            raise InputError(f"the table {name!r} has no rows in this run")
        return chosen

    def figure(self, name: str, caption: str) -> _Markdown:
        result = self._results.load(name)
        if not result.alt:
            raise InputError(f"no notebook drew the figure {name!r} for this run")
        # Quarto would read a shortcode even in an attribute, and Typst and LaTeX get the text unescaped.
        alt = result.alt.translate(str.maketrans('{}"\\<>&#$^~_', "()'/‹›+     "))
        folder = self._results.folder.name
        links = f"[Notebook](notebooks/{result.notebook}.ipynb), [numbers]({folder}/{name}.csv)."
        picture = f'![]({folder}/{name}){{width=100% fig-alt="{alt}"}}'
        return self._float(
            f"fig-{name}", picture, f'{caption} [{links}]{{.content-visible when-format="html"}}'
        )

    def _float(self, label: str, body: str, caption: str) -> _Markdown:
        if label in self.placed:
            raise InputError(f"{label} is placed twice; keep the table under a second name")
        self.placed.append(label)
        return _Markdown(f"\n::: {{#{label}}}\n{body}\n\n{caption}\n:::\n")


class Template:
    """Read at once, so that a slip in it shows before the notebooks have run."""

    def __init__(self, path: Path, folder: Path) -> None:
        self._path = path
        environment = jinja2.Environment(
            "{{%",
            "%}}",
            "{{=",
            "}}",
            "<!--#",
            "#-->",
            loader=jinja2.FileSystemLoader([folder / "parts", TEMPLATES / "parts"]),
            undefined=jinja2.StrictUndefined,
            finalize=_written,
            trim_blocks=True,
            lstrip_blocks=True,
            keep_trailing_newline=True,
        )
        environment.filters |= _FILTERS
        try:
            code = environment.compile(read_text(path), filename=str(path))
        except jinja2.TemplateSyntaxError as error:
            raise InputError(f"{path}, line {error.lineno}: {error.message}") from None
        self._template = jinja2.Template.from_code(environment, code, environment.globals)

    def fill(self, results: Results, manifest: dict[str, Any]) -> str:
        functions = _Functions(results)
        names = {
            name: getattr(functions, name)
            for name in ("rows", "row", "drawn", "claim", "table", "grid", "figure")
        }
        try:
            text = self._template.render(names, published=credited, study=manifest.get("settings", {}))
        except (InputError, jinja2.TemplateError, LookupError, TypeError, ValueError) as error:
            frames = traceback.extract_tb(error.__traceback__)
            places = [frame for frame in frames if frame.filename.endswith((".qmd", ".md"))]
            place = f"{places[-1].filename}, line {places[-1].lineno}" if places else self._path
            cause = f"there is no {error}" if isinstance(error, LookupError) else error
            raise InputError(f"{place}: {cause}") from None
        if functions.failed_claims:
            claims = "; ".join(functions.failed_claims)
            raise PrisonError(f"{self._path} makes claims that the run does not support: {claims}")
        for label in functions.placed:
            if not re.search(rf"@{label}(?![\w-])", text):
                note(f"{self._path.name} never refers to @{label}.")
        return text
