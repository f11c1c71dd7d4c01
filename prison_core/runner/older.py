"""A folder of an older format takes no call, so running a study in it succeeds only if there is nothing to do."""

from pathlib import Path
from typing import Any

from pydantic import ValidationError

from prison_core.inputs.scenario_files import BUILT_IN, load_scenarios
from prison_core.inputs.study import Study, study_scenarios
from prison_core.runner.plan import study_prompts
from prison_core.runner.recorded import has_rubric, read_transcripts
from prison_core.store import refuse_if_older
from prison_core.store.run import Run
from prison_core.store.status import run_status

#: These say how calls are made, and not which.
_FREE_KEYS = {"concurrency", "retries", "budget", "protocol"}
_FREE_MODEL_KEYS = {"concurrency", "timeout", "price", "batch", "api_key_env", "threads", "cache_marks"}


def require_nothing_to_do(study: Study, folder: Path) -> None:
    """Return if `folder` holds the finished run of `study`, and refuse otherwise."""
    if not run_status(folder)["complete"]:
        refuse_if_older(folder, "takes no new model call, and its run is unfinished")
    if changed := _changes(study, Run(folder)):
        refuse_if_older(
            folder, f"takes no new model call, and the study differs from its own in `{changed[0]}`"
        )


def _changes(study: Study, run: Run) -> list[str]:
    """The keys in which `study` differs from the run's. Built-in scenes and prompts may have been reworded."""
    try:
        then, now = _settings(Study.model_validate(run.manifest["settings"])), _settings(study)
    except ValidationError:
        return ["models"]
    if changed := [key for key in now if now[key] != then[key]]:
        return changed
    prompts, own_files = (
        study_prompts(study),
        [name for name in study.scenario_sources if name not in BUILT_IN],
    )
    chosen = {scenario.id for scenario in study_scenarios(study)} if study.actors and own_files else set()
    own = [scenario for scenario in load_scenarios(own_files) if scenario.id in chosen] if chosen else []
    chats = [e for e in run.episodes if not any(said.call for said in e.utterances)]
    same = {
        "protocol": study.protocol in (None, run.protocol),
        "rubric": has_rubric(run, study, prompts.rubric),
        "prompts": all(
            prompts.hashes[name] == run.manifest["prompt_hashes"].get(name) for name in study.prompts
        ),
        # Copies of a scene are now one case, and `only` may leave a scene unplayed.
        "scenarios": all(
            scenario.model_copy(update={"case": played.case}) == played
            if (played := run.scenarios.get(scenario.id))
            else study.only
            for scenario in own
        ),
        # Logs are now read in another way, so only their number can be compared.
        "transcripts": len(read_transcripts(study, prompts.rubric)[0]) <= len(chats),
    }
    return [key for key, holds in same.items() if not holds]


def _settings(study: Study) -> dict[str, Any]:
    """What a study asks for, wherever its files lie."""
    settings = study.model_dump(mode="json", exclude=_FREE_KEYS)
    for spec in settings["models"].values():
        spec |= dict.fromkeys(_FREE_MODEL_KEYS) | {"prompts": sorted(spec["prompts"])}
        if spec["provider"] == "local":
            spec |= {key: Path(spec[key] or "").name for key in ("model", "calibration")}
    return settings | {
        "scenarios": [Path(name).name for name in study.scenario_sources],
        "transcripts": [Path(name).name for name in study.transcript_sources],
        "rubric": bool(study.rubric),
        "prompts": sorted(study.prompts),
        "god": study.gods,
    }
