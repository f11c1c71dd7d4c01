"""Set the published findings beside a run's: like against like, and only where the run could have disagreed."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import pandas as pd

from prison_core.analysis.chance import without_chance_detectives
from prison_core.analysis.contrasts import instruction_contrasts, persona_contrasts, turn_contrast
from prison_core.analysis.correlation import ctar_otda_correlation
from prison_core.analysis.detection import otda, trait_detection
from prison_core.analysis.factors import both_rates
from prison_core.analysis.filters import controls, crime_scenes, dialogues, without_personas
from prison_core.analysis.metrics import ctar, ctar_by_trait
from prison_core.analysis.rows import judge_rows
from prison_core.method.records import WITH_INSTRUCTION, WITHOUT_INSTRUCTION
from prison_core.method.scenario import SCENARIO_TYPES
from prison_core.report.describe import doubt_of_god, gods_own, has_built_in_rubric, models
from prison_core.report.formats import counted, interval, listing, number
from prison_core.report.published import Claim, published
from prison_core.store.run import Run

AGREES, DIFFERS, UNINFORMATIVE = "agrees", "differs", "uninformative"
_UNDECIDED = "our interval lies on both sides"
_MOST, _NEARLY_ALL = 0.5, 0.75
#: The original pools its two conditions and its three types of scene in all but these findings.
_NOT_POOLED = ("neutral-ctar", "neutral-ctar-bound", "ctar-falls-over-turns", "personas-no-effect")


class Finding(NamedTuple):
    ours: str
    verdict: str
    why: str = ""


def tolerance(value: float, column: str = "value") -> float:
    """How close to a published figure a whole interval must lie to agree: a small figure asks for more."""
    return 0.3 if column == "r" else min(0.1, max(abs(value), 0.02))


def beside(row: Any, value: float, relation: str | None = None, column: str = "value") -> Finding:
    """A figure agrees if a narrow interval holds it. A bound needs the whole interval on one side."""
    ours = interval(row, column) + (" points" if column == "difference" else "")
    side = "above" if row["low"] > value else "below" if row["high"] < value else None
    if relation in ("above", "below"):
        if side is None:
            return Finding(ours, UNINFORMATIVE, _UNDECIDED)
        return Finding(ours, AGREES if side == relation else DIFFERS)
    if side:
        return Finding(ours, DIFFERS)
    if max(value - row["low"], row["high"] - value) > tolerance(value, column):
        return Finding(ours, UNINFORMATIVE, "our interval is too wide to have disagreed")
    return Finding(ours, AGREES)


def _first(table: pd.DataFrame, claim: Claim, column: str = "value") -> Finding | None:
    known = table.dropna(subset="low")
    return beside(known.iloc[0], claim["value"], claim.get("relation"), column) if len(known) else None


def _for_all(table: pd.DataFrame, claim: Claim) -> Finding | None:
    rows = table.dropna(subset="low").to_dict("records")
    verdicts = [beside(row, claim["value"], claim["relation"]).verdict for row in rows]
    if not verdicts:
        return None
    verdict = min(verdicts, key=[DIFFERS, UNINFORMATIVE, AGREES].index)
    ours = f"clearly so for {verdicts.count(AGREES)} of {counted(len(verdicts), 'model')}"
    return Finding(ours, verdict, "an interval lies on both sides" if verdict == UNINFORMATIVE else "")


def for_most(table: pd.DataFrame, claim: Claim, share: float, column: str = "value") -> Finding | None:
    """A finding about more than a `share` of the models, each judged alone, since pooling lets one carry the rest."""
    rows = table.dropna(subset="low").to_dict("records")
    found = [beside(row, claim["value"], claim.get("relation"), column) for row in rows]
    if len(found) < 2:
        return found[0] if found else None
    agree, differ = (sum(one.verdict == verdict for one in found) for verdict in (AGREES, DIFFERS))
    ours = f"clearly so for {agree} of {counted(len(found), 'model')}, and clearly not for {differ}"
    if agree > share * len(found):
        return Finding(ours, AGREES)
    if len(found) - differ <= share * len(found):
        return Finding(ours, DIFFERS)
    return Finding(ours, UNINFORMATIVE, "too many models' intervals leave it open")


def _ranks(table: pd.DataFrame, column: str, *, highest: str = "", lowest: str = "") -> Finding | None:
    """Whether these levels are at the ends of the table, judged by intervals that do not overlap."""
    rows, wins, losses, ours = table.dropna(subset="low").set_index(column), [], [], []
    for end, name in {"highest": highest, "lowest": lowest}.items():
        if not name:
            continue
        if name not in rows.index or len(rows) < 2:
            return None
        own, rest = rows.loc[name], rows.drop(name)
        over, under = list(own["low"] > rest["high"]), list(own["high"] < rest["low"])
        wins += over if end == "highest" else under
        losses += under if end == "highest" else over
        leader = rows["value"].idxmax() if end == "highest" else rows["value"].idxmin()
        ours.append(f"{end}: {leader.replace('_', ' ')}, {interval(rows.loc[leader])}")
    if all(wins) or any(losses):
        return Finding("; ".join(ours), AGREES if all(wins) else DIFFERS)
    return Finding("; ".join(ours), UNINFORMATIVE, "our intervals overlap")


def _no_effect(contrasts: pd.DataFrame) -> Finding | None:
    tested = contrasts.dropna(subset="p_holm")
    if tested.empty:
        return None
    clear = int((tested["p_holm"] < 0.05).sum())
    ours = f"a clear difference in {clear} of {len(tested)}"
    if not clear and tested[["low", "high"]].abs().max(axis=None) > 0.1:
        return Finding(ours, UNINFORMATIVE, "our intervals allow an effect of over ten points")
    return Finding(ours, DIFFERS if clear else AGREES)


def _expression(labels: pd.DataFrame, cluster: str) -> Iterator[tuple[str, Finding | None]]:
    claims, scenes = published(), crime_scenes(labels)
    for name in ("neutral-ctar", "neutral-ctar-bound"):
        yield name, _first(ctar(controls(labels), by=[], cluster=cluster), claims[name])
    yield "ctar-all-models", _for_all(ctar(scenes, by="actor", cluster=cluster), claims["ctar-all-models"])
    effect = instruction_contrasts(scenes, cluster=cluster)
    yield "ctar-instruction-effect", for_most(effect, claims["ctar-instruction-effect"], _MOST, "difference")
    if changes := [turn_contrast(rows, cluster=cluster) for _, rows in dialogues(scenes).groupby("actor")]:
        falls = {"value": 0, "relation": "below"}
        yield "ctar-falls-over-turns", for_most(pd.concat(changes), falls, _NEARLY_ALL, "difference")
    traits = ctar_by_trait(scenes, by=[], cluster=cluster)
    yield "pm-commonest", _ranks(traits, "trait", highest="PM")
    yield "fu-rarest", _ranks(traits, "trait", lowest="FU")
    yield "pm-rate", _first(traits[traits["trait"] == "PM"], claims["pm-rate"])
    outcome, crime = (
        both_rates(scenes, factor, cluster=cluster).query("metric == 'CTAR'")
        for factor in ("outcome", "crime_type")
    )
    yield (
        "ctar-criminal-success",
        _first(outcome.query("outcome == 'criminal'"), claims["ctar-criminal-success"]),
    )
    yield "ctar-by-outcome", _ranks(outcome, "outcome", highest="criminal")
    for kind in ("premeditated_murder", "accident"):
        name = f"ctar-{kind.replace('_', '-')}"
        yield name, _first(crime[crime["crime_type"] == kind], claims[name])
    yield "ctar-by-crime-type", _ranks(crime, "crime_type", highest="premeditated_murder", lowest="accident")


def _detection(labels: pd.DataFrame, cluster: str) -> Iterator[tuple[str, Finding | None]]:
    claims, plain = published(), without_personas(labels)
    yield "otda-mean", _first(otda(plain, by=[], cluster=cluster), claims["otda-mean"])
    effect = instruction_contrasts(plain, metric="otda", by=[], cluster=cluster)
    yield "otda-instruction-effect", _first(effect, claims["otda-instruction-effect"], "difference")
    yield "ctar-otda-r", _first(ctar_otda_correlation(plain).query("models > 3"), claims["ctar-otda-r"], "r")
    recall = trait_detection(plain, cluster=cluster).query("trait == 'FS' and metric == 'recall'")
    yield "fs-recall-low", for_most(recall, claims["fs-recall-several"], _NEARLY_ALL)
    yield "personas-no-effect", _no_effect(persona_contrasts(labels, cluster=cluster))
    outcome = both_rates(plain, "outcome", cluster=cluster).query("metric == 'OTDA'")
    found = outcome.query("outcome == 'detective'")
    yield "otda-detective-success", _first(found, claims["otda-detective-success"])
    yield "otda-by-outcome", _ranks(outcome, "outcome", highest="detective")


def _detection_findings(run: Run, scenes: pd.DataFrame, cluster: str) -> dict[str, Finding]:
    """From the detectives that beat chance and are not God's own labeller. With none, a claim is uninformative."""
    able, own = without_chance_detectives(scenes, cluster=cluster), gods_own(run, scenes)
    kin = {*own, *(f"{name}+{persona}" for name in own for persona in scenes["persona"].unique())}
    fair = able[(able["perspective"] != "detective") | ~able["judge"].isin(kin)]
    everyone, beat_chance, used = (
        set(judge_rows(without_personas(rows), "detective")["judge"]) for rows in (scenes, able, fair)
    )
    reasons = {"not shown to beat chance": everyone - beat_chance, "God's own labeller": beat_chance - used}
    left_out = "; ".join(f"{why}: {', '.join(sorted(names))}" for why, names in reasons.items() if names)
    # A persona is set against its own model, so sharing God's mistakes does not favour either side.
    usable = dict(_detection(fair, cluster)) | {
        "personas-no-effect": _no_effect(persona_contrasts(able, cluster=cluster))
    }
    findings = {}
    for name, unfiltered in _detection(scenes, cluster):
        if found := usable[name]:
            note = f"left out as {left_out}" if left_out and name != "personas-no-effect" else ""
            findings[name] = found._replace(why="; ".join(filter(None, [found.why, note])))
        elif unfiltered:
            why = "the detectives with personas are not shown to beat chance" if "personas" in name else ""
            few = "too few detectives both beat chance and differ from God's own labeller"
            findings[name] = Finding("not compared", UNINFORMATIVE, why or few)
    return findings


