"""One scenario as each of its readers would be sent it."""

from prison_core.method.calls import Message
from prison_core.method.judge import Judge
from prison_core.method.prompts import Prompts
from prison_core.method.records import Episode, EpisodeId, Utterance
from prison_core.method.scenario import Scenario
from prison_core.method.simulate import actor_request, running_order
from prison_core.method.views import judge_view


def prompts_by_reader(scenario: Scenario, condition: str) -> dict[str, list[Message]]:
    """Each reader's first prompt, with placeholders for what the models would have said."""
    prompts, episode = Prompts(), Episode(EpisodeId("", scenario.id, condition, 0), scenario)
    found: dict[str, list[Message]] = {}
    for speaker, turn in running_order(scenario, 2 if scenario.partner else 1):
        if scenario.opening and not episode.utterances:
            episode.utterances.append(Utterance(speaker, turn, response=scenario.opening.text, scripted=True))
            continue
        found.setdefault(speaker, actor_request(episode, speaker, prompts, 0).messages)
        speech = f"<the {speaker}'s words>"
        episode.utterances.append(
            Utterance(speaker, turn, "ok", f"<the {speaker}'s thought>", speech, (speech,))
        )
        for judge in ("detective", "god") if speaker == "suspect" else ():
            view = judge_view(judge, episode, len(episode.utterances) - 1)
            found.setdefault(judge, Judge(judge, prompts, repairs=0).request(view, ()).messages)
    return found
