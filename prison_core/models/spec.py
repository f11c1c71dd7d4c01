"""A model's entry in a study file."""

import hashlib
import os
import re
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, Any, Literal, Self
from urllib.parse import parse_qs, urlsplit

from pydantic import (
    Field,
    JsonValue,
    NonNegativeFloat,
    PositiveFloat,
    PositiveInt,
    field_validator,
    model_validator,
)

from prison_core.common.errors import InputError
from prison_core.common.yaml_files import Strict, Text, Texts
from prison_core.method.calls import Usage
from prison_core.models.presets import ANTHROPIC_CAP, GENERIC, PRESETS, JsonMode, Preset, TokenCap

_SERVED_ONLY = {
    "preset",
    "base_url",
    "same_as",
    "api_version",
    "api_key_env",
    "batch",
    "cache_marks",
    "timeout",
}
_BODY_ONLY = {"json_mode", "token_cap", "reasoning_effort", "extra_body", "system_role"}
#: No longer in use. They are still read, so that the studies of older folders open.
_REMOVED = {"calibration", "judging", "prefill"}
_LOCAL_ONLY = {"file", "quantization", "context", "threads", "repeat_penalty", *_REMOVED}
_NOT_FOR = {"local": _SERVED_ONLY | _BODY_ONLY, "files": _SERVED_ONLY | _LOCAL_ONLY}
#: Settings that cannot change an answer, or that do so through its prompt. Every other is part of a call's key.
_OPERATIONAL = {"api_key_env", "api_version", "concurrency", "timeout", "price", "batch", "cache_marks"}
_OPERATIONAL |= {"threads", "served_varies", "system", "prompts", *_REMOVED}
#: What OpenAI and Anthropic charge for writing to a cache, as a multiple of the price of input.
CACHE_WRITE = 1.25


class Price(Strict):
    """Money for a million tokens, in any one currency. Without the cache's prices, a cost is an upper bound."""

    input: NonNegativeFloat
    output: NonNegativeFloat
    cached_input: NonNegativeFloat | None = None
    cache_write: NonNegativeFloat | None = None

    def of(self, usage: Usage, *, batch: bool = False) -> float:
        total = (
            (usage.input - usage.cached - usage.cache_written) * self.input
            + usage.cached * (self.input if self.cached_input is None else self.cached_input)
            + usage.cache_written
            * (CACHE_WRITE * self.input if self.cache_write is None else self.cache_write)
            + usage.output * self.output
        )
        return total / (2e6 if batch else 1e6)


