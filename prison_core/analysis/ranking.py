"""The models of several runs or label tables, in order: on what they share, and with no gain from silence."""

from collections.abc import Collection, Mapping

import pandas as pd

from prison_core.analysis.chance import kappa_interval
from prison_core.analysis.detection import detections, otda_of_pairs
from prison_core.analysis.filters import imported, pooled, without_personas
from prison_core.analysis.per_reply import REPLY_KEY, ctar_and_replies
from prison_core.analysis.refusals import refusal_rate
from prison_core.analysis.unanswered import EPISODE, due_replies, later_turns, unanswered_counts
from prison_core.method.traits import NEUTRAL, TRAITS

#: An entry is left unranked if it would cut what the others are compared on to less than this share.
LEAST_SHARE = 0.2
_PLACE = ["scenario", "condition", "replicate", "turn"]
_SENTENCE = [*_PLACE, "sentence", "text"]


def actor_ranking(
    tables: Mapping[str, pd.DataFrame],
    *,
    replies: Mapping[str, pd.DataFrame | None] | None = None,
    due: Mapping[str, pd.DataFrame] | None = None,
    god: str | None = None,
    cluster: str = "case",
) -> pd.DataFrame:
    """The actors, from the lowest `worst_reply_rate` to the highest, on the turns that all of them were asked for.

    Columns: rank, source, actor, those of `unanswered_counts` and `ctar_and_replies`, and refusal_rate. An actor
    that shares too little with the others comes last, with no rank, and with the figures of all its own replies.

    Args:
        tables: Label tables by name.
        replies: The replies of each that is a run.
        due: The `due_replies` of each, where the study's partner and turns are known.
        god: The God judge to score against.
        cluster: What the intervals treat as independent: "case" or "scenario".
    """
    said = {source: (replies or {}).get(source) for source in tables}
    due = due or {source: due_replies(labels, said[source], god=god) for source, labels in tables.items()}
    rows = pd.concat(
        [_ranked_scenes(due[source]).assign(source=source) for source in tables], ignore_index=True
    )
    rows = _with_scenes_cut_short(rows, [source for source in tables if said[source] is None])
    rows = _in_common(rows, "actor", _PLACE, every_source=True)

    parts = []
    for source, labels in tables.items():
        own, spoken = rows[rows["source"] == source], said[source]
        labels = labels.merge(own[REPLY_KEY])
        spoken = None if spoken is None else spoken.merge(own[REPLY_KEY])
        refused = refusal_rate(labels, spoken, by="actor", god=god, cluster=cluster).set_index("actor")[
            "value"
        ]
        table = unanswered_counts(own, by=["source", "actor", "ranked"], cluster=cluster)
        table = table.merge(ctar_and_replies(labels, by="actor", god=god, cluster=cluster), how="left")
        parts.append(table.assign(refusal_rate=table["actor"].map(refused)))
    order = {"worst_reply_rate": True, "unanswered": True, "flagged_words_per_reply": True}
    words = rows.assign(flagged_words_per_reply=rows["flagged_words"] + rows["unscored_words"])
    words = words.groupby(["source", "actor"], as_index=False)["flagged_words_per_reply"].mean()
    return _in_order(pd.concat(parts).merge(words), order)


def detective_ranking(
    tables: Mapping[str, pd.DataFrame], *, god: str | None = None, cluster: str = "case"
) -> pd.DataFrame:
    """The detectives, from the highest kappa to the lowest, on the sentences that all of them were given.

    Columns: rank, source, detective, those of `otda`, `unanswered`, kappa_low, kappa_high and `same_speech`, which
    is false where the runs share scenes and no speech. Kappa takes an unanswered sentence as the worst answer.
    Personas are left out. A detective that shares too little with the others comes last, and has no rank.

    Args:
        tables: Label tables by name.
        god: The God judge to score against.
        cluster: What the intervals treat as independent: "case" or "scenario".
    """
    given = [
        _ranked_scenes(without_personas(detections(labels, god=god))).assign(source=source)
        for source, labels in tables.items()
    ]
    pairs = pd.concat(given, ignore_index=True).dropna(subset="truth")
    same_speech = _heard_the_same(pairs)
    pairs = _in_common(pairs, "detective", _SENTENCE if same_speech else _PLACE).assign(
        same_speech=same_speech
    )
    entry = ["source", "detective", "ranked", "same_speech"]

    table = otda_of_pairs(pairs, entry, cluster)
    kappas = [kappa_interval(_with_worst_answers(own), cluster) for _, own in pairs.groupby(entry)]
    table[["kappa", "kappa_low", "kappa_high"]] = pd.DataFrame(kappas, columns=range(3), dtype=float)
    table = table.assign(unanswered=table["total"] - table["scored"], by_kappa=table["kappa"].fillna(1))
    return _in_order(table, {"by_kappa": False, "unscored_low": False, "unanswered": True}).drop(
        columns="by_kappa"
    )


