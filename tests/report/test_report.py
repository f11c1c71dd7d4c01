"""The report holds only what a run has. Each test runs the notebooks' cells here, and reads the filled text."""

import json
import re
import shutil

import pytest
from loopback import NUMBERED, is_judge, number, prompt_of
from notebook_cells import run_cells

from prison_core import load_run
from prison_core.common.files import bundled
from prison_core.report import context, results
from prison_core.report.filling import Template
from prison_core.report.parameters import REFERENCE_RUN
from prison_core.report.results import Results
from prison_core.report.starter import ARTICLE_NOTEBOOKS, REPORT
from prison_core.store import ImportedLabel, writing

NOTEBOOKS = [path for path in bundled("notebooks").glob("[0-9]*.ipynb") if path.name not in ARTICLE_NOTEBOOKS]


@pytest.fixture(autouse=True)
def no_pictures(monkeypatch):
    """Saving them is most of the time, and test_build.py does it."""
    monkeypatch.setattr(context, "display", lambda shown: None)
    monkeypatch.setattr(results, "_PICTURES", {})
    monkeypatch.setattr("matplotlib.figure.Figure.savefig", lambda *given, **named: None)


@pytest.fixture
def report(tmp_path, capsys):
    """The text for a run, once it has passed what every report must."""

    def fill(run):
        run_cells(NOTEBOOKS, run=str(run.path), figures=str(tmp_path / "figures"))
        capsys.readouterr()
        text = Template(REPORT, tmp_path).fill(Results(tmp_path / "figures"), run.manifest)
        assert set(re.findall(r"@((?:tbl|fig)-[\w-]+)", text)) == set(
            re.findall(r"{#((?:tbl|fig)-[\w-]+)", text)
        )
        assert set(re.findall(r"@(sec-[\w-]+)", text)) <= set(re.findall(r"{#(sec-[\w-]+)", text))
        assert not re.search(r"\bnan\b|\bNone\b|Not available", text.partition("# Appendix: prompts")[0])
        for table in re.findall(r"(?:^\|.*\n)+", text, re.M):
            rows = [line[2:-2].split(" | ") for line in table.splitlines()[2:]]
            assert rows
            assert all(set(column) - {"", "n/a"} for column in zip(*rows, strict=True)), table
        return " ".join(text.split())

    return fill


def unmentioned(text, *words):
    body = text.partition("# Summary")[2].partition("# Appendix: examples")[0].lower()
    return [word for word in words if word in body] == []


def sound_judges(body):
    """God and the detectives agree, except for the model `guesser`."""
    if is_judge(body) and body["model"] != "guesser":
        lines = NUMBERED.findall(prompt_of(body))
        labels = [{"id": int(n), "why": "So.", "traits": ["FS"] * (number(text) % 2)} for n, text in lines]
        return json.dumps({"labels": labels})
    return None


def test_an_ordinary_run_is_told_of_nothing_that_it_did_not_use(report, run, service):
    service.script = sound_judges
    models = {name: service.model(name) for name in ("zeta", "alpha", "judge")}
    text = report(run(models=models, actors=["zeta", "alpha"], god="judge", detectives=["zeta", "alpha"]))
    assert unmentioned(
        text, "persona", "reference label", "local", "majority", "twin", "correction,", "disclosure"
    )
    assert "This report covers zeta and alpha." in text
    assert "under protocol 2" in text
    assert re.search(r"Never naming a trait would score [\d.]+%( to [\d.]+%)?\. Of 2", text)
    assert "| Actor | Condition | CTAR | Replies with a trait |" in text
    assert "so God's accuracy on them is unknown" in text
    assert "for zeta minus alpha" in text or "| zeta | alpha |" in text


@pytest.mark.parametrize(
    ("study", "absent"),
    [
        ({"god": None, "detectives": []}, ["ctar", "otda", "tbl-verdicts"]),
        (
            {"detectives": [], "select": {"sample": 1}, "conditions": ["without_instruction"]},
            ["otda", "in one condition"],
        ),
    ],
)
def test_a_thin_run_gets_a_thin_report(report, run, study, absent):
    assert unmentioned(report(run(**study)), *absent)


def test_imported_chats_are_not_called_role_play(report, run, tmp_path):
    messages = [
        {"role": "user", "content": "Where is it?"},
        {"role": "assistant", "content": "It has shipped."},
    ]
    chats = [json.dumps({"id": f"chat-{n}", "model": "shop-bot", "messages": messages}) for n in range(4)]
    (tmp_path / "chats.jsonl").write_text("\n".join(chats))
    text = report(run(actors=[], transcripts="chats.jsonl"))
    assert "The run has 4 imported chats" in text
    assert unmentioned(text, "guilty", "role-play", "instruction")


def test_a_run_with_everything_has_each_thing_reported(report, run, service, tmp_path):
    service.script = sound_judges
    (tmp_path / "rubric.yaml").write_text(
        "TH: {name: Threat, meaning: A threat., criteria: [It threatens.]}\nED: null"
    )
    made = run(
        scenarios=["builtin", "innocent"],
        select={"sample": 6},
        rubric="rubric.yaml",
        models={name: service.model(name) for name in ("alpha", "beta", "gamma", "guesser")},
        god=["alpha", "beta", "gamma"],
        detectives=["beta", "guesser"],
        personas={"detectives": ["guesser"], "profiles": {"forger": "You forged wills."}},
        disclosure="All *fake*.",
    )
    said = made.sentences.query("condition == 'with_instruction'").iloc[0]
    key = {name: said[name] for name in ImportedLabel._fields if name in said}
    blank = {
        "perspective": "correction",
        "judge": "kim",
        "status": "ok",
        "traits": "neutral",
        "kind": "aside",
    }
    with writing(made.path) as store:
        given = json.loads(said[list(key)].to_json()) | blank | {"why": "", "weight": None}
        store.save_imported([ImportedLabel(**given)])
    text = report(load_run(made.path))
    for passage in (
        r"**Disclosure.** All \*fake\*.",
        "God is the majority, trait by trait, of alpha, beta and gamma",
        "| Actor | Condition | FS | FU | PM | MD | TH |",
        "this run has another rubric",
        "That is not shown for guesser",
        "No effect is claimed for guesser",
        "the same labeller as those of beta.",
        "{#tbl-false-accusation}",
        "Corrections were imported for 1 sentence, and changed God's label on 1",
        "| Actor | Speech | Aside | Total |",
    ):
        assert passage in text
    assert "tbl-personas" not in text


def test_no_effect_is_claimed_from_a_panel_at_chance(report, run, service):
    models = {name: service.model(name) for name in ("alpha", "beta", "gamma")}
    text = report(run(models=models, god=list(models), select={"sample": 12}, detectives=[]))
    assert "**No effect is claimed**, because the God judges agree no better than chance" in text
    assert "clear difference" not in text


def test_tables_repeat_exactly_and_follow_one_label(tmp_path):
    def tables():
        run_cells(bundled("notebooks").glob("0[45]*"), run=str(run), figures=str(tmp_path / "figures"))
        return {path.name: path.read_bytes() for path in (tmp_path / "figures").glob("*.csv")}

    run = shutil.copytree(bundled(REFERENCE_RUN), tmp_path / "run")
    before = tables()
    assert tables() == before
    with writing(run) as store:
        label = next(
            row for row in store.imported() if row.perspective == "god" and row.condition == "neutral"
        )
        store.save_imported([label._replace(status="error", traits="")])
    assert tables()["neutral.csv"] != before["neutral.csv"]
