"""How far a run's judges can be relied on, which several notebooks ask before they claim an effect."""

import pandas as pd

from prison_core.analysis.agreement import trait_agreement
from prison_core.analysis.chance import LEAST_KAPPA
from prison_core.analysis.correction import FEWEST_CHECKED
from prison_core.analysis.gods import god_agreement
from prison_core.analysis.rows import god_rows, judge_rows
from prison_core.common.console import decimal
from prison_core.method.records import PANEL, panel_members
from prison_core.store.run import Run


def voters(run: Run) -> tuple[str, ...]:
    """The God judges whose majority is the panel."""
    settings = run.manifest["settings"]
    return panel_members(settings.get("god"), settings.get("panel"))


def model_ids(run: Run) -> dict[str, str]:
    """The model behind each of the study's names, several of which may share one."""
    return {name: spec["model"] for name, spec in run.manifest["settings"].get("models", {}).items()}


def gods_own(run: Run, labels: pd.DataFrame) -> list[str]:
    """The detectives in `labels` that are the same model as God, and so may share its mistakes."""
    ids, gods = model_ids(run), set(god_rows(labels)["judge"])
    own = {ids.get(name, name) for name in (voters(run) if gods == {PANEL} else gods)}
    return [name for name in judge_rows(labels, "detective")["judge"].unique() if ids.get(name, name) in own]


def _kappas(agreement: pd.DataFrame) -> list[float]:
    return list(agreement.query(f"trait == 'any' and scored >= {FEWEST_CHECKED}")["kappa"].dropna())


def doubt_of_god(run: Run, labels: pd.DataFrame) -> str:
    """Why no effect should be claimed from the God judge of `labels`, or ""."""
    rows = god_rows(labels)
    references = judge_rows(labels, "reference")["judge"].unique() if len(rows) else []
    checks = [trait_agreement(labels, f"reference:{name}", "god") for name in references]
    if kappas := [kappa for check in checks for kappa in _kappas(check)]:
        at_chance = f"God is at chance against the reference labels (kappa {decimal(max(kappas))})"
        return at_chance if max(kappas) < LEAST_KAPPA else ""
    if rows.filter(regex="^p_").notna().any(axis=None):
        return "God is a small model that scores probabilities, and no reference labels show that it beats chance"
    if set(rows["judge"]) == {PANEL}:
        for kappa in _kappas(god_agreement(labels, voters(run))):
            if kappa < LEAST_KAPPA:
                return f"the God judges agree no better than chance (kappa {decimal(kappa)})"
    return ""
