"""Any service that speaks OpenAI's chat completions."""

import json
import re
from collections.abc import AsyncIterator, Mapping
from contextlib import suppress
from functools import cached_property
from typing import Any, Final

import openai

from prison_core.method.calls import Reply, Request, Usage
from prison_core.method.records import Status
from prison_core.models.faults import interpret
from prison_core.models.hosted import QUEUE_FULL, Hosted, NoPlatformHeaders, require_whole, token_count
from prison_core.models.presets import Preset
from prison_core.models.provider import BatchLost, BatchTooLarge, FatalError, RetryableError, answered
from prison_core.models.schemas import narrowed

_BATCH_URL: Final = "/v1/chat/completions"
_TAKES_BREAKPOINTS = re.compile(r"gpt-(?:5\.[6-9]|[6-9])")
#: What each finish reason means. Any other is an error, since nothing says that the reply is whole.
_FINISHES = {
    Status.OK: re.compile("^(?:|stop|stop_sequence|eos|eos_token|end|end_turn|complete|completed|normal)$"),
    Status.FILTERED: re.compile(
        "filter|safety|prohibited|blocklist|recitation|spii|sensitive|guardrail|moderat"
    ),
    Status.TRUNCATED: re.compile("length|max_(?:\\w+_)?tokens|token_limit|repetition"),
    Status.REFUSED: re.compile("refusal"),
}
_ABORTED = re.compile("abort|error|cancel|interrupt|timeout|insufficient_system_resource")
_ONLY_REASONING = (
    "the reply has reasoning but no content. If that holds the answer, the server's reasoning parser"
    " does not suit this model: mend it, then run with `--retry empty`"
)


class _Client(NoPlatformHeaders, openai.AsyncOpenAI):
    pass


