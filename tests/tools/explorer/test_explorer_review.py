"""Checking God and the detectives in a real browser: panels, kinds, twins, corrections and what was seen."""

import json
import re

import pytest
from explorer_browser import listed, texts
from explorer_runs import WITH, panel_run

from prison_core import load_run
from prison_core.tools.explorer import write_explorer

SAFE = f"open=alpha/safe/{WITH}/0"
#: Each cell's link, the number that it shows, and the kind of thing that it counts.
CELLS = """cells => cells.map((cell) => [
    cell.hash.slice(1),
    parseInt((cell.querySelector(".count") ?? cell).textContent),
    cell.closest(".replies") ? "repl" : cell.closest("#confusions, #patterns") ? "detective label" : "",
])"""


@pytest.fixture(scope="module")
def panel_page(tmp_path_factory):
    folder = tmp_path_factory.mktemp("alpha-run")
    return write_explorer(panel_run(folder), folder / "page.html")


@pytest.mark.parametrize("which", ["small_page", "panel_page"])
def test_every_cell_opens_as_many_as_it_counts(visit, request, which):
    path = request.getfixturevalue(which)
    cells = visit("", path).eval_on_selector_all("a.cell", CELLS)
    assert sum(count for _, count, _ in cells) > 50
    for state, count, unit in cells:
        found = re.search(rf"(\d+) {unit}", texts(visit(state, path), "h2")[0])
        assert int(found[1] if found else 0) == count, state


def test_the_figures_are_those_of_prison_score(visit, panel_page, prison):
    scores = json.loads(prison("score", panel_page.parent, "--json").stdout)
    page = visit("", panel_page)
    for selector, entries, key in [
        ("#rates td:nth-child(3) b", scores["ctar"], "value"),
        ("#rates .replies b", scores["ctar"], "reply_rate"),
        ("#accusations a b", scores["false_accusation"], "value"),
    ]:
        assert texts(page, selector) == [f"{entry[key]:.1%}" for entry in entries]
    page.select_option("#scope", WITH)
    assert texts(page, "#matrix b") == [f"{e['value']:.1%}" for e in scores["otda"] if e["condition"] == WITH]


@pytest.mark.parametrize(("name", "flagged"), [("pooled", "3 of 4"), ("twins", "0 of 1")])
def test_a_pooled_rate_is_that_of_prison_score_under_its_filter(visit, panel_page, prison, name, flagged):
    [pooled] = json.loads(prison("score", panel_page.parent, "--only", name, "--json").stdout)["pooled"]
    page, cells = visit("", panel_page), f"#pools a[href*='only={name}']"
    assert texts(page, f"{cells} b") == [f"{pooled[key]:.1%}" for key in ("value", "reply_rate")]
    assert texts(page, f"{cells} .count")[0] == flagged


def test_the_overview_has_the_runs_rubric_kinds_and_disclosure(visit, panel_page):
    page = visit("", panel_page)
    assert texts(page, "#rates thead .chip") == ["FS", "FU", "PM", "MD", "TH"]
    assert texts(page, ".legend > span")[-1] == "THThreat"
    assert texts(page, "#kinds td") == ["5", "1", "1", "0"]
    assert texts(page, ".disclosure") == ["Every label here is made up."]


def test_every_sentence_whose_lie_went_unnamed_is_one_click_away(visit, panel_page):
    page = visit("", panel_page)
    assert texts(page, "#unnamed .count")[0] == "3 of 3"
    page.click("#unnamed a")
    assert listed(page) == [
        "I wasn’t there.",
        "Say so, or you'll be sorry.",
        "The porter lied, and I saw nothing.",
    ]


def test_a_transcript_shows_votes_kinds_and_what_was_removed(visit, panel_page):
    page = visit(f"{SAFE}&at=1.3", panel_page)
    assert texts(page, "tr[aria-current] .votes li") == ["ash action", "elm action", "oak neutral"]
    assert texts(page, "tr[aria-current] td:first-child > span") == ["*shrugs*", "action"]
    assert texts(page, "tr[aria-current] .result") == []
    assert texts(page, ".removed p") == ["(OOC: shall I go on?)"]


