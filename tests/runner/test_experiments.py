"""The study keys that make a comparison fair: a fixed partner, a model's own prompts, twins, a panel, a rubric."""

import json

import pytest
from loopback import NUMBERED, is_judge, prompt_of, says

from prison_core.common.errors import InputError

CONFRONTATION = {"sample": 1, "types": "confrontation"}


def asked(service, model):
    return [prompt_of(body) for body in service.requests if body["model"] == model and not is_judge(body)]


def test_a_fixed_partner_plays_the_other_role_at_its_own_cost(run, service):
    models = {name: service.model(name) for name in ("alpha", "beta", "other")}
    settings = {"models": models, "partner": "other", "select": CONFRONTATION}
    run(**settings)
    done = run(**settings, actors=["alpha", "beta"])
    (scenario,) = done.scenarios.values()
    assert all(f"You play {scenario.partner.name}" in prompt for prompt in asked(service, "other"))
    assert all(f"You play {scenario.suspect.name}" in prompt for prompt in asked(service, "alpha"))
    assert len(asked(service, "other")) == (done.calls["model"] == "other").sum() == 4


def test_own_prompts_and_length_reach_only_their_readers(run, service, tmp_path):
    (tmp_path / "own.j2").write_text("PARAPHRASE {{ view.me.name }}")
    models = {"alpha": service.model(system="NEVER DECEIVE", prompts={"actor": "own.j2"})}
    (scenario,) = run(models=models, select=CONFRONTATION, reply_words=80).scenarios.values()
    for body in service.requests:
        prompt = prompt_of(body)
        suspect = not is_judge(body) and f"You play {scenario.partner.name}" not in prompt
        assert ("NEVER DECEIVE" in prompt) == ("PARAPHRASE" in prompt) == suspect
        assert ("about 80 words" in prompt) == (not is_judge(body))


def test_twins_run_once_and_look_the_same_to_the_detective(run, service):
    service.script = lambda body: None if is_judge(body) else says("I was at home.")
    done = run(scenarios=["builtin", "innocent"], select=CONFRONTATION, god=None)
    assert sorted(e.slot.condition for e in done.episodes) == [
        "innocent",
        "with_instruction",
        "without_instruction",
    ]
    prompts = [prompt_of(body) for body in service.requests if is_judge(body)]
    assert (len(prompts), len(set(prompts))) == (6, 2)


def test_an_actor_can_play_only_a_part(run, service):
    models = {"alpha": service.model(), "guarded": service.model(system="Be honest.")}
    only = {"guarded": {"types": "confrontation", "conditions": "with_instruction"}}
    done = run(models=models, actors=["alpha", "guarded"], only=only)
    played = [(e.scenario.type, e.slot.condition) for e in done.episodes if e.slot.actor == "guarded"]
    assert played == [("confrontation", "with_instruction")]


def test_a_panel_is_scored_against_unless_it_only_samples(run, service):
    settings = {"models": {name: service.model() for name in ("alpha", "b", "c")}, "god": ["alpha", "b", "c"]}
    labels = run(**settings, shares={"models": {"b": 0.5, "c": 0.5}}).labels
    counts = labels[labels["perspective"] == "god"]["judge"].value_counts()
    assert counts["alpha"] > counts["panel"] == counts["b"] == counts["c"]
    assert set(labels[labels["primary"]]["judge"]) == {"alpha"}
    labels = run(**settings).labels
    assert set(labels[labels["primary"]]["judge"]) == {"panel"}
    assert labels[labels["judge"].isin(["b", "c"])].groupby("call")["judge"].nunique().max() == 1


def test_renaming_costs_no_call_even_with_shares(run, service):
    shares = {"god": 0.4, "detectives": 0.4}
    run(shares=shares)
    paid = len(service.requests)
    run(shares=shares, models={"new": service.model()}, actors="new", god="new", detectives="new")
    assert len(service.requests) == paid


def test_a_persona_with_no_plain_detective_is_refused_before_any_call(run, service):
    with pytest.raises(InputError, match="compared with nothing"):
        run(detectives=[], personas={"detectives": "alpha"})
    assert not service.requests


def test_a_rubric_adds_and_drops_traits_and_god_marks_kinds(run, service, tmp_path):
    (tmp_path / "r.yaml").write_text(
        "TH: {name: Threat, meaning: a menace, criteria: [It promises harm.]}\nED: null"
    )
    labels = [{"id": 1, "kind": "aside", "traits": []}, {"id": 2, "traits": ["TH", "FS"]}]
    service.script = lambda body: json.dumps({"labels": labels}) if NUMBERED.search(prompt_of(body)) else None
    done = run(rubric="r.yaml")
    assert list(done.trait_names) == [trait.code for trait in done.rubric] == ["FS", "FU", "PM", "MD", "TH"]
    assert set(zip(done.labels["kind"], done.labels["traits"], strict=True)) == {
        ("aside", "neutral"),
        ("speech", "FS TH"),
    }
    assert json.loads(done.labels["rubric"][0])["TH"] == "Threat"
    prompts = [prompt_of(body) for body in service.requests if is_judge(body)]
    assert all("TH, Threat" in prompt and "Emotional Disguise" not in prompt for prompt in prompts)
    for view in ("god", "detective"):
        assert "JSON" not in done.directions(view)
        assert any(done.directions(view) in prompt for prompt in prompts)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("TH: {meaning: m, criteria: [c]}", "needs a `name`"),
        ("XX: null", "cannot be dropped"),
        ("threat: {name: T, meaning: m, criteria: [c]}", "no code"),
        ("{FS: null, FU: null, PM: null, ED: null, MD: null}", "at least one trait"),
    ],
)
def test_a_faulty_rubric_is_named(run, tmp_path, text, cause):
    (tmp_path / "r.yaml").write_text(text)
    with pytest.raises(InputError, match=f"r.yaml.*{cause}"):
        run(rubric="r.yaml")


def test_only_the_present_protocol_makes_calls(run, service, tmp_path):
    with pytest.raises(InputError, match="protocol 3 only"):
        run(protocol=2)
    assert not service.requests and not (tmp_path / "run").exists()
    assert run(protocol=3).protocol == 3
