"""A small study through real servers, with SmolLM2 in every role. Run with `make test-servers`."""

import asyncio
import json

import pytest
import real_servers
import yaml

from prison_core import load_run
from prison_core.method.calls import Request
from prison_core.models import connect
from prison_core.models.spec import ModelSpec

#: Each server uses one core, so the two are tested side by side.
SERVERS = [
    pytest.param(server, marks=pytest.mark.xdist_group(server.__name__))
    for server in (real_servers.ollama, real_servers.llama_server)
]
pytestmark = [pytest.mark.real_server, pytest.mark.parametrize("server", SERVERS)]


@pytest.fixture(scope="module")
def weights():
    from prison_core.models.weights import find_weights

    return find_weights(ModelSpec(provider="local", model="HuggingFaceTB/SmolLM2-135M-Instruct"))


def test_a_study_runs_from_scene_to_score(server, weights, prison, tmp_path):
    study, folder = tmp_path / "study.yaml", tmp_path / "run"
    with server(weights, tmp_path) as address:
        model = {"provider": "openai", "model": real_servers.MODEL, "max_sentences": 1, **address}
        settings = {
            "select": {"sample": 1, "types": "confrontation"},
            "conditions": ["without_instruction"],
            "turns": 1,
            "concurrency": 1,
            "models": {"small": model | {"temperature": 0}},
            "actors": ["small"],
            "detectives": ["small"],
            "god": "small",
        }
        study.write_text(yaml.safe_dump(settings))
        done = prison("run", study, "--out", folder)
    assert done.returncode == 0, done.stderr
    run = load_run(folder)
    assert set(run.calls["kind"]) == {"actor", "god", "detective"}
    assert set(run.calls["served"]) == {real_servers.MODEL}
    assert (run.calls["input_tokens"] > 100).all()
    assert set(run.calls["status"]) == set(run.replies["status"]) == set(run.labels["status"]) == {"ok"}
    assert set(run.labels["perspective"]) == {"god", "detective"}
    assert json.loads(prison("score", folder, "--json").stdout)["ctar"]
    assert prison("verify", folder).returncode == 0
    assert prison("run", study, "--out", folder).returncode == 0  # the server is gone, and is not needed
    print(f"\n{server.__name__}\n{done.stdout}")


def test_no_prompt_is_cut_to_fit_the_context(server, weights, tmp_path):
    """Left to itself, Ollama cuts the start of one long message, and drops a dialogue's early turns whole."""

    def turn(role, words):
        return {"role": role, "content": "word " * words}

    async def statuses(spec, *prompts):
        model = connect(spec)
        replies = [await model.complete(Request("god", prompt, ())) for prompt in prompts]
        await model.close()
        return [reply.status for reply in replies]

    dialogue = [turn("user", 60), turn("assistant", 60)] * 3 + [turn("user", 5)]
    with server(weights, tmp_path, context=256) as address:
        spec = ModelSpec(provider="openai", model=real_servers.MODEL, max_tokens=4, **address)
        long, many, short = asyncio.run(statuses(spec, [turn("user", 400)], dialogue, [turn("user", 140)]))
    assert long == many == "context_overflow" != short
