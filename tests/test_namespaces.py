"""What tab completion offers, and whether each name says how to call it."""

import inspect
import re

import pytest

import prison_core
from prison_core import analysis

FUNCTIONS = [
    getattr(package, name)
    for package in (prison_core, analysis)
    for name in package.__all__
    if inspect.isfunction(getattr(package, name))
]


def test_completion_offers_the_public_names_and_no_plumbing():
    assert {"load_run", "run_study", "scores", "Study", "analysis"} <= set(dir(prison_core))
    assert {"ctar", "otda", "metrics", "filters", "plots"} <= set(dir(analysis))
    assert not {"import_module", "Any", "TYPE_CHECKING"} & {*dir(prison_core), *dir(analysis)}
    assert analysis.ctar is analysis.metrics.ctar


@pytest.mark.parametrize("function", FUNCTIONS, ids=lambda function: function.__name__)
def test_each_function_s_docstring_gives_its_arguments(function):
    given = re.findall(r"(?m)^ +(\w+): ", function.__doc__) + re.findall(r"`(\w+)`", function.__doc__)
    assert set(inspect.signature(function).parameters) <= set(given)
