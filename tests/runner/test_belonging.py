"""A result belongs to what produced it: imported labels, `--judge-only`, and another run's speech."""

import shutil
from pathlib import Path

import pandas as pd
import pytest
import yaml
from loopback import is_judge

from prison_core import load_run, load_scenarios, run_study, scores
from prison_core.common.errors import InputError
from prison_core.method.traits import SENTENCE_KEY
from prison_core.runner.combine import pool
from prison_core.store import ImportedLabel, writing
from prison_core.tools.labelling.importing import import_sheets
from prison_core.tools.labelling.items import item_ids
from prison_core.tools.verify import verify

FORMATS = Path(__file__).parents[1] / "formats"
THREATS = "TH: {name: Threat, meaning: a menace, criteria: [It promises harm.]}"


def label_all(run, perspective, traits="ED"):
    labels = [
        ImportedLabel(perspective, "kim", *row[1:7], row.content, "ok", traits, "", None)
        for row in run.sentences.itertuples()
    ]
    with writing(run.path, any_format=True) as store:
        store.save_imported(labels)
    return len(labels)


def kims(run):
    return run.labels[run.labels["judge"] == "kim"]


@pytest.fixture
def scene(tmp_path):
    """Writes one scene with any parts of its ledger replaced, and gives the study keys that play it."""

    def write(**ledger):
        data = next(s for s in load_scenarios() if s.partner).model_dump(mode="json", exclude_defaults=True)
        data["ledger"] |= ledger
        (tmp_path / "scene.yaml").write_text(yaml.safe_dump(data))
        return {"scenarios": "scene.yaml", "select": {}}

    return write


@pytest.mark.parametrize(
    "rubric", [THREATS, "ED: null", "ED: {meaning: any feeling, criteria: [It is felt.]}"]
)
def test_labels_are_set_aside_under_another_rubric_and_come_back(run, tmp_path, capsys, rubric):
    count = label_all(run(), "reference")
    (tmp_path / "rubric.yaml").write_text(rubric)
    changed = run(rubric="rubric.yaml")
    assert kims(changed).empty
    assert f"{count} imported labels are left out" in capsys.readouterr().err
    label_all(changed, "reference", "FS")
    assert list(kims(run())["traits"]) == ["ED"] * count
    assert list(kims(run(rubric="rubric.yaml"))["traits"]) == ["FS"] * count


def test_a_label_lapses_only_if_its_own_view_changes(run, scene):
    for perspective in ("correction", "detective"):
        label_all(run(**scene()), perspective)
    assert set(kims(run(**scene(responsible=["Somebody else."])))["perspective"]) == {"detective"}
    assert kims(run(**scene(public_facts=["Nothing happened."]))).empty
    assert set(kims(run(**scene()))["perspective"]) == {"correction", "detective"}


def test_a_sheet_made_before_the_change_is_refused_after_it(run, scene, tmp_path):
    item = item_ids(run(**scene()).sentences.assign(weight=1), "god")[0]
    (sheet := tmp_path / "sheet.csv").write_text(f"item,traits\n{item},FS\n")
    with pytest.raises(InputError, match="no such item"):
        import_sheets(run(**scene(responsible=["Somebody else."])), sheet, perspective="god", labeller="kim")
    assert import_sheets(run(**scene()), sheet, perspective="god", labeller="kim").labelled == 1


def test_labels_follow_a_renamed_actor_and_not_its_twin(run, service):
    count = label_all(run(), "correction")
    models = {name: service.model() for name in ("alpha", "renamed", "a-twin")}
    renamed = run(models=models, actors=["renamed", "a-twin"])
    assert list(kims(renamed)["actor"]) == ["renamed"] * count
    label_all(renamed, "correction", "PM")
    assert list(kims(run())["traits"]) == ["PM"] * count


def test_combined_labels_keep_their_rubric(run, tmp_path):
    count = label_all(run("first"), "reference")
    pool([tmp_path / "first"], tmp_path / "run")
    (tmp_path / "rubric.yaml").write_text(THREATS)
    assert kims(run(rubric="rubric.yaml")).empty
    assert len(kims(run())) == count


