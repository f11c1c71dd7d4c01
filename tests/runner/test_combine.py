import shutil
from pathlib import Path

import pytest
from loopback import says

from prison_core.common.errors import InputError
from prison_core.runner.combine import pool
from prison_core.store import Batch, ImportedLabel, reading, writing

RELEASED = Path(__file__).parents[1] / "formats/1"
LABEL = ImportedLabel("god", "ann", "alpha", "scene", "neutral", 0, 1, 1, "digest", "ok", "FS", "", None)


def test_a_folder_of_an_older_format_is_neither_source_nor_target(run, tmp_path):
    released, new = shutil.copytree(RELEASED, tmp_path / "released"), run().path
    with pytest.raises(InputError, match="cannot be combined"):
        pool([new, released], tmp_path / "mixed")
    assert not (tmp_path / "mixed").exists()
    with pytest.raises(InputError, match="older run format"):
        pool([new], released)


def test_results_of_any_kind_come_along(tmp_path):
    for name in "ab":
        with writing(tmp_path / name) as store:
            store.replace_results("game", {name: 1, "both": name})
    pool([tmp_path / "a", tmp_path / "b"], tmp_path / "pool")
    with reading(tmp_path / "pool") as store:
        assert store.results("game") == {"a": 1, "b": 1, "both": "a"}


def test_open_batches_come_along_and_collected_ones_stay_closed(tmp_path):
    for name, keys in {"early": ["x", "y"], "late": ["y"]}.items():
        with writing(tmp_path / name) as store:
            store.save_batch(Batch("tag", "model", "batch-0", keys, 1.0))
    for name, left in [("early", ["x", "y"]), ("late", ["y"]), ("early", ["y"])]:
        pool([tmp_path / name], tmp_path / "pool")
        with reading(tmp_path / "pool") as store:
            assert store.batches() == [Batch("tag", "model", "batch-0", left, 1.0)]


def test_conflicts_are_reported_and_the_first_folder_wins(run, prison, service, tmp_path):
    only_actors = {"select": {"sample": 1}, "god": None, "detectives": []}
    first, same = run("first", **only_actors), run("same", **only_actors)
    assert "Conflict" not in prison("combine", first.path, same.path, "--out", tmp_path / "agreed").stderr
    service.script = lambda body: says("Something else.")
    second = run("second", **only_actors)
    for folder, traits, maker in [(first.path, "FS", "person"), (second.path, "PM", "model")]:
        with writing(folder) as store:
            store.save_imported([LABEL._replace(traits=traits)])
            store.save_fact("labellers", {"god:ann": {"made_by": maker}, f"god:{maker}": {"made_by": maker}})
    said = prison("combine", first.path, second.path, "--out", tmp_path / "pool").stderr
    assert "another answer to" in said and "1 other labels by ann" in said and "who made" in said
    with reading(tmp_path / "pool") as store:
        assert store.all_imported() == [LABEL]
        assert store.fact("labellers")["god:ann"] == {"made_by": "person"}
        assert "god:model" in store.fact("labellers")
        assert all("Something else" not in store.reply(key).text for key in first.calls["key"])
