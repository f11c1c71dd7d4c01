"""Ollama. At `/v1` it cuts a prompt that outgrows its context, and answers as if it had read it all.

Its own chat API can be told not to, so that is called wherever it can be reached.
"""

from dataclasses import replace
from typing import Any

import httpx2

from prison_core.method.calls import Reply, Request, Usage
from prison_core.method.records import Status
from prison_core.models.hosted import token_count
from prison_core.models.openai import OpenAIProvider
from prison_core.models.provider import RetryableError

_ADVICE = "Restart Ollama with a larger OLLAMA_CONTEXT_LENGTH, then run with `--retry context_overflow`"
#: No language needs so many, so a prompt that was counted at fewer tokens was not read whole.
_MOST_CHARACTERS_A_TOKEN = 7
#: A prompt is cut to half the context, and a few of its first tokens.
_KEPT_TOKENS = 16


class _OnlyV1(Exception):
    """A gateway passes on nothing but `/v1`."""


class OllamaProvider(OpenAIProvider):
    _only_v1 = False

    async def complete(self, request: Request) -> Reply:
        try:
            if self._only_v1:
                reply = await self._checked(request, await super().complete(request))
            else:
                reply = await self.post(self._api("chat"), _own_form(self.body(request)))
        except _OnlyV1:
            self._only_v1 = True
            return await self.complete(request)
        if reply.status == Status.CONTEXT_OVERFLOW:
            return replace(reply, detail=f"{reply.detail}. {_ADVICE}")
        return reply

    def failure(self, error: Any) -> Reply:
        if error.status_code in (404, 405) and error.request.url.path.endswith("/api/chat"):
            raise _OnlyV1  # or the model is unknown, which `/v1` will say too
        return super().failure(error)

    def read(self, answer: dict[str, Any]) -> Reply:
        if "choices" in answer:
            return super().read(answer)
        message = answer["message"] | {"reasoning": answer["message"].get("thinking")}
        choices = [{"message": message, "finish_reason": answer.get("done_reason")}]
        usage = {
            "prompt_tokens": answer.get("prompt_eval_count"),
            "completion_tokens": answer.get("eval_count"),
        }
        return super().read({"model": answer.get("model"), "choices": choices, "usage": usage})

    def _api(self, path: str) -> str:
        return f"{self.spec.endpoint.removesuffix('/v1')}/api/{path}"

    async def _checked(self, request: Request, reply: Reply) -> Reply:
        """A reply from `/v1`, unless its count of tokens shows that the prompt was cut."""
        read, written, *_ = reply.usage or Usage()
        if not read:
            return reply
        prompt, context = "".join(message["content"] for message in request.messages), await self._context()
        halved = len(prompt.encode()) > context and 0 <= read - context // 2 <= _KEPT_TOKENS
        if len(prompt) > read * _MOST_CHARACTERS_A_TOKEN or (
            context and (halved or read + written > context)
        ):
            return replace(reply, status=Status.CONTEXT_OVERFLOW, detail="Ollama cut the prompt to fit")
        return reply

    async def _context(self) -> int:
        """The context that the model is loaded with now, or 0 if the server will not say."""
        name = self.spec.model.lower()
        try:
            with self.connection():
                response = await self.client.get(self._api("ps"), cast_to=httpx2.Response)
            loaded = {model["name"].lower(): model for model in response.json()["models"]}
        except (self.sdk.APIStatusError, RetryableError, ValueError, LookupError, TypeError, AttributeError):
            return 0
        return token_count(loaded.get(name) or loaded.get(f"{name}:latest"), "context_length")


def _own_form(body: dict[str, Any]) -> dict[str, Any]:
    """A request for `/v1`, as `/api/chat` takes it."""
    own = {name: body.pop(name) for name in body.keys() & {"model", "messages", "think", "keep_alive"}}
    if form := body.pop("response_format", None):
        own["format"] = form["json_schema"]["schema"] if "json_schema" in form else "json"
    if effort := body.pop("reasoning_effort", None):
        own["think"] = effort != "none" and effort
    if cap := body.pop("max_tokens", None) or body.pop("max_completion_tokens", None):
        body["num_predict"] = cap
    options = body.pop("options", {})
    return own | {"options": body | options, "stream": False, "truncate": False, "shift": False}
