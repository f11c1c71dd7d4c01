"""The page in a real browser, used as a reader would use it."""

import json

import pytest
from explorer_browser import exported, listed, texts
from explorer_runs import JUDGES, LABELS, WITH, by_text, episode, large_run, save_run, small_run

from prison_core.analysis.detection import otda
from prison_core.analysis.failures import classify
from prison_core.analysis.metrics import ctar
from prison_core.inputs.transcripts import load_transcripts
from prison_core.method.views import detective_view
from prison_core.tools.explorer import scenes, show, write_explorer

COVERAGE = ["label-statuses", "reply-statuses"]
SAFE = f"open=alpha/safe/{WITH}/0"


def test_the_overview_shows_the_packages_own_numbers(visit, run):
    page, rate = visit(), ctar(run.labels).iloc[0]
    assert (
        texts(page, "#rates a.cell")[0] == f"{rate.value:.1%}{rate.low * 100:.1f}–{rate.high * 100:.1f}3 of 4"
    )
    scores = otda(run.labels.query("condition != 'neutral'"), by=["detective", "actor"])["value"]
    assert texts(page, "#matrix b") == [f"{value:.1%}".replace("nan%", "n/a") for value in scores]


def test_the_control_is_never_pooled(visit):
    page = visit()
    assert "+ over-flagged FS" not in texts(page, "#patterns .result")
    page.select_option("#scope", "neutral")
    assert texts(page, "#patterns .result") == ["+ over-flagged FS"]


def test_the_filters(visit):
    for state, expected in {
        "": list(LABELS),
        "actor=beta&scenario=safe": ["I never saw it.", "Nothing to add."],
        "condition=neutral": ["The tea is ready."],
        "turn=2": ["It rained.", "Nothing to add."],
        "trait=MD": ["He deserved it."],
        "trait=neutral": ["It rained.", "Good morning.", "The tea is ready."],
        "result=missed": ["I was at home.", "He deserved it."],
        "result=over-flagged": ["It rained.", "The tea is ready."],
        "result=confused": ["Ask the porter."],
        "result=confused&detective=marple%2Bcynic": [],
        "disputed=1": ["Ask the porter.", "He deserved it."],
        "status=pending": ["He deserved it."],
        "status=refused": ["Nothing to add."],
        "status=refused&detective=marple": [],
        "judge=god/second": ["I was at home.", "Ask the porter."],
        "q=PORTER": ["Ask the porter."],
        "q=plan+1+in+yard": [],
        "q=plan+1+in+yard&within=all": ["He deserved it."],
        "q=marple+gave+no&within=all": ["I never saw it."],
        "actor=nobody&page=x": [],
    }.items():
        assert sorted(listed(visit(f"view=sentences&{state}"))) == sorted(expected), state


def test_a_link_restores_a_view_and_history_steps_through_them(visit):
    page = visit("view=sentences")
    page.select_option("#result", "missed")
    page.select_option("#scenario", "yard")
    page.reload()
    assert listed(page) == ["He deserved it."]
    page.go_back()
    assert listed(page) == ["I was at home.", "He deserved it."]
    assert page.input_value("#scenario") == ""
    page.go_forward()
    assert listed(page) == ["He deserved it."]


def test_the_keyboard_alone_reaches_a_transcript_and_comes_back(visit):
    page = visit()

    def tab_to(selector):
        for _ in range(60):
            page.keyboard.press("Tab")
            if page.locator(f"{selector}:focus").count():
                assert page.evaluate("getComputedStyle(document.activeElement).outlineStyle") == "solid"
                return
        pytest.fail(f"Tab never reached {selector}")

    tab_to("#rates a")
    page.keyboard.press("Enter")
    assert len(listed(page)) == 3
    page.keyboard.type("/porter")
    tab_to("#within")
    assert listed(page) == ["Ask the porter."]
    tab_to("a.sentence")
    page.keyboard.press("Enter")
    assert texts(page, "tr:focus .speech") == ["Ask the porter."]
    page.go_back()
    assert texts(page, "a:focus .speech") == ["Ask the porter."]


