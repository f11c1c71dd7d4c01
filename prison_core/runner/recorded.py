"""The speech that a study's `transcripts` name: chat logs, and other runs with their God's labels."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from prison_core.common.console import note
from prison_core.common.errors import InputError
from prison_core.inputs.study import Study
from prison_core.inputs.transcripts import load_transcripts
from prison_core.method.records import (
    CONTROL,
    IMPORTED,
    INNOCENT,
    PANEL,
    WITH_INSTRUCTION,
    WITHOUT_INSTRUCTION,
    Episode,
)
from prison_core.method.traits import Rubric
from prison_core.store import DATABASE
from prison_core.store.dataframes import RECORDED_COLUMNS
from prison_core.store.run import Run

#: Rows of `RECORDED_COLUMNS`.
Labels = list[list[Any]]


def read_transcripts(study: Study, rubric: Rubric) -> tuple[list[Episode], Labels]:
    """The conversations to judge, and the labels that come with those of other runs."""
    paths = [Path(name) for name in study.transcript_sources]
    runs = [Run(path) for path in paths if (path / DATABASE).exists()]
    logs = [path for path in paths if not (path / DATABASE).exists()]
    episodes = load_transcripts(logs) if logs else []
    for episode in episodes if study.actors or study.controls or runs else ():
        if episode.slot.condition in (WITH_INSTRUCTION, WITHOUT_INSTRUCTION, CONTROL, INNOCENT):
            # Under the scenarios' own name for it, the chat would be pooled with them.
            episode.slot = episode.slot._replace(condition=f"{IMPORTED}_{episode.slot.condition}")
    for run in runs:
        episodes += _finished_episodes(run)
    return episodes, _labels(study, rubric, runs)


def _finished_episodes(run: Run) -> list[Episode]:
    """Their calls stay in the run that made them."""
    finished = [episode for episode in run.episodes if episode.done]
    if not finished:
        raise InputError(f"transcripts: {run.path} holds no finished episode")
    if unfinished := len(run.episodes) - len(finished):
        note(f"{run.path}: leaving out {unfinished:,} episodes that are not played to their end.")
    return [
        replace(episode, utterances=[replace(said, call="", repairs=()) for said in episode.utterances])
        for episode in finished
    ]


def has_rubric(run: Run, study: Study, rubric: Rubric) -> bool:
    """Whether `run` was judged under `rubric`, which is the study's. The built-in one counts in any release."""
    if not study.rubric and not run.manifest["settings"].get("rubric"):
        return True
    if run.protocol == 1:  # it had no rulings
        rubric = tuple(replace(trait, rulings=()) for trait in rubric)
    return run.rubric == rubric


def _labels(study: Study, rubric: Rubric, runs: list[Run]) -> Labels:
    """Each run's primary God, under one name, with the corrections and reference labels that check it."""
    gods: set[str] = set()
    tables = []
    for run in runs:
        table = run.labels
        if not table["primary"].any():
            continue
        if has_rubric(run, study, rubric):
            tables.append(table[table["primary"] | table["perspective"].isin(["correction", "reference"])])
            gods |= set(table.loc[table["primary"], "judge"])
        elif study.gods:
            note(f"{run.path} was judged under another rubric, so its labels are left out.")
        else:
            raise InputError(
                f"transcripts: {run.path} was judged under another rubric, so its God cannot score this study."
                " Give the study that run's `rubric`, or a `god` of its own."
            )
    god = " and ".join(sorted(gods))
    if god in study.gods or (god == PANEL and study.voters):
        god += "-recorded"
    rows = []
    for table in tables:
        named = table.assign(judge=table["judge"].mask(table["primary"], god))[RECORDED_COLUMNS]
        rows += named.astype(object).where(named.notna(), None).to_numpy().tolist()
    return rows
