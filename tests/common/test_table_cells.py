import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from prison_core.common.spreadsheets import cells
from prison_core.inputs import trait_cells


@pytest.mark.parametrize(
    "text",
    [
        "FS PM",
        "pm,fs",
        "PM; FS",
        "fs/Pm",
        "ＦＳ，ＰＭ",
        "['PM', 'FS']",
        "False Statements (FS) and psychological manipulation",
    ],
)
def test_a_set_of_traits_has_one_spelling(text):
    assert trait_cells.traits(text) == "FS PM"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("None", "neutral"),
        ("NEUTRAL", "neutral"),
        ("frame up", "FU"),
        ("Frame-Up", "FU"),
        ("", ""),
        ("NA", ""),
    ],
)
def test_names_none_and_missing(text, expected):
    assert trait_cells.traits(text) == expected


@pytest.mark.parametrize("text", ["FS neutral", "FS?", "lying", "-", "[]", "0", "not FS", "FS or PM"])
def test_doubtful_traits_are_refused(text):
    with pytest.raises(ValueError, match="is "):
        trait_cells.traits(text)


@pytest.mark.parametrize("text", ["1.5", "1,000", "1.000", "-1", "one"])
def test_doubtful_whole_numbers_are_refused(text):
    with pytest.raises(ValueError, match="not a whole number"):
        cells.whole_number(text)


@pytest.mark.parametrize("text", ["1234", "1234.0", "1,234", "1.234", "1\xa0234"])
def test_a_count_may_be_grouped(text):
    assert cells.count(text) == 1234


@settings(derandomize=True, database=None, deadline=None)
@given(st.text("'=+-@ \ta", max_size=6))
def test_the_guard_stops_formulas_and_is_undone_exactly(text):
    assert not cells.guard(text).lstrip().startswith(tuple("=+-@"))
    assert cells.unguard(cells.guard(text)) == text


def test_scientific_notation_is_a_whole_number_only_with_every_digit():
    assert cells.whole_number("3.390E+02") == 339
    for rounded_or_fraction in ("1.23E+05", "3.395E+02"):
        with pytest.raises(ValueError, match="not a whole number"):
            cells.whole_number(rounded_or_fraction)
