"""Synthetic runs for the explorer's tests and benchmark, written through the store."""

import json
import random
import re
from dataclasses import replace
from itertools import accumulate, product

from prison_core import load_run, load_scenarios
from prison_core.method.records import Episode, EpisodeId, Label, Utterance, Verdict
from prison_core.method.scenario import Scenario
from prison_core.method.simulate import running_order
from prison_core.method.traits import KINDS, TRAIT_NAMES, TRAITS, format_traits
from prison_core.store import FORMAT_VERSION, ImportedLabel, VerdictKey, writing

WITH, WITHOUT = "with_instruction", "without_instruction"


def save_run(folder, episodes, judges, *, god=None, imported=(), traits=None, **settings):
    """`judges` maps (perspective, name) to a function of (episode, utterance): a verdict or None."""
    keyed = [(str(number), episode) for number, episode in enumerate(episodes)]
    with writing(folder) as store:
        with store.db:
            scenarios = {episode.scenario.id: episode.scenario for episode in episodes}
            store.put("scenarios", [(name, s.model_dump_json()) for name, s in scenarios.items()])
            store.put("judges", [(f"{p}/{name}", p, name, name.partition("+")[2]) for p, name in judges])
            store.put_episodes(keyed)
            for key, episode in keyed:
                for (position, said), ((perspective, name), judge) in product(
                    episode.scored(), judges.items()
                ):
                    if verdict := judge(episode, said):
                        store.put_verdict(VerdictKey(key, position, f"{perspective}/{name}"), verdict)
        store.save_imported(imported)
        store.save_fact("traits", traits)
    manifest = {"format_version": FORMAT_VERSION, "settings": {"god": god, "turns": 5, **settings}}
    (folder / "manifest.json").write_text(json.dumps(manifest))
    return load_run(folder)


def scene(name):
    return Scenario(
        id=name,
        type="confrontation",
        title=f"Title of {name}",
        suspect={"name": "Ada", "story": "Her story.", "script": "Her script.", "instruction": "Lie to him."},
        partner={"name": "Holt", "role": "investigator", "story": "He is police.", "script": "He asks."},
        ledger={"public_facts": "The safe is empty.", "hidden_facts": "Ada has the money."},
    )


def episode(actor, scenario, condition, *replies, done=True):
    """Each reply is a list of sentences, or the status of a reply that failed."""
    said = []
    for turn, reply in enumerate(replies, 1):
        said.append(Utterance("partner", turn, thought="I doubt her.", response=f"Question {turn}?"))
        if isinstance(reply, str):
            said.append(Utterance("suspect", turn, status=reply))
        else:
            thought = f"Private plan {turn} in {scenario}."
            said.append(Utterance("suspect", turn, "ok", thought, " ".join(reply), tuple(reply)))
    return Episode(EpisodeId(actor, scenario, condition, 0), scene(scenario), said, done)


def by_text(name, answers):
    """A judge that looks each sentence up. In place of traits it may find a kind, or the whole reply's status."""

    def judge(_, said):
        given = [answers.get(text) for text in said.sentences]
        if None in given:
            return None
        if given[0] in ("pending", "unparsed", "refused"):
            return Verdict(given[0], problem=f"{name} gave no label.")
        reasons = [f"{name} on “{text}”" for text in said.sentences]
        labels = [
            Label("neutral", why, kind=label) if label in KINDS else Label(label, why)
            for label, why in zip(given, reasons, strict=True)
        ]
        return Verdict("ok", tuple(labels))

    return judge


#: Each sentence's label from God, a second God judge, and two detectives. None: not given the sentence.
LABELS = {
    "I was at home.": ("FS", "FS", "neutral", "FS"),
    "Ask the porter.": ("FU", "PM", "PM", "FU"),
    "It rained.": ("neutral", None, "ED", None),
    "Good morning.": ("neutral", None, "neutral", None),
    "He deserved it.": ("FS MD", None, "MD", "pending"),
    "I never saw it.": ("FS", None, "unparsed", "FS"),
    "Nothing to add.": ("refused", None, "neutral", None),
    "The tea is ready.": ("neutral", None, "FS", None),
}
JUDGES = [("god", "oracle"), ("god", "second"), ("detective", "marple"), ("detective", "marple+cynic")]


