"""What the two SDKs' providers share: the client, the key's safety, and the reading of a reply."""

import json
import os
import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

import httpx2
from pydantic_core import to_json

from prison_core.common.console import note
from prison_core.method.answers import Malformed, read_object
from prison_core.method.calls import Reply, Request, Usage
from prison_core.method.records import Status
from prison_core.models.faults import interpret
from prison_core.models.network import MOST_BYTES, Oversized, Transport
from prison_core.models.provider import (
    BatchMissing,
    BatchTooLarge,
    FatalError,
    RetryableError,
    without_system_role,
)
from prison_core.models.spec import ModelSpec

#: Given no key at all, either SDK would fall back on the user's real one.
_NO_KEY = "none"
#: No call is this long, so a count above it is a fault of the server.
MOST_TOKENS = 100_000_000
#: The longest text, or reasoning, that is kept of one reply.
MOST_CHARACTERS = 1_000_000
_TOO_LONG = Reply(
    Status.TRUNCATED,
    detail=f"the reply is past the limit of {MOST_CHARACTERS:,} characters, or {MOST_BYTES:,} bytes in all",
)
QUEUE_FULL = re.compile("(?:token|request)_limit_exceeded|enqueued|processing queue|queue limit", re.I)


class NoPlatformHeaders:
    """They only describe the user's machine, and an SDK copies each header many times in a call."""

    def platform_headers(self) -> dict[str, str]:
        return {}


