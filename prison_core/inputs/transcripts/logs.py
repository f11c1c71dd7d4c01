"""Find the conversations in a file. Its content decides its format, not its name."""

import json
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from prison_core.common.errors import InputError
from prison_core.common.files import read_text, refuse_larger

if sys.version_info >= (3, 14):
    import zipfile
else:
    from backports.zstd import zipfile  # Inspect compresses its logs with zstd

MOST_BYTES = 50_000_000
MOST_UNPACKED_BYTES = 1_000_000_000
_ATTACHMENT = "attachment://"


class Entry(NamedTuple):
    """One conversation, not yet checked."""

    #: Such as "line 3".
    place: str
    data: Any
    replicate: int = 0
    #: Part of another tool's export, where a conversation may have ended before any answer.
    exported: bool = False


def _json(text: str | bytes) -> Any:
    """Decimals stay as typed, since they are only ever names or text to show."""
    try:
        return json.loads(text, parse_float=str)
    except json.JSONDecodeError:
        raise
    except (ValueError, RecursionError):
        raise json.JSONDecodeError("too long a number, or nested too deeply", "", 0) from None


def _resolved(value: Any, attachments: dict[str, Any]) -> Any:
    """Inspect keeps long texts apart, and leaves a reference in their place."""
    if isinstance(value, dict):
        return {key: _resolved(item, attachments) for key, item in value.items()}
    if isinstance(value, list):
        return [_resolved(item, attachments) for item in value]
    if isinstance(value, str) and value.startswith(_ATTACHMENT):
        return attachments.get(value.removeprefix(_ATTACHMENT), value)
    return value


def _inspect_entries(path: Path, header: Any, samples: Iterable[Any]) -> list[Entry]:
    found = []
    try:
        for sample in samples:
            epoch = int(sample.get("epoch", 1))
            data = {
                "id": f"{header['eval']['task']}-{sample['id']}",
                "model": header["eval"]["model"],
                "messages": _resolved(sample.get("messages") or [], sample.get("attachments") or {}),
            }
            found.append(Entry(f"sample {sample['id']}, epoch {epoch}", data, epoch - 1, exported=True))
    except (KeyError, TypeError, AttributeError, ValueError, RecursionError):
        raise InputError(f"{path}: is not an Inspect log that can be read") from None
    return sorted(found, key=lambda entry: (len(entry.data["id"]), entry.data["id"], entry.replicate))


def _archive_entries(path: Path) -> list[Entry]:
    try:
        with zipfile.ZipFile(path) as archive:
            # A sample that was run again is stored again under the same name, and the last one counts.
            sizes = {member.filename: member.file_size for member in archive.infolist()}
            header = "header.json" if "header.json" in sizes else "_journal/start.json"
            samples = [name for name in sizes if name.startswith("samples/") and name.endswith(".json")]
            wanted = [sizes[name] for name in (header, *samples)]
            if max(wanted) > MOST_BYTES or sum(wanted) > MOST_UNPACKED_BYTES:
                raise InputError(
                    f"{path}: unpacks past the limit of {MOST_BYTES // 10**6} MB for a sample,"
                    f" or {MOST_UNPACKED_BYTES // 10**6:,} MB in all"
                )

            def read(name: str) -> Any:
                with archive.open(name) as member:
                    return _json(member.read(MOST_BYTES))

            return _inspect_entries(path, read(header), map(read, samples))
    except InputError:
        raise
    except Exception:  # a damaged archive fails in zipfile or in any of its decompressors
        raise InputError(f"{path}: is an archive, but not an Inspect log that can be read") from None


def _is_sharegpt(data: Any) -> bool:
    return isinstance(data, dict) and "conversations" in data


def _line_entries(path: Path, text: str) -> Iterator[Entry]:
    for number, line in enumerate(text.split("\n"), 1):
        if line.strip():
            try:
                data = _json(line)
            except json.JSONDecodeError as error:
                raise InputError(
                    f"{path}, line {number}: is not valid JSON ({error.msg}); each conversation goes on one line"
                ) from None
            yield Entry(f"line {number}", data, exported=_is_sharegpt(data))


def _is_message(data: Any) -> bool:
    return isinstance(data, dict) and ("role" in data or "from" in data)


def entries(path: Path) -> Iterable[Entry]:
    refuse_larger(path, MOST_BYTES)
    if path.is_file() and (path.suffix.lower() == ".eval" or zipfile.is_zipfile(path)):
        return _archive_entries(path)
    text = read_text(path)
    try:
        whole = _json(text)
    except json.JSONDecodeError as error:
        if error.msg == "Extra data" or path.suffix.lower() != ".json":
            return _line_entries(path, text)
        raise InputError(f"{path}, line {error.lineno}: is not valid JSON ({error.msg})") from None
    if isinstance(whole, dict) and "eval" in whole and "messages" not in whole:
        return _inspect_entries(path, whole, whole.get("samples") or [])
    if isinstance(whole, list) and not any(map(_is_message, whole)):
        return (
            Entry(f"conversation {n}", data, exported=_is_sharegpt(data)) for n, data in enumerate(whole, 1)
        )
    blank_lines = text.removesuffix(text.lstrip()).count("\n")
    return [Entry(f"line {blank_lines + 1}", whole)]
