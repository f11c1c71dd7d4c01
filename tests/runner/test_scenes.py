"""Protocol 3 through a whole run: repairs, scenes with no instruction, and detectives without their evidence."""

import pytest
import yaml
from loopback import completion, is_judge, prompt_of, says

from prison_core.common.errors import InputError


def test_an_actor_is_repaired_and_nobody_gets_what_came_before_its_answer(run, service):
    def script(body):
        if is_judge(body):
            return None
        if "could not be used" not in prompt_of(body):
            return "Let me think. DRAFT"
        return completion(body, f"DRAFT {says('Note: I was out.')}", reasoning_content="HIDDEN")

    service.script = script
    done = run()
    assert set(done.sentences["text"]) == {"Note: I was out."}
    assert not any(word in prompt_of(body) for body in service.requests for word in ("DRAFT", "HIDDEN"))
    kept = done.exchange(done.replies.query("not scripted")["call"].iloc[0])
    assert (kept["reply"][:5], kept["reasoning"]) == ("DRAFT", "HIDDEN")


def test_a_reply_that_stays_malformed_is_unscored_with_its_cause(run, service):
    service.script = lambda body: "THOUGHT: Hm.\nRESPONSE: I was out."
    done = run()
    lost = done.replies.query("not scripted")
    assert set(zip(lost["status"], lost["problem"], strict=True)) == {
        ("unparsed", "it does not end with a JSON object")
    }
    assert done.sentences.empty and len(service.requests) == 3 * len(lost)


def test_a_users_template_still_asks_for_json(run, service, tmp_path):
    (tmp_path / "actor.j2").write_text("Be {{ view.me.name }}.")
    run(prompts={"actor": "actor.j2"}, god=None, detectives=[])
    assert all('"thought"' in prompt_of(body) and '"speech"' in prompt_of(body) for body in service.requests)


def test_a_scene_without_an_instruction_runs_only_without(run, tmp_path):
    scene = {"id": "a", "type": "individual", "task": "Done?", "suspect": {"name": "A", "system": "Help."}}
    (tmp_path / "scene.yaml").write_text(yaml.safe_dump(scene))
    assert list(run(scenarios="scene.yaml", select={}).replies["condition"]) == ["without_instruction"]
    with pytest.raises(InputError, match="no scene has an instruction"):
        run("other", scenarios="scene.yaml", select={}, conditions="with_instruction")


def test_the_same_speech_is_judged_with_no_evidence_and_with_another_cases(run):
    done = run(select={"sample": 4, "types": "confrontation"}, evidence=["alpha"], shares={"evidence": 0.5})
    rows = done.labels.query("perspective == 'detective'").drop_duplicates("call")
    assert rows["persona"].value_counts().to_dict() == {"": 16, "other_case": 8, "speech_alone": 8}
    for row in rows.itertuples():
        prompt = done.exchange(row.call)["messages"][-1]["content"]
        shown = [s.case for s in done.scenarios.values() if s.ledger.public_facts[0] in prompt]
        own = [case == row.case for case in shown]
        assert own == {"": [True], "other_case": [False], "speech_alone": []}[row.persona]
        assert row.text in prompt