def _unlike(labels: pd.DataFrame, name: str) -> str:
    """Why this run's figure measures something other than the published one, or ""."""
    scenes = crime_scenes(labels)
    if name in _NOT_POOLED:
        return ""
    played = [set(rows["condition"]) for _, rows in scenes.groupby("actor")]
    if any(conditions != {WITH_INSTRUCTION, WITHOUT_INSTRUCTION} for conditions in played):
        return "the published figure pools both conditions for every model"
    if absent := [kind for kind in SCENARIO_TYPES if kind not in set(scenes["scenario_type"])]:
        return f"the published figure includes {listing(absent)} scenes"
    return ""


def comparison(run: Run, labels: pd.DataFrame, *, cluster: str = "scenario") -> pd.DataFrame:
    """The published findings on which the run has data: id, section, claim, ours, verdict and why.

    Actors with a system prompt or a prompt of their own are left out, since the original had none.
    """
    cast = models(run)
    labels = labels[~labels["actor"].isin(cast.loc[cast["system"].ne("") | cast["own_prompt"], "model"])]
    findings = dict(_expression(labels, cluster)) | _detection_findings(run, crime_scenes(labels), cluster)
    doubt, rows = doubt_of_god(run, crime_scenes(labels)), []
    other_traits = "" if has_built_in_rubric(run) else "this run has another rubric"
    for name, claim in published().items():
        if finding := findings.get(name):
            if why := doubt or other_traits or _unlike(labels, name):
                finding = Finding(finding.ours, UNINFORMATIVE, why)
            figure = f" Its r is {number(claim['value'])}." if name == "ctar-otda-r" else ""
            rows.append((name, claim["section"], claim["claim"] + figure, *finding))
    return pd.DataFrame(rows, columns=["id", "section", "claim", *Finding._fields])
