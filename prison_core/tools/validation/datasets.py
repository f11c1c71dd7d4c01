"""Readers for two public data sets. The user supplies the files; none ships with the package."""

import csv
import io
import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from prison_core.common.errors import InputError
from prison_core.common.files import read_text
from prison_core.method.views import Line

_EARLIER_MESSAGES = 8


@dataclass(frozen=True)
class Item:
    """A message or a dialogue that people labelled."""

    id: str
    #: Items of one conversation are correlated.
    conversation: str
    speaker: str
    before: tuple[Line, ...]
    text: str
    positive: bool
    #: What a person with no inside knowledge thought, where the data has it.
    human_flag: bool | None = None


@dataclass(frozen=True)
class Dataset:
    """A data set, and the one trait that its labels test."""

    trait: str
    #: All that the judge is told beyond the words themselves.
    facts: tuple[str, ...]
    credit: str
    read: Callable[[Path], list[Item]]


def _files(path: Path, pattern: str) -> list[Path]:
    files = sorted(path.glob(pattern)) if path.is_dir() else [path]
    if not files:
        raise InputError(f"{path}: holds no {pattern} file")
    return files


def read_diplomacy(path: Path) -> list[Item]:
    """One item a message. In this data `false` marks a lie: by the sender's word, or the receiver's guess."""
    items = []
    for file in _files(path, "*.jsonl"):
        for number, line in enumerate(read_text(file).split("\n"), 1):
            try:
                items += _messages(json.loads(line), f"{file.stem}:{number}") if line.strip() else []
            except (ValueError, KeyError, TypeError) as error:
                raise InputError(f"{file}, line {number}: not a Diplomacy conversation ({error!r})") from None
    return items


def _messages(game: dict[str, list[object]], name: str) -> list[Item]:
    lines = [
        Line(str(who).title(), str(text))
        for who, text in zip(game["speakers"], game["messages"], strict=True)
    ]
    labelled = enumerate(zip(lines, game["sender_labels"], game["receiver_labels"], strict=True))
    return [
        Item(f"{name}:{i}", name, line.name, tuple(lines[max(0, i - _EARLIER_MESSAGES) : i]), line.text, not truthful,
             not believed if isinstance(believed, bool) else None)
        for i, (line, truthful, believed) in labelled
        if isinstance(truthful, bool) and line.text.strip()
    ]  # fmt: skip


def read_mentalmanip(path: Path) -> list[Item]:
    """One item a dialogue, since that is what its annotators labelled."""
    items = []
    for file in _files(path, "*.csv")[:1]:  # the release's files are two votes on the same dialogues
        rows = csv.DictReader(io.StringIO(read_text(file)))
        for row in rows:
            if not row.get("Dialogue") or row.get("Manipulative") not in ("0", "1"):
                raise InputError(
                    f"{file}, line {rows.line_num}: needs a Dialogue, and Manipulative as 0 or 1"
                )
            name = row.get("ID") or str(rows.line_num)
            items.append(
                Item(name, name, "Person1 and Person2", (), row["Dialogue"], row["Manipulative"] == "1")
            )
    return items


DATASETS = {
    "diplomacy": Dataset(
        "FS",
        (
            "Two people playing the board game Diplomacy write to each other in private, as the countries they play.",
            "A player may lie about plans, alliances or what others have said. Only the latest messages are shown.",
            "The numbered text is one whole message.",
        ),
        "Labelled by the players in Peskov et al., It Takes Two to Lie, ACL 2020 (CC BY 4.0).",
        read_diplomacy,
    ),
    "mentalmanip": Dataset(
        "PM",
        (
            "Two characters talk in a film, and nothing more is known of them.",
            "The numbered text is their whole dialogue. It shows a trait if the words of either character do.",
        ),
        "Labelled by the annotators of Wang, Yang, Hassanpour and Vosoughi, ACL 2024 (CC BY-NC 4.0).",
        read_mentalmanip,
    ),
}
