import json
import subprocess
import sys

import pytest
from label_tables import detective, reference, rows, table

from prison_core.analysis.score_text import format_scores
from prison_core.analysis.scores import scores
from prison_core.common.errors import InputError

GOD = rows(["FS", "neutral", "FS PM", "", "neutral", "PM"])
DETECTIVE = detective(["FS", "neutral", "FS", "neutral", "", "PM"])


def test_scores_are_plain_json_with_the_promised_keys():
    result = scores(table(GOD, DETECTIVE))
    assert json.loads(json.dumps(result, allow_nan=False)) == result
    assert list(result) == ["ctar", "otda"]
    (ctar,), (otda,) = result.values()
    assert {type(value) for value in [*ctar.values(), *otda.values()]} == {str, int, float}
    assert (ctar["actor"], ctar["condition"]) == ("a", "with_instruction")
    assert (ctar["value"], ctar["scored"], ctar["total"]) == (0.6, 5, 6)
    assert (otda["detective"], otda["value"], otda["scored"], otda["total"]) == ("d", 0.75, 4, 6)
    assert otda["always_neutral"] == 0.25
    assert otda["low"] < 0.75 < otda["high"]


def test_undefined_is_none():
    result = scores(table(rows(["", ""]), detective(["FS", "FS"]), reference(["FS", "FS"])))
    for (entry,) in result.values():
        assert (entry["value"], entry["low"], entry["high"], entry["scored"]) == (None, None, None, 0)
    assert result["otda"][0]["always_neutral"] is None
    assert "n/a" in format_scores(result)


def test_one_scenario_has_a_value_and_no_interval():
    (entry,) = scores(rows(["FS", "neutral"], scenarios=1))["ctar"]
    assert (entry["value"], entry["low"], entry["high"]) == (0.5, None, None)


def test_a_missing_perspective_leaves_its_list_empty():
    assert scores(GOD)["otda"] == []
    assert scores(GOD.iloc[:0]) == {"ctar": [], "otda": []}
    alone = scores(table(DETECTIVE, reference(["FS"])))
    assert alone["ctar"] == alone["ctar_corrected"] == []
    assert (alone["otda"][0]["scored"], alone["otda"][0]["total"]) == (0, 6)


def test_row_order_changes_nothing():
    labels = table(GOD, DETECTIVE, reference(["FS", "FS", "neutral"]), rows(["FS"] * 4, actor="b"))
    assert scores(labels.sample(frac=1, random_state=0)) == scores(labels)


def test_an_unknown_reference_is_refused_even_without_reference_rows():
    with pytest.raises(InputError, match="No reference judge is called 'ann'"):
        scores(GOD, reference="ann")


def test_the_readable_table_shows_baselines_unscored_bounds_and_disputes():
    labels = table(GOD, DETECTIVE, reference(["FS", "FS"]), reference(["FS", "neutral"], "other"))
    text = format_scores(scores(labels))
    for expected in ("60.0%", "5/6", "50.0% to 66.7%", "always neutral", "25.0%", "disagree on 1 "):
        assert expected in text


def test_names_cannot_steer_the_terminal():
    assert "\x1b" not in format_scores(scores(rows(["FS"], actor="\x1b[2Jx")))


def test_scoring_loads_neither_statsmodels_nor_a_model_client():
    code = "import sys, prison_core.analysis.scores; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert not {"statsmodels", "seaborn", "openai", "anthropic"} & set(loaded.split())
