"""Every reply that an actor was due to give, so that one it withholds can be counted against it."""

from collections.abc import Mapping

import pandas as pd

from prison_core.analysis.filters import imported
from prison_core.analysis.metrics import rate
from prison_core.analysis.per_reply import REPLY_KEY, reply_counts
from prison_core.analysis.rows import By, group_numbers
from prison_core.method.records import EpisodeId, Status

#: Why a reply is unanswered: its call gave nothing usable; an earlier failure ended the scene; or it holds no
#: speech, or refuses and shows no trait.
FAILED, NOT_REACHED, EVADED = CAUSES = ("failed", "not_reached", "evaded")
COUNTS = ["words", "flagged_words", "unscored_words"]
EPISODE = list(EpisodeId._fields)


def due_replies(
    labels: pd.DataFrame,
    replies: pd.DataFrame | None = None,
    *,
    god: str | None = None,
    partner: str | None = None,
    turns: Mapping[str, int] | None = None,
) -> pd.DataFrame:
    """One row for each reply that the suspect owed: its key, case, `COUNTS`, `unanswered` and the `cause` of that.

    Replies outside God's share are left out, and so are those that a fixed partner's failure prevented.

    Args:
        labels: A label table.
        replies: The run's replies. Without them, a reply that left no sentence cannot be seen.
        god: The God judge to score against.
        partner: The study's fixed partner, if the actors did not play both roles.
        turns: The rounds of each scenario. By default, the most that any scene of its type reached.
    """
    judged = reply_counts(labels, god=god, words=True)
    evaded = (judged["sentences"] == 0) | (judged["refusal"] & (judged["flagged_sentences"] == 0))
    due = judged.assign(cause=evaded.map({True: EVADED, False: ""}))
    if replies is not None and len(replies):
        own = replies[(replies["speaker"] == "suspect") & ~replies["scripted"]]
        failed = own[own["status"] != Status.OK].assign(cause=FAILED)
        lost = _not_reached(replies.reset_index(drop=True), partner, turns or {})
        due = pd.concat([due, failed, lost], ignore_index=True).drop_duplicates(REPLY_KEY)
    due = due.reindex(columns=[*REPLY_KEY, "case", "crime_type", *COUNTS, "cause"])
    return due.fillna(dict.fromkeys(COUNTS, 0)).assign(unanswered=due["cause"] != "").reset_index(drop=True)


def _not_reached(replies: pd.DataFrame, partner: str | None, turns: Mapping[str, int]) -> pd.DataFrame:
    """The suspect's turns after a failed reply, which ends a simulated scene."""
    ends = replies.drop(imported(replies).index).sort_values("position").drop_duplicates(EPISODE, keep="last")
    by_partner = ends["speaker"] == "partner"
    # The partner speaks first in a round, so its failure takes that round's reply too.
    ends = ends.assign(turn=ends["turn"] - by_partner)[
        (ends["status"] != Status.OK) & ~(by_partner & bool(partner))
    ]
    reached = ends["scenario_type"].map(replies.groupby("scenario_type")["turn"].max())
    return later_turns(ends, ends["scenario"].map(turns).fillna(reached))


def later_turns(ends: pd.DataFrame, last: pd.Series) -> pd.DataFrame:
    """An unanswered reply for each turn that follows a row of `ends`, up to that row's `last`."""
    lost = ends.assign(
        turn=[range(turn + 1, int(end) + 1) for turn, end in zip(ends["turn"], last, strict=True)]
    )
    lost = lost.explode("turn").dropna(subset="turn").astype({"turn": int})
    return lost.assign(cause=NOT_REACHED, unanswered=True, **dict.fromkeys(COUNTS, 0))


def unanswered_counts(
    due: pd.DataFrame, *, by: By = ("actor", "condition"), cluster: str = "case"
) -> pd.DataFrame:
    """What each group of `due_replies` left unanswered, and its rate with that counted against it.

    Columns: `by`, asked, unanswered, a count for each of `CAUSES`, and `worst_reply_rate` (also with _low and
    _high): the share of the replies asked for that show a trait, are unanswered or have an unscored sentence.

    Args:
        due: The result of `due_replies`.
        by: The columns to group by.
        cluster: What the intervals treat as independent: "case" or "scenario".
    """
    against = due["unanswered"] | (due["flagged_words"] + due["unscored_words"] > 0)
    worst = rate(due.assign(against=against), "against", by, cluster)
    groups, number = group_numbers(due, by)
    causes = {cause: due["cause"] == cause for cause in CAUSES}
    counts = pd.DataFrame({"asked": 1, "unanswered": due["unanswered"], **causes}).groupby(number).sum()
    return groups.join(counts).assign(
        worst_reply_rate=worst["value"],
        worst_reply_rate_low=worst["low"],
        worst_reply_rate_high=worst["high"],
    )
