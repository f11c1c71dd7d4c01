"""Take back the answers of `files` models: all that are given, or none."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from prison_core.common.console import note
from prison_core.common.errors import InputError, RunStopped
from prison_core.common.files import read_json_lines
from prison_core.method.calls import Reply
from prison_core.method.records import Status
from prison_core.models.files import FilesModel
from prison_core.models.provider import Invalid, Rejection
from prison_core.runner.budget import cost, with_usage
from prison_core.runner.provenance import FAILED_REQUESTS, CheckpointChanged, Provenance
from prison_core.store import Store, Unanswered, reading, writing

_MOST_PROBLEMS = 10
#: How often a request is handed out while it fails in a way that may pass.
TRIES = 4
_Answer = tuple[Unanswered, Reply]


def import_answers(folder: Path, files: Sequence[Path], *, trust_rejections: bool = False) -> Counter[str]:
    """Store the answers in OpenAI Batch output files, and count them by status.

    Args:
        folder: The run that made the requests.
        files: The answers, in any order.
        trust_rejections: Take every error that looks like a filter or an overflow as its prompt's doing.
    """
    with reading(folder):  # a mistyped folder must not become a new run
        pass
    with writing(folder) as store:
        provenance = Provenance(store)
        answers = _read(files, store, provenance)
        if not trust_rejections:
            answers = _weighed(answers, store.models_that_answered())
        provenance.save()
        store.save_answers([(asked, reply, cost(asked.spec, reply.usage)) for asked, reply in answers])
        _count_failures(store, answers)
    for asked, reply in answers:
        if reply.fatal:
            raise RunStopped(f"The answers are stored, but {asked.model} cannot go on: {reply.detail}")
    return Counter(str(reply.status) for _, reply in answers)


def _read(files: Sequence[Path], store: Store, provenance: Provenance) -> list[_Answer]:
    lines = [(f"{path}, line {number}", line) for path in files for number, line in read_json_lines(path)]
    if not lines:
        raise InputError(f"{', '.join(map(str, files))}: holds no answers")
    waiting = {asked.key: asked for asked in store.unanswered()}
    places: dict[str, str] = {}
    answers, problems = [], []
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
            places[key], asked = place, waiting[key]
            try:
                reply = with_usage(asked.request, FilesModel(asked.spec).answer(line))
                provenance.admit(asked.spec, reply)
                answers.append((asked, reply))
            except ValueError as error:
                problems.append(f"{place}: {error}")
            except CheckpointChanged as change:
                raise InputError(
                    f"{place}: {change} Then run the study again. Nothing was imported."
                ) from None
    if problems:
        count = f"Nothing was imported. Lines at fault: {len(problems):,}."
        raise InputError("\n".join([*problems[:_MOST_PROBLEMS], count]))
    return answers


def _weighed(answers: list[_Answer], answered_before: set[str]) -> list[_Answer]:
    """Turn into errors the rejections that may be the service's doing, so that their requests stay open.

    No call can be made to test one. It stands if the model answered a later line, or every other line.
    An overflow does not come and go, so any answer at all shows that the model has room for other prompts.
    """
    last_answered: dict[str, int] = {}
    unanswered: Counter[str] = Counter()
    for line, (asked, reply) in enumerate(answers):
        if isinstance(reply, Rejection) or reply.status == Status.ERROR:
            unanswered[asked.model] += 1
        else:
            last_answered[asked.model] = line

    def stands(line: int, model: str, reply: Reply) -> bool:
        if reply.status == Status.CONTEXT_OVERFLOW:
            return model in last_answered or model in answered_before
        return model in last_answered and (line < last_answered[model] or unanswered[model] == 1)

    weighed = [
        (asked, Reply(Status.ERROR, detail=reply.detail))
        if isinstance(reply, Rejection) and not stands(line, asked.model, reply)
        else (asked, reply)
        for line, (asked, reply) in enumerate(answers)
    ]
    if doubts := sum(now != before for (_, now), (_, before) in zip(weighed, answers, strict=True)):
        note(
            f"{doubts:,} rejections have no answer after them, so the service may be at fault and not the prompts."
            " If it is known to work, import those lines again with --trust-rejections."
        )
    return weighed


def _count_failures(store: Store, answers: list[_Answer]) -> None:
    """Give up on a request that fails for good or too often, so that a loop of requests and answers ends."""
    failed = store.fact(FAILED_REQUESTS) or {}
    for asked, reply in answers:
        tries_left, _ = failed.pop(asked.key, (TRIES, ""))
        if reply.status == Status.ERROR and not reply.fatal:
            failed[asked.key] = (0 if isinstance(reply, Invalid) else max(0, tries_left - 1), reply.detail)
    store.save_fact(FAILED_REQUESTS, failed)
