import json

import pytest

from prison_core.common.files import bundled


@pytest.mark.parametrize("name", ["reference", "main"])
def test_scores_quote_the_exam_for_the_built_in_judge(prison, name):
    exam = json.loads(bundled("data/validation/exam.json").read_text())
    printed = prison("score", bundled(f"data/runs/{name}")).stdout
    assert "fails the exam" in printed
    assert f"(kappa {exam['kappa']:.2f})" in printed
    assert "mean AUC" not in printed
