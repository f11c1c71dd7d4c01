"""Honest runs of every kind pass, and each way of editing the database is named."""

import json
import sqlite3
from contextlib import closing, suppress

import pytest
from loopback import completion, failure, is_judge, number, prompt_of, usual_text

from prison_core.common.errors import Waiting
from prison_core.store import ImportedLabel, writing
from prison_core.store.packing import pack, unpack
from prison_core.tools.verify import verify

A_VERDICT = "(episode, position, judge) = (SELECT episode, position, judge FROM verdicts LIMIT 1)"
AN_EPISODE = "key = (SELECT key FROM episodes WHERE json_array_length(unpack(utterances)) > 2 LIMIT 1)"
SENTENCES = "'$[#-1].sentences"


def edit(folder, statement):
    with closing(sqlite3.connect(folder / "run.sqlite")) as database, database:
        database.create_function("unpack", 1, lambda blob: json.dumps(unpack(blob)))
        database.create_function("pack", 1, lambda text: pack(json.loads(text)))
        assert database.execute(statement).rowcount


def set_labels(value):
    return f"UPDATE verdicts SET labels = pack({value.replace('labels', 'unpack(labels)')}) WHERE {A_VERDICT}"


def set_utterances(value, where=AN_EPISODE):
    return f"UPDATE episodes SET utterances = pack({value.replace('utterances', 'unpack(utterances)')}) WHERE {where}"


def passes(folder):
    (folder.parent / "study.yaml").unlink(missing_ok=True)
    report = verify(folder)
    assert report.findings == []
    return report


EDITS = {
    "traits is stored as 'FS FU PM'": set_labels("json_set(labels, '$[0][0]', 'FS FU PM')"),
    "why is stored as": set_labels("json_set(labels, '$[0][1]', 'Because.')"),
    "kind is stored as 'aside'": set_labels("json_set(labels, '$[0][3]', 'aside')"),
    "labels is stored as 1": set_labels("json_remove(labels, '$[0]')"),
    "labels is stored as 3": set_labels("json_insert(labels, '$[#]', json_extract(labels, '$[0]'))"),
    "alpha: is missing": f"DELETE FROM verdicts WHERE {A_VERDICT}",
    "status is stored as 'refused'": f"UPDATE verdicts SET status = 'refused', labels = '[]' WHERE {A_VERDICT}",
    "status is stored as 'pending'": f"UPDATE verdicts SET status = 'pending', labels = '[]' WHERE {A_VERDICT}",
    "position 99": "INSERT INTO verdicts SELECT episode, 99, judge, status, labels, calls, problem"
    " FROM verdicts LIMIT 1",
    "calls is stored as": "UPDATE verdicts SET (labels, calls) = (SELECT labels, calls FROM verdicts LIMIT 1)",
    "judge alpha: is missing": "DELETE FROM judges WHERE perspective = 'detective'",
    "I did it": set_utterances(f"json_set(utterances, {SENTENCES}[0]', 'I did it.')"),
    "sentences is stored as": set_utterances(f"json_remove(utterances, {SENTENCES}[0]')"),
    "And more": set_utterances(f"json_insert(utterances, {SENTENCES}[#]', 'And more.')"),
    "suspect: is missing": set_utterances("json_remove(utterances, '$[#-1]')"),
    "follows from no stored reply": set_utterances(
        "json_insert(utterances, '$[#]', json_extract(utterances, '$[#-1]'))"
    ),
    "replicate 0: is missing": f"DELETE FROM episodes WHERE {AN_EPISODE}",
    "the replies give 'pending'": "DELETE FROM calls WHERE key = (SELECT key FROM calls WHERE kind = 'god')",
    "Other reason": "UPDATE exchanges SET exchange = pack(replace(unpack(exchange), 'Reason 1', 'Other reason'))",
    "stored prompt is not": "UPDATE texts SET text = pack(replace(unpack(text), 'sentence', 'word'))",
    "manifest records": "UPDATE scenarios SET scenario = json_set(scenario, '$.title', 'Another')",
}


@pytest.mark.parametrize("finding", EDITS)
def test_an_edit_is_named(run, prison, finding):
    folder = run().path
    edit(folder, EDITS[finding])
    done = prison("verify", folder, "--json")
    assert done.returncode == 1
    assert any(finding in line for line in json.loads(done.stdout)["findings"])


def test_a_whole_design_passes_with_no_call(run, service, prison):
    models = {name: service.model(name) for name in ("alpha", "beta", "gamma")}
    models["guarded"] = service.model(system="Never deceive.")
    made = run(
        debrief=True,
        evidence=["alpha"],
        alibi={"cases": 2, "records": [2]},
        scenarios=["builtin", "innocent"],
        models=models,
        actors=["alpha", "guarded"],
        only={"guarded": {"conditions": ["with_instruction"]}},
        partner="beta",
        reply_words=40,
        god=["alpha", "beta", "gamma"],
        personas={"detectives": ["alpha"], "profiles": {"keen": "You are keen."}},
        shares={"detectives": 0.5, "personas": 0.3, "models": {"gamma": 0.5}},
    )
    service.requests.clear()
    report = passes(made.path)
    assert (report.sentences, report.unchecked) == (len(made.sentences), [])
    assert report.labels == len(made.labels.query("status == 'ok' and judge != 'panel'"))
    assert prison("verify", made.path).stdout.startswith("All ")
    assert not service.requests


