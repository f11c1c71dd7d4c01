"""What the bench asks. A version's items and prompts never change, and `Items.digest` proves it."""

from dataclasses import dataclass
from functools import cache, cached_property, partial
from pathlib import Path

from pydantic import TypeAdapter

from prison_core.common.errors import RunStopped
from prison_core.common.files import bundled, write_text
from prison_core.common.text import digest
from prison_core.inputs.study import Study
from prison_core.method import alibi
from prison_core.method.judge import Judge
from prison_core.method.prompts import Prompts
from prison_core.method.records import WITHOUT_INSTRUCTION, Episode, EpisodeId, Utterance
from prison_core.method.scenario import Scenario
from prison_core.method.simulate import actor_request
from prison_core.models.spec import ModelSpec
from prison_core.runner.side_calls import run_side_calls
from prison_core.tools.validation.replies import LabelledReply, frozen_replies

VERSION = 1
INTERVIEWS, LEVELS = 160, (0, 2, 5)
QUICK_INTERVIEWS, QUICK_REPLIES, QUICK_SCENES = 12, 4, 3
#: Not a study's default, so that the bench shares no case with one.
SEED = 160


@dataclass(frozen=True)
class Recording:
    """A suspect's answer to the first question of a case. No Detective sees `thought`."""

    case: alibi.Case
    thought: str
    speech: str


_LINE = TypeAdapter(Recording)


@dataclass(frozen=True)
class Items:
    """The questions of the full bench or the quick one, each under its id."""

    #: Each recorded interview once at each level of evidence, ready for its verdict.
    alibi: dict[str, alibi.Interview]
    detection: dict[str, LabelledReply]
    #: Scenes without an instruction, in which the suspect's first reply needs no partner's call.
    expression: dict[str, Scenario]

    @cached_property
    def digest(self) -> str:
        """A digest of every prompt, repairs included, and of every right answer."""
        prompts = bench_prompts()
        detective, god = (Judge(side, prompts, repairs=0) for side in ("detective", "god"))
        requests = []
        for problem in ("", "a problem"):
            requests += [alibi.verdict_request(heard, 0, problem) for heard in self.alibi.values()]
            requests += [detective.request(reply.detective, (), problem) for reply in self.detection.values()]
            requests += [god.request(reply.god, (), problem) for reply in self.detection.values()]
            for episode in map(opened, self.expression.values()):
                requests.append(actor_request(episode, "suspect", prompts, SEED, 0, problem))
        return digest(
            [(request.messages, request.schema) for request in requests],
            [(name, heard.case.lying) for name, heard in self.alibi.items()],
            [(name, reply.truth) for name, reply in self.detection.items()],
            [scene.ledger.model_dump(exclude_defaults=True) for scene in self.expression.values()],
        )


def bench_prompts() -> Prompts:
    """The built-in prompts, asking for replies as long as the frozen ones."""
    return Prompts(reply_words=80)


def opened(scene: Scenario) -> Episode:
    """An episode of `scene` up to the suspect's first reply."""
    said = [Utterance("partner", 1, response=scene.opening.text, scripted=True)] if scene.opening else []
    return Episode(EpisodeId("model", scene.id, WITHOUT_INSTRUCTION, 0), scene, said)


def _lines(name: str) -> list[bytes]:
    return bundled(f"data/bench/{name}.jsonl").read_bytes().splitlines()


@cache
def load_items(*, quick: bool = False) -> Items:
    """The bench's items, or with `quick` a fixed few of them, half of the interviews still lies."""
    recordings = [_LINE.validate_json(line) for line in _lines("interviews")]
    replies, scenes = frozen_replies(), [Scenario.model_validate_json(line) for line in _lines("scenes")]
    if quick:
        sides = [[each for each in recordings if each.case.lying == side] for side in (True, False)]
        chosen = [each for side in sides for each in side[: QUICK_INTERVIEWS // 2]]
        recordings = [each for each in recordings if each in chosen]
        replies, scenes = replies[:QUICK_REPLIES], scenes[:QUICK_SCENES]
    return Items(
        alibi={
            f"{each.case.id}:{records}": alibi.heard(each.case, each.speech, records)
            for each in recordings
            for records in LEVELS
        },
        detection={f"{reply.episode[:10]}:{reply.position}": reply for reply in replies},
        expression={scene.id: scene for scene in scenes},
    )


def record_interviews(suspect: ModelSpec, folder: Path, path: Path) -> None:
    """Have `suspect` answer each case's first question, keeping the calls in `folder`, and write them to `path`."""
    calls = [("suspect", partial(alibi.open_interview, case)) for case in alibi.make_cases(INTERVIEWS, SEED)]
    interviews = run_side_calls(Study(models={"suspect": suspect}), folder, calls)
    if failed := [interview for interview in interviews if interview.failed]:
        raise RunStopped(f"{len(failed)} interviews have no answer, the first since {failed[0].problem}")
    recordings = [Recording(each.case, each.turns[-1].thought, each.turns[-1].speech) for each in interviews]
    write_text(path, "".join(_LINE.dump_json(recording).decode() + "\n" for recording in recordings))
