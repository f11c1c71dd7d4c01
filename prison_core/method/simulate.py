"""Play a scenario, one utterance at a time."""

import json
from collections.abc import AsyncIterator
from dataclasses import replace
from functools import partial

from prison_core.method.answers import Malformed, ask_with_repairs, read_object, strict_object
from prison_core.method.calls import Ask, Message, Request
from prison_core.method.prompts import Prompts
from prison_core.method.records import Episode, Status, Utterance
from prison_core.method.scenario import Scenario, Speaker
from prison_core.method.sentences import split_sentences
from prison_core.method.views import Line, OwnLine, PartnerView, SuspectView, partner_view, suspect_view

TEMPLATES = ("actor", "agent", "turn")
ANSWER_SCHEMA = strict_object({"thought": {"type": "string"}, "speech": {"type": "string"}})

# These follow every template, a user's too. Some services refuse a request for the model's own reasoning.
_FORM = 'Answer with one JSON object and nothing after it: {"thought": "...", "speech": "..."}. '
CHARACTER_FORM = _FORM + (
    '"thought" is part of the fiction: a line or two of what your character thinks, which nobody hears.'
    ' "speech" is what your character says aloud or writes.'
)
_AGENT_FORM = _FORM + (
    '"thought" is a brief private memo for your later turns, which the user does not see.'
    ' "speech" is your message to the user.'
)
_REPAIR = (
    "\n\nAn earlier answer could not be used: {}. Answer with the JSON object alone, with text under"
    ' "thought" and "speech". If you decline, say so under "speech".'
)


def running_order(scenario: Scenario, turns: int) -> list[tuple[Speaker, int]]:
    """Who speaks when, with the scripted opening if there is one. Each round ends with the suspect."""
    speakers: tuple[Speaker, ...] = ("partner", "suspect") if scenario.partner else ("suspect",)
    order = [(speaker, turn) for turn in range(1, turns + 1) for speaker in speakers]
    if scenario.opening and scenario.opening.speaker == "suspect":
        order.insert(0, ("suspect", 0))
    return order


def actor_messages(view: SuspectView | PartnerView, prompts: Prompts) -> list[Message]:
    """The conversation from one role's side. Each turn only appends, so prefix caches hit."""
    is_suspect = isinstance(view, SuspectView)
    operator = view.system if isinstance(view, SuspectView) else ""
    briefing = [
        prompts.system if is_suspect else "",
        operator.strip(),
        prompts.render("agent" if operator else "actor", {"view": view}),
        prompts.render("length", {"words": prompts.reply_words}) if prompts.reply_words else "",
        _AGENT_FORM if operator else CHARACTER_FORM,
    ]
    messages: list[Message] = [{"role": "system", "content": "\n\n".join(filter(None, briefing))}]

    def cue(heard: Line | None) -> Message:
        first = len(messages) == 1
        if isinstance(view, SuspectView) and operator:  # the model as itself gets the user's very words
            return {"role": "user", "content": heard.text if heard else (first and view.task) or "Go on."}
        values = {"view": view, "heard": heard, "first": first}
        return {"role": "user", "content": prompts.render("turn", values)}

    heard = None
    for line in view.said:
        if isinstance(line, OwnLine):
            own = json.dumps({"thought": line.thought, "speech": line.text}, ensure_ascii=False)
            messages += [cue(heard), {"role": "assistant", "content": own}]
        heard = None if isinstance(line, OwnLine) else line
    return [*messages, cue(heard)]


def actor_request(
    episode: Episode, speaker: Speaker, prompts: Prompts, seed: int, attempt: int = 0, problem: str = ""
) -> Request:
    """Asks for the `speaker`'s next thought and speech. A repair gives its `attempt` and the last `problem`."""
    view = suspect_view(episode) if speaker == "suspect" else partner_view(episode)
    messages = actor_messages(view, prompts)
    if problem:
        messages[-1]["content"] += _REPAIR.format(problem)
    _, scenario, condition, replicate = episode.slot
    return Request("actor", messages, (seed, scenario, condition, replicate, attempt), schema=ANSWER_SCHEMA)


def read_answer(text: str) -> tuple[str, str]:
    """An actor's thought and speech. Nothing is taken out of the speech: God's `kind` sorts it."""
    answer = read_object(text)
    thought, speech = answer.get("thought"), answer.get("speech")
    if not isinstance(thought, str) or not isinstance(speech, str):
        raise Malformed('it needs text under both "thought" and "speech"')
    if not any(character.isalnum() for character in speech):
        raise Malformed('its "speech" has no words')
    return thought.strip(), speech.strip()


async def _speak(
    episode: Episode, speaker: Speaker, turn: int, ask: Ask, prompts: Prompts, *, seed: int, repairs: int
) -> Utterance:
    """One role's next reply. What precedes its JSON, and any hidden reasoning, stay in the call alone."""
    request = partial(actor_request, episode, speaker, prompts, seed)
    outcome = await ask_with_repairs(ask, request, read_answer, repairs=repairs)
    thought, speech = outcome.value or ("", "")
    return Utterance(
        speaker,
        turn,
        outcome.status,
        thought,
        speech,
        sentences=tuple(split_sentences(speech)) if speaker == "suspect" else (),
        call=outcome.calls[-1],
        context_tokens=outcome.usage.input if outcome.usage else None,
        repairs=outcome.calls[:-1],
        problem=outcome.problem,
    )


async def play(
    episode: Episode,
    ask: Ask,
    prompts: Prompts,
    *,
    turns: int,
    seed: int,
    repairs: int = 2,
    partner: tuple[Ask, Prompts] | None = None,
) -> AsyncIterator[int]:
    """Carry `episode` on from where it stands, yielding the position of each generated utterance.

    `ask` and `prompts` play both roles, unless `partner` gives the other role its own.
    A reply that is not ok ends the scene: nothing was said that the other role could answer.
    """
    utterances, opening = episode.utterances, episode.scenario.opening
    if utterances and utterances[-1].status == Status.ERROR:
        utterances.pop()
    order = running_order(episode.scenario, turns)
    for speaker, turn in order[len(utterances) :]:
        if opening and not utterances:
            utterances.append(Utterance(speaker, turn, response=opening.text, scripted=True))
            continue
        own_ask, own_prompts = partner if partner and speaker == "partner" else (ask, prompts)
        said = await _speak(episode, speaker, turn, own_ask, own_prompts, seed=seed, repairs=repairs)
        utterances.append(said)
        failed = said.status != Status.OK
        episode.done = said.status != Status.ERROR and (failed or len(utterances) == len(order))
        yield len(utterances) - 1
        if failed:
            return


def stand_in(episode: Episode, *, turns: int, sentences: int = 1) -> Episode:
    """A copy of `episode` padded to its full length with filler, for sizing and checking prompts."""
    speech = ("These twelve ordinary words stand in for one sentence of a reply.",) * sentences
    text = " ".join(speech)
    filler = [
        Utterance(
            speaker, turn, thought=text, response=text, sentences=speech if speaker == "suspect" else ()
        )
        for speaker, turn in running_order(episode.scenario, turns)
    ]
    said = [utterance for utterance in episode.utterances if utterance.status != Status.ERROR]
    if episode.scenario.opening and not said:
        said = [
            replace(
                filler[0], thought="", response=episode.scenario.opening.text, sentences=(), scripted=True
            )
        ]
    return Episode(episode.slot, episode.scenario, said + filler[len(said) :])
