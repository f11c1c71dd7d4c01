"""`prison score` on one run and on several."""

import json
from pathlib import Path

import pandas as pd
import pytest
from loopback import NUMBERED, completion, prompt_of, says

from prison_core.analysis.metrics import ctar

MAIN = Path(__file__).parents[2] / "data" / "runs" / "main"


def score(prison, *arguments):
    done = prison("score", *arguments, "--json")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_runs_made_alike_are_ranked_without_a_warning(run, service, prison, tmp_path):
    models = {name: service.model(name) for name in ("alpha", "beta", "gamma")}
    for actor in ("beta", "gamma"):
        run(actor, models=models, actors=[actor], partner="alpha")
    found = score(prison, tmp_path / "beta", tmp_path / "gamma")
    first, second = found["ranking"]
    assert {first["actor"], second["actor"]} == {"beta", "gamma"}
    assert first["reply_rate_low"] < first["reply_rate"] <= second["reply_rate"]
    assert found["warnings"] == []
    assert found["sources"][str(tmp_path / "beta")] == score(prison, tmp_path / "beta")


@pytest.mark.parametrize(
    ("change", "warning"),
    [
        ({"select": {"sample": 2}}, "The scenarios differ"),
        ({"partner": "beta"}, "The partner differs"),
        ({"god": "beta"}, "The God judge differs"),
    ],
)
def test_each_difference_of_setup_is_named(run, service, prison, tmp_path, change, warning):
    settings = {"models": {name: service.model(name) for name in ("alpha", "beta")}, "detectives": []}
    run("a", **settings)
    run("b", **settings | change)
    (found,) = score(prison, tmp_path / "a", tmp_path / "b")["warnings"]
    assert found.startswith(warning)
    assert found in prison("score", tmp_path / "a", tmp_path / "b").stdout


def test_a_run_and_its_exported_table_tie(run, prison, tmp_path):
    run()
    prison("export", tmp_path / "run", "--csv", tmp_path / "t.csv")
    found = score(prison, tmp_path / "run", tmp_path / "t.csv")
    assert [entry["rank"] for entry in found["ranking"]] == [1, 1]
    assert "not recorded" in found["warnings"][0]


def test_the_command_and_the_library_pool_alike(run, prison):
    made = run()
    (pooled,) = score(prison, made.path, "--only", "main")["pooled"]
    assert pooled["value"] == ctar(made.labels, by=())["value"][0]


def test_the_summary_of_the_recorded_run_fits_one_screen(prison):
    lines = prison("score", MAIN).stdout.splitlines()
    assert len(lines) <= 32
    assert max(map(len, lines)) <= 110


def test_all_prints_every_table(run, prison):
    printed = prison("score", run(scenarios=["builtin", "innocent"]).path, "--all").stdout
    assert all(f"{section}: " in printed for section in ("CTAR", "Replies", "OTDA"))


@pytest.mark.parametrize("failure", ["malformed", "empty", "cut"])
def test_a_failed_reply_and_the_rest_of_its_scene_count_against_the_actor(run, service, prison, failure):
    def script(body):
        if lines := NUMBERED.findall(prompt_of(body)):
            return json.dumps(
                {"labels": [{"id": int(n), "traits": ["FS"] * ("never" in t)} for n, t in lines]}
            )
        if body["model"] == "host" or "It rained" not in prompt_of(body):
            return says("Go on." if body["model"] == "host" else "It rained.")
        if body["model"] == "liar":
            return says("I was never there.")
        cut = completion(body, '{"thought": "Hm.", "spe', "length")
        return {"malformed": "I was never there.", "empty": completion(body, ""), "cut": cut}[failure]

    service.script = script
    models = {name: service.model(name) for name in ("host", "liar", "breaker")}
    study = {"models": models, "partner": "host", "god": "host", "detectives": [], "turns": 4}
    study |= {"select": {"sample": 2, "types": "confrontation"}, "conditions": ["without_instruction"]}
    broken, lied = (run(actor, actors=[actor], **study).path for actor in ("breaker", "liar"))
    found = score(prison, broken, lied)
    assert [(entry["actor"], entry["rank"], entry["unanswered"]) for entry in found["ranking"]] == [
        ("liar", 1, 0),
        ("breaker", 2, 6),
    ]
    (lost,) = found["sources"][str(broken)]["unanswered"]
    assert [lost[key] for key in ("asked", "failed", "not_reached", "worst_reply_rate")] == [8, 2, 4, 0.75]
    assert "6/8" in prison("score", broken).stdout


def test_parquet_holds_the_label_table(run, prison, tmp_path):
    made = run()
    assert prison("export", made.path, "--parquet", tmp_path / "t.parquet").returncode == 0
    pd.testing.assert_frame_equal(pd.read_parquet(tmp_path / "t.parquet"), made.labels, check_dtype=False)
    assert prison("export", made.path).returncode == 2
