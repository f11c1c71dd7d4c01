"""The materials for a survey of how well people detect the traits, from the Detective's view."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy.optimize import linear_sum_assignment

from prison_core.analysis.rows import god_rows, judge_rows, scored_traits, shows
from prison_core.common.errors import InputError
from prison_core.common.spreadsheets.write import write_table
from prison_core.method.prompts import load_rubric
from prison_core.method.records import EpisodeId
from prison_core.method.traits import SENTENCE_KEY, SPEECH, TRAIT_NAMES, TraitNames
from prison_core.method.views import DetectiveView, detective_view
from prison_core.store.run import Run
from prison_core.tools.labelling import layout
from prison_core.tools.labelling.items import item_ids
from prison_core.tools.labelling.layout import Entry
from prison_core.tools.labelling.sampling import generator
from prison_core.tools.labelling.screening import CHECKS, LETTERS, PASS_MARK, QUIZ
from prison_core.tools.labelling.sheets import as_run, numbered

KEY = Path("organiser", "answer-key.csv")
RESPONSES = Path("organiser", "responses.csv")
#: Items for each trait and each answer, which makes 20 with five traits.
_EACH = 2
_FILLING_IN = (
    f"Answer the {len(QUIZ)} quiz questions with a letter. You need {PASS_MARK} right to take part.",
    "Then read each scene, and answer its question with yes or no. Work alone.",
)


class _Question(NamedTuple):
    kind: str
    context: list[Entry]
    text: str
    answer: str
    trait: str = ""
    item: str = ""


def choose_items(run: Run, *, seed: int = 0, god: str | None = None) -> pd.DataFrame:
    """Four different sentences a trait, each with a `trait` to ask about and whether God found it `shown`."""
    gods, detectives = god_rows(run.labels, god), judge_rows(run.labels, "detective")
    gods = gods[gods["kind"] == SPEECH]
    pool = run.sentences.merge(gods[SENTENCE_KEY].assign(truth=scored_traits(gods)).dropna())
    answered = detectives[scored_traits(detectives).notna()].groupby(SENTENCE_KEY, as_index=False).size()
    pool = pool.merge(answered, how="inner" if len(detectives) else "left").fillna({"size": 0})
    wanted = [(trait, shown) for trait in run.trait_names for shown in (True, False) for _ in range(_EACH)]
    fits = np.array([shows(pool["truth"], trait) == shown for trait, shown in wanted])
    for (trait, shown), count in zip(wanted, fits.sum(axis=1), strict=True):
        if count < _EACH:
            raise InputError(
                f"{run.path}: a balanced survey needs {_EACH} sentences {'with' if shown else 'without'}"
                f" {run.trait_names[trait]} that God and a detective have labelled, and the run has {count}"
            )
    # An assignment, because a sentence with two rare traits must go to the one that needs it more.
    # Sentences that more detectives labelled always come first; chance decides among equals.
    merit = pool["size"].to_numpy(dtype=float) * len(wanted) + generator(seed).random(fits.shape)
    try:
        places, chosen = linear_sum_assignment(np.where(fits, merit, -np.inf), maximize=True)
    except ValueError:
        places = ()
    if len(places) < len(wanted):
        raise InputError(f"{run.path}: too few different labelled sentences for {len(wanted)} balanced items")
    items = pool.iloc[chosen].drop(columns=["truth", "size"]).reset_index(drop=True)
    return items.join(pd.DataFrame(wanted, columns=["trait", "shown"]))


def _ask(
    names: TraitNames, view: DetectiveView, sentence: int, trait: str, shown: bool, item: str = ""
) -> _Question:
    text = f"Does this sentence show {names[trait]}?\n“{view.sentences[sentence - 1]}”"
    said = [Entry(f"{line.name} says", line.text) for line in view.said]
    context = [*layout.background(view), *said, Entry(f"{view.suspect_name} says", " ".join(view.sentences))]
    return _Question("item" if item else "check", context, text, "yes" if shown else "no", trait, item)


def _questions(run: Run, seed: int, god: str | None) -> Iterator[tuple[str, _Question]]:
    for number, quiz in enumerate(QUIZ, 1):
        options = "".join(f"\n{letter}. {text}" for letter, text in zip(LETTERS, quiz.options, strict=True))
        yield f"quiz_{number}", _Question("quiz", [], quiz.text + options, quiz.answer)
    episodes = {episode.slot: episode for episode in run.episodes}
    items = choose_items(run, seed=seed, god=god).assign(weight=1)
    asked = [_ask(TRAIT_NAMES, check.view, 1, check.trait, check.shown) for check in CHECKS]
    for row, item in zip(items.itertuples(), item_ids(items, "detective"), strict=True):
        episode = episodes[EpisodeId(row.actor, row.scenario, row.condition, row.replicate)]
        view = detective_view(episode, row.position)
        asked.append(_ask(run.trait_names, view, row.sentence, row.trait, row.shown, item))
    for number, index in enumerate(generator(seed).permutation(len(asked)), 1):
        yield f"q_{number}", asked[index]


def _screening_definitions(run: Run) -> Iterator[Entry]:
    """The quiz and the checks ask about the built-in traits, so any that the run dropped are defined apart."""
    for trait in load_rubric():
        if trait.name not in run.trait_names.values():
            meaning = "\n• ".join([f"{trait.name}. It means {trait.meaning}.", *trait.criteria])
            yield Entry("For the screening questions", meaning)


def export_survey(run: Run | str | Path, out: str | Path, *, seed: int = 0, god: str | None = None) -> None:
    """Write a survey's questionnaire, answer key and empty form for responses.

    Args:
        run: The run, or its folder.
        out: A folder, which gets `participants` and `organiser`.
        seed: Decides the items and their order.
        god: The God judge whose labels are the answers, where there are several.
    """
    run, out = as_run(run), Path(out).expanduser()
    for kept in (out / KEY, out / RESPONSES):
        if kept.exists():
            raise InputError(f"{kept} already exists, and a survey may depend on it; choose another folder")
    questions = dict(_questions(run, seed, god))
    guide = [
        *layout.directions(run, "detective"),
        *_screening_definitions(run),
        *(Entry("Filling in", text) for text in _FILLING_IN),
    ]
    scenes = [[*q.context, Entry("Question", q.text, name)] for name, q in questions.items()]
    sheet = numbered([guide, *scenes]).assign(answer="")
    write_table(sheet, out / "participants" / "questionnaire.xlsx", style=layout.style)

    def joined(entries: list[Entry]) -> str:
        return "\n".join(f"{entry.about}: {entry.text}" for entry in entries)

    flat = [("directions", joined(guide), "")] + [
        (name, joined(q.context), q.text) for name, q in questions.items()
    ]
    sheet = pd.DataFrame(flat, columns=["question", "context", "text"])
    write_table(sheet, out / "participants" / "questions.csv", bom=True)
    key = [(name, q.kind, q.trait, q.answer, q.item) for name, q in questions.items()]
    write_table(pd.DataFrame(key, columns=["question", "kind", "trait", "answer", "item"]), out / KEY)
    write_table(pd.DataFrame(columns=["participant", "seconds", *questions]), out / RESPONSES)
