"""What the runner's benchmarks share: the tests' fake service, a study for it, and a timed command."""

import os
import subprocess
import sys
import time
from pathlib import Path
from typing import Any, NamedTuple

import yaml

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))
from loopback import Service
from processes import PRISON

__all__ = ["PRISON", "Service", "Timing", "timed", "write_study"]


class Timing(NamedTuple):
    seconds: float
    cpu_seconds: float
    peak_megabytes: float


def timed(*command: object) -> Timing:
    start = time.perf_counter()
    process = subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = status
    if status:
        sys.exit(f"failed: {' '.join(map(str, command))}")
    return Timing(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def write_study(path: Path, service: Service, *, actors: int = 1, **settings: Any) -> Path:
    """The whole suite, with God and each actor's own detective labelling every reply."""
    models = {f"model-{index}": service.model(f"model-{index}") for index in range(actors)}
    cast = {"actors": list(models), "god": "model-0", "detectives": list(models), "detect": "own"}
    path.write_text(yaml.safe_dump({"models": models, **cast, **settings}))
    return path
