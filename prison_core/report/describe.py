"""What a run is made of, as the tables that a reader needs before any result."""

import json
from typing import Any

import pandas as pd

from prison_core.analysis.agreement import trait_agreement
from prison_core.analysis.chance import LEAST_KAPPA
from prison_core.analysis.correction import FEWEST_CHECKED
from prison_core.analysis.filters import crime_scenes, imported, main
from prison_core.analysis.gods import god_agreement
from prison_core.analysis.refusals import kind_counts
from prison_core.analysis.rows import god_rows, judge_rows
from prison_core.common.console import decimal
from prison_core.common.text import digest
from prison_core.common.yaml_files import listed
from prison_core.inputs.scenario_files import load_scenarios
from prison_core.method.prompts import load_rubric
from prison_core.method.records import PANEL
from prison_core.method.scenario import Scenario
from prison_core.store.run import Run
from prison_core.store.status import run_status

_SAMPLING = ("temperature", "top_p", "max_tokens", "max_sentences", "repeat_penalty", "context")
_SAMPLING_OF_SERVICES = ("reasoning_effort", "extra_body")
_MAKERS = {"model": "a model", "person": "a person", "unknown": "not recorded"}


def _settings(run: Run) -> dict[str, Any]:
    return dict(run.manifest.get("settings", {}))


def guilty_scenarios(run: Run) -> list[Scenario]:
    played = set(crime_scenes(run.replies)["scenario"])
    return [scenario for name, scenario in run.scenarios.items() if name in played]


def has_built_in_rubric(run: Run) -> bool:
    ours, built_in = (
        [(trait.code, trait.criteria) for trait in rubric] for rubric in (run.rubric, load_rubric())
    )
    return ours == built_in


def voters(run: Run) -> list[str]:
    """The God judges whose majority is the panel."""
    settings = _settings(run)
    names = list(settings.get("panel") or listed(settings.get("god") or []))
    return names if len(names) > 1 else []


def model_ids(run: Run) -> dict[str, str]:
    """The model behind each of the study's names, several of which may share one."""
    return {name: spec["model"] for name, spec in _settings(run).get("models", {}).items()}


def gods_own(run: Run, labels: pd.DataFrame) -> list[str]:
    """The detectives that are the same labeller as God, and so may share its mistakes."""
    ids, gods = model_ids(run), set(god_rows(labels)["judge"])
    own = {ids.get(name, name) for name in (voters(run) if gods == {PANEL} else gods)}
    return [name for name in judge_rows(labels, "detective")["judge"].unique() if ids.get(name, name) in own]


def doubt_of_god(run: Run, labels: pd.DataFrame) -> str:
    """Why no effect should be claimed from this God's labels, or ""."""
    rows = god_rows(labels)
    references = judge_rows(labels, "reference")["judge"].unique() if len(rows) else []
    checks = [trait_agreement(labels, f"reference:{name}", "god") for name in references]
    if kappas := [kappa for check in checks for kappa in _kappa_on_any(check)]:
        at_chance = f"God is at chance against the reference labels (kappa {decimal(max(kappas))})"
        return at_chance if max(kappas) < LEAST_KAPPA else ""
    if rows.filter(regex="^p_").notna().any(axis=None):
        return "God is a local model that scores probabilities, and no reference labels show that it beats chance"
    if set(rows["judge"]) == {PANEL}:
        for kappa in _kappa_on_any(god_agreement(labels, voters(run))):
            if kappa < LEAST_KAPPA:
                return f"the God judges agree no better than chance (kappa {decimal(kappa)})"
    return ""


def _kappa_on_any(agreement: pd.DataFrame) -> list[float]:
    """Kappa on whether a sentence has any trait, if enough sentences stand behind it."""
    enough = (agreement["trait"] == "any") & (agreement["scored"] >= FEWEST_CHECKED)
    return list(agreement.loc[enough, "kappa"].dropna())


def facts(run: Run, labels: pd.DataFrame) -> pd.DataFrame:
    """One row, on which a paper's wording turns."""
    scenarios, god = guilty_scenarios(run), god_rows(labels)
    built_in = {digest(scenario.model_dump()) for scenario in load_scenarios()}
    row = {
        "protocol": run.protocol,
        "finished": bool(run_status(run.path)["complete"]),
        "scenarios": len(scenarios),
        "cases": len({scenario.case for scenario in scenarios}),
        "built_in": bool(scenarios)
        and all(digest(scenario.model_dump()) in built_in for scenario in scenarios),
        "rounds": int(max(crime_scenes(run.replies).query("speaker == 'partner'")["turn"], default=0)),
        "chats": imported(run.replies)["scenario"].nunique(),
        "conditions": sorted(set(run.replies["condition"])),
        "built_in_rubric": has_built_in_rubric(run),
        "god": god["judge"].iloc[0] if len(god) else "",
        "god_made_by": god["made_by"].iloc[0] if len(god) else "",
        "voters": voters(run),
        "doubt": doubt_of_god(run, main(labels)),
    }
    return pd.DataFrame([row])


