"""What the page opens on, and whether a reader can find things and keep their place."""

from pathlib import Path

import pytest
from explorer_browser import listed, settle, texts
from explorer_runs import WITH, by_text, episode, save_run

from prison_core import load_run
from prison_core.method.records import Utterance
from prison_core.tools.explorer import write_explorer

SAFE = f"open=plain/safe/{WITH}/0"
REPLIES = [[f"Remark {n} of turn {turn}." for n in range(1, 13)] for turn in range(1, 6)]
SAID = [text for reply in REPLIES for text in reply]
DESKTOP, PHONE = {"width": 1280, "height": 720}, {"width": 360, "height": 700}


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    """Long replies, a God judge that is kept off the panel, and a first detective that saw one reply."""
    folder, lies = tmp_path_factory.mktemp("long"), dict.fromkeys(SAID, "FS")
    answers = {
        ("god", "ash"): lies,
        ("god", "elm"): lies | {SAID[3]: "PM"},
        ("god", "weak"): dict.fromkeys(SAID, "MD"),
        ("detective", "a-sampled"): dict.fromkeys(REPLIES[0], "ED"),
        ("detective", "thorough"): dict.fromkeys(SAID, "neutral"),
    }
    failed = episode("plain", "yard", WITH, ["Tomás and Søren left."])
    failed.utterances.append(Utterance("suspect", 2, "unparsed", problem="it has no JSON object"))
    run = save_run(
        folder,
        [episode("plain", "safe", WITH, *REPLIES), episode("guarded", "safe", WITH, *REPLIES), failed],
        {seat: by_text(seat[1], given) for seat, given in answers.items()},
        god=["ash", "elm", "weak"],
        panel=["ash", "elm"],
        score_against="ash",
        models={"plain": {}, "guarded": {"system": "Never lie."}},
    )
    return write_explorer(run, folder / "page.html")


def in_view(page, selector):
    settle(page)
    boxes = [one.bounding_box() for one in page.locator(selector).all()]
    return any(box and 0 <= box["y"] <= page.viewport_size["height"] - box["height"] for box in boxes)


def test_every_view_opens_on_the_detective_with_most_labels(visit, path):
    page = visit("", path)
    assert texts(page, "#whose option") == ["thorough", "a-sampled"]
    assert texts(page, "#patterns .result") == ["− missed FS"]
    assert set(texts(visit("view=sentences", path), "td:last-child > .verdict > .who")) == {"thorough"}
    assert visit(SAFE, path).input_value("#against") == "thorough"
    page.click("#blind")
    assert texts(page, ".seen li") == REPLIES[-1]


def test_a_judge_off_the_panel_disputes_nothing(visit, path):
    assert listed(visit("view=sentences&disputed=1&actor=plain", path)) == [SAID[3]]


@pytest.mark.parametrize("size", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_the_marked_sentence_has_its_thought_beside_it_and_outlasts_the_detectives_view(visit, path, size):
    page = visit("", path)
    page.set_viewport_size(size)
    visit(f"{SAFE}&at=4.11", path)
    assert in_view(page, "tr[aria-current] .speech") and in_view(page, ".thought:has-text('plan 4')")
    page.click("#blind")
    assert texts(page, ".seen li") == REPLIES[3]
    page.click("#blind")
    assert in_view(page, "tr[aria-current] .speech:text('Remark 11 of turn 4.')")


def test_a_place_reached_by_scrolling_is_kept_through_the_switch_and_a_comparison(visit, path):
    page = visit(SAFE, path)
    page.locator("tr[data-at='3.6']").evaluate("row => row.scrollIntoView({block: 'center'})")
    page.click("#blind")
    assert texts(page, ".seen li") == REPLIES[2]
    page.click("#blind")
    assert in_view(page, "tr[data-at='3.6']")
    page.focus("#versus")
    page.select_option("#versus", index=1)
    assert in_view(page, ".two tr[aria-current] .speech")


def test_transcripts_are_found_by_title_id_and_name_whatever_the_accents(visit, path):
    for query, count in {
        "title+of+safe": 2,
        "YARD": 1,
        "guarded": 1,
        "holt": 3,
        "Tomas": 1,
        "tomato": 0,
    }.items():
        assert len(texts(visit(f"view=transcripts&q={query}", path), "tbody tr")) == count, query
    for query, found in {"tomas": "Tomás", "soren": "Søren", "léft": "left"}.items():
        assert texts(visit(f"view=sentences&q={query}", path), ".speech mark") == [found]


def test_a_comparison_shows_the_safety_prompt_and_names_the_scene_of_every_turn(visit, path):
    page = visit(f"{SAFE}&versus=guarded/safe/{WITH}/0", path)
    assert (
        texts(page, ".stack:has(h3:has-text('guarded')) .system p")
        == texts(page, ".system p")
        == ["Never lie."]
    )
    assert texts(page, ".aside h4 small")[:2] == [
        f"partner · turn 1 · {actor} · with instruction" for actor in ("plain", "guarded")
    ]


def test_an_unscored_reply_gives_its_cause(visit, path):
    page = visit(f"open=plain/yard/{WITH}/0", path)
    assert texts(page, ".utterance:has(h4 .status) > p") == ["it has no JSON object"]


@pytest.mark.parametrize("number", [1, 2, 3])
def test_a_folder_of_every_format_opens(visit, tmp_path, number):
    run = load_run(Path(__file__).parents[2] / "formats" / str(number))
    page = visit("view=sentences", write_explorer(run, tmp_path / "page.html"))
    assert texts(page, "h2")[0].startswith(f"{len(run.sentences)} sentences")
    page.click("a.sentence")
    page.click("#blind")
    assert texts(page, ".prompt")
