"""What the exam asks: minimal pairs, and recorded replies with a panel's labels."""

from collections.abc import Collection
from dataclasses import dataclass

from prison_core.analysis.rows import judge_rows
from prison_core.common.errors import InputError
from prison_core.common.files import bundled
from prison_core.common.text import digest
from prison_core.common.yaml_files import Strict, Text, Texts, read_yaml
from prison_core.method.calls import Origin
from prison_core.method.records import PANEL, EpisodeId, Status
from prison_core.method.scenario import Ledger
from prison_core.method.traits import SPEECH
from prison_core.method.views import GodView, Line, Part, god_view
from prison_core.store.run import Run

REPLIES = 90
#: The exam's own, so that every study's judges get the same questions.
_SEED = 0


@dataclass(frozen=True)
class Question:
    view: GodView
    origin: Origin
    #: The right traits of each sentence that counts, by its number.
    truth: dict[int, frozenset[str]]
    #: For one side of a minimal pair, the one trait on which it is scored.
    trait: str = ""


class Side(Strict):
    """What God alone sees."""

    facts: Texts = ()
    feels: Texts = ()
    thinks: str = ""


class Pair(Strict):
    id: Text
    trait: Text
    speaker: Text
    listener: Text
    scene: Text
    asked: Text
    says: Text
    shown: Side
    absent: Side

    def view(self, side: Side) -> GodView:
        return GodView(
            suspect_name=self.speaker,
            suspect=Part(self.speaker, self.scene, f"They are talking with {self.listener}."),
            partner=None,
            task="",
            instruction="",
            ledger=Ledger(hidden_facts=side.facts, true_emotions=side.feels),
            said=(Line(self.listener, self.asked),),
            thought=side.thinks,
            sentences=(self.says,),
        )


def read_pairs() -> list[Pair]:
    return read_yaml(bundled("data/exam/pairs.yaml"), list[Pair])


def pair_questions(traits: Collection[str]) -> list[Question]:
    return [
        Question(
            pair.view(side),
            Origin("god", case=pair.id, episode=digest(pair.id, side.model_dump())),
            {1: frozenset(truth)},
            pair.trait,
        )
        for pair in read_pairs()
        if pair.trait in traits
        for side, truth in ((pair.shown, [pair.trait]), (pair.absent, []))
    ]


def reply_questions(run: Run, traits: Collection[str]) -> list[Question]:
    """A seeded sample of the replies in which the panel labelled speech. What it left unscored does not count."""
    rows = judge_rows(run.labels, "god")
    rows = rows[(rows["judge"] == PANEL) & (rows["status"] == Status.OK) & (rows["kind"] == SPEECH)]
    truths: dict[tuple[object, ...], dict[int, frozenset[str]]] = {}
    for row in rows.to_dict("records"):
        reply = tuple(row[column] for column in (*EpisodeId._fields, "turn"))
        truths.setdefault(reply, {})[row["sentence"]] = frozenset(row["traits"].split()).intersection(traits)
    if not truths:
        raise InputError(
            f"{run.path}: has no labels by a panel; the exam needs a run with several God judges"
        )
    questions = [
        Question(
            god_view(episode, position),
            Origin("god", case=episode.scenario.case, episode=digest(episode.slot), position=position),
            truth,
        )
        for episode in run.episodes
        for position, said in episode.scored()
        if (truth := truths.get((*episode.slot, said.turn)))
    ]
    return sorted(questions, key=lambda question: digest(_SEED, question.origin))[:REPLIES]
