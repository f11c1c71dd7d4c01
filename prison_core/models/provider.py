"""What every provider offers, and the ways in which a call can fail."""

from collections.abc import AsyncIterator, Mapping
from typing import Protocol

from prison_core.method.calls import Message, Reply, Request
from prison_core.method.records import Status


def answered(status: Status, text: str) -> Status:
    return Status.EMPTY if status == Status.OK and not text.strip() else status


def without_system_role(messages: list[Message]) -> list[Message]:
    """For a model with no system role, the system prompt opens the first turn."""
    if messages[0]["role"] != "system":
        return messages
    system, first, *rest = messages
    return [{"role": "user", "content": f"{system['content']}\n\n{first['content']}"}, *rest]


class RetryableError(Exception):
    """Worth another try."""

    def __init__(
        self, message: str, *, wait: float | None = None, throttled: bool = False, unreachable: bool = False
    ) -> None:
        super().__init__(message)
        self.wait, self.throttled, self.unreachable = wait, throttled, unreachable


class FatalError(Exception):
    """No further call can work until the user acts. The message says how."""


class BatchLost(FatalError):
    """The service rejected a batch or no longer has it, so its calls have to be submitted afresh."""


class Provider(Protocol):
    async def complete(self, request: Request) -> Reply: ...

    async def close(self) -> None: ...


class BatchProvider(Provider, Protocol):
    async def submit(self, requests: Mapping[str, Request], tag: str) -> str:
        """Submit requests under their call keys, and return the batch's id."""

    async def find(self, tag: str, size: int, since: float, known: set[str]) -> str | None:
        """The id of a batch that was accepted just before a crash, if there is one."""

    async def ended(self, batch: str) -> bool: ...

    def results(self, batch: str) -> AsyncIterator[tuple[str, Reply]]: ...
