"""Find the files that ship, read text as people really save it, and write files whole or not at all."""

import json
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import chardet

from prison_core.common.errors import InputError

#: Left to choose among all that it knows, chardet misreads short Western files.
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1252", "cp1251", "gb18030", "cp932"),
)
#: chardet weighs only the start of what it is given, so long stretches of ASCII are shortened for it.
_LONG_ASCII = re.compile(rb"[\t\n\r -~]{41,}+")


_PACKAGE = Path(__file__).resolve().parent.parent


def bundled(name: str) -> Path:
    """A shipped file or folder, named as in the repository (such as `data/scenarios/suite`)."""
    in_wheel = _PACKAGE / "_bundled"
    return (in_wheel if in_wheel.is_dir() else _PACKAGE.parent) / name


def cache_folder() -> Path:
    """Where converted models and downloaded tools are kept between runs."""
    default = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "prison"
    return Path(os.environ.get("PRISON_CACHE") or default)


def refuse_larger(path: Path, most_bytes: int) -> None:
    if path.is_file() and (size := path.stat().st_size) > most_bytes:
        raise InputError(
            f"{path}: {size / 1e6:.0f} MB is past the limit of {most_bytes // 10**6} MB; split the file"
        )


def read_text(path: Path) -> str:
    """The file's text, with its line ends as `\\n`."""
    try:
        data = path.read_bytes()
        sample = _LONG_ASCII.sub(lambda run: run[0][:20] + run[0][-20:], data.rstrip(b"\x1a"))
        text = data.decode(chardet.detect(sample, include_encodings=_ENCODINGS)["encoding"] or "utf-8")
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}") from None
    except UnicodeError:
        raise _not_text(path) from None
    if "\0" in text:
        raise _not_text(path)
    return text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff").rstrip("\x1a")


def read_json_lines(path: Path) -> list[tuple[int, dict[str, Any]]]:
    """Each line's number and object. Blank lines are passed over."""
    found = []
    for number, line in enumerate(read_text(path).split("\n"), 1):
        if not line.strip():
            continue
        try:
            value = json.loads(line)
        except (ValueError, RecursionError) as error:
            cause = error.msg if isinstance(error, json.JSONDecodeError) else "too long or too deep"
            raise InputError(
                f"{path}, line {number}: is not valid JSON ({cause}); each object goes on one line"
            ) from None
        if not isinstance(value, dict):
            raise InputError(f"{path}, line {number}: should be a JSON object")
        found.append((number, value))
    return found


def _not_text(path: Path) -> InputError:
    return InputError(f"{path}: is not a text file in an encoding that can be read; save it as UTF-8")


def _is_database(path: Path) -> bool:
    """By its name, since to open and close a database would drop this process's locks on it."""
    return path.suffix == ".sqlite" and path.is_file()


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a scratch path that takes the place of `path` only once it is fully written."""
    if path.exists() and not path.is_file() and not path.is_dir():  # a pipe or device, such as /dev/stdout
        yield path
        return
    scratch = path.with_name(f".{os.getpid()}.{path.name}")
    try:
        if _is_database(path):
            raise InputError(f"{path}: is a database, which is never written over; choose another name")
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            yield scratch
            scratch.replace(path)
        finally:
            scratch.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"{path}: cannot be written: {error.strerror or error}") from None


def write_text(path: Path, text: str) -> None:
    with replacing(path) as scratch:
        scratch.write_text(text, encoding="utf-8")
