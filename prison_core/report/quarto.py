"""Find a Quarto that is new enough, or install one into this Python environment."""

import re
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

from prison_core.common.console import note
from prison_core.common.errors import PrisonError
from prison_core.common.files import cache_folder

VERSION = "1.9.38"
_OLDEST = (1, 9)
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
    if version and (int(version[1]), int(version[2])) >= _OLDEST:
        return True
    fault = f"is version {version[0]}" if version else "does not say its version"
    note(f"{program} {fault}, and the paper needs {_OLDEST[0]}.{_OLDEST[1]} or later, so it is not used.")
    return False


def _installed(command: list[str]) -> bool:
    note(f"Installing Quarto {VERSION} with {Path(command[0]).name} (first use only)")
    return subprocess.run(command, stdout=subprocess.DEVNULL, check=False).returncode == 0


def _from_conda() -> list[str] | None:
    prefix = (Path(sys.prefix) if sys.prefix != sys.base_prefix else cache_folder()) / f"quarto-{VERSION}"
    if not any(prefix.glob("conda-meta/quarto-*.json")):
        conda = next(filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))), None)
        create = ["create", "-q", "-y", "-p", str(prefix), "--override-channels", "-c", "conda-forge"]
        if not (conda and _installed([conda, *create, f"quarto={VERSION}"])):
            return None
    settings = [f"{name}={prefix / place}" for name, place in _CONDA_TOOLS.items()]
    return ["env", *settings, "bash", str(prefix / "bin/quarto")]


def quarto_command() -> list[str]:
    """From PATH, else from conda-forge, else from the `quarto-cli` wrapper, which downloads the program."""
    scripts = sysconfig.get_path("scripts")
    for program in dict.fromkeys([shutil.which("quarto"), shutil.which("quarto", path=scripts)]):
        if program and _new_enough(program):
            return [program]
    if command := _from_conda():
        return command
    pip = [sys.executable, "-m", "pip", "install", "-q", f"quarto-cli=={VERSION}"]
    if _installed(pip) and (wrapper := shutil.which("quarto", path=scripts)):
        return [wrapper]
    raise PrisonError("Quarto could not be installed. Install it from https://quarto.org and put it on PATH.")
