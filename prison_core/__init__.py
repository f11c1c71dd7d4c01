"""The PRISON evaluation: simulate suspects, judge their sentences, and score the labels."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

__version__ = "0.3.0"

if TYPE_CHECKING:
    from prison_core import analysis
    from prison_core.analysis.scores import scores
    from prison_core.inputs.scenario_files import load_scenarios
    from prison_core.inputs.study import Study, load_study
    from prison_core.method.sentences import split_sentences
    from prison_core.runner.run import run_study
    from prison_core.store.run import Run, load_run

__all__ = [
    "Run",
    "Study",
    "analysis",
    "load_run",
    "load_scenarios",
    "load_study",
    "run_study",
    "scores",
    "split_sentences",
]

# Imported on first use, so that `prison --help` loads neither pandas nor a model client.
_HOMES = {
    "Run": "store.run",
    "Study": "inputs.study",
    "load_run": "store.run",
    "load_scenarios": "inputs.scenario_files",
    "load_study": "inputs.study",
    "run_study": "runner.run",
    "scores": "analysis.scores",
    "split_sentences": "method.sentences",
}


def __getattr__(name: str) -> Any:
    if name == "analysis":
        return import_module(f"{__name__}.analysis")
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