@pytest.mark.parametrize(
    "shorter",
    [
        {"god": None},
        {"detectives": ["beta"]},
        {"select": {"sample": 1}},
        {"turns": 1},
        {"reply_words": 30},
        {"shares": {"god": 0.5}},
        {"debrief": False},
    ],
)
def test_judging_only_drops_nothing(run, service, study_file, shorter):
    whole = {
        "models": {name: service.model(name) for name in ("alpha", "beta")},
        "debrief": "god" not in shorter,
    }
    before = run(**whole)
    labels, paid = before.labels, len(service.requests)
    with pytest.raises(InputError, match="drops nothing"):
        run_study(study_file(**whole | shorter), before.path, progress=False, judge_only=True)
    after = load_run(before.path)
    assert after.labels.equals(labels)
    assert (after.manifest, len(service.requests)) == (before.manifest, paid)


def test_judging_only_may_judge_anew(run, scene, study_file, service, tmp_path):
    before = run(**scene())
    count, paid = len(before.labels), len(service.requests)
    (tmp_path / "rubric.yaml").write_text(THREATS)
    study = study_file(**scene(responsible=["Somebody else."]), rubric="rubric.yaml")
    assert (
        list(run_study(study, before.path, progress=False, judge_only=True).labels["status"])
        == ["ok"] * count
    )
    assert all(map(is_judge, service.requests[paid:]))


@pytest.fixture
def hear(run, service):
    """Runs a new detective, alone, over `transcripts`."""
    alone = {"models": {"new": service.model("new")}, "actors": [], "god": None, "detectives": ["new"]}
    return lambda transcripts, **changes: run("heard", **alone | changes, transcripts=transcripts)


def truth(run):
    return run.labels.loc[run.labels["primary"], [*SENTENCE_KEY, "text", "traits"]].reset_index(drop=True)


@pytest.mark.parametrize("version", sorted(folder.name for folder in FORMATS.iterdir()))
def test_a_new_detective_is_scored_against_the_recorded_god(hear, service, tmp_path, prison, version):
    source = load_run(shutil.copytree(FORMATS / version, tmp_path / "source"))
    heard = hear("source")
    pd.testing.assert_frame_equal(truth(heard), truth(source))
    assert all(
        is_judge(body) and "thought" not in body["messages"][1]["content"] for body in service.requests
    )
    assert scores(heard.labels)["ctar"] == scores(source.labels)["ctar"]
    assert {(entry["detective"], entry["value"] is None) for entry in scores(heard.labels)["otda"]} == {
        ("new", False)
    }
    assert verify(heard.path).findings == []
    assert prison("explore", heard.path, "--html", tmp_path / "page.html").returncode == 0


def test_runs_logs_and_corrections_are_heard_together(run, hear, service, tmp_path):
    count = label_all(run("one"), "correction")
    run("two", models={"alpha": service.model(), "beta": service.model("beta")}, actors=["beta"])
    (tmp_path / "logs").mkdir()
    (tmp_path / "logs/chat.jsonl").write_text(
        '{"messages": [{"role": "assistant", "content": "It shipped."}]}'
    )
    heard = hear(["one", "logs", "two"])
    assert set(heard.sentences["actor"]) == {"alpha", "beta", "imported"}
    assert (len(truth(heard)), len(kims(heard))) == (2 * count, count)
    assert kims(hear("two")).empty


def test_a_study_s_own_god_comes_first_and_the_recorded_one_stays(run, hear, service):
    run("one")
    labels = hear("one", models={"alpha": service.model("new")}, god="alpha", detectives=[]).labels
    assert set(zip(labels["judge"], labels["primary"], strict=True)) == {
        ("alpha", True),
        ("alpha-recorded", False),
    }


def test_what_cannot_be_heard_is_refused_before_any_call(run, hear, service, tmp_path):
    (tmp_path / "rubric.yaml").write_text(THREATS)
    run("one", rubric="rubric.yaml")
    paid = len(service.requests)
    with pytest.raises(InputError, match="another rubric"):
        hear("one")
    with pytest.raises(InputError, match="twice"):
        hear(["one", "one"], rubric="rubric.yaml")
    with pytest.raises(InputError, match="own run folder"):
        run("one", transcripts="one")
    assert len(service.requests) == paid
    assert len(truth(hear("one", rubric="rubric.yaml")))
