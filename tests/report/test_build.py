"""The article and a user's report, through real kernels and the real Quarto."""

import os
import re
import shutil
import subprocess
import zipfile
from html.parser import HTMLParser
from urllib.parse import unquote, urlsplit

import pytest

from prison_core.common.errors import InputError
from prison_core.common.files import bundled
from prison_core.report import paper
from prison_core.report.quarto import find_quarto


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.ids, self.links = set(), []
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        self.ids.add(given.get("id"))
        self.links += [given[name] for name in ("href", "src") if name in given]


def follow_every_link(start):
    """The files that a reader can reach. Each link must lead to a file of the site, and to its anchor."""
    pages, reached, waiting = {}, {start}, [start]
    while waiting:
        page = waiting.pop()
        for link in map(urlsplit, pages.setdefault(page, Page(page)).links):
            if link.scheme:
                continue
            target = (page.parent / unquote(link.path)).resolve() if link.path else page
            assert target.is_file() and target.is_relative_to(start.parent), f"{page.name}: {link.geturl()}"
            if target.suffix == ".html" and target not in reached:
                pages[target] = Page(target)
                waiting.append(target)
            assert not link.fragment or link.fragment in pages[target].ids, f"{page.name}: {link.geturl()}"
            reached.add(target)
    return {path.name for path in reached}


def check_site(folder):
    output = (folder / "_output").resolve()
    html, tex = ((output / f"paper.{suffix}").read_text(encoding="utf-8") for suffix in ("html", "tex"))
    wanted = {
        "paper.pdf",
        "paper.docx",
        "paper.tex",
        *(f"{path.stem}.html" for path in folder.glob("notebooks/*.ipynb")),
    }
    assert wanted <= follow_every_link(output / "paper.html")
    assert "quarto-unresolved-ref" not in html
    floats = re.findall(r'<div id="((?:tbl|fig)-[\w-]+)"', html)
    assert floats
    assert floats == re.findall(r'href="notebooks/[\w-]+\.html#((?:tbl|fig)-[\w-]+)"', html)

    pictures = re.findall(r"<img [^>]*>", html)
    assert len(pictures) == sum(name.startswith("fig-") for name in floats) > 1
    assert all(".svg" in picture and re.search('alt="[^"]{40}', picture) for picture in pictures)
    included = re.findall(r"{(figures/[\w-]+\.pdf)}", tex)
    assert len(included) == len(pictures)
    assert all((output / name).exists() for name in included)
    assert (output / "paper.pdf").read_bytes().startswith(b"%PDF")
    assert sum(name.endswith(".png") for name in zipfile.ZipFile(output / "paper.docx").namelist()) == len(
        pictures
    )
    return html


def test_plain_quarto_renders_the_article_and_a_false_claim_stops_it(tmp_path):
    for name in ("_quarto.yml", "paper.qmd", "references.bib", "quarto", "notebooks"):
        (shutil.copytree if bundled(name).is_dir() else shutil.copy)(bundled(name), tmp_path / name)
    subprocess.run([find_quarto(), "render"], cwd=tmp_path, check=True)
    assert "{python}" not in check_site(tmp_path)
    for notebook in tmp_path.glob("notebooks/*.ipynb"):
        assert notebook.read_bytes() == bundled(f"notebooks/{notebook.name}").read_bytes(), (
            "run `make notebooks`"
        )

    with (tmp_path / "paper.qmd").open("a", encoding="utf-8") as article:
        article.write('\n```{python}\nassert row("facts").cases < 0, "a false claim"\n```\n')
    done = subprocess.run(
        [find_quarto(), "render"], cwd=tmp_path, capture_output=True, text=True, check=False
    )
    assert done.returncode and "a false claim" in done.stderr
    assert not (tmp_path / "_output/paper.html").exists()


def test_a_report_is_built_in_an_awkward_place_with_an_old_quarto_first_on_path(
    prison, run, service, tmp_path, monkeypatch
):
    (old := tmp_path / "bin/quarto").parent.mkdir()
    old.write_text("#!/bin/sh\necho 1.6.40\n")
    old.chmod(0o755)
    monkeypatch.setenv("PATH", f"{old.parent}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setenv("PRIVATE", "leaked")
    folder, name = (
        tmp_path / "my work [1] (copy)",
        "<b>mine</b> $x$ {{< env PRIVATE >}} `{python} 1/0` @wu2025 #x",
    )
    assert prison("init", folder).returncode == 0
    run(folder / "runs/main", models={name: service.model()}, actors=[name], god=name, detectives=[name])

    done = prison("paper", folder, "--to", "html,pdf,docx,latex")
    assert done.returncode == 0, done.stderr
    assert "is version 1.6.40" in done.stderr
    html = check_site(folder)
    assert b"leaked" not in (folder / "_output/paper.pdf").read_bytes()
    assert f"This report covers {name.replace('<', '&lt;').replace('>', '&gt;')}." in html
    assert "Personas" not in html
    for page in [*folder.glob("_output/**/*.html"), folder / "_output/paper.tex"]:
        without_attributes = re.sub(r'="[^"]*"', "", text := page.read_text(encoding="utf-8"))
        assert "leaked" not in text and "<b>mine" not in without_attributes

    monkeypatch.setattr(paper, "refresh", None)  # no notebook can run now
    with (folder / "paper.qmd").open("a", encoding="utf-8") as report:
        report.write("\nMy own words.\n")
    assert prison("paper", folder, "--render-only", "--to", "html").returncode == 0
    assert "My own words." in (folder / "_output/paper.html").read_text(encoding="utf-8")
    assert "paper.pdf" not in follow_every_link((folder / "_output/paper.html").resolve())
    other = prison("paper", folder, "--render-only", "--run", run("other").path)
    assert "build without --render-only" in other.stderr


@pytest.mark.parametrize(
    ("options", "cause"),
    [({"to": ["word"]}, "--to takes"), ({"render_only": True, "god": "mine"}, "has no results")],
)
def test_a_bad_option_is_refused_before_any_work(tmp_path, options, cause):
    paper.lay_out(tmp_path)
    with pytest.raises(InputError, match=cause):
        paper.render_paper(tmp_path, **options)


def test_another_run_gets_the_report_and_leaves_the_article_alone(run, tmp_path, monkeypatch):
    paper.lay_out(folder := tmp_path / "clone")
    (folder / "paper.qmd").write_text("---\nwritten-for: runs/own\n---\n")
    own, other, ran = run(folder / "runs/own").path, run("other").path, []
    monkeypatch.setattr(paper, "refresh", lambda project, notebooks, chosen: ran.append((project, chosen)))
    monkeypatch.setattr(
        paper, "_render", lambda quarto, project, to: (project / "_output").mkdir(exist_ok=True)
    )
    for chosen in (None, own, other):
        paper.render_paper(folder, chosen)
    assert ran == [(folder, {}), (folder, {}), (folder / "_report", {"run": "../../other"})]
    assert (folder / "_report/paper.qmd").read_bytes() == paper.REPORT.read_bytes()