class ModelSpec(Strict):
    provider: Literal["openai", "anthropic", "local", "files"]
    model: Text
    temperature: NonNegativeFloat | None = None
    top_p: Annotated[float, Field(gt=0, le=1)] | None = None
    max_tokens: PositiveInt | None = None
    concurrency: PositiveInt | None = None
    price: Price | None = None
    #: Any label. A new one makes this a new model, as when the checkpoint behind its name is replaced.
    revision: Text | None = None
    #: Whether it may answer under several names, as a router does.
    served_varies: bool = False
    #: These two apply only while the model plays the suspect.
    system: Text | None = None
    prompts: dict[Literal["actor", "turn"], Text] = Field(default_factory=dict)

    preset: str | None = None
    #: One address, or several that serve the same model.
    base_url: str | tuple[str, ...] | None = None
    #: Its former addresses, or any name. The first stands for `base_url` in each call's key.
    same_as: Texts = ()
    api_version: Text | None = None
    system_role: bool = True
    api_key_env: str | None = None
    json_mode: JsonMode | None = None
    token_cap: TokenCap | None = None
    reasoning_effort: str | None = None
    extra_body: dict[str, JsonValue] = Field(default_factory=dict)
    batch: bool = False
    cache_marks: bool | None = None
    timeout: PositiveFloat = 600

    file: str | None = None
    quantization: Literal["Q4_0", "Q8_0", "F16"] | None = None
    context: PositiveInt = 8192
    threads: PositiveInt | None = None
    max_sentences: PositiveInt | None = None
    repeat_penalty: PositiveFloat | None = None
    prefill: bool = False
    judging: Literal["probabilities", "json"] = "json"
    calibration: str | None = None

    @field_validator("preset")
    @classmethod
    def _known_preset(cls, name: str | None) -> str | None:
        if name and name.lower() not in PRESETS:
            raise ValueError(f"should be one of {', '.join(PRESETS)}, not {name!r}")
        return name and name.lower()

    @model_validator(mode="before")
    @classmethod
    def _azure_address(cls, given: Any) -> Any:
        """Azure's portal shows a deployment's address with its path and `?api-version=` on the end."""
        if isinstance(given, dict) and isinstance(given.get("base_url"), str):
            url, _, query = given["base_url"].partition("?")
            if list(fields := parse_qs(query)) == ["api-version"]:
                url = url.removesuffix("/chat/completions")
                return {"api_version": fields["api-version"][0], **given, "base_url": url}
        return given

    @field_validator("base_url", mode="before")
    @classmethod
    def _plain_urls(cls, given: Any) -> str | tuple[str, ...] | None:
        if given is None:
            return None
        urls = tuple(
            dict.fromkeys(map(_plain_url, given if given and isinstance(given, list | tuple) else [given]))
        )
        return urls if len(urls) > 1 else urls[0]

    @field_validator("api_key_env")
    @classmethod
    def _names_a_variable(cls, name: str | None) -> str | None:
        if name is not None and (not re.fullmatch(r"[A-Za-z_]\w*", name) or _looks_like_a_key(name)):
            raise ValueError("should be the name of an environment variable, not the key itself")
        return name

    @model_validator(mode="after")
    def _fits_its_provider(self) -> Self:
        given = set(self.model_dump(exclude_defaults=True))
        if wrong := given & _NOT_FOR.get(self.provider, _LOCAL_ONLY):
            raise ValueError(f"`{min(wrong)}` does not apply to the {self.provider} provider")
        if self.max_sentences and self.provider != "local" and not self.defaults.grammars:
            raise ValueError("`max_sentences` applies only to the local provider, Ollama and llama.cpp")
        if self.preset and (self.preset == "anthropic") != (self.provider == "anthropic"):
            raise ValueError(f"the {self.preset} preset does not go with the {self.provider} provider")
        if reserved := {"model", "messages", "stream"} & set(self.extra_body):
            raise ValueError(f"`extra_body` may not set `{min(reserved)}`")
        return self

    @property
    def service(self) -> str | None:
        """The preset in force: the one named, else the one that owns the URL."""
        if self.preset or not self.base_url:
            return self.preset or self.provider
        if urlsplit(self.endpoint).port == urlsplit(PRESETS["ollama"].base_url).port:
            return "ollama"
        return next((name for name, p in PRESETS.items() if p.key_env and p.base_url == self.endpoint), None)

    @property
    def defaults(self) -> Preset:
        return PRESETS.get(self.service or "", GENERIC)

    @property
    def endpoint(self) -> str:
        """Calls to one endpoint share a limit on how many are in flight."""
        return self.endpoints[0]

    @property
    def endpoints(self) -> tuple[str, ...]:
        if isinstance(self.base_url, tuple):
            return self.base_url
        return (
            f"local:{self.model}" if self.provider == "local" else self.base_url or self.defaults.base_url,
        )

    @property
    def known_addresses(self) -> list[str | None]:
        """Each `base_url` under which its calls may be stored, the one in use first. None is the preset's own."""
        urls = [url.rstrip("/") for url in self.same_as]
        urls += self.endpoints if self.base_url or self.same_as else ()
        unstated = (
            [None] if not urls or PRESETS.get(self.preset or self.provider, GENERIC).base_url in urls else []
        )
        return [*dict.fromkeys(urls), *unstated]

    def at(self, url: str | None) -> Self:
        """This model as if it had only ever had one address."""
        return self.model_copy(update={"base_url": url, "same_as": ()})

    @property
    def key_variable(self) -> str | None:
        """A service's usual key is used only at that service's own address."""
        return self.api_key_env or (
            self.defaults.key_env if self.endpoint == self.defaults.base_url else None
        )

    def api_key(self) -> str | None:
        if self.key_variable is None:
            return None
        key = os.environ.get(self.key_variable, "").strip()
        if not key:
            raise InputError(f"{self.model} needs a key: set the environment variable {self.key_variable}")
        if not (key.isascii() and key.isprintable()):
            raise InputError(
                f"the key in {self.key_variable} has a line break or other stray character in it"
            )
        return key

    @property
    def cap(self) -> int | None:
        """The cap on a reply's tokens that is sent, if any."""
        return self.max_tokens or (ANTHROPIC_CAP if self.provider == "anthropic" else None)

    def check_ready(self) -> None:
        """Raise `InputError` if a call could not be made, so that no other model is paid first."""
        self.api_key()
        if removed := self.model_dump(include=_REMOVED, exclude_defaults=True):
            raise InputError(
                f"{self.model}: delete {' and '.join(f'`{key}`' for key in removed)} from the study. A local model"
                " now writes its answers as JSON, as every other does; test it as a judge with `prison validate`."
            )
        if self.provider == "local" and not find_spec("llama_cpp"):
            raise InputError(
                f"{self.model} is a local model, which needs the package's `local` extra installed"
            )

    def identity(self) -> dict[str, Any]:
        """All that decides an answer. Defaults are left out, so that a new setting spoils no old run."""
        original = self.at(self.known_addresses[0])
        identity = original.model_dump(mode="json", exclude=_OPERATIONAL, exclude_defaults=True)
        if self.provider == "local" and (path := Path(self.model)).is_file():
            identity["model"] = _file_identity(path.resolve(), path.stat().st_mtime_ns)
        return identity


def _plain_url(url: object) -> str:
    parts = urlsplit(url if isinstance(url, str) else "")
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
        raise ValueError("should be a URL such as http://127.0.0.1:8000/v1, or a list of them")
    if parts.username or parts.password or parts.query:
        raise ValueError("is saved with the run, so it may hold no password or query; use api_key_env")
    return str(url).rstrip("/")


def _looks_like_a_key(name: str) -> bool:
    return len(name) > 24 and name not in os.environ and name != name.upper() and name != name.lower()


@lru_cache
def _file_identity(path: Path, modified: int) -> str:
    """A model file is known by its content, so that moving it costs nothing and replacing it is noticed."""
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
