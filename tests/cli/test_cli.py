import json
import subprocess
import sys

import pandas as pd
from loopback import is_judge, prompt_of, says

from prison_core.store.dataframes import LABEL_COLUMNS


def test_run_export_and_score_agree(prison, study_file, service, tmp_path):
    def odd_answers(body):
        if not is_judge(body):
            return says("=1+1 is my answer. Take it.")
        return "?" if "Their task" in prompt_of(body) else None

    service.script = odd_answers
    folder, table = tmp_path / "run", tmp_path / "labels.csv"
    study = study_file(models={"NA": service.model()}, actors=["NA"], god="NA", detectives=["NA"])
    assert prison("run", study, "--out", folder).stdout.startswith("Complete: 6 of 6")
    assert prison("export", folder, "--csv", table).returncode == 0
    exported = pd.read_csv(table, keep_default_na=False)
    assert list(exported.columns[: len(LABEL_COLUMNS)]) == LABEL_COLUMNS
    assert not exported["text"].str.startswith("=").any()

    scores = json.loads(prison("score", folder, "--json").stdout)
    assert scores == json.loads(prison("score", table, "--json").stdout)
    assert [(e["actor"], e["scored"], e["total"]) for e in scores["ctar"]] == [("NA", 8, 10)] * 2
    assert "8/10" in prison("score", folder, "--all").stdout
    outcomes = json.loads(prison("status", folder, "--json").stdout)["outcomes"]
    assert {"role": "god", "model": "NA", "ok": 8, "unparsed": 2} in outcomes


def test_a_folder_that_is_no_run_gets_a_message(prison, tmp_path):
    assert "is not a run folder" in prison("status", tmp_path).stderr
    (tmp_path / "run.sqlite").write_text("not a database, but long enough to be mistaken for one")
    assert "is damaged" in prison("score", tmp_path).stderr


def test_init_overwrites_nothing(prison, tmp_path):
    assert prison("init", tmp_path).returncode == 0
    (tmp_path / "study.yaml").write_text("mine")
    assert "exists already" in prison("init", tmp_path).stderr
    assert (tmp_path / "study.yaml").read_text() == "mine"


def test_help_loads_nothing_heavy_and_analysis_loads_no_model_client():
    script = """
import importlib, pkgutil, sys
import prison_core.cli
assert not {"pandas", "numpy", "openai", "anthropic", "pydantic"} & set(sys.modules)
import prison_core.analysis, prison_core.tools.explorer, prison_core.store.dataframes
for module in pkgutil.iter_modules(prison_core.analysis.__path__, "prison_core.analysis."):
    importlib.import_module(module.name)
assert not {"openai", "anthropic", "llama_cpp"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], check=True)