class OpenAIProvider(Hosted):
    sdk = openai
    client_class = _Client
    path = "/chat/completions"

    @cached_property
    def _preset(self) -> Preset:
        return self.spec.defaults

    @cached_property
    def _cache_mark(self) -> dict[str, Any] | None:
        """Most services find a shared prefix by themselves. These two have to be told where it ends."""
        spec = self.spec
        if spec.service == "openrouter":
            wanted = "anthropic/" in spec.model if spec.cache_marks is None else spec.cache_marks
            return {"cache_control": {"type": "ephemeral"}} if wanted else None
        known = spec.service == "openai" and _TAKES_BREAKPOINTS.match(spec.model)
        wanted = bool(known) if spec.cache_marks is None else spec.cache_marks
        return {"prompt_cache_breakpoint": {"mode": "explicit"}} if wanted else None

    def body(self, request: Request) -> dict[str, Any]:
        spec = self.spec
        given: dict[str, Any] = {
            "temperature": spec.temperature,
            "top_p": spec.top_p,
            "reasoning_effort": spec.reasoning_effort,
            spec.token_cap or self._preset.token_cap: spec.max_tokens,
        }
        mode = request.schema and (spec.json_mode or self._preset.json_mode)
        if request.schema and mode == "schema":
            schema = {"name": "answer", "strict": True, "schema": request.schema}
            if self._preset.grammars:
                schema["schema"] = narrowed(request.schema, request.count, spec.max_sentences)
            given["response_format"] = {"type": "json_schema", "json_schema": schema}
        elif mode == "object":
            given["response_format"] = {"type": "json_object"}
        settings = {name: value for name, value in given.items() if value is not None}
        messages = self.messages(request, self._cache_mark)
        return {"model": spec.model, "messages": messages, **settings, **spec.extra_body}

    def read(self, answer: dict[str, Any]) -> Reply:
        if answer.get("system_fingerprint") == "fp_ollama" and self.spec.service not in ("ollama", "files"):
            raise FatalError(
                "this is Ollama, which cuts a long prompt without saying so. Add `preset: ollama`."
            )
        choice = answer["choices"][0]
        if error := choice.get("error"):
            return interpret(self.spec, None, error, {})
        finish, message = self.text(choice.get("finish_reason"))[:100], choice.get("message") or {}
        status, usage = _status(finish.lower()), _usage(answer.get("usage"))
        detail = "" if status == Status.OK else f"finish reason {finish}"
        if _ABORTED.search(finish.lower()) or (status in (Status.OK, Status.ERROR) and not message):
            raise RetryableError(
                f"the service gave up on the reply ({detail or 'it has no message'})", usage=usage
            )
        if status == Status.ERROR:
            detail = f"unknown {detail}"
        if message.get("refusal") and status != Status.FILTERED:
            status, detail = Status.REFUSED, f"refusal: {self.text(message['refusal'])[:300]}"
        content = message.get("content")
        if isinstance(content, list):
            content = "".join(part["text"] for part in content if part.get("type") == "text")
        text = self.text(content or message.get("refusal"))
        reasoning = self.text(message.get("reasoning_content") or message.get("reasoning"))
        if status == Status.OK and not finish:
            require_whole(text, usage)
        status = answered(status, text)
        if status == Status.EMPTY and reasoning.strip():
            detail = _ONLY_REASONING
        elif status == Status.EMPTY and (answer.get("usage") or {}).get("prompt_tokens") == 0:
            raise RetryableError("the reply has no words, and the service read no prompt", usage=usage)
        return Reply(status, text, reasoning, self.text(answer.get("model"))[:300], usage, detail)

    def line(self, key: str, request: Request) -> dict[str, Any]:
        """A request as a line of a batch's input."""
        return {"custom_id": key, "method": "POST", "url": _BATCH_URL, "body": self.body(request)}

    async def submit(self, requests: Mapping[str, Request], tag: str) -> str:
        lines = [self.line(key, request) for key, request in requests.items()]
        with self.batch_api():
            content = "".join(json.dumps(line) + "\n" for line in lines).encode()
            file = await self.client.files.create(file=(f"{tag}.jsonl", content), purpose="batch")
            batch = await self.client.batches.create(
                input_file_id=file.id, endpoint=_BATCH_URL, completion_window="24h", metadata={"prison": tag}
            )
        return str(batch.id)

    async def find(self, tag: str, size: int, since: float, known: set[str]) -> str | None:
        with self.batch_api():
            async for batch in self.client.batches.list(limit=100):  # newest first
                if (batch.metadata or {}).get("prison") == tag:
                    return str(batch.id)
                if batch.created_at < since:
                    break
        return None

    async def ended(self, batch: str) -> bool:
        with self.batch_api():
            found = await self.client.batches.retrieve(batch)
        return found.status in ("completed", "expired", "cancelled", "failed")

    async def results(self, batch: str) -> AsyncIterator[tuple[str, Reply]]:
        with self.batch_api():
            found = await self.client.batches.retrieve(batch)
            if found.status == "failed":
                errors = (found.errors and found.errors.data) or []
                causes = self.text("; ".join(f"{error.code}: {error.message}" for error in errors[:3]))
                fault = BatchTooLarge if QUEUE_FULL.search(causes) else BatchLost
                raise fault(f"the service rejected batch {batch} ({causes}).")
            for file in filter(None, [found.output_file_id, found.error_file_id]):
                for line in filter(bytes.strip, (await self.client.files.content(file)).content.split(b"\n")):
                    result = json.loads(line)
                    with suppress(ValueError):  # a line that says nothing leaves its call without a result
                        yield result["custom_id"], self.batch_reply(*batch_result(result))


def batch_result(line: dict[str, Any]) -> tuple[int | None, Any]:
    """The HTTP status, if any, of a line of a batch's output, and its body or error."""
    response = line["response"] if isinstance(line.get("response"), dict) else {}
    stated, body, error = response.get("status_code"), response.get("body"), line.get("error")
    if stated is None and not body and not error:
        raise ValueError("has neither `response.body` nor `error`")
    if stated is not None and not re.fullmatch(r"\d{1,3}(\.0)?", str(stated)):  # a table gives 200.0 back
        raise ValueError("has a `status_code` that is not a whole number")
    status = 200 if stated is None else int(float(stated))
    if status == 200 and body:
        return status, body
    return status if status >= 400 else None, body or error or "the line has no body"


def _status(finish: str) -> Status:
    return next((status for status, words in _FINISHES.items() if words.search(finish)), Status.ERROR)


def _usage(counts: Any) -> Usage | None:
    prompt, written = token_count(counts, "prompt_tokens"), token_count(counts, "completion_tokens")
    if not prompt:
        return Usage(0, written) if written else None
    # Gemini leaves thinking out of `completion_tokens`, though it bills it and counts it in the total.
    written = max(written, token_count(counts, "total_tokens") - prompt)
    details = counts.get("prompt_tokens_details")
    cached = token_count(details, "cached_tokens") or token_count(counts, "prompt_cache_hit_tokens")
    cached = min(cached, prompt)
    return Usage(prompt, written, cached, min(token_count(details, "cache_write_tokens"), prompt - cached))