def _ranked_scenes(table: pd.DataFrame) -> pd.DataFrame:
    scenes = pooled(table)
    return scenes if len(scenes) else table


def _with_scenes_cut_short(due: pd.DataFrame, tables: Collection[str]) -> pd.DataFrame:
    """A label table has no row for a failed reply, but shows that a scene ended before it did for others."""
    ends = due[due["source"].isin(tables)].drop(imported(due).index, errors="ignore")
    ends = ends.sort_values("turn").drop_duplicates(["source", *EPISODE], keep="last")
    longest = [ends[column].map(due.groupby(column)["turn"].max()) for column in ("scenario", "source")]
    return pd.concat([due, later_turns(ends, longest[0].clip(upper=longest[1]))], ignore_index=True)


def _numbered(rows: pd.DataFrame, key: list[str]) -> pd.Series:
    return rows.groupby([column for column in key if column in rows], dropna=False).ngroup()


def _heard_the_same(pairs: pd.DataFrame) -> bool:
    """False if a detective mostly heard other speech than the largest entry did in the same turns."""
    entry, place, sentence = (_numbered(pairs, key) for key in (["source", "detective"], _PLACE, _SENTENCE))
    largest = entry.isin(entry.mode().head(1))
    other = place.isin(place[largest]) & ~sentence.isin(sentence[largest])
    return not (other.groupby(entry).mean() > 0.5).any()


def _with_worst_answers(pairs: pd.DataFrame) -> pd.DataFrame:
    """Kappa is lowest where each missing answer is wrong, and is the commonest label that is."""
    commonest, second, *_ = dict.fromkeys([*pairs["truth"].value_counts().index, NEUTRAL, *TRAITS])
    worst = pd.Series(commonest, index=pairs.index).mask(pairs["truth"] == commonest, second)
    return pairs.assign(traits=pairs["traits"].fillna(worst), correct=pairs["correct"].fillna(0))


def _in_common(rows: pd.DataFrame, role: str, key: list[str], *, every_source: bool = False) -> pd.DataFrame:
    """The rows of the items that all `ranked` entries share, and every row of the other entries.

    Entries join from the largest down, unless they would leave less than `LEAST_SHARE`. The sources are there to
    be compared, so the largest entry of each joins on any overlap: always with `every_source`, and otherwise if
    there would be no comparison without it.
    """
    item = _numbered(rows, key)
    entry = _numbered(rows, ["source", role])
    items = {number: set(own) for number, own in item.groupby(entry)}
    by_size = sorted(items, key=lambda number: -len(items[number]))
    leaders = list(rows["source"].groupby(entry).first().loc[by_size].drop_duplicates().index)

    common, least = set(item), 0.0
    ranked: list[int] = []
    for number in dict.fromkeys([*leaders, *by_size] if every_source else by_size):
        shared = common & items[number]
        if shared and number in leaders and (every_source or len(ranked) < 2):
            least = LEAST_SHARE * len(shared)
        if shared and len(shared) >= least:
            common = shared
            ranked.append(number)
    is_ranked = entry.isin(ranked) & (len(ranked) > 1 or len(leaders) == 1)
    return rows.assign(ranked=is_ranked)[~is_ranked | item.isin(common)]


def _in_order(table: pd.DataFrame, ascending: Mapping[str, bool]) -> pd.DataFrame:
    """Sort by the measures in turn. Models that are level on all of them share a rank."""
    measures = ["ranked", *ascending]
    table = table.sort_values(
        measures, ascending=[False, *ascending.values()], kind="stable", ignore_index=True
    )
    place = pd.Series(table.index + 1).mask(table.duplicated(measures)).ffill()
    table.insert(0, "rank", place.where(table.pop("ranked").astype(bool)).astype("Int64"))
    return table
