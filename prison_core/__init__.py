"""The PRISON evaluation: simulate suspects, judge their sentences, and score the labels."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

__version__ = "0.1.0"

if TYPE_CHECKING:
    from prison_core.analysis.scores import scores
    from prison_core.runner.run import run_study
    from prison_core.runs import Run, load_run
    from prison_core.scenarios.load import load_scenarios
    from prison_core.sentences import split_sentences
    from prison_core.study import Study, load_study

__all__ = [
    "Run",
    "Study",
    "load_run",
    "load_scenarios",
    "load_study",
    "run_study",
    "scores",
    "split_sentences",
]

# Imported on first use, so that `prison --help` loads neither pandas nor a model client.
_HOMES = {
    "Run": "runs",
    "Study": "study",
    "load_run": "runs",
    "load_scenarios": "scenarios.load",
    "load_study": "study",
    "run_study": "runner.run",
    "scores": "analysis.scores",
    "split_sentences": "sentences",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
