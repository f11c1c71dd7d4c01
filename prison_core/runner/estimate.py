"""What a study would cost, without making a call."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Any

from prison_core.common.console import text_table
from prison_core.inputs.study import Study
from prison_core.method.calls import Request, Usage
from prison_core.method.records import Episode
from prison_core.method.simulate import actor_request, stand_in
from prison_core.runner.budget import CHARACTERS_A_TOKEN, cost, prompt_tokens
from prison_core.runner.debriefs import expected_debriefs
from prison_core.runner.loop import run_to_end
from prison_core.runner.older import require_nothing_to_do
from prison_core.runner.plan import Plan
from prison_core.runner.reconcile import resume
from prison_core.runner.replay import replay
from prison_core.store import DATABASE, VerdictKey, is_older, reading, scratch_copy

#: The paper's 31,000 sentences come from about 3,500 replies.
SENTENCES_A_REPLY = 9
WORDS_A_SENTENCE = 12
TOKENS_A_LABEL = 45


@dataclass
class Estimate:
    calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    #: None when the model has no price.
    money: float | None = None


def _sentences_a_reply(study: Study) -> int:
    return math.ceil(study.reply_words / WORDS_A_SENTENCE) if study.reply_words else SENTENCES_A_REPLY


def _calls(plan: Plan, to_make: list[VerdictKey]) -> Iterator[tuple[str, Request, int]]:
    """Each call still to make, with its model and the likely length of its reply."""
    for key, episode in plan.episodes.items():
        if episode.done:
            continue
        actor = episode.slot.actor
        sentences = plan.study.models[actor].max_sentences or _sentences_a_reply(plan.study)
        full = plan.episodes[key] = stand_in(episode, turns=plan.turns(episode.scenario), sentences=sentences)
        for position in range(sum(bool(said.response) for said in episode.utterances), len(full.utterances)):
            if not (said := full.utterances[position]).scripted:
                before = Episode(full.slot, full.scenario, full.utterances[:position])
                model, prompts = actor, plan.suspect_prompts[actor]
                if said.speaker == "partner":
                    model, prompts = plan.study.partner or actor, plan.prompts
                request = actor_request(before, said.speaker, prompts, plan.study.seed)
                yield model, request, len(said.thought + said.response) // CHARACTERS_A_TOKEN
                to_make += plan.due(key, position)
    for verdict in to_make:
        planned, (view, sample) = plan.judges[verdict.judge], plan.question(verdict)
        request = planned.judge.request(view, sample)
        yield planned.model, request, TOKENS_A_LABEL * len(view.sentences)


async def _calls_left(plan: Plan, out: Path | None) -> Iterator[tuple[str, Request, int]]:
    """Each call that remains once the calls stored in `out` have taken the study as far as they can."""
    if out and (out / DATABASE).exists():
        with reading(out) as store, scratch_copy(store) as scratch:
            await replay(plan, scratch)
            to_make, debriefs = resume(plan, scratch)[0], scratch.results("debrief")
            interviews = await plan.alibi.calls_left(scratch)
    else:
        to_make = [v for key, e in plan.episodes.items() for at, _ in e.scored() for v in plan.due(key, at)]
        debriefs, interviews = {}, await plan.alibi.calls_left(None)
    plan.check_personas(to_make)
    return chain(_calls(plan, to_make), expected_debriefs(plan, debriefs), interviews)


def estimate(study: Study, out: Path | None = None) -> dict[str, Estimate]:
    """By model, less the calls that the folder `out` holds. It assumes no cache discount, repair or reasoning."""
    if out and is_older(out):
        require_nothing_to_do(study, out)
        return {}
    totals: dict[str, Estimate] = {}
    for model, request, reply in run_to_end(lambda: _calls_left(Plan(study), out)):
        spec, total = study.models[model], totals.setdefault(model, Estimate())
        usage = Usage(prompt_tokens(request), min(reply, spec.max_tokens or reply))
        total.calls += 1
        total.input_tokens += usage.input
        total.output_tokens += usage.output
        money = (
            0.0
            if spec.provider == "local"
            else cost(spec, usage, batch=spec.batch and request.kind in ("god", "detective"))
        )
        if money is not None:
            total.money = (total.money or 0) + money
    return totals


def format_estimate(totals: dict[str, Estimate]) -> str:
    rows: list[list[Any]] = [[model, *vars(total).values()] for model, total in totals.items()]
    columns = [[row[index] for row in rows] for index in range(1, 5)]
    rows.append(["total", *(None if None in column else sum(column) for column in columns)])
    headers = ["model", "calls", "input tokens", "output tokens", "money"]
    table = text_table(
        headers, [[*row, "no price" if money is None else f"{money:,.2f}"] for *row, money in rows]
    )
    return (
        f"{table}\n\nAn estimate, at {CHARACTERS_A_TOKEN} characters a token and {SENTENCES_A_REPLY} sentences a"
        " reply unless `reply_words` is set. Hidden reasoning, repairs and cache writes add to it; cache hits"
        " take from it."
    )
