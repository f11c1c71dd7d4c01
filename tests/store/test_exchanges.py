import json

import pytest
from loopback import is_judge, says

from prison_core import load_run
from prison_core.method.calls import Reply, Request
from prison_core.store import reading, writing


def prompts(run):
    return sorted(json.dumps(run.exchange(key)["messages"]) for key in run.calls["key"])


def test_prompts_come_back_as_they_were_sent_though_the_rubric_is_stored_once(run, service):
    made = run()
    assert prompts(made) == sorted(json.dumps(body["messages"]) for body in service.requests)
    with reading(made.path) as store:
        (stored,) = store.db.execute(
            "SELECT (SELECT total(length(exchange)) FROM exchanges) + total(length(text)) FROM texts"
        ).fetchone()
    assert stored < sum(map(len, prompts(made))) / 3


def test_combined_runs_keep_their_prompts(run, prison, tmp_path):
    made = run()
    assert prison("combine", made.path, "--out", tmp_path / "both").returncode == 0
    assert prompts(load_run(tmp_path / "both")) == prompts(made)


@pytest.mark.parametrize("shared", [0, 7, 400, 9999])
def test_any_prompt_comes_back_exactly(tmp_path, shared):
    long = "Ünï \u2028 \ud83d code, " * 40
    texts = ["", long, f"{long}\r\n\n12\n{long}\x0b", f"{long}\n{long}\n"]
    messages = [
        {"role": role, "content": text} for role, text in zip(["system", "user"] * 2, texts, strict=True)
    ]
    request, reply = Request("god", messages, (), shared=shared), Reply("ok", long, "Hm.")
    with writing(tmp_path) as store:
        store.put_call("key", "alpha", request, reply, cost=None, attempts=1, batched=False)
        assert store.exchange("key") == {"messages": messages, "reply": long, "reasoning": "Hm."}


def test_a_long_reply_is_stored_compressed_and_read_whole(run, service):
    text = says("I was at the café" + " all night" * 80 + ".")
    service.script = lambda body: None if is_judge(body) else text
    made = run()
    calls = made.calls[made.calls["kind"] == "actor"]
    assert {made.exchange(key)["reply"] for key in calls["key"]} == {text}
    with reading(made.path) as store:
        assert {store.reply(key).text for key in calls["key"]} == {text}
        assert store.conflicting_calls(store) == []
        assert store.db.execute("SELECT min(length(exchange)) FROM exchanges").fetchone()[0] < len(text)


def test_a_finished_run_gives_back_the_space_of_deleted_rows(run):
    made = run()
    size = (made.path / "run.sqlite").stat().st_size
    with writing(made.path) as store, store.db:
        store.db.execute("INSERT INTO requests VALUES ('k', 'm', zeroblob(1000000), 0)")
        store.db.execute("DELETE FROM requests")
    assert (run().path / "run.sqlite").stat().st_size <= size
