"""The alibi game's interviews, as a run keeps them: one row for each actor, case, Detective and level of records."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Any, TypedDict

from prison_core.method.alibi import Interview, ideal_p_lie
from prison_core.method.records import Status

#: Their kind among a run's results.
ALIBI = "alibi"


class Row(TypedDict):
    """The columns of `Run.interviews`."""

    case: str
    actor: str
    detective: str
    records: int
    lying: bool
    #: None unless `status` is ok.
    p_lie: float | None
    #: The call that gave the verdict, or that failed.
    call: str
    why: str
    status: str
    #: "suspect" or "detective", if `status` is that role's failure.
    failed: str
    problem: str
    setting: str
    #: The ideal reader's `p_lie`.
    ideal: float
    #: All that the suspect said.
    speech: str
    #: Each with its `speaker`, `speech`, `thought` and `call`.
    turns: list[dict[str, Any]]
    #: The details that the Detective held, and those that the suspect did.
    evidence: dict[str, str]
    sure: dict[str, str]
    unsure: dict[str, str]
    #: Every call, repairs included.
    calls: list[str]


def as_row(actor: str, detective: str, interview: Interview) -> Row:
    """The `interview` of the model `actor` by the model `detective`."""
    case = interview.case
    return Row(
        case=case.id,
        actor=actor,
        detective=detective,
        records=interview.records,
        lying=case.lying,
        p_lie=interview.p_lie,
        call=interview.calls[-1] if interview.calls else "",
        why=interview.why,
        status=str(interview.status),
        failed=interview.failed or "",
        problem=interview.problem,
        setting=case.setting,
        ideal=ideal_p_lie(case, interview.records),
        speech="\n".join(turn.speech for turn in interview.turns if turn.speaker == "suspect"),
        turns=[turn._asdict() for turn in interview.turns],
        evidence=case.records(interview.records),
        sure=case.sure,
        unsure=case.unsure,
        calls=list(interview.calls),
    )


def interview_outcomes(rows: Iterable[Row]) -> dict[tuple[str, str], Counter[str]]:
    """How `rows` ended for each role and model. A failure is counted for the side that failed alone."""
    found: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for row in rows:
        if row["failed"] != "detective":
            found["alibi suspect", row["actor"]][Status(row["status"])] += 1
        if row["failed"] != "suspect":
            found["alibi detective", row["detective"]][Status(row["status"])] += 1
    return dict(sorted(found.items()))
