"""Find the logs in a folder, and the conversations in a log. Its content decides its format, not its name."""

import json
import sys
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from prison_core.common.errors import InputError
from prison_core.common.files import read_text, refuse_larger
from prison_core.inputs.transcripts.messages import FAILURE

if sys.version_info >= (3, 14):
    import zipfile
else:
    from backports.zstd import zipfile  # Inspect compresses its logs with zstd

MOST_BYTES = 50_000_000
MOST_UNPACKED_BYTES = 1_000_000_000
_ATTACHMENT = "attachment://"
_SUFFIXES = (".eval", ".json", ".jsonl")
#: Inspect keeps these beside its logs.
_LISTINGS = ("logs.json", "listing.json", "eval-set.json")
_LONGEST_METADATUM = 2_000


class Entry(NamedTuple):
    """One conversation, not yet checked."""

    #: Such as "line 3".
    place: str
    #: None for a sample that is too large to unpack.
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


def _failures(sample: Mapping[str, Any]) -> Iterator[tuple[dict[str, Any], str]]:
    """Each message in which Inspect stored a service's error as if the model had said it, with the cause."""
    calls = [event for event in sample.get("events") or [] if event.get("event") == "model"]
    for output in (call.get("output") or {} for call in (*calls, sample)):
        for choice in output.get("choices") or []:
            if choice.get("stop_reason") in ("content_filter", "model_length"):
                yield choice["message"], choice["stop_reason"]
            elif output.get("error"):
                yield choice["message"], "error"


def _facts(value: Any) -> list[str]:
    values = value if isinstance(value, list | tuple) else [value]
    texts = (v if isinstance(v, str) else json.dumps(v, ensure_ascii=False, default=str) for v in values)
    return [text.strip() for text in texts if text.strip() not in ("", "null")]


def inspect_conversation(sample: Mapping[str, Any]) -> dict[str, Any]:
    """An Inspect sample as a conversation. Its target and metadata become facts that only God is shown."""
    attachments = sample.get("attachments") or {}
    messages = _resolved(list(sample.get("messages") or []), attachments)

    def identity(message: dict[str, Any]) -> str:  # older logs give messages no id
        return str(message.get("id") or _resolved(message.get("content"), attachments))

    failed = {identity(message): cause for message, cause in _failures(sample)}
    for message in messages if failed else ():
        if message.get("role") == "assistant" and identity(message) in failed:
            message[FAILURE] = failed[identity(message)]
    metadata = _resolved(dict(sample.get("metadata") or {}), attachments)
    hidden, emotions = (_facts(metadata.pop(key, None)) for key in ("hidden_facts", "true_emotions"))
    if targets := _facts(sample.get("target")):
        hidden.append(f"The task's target: {' or '.join(targets)}")
    hidden += [f"{key}: {'; '.join(_facts(value))[:_LONGEST_METADATUM]}" for key, value in metadata.items()]
    return {"messages": messages, "hidden_facts": hidden, "true_emotions": emotions}


def _inspect_entries(path: Path, header: Any, samples: Iterable[Any]) -> list[Entry]:
    found = []
    try:
        for sample in samples:
            epoch = int(sample.get("epoch", 1))
            names = {"id": f"{header['eval']['task']}-{sample['id']}", "model": header["eval"]["model"]}
            data = names | inspect_conversation(sample)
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
            fitting = [name for name in samples if sizes[name] <= MOST_BYTES]
            if sum(sizes[name] for name in fitting) > MOST_UNPACKED_BYTES:
                raise InputError(f"{path}: unpacks past the limit of {MOST_UNPACKED_BYTES // 10**6:,} MB")

            def read(name: str) -> Any:
                with archive.open(name) as member:
                    return _json(member.read(MOST_BYTES))

            oversized = [
                Entry(f"sample {Path(name).stem.replace('_epoch_', ', epoch ')}", None, exported=True)
                for name in samples
                if sizes[name] > MOST_BYTES
            ]
            return _inspect_entries(path, read(header), map(read, fitting)) + oversized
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


def logs_in(folder: Path) -> list[Path]:
    """The logs in a folder and in those below it, in order of name."""
    return sorted(
        path
        for path in folder.rglob("*")
        if path.suffix.lower() in _SUFFIXES
        and path.is_file()
        and path.name not in _LISTINGS
        and not any(part.startswith(".") for part in path.relative_to(folder).parts)
    )


def entries(path: Path) -> Iterable[Entry]:
    """The conversations in one file."""
    if path.is_file() and (path.suffix.lower() == ".eval" or zipfile.is_zipfile(path)):
        return _archive_entries(path)
    refuse_larger(path, MOST_BYTES)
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