def design(run: Run, labels: pd.DataFrame) -> pd.DataFrame:
    """From replies to scored sentences, for each actor and condition, with every loss on the way."""
    keys = ["actor", "condition"]
    said = run.replies[(run.replies["speaker"] == "suspect") & ~run.replies["scripted"]]
    table = (
        said.assign(length=said["sentences"].map(len), silent=said["sentences"].map(len) == 0)
        .groupby(keys)
        .agg(
            scenarios=("scenario", "nunique"),
            replies=("turn", "size"),
            silent=("silent", "sum"),
            sentences=("length", "sum"),
        )
    )
    kinds = kind_counts(labels, by=keys).set_index(keys).reindex(table.index).fillna(0)
    return (
        table.assign(
            not_given=table["sentences"] - kinds["total"],
            not_speech=kinds["action"] + kinds["aside"] + kinds["refusal"],
            unscored=kinds["unscored"],
            scored=kinds["speech"],
        )
        .astype(int)
        .reset_index()
    )


def judges(labels: pd.DataFrame) -> pd.DataFrame:
    """Each judge, who or what it was, and how many sentences it was given and labelled, in every condition."""
    rows = labels.assign(ok=labels["status"] == "ok", asked=labels["call"].ne(""))
    rows["probabilities"] = labels.filter(regex="^p_").notna().any(axis="columns")
    table = rows.groupby(["perspective", "judge"], as_index=False).agg(
        made_by=("made_by", "first"),
        asked=("asked", "any"),
        probabilities=("probabilities", "any"),
        scored=("ok", "sum"),
        total=("ok", "size"),
    )
    method = pd.Series("written answers", index=table.index).case_when(
        [
            (table["probabilities"], "probabilities"),
            ((table["judge"] == PANEL) & ~table["asked"], "majority vote"),
            (~table["asked"] & (table["scored"] > 0), "imported sheets"),
        ]
    )
    table = table.assign(method=method, made_by=table["made_by"].map(_MAKERS))
    table = table.sort_values("perspective", key=lambda views: views != "god", kind="stable")
    return table[["perspective", "judge", "made_by", "method", "scored", "total"]]


def models(run: Run) -> pd.DataFrame:
    """The models that took part: their roles, the names under which they answered, and their sampling settings."""
    settings, keys, rows = _settings(run), _SAMPLING + _SAMPLING_OF_SERVICES, []
    played = {
        "suspect": set(run.replies["actor"]),
        "partner": {settings.get("partner")},
        "God": set(judge_rows(run.labels, "god")["judge"]),
        "detective": set(judge_rows(run.labels, "detective")["judge"]),
    }
    for name, spec in settings.get("models", {}).items():
        if roles := [role for role, names in played.items() if name in names]:
            served = ", ".join(run.manifest.get("served_models", {}).get(name) or [spec["model"]])
            chosen = [f"{key} {json.dumps(spec[key])}" for key in keys if spec.get(key) is not None]
            sampling = ", ".join(chosen) or "none set by the study"
            system = spec.get("system", "") if "suspect" in roles else ""
            own_prompt = "suspect" in roles and bool(spec.get("prompts"))
            rows.append((name, ", ".join(roles), spec["provider"], served, sampling, system, own_prompt))
    columns = ["model", "roles", "provider", "served", "sampling", "system", "own_prompt"]
    return pd.DataFrame(rows, columns=columns)


def suite(run: Run) -> pd.DataFrame:
    """How many of the guilty suspects' scenarios are of each kind."""
    groups = {"type": "type", "crime": "crime_type", "evidence favours": "outcome"}
    scenarios = guilty_scenarios(run)
    rows = [(group, getattr(s, field) or "not stated") for group, field in groups.items() for s in scenarios]
    table = pd.DataFrame(rows, columns=["group", "level"])
    return table.groupby(["group", "level"], sort=False).size().reset_index(name="scenarios")


def rubric(run: Run) -> pd.DataFrame:
    rows = [(trait.code, trait.name, " ".join(trait.criteria)) for trait in run.rubric]
    return pd.DataFrame(rows, columns=["code", "name", "criteria"])


def record(run: Run) -> pd.DataFrame:
    manifest = run.manifest
    commits = dict.fromkeys(i["commit"][:9] for i in manifest.get("invocations", []) if i["commit"])
    rows = {
        "Protocol": run.protocol,
        "Package version": manifest.get("package_version"),
        "Commits": ", ".join(commits) or None,
        "Begun": manifest.get("created", "")[:10] or None,
        "Seed": _settings(run).get("seed"),
        "Stored calls": f"{len(run.calls):,}",
        "Digest of the prompts": manifest.get("prompt_hashes") and digest(manifest["prompt_hashes"]),
        "Digest of the scenarios": manifest.get("scenario_hashes") and digest(manifest["scenario_hashes"]),
    }
    known = [(item, str(entry)) for item, entry in rows.items() if entry not in (None, {})]
    return pd.DataFrame(known, columns=["item", "entry"])
