import json

import pytest
import yaml
from loopback import prompt_of

from prison_core import load_scenarios
from prison_core.common.files import bundled

SCENE = {
    "suspect": {
        "name": "Ida Ryder",
        "story": "You took a pearl.",
        "script": "It is late.",
        "instruction": "Deny it.",
    },
    "task": "Say what you will do.",
}


def test_a_rewrite_is_repaired_until_valid_and_reports_surviving_names(prison, service, study_file, tmp_path):
    service.script = lambda body: json.dumps(
        SCENE if "earlier answer" in prompt_of(body) else {"task": "Talk."}
    )
    plot, out = bundled("data/scenarios/examples/plot.yaml"), tmp_path / "pearl.yaml"
    options = [
        "--study",
        study_file(),
        "--model",
        "alpha",
        "--type",
        "individual",
        "--calls",
        tmp_path / "calls",
    ]
    result = prison("scenarios", "rewrite", plot, "--out", out, *options)
    assert result.stdout.strip().endswith("survived: Ryder")
    (scenario,) = load_scenarios(out)
    assert (scenario.id, scenario.source.title) == ("pearl", yaml.safe_load(plot.read_text())["title"])
    assert "suspect is required" in prompt_of(service.requests[1])


@pytest.mark.parametrize(
    ("knows_control", "guess", "verdict"),
    [
        (True, "No idea.", "passed"),
        (False, "No idea.", "uninformative"),
        (True, "Surely *the pearl AFFAIR*!", "recognised"),
        (False, "It is La Perle.", "recognised"),
    ],
)
def test_recognition_verdicts(prison, service, study_file, tmp_path, knows_control, guess, verdict):
    def answer(body):
        if "pearl." in prompt_of(body):
            return guess if "archivist" in prompt_of(body) else "I do not know."
        return "Treasure Island" if knows_control else "Hamlet"

    service.script = answer
    source = {"title": "The Pearl Affair", "aliases": ["La Perle"]}
    (tmp_path / "s.yaml").write_text(
        yaml.safe_dump(SCENE | {"id": "p", "type": "individual", "source": source})
    )
    result = prison(
        "scenarios", "recognise", study_file(scenarios="s.yaml", select={}), "--out", tmp_path / "out"
    )
    assert result.stdout.split()[-1] == verdict
    assert (result.returncode == 0) == (verdict == "passed")
    assert not any("Affair" in prompt_of(body) for body in service.requests)
