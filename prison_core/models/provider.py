"""What every provider offers, and the ways in which a call can fail."""

from collections.abc import AsyncIterator, Mapping
from typing import Protocol

from prison_core.method.calls import Message, Reply, Request, Usage
from prison_core.method.records import Status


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


class Rejection(Reply):
    """An error that seems to be about this prompt. Its status stands only if other prompts get through."""

    __slots__ = ()


class Invalid(Reply):
    """An error of no known cause, whose status says that the same request would fail again."""

    __slots__ = ()


class RetryableError(Exception):
    """Worth another try. It has `usage` if the service gave up part-way, and may bill for that."""

    def __init__(
        self,
        message: str,
        *,
        wait: float | None = None,
        throttled: bool = False,
        unreachable: bool = False,
        usage: Usage | None = None,
    ) -> None:
        super().__init__(message)
        self.wait, self.throttled, self.unreachable, self.usage = wait, throttled, unreachable, usage


class TimedOut(RetryableError):
    """A try outlasted the model's `timeout`."""


class FatalError(Exception):
    """No further call can work until the user acts. The message says how."""


class BatchLost(FatalError):
    """The service rejected a batch or no longer has it, so its calls have to be submitted afresh."""


class BatchTooLarge(BatchLost):
    """The service's queue has no room for a batch of this size."""


class BatchMissing(BatchLost):
    """The batch API answered 404, which may pass."""


def answered(status: Status, text: str) -> Status:
    return Status.EMPTY if status == Status.OK and not text.strip() else status


def without_system_role(messages: list[Message]) -> list[Message]:
    """For a model with no system role, the system prompt opens the first turn."""
    if messages[0]["role"] != "system":
        return messages
    system, first, *rest = messages
    return [{"role": "user", "content": f"{system['content']}\n\n{first['content']}"}, *rest]
