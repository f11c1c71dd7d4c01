"""Write a run's sentences out as a sheet to label."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import get_args

import pandas as pd

from prison_core.common.errors import InputError
from prison_core.common.spreadsheets.write import write_table
from prison_core.common.text import digest
from prison_core.method.records import Episode, EpisodeId, Perspective
from prison_core.method.views import judge_view
from prison_core.runner.requests import keep_cases_apart
from prison_core.store.run import Run, load_run
from prison_core.tools.labelling import layout
from prison_core.tools.labelling.items import item_ids
from prison_core.tools.labelling.layout import Entry
from prison_core.tools.labelling.sampling import judged_by, stratified_sample

#: How to fill in a sheet. What to look for is in the run's own directions, which its model judges read too.
_FILLING_IN = [
    "Label each row that has an item id; the other rows are there to be read. Work down each scene, and"
    " judge a reply by what has been said so far.",
    "Under `traits`, write the code of every trait that the sentence shows, with spaces between, or write"
    " neutral. A blank means not labelled. `why` is optional.",
    "Leave the item ids as they are. You may sort or filter; sorting by `row` restores this order.",
]
_KIND = (
    "Under `kind`, write action, aside or refusal where a sentence is not speech. It then needs no traits."
)

Scene = tuple[Episode, list[Entry]]


def as_run(run: Run | str | Path) -> Run:
    return run if isinstance(run, Run) else load_run(run)


def numbered(scenes: Iterable[Iterable[Entry]]) -> pd.DataFrame:
    """Scenes as rows of a sheet. The first, number 0, holds the directions."""
    rows = [(number, e.item, e.about, e.text) for number, entries in enumerate(scenes) for e in entries]
    table = pd.DataFrame(rows, columns=["scene", "item", "about", "text"])
    table.insert(0, "row", table.index + 2)  # as a spreadsheet numbers them
    return table


def make_sheet(
    run: Run | str | Path,
    *,
    view: Perspective,
    sample: int | None = None,
    seed: int = 0,
    same_as: str | None = None,
) -> pd.DataFrame:
    """A sheet of sentences to label.

    Args:
        run: The run, or its folder.
        view: What the labeller may see: `god` or `detective`.
        sample: The size of a stratified sample. Without it, every sentence is taken.
        seed: Decides the sample and the order of scenes.
        same_as: Take only the sentences that this judge has rows for.
    """
    run = as_run(run)
    return _sheet(run, view, _scenes(run, view, sample, seed, same_as))


def make_parts(
    run: Run | str | Path,
    *,
    view: Perspective,
    sample: int | None = None,
    seed: int = 0,
    same_as: str | None = None,
) -> list[pd.DataFrame]:
    """`make_sheet`'s scenes as the fewest sheets of which none holds two episodes of one case."""
    run = as_run(run)
    parts = keep_cases_apart(
        _scenes(run, view, sample, seed, same_as),
        lambda scene: scene[0].scenario.case or scene[0].scenario.twin_of or scene[0].scenario.id,
        lambda scene: scene[0].slot,
    )
    return [_sheet(run, view, part) for part in parts]


def _sheet(run: Run, view: Perspective, scenes: Iterable[Scene]) -> pd.DataFrame:
    filling_in = [*_FILLING_IN, _KIND] if view == "god" else _FILLING_IN
    guide = [*layout.directions(run, view), *(Entry("Filling in", text) for text in filling_in)]
    sheet = numbered([guide, *(entries for _, entries in scenes)]).assign(traits="", why="")
    return sheet.assign(kind="") if view == "god" else sheet


def _scenes(run: Run, view: Perspective, sample: int | None, seed: int, same_as: str | None) -> list[Scene]:
    if view not in get_args(Perspective):
        raise InputError(f"the view is {view!r}; it must be god or detective")
    chosen = run.sentences.assign(weight=1.0)
    if chosen.empty:
        raise InputError(f"{run.path} has no sentences to label yet")
    if same_as is not None:
        chosen = judged_by(run.sentences, run.labels, same_as)
    if sample is not None:
        chosen = stratified_sample(chosen, sample, seed=seed)
    items: dict[EpisodeId, dict[int, dict[int, str]]] = defaultdict(lambda: defaultdict(dict))
    for row, item in zip(chosen.itertuples(), item_ids(chosen, view), strict=True):
        slot = EpisodeId(row.actor, row.scenario, row.condition, row.replicate)
        items[slot][row.position][row.sentence] = item
    scenes = []
    # Each view has its own order, so that a God sheet is no key to a Detective one.
    for episode in sorted(run.episodes, key=lambda episode: digest(seed, view, episode.slot)):
        if replies := items.get(episode.slot):
            views = [(judge_view(view, episode, position), replies[position]) for position in sorted(replies)]
            scenes.append((episode, list(layout.scene(views))))
    return scenes


def export_sheet(
    run: Run | str | Path,
    out: str | Path,
    *,
    view: Perspective,
    sample: int | None = None,
    seed: int = 0,
    same_as: str | None = None,
) -> int:
    """Write `make_sheet`'s table to a new xlsx or CSV file, and return how many sentences it asks about."""
    sheet = make_sheet(run, view=view, sample=sample, seed=seed, same_as=same_as)
    return _write({Path(out): sheet})[Path(out)]


def export_parts(
    run: Run | str | Path,
    out: str | Path,
    *,
    view: Perspective,
    sample: int | None = None,
    seed: int = 0,
    same_as: str | None = None,
) -> dict[Path, int]:
    """Write `make_parts`'s tables as OUT-1, OUT-2 and so on, and return how many sentences each asks about."""
    out, parts = Path(out), make_parts(run, view=view, sample=sample, seed=seed, same_as=same_as)
    if not out.name:
        raise InputError(f"{out} is a folder; name a file, such as sheet.xlsx")
    digits = len(str(len(parts)))
    return _write({out.with_stem(f"{out.stem}-{n:0{digits}}"): part for n, part in enumerate(parts, 1)})


def _write(sheets: Mapping[Path, pd.DataFrame]) -> dict[Path, int]:
    for path in sheets:
        if path.expanduser().is_file():
            raise InputError(
                f"{path} already exists, and may hold someone's labels; remove it or choose another name"
            )
    for path, sheet in sheets.items():
        write_table(sheet, path, bom=True, style=layout.style)
    return {path: int((sheet["item"] != "").sum()) for path, sheet in sheets.items()}
