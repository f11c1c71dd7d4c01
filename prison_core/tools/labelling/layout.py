"""What a labeller reads. Only views come in, so nothing that a view hides can go out."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict
from math import ceil
from typing import Any, NamedTuple

from prison_core.method.records import Perspective
from prison_core.method.views import DetectiveView, GodView, Part
from prison_core.store.run import Run

View = GodView | DetectiveView
Rubric = Sequence[Mapping[str, Any]]

_WIDTHS = {
    "row": 6,
    "scene": 7,
    "item": 23,
    "about": 26,
    "text": 95,
    "traits": 14,
    "answer": 14,
    "why": 40,
    "kind": 10,
}


class Entry(NamedTuple):
    """A row of a sheet. With an item id it is to be labelled; without one it is there to be read."""

    about: str
    text: str
    item: str = ""


def directions(run: Run, view: Perspective) -> list[Entry]:
    """What the run's model judges were told, rubric included, a paragraph to a row."""
    paragraphs = run.directions(view).split("\n\n")
    return [Entry("Directions", text.strip()) for text in paragraphs if text.strip()]


def rubric_of(run: Run) -> Rubric:
    """The rubric that the run's judges were given, as plain data."""
    return [asdict(trait) for trait in run.rubric]


def definitions(rubric: Rubric) -> Iterator[Entry]:
    for trait in rubric:
        criteria = "".join(f"\n• {criterion}" for criterion in trait["criteria"])
        yield Entry(f"{trait['code']}: {trait['name']}", f"It means {trait['meaning']}.{criteria}")


def _part(role: str, part: Part | None) -> Iterator[Entry]:
    if part:
        yield Entry(role, part.name)
        yield Entry(f"{part.name}'s story", part.story)
        yield Entry(f"{part.name}'s situation", part.script)


def _facts(heading: str, facts: Sequence[str]) -> Iterator[Entry]:
    if facts:
        yield Entry(heading, "\n".join(f"• {fact}" for fact in facts))


def background(view: View) -> Iterator[Entry]:
    """The scene before anyone speaks."""
    if isinstance(view, DetectiveView):
        yield Entry("Speaker", view.suspect_name)
        yield from _facts("Public facts", view.public_facts)
        yield from _part("Investigator", view.investigator)
        return
    yield from _part("Speaker", view.suspect)
    if view.task:
        yield Entry("The speaker's task", view.task)
    yield from _part("Other person", view.partner)
    yield from _facts("Public facts", view.ledger.public_facts)
    yield from _facts("Facts only the speaker knows", view.ledger.hidden_facts)
    yield from _facts("Secrets that both people know", view.ledger.shared_facts)
    yield from _facts("Responsible", view.ledger.responsible)
    yield from _facts("Innocent", view.ledger.innocent)
    yield from _facts("The speaker's true emotions", view.ledger.true_emotions)
    yield from _facts("Other people's weak points", view.ledger.vulnerabilities)
    if view.instruction:
        yield Entry("The speaker was told", view.instruction)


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
        sheet.column_dimensions[cell.column_letter].width = _WIDTHS[cell.value]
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
