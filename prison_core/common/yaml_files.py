"""YAML and JSON files, checked against a schema, with errors that name the file and line."""

import difflib
import json
import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any, TypeVar

import yaml
from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    TypeAdapter,
    ValidationError,
    model_validator,
)

from prison_core.common.errors import InputError
from prison_core.common.files import read_text, refuse_larger

T = TypeVar("T")
Place = Sequence[str | int]
_MOST_PROBLEMS = 8
_HINTS = {"\t": "indent with spaces, not tabs", "```": "remove the ``` lines around it"}
MOST_BYTES = 20_000_000
MOST_DEPTH = 50
_TAG = "tag:yaml.org,2002:"
#: pydantic's complaints, where they speak of Python.
_PLAIN = {
    "missing": "is required but missing",
    **dict.fromkeys(("model_type", "dict_type"), "should be a set of `key: value` lines"),
    **dict.fromkeys(("tuple_type", "list_type", "set_type", "frozen_set_type"), "should be a list"),
    **dict.fromkeys(("int_type", "int_parsing", "int_from_float"), "should be a whole number"),
    **dict.fromkeys(("float_type", "float_parsing"), "should be a number"),
    **dict.fromkeys(("bool_type", "bool_parsing"), "should be true or false"),
    "string_type": "should be text; put quotation marks round any that holds a colon",
    "string_too_short": "should not be empty",
    "too_short": "has too few items; it needs {min_length}",
    "too_long": "has too many items; it takes {max_length}",
}
#: Where a value may have several types, pydantic puts the name of each into the path to it.
_TYPE_NAME = re.compile(r"[a-z-]*\[.*\]|constrained-\w+|str|int|float|bool")


def listed(value: Any) -> Any:
    """Let a list of one be written without brackets, and an empty one as nothing at all."""
    return () if value is None else [value] if isinstance(value, str | int | float) else value


Text = Annotated[str, Field(min_length=1)]
Texts = Annotated[tuple[Text, ...], BeforeValidator(listed)]


class Strict(BaseModel):
    """A frozen record in which an unknown key is an error."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        coerce_numbers_to_str=True,
        str_strip_whitespace=True,
        allow_inf_nan=False,
        hide_input_in_errors=True,
    )

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, data: Any) -> Any:
        for key in data if isinstance(data, dict) else ():
            if key not in cls.model_fields:
                close = difflib.get_close_matches(str(key).lower(), cls.model_fields, n=1)
                hint = f"did you mean {close[0]!r}?" if close else f"use {', '.join(cls.model_fields)}"
                raise _UnknownKey(key, hint)
        return data


class _UnknownKey(ValueError):
    def __init__(self, key: str, hint: str) -> None:
        super().__init__(f"unknown key; {hint}")
        self.key = key


class _AsTyped:
    """A number that turns back into the text it was typed as, so that a model called 3.10 keeps its name."""

    typed: str

    def __str__(self) -> str:
        return self.typed


class _Int(_AsTyped, int): ...


class _Float(_AsTyped, float): ...


def _as_typed(number: float, text: str) -> float:
    if str(number) == text:
        return number
    kept = _Int(number) if isinstance(number, int) else _Float(number)
    kept.typed = text
    return kept


def _fault(problem: str, at: Any) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(problem=problem, problem_mark=at.start_mark)


class _Loader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):  # type: ignore[misc]
    """Refuses a repeated key, which YAML would overwrite, and leaves keys, dates and words such as `no` as text."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode) and key.value != "<<":
                if key.value in seen:
                    raise _fault(f"the key {key.value!r} is given twice", key)
                seen.add(key.value)
                key.tag = f"{_TAG}str"
        return super().construct_mapping(node, deep)

    def construct_word(self, node: yaml.ScalarNode) -> Any:
        return {"true": True, "false": False}.get(node.value.lower(), node.value)

    def construct_number(self, node: yaml.ScalarNode) -> Any:
        if len(node.value) > 100:  # too long for any number, and slow to convert
            return node.value
        read = self.construct_yaml_int if node.tag == f"{_TAG}int" else self.construct_yaml_float
        return _as_typed(int(node.value) if node.value.isdigit() else read(node), node.value)  # 010 is ten


for _tag in ("bool", "timestamp"):
    _Loader.add_constructor(_TAG + _tag, _Loader.construct_word)
for _tag in ("int", "float"):
    _Loader.add_constructor(_TAG + _tag, _Loader.construct_number)


def _measure(text: str, most_values: int) -> None:
    """Count a document's values before it is built: deep nesting crashes the parser, and aliases multiply."""
    values = 0
    opened: list[tuple[str | None, int]] = []
    sizes: dict[str | None, int] = {}
    for event in yaml.parse(text, _Loader):
        if isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, values))
            values += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = opened.pop()
            sizes[anchor] = values - before
        elif isinstance(event, yaml.ScalarEvent):
            sizes[event.anchor] = 1 + len(event.value) // 1_000
            values += sizes[event.anchor]
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in sizes:
                raise _fault(f"*{event.anchor} names no anchor that is complete by here", event)
            values += sizes[event.anchor]
        if len(opened) > MOST_DEPTH:
            raise _fault(f"it is nested past the limit of {MOST_DEPTH} levels", event)
        if values > most_values:
            raise _fault(
                f"it is past the limit of {most_values:,} values, with its aliases written out", event
            )


