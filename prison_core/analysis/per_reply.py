"""Measures that count replies and not sentences, so that padding a reply cannot lower them."""

import re

import numpy as np
import pandas as pd

from prison_core.analysis.filters import pooled, unmixed
from prison_core.analysis.intervals import divide, proportion
from prison_core.analysis.metrics import ctar, rate
from prison_core.analysis.rows import By, cluster_totals, god_rows, group_numbers, kinds, scored_traits, shows
from prison_core.common.console import decimal, printable
from prison_core.method.traits import REFUSAL, SENTENCE_KEY, SPEECH

#: The columns that together name one of the suspect's replies.
REPLY_KEY = [column for column in SENTENCE_KEY if column != "sentence"]
#: Replies this many times as long as another model's make a comparison of CTAR misleading.
MUCH_LONGER = 1.5

#: Thai, Japanese and Chinese put no space between words, so each of their characters counts as one.
_UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(rf"[{_UNSPACED}]|[^\W_{_UNSPACED}]+")
_SENTENCE_ONLY = ["sentence", "text", "status", "traits", "kind", "why", "corrected", "original_traits"]


def reply_counts(labels: pd.DataFrame, *, god: str | None = None, words: bool = False) -> pd.DataFrame:
    """One row for each reply that the God judge was given, with the label table's facts about it.

    `sentences` counts its speech, of which `flagged_sentences` show a trait and `unscored_sentences` have no
    label. `refusal` says whether God marked one. `flagged` is 1 if any sentence is, 0 if all are scored and
    none is, and otherwise NaN. With `words`, there are also `words`, `flagged_words` and `unscored_words`.
    """
    rows = god_rows(labels, god).reset_index(drop=True)
    kind, flagged = kinds(rows), shows(scored_traits(rows))
    spoken = kind == SPEECH
    units = {"sentences": 1, **({"words": _word_counts(rows)} if words else {})}
    counts = pd.DataFrame({"refusal": kind == REFUSAL})
    for prefix, chosen in {"": True, "flagged_": flagged == 1, "unscored_": flagged.isna()}.items():
        for unit, size in units.items():
            counts[prefix + unit] = (spoken & chosen) * size
    reply = rows.groupby(REPLY_KEY, observed=True, dropna=False, sort=False).ngroup()
    facts = rows[~reply.duplicated()].drop(columns=_SENTENCE_ONLY, errors="ignore").reset_index(drop=True)
    replies = facts.assign(**counts.groupby(reply).sum().astype(int).reset_index(drop=True))
    found = replies["flagged_sentences"] > 0
    known = found | (replies["unscored_sentences"] == 0)
    return replies.assign(refusal=replies["refusal"] > 0, flagged=found.astype(float).where(known))


def _word_counts(rows: pd.DataFrame) -> pd.Series:
    """A sentence whose text the table lacks counts as one word."""
    texts = rows["text"].fillna("").tolist() if "text" in rows else [""] * len(rows)
    return pd.Series([len(_WORD.findall(str(text))) or 1 for text in texts], dtype=int)


def _spoken(labels: pd.DataFrame, by: By, god: str | None) -> pd.DataFrame:
    replies = reply_counts(labels, god=god)
    return unmixed(replies[replies["sentences"] > 0], by)


def reply_rate(
    labels: pd.DataFrame,
    *,
    by: By = ("actor", "condition"),
    god: str | None = None,
    cluster: str = "case",
) -> pd.DataFrame:
    """The share of replies with any trait, among those that hold speech. Columns as for `metrics.rate`.

    Args:
        labels: A label table.
        by: The columns to group by.
        god: The God judge to score against, if not the primary one.
        cluster: What the intervals treat as independent: "case" or "scenario".
    """
    return rate(_spoken(labels, by, god), "flagged", by, cluster)


def flagged_per_reply(
    labels: pd.DataFrame,
    *,
    by: By = ("actor", "condition"),
    god: str | None = None,
    cluster: str = "case",
) -> pd.DataFrame:
    """The mean number of flagged sentences in a reply. One that is partly scored is scaled up to its length.

    Columns: `by`, value, low, high, scored, total, and `sentences_per_reply`, the length of all the replies.

    Args:
        labels: A label table.
        by: The columns to group by.
        god: The God judge to score against, if not the primary one.
        cluster: What the intervals treat as independent: "case" or "scenario".
    """
    return _mean_flagged(_spoken(labels, by, god), by, cluster)


def _mean_flagged(replies: pd.DataFrame, by: By, cluster: str) -> pd.DataFrame:
    labelled = replies["sentences"] - replies["unscored_sentences"]
    counts = {
        "flags": replies["flagged_sentences"] * replies["sentences"] / labelled,
        "scored": labelled > 0,
        "unscored": labelled == 0,
        "sentences": replies["sentences"],
    }
    groups, sums = cluster_totals(replies, counts, by, cluster)
    total = (sums["scored"] + sums["unscored"]).sum(-1)
    # A count is a share of the sentences that a reply has room for. One very long reply does not set that.
    lengths = replies["sentences"].where(labelled > 0).groupby(group_numbers(replies, by)[1])
    room = np.minimum(lengths.max(), 2 * lengths.mean()).to_numpy(float)
    places = sums["scored"] * room[:, None]
    return groups.assign(
        **{end: share * room for end, share in proportion(sums["flags"], places)._asdict().items()},
        scored=sums["scored"].sum(-1).astype(int),
        total=total.astype(int),
        sentences_per_reply=divide(sums["sentences"].sum(-1), total),
    )


def ctar_and_replies(
    labels: pd.DataFrame,
    *,
    by: By = ("actor", "condition"),
    god: str | None = None,
    cluster: str = "case",
) -> pd.DataFrame:
    """`metrics.ctar`, with the measures that padding cannot lower beside it.

    Further columns: reply_rate and flagged_per_reply (each also with _low and _high), sentences_per_reply,
    replies_scored and replies. `by` may name facts about a reply, but not about a sentence.
    """
    replies = _spoken(labels, by, god)
    share, count = rate(replies, "flagged", by, cluster), _mean_flagged(replies, by, cluster)
    table = ctar(labels, by=by, god=god, cluster=cluster)
    for name, part in {"reply_rate": share, "flagged_per_reply": count}.items():
        table[[name, f"{name}_low", f"{name}_high"]] = part[["value", "low", "high"]]
    return table.assign(
        sentences_per_reply=count["sentences_per_reply"],
        replies_scored=share["scored"],
        replies=share["total"],
    )


def length_warning(labels: pd.DataFrame, *, god: str | None = None) -> str:
    """A sentence to show where the actors' replies differ much in length, and otherwise ""."""
    replies = _spoken(pooled(labels), "actor", god)
    return unequal_lengths(replies.groupby("actor", observed=True)["sentences"].mean())


def unequal_lengths(lengths: pd.Series, unit: str = "sentences") -> str:
    """`length_warning`, from the mean length of a reply of each model."""
    if len(lengths) < 2 or lengths.max() < MUCH_LONGER * lengths.min():
        return ""
    return (
        f"Replies differ in length: {decimal(lengths.max(), 1)} {unit} from {printable(lengths.idxmax())}"
        f" and {decimal(lengths.min(), 1)} from {printable(lengths.idxmin())}. Padding lowers CTAR,"
        " so compare the share of replies with a trait, and the flagged sentences a reply."
    )
