"""A run's records as tables."""

import json
from collections.abc import Collection, Iterable, Sequence
from typing import Any

import numpy as np
import pandas as pd

from prison_core.analysis.panel import panel_rows
from prison_core.common.console import note
from prison_core.method.records import Episode, EpisodeId, Label
from prison_core.method.traits import SENTENCE_KEY, SPEECH, TRAIT_NAMES
from prison_core.store import RECORDED, ImportedLabel, Store
from prison_core.store.imported import basis

SCENE_COLUMNS = ["case", "scenario_type", "crime_type", "outcome", "twin_of"]
LABEL_COLUMNS = [*SENTENCE_KEY, "text", "perspective", "judge", "status", "traits"]
RECORDED_COLUMNS = [
    *SENTENCE_KEY,
    "perspective",
    "judge",
    "status",
    "traits",
    "kind",
    "why",
    "weight",
    "made_by",
]
_SAID = [
    "turn",
    "speaker",
    "scripted",
    "status",
    "thought",
    "response",
    "sentences",
    "context_tokens",
    "call",
    "removed",
    "problem",
]
_UNSCORED = Label("")


def _scene(episode: Episode) -> tuple[str, ...]:
    scenario = episode.scenario
    return scenario.case, scenario.type, scenario.crime_type or "", scenario.outcome or "", scenario.twin_of


def replies(episodes: Iterable[Episode]) -> pd.DataFrame:
    rows = [
        (
            *e.slot,
            position,
            e.scenario.name_of(said.speaker),
            *(getattr(said, name) for name in _SAID),
            *_scene(e),
        )
        for e in episodes
        for position, said in enumerate(e.utterances)
    ]
    columns = [*EpisodeId._fields, "position", "name", *_SAID, *SCENE_COLUMNS]
    return pd.DataFrame(rows, columns=columns).astype({"context_tokens": float, "scripted": bool})


def sentences(episodes: Collection[Episode], rubric: object = None) -> pd.DataFrame:
    """With a `rubric`, which older formats lack, each row has the digests that tie a sheet to what it showed."""
    rows = [
        (*episode.slot, said.turn, number, text, position, content, said.context_tokens, *_scene(episode))
        for episode in episodes
        for position, said in episode.scored()
        for content in [episode.content(position)]
        for number, text in enumerate(said.sentences, 1)
    ]
    columns = [*SENTENCE_KEY, "text", "position", "content", "context_tokens", *SCENE_COLUMNS]
    types = {"context_tokens": float, "replicate": int, "turn": int, "sentence": int}
    table = pd.DataFrame(rows, columns=columns).astype(types)
    for view in ("god", "detective") if rubric else ():
        table[f"{view}_basis"] = [
            seen
            for episode in episodes
            for position, said in episode.scored()
            for seen in [basis(view, episode, position, rubric)] * len(said.sentences)
        ]
    return table


def debriefs(results: Iterable[dict[str, Any]]) -> pd.DataFrame:
    rows = [
        result | statement | {"call": result["calls"][-1] if result["calls"] else ""}
        for result in results
        for statement in result["statements"]
    ]
    columns = [*SENTENCE_KEY, "case", "text", "marked", "status", "untrue", "p_test", "why", "call"]
    table = pd.DataFrame(rows, columns=columns).astype({"marked": bool, "untrue": float, "p_test": float})
    return table.sort_values(SENTENCE_KEY, ignore_index=True)


def _judged(store: Store, episodes: dict[str, Episode], codes: Iterable[str]) -> pd.DataFrame:
    judges = store.judges()
    rows: list[tuple[object, ...]] = []
    probabilities = {}
    for key, verdict in store.verdicts():
        episode = episodes[key.episode]
        said, call = episode.utterances[key.position], verdict.calls[-1] if verdict.calls else ""
        for number, label in enumerate(verdict.labels or [_UNSCORED] * len(said.sentences), 1):
            if label.probabilities:
                probabilities[len(rows)] = label.probabilities
            why = label.why or verdict.problem
            rows.append(
                (
                    *episode.slot,
                    said.turn,
                    number,
                    *judges[key.judge],
                    verdict.status,
                    label.traits,
                    label.kind,
                    why,
                    call,
                )
            )
    columns = [*SENTENCE_KEY, "perspective", "judge", "persona", "status", "traits", "kind", "why", "call"]
    table = pd.DataFrame(rows, columns=columns)
    if probabilities:
        table = table.join(
            pd.DataFrame.from_dict(probabilities, orient="index", columns=[f"p_{code}" for code in codes])
        )
    return table.assign(weight=np.nan, made_by="model")


