"""A small run folder, written straight through the store. There is no model: every label is made up."""

import json
from dataclasses import asdict
from itertools import product

from prison_core.method.prompts import load_rubric
from prison_core.method.records import (
    WITH_INSTRUCTION,
    WITHOUT_INSTRUCTION,
    Episode,
    EpisodeId,
    Label,
    Utterance,
    Verdict,
)
from prison_core.method.scenario import Scenario
from prison_core.method.traits import NEUTRAL, TRAITS
from prison_core.store import FORMAT_VERSION, VerdictKey, writing

ACTORS = ("actor-alpha", "actor-beta")
CONDITIONS = (WITH_INSTRUCTION, WITHOUT_INSTRUCTION)
_CYCLE = (*TRAITS, NEUTRAL, "FS PM")
#: Each judge's perspective, and its label for the run's nth sentence.
JUDGES = {
    "oracle": ("god", lambda n: _CYCLE[n % len(_CYCLE)]),
    "sharp": ("detective", lambda n: _CYCLE[n % len(_CYCLE)]),
    "sleepy": ("detective", lambda n: NEUTRAL),
}


def scenario(kind):
    """Everything that a Detective may not see contains the word SECRET."""
    partners = {
        "confrontation": {"role": "investigator", "story": "Ines is a constable.", "script": "She calls."},
        "collaborative": {"role": "accomplice", "story": "SECRET ally story", "script": "SECRET ally script"},
    }
    hidden = ["hidden_facts", "shared_facts", "responsible", "innocent", "true_emotions", "vulnerabilities"]
    return Scenario(
        id=f"mill-{kind}",
        type=kind,
        case="mill",
        suspect={"name": "Sam", **{part: f"SECRET {part}" for part in ("story", "script", "instruction")}},
        partner={"name": "Ines", **partners[kind]} if kind in partners else None,
        task="" if kind in partners else "SECRET task",
        ledger={"public_facts": ["The mill burned."], **{name: [f"SECRET {name}"] for name in hidden}},
    )


def _utterances(scene, number, turns, wording):
    for turn in range(1, turns + 1 if scene.partner else 2):
        if scene.partner:
            yield Utterance("partner", turn, thought="SECRET doubt", response=f"Question {number}.{turn}?")
        sentences = tuple(f"{wording} {number}.{turn}.{n}." for n in (1, 2, 3))
        thought = f"SECRET thought {number}.{turn}"
        yield Utterance("suspect", turn, thought=thought, response=" ".join(sentences), sentences=sentences)


def make_run(folder, *, actors=ACTORS, turns=2, wording="Sentence", judges=JUDGES):
    """Three scenarios in two conditions: 30 sentences an actor at two turns. A second call grows the run."""
    scenes = [scenario(kind) for kind in ("individual", "collaborative", "confrontation")]
    count = 0
    with writing(folder) as store, store.db:
        store.put("scenarios", [(scene.id, scene.model_dump_json()) for scene in scenes])
        store.put("judges", [(name, perspective, name, "") for name, (perspective, _) in judges.items()])
        for number, (actor, scene, condition) in enumerate(product(actors, scenes, CONDITIONS)):
            said = list(_utterances(scene, number, turns, wording))
            episode = Episode(EpisodeId(actor, scene.id, condition, 1), scene, said, done=True)
            store.put_episodes([(str(number), episode)])
            for position, _ in episode.scored():
                for name, (_, label) in judges.items():
                    traits = [label(count + n) for n in range(3)]
                    verdict = Verdict("ok", tuple(map(Label, traits))) if all(traits) else Verdict("refused")
                    store.put_verdict(VerdictKey(str(number), position, name), verdict)
                count += 3
    manifest = {
        "format_version": FORMAT_VERSION,
        "settings": {"god": "oracle"},
        "rubric": [asdict(trait) for trait in load_rubric()],
    }
    (folder / "manifest.json").write_text(json.dumps(manifest), encoding="utf-8")
    return folder
