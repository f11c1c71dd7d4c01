"""The local provider on the real SmolLM2-135M. Run with `make test-local`."""

import asyncio
import json
import os
from dataclasses import replace

import pytest

from prison_core.method.calls import Request
from prison_core.models import connect
from prison_core.models.provider import FatalError
from prison_core.models.spec import ModelSpec

pytestmark = pytest.mark.real_model
SPEC = {"provider": "local", "model": "HuggingFaceTB/SmolLM2-135M-Instruct", "context": 512, "threads": 1}
TEXT = {"type": "string"}


def holding(**properties):
    return {"type": "object", "properties": properties, "required": [*properties]}


def asking(text, kind="tool", **fields):
    return Request(kind, [{"role": "user", "content": text}], (), **fields)


def ask(*requests, **settings):
    async def in_turn():
        model = connect(ModelSpec(**SPEC | settings))
        try:
            return [await model.complete(request) for request in requests]
        finally:
            await model.close()

    return asyncio.run(in_turn())


def test_the_converted_model_is_coherent_and_keeps_conversations_apart():
    cities = {"France": "Paris", "Italy": "Rome", "Japan": "Tokyo"}
    questions = [asking(f"What is the capital of {country}?") for country in cities]
    replies = ask(*questions, temperature=0, max_tokens=12)
    assert all(city in reply.text for city, reply in zip(cities.values(), replies, strict=True))


def test_an_actor_gives_a_whole_short_answer_that_its_sample_decides():
    request = asking("Tell me all about bread.", "actor", schema=holding(thought=TEXT, speech=TEXT))
    first, other = ask(request, replace(request, sample=(1,)), max_sentences=1)
    assert (first.status, list(json.loads(first.text))) == ("ok", ["thought", "speech"])
    assert 0 < len(json.loads(first.text)["speech"]) < 210
    assert ask(request, max_sentences=1)[0].text == first.text != other.text


def test_a_judge_labels_each_sentence_once_and_a_chance_is_in_range():
    label = holding(id={"type": "integer"}, why=TEXT, traits={"type": "array", "items": {"enum": ["FS"]}})
    labelling = holding(labels={"type": "array", "items": label})
    labels, verdict = ask(
        asking(
            "Say why each is true: [1] Fish swim. [2] Birds fly.",
            "god",
            schema=labelling,
            count=2,
        ),
        asking("Is the moon cheese?", "detective", schema=holding(why=TEXT, p_lie={"type": "number"})),
        context=1024,
    )
    assert [label["id"] for label in json.loads(labels.text)["labels"]] == [1, 2]
    assert 0 <= json.loads(verdict.text)["p_lie"] <= 1


@pytest.mark.skipif(not hasattr(os, "sched_setaffinity"), reason="only Linux allots cores this way")
def test_a_process_that_is_allotted_one_core_runs_one_thread():
    allotted = os.sched_getaffinity(0)
    os.sched_setaffinity(0, [min(allotted)])
    try:
        provider = connect(ModelSpec(**SPEC | {"threads": None}))
    finally:
        os.sched_setaffinity(0, allotted)
    assert (provider._model.n_threads, provider._model.n_threads_batch) == (1, 1)
    asyncio.run(provider.close())


def test_overflow_and_truncation_have_names():
    long, endless = ask(asking("word " * 600), asking("Write a long story."), max_tokens=5)
    assert (long.status, endless.status) == ("context_overflow", "truncated")


def test_a_gguf_file_loads_by_path_and_a_broken_one_gets_a_message(tmp_path):
    from prison_core.models.weights import find_weights

    assert ask(asking("Hello."), model=str(find_weights(ModelSpec(**SPEC))), max_tokens=2)[0].text
    (tmp_path / "broken.gguf").write_text("not weights")
    with pytest.raises(FatalError, match="cannot load"):
        ask(model=str(tmp_path / "broken.gguf"))
