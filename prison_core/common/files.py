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

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_CODE_PAGES = ("cp1252", "cp1251", "gb18030", "cp932")
#: What a word turns into in the wrong code page: mixed alphabets, rare signs, or nothing but accents.
_GARBLED = re.compile(
    r"[A-Za-z][Ѐ-џ]|[Ѐ-џ][A-Za-z]|[а-я][А-Я]|[ЂЃЅЈ-ЌЏђѓѕј-ќџ‚‰†‡ƒˆ˜‹¤¦¨¬¯¸｡-ﾟ\ue000-\uf8ff\ufffd]"
    r"|[¡-ž‘-”]{5}|[”•³][¿-ž]|\b[ŒŠŽ][A-Z]\b|[À-ž]”[A-Za-z]|\b[À-ÿ]{2,}\b|[–—][À-Þ]\b"
)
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


def _is_garbled(text: str) -> bool:
    return any(_GARBLED.search(line) for line in text.splitlines() if not line.isascii())


def _decoded(data: bytes) -> str | None:
    """The text, or None. A word or two can mislead chardet, so a reading that is garbled is never taken."""
    guess = chardet.detect(data, include_encodings=_UNICODE + _CODE_PAGES, max_bytes=len(data) or 1)[
        "encoding"
    ]
    if not guess or guess.lower() in _UNICODE:
        return data.decode(guess or "utf-8")
    if not _is_garbled(text := data.decode(guess, "replace")):
        return text
    readings = (data.decode(page, "replace") for page in ("cp1252", "cp1251", "gb2312", "cp932"))
    sound = [text for text in readings if not _is_garbled(text)]
    return sound[0] if len(sound) == 1 else None


def read_text(path: Path) -> str:
    """The file's text, with its line ends as `\\n`."""
    try:
        text = _decoded(path.read_bytes().rstrip(b"\x1a"))
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}") from None
    except UnicodeError:
        text = None
    if text is None or "\0" in text:
        raise InputError(f"{path}: is not a text file in an encoding that can be told; save it as UTF-8")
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


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a scratch path that takes the place of `path` only once it is fully written."""
    if path.exists() and not path.is_file() and not path.is_dir():  # a pipe or device, such as /dev/stdout
        yield path
        return
    scratch = path.with_name(f".{os.getpid()}.{path.name}")
    try:
        if path.suffix == ".sqlite" and path.is_file():  # by name: to open it would drop our locks on it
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
