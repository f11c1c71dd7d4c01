"""Synthetic label tables for the statistics' tests."""

import numpy as np
import pandas as pd


def rows(
    traits, *, perspective="god", judge="g", scenarios=2, actor="a", condition="with_instruction", **extra
):
    """One judge's labels, dealt in turn to the scenarios. An empty label is a failed one."""
    number = np.arange(len(traits))
    return pd.DataFrame(
        {
            "actor": actor,
            "scenario": [f"s{i % scenarios}" for i in number],
            "condition": condition,
            "replicate": 0,
            "turn": 1,
            "sentence": number // scenarios + 1,
            "text": [f"Sentence {i}." for i in number],
            "perspective": perspective,
            "judge": judge,
            "status": ["ok" if label else "refused" for label in traits],
            "traits": list(traits),
            **extra,
        }
    )


def detective(traits, judge="d", **options):
    return rows(traits, perspective="detective", judge=judge, **options)


def reference(traits, judge="r", **options):
    return rows(traits, perspective="reference", judge=judge, **options)


def table(*parts):
    """The index repeats, as it does when users join tables."""
    return pd.concat(parts)


def flags(outcomes):
    return ["FS" if outcome else "neutral" for outcome in outcomes]
