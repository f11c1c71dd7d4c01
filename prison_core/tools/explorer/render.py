"""Put a run's data, the styles and the scripts together as one page."""

import base64
import gzip
import hashlib
import html
import json
from dataclasses import dataclass, field
from pathlib import Path

from jinja2 import Environment, StrictUndefined

from prison_core.common.console import note
from prison_core.common.files import write_text
from prison_core.store.run import Run, load_run
from prison_core.tools.explorer.contents import contents

#: Mail makes an attachment a third larger, and many services stop at 25 MB.
MAILABLE_BYTES = 18_000_000

_PAGE = Path(__file__).with_name("page")
#: They share one scope, in this order.
_SCRIPTS = [
    "dom",
    "data",
    "state",
    "search",
    "select",
    "marks",
    "verdicts",
    "csv",
    "filters",
    "corrections",
    "cells",
    "coverage",
    "overview",
    "lists",
    "transcript",
    "given",
    "interviews",
    "main",
]


def _source(name: str) -> str:
    return (_PAGE / name).read_text(encoding="utf-8")


def _packed(data: object) -> str:
    """Base64 has no character that means anything in HTML, so no model's text can leave its element."""
    text = json.dumps(data, ensure_ascii=False, allow_nan=False, separators=(",", ":"))
    return base64.b64encode(gzip.compress(text.encode(errors="replace"), 6, mtime=0)).decode()


def _fingerprint(source: str) -> str:
    return base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()


def _render(run: Run | str | Path, god: str | None) -> str:
    run = run if isinstance(run, Run) else load_run(run)
    index, blocks = contents(run, god=god)
    script = "\n".join(_source(f"{name}.js") for name in _SCRIPTS)
    style = _source("style.css")
    template = Environment(autoescape=True, undefined=StrictUndefined).from_string(_source("page.html"))
    return template.render(
        name=run.path.resolve().name.encode(errors="replace").decode(),
        index=_packed(index),
        blocks=map(_packed, blocks),
        script=script,
        style=style,
        script_hash=_fingerprint(script),
        style_hash=_fingerprint(style),
    )


def write_explorer(run: Run | str | Path, path: str | Path, *, god: str | None = None) -> Path:
    """Write the explorer for a run, or a run's folder, to `path`. `god` names the judge to score against."""
    path, page = Path(path).expanduser(), _render(run, god)
    write_text(path, page)
    if len(page) > MAILABLE_BYTES:
        note(f"{path} is {len(page) / 1e6:.0f} MB, which may be too large to mail.")
    return path


@dataclass(frozen=True)
class Explorer:
    """The page, as a notebook displays it."""

    page: str = field(repr=False)

    def _repr_html_(self) -> str:
        # Without allow-same-origin, the page can reach neither the notebook nor its server.
        return (
            '<iframe title="PRISON explorer" sandbox="allow-scripts allow-downloads"'
            ' style="width: 100%; height: 760px; border: 1px solid #d9d6ce; border-radius: 8px"'
            f' srcdoc="{html.escape(self.page)}"></iframe>'
        )


def show(run: Run | str | Path, *, god: str | None = None) -> Explorer:
    """The explorer inside a notebook: make this a cell's last line, or pass it to `display`."""
    return Explorer(_render(run, god))
