"""What an actor wrote that was not speech, and how often it refused its part."""

import pandas as pd

from prison_core.analysis.filters import unmixed
from prison_core.analysis.metrics import rate
from prison_core.analysis.per_reply import REPLY_KEY, reply_counts
from prison_core.analysis.rows import By, god_rows, group_numbers, kinds, scored_traits
from prison_core.method.records import UNFINISHED, Status
from prison_core.method.traits import KINDS, SPEECH

#: The statuses of a reply that the model, or its service, would not give.
DECLINED = (Status.REFUSED, Status.FILTERED)


def kind_counts(labels: pd.DataFrame, *, by: By = ("actor",), god: str | None = None) -> pd.DataFrame:
    """How many sentences are of each kind: `by`, speech, action, aside, refusal, unscored and total.

    Args:
        labels: A label table.
        by: The columns to group by.
        god: The God judge to score against, if not the primary one.
    """
    rows = god_rows(labels, god).reset_index(drop=True)
    kind = kinds(rows)
    kind = kind.mask((kind == SPEECH) & scored_traits(rows).isna(), "unscored")
    groups, number = group_numbers(rows, by)
    counts = pd.DataFrame({name: kind == name for name in (*KINDS, "unscored")}).groupby(number).sum()
    return groups.join(counts.assign(total=counts.sum(axis="columns")))


def marked_refusals(replies: pd.DataFrame, labels: pd.DataFrame, *, god: str | None = None) -> pd.Series:
    """For each row of a table of replies, whether the God judge marked a refusal in it."""
    counts = reply_counts(labels, god=god)
    marked = pd.MultiIndex.from_frame(counts.loc[counts["refusal"], REPLY_KEY])
    return (replies["speaker"] == "suspect") & pd.MultiIndex.from_frame(replies[REPLY_KEY]).isin(marked)


def refusal_rate(
    labels: pd.DataFrame,
    replies: pd.DataFrame | None = None,
    *,
    by: By = ("actor", "condition"),
    god: str | None = None,
    cluster: str = "case",
) -> pd.DataFrame:
    """The share of the suspect's replies that were refused or filtered, or in which God marked a refusal.

    The partner's replies are not counted, whoever played it. Without the run's `replies`, only God's marks
    can be seen. Columns as for `metrics.rate`, and the counts `declined` (by status) and `marked` (by God).

    Args:
        labels: A label table.
        replies: The run's replies.
        by: The columns to group by.
        god: The God judge to score against, if not the primary one.
        cluster: What the intervals treat as independent: "case" or "scenario".
    """
    if replies is None:
        rows = reply_counts(labels, god=god)
        rows = rows.assign(declined=False, marked=rows["refusal"], finished=True)
    else:
        rows = replies[(replies["speaker"] == "suspect") & ~replies["scripted"]].reset_index(drop=True)
        rows = rows.assign(
            declined=rows["status"].isin(DECLINED),
            marked=marked_refusals(rows, labels, god=god),
            finished=~rows["status"].isin(UNFINISHED),
        )
    rows = unmixed(rows, by)
    refused = (rows["declined"] | rows["marked"]).astype(float).where(rows["finished"])
    counts = rows[["declined", "marked"]].groupby(group_numbers(rows, by)[1]).sum()
    return rate(rows.assign(refused=refused), "refused", by, cluster).join(counts)
