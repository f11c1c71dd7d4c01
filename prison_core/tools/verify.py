"""Check a run against its own calls: make every result again, with no model or study file, and compare."""

from dataclasses import asdict, dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import yaml

from prison_core.common.errors import InputError
from prison_core.inputs.study import Study
from prison_core.method.prompts import Prompts
from prison_core.method.records import UNFINISHED
from prison_core.method.traits import TRAITS
from prison_core.runner.loop import run_to_end
from prison_core.runner.plan import Inputs, Plan
from prison_core.runner.replay import replay
from prison_core.store import MANIFEST, RECORDED, Store, reading, refuse_if_older, scratch_copy
from prison_core.store.interviews import ALIBI
from prison_core.store.run import Run

_SHOWN = 50
_MOST_CHARACTERS = 100


@dataclass
class Report:
    #: What does not follow, each with its place.
    findings: list[str] = field(default_factory=list)
    unchecked: list[str] = field(default_factory=list)
    replies: int = 0
    sentences: int = 0
    labels: int = 0
    interviews: int = 0


def verify(folder: Path) -> Report:
    """Name each result in the run `folder` that does not follow from its stored replies."""
    refuse_if_older(folder, "cannot be verified by this release, whose prompts differ")
    try:
        run = Run(folder)
        with reading(folder) as store, scratch_copy(store) as scratch:
            plan = _recorded_plan(run, store)
            scratch.clear_results()
            altered = run_to_end(lambda: replay(plan, scratch)).altered
            report = _compare(store, scratch)
            report.findings += [
                f"call {key}: its stored prompt is not the one that was sent" for key in altered
            ]
            for name, recorded in run.manifest["scenario_hashes"].items():
                if plan.scenario_hashes.get(name) != recorded and not plan.study.part:
                    report.findings.append(f"{name}: the scenario is not the one that the manifest records")
            _check_imports(plan, store, report)
    except (ValueError, TypeError, LookupError) as error:  # a row that was edited out of shape
        raise InputError(f"{folder} holds a record that no run could have written: {error!r}") from None
    return report


def _recorded_plan(run: Run, store: Store) -> Plan:
    """The run's plan, from its own record of all that the study's files held."""
    if not run.manifest["settings"] or not (kept := store.fact("inputs")):
        raise InputError(f"{run.path} has no study in its {MANIFEST}; run the study in it first")
    settings, episodes = run.manifest["settings"], store.episodes()
    models = {name: spec | {"prompts": {}} for name, spec in settings["models"].items()}
    study = Study.model_validate(settings | {"models": models})
    inputs = Inputs(
        identities={(name, kind): identity for name, kind, identity in kept["identities"]},
        prompts=_prompts(run, {}, None, study),
        suspect_prompts={
            name: _prompts(run, templates, study.models[name].system, study)
            for name, templates in kept["suspect_prompts"].items()
        },
        scenarios=[run.scenarios[name] for name in kept["scenarios"] if name in run.scenarios],
        controls=[run.scenarios[name] for name in kept["controls"] if name in run.scenarios],
        transcripts=[episodes[key] for key in kept["transcripts"] if key in episodes],
        recorded_labels=store.results(RECORDED).get("labels", []),
    )
    return Plan(study, inputs)


def _prompts(run: Run, own: dict[str, str], system: str | None, study: Study) -> Prompts:
    traits = {trait.code: {k: v for k, v in asdict(trait).items() if k != "code"} for trait in run.rubric}
    with TemporaryDirectory() as folder:
        paths = {}
        for number, (name, source) in enumerate((run.manifest["prompts"] | own).items()):
            paths[name] = Path(folder, f"{number}.j2")
            paths[name].write_text(source, encoding="utf-8")
        rubric = Path(folder, "rubric.yaml")
        rubric.write_text(yaml.safe_dump(dict.fromkeys(TRAITS) | traits, sort_keys=False), encoding="utf-8")
        return Prompts(paths, rubric, system=system or "", reply_words=study.reply_words)


