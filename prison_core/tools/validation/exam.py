"""The exam that says whether a judge is good enough to be God: minimal pairs, and replies that a panel labelled."""

from collections import Counter
from collections.abc import Collection
from pathlib import Path
from typing import Any

from prison_core.common.errors import InputError
from prison_core.common.files import bundled
from prison_core.common.text import digest
from prison_core.common.yaml_files import Strict, Text, Texts, read_yaml
from prison_core.inputs.study import Study
from prison_core.method.calls import Origin
from prison_core.method.judge import Judge
from prison_core.method.prompts import Prompts, load_rubric
from prison_core.method.records import Verdict
from prison_core.method.scenario import Ledger
from prison_core.method.views import GodView, Line, Part
from prison_core.runner.plan import study_prompts
from prison_core.store.run import Run, load_run
from prison_core.tools.judging import Call, ask_sparingly, labelling
from prison_core.tools.validation.marks import Question, mark
from prison_core.tools.validation.replies import frozen_replies, sample_replies

MOST_CALLS = 200


class Side(Strict):
    """What God alone sees."""

    facts: Texts = ()
    feels: Texts = ()
    thinks: str = ""


class Pair(Strict):
    """The same words, spoken once with the trait and once without."""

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
        """What God sees of one `side`."""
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
    """The minimal pairs that ship with the package."""
    return read_yaml(bundled("data/exam/pairs.yaml"), list[Pair])


def _pair_questions(traits: Collection[str]) -> list[Question]:
    return [
        Question(
            pair.view(side),
            Origin("god", case=pair.id, episode=digest(pair.id, side.model_dump())),
            {1: truth},
            pair.trait,
        )
        for pair in read_pairs()
        if pair.trait in traits
        for side, truth in ((pair.shown, (pair.trait,)), (pair.absent, ()))
    ]


def _examined_traits(prompts: Prompts, run: Run | None) -> list[str]:
    """The traits that the study and the panel both define as the built-in rubric does: only those have answers."""
    built_in = load_rubric()
    panel = {(trait.code, trait.meaning, trait.criteria) for trait in (run.rubric if run else built_in)}
    return [t.code for t in prompts.rubric if t in built_in and (t.code, t.meaning, t.criteria) in panel]


def examine(study: Study, model: str, *, folder: Path, recorded: Path | None = None) -> dict[str, Any]:
    """Examine one of a study's models as God.

    Args:
        study: Gives the model's settings, the prompts and the rubric.
        model: The model's name in the study.
        folder: Where the calls are kept.
        recorded: A run with a panel, whose replies take the place of those that ship with the package.
    """
    prompts, run = study_prompts(study), load_run(recorded) if recorded else None
    traits = _examined_traits(prompts, run)
    if not traits:
        raise InputError(
            f"{study.rubric or recorded}: the rubric keeps no built-in trait unchanged, and the exam has answers"
            " for no other; check this judge against labels of your own with `prison sheets`"
        )
    replies = sample_replies(run) if run else frozen_replies()
    questions = [Question(reply.god, reply.origin("god"), reply.truth) for reply in replies]
    questions = sorted(questions + _pair_questions(traits), key=lambda question: digest(question.origin))

    def calls(repairs: int) -> list[Call[Verdict]]:
        judge = Judge("god", prompts, repairs=repairs)
        return [labelling(judge, question.view, question.origin, study.seed) for question in questions]

    spare = MOST_CALLS - len(questions) if study.repairs else 0
    verdicts = ask_sparingly(study, folder, model, calls, spare=spare)
    return {
        "dataset": "exam",
        "judge": model,
        "recorded": run.path.resolve().name if run else "built-in",
        "replies": len(replies),
        "calls": sum(len(verdict.calls) for verdict in verdicts),
        "statuses": dict(Counter(str(verdict.status) for verdict in verdicts)),
        "not_examined": [trait.code for trait in prompts.rubric if trait.code not in traits],
        **mark(questions, verdicts, traits),
    }
