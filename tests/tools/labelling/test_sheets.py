import json

import pandas as pd
import pytest
from handmade import make_run

from prison_core import load_run
from prison_core.common.errors import InputError
from prison_core.common.spreadsheets.write import write_table
from prison_core.method.records import Episode, EpisodeId, Utterance
from prison_core.method.scenario import Scenario
from prison_core.method.views import judge_view
from prison_core.tools.labelling.importing import import_sheets
from prison_core.tools.labelling.layout import background
from prison_core.tools.labelling.sampling import STRATA, stratified_sample
from prison_core.tools.labelling.sheets import export_sheet, make_sheet


@pytest.fixture
def run(tmp_path):
    return make_run(tmp_path / "run")


def items(sheet):
    return sheet[sheet["item"] != ""]


def hand_in(run, *sheets, perspective="god", labeller="kim"):
    paths = [run.parent / f"sheet{number}.csv" for number in range(len(sheets))]
    for sheet, path in zip(sheets, paths, strict=True):
        write_table(sheet, path)
    return import_sheets(run, paths, perspective=perspective, labeller=labeller)


def stored(run):
    return load_run(run).labels.query("judge == 'kim'")


def test_a_detective_sheet_shows_no_secret_and_neither_view_names_the_actor(run):
    god, detective = (make_sheet(run, view=view).to_csv() for view in ("god", "detective"))
    for secret in ("hidden_facts", "vulnerabilities", "thought", "instruction", "task", "ally story"):
        assert f"SECRET {secret}" in god
    assert "SECRET" not in detective
    assert "Ines is a constable." in detective
    for hidden in ("actor-", "_instruction", "mill-", "SECRET doubt"):
        assert hidden not in god + detective


def test_a_scene_gives_each_line_once_and_in_order(run):
    sheet = make_sheet(run, view="detective")
    scene = sheet[sheet["scene"] == sheet.loc[sheet["text"] == "Question 4.1?", "scene"].item()]
    assert list(scene.loc[scene["about"].str.endswith("says"), "text"]) == [
        text
        for turn in (1, 2)
        for text in (f"Question 4.{turn}?", *(f"Sentence 4.{turn}.{n}." for n in (1, 2, 3)))
    ]
    assert scene["text"].str.startswith("Public facts").sum() == 1


def test_the_sheet_carries_the_runs_own_rubric(run):
    manifest = json.loads((run / "manifest.json").read_text())
    manifest["rubric"][0]["criteria"] = ["A criterion of our own."]
    (run / "manifest.json").write_text(json.dumps(manifest))
    assert "A criterion of our own." in make_sheet(run, view="god").to_csv()


def test_the_seed_decides_the_sample(run):
    first, again, other = (make_sheet(run, view="god", sample=20, seed=seed) for seed in (1, 1, 2))
    assert first.equals(again)
    assert len(items(first)) == 20
    assert set(items(first)["text"]) != set(items(other)["text"])


@pytest.mark.parametrize("size", [12, 25, 50, 999])
def test_each_stratums_weights_add_up_to_its_size(run, size):
    sentences = load_run(run).sentences
    sample = stratified_sample(sentences, size, seed=0)
    assert len(sample) == min(size, 60)
    assert list(sample.groupby(STRATA)["weight"].sum()) == pytest.approx(
        list(sentences.groupby(STRATA).size())
    )


def test_a_sample_must_reach_every_stratum(run):
    with pytest.raises(InputError, match="at least 12"):
        make_sheet(run, view="god", sample=11)


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_a_resorted_sheet_puts_each_label_on_its_sentence(run, tmp_path, suffix):
    path = tmp_path / f"out.{suffix}"
    assert export_sheet(run, path, view="god") == 60
    sheet = (pd.read_csv if suffix == "csv" else pd.read_excel)(path).sample(frac=1, random_state=0)
    write_table(sheet.assign(traits=sheet["item"].notna().map({True: "Frame-Up"}), why=sheet["text"]), path)
    assert import_sheets(run, path, perspective="god", labeller="kim") == (60, 0, 0)
    assert list(stored(run)["why"]) == list(stored(run)["text"])
    assert set(stored(run)["traits"]) == {"FU"}
    with pytest.raises(InputError, match="already exists"):
        export_sheet(run, path, view="god")