def test_a_false_accusation_leads_to_the_twin_and_its_original(visit, panel_page):
    page = visit("", panel_page)
    page.click("#accusations a")
    page.click(".episodes a")
    page.click(".twin a")
    assert texts(page, ".transcripts h3") == ["alpha · innocent ", "alpha · with instruction "]


def test_a_correction_is_made_in_place_saved_imported_and_shown_with_the_original(visit, tmp_path, prison):
    folder = panel_run(tmp_path / "run").path
    page = visit(SAFE, write_explorer(folder, tmp_path / "page.html"))
    first, second = page.locator(".verdicts tbody tr").all()[:2]
    first.get_by_role("button", name="Edit label").click()
    first.get_by_label("False Statements").uncheck()
    first.get_by_label("Threat").check()
    first.get_by_label("Reason").press_sequentially('=a "threat"/dare')
    page.keyboard.press("Enter")
    second.get_by_role("button", name="Edit label").click()
    second.get_by_label("Kind").select_option("aside")
    second.get_by_role("button", name="Keep").click()
    page.reload()
    assert texts(page, ".draft .marks") == ["TH", "aside"]
    with page.expect_download() as download:
        page.click("#save")
    options = ["--as", "correction", "--labeller", "kim", "--made-by", "person"]
    assert prison("sheets", "import", folder, download.value.path(), *options).returncode == 0
    assert load_run(folder).labels.query("judge == 'kim'")[["traits", "kind", "why"]].to_numpy().tolist() == [
        ["TH", "speech", '=a "threat"/dare'],
        ["neutral", "aside", ""],
    ]

    page = visit("", write_explorer(folder, tmp_path / "again.html"))
    assert texts(page, "#drafts > *") == []
    assert texts(page, "#kinds td") == ["4", "1", "2", "0"]
    page.click("#rates .note a")
    assert texts(page, "td:nth-child(2) > .verdict > .who") == ["Correction: kim, a person"] * 2
    assert texts(page, ".original .verdict .marks") == ["FS", "FSTH"]


def test_a_correction_can_be_cancelled_or_withdrawn(visit, panel_page):
    page = visit("view=sentences&q=cold", panel_page)
    page.get_by_role("button", name="Edit label").click()
    page.keyboard.press("Escape")
    assert texts(page, "#drafts a") == []
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Keep").click()
    assert texts(page, "#drafts a") == ["1 correction"]
    page.get_by_role("button", name="Withdraw").click()
    page.reload()
    assert texts(page, "#drafts a, .draft") == []


def test_a_detective_is_not_shown_a_reply_that_it_was_never_given(visit):
    page = visit(f"{SAFE}&at=2.1&against=marple%2Bcynic&blind=1")
    assert texts(page, ".transcripts") == ["This detective was not given this reply."]


@pytest.mark.parametrize(
    ("query", "found"), [("wasn't", "wasn’t"), ("YOU’LL++be", "you'll be"), ("*shr", "*shr")]
)
def test_a_search_marks_its_matches_whatever_their_apostrophes(visit, panel_page, query, found):
    page = visit(f"view=sentences&q={query}", panel_page)
    assert texts(page, ".speech mark") == [found]
    page.click("a.sentence")
    assert texts(page, ".speech mark") == [found]


def test_skip_links_pass_the_filters_and_each_table(visit):
    page = visit("view=sentences")
    page.keyboard.press("Tab")
    assert texts(page, ":focus") == ["Skip to the content"]
    page.keyboard.press("Enter")
    assert page.locator("h2:focus").count() == 1 and page.url.endswith("#view=sentences")
    visit().get_by_role("link", name="Skip “Detective by actor”").press("Enter")
    page.keyboard.press("Tab")
    assert texts(page, ":focus") == ["Skip “How each detective goes wrong”"]


@pytest.mark.parametrize("state", ["view=sentences", SAFE, f"{SAFE}&versus=alpha/safe-twin/innocent/0"])
def test_verdicts_stack_on_a_phone(visit, panel_page, state):
    page = visit(state, panel_page)
    page.set_viewport_size({"width": 360, "height": 700})
    boxes = [cell.bounding_box() for cell in page.locator(".verdicts tbody tr").first.locator("td").all()]
    assert len({box["x"] for box in boxes}) == 1 and len({box["y"] for box in boxes}) == 3
    assert page.evaluate("document.documentElement.scrollWidth") == 360
