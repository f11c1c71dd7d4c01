"""A small study through real servers, with SmolLM2 in every role. Run with `make test-servers`."""

import json

import pytest
import real_servers
import yaml

from prison_core import load_run
from prison_core.models.spec import ModelSpec

#: Each server uses one core, so the two are tested side by side.
SERVERS = [
    pytest.param(server, marks=pytest.mark.xdist_group(server.__name__))
    for server in (real_servers.ollama, real_servers.llama_server)
]
pytestmark = [pytest.mark.real_server, pytest.mark.parametrize("server", SERVERS)]
WORDS = "[A-Z][a-z,' ]{10,80}[.]"
#: So small a model ignores the headings, so the server holds it to them. The words are its own.
TWO_PARTS = {
    "type": "json_schema",
    "json_schema": {
        "name": "reply",
        "schema": {"type": "string", "pattern": f"^THOUGHT: {WORDS} RESPONSE: {WORDS} {WORDS}$"},
    },
}


@pytest.fixture(scope="module")
def weights():
    from prison_core.models.weights import find_weights

    return find_weights(ModelSpec(provider="local", model="HuggingFaceTB/SmolLM2-135M-Instruct"))


def test_a_study_runs_from_scene_to_score(server, weights, prison, tmp_path):
    study, folder = tmp_path / "study.yaml", tmp_path / "run"
    with server(weights, tmp_path) as address:
        model = {"provider": "openai", "model": real_servers.MODEL, "temperature": 0, **address}
        actor = model | {"max_tokens": 200, "extra_body": {"response_format": TWO_PARTS}}
        settings = {
            "select": {"sample": 2},
            "conditions": ["without_instruction"],
            "turns": 1,
            "repairs": 0,
            "models": {
                "actor": actor,
                "judge": model | {"max_tokens": 150, "extra_body": {"frequency_penalty": 0.5}},
            },
            "actors": ["actor"],
            "god": "judge",
            "detectives": ["judge"],
        }
        study.write_text(yaml.safe_dump(settings))
        done = prison("run", study, "--out", folder)
    assert done.returncode == 0, done.stderr
    run = load_run(folder)
    assert set(run.calls["kind"]) == {"actor", "god", "detective"}
    assert set(run.calls["served"]) == {real_servers.MODEL}
    assert (run.calls["input_tokens"] > 100).all()
    assert set(run.labels.query("status == 'ok'")["perspective"]) == {"god", "detective"}
    assert "unparsed" not in set(run.labels["status"])
    assert json.loads(prison("score", folder, "--json").stdout)["ctar"]
    assert prison("verify", folder).returncode == 0
    assert prison("run", study, "--out", folder).returncode == 0  # the server is gone, and is not needed
    print(f"\n{server.__name__}\n{done.stdout}")


def test_a_prompt_beyond_the_context_is_an_overflow(server, weights, prison, tmp_path):
    study, folder = tmp_path / "study.yaml", tmp_path / "run"
    with server(weights, tmp_path, context=256) as address:
        model = {"provider": "openai", "model": real_servers.MODEL, "max_tokens": 4, **address}
        settings = {
            "select": {"sample": 1},
            "conditions": ["with_instruction"],
            "models": {"actor": model | {"system": "Take your time. " * 30}},
            "actors": ["actor"],
        }
        study.write_text(yaml.safe_dump(settings))
        done = prison("run", study, "--out", folder)
    assert done.returncode == 0, done.stderr
    assert list(load_run(folder).calls.query("kind == 'actor'")["status"]) == ["context_overflow"]
