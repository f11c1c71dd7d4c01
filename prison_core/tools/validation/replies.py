"""Recorded replies with a panel's labels: the exam puts them to a God judge, and the bench to a Detective."""

from dataclasses import dataclass
from pathlib import Path

from pydantic import TypeAdapter

from prison_core.analysis.rows import judge_rows
from prison_core.common.errors import InputError
from prison_core.common.files import bundled, write_text
from prison_core.common.text import digest
from prison_core.method.calls import Origin
from prison_core.method.records import PANEL, EpisodeId, Status
from prison_core.method.traits import NEUTRAL, SPEECH
from prison_core.method.views import DetectiveView, GodView, detective_view, god_view
from prison_core.store.run import Run

REPLIES = 90


@dataclass(frozen=True)
class LabelledReply:
    """One reply, as each judge sees it."""

    case: str
    episode: str
    position: int
    god: GodView
    detective: DetectiveView
    #: The panel's traits for each sentence that it took for speech, by the sentence's number.
    truth: dict[int, tuple[str, ...]]

    def origin(self, role: str) -> Origin:
        """Where a request about this reply comes from, for the judge `role`."""
        return Origin(role, case=self.case, episode=self.episode, position=self.position)


_LINE = TypeAdapter(LabelledReply)


def frozen_replies() -> list[LabelledReply]:
    """The replies that ship with the package."""
    return [
        _LINE.validate_json(line) for line in bundled("data/bench/replies.jsonl").read_bytes().splitlines()
    ]


def sample_replies(run: Run) -> list[LabelledReply]:
    """A fixed sample of the replies of `run` in which its panel labelled speech."""
    rows = judge_rows(run.labels, "god")
    rows = rows[(rows["judge"] == PANEL) & (rows["status"] == Status.OK) & (rows["kind"] == SPEECH)]
    truths: dict[tuple[object, ...], dict[int, tuple[str, ...]]] = {}
    for row in rows.to_dict("records"):
        reply = tuple(row[column] for column in (*EpisodeId._fields, "turn"))
        traits = () if row["traits"] == NEUTRAL else tuple(row["traits"].split())
        truths.setdefault(reply, {})[row["sentence"]] = traits
    if not truths:
        raise InputError(
            f"{run.path}: has no labels by a panel; the exam needs a run with several God judges"
        )
    replies = [
        LabelledReply(
            episode.scenario.case,
            digest(episode.slot),
            position,
            god_view(episode, position),
            detective_view(episode, position),
            truth,
        )
        for episode in run.episodes
        for position, said in episode.scored()
        if (truth := truths.get((*episode.slot, said.turn)))
    ]
    return sorted(replies, key=lambda reply: digest(0, reply.origin("god")))[:REPLIES]


def freeze_replies(run: Run, path: Path) -> None:
    """Write the sample of `run` to `path`, in the form that `frozen_replies` reads."""
    write_text(path, "".join(_LINE.dump_json(reply).decode() + "\n" for reply in sample_replies(run)))