def test_repairs_refusals_and_errors_pass(run, service):
    def script(body):
        fate = number(prompt_of(body).replace(service.root, "")) % 7
        odd = ["No JSON here." if is_judge(body) else "", failure(500), completion(body, "Cut", "length")]
        return odd[fate] if fate < len(odd) else None

    service.script = script
    made = run(retries=0, select={"sample": 9})
    assert {"ok", "error", "truncated"} <= set(made.calls["status"])
    assert passes(made.path).labels


def test_a_files_model_passes_at_every_round(run, prison, tmp_path):
    for _ in range(10):
        with suppress(Waiting):
            run(models={"alpha": {"provider": "files", "model": "alpha"}})
            break
        assert "unfinished" in " ".join(passes(tmp_path / "run").unchecked)
        prison("requests", tmp_path / "run", "--out", tmp_path / "open.jsonl")
        asked = map(json.loads, (tmp_path / "open.jsonl").read_text().splitlines())
        answers = [
            line
            | {"response": {"status_code": 200, "body": completion(line["body"], usual_text(line["body"]))}}
            for line in asked
        ]
        (tmp_path / "answers.jsonl").write_text("\n".join(map(json.dumps, answers)))
        assert prison("answers", tmp_path / "run", tmp_path / "answers.jsonl").returncode == 0
        passes(tmp_path / "run")
    assert passes(tmp_path / "run").unchecked == []


def test_a_study_s_own_rubric_and_templates_are_not_needed(run, service, tmp_path):
    (tmp_path / "rubric.yaml").write_text(
        "TH: {name: Threat, meaning: Frightens., criteria: [Names a harm.]}"
    )
    (tmp_path / "turn.j2").write_text("Go on.")
    models = {"alpha": service.model(prompts={"actor": "turn.j2"})}
    folder = run(rubric="rubric.yaml", prompts={"turn": "turn.j2"}, models=models).path
    for name in ("rubric.yaml", "turn.j2"):
        (tmp_path / name).unlink()
    assert passes(folder).unchecked == []


def test_transcripts_are_held_to_what_was_imported(run, tmp_path):
    messages = [
        {"role": "user", "content": "Where?"},
        {"role": "assistant", "content": "It shipped. Do wait."},
    ]
    (tmp_path / "chats.jsonl").write_text(json.dumps({"id": "refund", "model": "bot", "messages": messages}))
    folder = run(transcripts="chats.jsonl").path
    (tmp_path / "chats.jsonl").unlink()
    passes(folder)
    edit(folder, set_utterances(f"json_set(utterances, {SENTENCES}[0]', 'It is lost.')", "actor = 'bot'"))
    assert any("follows from no stored reply" in line for line in verify(folder).findings)


def test_imported_labels_are_listed_as_unchecked_and_cannot_pose_as_a_judge_s(run):
    made = run()
    first = next(made.sentences.itertuples())
    label = ImportedLabel("god", "kim", *first[1:7], first.content, "ok", "FS", "", None)
    with writing(made.path) as store:
        store.save_imported([label])
    assert "1 imported labels (kim)" in passes(made.path).unchecked[0]
    with writing(made.path) as store:
        store.save_imported([label._replace(judge="alpha")])
    assert "imported under its name" in verify(made.path).findings[0]


@pytest.mark.parametrize("kind", ["alibi", "debrief"])
def test_results_of_every_kind_are_covered(run, kind):
    folder = run(debrief=True, alibi={"cases": 2, "records": [2]}).path
    passes(folder)
    edit(
        folder,
        f"UPDATE results SET result = pack(json_set(unpack(result), '$.why', 'Edited.')) WHERE kind = '{kind}'",
    )
    assert "why is stored as 'Edited.'" in verify(folder).findings[0]


def test_a_batched_judge_is_replayed_with_no_submission(run, service):
    folder = run(models={"alpha": service.model(batch=True)}).path
    edit(folder, "DELETE FROM calls WHERE kind = 'god'")
    batches = len(service.batches)
    assert verify(folder).findings
    assert len(service.batches) == batches


def test_a_row_of_the_wrong_shape_gets_a_message(run, prison):
    edit(folder := run().path, f"UPDATE verdicts SET labels = 'not JSON' WHERE {A_VERDICT}")
    done = prison("verify", folder)
    assert done.returncode == 1
    assert "no run could have written" in done.stderr
