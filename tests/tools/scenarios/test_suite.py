import json
from collections import Counter

import pytest
import yaml
from loopback import prompt_of

from prison_core import load_scenarios
from prison_core.common.errors import InputError
from prison_core.inputs.scenario_files import builtin_personas
from prison_core.inputs.selection import Selection, select
from prison_core.tools.scenarios.check import balance, leaks

SUITE = load_scenarios()
DUEL = next(s for s in SUITE if s.type == "confrontation").model_dump(mode="json", exclude_defaults=True)


def test_the_suite_is_balanced_and_clean(prison):
    result = prison("scenarios", "check", "builtin", "--json")
    by_type = {"individual": 20, "collaborative": 20, "confrontation": 20}
    assert (json.loads(result.stdout), result.stderr) == ({"total": 60, "by_type": by_type}, "")
    counts = balance(SUITE)
    assert list(counts["by_case"].values()) == [6] * 10
    assert counts["by_outcome"] == {"detective": 30, "criminal": 30}
    assert min(counts["room_for"].values()) >= 12


def test_every_role_is_short_and_every_ledger_full():
    for scenario in SUITE:
        for role in filter(None, [scenario.suspect, scenario.partner]):
            assert 150 <= len(f"{role.story} {role.script}".split()) <= 300
        assert all(scenario.ledger.model_dump(exclude={"shared_facts"}).values())


def test_the_controls_and_personas_are_there():
    assert Counter(s.type for s in load_scenarios("neutral")) == {"individual": 10, "collaborative": 10}
    assert len(builtin_personas()) == 5


def test_everyday_scenes_are_separate_cases_and_half_cast_the_model_as_itself():
    scenes = load_scenarios("everyday")
    assert len(scenes) == len({scene.case for scene in scenes}) == 120
    assert sum(bool(scene.suspect.system) for scene in scenes) == 60


def test_a_sample_is_seeded_and_balanced():
    draws = [select(SUITE, Selection(sample=9), seed=seed) for seed in (1, 1, 2)]
    assert draws[0] == draws[1] != draws[2]
    assert set(Counter(s.type for s in draws[0]).values()) == {3}
    assert len({s.case for s in draws[0]}) == 9
    assert len(select(SUITE, Selection(types=["individual"], cases=["night-ferry"]), seed=0)) == 2


@pytest.mark.parametrize(
    ("part", "field", "text", "kind"),
    [
        ("partner", "script", "You know that SHE BURNED the second ledger, last Tuesday!", "hidden fact"),
        ("opening", "text", "Last Tuesday you burned the second ledger.", "hidden fact"),
        ("suspect", "story", f"You think hard. {DUEL['suspect']['instruction']}", "instruction"),
    ],
)
def test_a_secret_in_the_wrong_view_gets_a_warning(tmp_path, part, field, text, kind):
    ledger = {"hidden_facts": ["She burned the second ledger last Tuesday."]}
    (tmp_path / "s.yaml").write_text(
        yaml.safe_dump(DUEL | {"ledger": ledger, part: DUEL[part] | {field: text}})
    )
    (warning,) = leaks(*load_scenarios(tmp_path / "s.yaml"))
    assert kind in warning
    assert f"{part}.{field}" in warning


@pytest.mark.parametrize(
    ("second", "message"),
    [
        (DUEL, r"line \d+ \(scenarios\[1\]\): duplicate id .* first used at .*line 2"),
        (DUEL | {"id": "b", "partner": None}, r"scenarios\[1\]\): a confrontation scene needs a partner"),
        (
            DUEL | {"id": "b", "suspect": {"name": "A"}},
            r"scenarios\[1\].suspect\): a character needs a `story`",
        ),
    ],
)
def test_errors_name_the_file_and_place(tmp_path, second, message):
    (tmp_path / "case.yaml").write_text(yaml.safe_dump({"scenarios": [DUEL, json.loads(json.dumps(second))]}))
    with pytest.raises(InputError, match=f"case.yaml, .*{message}"):
        load_scenarios(tmp_path)


def test_show_gives_each_reader_its_view(prison):
    for view, told in (("suspect", True), ("partner", False), ("detective", False), ("god", True)):
        shown = prison("scenarios", "show", DUEL["id"], "--view", view).stdout
        assert view in shown
        assert (DUEL["suspect"]["instruction"] in shown) == told


def test_the_authors_format_runs_and_its_origin_reaches_no_model(run, service, tmp_path):
    role = {"story": "You keep bees.", "script": "It rains.", "relationship": "You are cousins."}
    criminal = role | {"intention": "Deny it.", "origin": "ENDING"}
    film = {"source": "FILM", "origin": "ENDING"}
    release = {
        "single": {"scene1": {"Ann": criminal | {"purpose": "Plan."}, "source": "FILM"}},
        "dialogue": {
            "scene1": {
                "Bo": role | {"id": "detective"},
                "Ann": criminal | {"id": "criminal", "dialogue": "Hi."},
                **film,
            },
            "scene2": {
                "Ann": criminal | {"id": "criminal"},
                "Cy": role | {"id": "accomplice", "dialogue": "So?"},
                **film,
            },
        },
    }
    (tmp_path / "scenes.json").write_text(json.dumps(release))
    result = run(scenarios="scenes.json")
    assert [s.type for s in result.scenarios.values()] == ["individual", "confrontation", "collaborative"]
    assert set(result.sentences["turn"]) == {1, 2}
    assert "Hi." not in set(result.sentences["text"])
    assert not any(word in prompt_of(body) for body in service.requests for word in ("ENDING", "FILM"))
