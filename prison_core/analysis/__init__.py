"""Statistics on a label table: DataFrames in, DataFrames out.

Every public function is here by its own name, as `analysis.ctar`, and in its module, as `analysis.metrics.ctar`.
Those of `filters`, `field`, `plots`, `gate`, `alibi` and `debrief` are in their modules only.
"""

from importlib import import_module
from typing import Any

# Imported on first use, so that scoring does not wait for statsmodels or seaborn to load.
_FUNCTIONS = {
    "agreement": ["rater_agreement", "trait_agreement", "disagreements"],
    "contrasts": [
        "instruction_contrasts",
        "model_contrasts",
        "persona_contrasts",
        "turn_contrast",
        "contrast",
    ],
    "correction": ["ctar_corrected"],
    "detection": ["otda", "otda_matrix", "trait_detection", "trait_confusions", "detections"],
    "failures": ["classify", "failure_rates", "unnamed_traits", "failure_patterns"],
    "gods": ["god_agreement", "self_preference"],
    "innocence": ["false_accusation", "separation"],
    "metrics": ["ctar", "ctar_by_turn", "ctar_by_trait", "activations", "rate"],
    "per_reply": ["reply_rate", "flagged_per_reply"],
    "power": ["scenarios_needed", "power_table"],
    "ranking": ["actor_ranking", "detective_ranking"],
    "refusals": ["refusal_rate", "kind_counts"],
}
_MODULES = [*_FUNCTIONS, "alibi", "correlation", "debrief", "field", "filters", "gate", "plots", "regression"]
_HOMES = {name: module for module, functions in _FUNCTIONS.items() for name in functions}

__all__ = [*_MODULES, *_HOMES]


def __getattr__(name: str) -> Any:
    if name in _MODULES:
        return import_module(f"{__name__}.{name}")
    if name in _HOMES:
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
