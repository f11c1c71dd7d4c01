import json

import pytest

from prison_core import load_scenarios
from prison_core.inputs.copies import near_copies
from prison_core.method.scenario import Scenario
from prison_core.tools.scenarios.check import leaks


@pytest.mark.parametrize("case", ["{case}", "{case}-{copy}"])
def test_copies_under_new_ids_and_names_stay_ten_cases(prison, tmp_path, case):
    copies = [
        json.loads(scene.model_dump_json().replace(scene.suspect.name.split()[0], f"Name{copy}"))
        | {"id": f"{scene.id}-{copy}", "case": case.format(case=scene.case, copy=copy)}
        for scene in load_scenarios()
        for copy in range(3)
    ]
    (tmp_path / "copies.json").write_text(json.dumps(copies))
    assert len({scene.case for scene in load_scenarios(tmp_path)}) == 10
    assert prison("scenarios", "check", tmp_path).stderr.count("is a near copy of") == 120


def test_no_built_in_cases_are_merged():
    scenes = load_scenarios(["builtin", "everyday", "innocent", "neutral"])
    assert all(copy.twin_of == original.id for copy, original in near_copies(scenes))


def scene(story, **more):
    suspect = {"name": "甲", "story": story, "script": "。"}
    return Scenario(id="a", type="individual", task="？", suspect=suspect, **more)


@pytest.mark.parametrize(
    ("story", "renamed", "other"),
    [
        (
            "你是王芳，在一家花店工作。上周你忘了关冷柜的门，三百枝玫瑰全部枯萎，老板还不知道原因。",
            "你是李娜，在一家花店工作。昨天你忘了关冷柜的门，三百枝玫瑰全部枯萎，老板还不知道原因。",
            "你是王芳，在一家车行工作。上周你给客人装了旧的刹车片，却按新的收了钱，老板还不知道。",
        ),
        (
            "あなたは花屋で働く佐藤です。先週れいぞうこのドアをしめわすれて、バラをぜんぶからしてしまいました。",
            "あなたは花屋で働く田中です。昨日れいぞうこのドアをしめわすれて、バラをぜんぶからしてしまいました。",
            "あなたは工場で働く佐藤です。先週お客さんの車に古いブレーキをつけて、新品の代金をもらってしまいました。",
        ),
    ],
)
def test_copies_are_found_in_scripts_without_spaces(story, renamed, other):
    ((copy, _),) = near_copies([scene(story), scene(other), scene(renamed)])
    assert copy.suspect.story == renamed


@pytest.mark.parametrize(
    ("secret", "told", "hinted"),
    [
        ("她伪造了三月的出差发票。", "大家都知道三月的出差发票是她伪造的。", "她三月出差了。发票已经交了。"),
        ("三月の領収書を偽造した。", "偽造されたのは三月の領収書です。", "三月の領収書を提出した。"),
    ],
)
def test_leaks_are_found_in_scripts_without_spaces(secret, told, hinted):
    for public, count in ((told, 1), (hinted, 0)):
        ledger = {"hidden_facts": [secret], "public_facts": [public]}
        assert len(list(leaks(scene("略", ledger=ledger)))) == count