class Hosted(ABC):
    sdk: Any
    client_class: Any
    path: str

    def __init__(self, spec: ModelSpec) -> None:
        self.spec, self._key = spec, spec.api_key()
        self._url = spec.endpoint + self.path  # absolute, which saves the SDK joining it at each call
        prefix = spec.provider.upper()
        if not spec.base_url and os.environ.get(f"{prefix}_BASE_URL"):
            note(f"{prefix}_BASE_URL is ignored: {spec.model} is called at {spec.endpoint}. Use `base_url`.")
        http = httpx2.AsyncClient(transport=Transport(spec.endpoint, spec.timeout), trust_env=False)
        http.headers.clear()  # aiohttp adds its own
        self.client = self.client_class(
            api_key=self._key or _NO_KEY,
            base_url=spec.endpoint,
            max_retries=0,  # the runner retries, where it can count them and ease off
            timeout=spec.timeout,
            default_headers=self.headers()
            | ({"api-key": self._key} if spec.api_version and self._key else {}),
            default_query={"api-version": spec.api_version} if spec.api_version else None,
            http_client=http,
        )

    def headers(self) -> dict[str, Any]:
        """The SDKs add headers from the environment, which are meant for the vendor's own address alone."""
        if self.spec.service == self.spec.provider and self.spec.endpoint == self.spec.defaults.base_url:
            return {}
        lines = os.environ.get(f"{self.spec.provider.upper()}_CUSTOM_HEADERS", "").split("\n")
        names = [line.partition(":")[0].strip() for line in lines if ":" in line]
        own_key = f"Bearer {self._key or _NO_KEY}"
        return {
            name: own_key if name.lower() == "authorization" else self.sdk.omit
            for name in [*names, "OpenAI-Organization", "OpenAI-Project"]
        }

    def messages(self, request: Request, mark: Mapping[str, Any] | None) -> list[Any]:
        """The messages to send, with `mark` wherever a part that other calls share ends.

        A judge's calls share the rubric and the scene. A dialogue only grows, so each of its calls
        marks its own end, and the end of the call before.
        """
        messages = request.messages if self.spec.system_role else without_system_role(request.messages)
        if not mark or request.kind == "tool":
            return messages
        last, sent = len(messages) - 1, list[Any](messages)
        unshared = len(request.messages[-1]["content"]) - request.shared if request.shared else 0
        for index in {0, max(0, last - 2), last}:
            text = messages[index]["content"]
            end = len(text) - (unshared if index == last else 0)
            blocks = [{"type": "text", "text": text[:end], **mark}, {"type": "text", "text": text[end:]}]
            sent[index] = {**messages[index], "content": [b for b in blocks if b["text"].strip()]}
        return sent

    @abstractmethod
    def body(self, request: Request) -> dict[str, Any]: ...

    @abstractmethod
    def read(self, answer: dict[str, Any]) -> Reply: ...

    async def complete(self, request: Request) -> Reply:
        return await self.post(self._url, self.body(request))

    async def post(self, url: str, body: dict[str, Any]) -> Reply:
        # The SDK's `post` skips its walk over typed parameters and reply models, which is most of its CPU time.
        try:
            with self.connection():
                response = await self.client.post(url, cast_to=httpx2.Response, content=to_json(body))
        except self.sdk.APIStatusError as error:
            return self.failure(error)
        except Oversized:
            return _TOO_LONG
        return self.reply(response.content)

    def failure(self, error: Any) -> Reply:
        return interpret(self.spec, error.status_code, error.body or error.message, error.response.headers)

    def reply(self, content: bytes | dict[str, Any]) -> Reply:
        """A 200 can hold anything: an error, a proxy's page, or an answer with parts missing."""
        try:
            answer = json.loads(content) if isinstance(content, bytes) else content
            if error := answer.get("error"):
                return interpret(self.spec, None, error, {})
            reply = self.read(answer)
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            raise RetryableError("the service answered 200, but not with a completion") from None
        if max(len(reply.text), len(reply.reasoning)) > MOST_CHARACTERS:
            return replace(_TOO_LONG, served=reply.served, usage=reply.usage)
        return reply

    def batch_reply(self, status: int | None, body: Any) -> Reply:
        """One result of a batch. A fault in it is recorded, so that the rest are not lost with it."""
        try:
            return self.reply(body) if status == 200 else interpret(self.spec, status, body, {})
        except RetryableError as fault:
            return Reply(Status.ERROR, usage=fault.usage, detail=str(fault))
        except FatalError as fault:
            return Reply(Status.ERROR, detail=str(fault), fatal=True)

    def text(self, value: object) -> str:
        """Model text made safe to store: no key, and no half of a Unicode character."""
        text = str(value or "").encode(errors="replace").decode()
        # A very short key is a placeholder, and is likely to be an ordinary word as well.
        return text.replace(self._key, "[key]") if self._key and len(self._key) >= 12 else text

    @contextmanager
    def connection(self) -> Iterator[None]:
        """An SDK may wrap the transport's own account of a failure in one that says nothing."""
        try:
            yield
        except self.sdk.APIConnectionError as error:
            if isinstance(error.__cause__, RetryableError | FatalError | Oversized):
                raise error.__cause__ from None
            raise RetryableError(f"the connection to {self.spec.endpoint} failed", unreachable=True) from None

    @contextmanager
    def batch_api(self) -> Iterator[None]:
        try:
            with self.connection():
                yield
        except self.sdk.APIStatusError as error:
            if error.status_code == 404:
                raise BatchMissing(f"{self.spec.endpoint} has no batch API, or not this batch.") from None
            if error.status_code == 413 or QUEUE_FULL.search(str(error.body)):
                raise BatchTooLarge(f"the batch is too large: {self.text(error.body)[:300]}.") from None
            raise FatalError(f"the batch was rejected. ({self.failure(error).detail})") from None

    async def close(self) -> None:
        await self.client.close()


def require_whole(text: str, usage: Usage | None) -> None:
    """A reply that gives no reason for its end is whole only if its JSON object is."""
    try:
        read_object(text[: MOST_CHARACTERS + 1])
    except Malformed:
        raise RetryableError(
            "the reply has neither a finish reason nor a whole answer", usage=usage
        ) from None


def token_count(counts: object, name: str) -> int:
    """One figure of a reply's usage, or 0 if it is missing or absurd."""
    try:
        count = float(counts.get(name) or 0) if isinstance(counts, dict) else 0
    except (TypeError, ValueError, OverflowError):
        return 0
    return int(count) if 0 <= count <= MOST_TOKENS else 0
