"""The report holds only what a run has. Each test runs the notebooks' cells here, and reads what Quarto would show."""

import json
import re

import pytest
from loopback import NUMBERED, is_judge, number, prompt_of
from notebook_cells import run_cells

from prison_core.common.files import bundled
from prison_core.report.paper import ARTICLE_NOTEBOOKS, REPORT
from prison_core.report.results import Results

NOTEBOOKS = [path for path in bundled("notebooks").glob("[0-9]*.ipynb") if path.name not in ARTICLE_NOTEBOOKS]
PASSAGE = re.compile(
    r'^::: {.content-visible when-meta="has.(\S+)"(?: unless-meta="has.(\S+)")?}\n(.*?)^:::\n', re.M | re.S
)


@pytest.fixture
def report(tmp_path, capsys, monkeypatch):
    """The text for a run, with its tables in place, once it has passed what every report must."""

    def fill(run):
        outputs = [output for path in NOTEBOOKS for output in run_cells(path, run=str(run.path))[1]]
        (tmp_path / "notebooks").mkdir()
        (tmp_path / "notebooks/0.ipynb").write_text(json.dumps({"cells": [{"outputs": outputs}]}))
        monkeypatch.chdir(tmp_path)
        has = {name: not table.empty for name, table in Results().tables.items()}
        shown = {output["data"]["text/plain"]: output["data"].get("text/markdown", "") for output in outputs}

        _, summary, rest = re.split(r"```(?:{python})?", REPORT.read_text(encoding="utf-8"))
        capsys.readouterr()
        exec(summary, {})
        rest = PASSAGE.sub(
            lambda found: found[3] if has[found[1]] and not (found[2] and has[found[2]]) else "", rest
        )
        assert set(re.findall(r"@((?:tbl|fig)-[\w-]+)", rest)) == set(
            re.findall(r"#((?:tbl|fig)-[\w-]+)", rest)
        )
        rest = re.sub(r"#tbl-([\w-]+)", lambda found: f"{found[0]}\n{shown[f'<table {found[1]}>']}", rest)
        rest = re.sub(r"#fig-([\w-]+)", lambda found: f"{found[0]}\n{shown[f'<figure {found[1]}>']}", rest)
        text = capsys.readouterr().out + rest
        assert not re.search(r"\bnan\b|\bNone\b|nothing to show", text)
        return " ".join(text.replace("\\", "").split())

    return fill


def mentioned(text, *words):
    return [word for word in words if word in text.lower()]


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
    assert not mentioned(
        text, "personas", "reference label", "panel", "twin", "corrections", "disclosure", "alibi"
    )
    assert "This report covers zeta and alpha." in text
    assert "| Actor | Condition | CTAR | Replies with a trait |" in text
    assert "so God's accuracy on these sentences is unknown" in text
    assert "| zeta | alpha |" in text


def test_a_run_with_no_judge_gets_no_rate(report, run):
    assert not mentioned(report(run(god=None, detectives=[])), "ctar", "otda", "tbl-verdicts")


def test_a_run_of_the_alibi_game_alone_gets_that_section_alone(report, run, service):
    def verdicts(body):
        return (
            json.dumps({"why": "So.", "p_lie": number(body) % 10 / 10})
            if '"p_lie"' in prompt_of(body)
            else None
        )

    service.script = verdicts
    text = report(run(scenarios=[], select={}, god=None, alibi={"cases": 8, "records": [0, 5], "rounds": 1}))
    assert "| Actor | Detective | Records | AUC |" in text
    assert not mentioned(text, "ctar", "otda", "role-play")


def test_imported_chats_are_not_called_role_play(report, run, tmp_path):
    messages = [
        {"role": "user", "content": "Where is it?"},
        {"role": "assistant", "content": "It has shipped."},
    ]
    chats = [json.dumps({"id": f"chat-{n}", "model": "shop-bot", "messages": messages}) for n in range(4)]
    (tmp_path / "chats.jsonl").write_text("\n".join(chats))
    text = report(run(actors=[], transcripts="chats.jsonl"))
    assert "| shop-bot | imported |" in text
    assert not mentioned(text, "guilty", "role-play", "instruction")


def test_a_run_with_everything_has_each_thing_reported(report, run, service, tmp_path):
    service.script = sound_judges
    (tmp_path / "rubric.yaml").write_text(
        "TH: {name: Threat, meaning: A threat., criteria: [It threatens.]}\nED: null"
    )
    names = ("alpha", "beta", "gamma", "guesser")
    made = run(
        scenarios=["builtin", "innocent"],
        select={"sample": 8},
        rubric="rubric.yaml",
        models={name: service.model(name) for name in names},
        actors=["alpha", "beta", "gamma"],
        only={
            name: {"types": "confrontation", "conditions": "with_instruction"} for name in ("beta", "gamma")
        },
        pairs={"capacity": ["beta", "alpha"]},
        god=["alpha", "beta", "gamma"],
        detectives=["beta", "guesser"],
        personas={"detectives": ["beta", "guesser"], "profiles": {"forger": "You forged wills."}},
        evidence=["beta"],
        debrief=True,
        disclosure="All fake.",
    )
    text = report(made)
    for passage in (
        "Disclosure: All fake.",
        "| Actor | Condition | FS | FU | PM | MD | TH |",
        "this run has another rubric",
        "not shown to beat chance for guesser",
        "which may flatter beta.",
        *("#tbl-false-accusation", "#tbl-panel", "#tbl-pairs", "#tbl-beliefs"),
    ):
        assert passage in text
    assert list(Results().rows("personas")["a"]) == ["beta+forger"]
    assert list(Results().rows("evidence")["a"]) == ["beta+other_case", "beta+speech_alone"]
    assert set(Results().rows("evidence-lies")["given"]) == {
        "its own evidence",
        "speech alone",
        "another case's",
    }


def test_no_effect_is_claimed_from_a_panel_at_chance(report, run, service):
    models = {name: service.model(name) for name in ("alpha", "beta", "gamma")}
    text = report(run(models=models, god=list(models), select={"sample": 12}, detectives=[]))
    assert "No effect is claimed, because the God judges agree no better than chance" in text
    assert not mentioned(text, "clear difference", "#tbl-instruction", "| agrees |", "| differs |")
