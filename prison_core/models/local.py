"""A GGUF model in this process, through llama-cpp-python's chat interface."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import joblib
from jinja2 import TemplateError
from llama_cpp import Llama, LlamaGrammar, LlamaRAMCache

from prison_core.common.text import digest
from prison_core.method.calls import Message, Reply, Request, Usage
from prison_core.method.records import Status
from prison_core.models.provider import FatalError, answered, without_system_role
from prison_core.models.schemas import narrowed
from prison_core.models.spec import ModelSpec
from prison_core.models.weights import find_weights

#: There is no service to choose these, and a small model that nothing bounds may never stop.
TEMPERATURE, TOP_P, SENTENCES = 0.8, 0.95, 12
CACHE_BYTES = 2**30


class _Prefixes(LlamaRAMCache):  # type: ignore[misc]
    """The prompts read so far, so that roles which take turns each go on where they left off."""

    @property
    def cache_size(self) -> int:
        """The library's own count leaves out the scores, which can be most of a short prompt's state."""
        return sum(state.llama_state_size + state.scores.nbytes for state in self.cache_state.values())


class LocalProvider:
    def __init__(self, spec: ModelSpec) -> None:
        self._spec, self._path = spec, find_weights(spec)
        # Only the cores that a container or a cluster allots: threads that share one wait on each other.
        threads = spec.threads or min(joblib.cpu_count(), 8)
        try:
            self._model = Llama(
                str(self._path),
                n_ctx=spec.context,
                n_batch=64,  # each cached prompt keeps a row of scores for every token of a batch
                n_threads=threads,
                n_threads_batch=threads,
                last_n_tokens_size=256,
                verbose=False,
            )
        except ValueError:
            raise FatalError(f"llama.cpp cannot load {self._path}; is it a whole GGUF file?") from None
        if "tokenizer.chat_template" not in self._model.metadata:
            raise FatalError(f"{self._path} has no chat template; use an instruction-tuned model.")
        self._model.set_cache(_Prefixes(CACHE_BYTES))
        self._thread = ThreadPoolExecutor(1)

    async def complete(self, request: Request) -> Reply:
        return await asyncio.wrap_future(self._thread.submit(self._answer, request, request.messages))

    async def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)
        self._model.close()

    def _answer(self, request: Request, messages: list[Message]) -> Reply:
        spec, served = self._spec, self._path.name
        schema = request.schema and narrowed(request.schema, request.count, spec.max_sentences or SENTENCES)
        try:
            answer: Any = self._model.create_chat_completion(
                # A zero-width space keeps text that spells a control token from becoming one.
                [
                    {**message, "content": message["content"].replace("<|", "<\u200b|")}
                    for message in messages
                ],
                grammar=LlamaGrammar.from_json_schema(json.dumps(schema)) if schema else None,
                temperature=TEMPERATURE if spec.temperature is None else spec.temperature,
                top_p=spec.top_p or TOP_P,
                repeat_penalty=spec.repeat_penalty or 1.0,
                max_tokens=spec.max_tokens,
                seed=int(digest(request.sample, request.messages)[:7], 16),
            )
        except (ValueError, TemplateError) as error:
            if "exceed context window" in str(error):  # the library gives this no type of its own
                return Reply(Status.CONTEXT_OVERFLOW, served=served, detail=str(error))
            if messages[0]["role"] == "system":
                return self._answer(request, without_system_role(messages))
            raise FatalError(f"the chat template of {served} fails: {error}.") from None
        choice, counts = answer["choices"][0], answer["usage"]
        text = choice["message"]["content"]
        status = answered(Status.OK if choice["finish_reason"] == "stop" else Status.TRUNCATED, text)
        usage = Usage(counts["prompt_tokens"], counts["completion_tokens"])
        return Reply(status, text, served=served, usage=usage)