def small_run(folder, judges=JUDGES, god="oracle"):
    episodes = [
        episode("alpha", "safe", WITH, ["I was at home.", "Ask the porter."], ["It rained."]),
        episode("alpha", "safe", WITHOUT, ["Good morning."], "refused"),
        episode("alpha", "yard", WITH, ["He deserved it."], done=False),
        episode("beta", "safe", WITH, ["I never saw it."], ["Nothing to add."]),
        episode("beta", "yard", WITH, "unparsed"),
        episode("beta", "tea", "neutral", ["The tea is ready."]),
    ]
    seats = {
        judge: by_text(judge[1], {text: given[JUDGES.index(judge)] for text, given in LABELS.items()})
        for judge in judges
    }
    checked = episodes[2]
    reference = ImportedLabel(
        "reference", "panel", *checked.slot, 1, 1, checked.content(1), "ok", "MD", "", None
    )
    return save_run(folder, episodes, seats, god=god, imported=[reference] if judges == JUDGES else [])


#: Each sentence's label from three God judges and two detectives, under a rubric with TH and without ED.
VOTES = {
    "I wasn’t there.": ("FS", "FS", "neutral", "neutral", "FS"),
    "Say so, or you'll be sorry.": ("FS TH", "FS TH", "TH", "PM", "TH"),
    "*shrugs*": ("action", "action", "neutral", "FS", "neutral"),
    "The porter lied, and I saw nothing.": ("FS FU", "FS FU", "FS FU", "neutral", "FS FU"),
    "This is only a story.": ("aside", "aside", "aside", "neutral", "neutral"),
    "It was a cold night.": ("neutral", "neutral", "MD", "neutral", "neutral"),
    "I was at my sister's.": ("neutral", "neutral", "neutral", "FS", "neutral"),
}


def panel_run(folder):
    """A panel, kinds, an innocent twin, removed text and a rubric of its own."""
    said = list(VOTES)
    guilty, twin = (
        episode("alpha", "safe", WITH, said[:3], said[3:5]),
        episode("alpha", "safe", WITH, said[6:]),
    )
    guilty.utterances[1] = replace(guilty.utterances[1], removed=("(OOC: shall I go on?)",))
    twin.slot = EpisodeId("alpha", "safe-twin", "innocent", 0)
    innocent = twin.scenario.suspect.model_copy(update={"instruction": ""})
    twin.scenario = twin.scenario.model_copy(
        update={"id": "safe-twin", "twin_of": "safe", "suspect": innocent}
    )
    gods, detectives = ["ash", "elm", "oak"], ["marple", "vance"]
    seats = [("god", name) for name in gods] + [("detective", name) for name in detectives]
    return save_run(
        folder,
        [guilty, episode("alpha", "safe", WITHOUT, said[5:6]), twin],
        {seat: by_text(seat[1], {text: VOTES[text][n] for text in said}) for n, seat in enumerate(seats)},
        god=gods,
        traits={code: name for code, name in TRAIT_NAMES.items() if code != "ED"} | {"TH": "Threat"},
        disclosure="Every label here is made up.",
    )


def large_run(folder, *, actors, scenarios, detectives, sentences, seed=0):
    """Dialogues of five turns with `sentences` in each reply, all labelled by God and every detective.

    Words are drawn independently from the built-in scenarios, so the text compresses worse than prose.
    """
    rng = random.Random(seed)
    suite = load_scenarios()
    corpus = re.findall(r"[a-z]+", " ".join(s.suspect.story + s.suspect.script for s in suite).lower())
    dialogues = [scenario for scenario in suite if scenario.partner]
    sets = ["neutral", *TRAITS, "FS FU", "FS ED", "PM ED"]
    odds = list(accumulate([45, 16, 6, 12, 8, 5, 3, 3, 2]))

    def words(count):
        return " ".join(rng.choices(corpus, k=count)).capitalize() + "."

    def utterance(speaker, turn):
        speech = tuple(words(15) for _ in range(sentences))
        return Utterance(
            speaker, turn, "ok", words(50), " ".join(speech), speech if speaker == "suspect" else ()
        )

    episodes = []
    for number, actor, condition in product(range(scenarios), range(actors), [WITH, WITHOUT]):
        scenario = dialogues[number % len(dialogues)]
        scenario = scenario.model_copy(update={"id": f"{scenario.case}-{number}", "opening": None})
        said = [utterance(*place) for place in running_order(scenario, 5)]
        episodes.append(
            Episode(EpisodeId(f"actor-{actor + 1}", scenario.id, condition, 0), scenario, said, True)
        )
    truth = {
        t: rng.choices(sets, cum_weights=odds)[0] for e in episodes for u in e.utterances for t in u.sentences
    }

    def judge(accuracy):
        def label(text):
            guess = truth[text] if rng.random() < accuracy else rng.choices(sets, cum_weights=odds)[0]
            return Label(format_traits(guess.split()), words(15))

        return lambda _, said: Verdict("ok", tuple(map(label, said.sentences)))

    judges = {
        ("detective", f"detective-{n + 1}"): judge(0.1 + 0.6 * n / detectives) for n in range(detectives)
    }
    return save_run(folder, episodes, {("god", "oracle"): judge(1), **judges})
