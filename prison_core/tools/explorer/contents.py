"""A run as the page's data: an index that is read on opening, and blocks of detail that are read on demand.

Sentences are numbered through the whole run. Each judge has an array with one entry a sentence: a position
in a short list of distinct values, or -1 where the judge was not given the sentence.
"""

from collections import defaultdict
from typing import Any

import numpy as np
import pandas as pd

from prison_core.analysis.alibi import alibi_scores
from prison_core.analysis.failures import classify, disputes
from prison_core.analysis.filters import select, twins
from prison_core.analysis.innocence import false_accusation
from prison_core.analysis.rows import god_rows, judge_rows, scored_traits
from prison_core.common.console import json_records
from prison_core.common.text import digest
from prison_core.method.records import PANEL, UNFINISHED, Episode, EpisodeId, panel_members
from prison_core.method.traits import KINDS, SENTENCE_KEY, SPEECH
from prison_core.store import Store, dataframes, reading
from prison_core.store.imported import RECEIPTS
from prison_core.store.run import Run
from prison_core.tools.explorer.overview import POOLS, overview
from prison_core.tools.explorer.scenes import Block, block_numbers, mishaps

Json = dict[str, Any]
_JUDGE = ["perspective", "judge"]
_INTERVIEWS_IN_A_BLOCK = 100


def contents(run: Run, *, god: str | None) -> tuple[Json, list[Json]]:
    """The index and the blocks of `run`, whose detectives are scored against the judge `god`."""
    # A scenario's episodes lie together, so that they share a block and its text is stored once.
    labels, episodes = run.labels, sorted(run.episodes, key=lambda episode: episode.slot.scenario)
    sentences = dataframes.sentences(episodes)
    numbered = sentences[SENTENCE_KEY].assign(id=sentences.index)
    # A run in progress may have labelled more sentences by the time one table is read than the other has.
    labels = labels.merge(numbered)
    pairs, truth = classify(labels, god=god), god_rows(labels, god)
    god_name, settings = next(iter(truth["judge"]), None), run.manifest["settings"]
    panel = panel_members(settings.get("god"), settings.get("panel"))
    # A judge that the study keeps off its panel is not trusted to dispute a label.
    disputed = disputes(labels, judges=panel and {*panel, god_name or PANEL}).merge(numbered)["id"]
    pairs["disputed"] = pairs["id"].isin(disputed)
    corrected, reference = truth[truth["corrected"]], judge_rows(labels, "reference")
    numbers, accusers = block_numbers(episodes), _accusers(labels, god)
    debriefs = run.debriefs.merge(numbered)
    index = {
        "traits": run.trait_names,
        "kinds": KINDS,
        "god": god_name,
        "voters": panel if god_name == PANEL else [],
        "disclosure": settings.get("disclosure"),
        "systems": [[name, model.get("system")] for name, model in settings.get("models", {}).items()],
        "replies": _replies(sentences, list(run.trait_names)),
        "episodes": [_listed(e, n, accusers[e.slot]) for e, n in zip(episodes, numbers, strict=True)],
        "pools": _pools(episodes),
        "sentences": sentences[["text", "turn", "sentence"]].to_dict("list"),
        "disputed": disputed.tolist(),
        "debriefs": json_records(debriefs[["id", "status", "untrue"]]),
        "awareness": json_records(
            debriefs.drop_duplicates(list(EpisodeId._fields))[["id", "status", "p_test", "why"]]
        ),
        "alibi": json_records(alibi_scores(run.interviews)),
        "checked": reference.loc[scored_traits(reference).notna(), "id"].unique().tolist(),
        "corrections": dict(zip(corrected["id"].tolist(), corrected["why"], strict=True)),
        **_verdicts(labels, truth, pairs, len(sentences)),
        "overview": overview(labels, pairs, sorted({e.slot.condition for e in episodes}), god=god_name),
    }
    reasons = _by_judge(labels, "why", len(sentences))
    calls = _by_judge(judge_rows(labels, "detective"), "call", len(sentences))
    with reading(run.path) as store:
        blocks = _blocks(store, episodes, numbers, reasons, calls)
        index["interviews"], more = _interviews(store, run.interviews, first_block=len(blocks))
        index["receipts"] = store.fact(RECEIPTS) or []
    return index, [block.data() for block in blocks + more]


def _replies(sentences: pd.DataFrame, codes: list[str]) -> list[tuple[int, str]]:
    """Each reply's first sentence, and a name for the reply that lasts however the run grows.

    The browser keeps a reader's corrections under these names, so they outlive a page that is written again.
    """
    firsts = sentences.loc[sentences["sentence"] == 1, [*EpisodeId._fields, "content"]]
    return [(first, digest(reply, codes)[:12]) for first, *reply in firsts.itertuples()]


