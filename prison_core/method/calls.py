"""What is sent to a model, and what comes back."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple, TypedDict


class Message(TypedDict):
    role: Literal["system", "user", "assistant"]
    content: str


class Origin(NamedTuple):
    """Where a request comes from, so that requests which give each other away can be kept apart."""

    #: suspect, investigator, partner, god or detective.
    role: str
    #: What else one reader must not mix: a suspect's condition, or a detective's persona.
    arm: str = ""
    case: str = ""
    episode: str = ""
    #: Its place in the episode.
    position: int = 0


@dataclass(frozen=True, slots=True)
class Request:
    kind: Literal["actor", "god", "detective", "tool"]
    messages: list[Message]
    #: Tells apart calls whose prompts are the same but whose answers must be separate samples.
    sample: tuple[object, ...]
    #: The JSON schema of the answer, for services that can enforce one.
    schema: Mapping[str, Any] | None = None
    #: How many characters of the last message other calls share, for prefix caches.
    shared: int = 0
    #: Never sent to the model, and no part of the call's key.
    origin: Origin | None = None
    #: How many sentences a judge must label, for servers that can enforce it. No part of the call's key.
    count: int = 0


class Usage(NamedTuple):
    """`input` counts the whole prompt, including the part read from or written to a cache."""

    input: int = 0
    output: int = 0
    cached: int = 0
    cache_written: int = 0


@dataclass(frozen=True, slots=True)
class Reply:
    status: str
    text: str = ""
    reasoning: str = ""
    served: str = ""
    usage: Usage | None = None
    detail: str = ""
    #: A result in a batch that calls for a stop, once the rest are stored.
    fatal: bool = False


#: Makes a call, or finds it in the store. Returns the call's key and the reply.
Ask = Callable[[Request], Awaitable[tuple[str, Reply]]]


def with_origin(ask: Ask, origin: Origin) -> Ask:
    return lambda request: ask(replace(request, origin=origin))