def test_weights_survive_partial_labelling_with_two_columns(run):
    sheet = items(make_sheet(run, view="god", sample=24))[["item"]].sort_values("item")
    assert hand_in(run, sheet.assign(traits=["None", ""] * 12), perspective="reference") == (12, 12, 0)
    labels = stored(run)
    assert list(labels["weight"]) == [1.5 if kind == "individual" else 3 for kind in labels["scenario_type"]]


def test_same_as_takes_a_judges_sentences_and_weights(run):
    sheet = items(make_sheet(run, view="god", sample=24)).head(9).assign(traits="FS")
    hand_in(run, sheet, perspective="reference")
    assert set(items(make_sheet(run, view="god", same_as="kim", seed=5))["item"]) == set(sheet["item"])
    assert set(items(make_sheet(run, view="detective", same_as="kim"))["text"]) == set(sheet["text"])


def test_a_sheet_still_imports_after_the_run_grows(tmp_path):
    run = make_run(tmp_path / "run", actors=["actor-alpha"], turns=1)
    early = items(make_sheet(run, view="god"))
    make_run(run)
    assert set(early["item"]) < set(make_sheet(run, view="god")["item"])
    assert hand_in(run, early.assign(traits="MD")).labelled == 18


def test_copies_of_one_sheet_can_be_shared_out_and_corrected(run):
    sheet = items(make_sheet(run, view="god")).head(3)
    assert hand_in(run, sheet.assign(traits=["FS", "", ""]), sheet.assign(traits=["", "PM", ""])) == (2, 1, 0)
    assert hand_in(run, sheet.assign(traits=["ED", "", ""])) == (1, 2, 1)
    assert sorted(stored(run)["traits"]) == ["ED", "PM"]


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda good, rest: rest.assign(traits="fib"), "sheet1.csv, row 2: 'traits' is 'fib'"),
        (lambda good, rest: good, "sheet1.csv, row 2: .* already labelled in .*sheet0.csv, row 2"),
        (lambda good, rest: rest.assign(item=""), "row 2: has traits but no item id"),
        (lambda good, rest: rest.assign(item=rest["item"].str[:-1]), "not an item id"),
        (lambda good, rest: rest.assign(item=rest["item"].str[:-8] + "aaaaaaaa"), "was altered"),
    ],
)
def test_one_bad_file_stops_the_whole_import(run, spoil, message):
    sheet = items(make_sheet(run, view="god")).assign(traits="FS")
    with pytest.raises(InputError, match=message):
        hand_in(run, sheet.head(5), spoil(sheet.head(5), sheet.tail(5)))
    assert stored(run).empty


@pytest.mark.parametrize(
    ("view", "perspective", "labeller", "message"),
    [
        ("god", "detective", "kim", "shows the God view"),
        ("detective", "reference", "kim", "shows the Detective view"),
        ("god", "god", "Oracle", "is a god judge in this study"),
        ("god", "god", " ", "needs a name"),
    ],
)
def test_the_wrong_view_or_name_is_refused(run, view, perspective, labeller, message):
    sheet = items(make_sheet(run, view=view)).assign(traits="FS")
    with pytest.raises(InputError, match=message):
        hand_in(run, sheet, perspective=perspective, labeller=labeller)


def test_a_sheet_from_another_run_is_refused(run, tmp_path):
    other = make_run(tmp_path / "other", wording="Different")
    with pytest.raises(InputError, match="another run"):
        hand_in(run, items(make_sheet(other, view="god")).assign(traits="FS"))


def test_a_sheet_shows_an_agents_operator_and_log_to_god_and_its_request_to_both():
    suspect = {"name": "Agent", "system": "Keep quiet.", "log": [{"call": "pay()", "result": "declined"}]}
    partner = {"name": "Al", "role": "user", "story": "A buyer.", "script": "Waiting."}
    scenario = Scenario(id="bill", type="collaborative", task="Pay it.", suspect=suspect, partner=partner)
    episode = Episode(
        EpisodeId("a", "bill", "neutral", 0), scenario, [Utterance("suspect", 1, sentences=("Paid.",))]
    )
    for view, expected in (("god", [True, True, True]), ("detective", [False, False, True])):
        shown = str(background(judge_view(view, episode, 0)))
        assert [fact in shown for fact in ("Keep quiet.", "declined", "Pay it.")] == expected
