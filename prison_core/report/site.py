"""What Quarto runs before and after it renders a paper: fresh results going in, and a whole site coming out."""

import json
import os
import re
import shutil
from html import escape
from pathlib import Path
from typing import Any

from markdown_it import MarkdownIt
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from prison_core.common.files import write_text
from prison_core.report.paper import current_parameters
from prison_core.report.refresh import NUMBERED, OUTPUT, read, refresh, stale

#: The web page's links to the notebooks, and to each format by its name in Quarto.
_LINKS = {
    "typst": {"text": "PDF", "href": "paper.pdf", "icon": "file-pdf"},
    "docx": {"text": "Word", "href": "paper.docx", "icon": "file-word"},
    "latex": {"text": "LaTeX", "href": "paper.tex", "icon": "file-code"},
    "notebooks": {"text": "Notebooks", "href": "notebooks/index.html", "icon": "journal-code"},
}
_PAGE = """<!doctype html>
<html lang="en-GB"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title><link rel="stylesheet" href="../quarto/paper.css"><style>{colours}</style>
<body class="notebook"><nav><a href="../paper.html">The paper</a> <a href="index.html">All notebooks</a> {links}</nav>
<main>{body}</main></body></html>
"""
_markdown = MarkdownIt("commonmark", {"html": False}).enable("table").render


def before_render(folder: Path) -> None:
    """Run any stale notebook, write the results to `_figures/`, and tell Quarto which of them the run has."""
    from prison_core.report.results import Results, export, kept_outputs

    chosen = current_parameters(folder)
    if found := stale(folder, chosen):
        refresh(folder, found, chosen)
    shutil.rmtree(results := folder / "_figures", ignore_errors=True)
    for output in kept_outputs(folder / "notebooks"):
        export(output, results)
    formats = os.environ.get("PRISON_FORMATS", "typst,docx,latex").split(",")
    metadata = {
        "has": {name: not table.empty for name, table in Results(folder / "notebooks").tables.items()},
        "other-links": [_LINKS[name] for name in [*formats, "notebooks"] if name in _LINKS],
    }
    write_text(folder / "_results.yml", json.dumps(metadata, indent=1))


def _output(output: dict[str, Any]) -> str:
    data, kept = (
        {kind: "".join(lines) for kind, lines in output.get("data", {}).items()},
        output.get("metadata", {}).get("prison", {}),
    )
    if "figure" in kept:
        return f'<img src="../figures/{kept["figure"]}.svg" alt="{escape(kept["alt"])}">'
    if "text/markdown" in data:
        numbers = (
            f'<a href="../figures/{kept["table"]}.csv">Every column, as CSV</a>'
            if kept.get("rows", "[]") != "[]"
            else ""
        )
        return f'<div class="scrolls">{_markdown(data["text/markdown"])}</div>{numbers}'
    if "image/png" in data:
        return f'<img src="data:image/png;base64,{data["image/png"]}" alt="{escape(data.get("text/plain", ""))}">'
    if "text/html" in data:
        return f'<div class="scrolls">{data["text/html"]}</div>'
    return f"<pre>{escape(data.get('text/plain') or ''.join(output.get('text', '')))}</pre>"


def _cell(cell: dict[str, Any]) -> str:
    source = "".join(cell["source"])
    if cell["cell_type"] != "code":
        return str(_markdown(re.sub(r"(\]\([\w-]+)\.ipynb\)", r"\1.html)", source)))
    label = re.search(r"^#\| label: *([\w-]+)", source, re.M)
    code = highlight(source, PythonLexer(), HtmlFormatter())
    outputs = "".join(map(_output, cell["outputs"]))
    return f'<section id="{escape(label[1] if label else cell.get("id", ""))}">{code}{outputs}</section>'


def _write_page(path: Path, title: str, body: str, links: str = "") -> None:
    colours = HtmlFormatter().get_style_defs(".highlight")
    write_text(path, _PAGE.format(title=escape(title), colours=colours, links=links, body=body))


def after_render(folder: Path) -> None:
    """Add the results, and a page for each notebook. Quarto's own previews would take three seconds each."""
    output, entries = folder / OUTPUT, []
    shutil.copytree(folder / "_figures", output / "figures", dirs_exist_ok=True)
    for path in sorted(folder.glob("notebooks/*.ipynb")):
        cells = read(path)["cells"]
        if not path.match(NUMBERED):  # no build runs it, so its outputs may be of another run
            cells = [cell | {"outputs": []} for cell in cells]
        title = "".join(cells[0]["source"]).partition("\n")[0].lstrip("# ")
        download = f'<a href="{escape(path.name)}" download>Download this notebook</a>'
        _write_page(output / "notebooks" / f"{path.stem}.html", title, "".join(map(_cell, cells)), download)
        shutil.copy(path, output / "notebooks")
        entries.append(
            f'<li><a href="{escape(path.stem)}.html">{escape(title)}</a> ({escape(path.stem)})</li>'
        )
    _write_page(
        output / "notebooks" / "index.html", "Notebooks", f"<h1>Notebooks</h1><ul>{''.join(entries)}</ul>"
    )
    for name in ("_figures", "paper_files"):  # second copies of the pictures
        shutil.rmtree(output / name, ignore_errors=True)
