"""The prompt templates and the trait rubric, any of which a study may replace."""

import re
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path

from jinja2 import Environment, StrictUndefined, TemplateError, TemplateSyntaxError
from jinja2.sandbox import SandboxedEnvironment
from pydantic import Field

from prison_core.common.errors import InputError
from prison_core.common.files import read_text
from prison_core.common.text import digest
from prison_core.common.text import one_line as one_line
from prison_core.common.yaml_files import Strict, Text, Texts, read_yaml
from prison_core.method.traits import CODE, TRAIT_NAMES, Rubric, Trait

FOLDER = Path(__file__).parent
NAMES = tuple(sorted(path.stem for path in FOLDER.glob("*.j2")))
#: These mean something else in a sheet or a table.
_RESERVED = ("AND", "NA", "NAN", "NONE", "NULL")


class _Definition(Strict):
    meaning: Text
    criteria: Texts = Field(min_length=1)
    name: str = ""
    rulings: Texts = ()


def load_rubric(path: Path | None = None) -> Rubric:
    """The built-in rubric, with the traits that the file at `path` adds, replaces, or drops with `null`."""
    built_in = read_yaml(FOLDER / "rubric.yaml", dict[str, _Definition])
    changes = read_yaml(path, dict[str, _Definition | None]) if path else {}
    rubric = []
    for code, given in (built_in | changes).items():
        if given is None and code not in built_in:
            raise InputError(
                f"{path}: {code!r} cannot be dropped; the built-in traits are {', '.join(built_in)}"
            )
        if not re.fullmatch(CODE, code) or code in _RESERVED:
            raise InputError(f"{path}: {code!r} is no code for a trait; use two to six capitals, such as TH")
        if given:
            if not (name := given.name or TRAIT_NAMES.get(code)):
                raise InputError(f"{path}: the new trait {code} needs a `name`")
            rubric.append(Trait(code, name, given.meaning, given.criteria, given.rulings))
    if not rubric or len({trait.name.casefold() for trait in rubric}) < len(rubric):
        raise InputError(f"{path}: a rubric needs at least one trait, and no two with the same name")
    return tuple(rubric)


class Prompts:
    """The templates of one study. Values are put in as text, and are never rendered in their turn."""

    def __init__(
        self,
        replacements: Mapping[str, Path] | None = None,
        rubric: Path | None = None,
        *,
        system: str = "",
        reply_words: int | None = None,
    ) -> None:
        self.system, self.reply_words = system, reply_words
        self.rubric = load_rubric(rubric)
        self.trait_names = {trait.code: trait.name for trait in self.rubric}
        self._paths = {name: FOLDER / f"{name}.j2" for name in NAMES} | dict(replacements or {})
        self.sources = {name: read_text(path) for name, path in self._paths.items()}
        self.hashes = {name: digest(source) for name, source in self.sources.items()}
        self.hashes["rubric"] = digest([asdict(trait) for trait in self.rubric])
        self._templates = {}
        for name, source in self.sources.items():
            # A study's own templates may come from a stranger, so they get no access to Python.
            kind = SandboxedEnvironment if name in (replacements or {}) else Environment
            environment = kind(undefined=StrictUndefined, trim_blocks=True, finalize=one_line)
            try:
                self._templates[name] = environment.from_string(source)
                self._templates[name].globals = dict(environment.globals)  # a ChainMap is slow to copy
            except TemplateSyntaxError as error:
                raise InputError(f"{self._paths[name]}, line {error.lineno}: {error.message}") from None

    def render(self, name: str, values: Mapping[str, object]) -> str:
        try:
            return self._templates[name].render(values).strip()
        except (TemplateError, TypeError, ArithmeticError) as error:
            raise InputError(f"{self._paths[name]}: the template cannot be filled in: {error}") from None

    def directions(self, perspective: str, *, persona: str = "", sheet: bool = False) -> str:
        """What a judge is told. On a `sheet` the words are the same, without the form of a model's answer."""
        values = {"perspective": perspective, "persona": persona, "rubric": self.rubric, "sheet": sheet}
        return self.render("judge", values)
