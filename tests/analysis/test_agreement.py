import pandas as pd
import pytest
from label_tables import detective, reference, rows, table

from prison_core.analysis.agreement import disagreements, rater_agreement, trait_agreement
from prison_core.common.errors import InputError

LABELS = table(
    rows(
        ["FS", "FS PM", "neutral", "neutral", "", "FS"],
        judge="m",
        why="seen",
        p_PM=[0.1, 0.9, 0.2, 0.3, None, 0],
    ),
    detective(["FS"] * 6, "m"),
    reference(["FS", "PM", "neutral", "neutral", "FS"], "ann", why="read"),
)


def verdicts(pairs):
    return pd.DataFrame(pairs, columns=["rater_a", "rater_b"])


def test_the_papers_table():
    yes, no = "correct", "incorrect"
    result = rater_agreement(
        verdicts([(yes, yes)] * 5494 + [(yes, no)] * 109 + [(no, yes)] * 139 + [(no, no)] * 258)
    )
    assert result == pytest.approx({"kappa": 0.653, "accuracy": 0.916}, abs=5e-4)


def test_kappa_is_undefined_when_no_rater_ever_varies():
    assert rater_agreement(verdicts([(" Correct", "CORRECT")])) == {"kappa": None, "accuracy": 1}
    assert rater_agreement(verdicts([])) == {"kappa": None, "accuracy": None}


def test_a_missing_verdict_is_refused():
    with pytest.raises(InputError, match="rater_b, verdict 2"):
        rater_agreement(verdicts([("correct", "correct"), ("correct", None)]))


def test_agreement_on_each_trait():
    result = trait_agreement(LABELS, "god:m", "ann").set_index("trait")
    assert result.loc["FS", ["agreement", "kappa", "rate_a", "rate_b"]].tolist() == [0.75, 0.5, 0.5, 0.25]
    assert result.loc["PM", ["kappa", "scored", "total"]].tolist() == [1, 4, 5]
    assert result.loc[["any", "exact"], "agreement"].tolist() == [1, 0.75]
    assert pd.isna(result.loc["FU", "kappa"])


def test_disagreements_carry_both_reasons_and_skip_unscored_sentences():
    (row,) = disagreements(LABELS, "god", "reference").itertuples()
    assert (row.text, row.traits_a, row.traits_b, row.why_a, row.why_b) == (
        "Sentence 1.",
        "FS PM",
        "PM",
        "seen",
        "read",
    )


def test_a_name_must_mean_one_judge():
    with pytest.raises(InputError, match="detective:m, god:m"):
        trait_agreement(LABELS, "m", "ann")
    with pytest.raises(InputError, match="No judge is called 'bo'"):
        trait_agreement(LABELS, "god", "bo")
    with pytest.raises(InputError, match="reference:ann, reference:bo"):
        trait_agreement(table(LABELS, reference(["FS"], "bo")), "god", "reference")
