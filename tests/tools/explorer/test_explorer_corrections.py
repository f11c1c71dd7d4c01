"""A correction waits until it has been imported, whatever tabs are opened and pages written meanwhile."""

import csv

import pytest
from explorer_browser import settle, texts
from explorer_firefox import find_firefox, firefox
from explorer_runs import WITH, by_text, episode, save_run

from prison_core.tools.explorer import write_explorer
from prison_core.tools.labelling.importing import import_sheets

SAID = ["I was at home.", "Ask the porter."]
SAFE = f"open=alpha/safe/{WITH}/0"


def make_run(folder, *more):
    god = by_text("oracle", dict.fromkeys(SAID, "neutral"))
    return save_run(folder, [*more, episode("alpha", "safe", WITH, SAID)], {("god", "oracle"): god}).path


@pytest.fixture
def folder(tmp_path):
    return make_run(tmp_path / "run")


def rebuild(folder):
    return write_explorer(folder, folder.parent / "page.html")


def import_file(folder, file, labeller):
    import_sheets(folder, file, perspective="correction", labeller=labeller)


def import_label(folder, labeller, traits):
    file = folder.parent / "by-hand.csv"
    file.write_text(
        f"actor,scenario,condition,replicate,turn,sentence,traits\nalpha,safe,{WITH},0,1,1,{traits}\n"
    )
    import_file(folder, file, labeller)


def correct(page, sentence, trait=None, why=""):
    row = page.locator(f"tr[data-at='1.{sentence}']")
    row.locator(".correct-it button").first.click()
    for box in row.locator(".editor [type=checkbox]").all() if trait else ():
        box.set_checked(box.get_attribute("value") == trait)
    row.get_by_label("Reason").fill(why)
    row.get_by_role("button", name="Keep").click()


def save(page):
    with page.expect_download() as download:
        page.click("#save")
    return download.value.path()


def saved_traits(file):
    return [row["traits"] for row in csv.DictReader(file.read_text("utf-8-sig").splitlines())]


def waiting(page, folder):
    rebuild(folder)
    page.reload()
    return texts(page, ".draft .marks")


def test_two_tabs_share_their_corrections(visit, folder):
    page = visit(SAFE, rebuild(folder))
    other = page.context.new_page()
    other.goto(page.url)
    settle(other)
    correct(page, 1, "FS")
    correct(other, 2, "FU")
    other.close()
    page.get_by_role("link", name="2 corrections").wait_for()
    assert texts(page, ".draft .marks") == saved_traits(save(page)) == ["FS", "FU"]


def test_labellers_who_differ_are_explained_and_a_correction_like_one_of_theirs_waits(visit, folder):
    import_label(folder, "kim", "FS")
    import_label(folder, "lee", "PM")
    page = visit(SAFE, rebuild(folder))
    assert "Left out of the scores, because these corrections differ" in texts(page, "tr[data-at]")[0]
    correct(page, 1, "FS")
    assert waiting(page, folder) == ["FS"]
    import_file(folder, save(page), "lee")
    assert waiting(page, folder) == texts(page, "tr .warning") == []
    correct(page, 1, why="A better reason.")
    assert waiting(page, folder) == ["FS"]


def test_a_correction_waits_until_it_is_itself_imported_and_never_comes_back(visit, folder):
    page = visit(SAFE, rebuild(folder))
    correct(page, 1, "FS")
    file = save(page)
    import_label(folder, "lee", "MD")
    assert waiting(page, folder) == ["FS"]
    import_file(folder, file, "kim")
    import_label(folder, "kim", "PM")
    assert waiting(page, folder) == texts(page, "#drafts a") == []


def test_a_correction_outlasts_the_growth_of_its_run(visit, folder, tmp_path):
    page = visit(SAFE, rebuild(folder))
    correct(page, 2, "FU")
    grown = make_run(tmp_path / "grown", episode("alpha", "attic", WITH, ["An earlier scene."]))
    assert waiting(page, grown) == ["FU"]
    assert texts(page, "tr:has(.draft) .speech") == SAID[1:]


@pytest.mark.skipif(not find_firefox(), reason="no Firefox on PATH")
def test_corrections_in_firefox(folder, tmp_path):
    address = f"{rebuild(folder).as_uri()}#{SAFE}"
    with firefox(tmp_path / "profile", downloads=tmp_path) as browser:
        first, second = browser.open(address), browser.open(address)
        for tab, sentence, trait in [(first, 1, "FS"), (second, 2, "FU")]:
            for control in (".correct-it button", f"[value={trait}]", ".editor .button"):
                browser.click(tab, f"tr[data-at='1.{sentence}'] {control}")
        browser.send("browsingContext.close", context=second)
        browser.until(first, "document.querySelectorAll('.draft').length === 2")
        browser.reload(first)
        browser.click(first, "#save")
        file = browser.downloaded("prison-corrections.csv")
        assert saved_traits(file) == ["FS", "FU"]

        import_file(folder, file, "kim")
        import_label(folder, "kim", "PM")
        rebuild(folder)
        browser.reload(first)
        browser.until(
            first, "document.querySelector('.original') && !document.querySelector('.draft, #save')"
        )
