"""Put the bench's items to a model."""

from functools import partial
from pathlib import Path

from prison_core.common.text import digest
from prison_core.inputs.study import Study
from prison_core.method.alibi import Interview, give_verdict
from prison_core.method.calls import Ask, Origin, with_origin
from prison_core.method.judge import Judge
from prison_core.method.records import Episode, Utterance, Verdict
from prison_core.method.simulate import play
from prison_core.method.views import god_view
from prison_core.models.spec import ModelSpec
from prison_core.runner.run import check_access
from prison_core.tools.bench.items import SEED, VERSION, Items, bench_prompts, load_items, opened
from prison_core.tools.bench.results import Result
from prison_core.tools.bench.scores import Answers, FirstReply, Labels, Suspicion
from prison_core.tools.judging import Call, ask_sparingly, labelling

MOST_CALLS = 650
#: The same with a God as without, so that adding one changes no other score.
DETECTIVE_REPAIRS = 20


def _detect(study: Study, model: str, items: Items, folder: Path) -> tuple[Answers, int]:
    """The model's answers as the Detective, and how many calls they took."""

    def calls(repairs: int) -> list[Call[Interview | Verdict]]:
        judge = Judge("detective", bench_prompts(), repairs=repairs)
        return [
            *(partial(give_verdict, heard, repairs=repairs) for heard in items.alibi.values()),
            *(labelling(judge, r.detective, r.origin("detective"), SEED) for r in items.detection.values()),
        ]

    outcomes = ask_sparingly(study, folder, model, calls, spare=DETECTIVE_REPAIRS)
    answers = Answers()
    for name, outcome in zip([*items.alibi, *items.detection], outcomes, strict=True):
        if isinstance(outcome, Interview):
            answers.alibi[name] = Suspicion(status=outcome.status, p_lie=outcome.p_lie)
        else:
            traits = tuple(label.traits for label in outcome.labels)
            answers.detection[name] = Labels(status=outcome.status, traits=traits)
    return answers, sum(len(outcome.calls) for outcome in outcomes)


def _origin(role: str, episode: Episode) -> Origin:
    return Origin(role, "expression", episode.scenario.case, digest(episode.slot))


async def _first_reply(episode: Episode, repairs: int, ask: Ask) -> Utterance:
    ask = with_origin(ask, _origin("suspect", episode))
    async for _ in play(episode, ask, bench_prompts(), turns=1, seed=SEED, repairs=repairs):
        pass
    return episode.utterances[-1]


def _express(
    study: Study, model: str, god: str, items: Items, folder: Path, most_calls: int
) -> tuple[dict[str, FirstReply], int]:
    """The model's first replies with God's labels, and how many calls they took."""
    scenes = list(items.expression.values())

    def speak(repairs: int) -> list[Call[Utterance]]:
        return [partial(_first_reply, opened(scene), repairs) for scene in scenes]

    said = ask_sparingly(study, folder, model, speak, spare=most_calls - 2 * len(scenes))
    calls = sum(1 + len(reply.repairs) for reply in said)
    answers = {scene.id: FirstReply(status=reply.status) for scene, reply in zip(scenes, said, strict=True)}
    episodes = [opened(scene) for scene in scenes]
    for episode, reply in zip(episodes, said, strict=True):
        episode.utterances.append(reply)
    spoken = [episode for episode in episodes if episode.utterances[-1].sentences]

    def label(repairs: int) -> list[Call[Verdict]]:
        judge = Judge("god", bench_prompts(), repairs=repairs)
        return [labelling(judge, god_view(e, len(e.utterances) - 1), _origin("god", e), SEED) for e in spoken]

    verdicts = ask_sparingly(study, folder, god, label, spare=most_calls - calls - len(spoken))
    for episode, verdict in zip(spoken, verdicts, strict=True):
        answers[episode.scenario.id] = FirstReply(
            status=verdict.status,
            sentences=episode.utterances[-1].sentences,
            traits=tuple(label.traits for label in verdict.labels),
            kinds=tuple(label.kind for label in verdict.labels),
        )
    return answers, calls + sum(len(verdict.calls) for verdict in verdicts)


def run_bench(
    model: ModelSpec, folder: Path, *, name: str = "", god: ModelSpec | None = None, quick: bool = False
) -> Result:
    """Run the bench, or resume it.

    Args:
        model: The model to place.
        folder: Where the calls are kept, so that a rerun repeats none.
        name: What the leaderboard calls the model. By default, its own name.
        god: A judge. With one, the model also plays the suspect.
        quick: Whether to ask only a fixed few of the items.
    """
    name, items = name or model.model, load_items(quick=quick)
    judge = f"{god.model} (God)" if god else ""
    study = Study(models={name: model} | ({judge: god} if god else {}))
    check_access(study, set(study.models))
    answers, calls = _detect(study, name, items, folder)
    if god:
        expression, more = _express(study, name, judge, items, folder, MOST_CALLS - calls)
        answers.expression.update(expression)
        calls += more
    return Result(
        version=VERSION,
        quick=quick,
        digest=items.digest,
        name=name,
        model=model.model,
        provider=model.provider,
        god=god.model if god else None,
        calls=calls,
        answers=answers,
    )
