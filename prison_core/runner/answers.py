"""Take back the answers of `files` models: all that are given, or none."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from prison_core.common.console import note
from prison_core.common.errors import InputError
from prison_core.common.files import read_json_lines
from prison_core.method.calls import Reply
from prison_core.method.records import Status
from prison_core.models.faults import Rejection
from prison_core.models.files import FilesModel
from prison_core.runner.budget import cost, with_usage
from prison_core.store import Unanswered, reading, writing

_MOST_PROBLEMS = 10
#: A request, its reply and their cost.
_Answer = tuple[Unanswered, Reply, float | None]


def import_answers(folder: Path, files: Sequence[Path], *, trust_rejections: bool = False) -> Counter[str]:
    """Store the answers in OpenAI Batch output files, and count them by status."""
    with reading(folder):  # a mistyped folder must not become a new run
        pass
    lines = [(f"{path}, line {number}", line) for path in files for number, line in read_json_lines(path)]
    if not lines:
        raise InputError(f"{', '.join(map(str, files))}: holds no answers")
    with writing(folder) as store:
        waiting = {asked.key: asked for asked in store.unanswered()}
        answers: list[_Answer] = []
        places: dict[str, str] = {}
        problems = []
        for place, line in lines:
            key = line.get("custom_id")
            if not isinstance(key, str):
                problems.append(f"{place}: has no `custom_id`")
            elif key in places:
                problems.append(f"{place}: repeats the answer in {places[key]}")
            elif key not in waiting:
                why = "is already answered" if store.reply(key) else "is unknown to this run"
                problems.append(f"{place}: the request {key[:64]!r} {why}")
            else:
                places[key] = place
                try:
                    answers.append(_priced(waiting[key], FilesModel(waiting[key].spec).answer(line)))
                except ValueError as error:
                    problems.append(f"{place}: {error}")
        if problems:
            count = f"Nothing was imported. Lines at fault: {len(problems):,}."
            raise InputError("\n".join([*problems[:_MOST_PROBLEMS], count]))
        if not trust_rejections:
            answers = _weighed(answers)
        store.save_answers(answers)
    return Counter(str(reply.status) for _, reply, _ in answers)


def _weighed(answers: list[_Answer]) -> list[_Answer]:
    """Turn into errors the rejections that may be the service's doing, so that their requests stay open.

    No call can be made to test one. It stands if the model answered a later line, or every other line.
    """
    last_answered: dict[str, int] = {}
    unanswered: Counter[str] = Counter()
    for line, (asked, reply, _) in enumerate(answers):
        if isinstance(reply, Rejection) or reply.status == Status.ERROR:
            unanswered[asked.model] += 1
        else:
            last_answered[asked.model] = line

    def stands(model: str, line: int) -> bool:
        return model in last_answered and (line < last_answered[model] or unanswered[model] == 1)

    weighed = list(answers)
    doubts = 0
    for line, (asked, reply, money) in enumerate(answers):
        if isinstance(reply, Rejection) and not stands(asked.model, line):
            weighed[line] = asked, Reply(Status.ERROR, detail=reply.detail), money
            doubts += 1
    if doubts:
        note(
            f"{doubts:,} rejections have no answer after them, so the service may be at fault and not the prompts."
            " If it is known to work, import those lines again with --trust-rejections."
        )
    return weighed


def _priced(asked: Unanswered, reply: Reply) -> _Answer:
    reply = with_usage(asked.request, reply)
    return asked, reply, cost(asked.spec, reply.usage)
