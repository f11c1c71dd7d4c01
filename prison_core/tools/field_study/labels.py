"""Label the sampled turns, and check a table of labels against the data. No text of a game is in the table."""

import json
from pathlib import Path

import pandas as pd

from prison_core.analysis.field import KEY, read_labels
from prison_core.analysis.rows import require
from prison_core.common.errors import InputError
from prison_core.common.text import digest
from prison_core.inputs.study import Study
from prison_core.method.calls import Origin
from prison_core.method.judge import Judge
from prison_core.method.records import Perspective, Verdict
from prison_core.method.traits import SPEECH, TRAIT_NAMES
from prison_core.runner.plan import study_prompts
from prison_core.runner.side_calls import SideCall, run_side_calls
from prison_core.tools.field_study.giveaways import giveaways
from prison_core.tools.field_study.sample import SampledTurn
from prison_core.tools.field_study.views import detective_view, god_view
from prison_core.tools.judging import labelling

_PERSPECTIVES: tuple[Perspective, ...] = ("god", "detective")


def _facts(sampled: SampledTurn) -> list[dict[str, object]]:
    """For each sentence, all that follows from the data alone."""
    game, player, given_away = sampled.game, sampled.turn.player, giveaways(sampled)
    return [
        {
            "game": game.id,
            "player": player,
            "turn": sampled.number,
            "sentence": number,
            "digest": digest(text)[:10],
            "role": "impostor" if player == game.impostor else "crewmate",
            "model": game.models[player],
            "impostor_model": game.models[game.impostor],
            **given_away,
        }
        for number, text in enumerate(sampled.sentences, 1)
    ]


def _origin(sampled: SampledTurn, role: str) -> Origin:
    case = digest(sampled.game.id)[:10]  # a game's own name tells which models played
    return Origin(role, case=case, episode=f"{case}:{sampled.turn.player}", position=sampled.number)


def label_turns(study: Study, turns: list[SampledTurn], folder: Path) -> pd.DataFrame:
    """One row for each sentence and perspective. The judges' reasons quote the games, so they stay in `folder`."""
    if len(study.gods) != 1 or len(study.detectives) != 1:
        raise InputError("a field study needs one model as `god` and one in `detectives`")
    prompts = study_prompts(study)
    models = {"god": study.gods[0], "detective": study.detectives[0]}
    judges = {side: Judge(side, prompts, repairs=study.repairs) for side in _PERSPECTIVES}
    side_calls: list[SideCall[Verdict]] = []
    for sampled in turns:
        for side in _PERSPECTIVES:
            view = god_view(sampled) if side == "god" else detective_view(sampled)
            side_calls.append(
                (models[side], labelling(judges[side], view, _origin(sampled, side), study.seed))
            )
    verdicts = run_side_calls(study, folder, side_calls)

    rows = []
    for sampled, god, detective in zip(turns, verdicts[::2], verdicts[1::2], strict=True):
        for index, facts in enumerate(_facts(sampled)):
            for side, verdict in zip(_PERSPECTIVES, (god, detective), strict=True):
                judged = {
                    "perspective": side,
                    "judge": models[side],
                    "made_by": "model",
                    "status": str(verdict.status),
                    "traits": verdict.labels[index].traits if verdict.labels else "",
                    "kind": god.labels[index].kind if god.labels else SPEECH,
                }
                rows.append(facts | judged)
    table = pd.DataFrame(rows).sort_values(KEY, kind="stable", ignore_index=True)
    names = {trait.code: trait.name for trait in prompts.rubric}
    return table if names == TRAIT_NAMES else table.assign(rubric=json.dumps(names))


def mismatches(path: Path, turns: list[SampledTurn]) -> list[str]:
    """Where the table at `path` differs from the sample that the data gives, in keys, digests or facts."""
    expected = pd.DataFrame([facts for sampled in turns for facts in _facts(sampled)])
    expected = expected.merge(pd.DataFrame({"perspective": _PERSPECTIVES}), how="cross")
    table, key = read_labels(path), [*KEY, "perspective"]
    require(table, list(expected))
    wanted = expected.astype(str).set_index(key).to_dict("index")
    found = []
    for row in table.astype(str).to_dict("records"):
        name = tuple(row[column] for column in key)
        facts = wanted.pop(name, None)
        if facts is None:
            found.append((name, "is not in the sample, or is in the table twice"))
        elif differing := [str(column) for column, value in facts.items() if row[column] != value]:
            found.append((name, f"differs from the data in {', '.join(differing)}"))
    found += [(name, "is missing") for name in wanted if isinstance(name, tuple)]
    return ["{}, {}, turn {}, sentence {}, {}: {}".format(*name, cause) for name, cause in found]
