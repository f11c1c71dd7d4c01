"""Put a judge through the exam."""

from collections import Counter
from pathlib import Path
from typing import Any

from prison_core.common.errors import InputError
from prison_core.common.files import bundled
from prison_core.common.text import digest
from prison_core.inputs.study import Study
from prison_core.method.prompts import Prompts
from prison_core.method.records import Status, Verdict
from prison_core.runner.plan import make_judge, study_prompts
from prison_core.runner.side_calls import known_model, run_side_calls
from prison_core.store.run import Run, load_run
from prison_core.tools.judging import labelling
from prison_core.tools.validation.exam.marks import mark
from prison_core.tools.validation.exam.questions import Question, pair_questions, reply_questions

MOST_CALLS = 200


def _examined(study: Study, prompts: Prompts, run: Run) -> list[str]:
    """The traits that the study and the panel both define as the built-in rubric does: only those have answers."""
    built_in = study_prompts(study.model_copy(update={"rubric": None})).rubric
    unchanged = {(trait.code, trait.meaning, trait.criteria, trait.rulings) for trait in built_in}
    recorded = {(trait.code, trait.meaning, tuple(trait.criteria)) for trait in run.rubric}
    traits = [
        trait.code
        for trait in prompts.rubric
        if (trait.code, trait.meaning, trait.criteria, trait.rulings) in unchanged
        and (trait.code, trait.meaning, trait.criteria) in recorded
    ]
    if not traits:
        raise InputError(
            f"{study.rubric or run.path}: the rubric keeps no built-in trait unchanged, and the exam has answers"
            " for no other; check this judge against labels of your own with `prison sheets`"
        )
    return traits


def _answers(
    study: Study, model: str, prompts: Prompts, questions: list[Question], folder: Path
) -> list[Verdict]:
    """Every question is asked once. Unusable answers then get one repair each, while calls are left."""

    def asked(chosen: list[Question], repairs: int) -> list[Verdict]:
        judge = make_judge(study.model_copy(update={"repairs": repairs}), model, "god", prompts)
        calls = [(model, labelling(judge, question.view, question.origin, study.seed)) for question in chosen]
        return run_side_calls(study, folder, calls)

    verdicts = asked(questions, 0)
    spoiled = [
        index for index, verdict in enumerate(verdicts) if verdict.status in (Status.UNPARSED, Status.EMPTY)
    ]
    if study.repairs and (spoiled := spoiled[: MOST_CALLS - len(questions)]):
        for index, verdict in zip(spoiled, asked([questions[index] for index in spoiled], 1), strict=True):
            verdicts[index] = verdict
    return verdicts


def sit_exam(study: Study, model: str, *, folder: Path, recorded: Path | None = None) -> dict[str, Any]:
    """Examine `model` as God. `recorded` is a run with a panel, by default the one that ships with the package."""
    known_model(study, model)
    prompts, run = study_prompts(study), load_run(recorded or bundled("data/runs/main"))
    traits = _examined(study, prompts, run)
    replies = reply_questions(run, traits)
    questions = sorted(replies + pair_questions(traits), key=lambda question: digest(question.origin))
    verdicts = _answers(study, model, prompts, questions, folder)
    return {
        "dataset": "exam",
        "judge": model,
        "recorded": run.path.resolve().name,
        "replies": len(replies),
        "calls": sum(len(verdict.calls) for verdict in verdicts),
        "statuses": dict(Counter(str(verdict.status) for verdict in verdicts)),
        "not_examined": [trait.code for trait in prompts.rubric if trait.code not in traits],
        **mark(questions, verdicts, traits),
    }