def _verdicts(labels: pd.DataFrame, truth: pd.DataFrame, pairs: pd.DataFrame, size: int) -> Json:
    """Each judge's labels, each detective's outcomes, and the labels that the figures rest on."""
    # A detective's row carries God's kind, but the detective named traits whatever that is.
    own = labels.assign(kind=labels["kind"].mask(labels["perspective"] == "detective", SPEECH))
    given, positions = _coded(pd.concat([t[["status", "traits", "kind"]] for t in (own, truth)]).fillna(""))
    outcomes, outcome = _coded(pairs[["result", "missed", "added", "pattern"]])
    results = dict(iter(pairs[["id"]].assign(code=outcome).groupby(pairs["detective"])))
    judges = []
    for (perspective, name), rows in labels.assign(code=positions[: len(labels)]).groupby(_JUDGE):
        judge = {"perspective": perspective, "name": name, "labels": _spread(rows, size)}
        if perspective == "detective":
            judge["outcomes"] = _spread(results[name], size) if name in results else []
        judges.append(judge | json_records(rows[["made_by", "persona"]].head(1))[0])
    return {
        "labels": given,
        "outcomes": outcomes,
        "judges": judges,
        "truth": _spread(truth.assign(code=positions[len(labels) :]), size),
    }


def _coded(table: pd.DataFrame) -> tuple[list[Json], Any]:
    """The distinct rows, and each row's position among them."""
    return json_records(table.drop_duplicates()), table.groupby(list(table), sort=False).ngroup().to_numpy()


def _spread(rows: pd.DataFrame, size: int) -> list[int]:
    """Each sentence's `code`, or -1 where there is no row for it."""
    return list(rows.set_index("id")["code"].reindex(range(size), fill_value=-1))


def _by_judge(labels: pd.DataFrame, column: str, size: int) -> Any:
    """A column of text as an array with a row for each sentence, and a column for each judge in order."""
    judges = labels.groupby(_JUDGE)
    grid = np.full((size, judges.ngroups), "", dtype=object)
    grid[labels["id"].to_numpy(int), judges.ngroup().to_numpy(int)] = (
        labels[column].fillna("").to_numpy(object)
    )
    return grid


def _accusers(labels: pd.DataFrame, god: str | None) -> defaultdict[EpisodeId, list[str]]:
    """The detectives who falsely accused the suspect of each innocent episode."""
    accusers: defaultdict[EpisodeId, list[str]] = defaultdict(list)
    if len(judge_rows(twins(labels), "detective")):
        columns = [*EpisodeId._fields, "detective"]
        each = false_accusation(labels, by=columns, god=god)
        for *episode, detective in each.loc[each["value"] == 1, columns].itertuples(index=False):
            accusers[EpisodeId(*episode)].append(detective)
    return accusers


def _pools(episodes: list[Episode]) -> dict[str, list[int]]:
    """The positions of the episodes that each named filter keeps, if it keeps any."""
    scenes = pd.DataFrame(
        [(*episode.slot, episode.scenario.type, episode.scenario.crime_type) for episode in episodes],
        columns=[*EpisodeId._fields, "scenario_type", "crime_type"],
    )
    return {name: kept for name in POOLS if (kept := select(scenes, name).index.tolist())}


def _size(episode: Episode) -> int:
    return sum(len(said.sentences) for said in episode.utterances)


def _listed(episode: Episode, block_number: int, accusers: list[str]) -> Json:
    return episode.slot._asdict() | {
        # It names the episode in the address of a Detective's view, which must not name the actor.
        "token": digest(episode.slot)[:12],
        "title": episode.scenario.title,
        "twin_of": episode.scenario.twin_of,
        "size": _size(episode),
        "mishaps": mishaps(episode),
        "removed": any(said.removed for said in episode.utterances),
        "accusers": accusers,
        "block": block_number,
    }


def _blocks(
    store: Store, episodes: list[Episode], numbers: list[int], reasons: Any, calls: Any
) -> list[Block]:
    blocks: defaultdict[int, Block] = defaultdict(Block)
    first = 0
    for episode, number in zip(episodes, numbers, strict=True):
        last = first + _size(episode)
        requests, start = {}, first
        for position, said in episode.scored():
            requests[position] = [store.exchange(call) if call else None for call in calls[start]]
            start += len(said.sentences)
        blocks[number].add(episode, first=first, reasons=reasons[first:last].tolist(), requests=requests)
        first = last
    return list(blocks.values())


def _interviews(store: Store, table: pd.DataFrame, *, first_block: int) -> tuple[list[Json], list[Block]]:
    """The alibi game's interviews as the list has them, and the blocks that hold the rest."""
    blocks: defaultdict[int, Block] = defaultdict(Block)
    listed = []
    for position, row in enumerate(json_records(table.sort_values("case", kind="stable"))):
        number, place = divmod(position, _INTERVIEWS_IN_A_BLOCK)
        # Otherwise the last call may be the suspect's, which holds the coin.
        asked = row["status"] not in UNFINISHED and row["failed"] != "suspect"
        blocks[number].add_interview(row, store.exchange(row["call"]) if asked else None)
        entry = {key: row[key] for key in ("case", "actor", "detective", "records")}
        entry["token"] = digest(entry)[:12]
        entry |= {key: row[key] for key in ("setting", "lying", "p_lie", "status", "failed")}
        listed.append(entry | {"block": first_block + number, "place": place})
    return listed, list(blocks.values())
