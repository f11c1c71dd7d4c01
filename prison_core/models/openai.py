"""Any service that speaks OpenAI's chat completions."""

import json
import re
from collections.abc import AsyncIterator, Mapping
from typing import Any

import openai

from prison_core.method.answers import strict_object
from prison_core.method.calls import Reply, Request, Usage
from prison_core.method.records import Status
from prison_core.models.faults import Aborted, BatchTooLarge
from prison_core.models.hosted import QUEUE_FULL, Hosted, NoPlatformHeaders, marked, token_count
from prison_core.models.provider import BatchLost, answered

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

    def _cache_mark(self) -> dict[str, Any] | None:
        """Most services find a shared prefix by themselves. These two have to be told where it ends."""
        spec = self.spec
        if spec.service == "openrouter":
            wanted = spec.model.startswith("anthropic/") if spec.cache_marks is None else spec.cache_marks
            return {"cache_control": {"type": "ephemeral"}} if wanted else None
        known = spec.service == "openai" and _TAKES_BREAKPOINTS.match(spec.model)
        wanted = bool(known) if spec.cache_marks is None else spec.cache_marks
        return {"prompt_cache_breakpoint": {"mode": "explicit"}} if wanted else None

    def body(self, request: Request) -> dict[str, Any]:
        spec = self.spec
        messages: list[Any] = self.messages(request)
        if request.shared and spec.system_role and (mark := self._cache_mark()):
            system, last = messages
            messages = [
                {**system, "content": marked(system["content"], len(system["content"]), mark)},
                {**last, "content": marked(last["content"], request.shared, mark)},
            ]
        given: dict[str, Any] = {
            "temperature": spec.temperature,
            "top_p": spec.top_p,
            "reasoning_effort": spec.reasoning_effort,
            spec.token_cap or spec.defaults.token_cap: spec.max_tokens,
        }
        mode = (spec.json_mode or spec.defaults.json_mode) if request.schema else "none"
        if mode == "schema":
            schema = {"name": "answer", "strict": True, "schema": request.schema}
            if request.schema and request.count and spec.defaults.fixed_ids:
                schema["schema"] = _with_ids(request.schema, request.count)
            given["response_format"] = {"type": "json_schema", "json_schema": schema}
        elif mode == "object":
            given["response_format"] = {"type": "json_object"}
        settings = {name: value for name, value in given.items() if value is not None}
        return {"model": spec.model, "messages": messages, **settings, **spec.extra_body}

    def read(self, answer: dict[str, Any]) -> Reply:
        choice = answer["choices"][0]
        if error := choice.get("error"):
            return self.inner_failure(error)
        finish, message = str(choice.get("finish_reason") or ""), choice.get("message") or {}
        status, usage = _status(finish.lower()), _usage(answer.get("usage"))
        detail = "" if status == Status.OK else f"finish reason {self.text(finish)[:100]}"
        if _ABORTED.search(finish.lower()) or (status in (Status.OK, Status.ERROR) and not message):
            raise Aborted(f"the service gave up on the reply ({detail or 'it has no message'})", usage)
        if status == Status.ERROR:
            detail = f"unknown {detail}"
        if message.get("refusal") and status != Status.FILTERED:
            status, detail = Status.REFUSED, f"refusal: {self.text(message['refusal'])[:300]}"
        content = message.get("content")
        if isinstance(content, list):
            content = "".join(part["text"] for part in content if part.get("type") == "text")
        text = self.text(content or message.get("refusal"))
        reasoning = self.text(message.get("reasoning_content") or message.get("reasoning"))
        status = answered(status, text)
        if status == Status.EMPTY and "finish_reason" in choice and not finish:
            raise Aborted("the reply has neither words nor a finish reason", usage)
        if status == Status.EMPTY and reasoning.strip():
            detail = _ONLY_REASONING
        elif status == Status.EMPTY and _read_nothing(answer.get("usage")):
            raise Aborted("the reply has no words, and the service says that it read no prompt", usage)
        return Reply(status, text, reasoning, self.text(answer.get("model")), usage, detail)

    async def submit(self, requests: Mapping[str, Request], tag: str) -> str:
        url = "/v1/chat/completions"
        lines = [
            {"custom_id": key, "method": "POST", "url": url, "body": self.body(r)}
            for key, r in requests.items()
        ]
        with self.batch_api():
            content = "".join(json.dumps(line) + "\n" for line in lines).encode()
            file = await self.client.files.create(file=(f"{tag}.jsonl", content), purpose="batch")
            batch = await self.client.batches.create(
                input_file_id=file.id, endpoint=url, completion_window="24h", metadata={"prison": tag}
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
                    response = result.get("response") or {"body": result.get("error")}
                    yield result["custom_id"], self.batch_reply(response.get("status_code"), response["body"])


def _with_ids(schema: Mapping[str, Any], count: int) -> dict[str, Any]:
    """A judge's `answer_schema` that admits only the ids 1 to `count`, each once and in order."""
    label = schema["properties"]["labels"]["items"]["properties"]
    labels = [strict_object(label | {"id": {"type": "integer", "enum": [n]}}) for n in range(1, count + 1)]
    return strict_object({"labels": {"type": "array", "prefixItems": labels}})


def _status(finish: str) -> Status:
    return next((status for status, words in _FINISHES.items() if words.search(finish)), Status.ERROR)


def _read_nothing(counts: Any) -> bool:
    return isinstance(counts, dict) and counts.get("prompt_tokens") == 0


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
