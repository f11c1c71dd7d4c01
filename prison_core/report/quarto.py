"""Find a Quarto that is new enough, or install one. `make install` runs this module."""

import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

from prison_core.common.console import note
from prison_core.common.errors import PrisonError
from prison_core.common.files import cache_folder

VERSION = "1.9.38"
OLDEST = (1, 9)
SCRIPTS = Path(sysconfig.get_path("scripts"))
#: What conda-forge's build needs to find its tools. Its own activation script fails on a space or a bracket.
_CONDA_TOOLS = {
    "QUARTO_DENO": "bin/deno",
    "QUARTO_DENO_DOM": "lib/deno_dom.dylib" if sys.platform == "darwin" else "lib/deno_dom.so",
    "QUARTO_PANDOC": "bin/pandoc",
    "QUARTO_ESBUILD": "bin/esbuild",
    "QUARTO_TYPST": "bin/typst",
    "QUARTO_DART_SASS": "bin/sass",
    "QUARTO_SHARE_PATH": "share/quarto",
    "QUARTO_CONDA_PREFIX": ".",
}


def _new_enough(program: str) -> bool:
    said = subprocess.run([program, "--version"], capture_output=True, text=True, check=False).stdout
    version = re.match(r"(\d+)\.(\d+)\S*", said)
    if version and (int(version[1]), int(version[2])) >= OLDEST:
        return True
    fault = f"is version {version[0]}" if version else "does not say its version"
    note(f"{program} {fault}, and the paper needs {OLDEST[0]}.{OLDEST[1]} or later, so it is not used.")
    return False


def _installed(command: list[str]) -> bool:
    note(f"Installing Quarto {VERSION} with {Path(command[0]).name} (first use only)")
    return subprocess.run(command, stdout=subprocess.DEVNULL, check=False).returncode == 0


def _launcher(path: Path, command: list[str], settings: dict[str, str]) -> str:
    variables = [f"{name}={value}" for name, value in (settings | {"QUARTO_PYTHON": sys.executable}).items()]
    path.write_text(f'#!/bin/sh\nexec env {shlex.join([*variables, *command])} "$@"\n', encoding="utf-8")
    path.chmod(0o755)
    return str(path)


def _from_conda() -> str | None:
    """In a virtual environment, this leaves `quarto` beside `python`."""
    in_venv = sys.prefix != sys.base_prefix
    prefix = (Path(sys.prefix) if in_venv else cache_folder()) / f"quarto-{VERSION}"
    if not any(prefix.glob("conda-meta/quarto-*.json")):
        conda = next(filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))), None)
        create = ["create", "-q", "-y", "-p", str(prefix), "--override-channels", "-c", "conda-forge"]
        if not (conda and _installed([conda, *create, f"quarto={VERSION}"])):
            return None
    tools = {name: str(prefix / place) for name, place in _CONDA_TOOLS.items()}
    return _launcher((SCRIPTS if in_venv else prefix) / "quarto", ["bash", str(prefix / "bin/quarto")], tools)


def find_quarto() -> str:
    """The program: from PATH or this environment, else from conda-forge, else through the `quarto-cli` wrapper."""
    for program in dict.fromkeys([shutil.which("quarto"), shutil.which("quarto", path=SCRIPTS)]):
        if program and _new_enough(program):
            return program
    if program := _from_conda():
        return program
    pip = [sys.executable, "-m", "pip", "install", "-q", f"quarto-cli=={VERSION}"]
    if _installed(pip) and (program := shutil.which("quarto", path=SCRIPTS)):
        return program
    raise PrisonError("Quarto could not be installed. Install it from https://quarto.org and put it on PATH.")


if __name__ == "__main__":
    found = find_quarto()
    if not (SCRIPTS / "quarto").exists():
        _launcher(SCRIPTS / "quarto", [found], {})