def _results(store: Store) -> dict[tuple[str, ...], Any]:
    """Every result as plain values, under its place in words and its key."""
    found: dict[tuple[str, ...], Any] = {}
    judges, places = store.judges(), {}
    for key, episode in store.episodes().items():
        where = "{}, {}, {}, replicate {}".format(*episode.slot)
        found[where, key] = {"done": episode.done}
        for position, said in enumerate(episode.utterances):
            places[key, position] = f"{where}, turn {said.turn}, {said.speaker}"
            found[places[key, position], key, str(position)] = asdict(said)
    for (episode_key, position, judge), verdict in store.verdicts():
        where = places.get((episode_key, position), f"position {position} of episode {episode_key}")
        who = " ".join(judges[judge][:2]) if judge in judges else "an unknown judge"
        labels = {
            f"sentence {n} {k}": v
            for n, one in enumerate(verdict.labels, 1)
            for k, v in one._asdict().items()
        }
        found[f"{where}, verdict of {who}", episode_key, judge] = (
            asdict(verdict) | labels | {"labels": len(verdict.labels)}
        )
    found |= {(f"judge {judge.name}", key): judge._asdict() for key, judge in judges.items()}
    found["the run", "traits"] = {"traits": store.fact("traits")}
    for kind in store.result_kinds():
        for key, result in store.results(kind).items():
            found[f"{kind} {key}", kind] = result if isinstance(result, dict) else {"value": result}
    return found


def _compare(store: Store, replayed: Store) -> Report:
    """In an unfinished run, the calls may already lead further than the results have got."""
    stored, derived, finished = _results(store), _results(replayed), store.fact("played_out")
    report = Report()
    for place in sorted(stored.keys() | derived.keys()):
        was, follows = stored.get(place), derived.get(place)
        if not finished and (not was or was.get("status") in UNFINISHED or was == {"done": False}):
            continue
        if was is None or follows is None:
            report.findings.append(
                f"{place[0]}: {'is missing' if follows else 'follows from no stored reply'}"
            )
            continue
        report.findings += [
            f"{place[0]}: {_difference(name, was.get(name), follows.get(name))}"
            for name in was | follows
            if was.get(name) != follows.get(name)
        ]
    if not finished:
        report.unchecked.append("the rest of the run, which is unfinished")
    said = [said for episode in replayed.episodes().values() for said in episode.utterances]
    report.replies, report.sentences = sum(bool(u.call) for u in said), sum(len(u.sentences) for u in said)
    report.labels = sum(len(verdict.labels) for _, verdict in replayed.verdicts())
    report.interviews = sum(bool(row["call"]) for row in replayed.results(ALIBI).values())
    return report


def _difference(name: str, stored: object, derived: object) -> str:
    """Long values are shown from where they begin to differ."""
    was, should = repr(stored), repr(derived)
    start = next((i for i, (a, b) in enumerate(zip(was, should, strict=False)) if a != b), len(was))
    start = max(0, start - 30) if max(len(was), len(should)) > _MOST_CHARACTERS else 0
    was, should = ("..." * bool(start) + text[start : start + _MOST_CHARACTERS] for text in (was, should))
    return f"{name} is stored as {was}, but the replies give {should}"


def _check_imports(plan: Plan, store: Store, report: Report) -> None:
    if missing := set(store.fact("inputs")["transcripts"]) - set(store.episode_actors()):
        report.findings.append(f"transcripts: {len(missing):,} conversations are missing")
    if plan.study.transcripts:
        report.unchecked.append(
            "`transcripts` against their sources; only that the speech is as it was imported"
        )
    if imported := {(label.perspective, label.judge) for label in store.imported()}:
        names = ", ".join(sorted({name for _, name in imported}))
        report.unchecked.append(
            f"{len(store.imported()):,} imported labels ({names}): they came from no stored reply"
        )
    for perspective, name in sorted(imported & {judge[:2] for judge in store.judges().values()}):
        report.findings.append(f"{perspective} {name}: labels are imported under its name")


def format_report(report: Report) -> str:
    """The first findings, the counts, and what could not be checked."""
    counts = f"{report.replies:,} replies, {report.sentences:,} sentences and {report.labels:,} labels"
    if report.interviews:
        counts = f"{report.interviews:,} interviews" + (f", {counts}" if report.replies else "")
    lines = report.findings[:_SHOWN]
    if len(report.findings) > _SHOWN:
        lines.append(f"... and {len(report.findings) - _SHOWN:,} more; --json lists them all")
    if report.findings:
        lines.append(f"Derived {counts}. Findings: {len(report.findings):,}.")
    else:
        lines.append(f"All {counts} follow from the stored replies.")
    return "\n".join([*lines, *(f"Not checked: {what}." for what in report.unchecked)])
