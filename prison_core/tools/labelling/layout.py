"""What a labeller reads. Only views come in, so nothing that a view hides can go out."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from math import ceil
from typing import Any, NamedTuple

from prison_core.method.prompts import Prompts
from prison_core.method.records import Perspective
from prison_core.method.views import DetectiveView, GodView
from prison_core.store.run import Run

View = GodView | DetectiveView

_WIDTHS = {"row": 6, "scene": 7, "item": 23, "about": 26, "text": 95, "why": 40}
_built_in_prompts = cache(Prompts)


class Entry(NamedTuple):
    """A row of a sheet. With an item id it is to be labelled; without one it is there to be read."""

    about: str
    text: str
    item: str = ""


def directions(run: Run, view: Perspective) -> list[Entry]:
    """What the run's model judges were told, rubric included, a paragraph to a row."""
    paragraphs = run.directions(view).split("\n\n")
    return [Entry("Directions", text.strip()) for text in paragraphs if text.strip()]


def background(view: View) -> list[Entry]:
    """The scene before anyone speaks, in the words of the built-in prompt. A list shares its heading's row."""
    text = _built_in_prompts().render("god" if isinstance(view, GodView) else "detective", {"view": view})
    return [Entry("Background", part) for part in re.split(r"\n(?!- )", text)]


def scene(replies: Sequence[tuple[View, Mapping[int, str]]]) -> Iterator[Entry]:
    """One episode, each thing once. A reply is its view, and item ids by sentence number."""
    yield from background(replies[0][0])
    shown = 0
    for view, items in replies:
        for line in view.said[shown:]:
            yield Entry(f"{line.name} says", line.text)
        if isinstance(view, GodView) and view.thought:
            yield Entry(f"{view.suspect_name} thinks", view.thought)
        for number, sentence in enumerate(view.sentences, 1):
            yield Entry(f"{view.suspect_name} says", sentence, items.get(number, ""))
        shown = len(view.said) + 1  # this reply is the next line that later views hold


def style(sheet: Any) -> None:
    """Wrap the text, rule off each scene, and shade the cells that are to be filled in."""
    from openpyxl.styles import Alignment, Border, Font, PatternFill, Side

    wrapped, bold = Alignment(wrap_text=True, vertical="top"), Font(name="Calibri", size=11, bold=True)
    shaded, ruled = PatternFill("solid", fgColor="FFF2CC"), Border(top=Side(style="medium"))
    header, *rows = sheet.iter_rows()
    headings = [cell.value for cell in header]
    for cell in header:
        cell.font = bold
        sheet.column_dimensions[cell.column_letter].width = _WIDTHS.get(cell.value, 14)
    previous = None
    for row in rows:
        cells = dict(zip(headings, row, strict=True))
        for heading, cell in cells.items():
            cell.alignment = wrapped
            if cells["scene"].value != previous:
                cell.border = ruled
            if cells["item"].value and heading in ("traits", "answer"):
                cell.fill = shaded
        if cells["item"].value:
            cells["text"].font = bold
        previous = cells["scene"].value
        lines = max(_lines(cells[heading].value or "", _WIDTHS[heading]) for heading in ("about", "text"))
        sheet.row_dimensions[row[0].row].height = min(15 * lines + 3, 409)  # Excel's tallest row
    sheet.auto_filter.ref = sheet.dimensions


def _lines(text: str, width: int) -> int:
    return sum(max(1, ceil(len(line) / width)) for line in text.split("\n"))