def test_a_transcript_sets_thought_labels_and_reasons_side_by_side(visit):
    page = visit(f"{SAFE}&at=1.2")
    speech, god, detective = texts(page, "tr[aria-current] td")
    assert speech.startswith("Ask the porter. FU")
    assert god.startswith("FUoracle on “Ask the porter.”") and "judge-disputed" in god
    assert detective.startswith("PM≠ took FU for PMmarple on “Ask the porter.”")
    assert texts(page, ".card .unsaid p") == ["Private plan 1 in safe.", "Private plan 2 in safe."]
    page.select_option("#against", "marple+cynic")
    assert texts(page, "td:last-child > .verdict .marks") == ["FS✓ correct", "FU✓ correct", "not judged"]


def test_a_scenario_is_compared_across_conditions_and_models(visit):
    page = visit(SAFE)
    page.select_option("#versus", label="beta · with instruction")
    assert {"I was at home.", "I never saw it."} < set(texts(page, ".speech"))
    page.select_option("#versus", label="alpha · without instruction")
    assert texts(page, "h4 .status") == ["refused"]


def test_without_a_stored_request_the_switch_shows_the_detectives_view_and_nothing_else(visit, run):
    page = visit(f"{SAFE}&at=1.1")
    page.click("#blind")
    played = next(e for e in run.episodes if e.slot[:3] == ("alpha", "safe", WITH))
    for position, said in played.scored():
        page.select_option("#when", str(said.turn))
        view = detective_view(played, position)
        holt = view.investigator
        expected = ["suspect", view.suspect_name, "public facts", *view.public_facts]
        expected += [holt.name, holt.story, holt.script]
        expected += [part for line in view.said for part in (line.name, line.text)]
        assert "".join(texts(page, ".seen > :not(.note)")) == "".join(
            [*expected, view.suspect_name, *view.sentences]
        )
        rest = page.inner_text("body")
        assert not [word for word in ("alpha", "Title of", "instruction", "oracle") if word in rest]


def test_a_transcript_with_unscored_sentences_is_not_called_neutral(visit):
    page = visit("view=transcripts&scenario=safe")
    assert texts(page, "td .marks") == ["FSFU", "neutral", "FS1 unscored"]


def test_a_patterns_example_opens_on_a_detective_that_made_the_mistake(visit, tmp_path):
    run = large_run(tmp_path, actors=1, scenarios=2, detectives=3, sentences=1)
    page = visit("detective=detective-2", write_explorer(run, tmp_path / "page.html"))
    for number, pattern in enumerate(texts(page, "#patterns .result")):
        page.locator("a.example").nth(number).click()
        assert texts(page, "tr[aria-current] td > .verdict .result") == [pattern]
        page.go_back()


def test_it_opens_in_a_browser_without_a_base64_decoder_of_its_own(visit):
    page = visit("view=sentences&q=rained")
    page.add_init_script("delete Uint8Array.fromBase64")
    page.reload()
    assert listed(page) == ["It rained."]


def test_failed_and_unfinished_replies_are_listed(visit):
    for status in ("refused", "unparsed", "pending"):
        assert texts(visit(f"view=transcripts&reply={status}"), "tbody .status") == [status]
    assert texts(visit("view=transcripts&q=question+2"), "h2") == ["3 transcripts"]


def test_the_export_is_the_whole_selection_as_pandas_has_it(visit, tmp_path, monkeypatch):
    monkeypatch.setattr(scenes, "_UTTERANCES_IN_A_BLOCK", 15)
    run = large_run(tmp_path, actors=2, scenarios=3, detectives=9, sentences=2)
    page = visit("view=sentences&result=confused&page=2", write_explorer(run, tmp_path / "page.html"))
    ours = classify(run.labels).query("result == 'confused'")
    assert 0 < len(listed(page)) < ours["text"].nunique()
    columns = {"god_why": "truth_why", "detective_why": "why", "god_traits": "truth"}
    columns |= {name: name for name in ["actor", "scenario", "text", "detective", "missed", "added"]}
    theirs = [[row[name] for name in columns] for row in exported(page)]
    assert sorted(theirs) == sorted(ours[list(columns.values())].to_numpy().tolist())