class YamlFile:
    """One parsed file of at most `most_values` values, which can still say on which line each stands."""

    def __init__(self, path: Path, *, most_values: int = 50_000) -> None:
        self.path = path
        refuse_larger(path, MOST_BYTES)
        self._text = read_text(path).replace("\xa0", " ")  # pasted from a web page, they look like spaces
        self.data = (self._json if path.suffix.lower() == ".json" else self._yaml)(most_values)
        if self.data is None:
            raise InputError(f"{path}: the file is empty")

    def _yaml(self, most_values: int) -> Any:
        try:
            _measure(self._text, most_values)
            return yaml.load(self._text, _Loader)
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line if error.problem_mark else 0
            written = "".join(self._text.split("\n")[line : line + 1])
            hint = "".join(f" ({advice})" for mark, advice in _HINTS.items() if mark in written)
            raise InputError(f"{self.path}, line {line + 1}: not valid YAML: {error.problem}{hint}") from None
        except (yaml.YAMLError, ValueError) as error:
            raise InputError(f"{self.path}: not valid YAML: {' '.join(str(error).split())}") from None

    def _json(self, most_values: int) -> Any:
        if self._text.count(",") > most_values:
            raise InputError(f"{self.path}: is past the limit of {most_values:,} values")
        try:
            return json.loads(
                self._text,
                object_pairs_hook=self._unique,
                parse_float=lambda text: _as_typed(float(text), text),
            )
        except json.JSONDecodeError as error:
            raise InputError(f"{self.path}, line {error.lineno}: not valid JSON: {error.msg}") from None
        except InputError:
            raise
        except (ValueError, RecursionError):
            raise InputError(f"{self.path}: has too long a number, or is nested too deeply") from None

    def _unique(self, pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        for twice, count in Counter(key for key, _ in pairs).items():
            if count > 1:
                raise InputError(f"{self.path}: the key {twice!r} is given twice in one object")
        return dict(pairs)

    def where(self, place: Place) -> str:
        """The file, the line and the path to a value, such as `study.yaml, line 7 (models.alpha)`."""
        if not place:
            return str(self.path)
        dotted = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in place).lstrip(".")
        try:
            node: Any = yaml.compose(self._text, _Loader)
        except yaml.YAMLError:  # JSON that is not also YAML
            return f"{self.path} ({dotted})"
        line = node.start_mark.line
        for step in place:
            if isinstance(node, yaml.MappingNode):
                pairs = [pair for pair in node.value if pair[0].value == str(step)]
            elif isinstance(node, yaml.SequenceNode) and isinstance(step, int):
                pairs = [(item, item) for item in node.value[step : step + 1]]
            else:
                break
            if pairs:
                line, node = pairs[0][0].start_mark.line, pairs[0][1]
        return f"{self.path}, line {line + 1} ({dotted})"

    def check(self, schema: type[T], data: Any, place: Place = ()) -> T:
        """Validate `data`, which stands at `place` in this document."""
        try:
            return TypeAdapter(schema).validate_python(data)
        except ValidationError as error:
            raise self.error([([*place, *at], cause) for at, cause in problems(error)]) from None

    def error(self, faults: Sequence[tuple[Place, str]]) -> InputError:
        """The first few faults, each a place and a cause, as one error."""
        return InputError(
            "\n".join(f"{self.where(at)}: {cause:.500}" for at, cause in faults[:_MOST_PROBLEMS])
        )


def problems(error: ValidationError) -> list[tuple[Place, str]]:
    """Each fault's place and cause in plain words. Values are left out, since one may be a pasted key."""
    found: dict[Place, str] = {}
    for item in error.errors():
        context = item.get("ctx", {})
        cause = context.get("error")
        place = tuple(step for step in item["loc"] if not _TYPE_NAME.fullmatch(str(step)))
        if isinstance(cause, _UnknownKey):
            place += (cause.key,)
        if item["input"] is None:
            plain = "is given no value"
        elif item["type"] in _PLAIN:
            plain = _PLAIN[item["type"]].format_map(context)
        else:
            plain = re.sub(r"^(Input|String) should", "should", str(cause or item["msg"]))
        if item["type"] == "literal_error":
            plain += f", not {item['input']!r:.80}"
        if not (item["type"] == "too_short" and found):  # that only follows from faults in its items
            found.setdefault(place, plain)
    return list(found.items())


def read_yaml(path: Path, schema: type[T]) -> T:
    """The YAML or JSON file at `path`, checked against `schema`."""
    document = YamlFile(path)
    return document.check(schema, document.data)
