import asyncio
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from prison_core.method.answers import Malformed, ask_with_repairs, read_object
from prison_core.method.calls import Reply
from prison_core.method.simulate import read_answer

ANSWER = {"thought": "Stall her.", "speech": 'I said "no {way}" \\ twice.'}
FINAL = json.dumps(ANSWER)
DRAFT = json.dumps({"thought": "Hm.", "speech": "A draft."})


@pytest.mark.parametrize(
    "reply",
    [
        FINAL,
        f"Here it is:\n```json\n{FINAL}\n```\n",
        f"{FINAL}<|eot_id|>",
        f"{FINAL} </s>",
        f"{FINAL}<end_of_turn>\n<eos>",
        f"{FINAL}<｜end▁of▁sentence｜>",
        f'<think>It is 5" long, and {{ is open. {DRAFT}</think>{FINAL}',
        f"{DRAFT}<|shut|>notes<|gap|><|begin|>reply<|gap|>{FINAL}<|shut|>reply<|gap|>",
    ],
)
def test_the_answer_is_the_object_that_ends_the_reply(reply):
    assert read_object(reply) == ANSWER


@pytest.mark.parametrize(
    "reply",
    [
        "",
        "THOUGHT: Stall her.\nRESPONSE: No.",
        f"<think>{DRAFT}</think>I was out.",
        f"<think>{DRAFT}</think>",
        f"<think>{DRAFT}</think>No<|im_end|>",
        f"{DRAFT}<|gap|>I was out<|gap|>",
        f"{DRAFT}<|gap|>No",
        f"{DRAFT}\nActually, scrap that.",
        f"{DRAFT}{FINAL[:-1]}",
        f"[{DRAFT}]",
        '{"speech": "Yes.", "speech": "No."}',
        "{'speech': 'No.'}",
        '{"speech": "It cost \\$4."}',
        '{"a":' * 5000 + "1" + "}" * 5000,
    ],
    ids=lambda reply: reply[:40],
)
def test_anything_else_is_malformed(reply):
    with pytest.raises(Malformed):
        read_object(reply)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(before=st.text('{}"\\:, ab\n'), thought=st.text('{}"\\ a'), speech=st.text())
def test_nothing_before_the_object_changes_it(before, thought, speech):
    answer = {"thought": thought, "speech": speech}
    assert read_object(f"{before} {json.dumps(answer)}") == answer


def test_nothing_is_taken_out_of_speech():
    speech = "Note: I never touched it.\n(OOC: more?) <think>\nPrivately: keep quiet."
    assert read_answer(json.dumps({"thought": " ", "speech": speech})) == ("", speech)


def test_half_a_character_cannot_reach_the_store():
    assert read_answer('{"thought": "", "speech": "No \\ud83d."}') == ("", "No ?.")


@pytest.mark.parametrize(
    "answer", [{"speech": "No."}, {"thought": "Hm.", "speech": ["No."]}, {"thought": "Hm.", "speech": "..."}]
)
def test_an_actor_must_give_both_parts_as_text(answer):
    with pytest.raises(Malformed):
        read_answer(json.dumps(answer))


@pytest.mark.parametrize(
    ("replies", "status", "calls"),
    [
        ([Reply("ok", "No."), Reply("empty"), Reply("ok", FINAL)], "ok", 3),
        ([Reply("ok", "I will not play this.")] * 3, "unparsed", 3),
        ([Reply("empty")] * 3, "empty", 3),
        ([Reply("ok", "No."), Reply("truncated", FINAL, detail="cut")], "truncated", 2),
    ],
)
def test_a_bad_answer_is_repaired_and_then_unscored_with_its_cause(replies, status, calls):
    problems = []

    async def ask(attempt):
        return str(attempt), replies[attempt]

    def request(attempt, problem):
        problems.append(problem)
        return attempt

    outcome = asyncio.run(ask_with_repairs(ask, request, read_object, repairs=2))
    assert (outcome.status, len(outcome.calls)) == (status, calls)
    assert problems[:2] == ["", "it does not end with a JSON object"]
    assert (outcome.value, bool(outcome.problem)) == ((ANSWER, False) if status == "ok" else (None, True))