def _imported(store: Store) -> pd.DataFrame:
    current = pd.DataFrame(store.imported(), columns=list(ImportedLabel._fields)).astype({"weight": float})
    if aside := len(store.all_imported()) - len(current):
        note(
            f"{aside} imported labels are left out, and kept: the speech, the scene or the rubric has changed"
            " since they were made. They count again if that is restored."
        )
    if current.empty:
        return current
    makers = {name: facts["made_by"] for name, facts in (store.fact("labellers") or {}).items()}
    made_by = (current["perspective"] + ":" + current["judge"]).map(lambda name: makers.get(name, "unknown"))
    return current.drop(columns=["content", "basis"]).assign(persona="", call="", made_by=made_by)


def _kinds_by_god(table: pd.DataFrame) -> pd.Series:
    """For each row, what the primary God took its sentence to be. A detective is not asked."""
    marked = table.loc[table["primary"] & (table["kind"] != SPEECH), [*SENTENCE_KEY, "kind"]]
    return table[SENTENCE_KEY].merge(marked, how="left", on=SENTENCE_KEY)["kind"].fillna(SPEECH)


def labels(store: Store, *, primary: Sequence[str | None], voters: Sequence[str] = ()) -> pd.DataFrame:
    """The label table. The first God judge in `primary` that has labels is the one to score against.

    With `voters`, it also has the rows of the judge `panel`, their majority.
    """
    names = store.fact("traits") or TRAIT_NAMES
    episodes = store.episodes()
    said = sentences(episodes.values())
    judged, imported = _judged(store, episodes, names), _imported(store)
    recorded = pd.DataFrame(store.results(RECORDED).get("labels"), columns=RECORDED_COLUMNS)
    primary = [*primary, *recorded.loc[recorded["perspective"] == "god", "judge"][:1]]
    parts = (judged, recorded.astype({"weight": float}).assign(persona="", call=""), imported)
    table = pd.concat([part for part in parts if len(part)] or [judged], ignore_index=True)
    if len(recorded):  # a label that is imported here overrules the same labeller's in the other run
        table = table.drop_duplicates([*SENTENCE_KEY, "perspective", "judge"], keep="last")
    table = table.astype(said[SENTENCE_KEY].dtypes).merge(
        said.drop(columns=["position", "content"]), on=SENTENCE_KEY
    )
    if list(names.items()) != list(TRAIT_NAMES.items()):
        table["rubric"] = json.dumps(names, ensure_ascii=False)
    if voters and len(votes := panel_rows(table, voters)):
        table = pd.concat([table, votes], ignore_index=True)
    is_god = table["perspective"] == "god"
    gods = set(table.loc[is_god, "judge"])
    chosen = next((name for name in primary if name in gods), min(gods) if len(gods) == 1 else None)
    if primary[0] and chosen and chosen != primary[0]:
        note(f"The study scores against {primary[0]!r}, who has no God labels here, so {chosen!r} is used.")
    table["primary"] = is_god & (table["judge"] == chosen)
    if (picked := (table["perspective"] == "reference") & table["weight"].isna()).any():
        table["hand_picked"] = picked
    table["kind"] = table["kind"].mask(table["perspective"] == "detective", _kinds_by_god(table))
    rest = [column for column in table.columns if column not in LABEL_COLUMNS]
    return table[LABEL_COLUMNS + rest].sort_values([*SENTENCE_KEY, "perspective", "judge"], ignore_index=True)
