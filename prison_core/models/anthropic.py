"""Anthropic's messages."""

import json
from collections.abc import AsyncIterator, Mapping
from typing import Any

import anthropic
import httpx2

from prison_core.method.calls import Reply, Request, Usage
from prison_core.method.records import Status
from prison_core.models.hosted import Hosted, NoPlatformHeaders, require_whole, token_count
from prison_core.models.provider import RetryableError, answered

#: Later versions of the API have no sampling settings.
_SAMPLING_VERSION = {"anthropic-version": "2023-06-01"}
_CACHE = {"cache_control": {"type": "ephemeral"}}
#: Any other stop reason is an error, since nothing says that the reply is whole.
_STOPS = {
    "end_turn": Status.OK,
    "stop_sequence": Status.OK,
    "refusal": Status.REFUSED,
    "max_tokens": Status.TRUNCATED,
    "model_context_window_exceeded": Status.CONTEXT_OVERFLOW,
    "schema_enforcement_failed": Status.UNPARSED,
}


class _Client(NoPlatformHeaders, anthropic.AsyncAnthropic):
    pass


class AnthropicProvider(Hosted):
    sdk = anthropic
    client_class = _Client
    path = "/v1/messages"

    def headers(self) -> dict[str, Any]:
        sampled = self.spec.temperature is not None or self.spec.top_p is not None
        return super().headers() | (_SAMPLING_VERSION if sampled else {})

    def body(self, request: Request) -> dict[str, Any]:
        spec = self.spec
        messages = self.messages(request, None if spec.cache_marks is False else _CACHE)
        system = messages[0]["content"] if messages[0]["role"] == "system" else None
        output: dict[str, Any] = {"effort": spec.reasoning_effort} if spec.reasoning_effort else {}
        if request.schema and (spec.json_mode or spec.defaults.json_mode) == "schema":
            output["format"] = {"type": "json_schema", "schema": request.schema}
        given = {
            "system": system or None,
            "temperature": spec.temperature,
            "top_p": spec.top_p,
            "output_config": output or None,
        }
        settings = {name: value for name, value in given.items() if value is not None}
        turns = [message for message in messages if message["role"] != "system"]
        return {"model": spec.model, "max_tokens": spec.cap, "messages": turns, **settings, **spec.extra_body}

    def read(self, answer: dict[str, Any]) -> Reply:
        def joined(kind: str) -> str:
            return self.text(
                "".join(block.get(kind) or "" for block in answer["content"] if block["type"] == kind)
            )

        stop, text, usage = answer.get("stop_reason"), joined("text"), _usage(answer.get("usage"))
        if stop == "pause_turn":
            raise RetryableError(f"the service gave up on the reply (stop reason {stop})", usage=usage)
        if not stop:
            require_whole(text, usage)
        status, details = _STOPS.get(stop or "end_turn", Status.ERROR), answer.get("stop_details") or {}
        if status == Status.UNPARSED:  # Anthropic says to discard it, though it may look like an answer
            text = ""
        stated = filter(None, [f"stop reason {stop}", details.get("category"), details.get("explanation")])
        return Reply(
            answered(status, text),
            text,
            reasoning=joined("thinking"),
            served=self.text(answer.get("model")),
            usage=usage,
            detail="" if status == Status.OK else self.text(": ".join(map(str, stated)))[:300],
        )

    async def submit(self, requests: Mapping[str, Request], tag: str) -> str:
        entries = [{"custom_id": key, "params": self.body(request)} for key, request in requests.items()]
        with self.batch_api():
            batch = await self.client.post("/v1/messages/batches", cast_to=object, body={"requests": entries})
        return str(batch["id"])

    async def find(self, tag: str, size: int, since: float, known: set[str]) -> str | None:
        # These batches carry no tag. A stranger's of the same size and moment would cost only a wait,
        # since results are joined on our own keys.
        with self.batch_api():
            async for batch in self.client.messages.batches.list(limit=100):  # newest first
                if batch.created_at.timestamp() < since:
                    break
                if batch.id not in known and sum(batch.request_counts.to_dict().values()) == size:
                    return str(batch.id)
        return None

    async def ended(self, batch: str) -> bool:
        with self.batch_api():
            return bool((await self.client.messages.batches.retrieve(batch)).processing_status == "ended")

    async def results(self, batch: str) -> AsyncIterator[tuple[str, Reply]]:
        with self.batch_api():
            # Not the batch's `results_url`: the key goes only to the address in the study file.
            lines = await self.client.get(f"/v1/messages/batches/{batch}/results", cast_to=httpx2.Response)
        for line in filter(bytes.strip, lines.content.split(b"\n")):
            entry = json.loads(line)
            result = entry["result"]
            if result["type"] == "succeeded":
                yield entry["custom_id"], self.batch_reply(200, result["message"])
            else:
                error = result.get("error") or {}
                yield entry["custom_id"], self.batch_reply(None, error.get("error") or result)


def _usage(counts: object) -> Usage | None:
    read, written = (token_count(counts, f"cache_{kind}_input_tokens") for kind in ("read", "creation"))
    prompt, output = (
        token_count(counts, "input_tokens") + read + written,
        token_count(counts, "output_tokens"),
    )
    return Usage(prompt, output, read, written) if prompt or output else None
