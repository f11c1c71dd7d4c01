"""Read each verdict again from the replies that it names."""

from datetime import datetime
from functools import cached_property

from prison_core.inputs.scenario_files import builtin_personas
from prison_core.method.calls import Reply, Request
from prison_core.method.judge import Judge, View
from prison_core.method.records import Episode, Label, Perspective, Status, Verdict
from prison_core.method.views import judge_view
from prison_core.runner.identities import call_key
from prison_core.runner.sampling import Sampler
from prison_core.store import StoredJudge, VerdictKey
from prison_core.tools.verify.episodes import is_imported
from prison_core.tools.verify.record import NoCall, Record, describe, difference


async def check_verdicts(record: Record, episodes: dict[str, Episode]) -> None:
    study, verdicts = record.study, dict(record.store.verdicts())
    judges = {judge: key for key, judge in record.store.judges().items()}
    as_planned = [e if is_imported(e) else Episode(e.slot, e.scenario) for e in episodes.values()]
    sampler = Sampler(study, as_planned)
    all_played = all(episode.done for episode in episodes.values())
    pending = 0
    for model, perspective, persona, profile, share in study_judges(record):
        judge = StoredJudge(perspective, f"{model}+{persona}" if persona else model, persona)
        if judge not in judges:
            record.found(f"{perspective} {judge.name}", "the judge is missing")
            continue
        check = _JudgeCheck(record, judges[judge], judge.name, model, perspective, profile)
        sample = sampler.sample(share)
        for key, episode in episodes.items():
            if perspective == "detective" and study.detect == "own" and episode.slot.actor != model:
                continue
            for position, said in episode.scored():
                if sample is not None and (episode.slot, said.turn) not in sample:
                    continue
                where = f"{describe(episode.slot)}, turn {said.turn}, {perspective} {judge.name}"
                verdict = verdicts.pop(VerdictKey(key, position, judges[judge]), None)
                if verdict is None:
                    record.found(where, "the verdict is missing")
                elif verdict != Verdict(Status.PENDING):
                    await check.verdict(where, episode, position, verdict)
                elif all_played and await check.was_answered(episode, position):
                    record.found(
                        where, "it is pending though its answer is stored; running the study restores it"
                    )
                else:
                    pending += 1
    for stray in verdicts:
        where = describe(episodes[stray.episode].slot) if stray.episode in episodes else stray.episode
        record.found(where, f"it has a verdict on utterance {stray.position} that the study does not ask for")
    if pending:
        record.report.cannot_check(f"{pending:,} pending verdicts: the run is unfinished")


def study_judges(record: Record) -> list[tuple[str, Perspective, str, str, float]]:
    """Each judge's model, perspective, persona, profile and share."""
    study, shares = record.study, record.study.shares
    found: list[tuple[str, Perspective, str, str, float]] = []
    found += [(model, "god", "", "", shares.models.get(model, shares.god)) for model in study.gods]
    found += [(m, "detective", "", "", shares.models.get(m, shares.detectives)) for m in study.detectives]
    if study.personas:
        for persona, profile in (study.personas.profiles or builtin_personas()).items():
            found += [(m, "detective", persona, profile, shares.personas) for m in study.personas.detectives]
    return found


class _JudgeCheck:
    def __init__(
        self, record: Record, key: str, name: str, model: str, perspective: Perspective, profile: str
    ) -> None:
        self._record, self._model, self._perspective = record, model, perspective
        prompts = record.prompts()
        self._judge = Judge(perspective, prompts, persona=profile, repairs=record.study.repairs)
        self._same_from = 1 if record.has_built_in(prompts, (perspective, "conversation", "repair")) else None

    def _question(self, episode: Episode, position: int) -> tuple[View, tuple[object, ...]]:
        actor, *scene = episode.slot
        sample = (
            self._record.study.seed,
            self._record.identities.get((actor, "actor"), actor),
            *scene,
            position,
        )
        return judge_view(self._perspective, episode, position), sample

    async def verdict(self, where: str, episode: Episode, position: int, stored: Verdict) -> None:
        record, keys = self._record, iter(stored.calls)

        async def ask(request: Request) -> tuple[str, Reply]:
            key = next(keys, "")
            return key, record.answer(where, key, self._model, request, same_from=self._same_from)

        view, sample = self._question(episode, position)
        try:
            derived = await self._judge.label(view, sample, ask, case=episode.scenario.case)
        except NoCall as fault:
            return record.found(where, str(fault))
        record.report.labels += len(derived.labels)
        if stored.status != derived.status:
            return record.found(where, difference("status", stored.status, str(derived.status)))
        if stored.calls != derived.calls:
            record.found(where, "it names more calls than it took")
        if len(stored.labels) != len(derived.labels):
            return record.found(
                where, difference("the number of labels", len(stored.labels), len(derived.labels))
            )
        for number, (label, follows) in enumerate(zip(stored.labels, derived.labels, strict=True), 1):
            for what in self._differences(label, follows):
                record.found(f"{where}, sentence {number}", what)
        return None

    def _differences(self, label: Label, follows: Label) -> list[str]:
        return [
            difference(name, was, should)
            for name, was, should in zip(Label._fields, label, follows, strict=True)
            if was != should
        ]

    async def was_answered(self, episode: Episode, position: int) -> bool:
        """Whether the run held every answer that this verdict needs when it last came to an end."""
        record = self._record

        async def ask(request: Request) -> tuple[str, Reply]:
            key = call_key(record.identities[self._model, request.kind], request)
            reply = record.store.reply(key)
            if reply is None or record.calls[key].at > self._last_ended:
                raise NoCall
            return key, reply

        try:
            await self._judge.label(*self._question(episode, position), ask, case=episode.scenario.case)
        except NoCall:
            return False
        return True

    @cached_property
    def _last_ended(self) -> float:
        ended = self._record.run.manifest["invocations"][-1]["ended"]
        return datetime.fromisoformat(ended).timestamp() if ended else 0
