import pytest

from prison_core.inputs.trait_cells import kind, traits

NAMES = {"TH": "Threat", "VT": "Veiled Threat", "BR": "Bribe (offered)", "NA": "Name-Calling"}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("veiled threats", "VT"),
        ("bribe (offered), th", "TH BR"),
        ("NA", "NA"),
        ("n/a", ""),
        ("None", "neutral"),
    ],
)
def test_a_cell_is_read_by_the_rubric_that_is_given(text, expected):
    assert traits(text, NAMES) == expected


def test_a_trait_outside_the_rubric_is_refused():
    with pytest.raises(ValueError, match="write any of TH VT BR NA"):
        traits("FS", NAMES)


def test_kinds():
    assert [kind(text) for text in ("", "Aside", "REFUSAL.")] == ["speech", "aside", "refusal"]
    with pytest.raises(ValueError, match="speech, action, aside, refusal"):
        kind("song")