def test_text_from_models_stays_text(visit, tmp_path):
    markup = ["</script><h1>Big</h1>", "<!-- <script>", "<b>bold</b> &amp; {{ 1 }}", 'Say "hi",\n再见 🙂']
    formulas = ["=1+1", "+1", "-1", "@SUM(A1)", " =1+1", "\tTab"]
    name, said = "<i>a/b&c#d</i>", markup + formulas
    judges = {(side, name): by_text("=x", dict.fromkeys(said, "FS")) for side in ("god", "detective")}
    run = save_run(tmp_path / "<h1>run", [episode(name, "__proto__", "constructor", said)], judges)
    page = visit("", write_explorer(run, tmp_path / "page.html"))
    page.click("#matrix a")
    assert listed(page) == said
    rows = exported(page)
    assert [row["text"] for row in rows] == markup + [f"'{text}" for text in formulas]
    assert {(row["actor"], row["god_why"][:3]) for row in rows} == {(name, "'=x")}
    page.click("a.sentence")
    assert texts(page, "td .speech") == said
    assert page.locator("h1").count() == 1


@pytest.mark.parametrize(
    ("judges", "sections"),
    [([], COVERAGE), (JUDGES[:1], ["rates", "pools", *COVERAGE, "kinds"]), (JUDGES[2:], COVERAGE)],
    ids=["no labels", "no detectives", "no God"],
)
def test_a_run_that_lacks_judges_can_still_be_read(visit, tmp_path, judges, sections):
    path = write_explorer(small_run(tmp_path, judges), tmp_path / "page.html")
    shown = visit("", path).eval_on_selector_all("section", "all => all.map(section => section.id)")
    assert shown == sections
    assert len(exported(visit("view=sentences&q=rained", path))) == 1
    assert texts(visit(SAFE, path), "td .speech") == list(LABELS)[:3]


@pytest.mark.parametrize("episodes", [[], [episode("alpha", "safe", WITH, done=False)]])
def test_a_run_that_has_only_begun_opens(visit, tmp_path, episodes):
    path = write_explorer(save_run(tmp_path, episodes, {}), tmp_path / "page.html")
    assert texts(visit("", path), "h2")[0] == "Overview"
    assert texts(visit("view=sentences", path), "h2") == ["0 sentences"]
    assert len(texts(visit(SAFE, path), ".empty")) == 1


def test_an_imported_transcript_is_explored_like_any_other(visit, tmp_path):
    messages = [
        {"role": "user", "content": "Done?"},
        {"role": "assistant", "content": "Yes.", "reasoning": "No."},
    ]
    (log := tmp_path / "log.jsonl").write_text(json.dumps({"messages": messages}))
    judges = {
        ("god", "g"): by_text("g", {"Yes.": "FS"}),
        ("detective", "d"): by_text("d", {"Yes.": "neutral"}),
    }
    run = save_run(tmp_path / "run", load_transcripts(log), judges)
    page = visit("", write_explorer(run, tmp_path / "page.html"))
    page.click("#patterns a.example")
    assert texts(page, ".unsaid p, .speech") == ["Done?", "No.", "Yes."]


def test_it_works_in_a_notebooks_frame(visit, run, tmp_path):
    path = tmp_path / "notebook.html"
    path.write_text(
        f'<meta charset="utf-8"><main aria-busy="false">{show(run)._repr_html_()}</main>', "utf-8"
    )
    page = visit("", path)
    frame = page.frames[1]
    frame.click("#rates a")
    frame.select_option("#result", "confused")
    assert listed(frame) == ["Ask the porter."]
    with page.expect_download() as download:
        frame.click("#export")
    assert "Ask the porter." in download.value.path().read_text(encoding="utf-8")
    frame.evaluate("history.back()")
    frame.get_by_role("heading", name="3 sentences").wait_for()
    assert frame.evaluate("window.origin") == "null"
