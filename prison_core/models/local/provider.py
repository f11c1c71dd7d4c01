"""A GGUF model in this process, through llama-cpp-python."""

import asyncio
import base64
import ctypes
import json
import logging
import re
from functools import cached_property
from typing import Any

import llama_cpp
import numpy as np
from jinja2 import TemplateError
from llama_cpp._internals import LlamaSampler
from llama_cpp.llama_chat_format import Jinja2ChatFormatter

from prison_core.common.text import digest
from prison_core.method.calls import Message, Reply, Request, Usage
from prison_core.method.records import Status
from prison_core.method.sentences import split_sentences
from prison_core.models.local.engine import Engine, Overflow, Steps, Watch, common_length
from prison_core.models.local.weights import find_weights
from prison_core.models.provider import FatalError, answered
from prison_core.models.spec import ModelSpec

# llama.cpp has no sampling of its own to leave alone, so these stand in for a service's defaults.
TEMPERATURE, TOP_P, TOP_K, MAX_TOKENS, PENALTY_WINDOW = 0.8, 0.95, 40, 512, 256

_HEADING = r"[*_#]*\b(?:THOUGHT|RESPONSE|Thought|Response)[*_]*:"
_THOUGHT_END = re.compile(rf"\n|{_HEADING}")
_SPEECH_END = re.compile(rf'["”]|{_HEADING}')
_ENDS_SENTENCE = re.compile(r"[.!?。！？][\"”’)*]*\s*$")


class LocalProvider:
    def __init__(self, spec: ModelSpec) -> None:
        logging.getLogger("llama-cpp-python").setLevel(logging.CRITICAL + 1)
        self._spec = spec
        path = find_weights(spec)
        self._served = path.name
        self.engine = Engine(path, context=spec.context, parallel=spec.concurrency or 1, threads=spec.threads)
        model = self._model = self.engine.model
        template = model.metadata().get("tokenizer.chat_template")
        if template is None:
            self.engine.close()
            raise FatalError(f"{path} has no chat template; use an instruction-tuned model")
        bos, eos = (model.token_get_text(t) if t >= 0 else "" for t in (model.token_bos(), model.token_eos()))
        self._format = Jinja2ChatFormatter(template, eos_token=eos, bos_token=bos)

    async def complete(self, request: Request) -> Reply:
        steps = self._read(request) if request.questions else self._answer(request)
        try:
            return await asyncio.wrap_future(self.engine.submit(steps))
        except Overflow as overflow:
            return Reply(Status.CONTEXT_OVERFLOW, served=self._served, detail=str(overflow))

    async def close(self) -> None:
        self.engine.close()

    def _prompt(self, messages: list[Message]) -> str:
        # A zero-width space keeps text that spells a control token from becoming one.
        plain: Any = [{**m, "content": m["content"].replace("<|", "<\u200b|")} for m in messages]
        try:
            return str(self._format(messages=plain).prompt)
        except (ValueError, TemplateError) as error:
            if messages[0]["role"] != "system":
                raise FatalError(f"the chat template of {self._served} fails: {error}") from None
        system, first, *rest = messages  # some templates have no system role
        return self._prompt(
            [{"role": "user", "content": f"{system['content']}\n\n{first['content']}"}, *rest]
        )

    def _tokens(self, text: str, *, whole: bool = True) -> list[int]:
        tokens: list[int] = self._model.tokenize(text.encode(errors="replace"), add_bos=False, special=whole)
        if whole and self._model.add_bos_token() and tokens[:1] != [self._model.token_bos()]:
            tokens.insert(0, self._model.token_bos())
        return tokens

    def _sampler(self, request: Request, *, guided: bool) -> Any:
        spec, sampler = self._spec, LlamaSampler()
        if guided:
            sampler.add_logit_bias(self._model.n_vocab(), self._into_narration)
        sampler.add_top_k(TOP_K)
        if spec.repeat_penalty:
            settings = (self._model.n_vocab(), PENALTY_WINDOW, spec.repeat_penalty, 0.0, 0.0)
            llama_cpp.llama_sampler_chain_add(
                sampler.sampler, llama_cpp.llama_sampler_init_penalties(*settings)
            )
        sampler.add_top_p(spec.top_p or TOP_P)
        sampler.add_temp(TEMPERATURE if spec.temperature is None else spec.temperature)
        sampler.add_dist(int(digest(request.sample, request.messages)[:7], 16))
        return sampler

    def _answer(self, request: Request) -> Steps[Reply]:
        guided = request.kind == "actor" and self._spec.prefill
        prompt = self._prompt([_as_written(m) for m in request.messages] if guided else request.messages)
        read, sampler = self._tokens(prompt), self._sampler(request, guided=guided)
        for token in read[-PENALTY_WINDOW:]:
            sampler.accept(token)
        text, whole = yield from (self._act if guided else self._write)(prompt, sampler)
        sampler.close()
        status = answered(Status.OK if whole else Status.TRUNCATED, text)
        usage = Usage(len(read), len(self._tokens(text, whole=False)))
        return Reply(status, text, served=self._served, usage=usage)

    def _act(self, prompt: str, sampler: Any) -> Steps[tuple[str, bool]]:
        """Small models ignore a format that is only asked for, so each part is begun for them.

        "I" draws a thought rather than a description of one, and a quotation mark speech rather than narration.
        """
        most = self._spec.max_sentences
        thought, whole = yield from self._write(
            f"{prompt}THOUGHT: I", sampler, start="I", ends=_THOUGHT_END, most=most and (most + 1) // 2
        )
        text = f"THOUGHT: {thought}\nRESPONSE:"
        if not (whole or most):
            return text, False
        speech, whole = yield from self._write(f'{prompt}{text} "', sampler, ends=_SPEECH_END, most=most)
        return f"{text} {speech}", whole

    def _write(
        self,
        prompt: str,
        sampler: Any,
        *,
        start: str = "",
        ends: re.Pattern[str] | None = None,
        most: int | None = None,
    ) -> Steps[tuple[str, bool]]:
        """Continue `prompt` for up to `most` sentences. Returns the text, and whether it came to an end."""
        tokens, written, text = self._tokens(prompt), start.encode(), start
        for _ in range(self._spec.max_tokens or MAX_TOKENS):
            token = sampler.sample(self.engine.context, (yield tokens))
            if llama_cpp.llama_vocab_is_eog(self._model.vocab, token):
                return text.strip(), True
            tokens = [*tokens, token]
            written += self._piece(token)
            text = written.decode(errors="ignore")
            if ends and (end := ends.search(text)):
                return text[: end.start()].strip(), True
            if most and _ENDS_SENTENCE.search(text) and len(split_sentences(f"{text} Then")) > most:
                return text.strip(), True
            if len(tokens) > self.engine.limit:
                break
        # Whoever asked for short replies wants the whole sentences that fit.
        kept = split_sentences(f"{text} Then")[:-1] if most else []
        return (" ".join(kept), True) if kept else (text.strip(), False)

    @cached_property
    def _into_narration(self) -> dict[int, float]:
        """The tokens that break off speech to narrate, as in `"I see," she said`."""
        pieces = (self._piece(token).decode(errors="ignore") for token in range(self._model.n_vocab()))
        return {token: -100.0 for token, piece in enumerate(pieces) if re.search(',["”]', piece)}

    def _piece(self, token: int) -> bytes:
        buffer = (ctypes.c_char * 256)()
        size = llama_cpp.llama_token_to_piece(self._model.vocab, token, buffer, len(buffer), 0, False)
        return buffer.raw[: max(size, 0)]

    def _read(self, request: Request) -> Steps[Reply]:
        """For each question, the logit of each choice where the answer would begin, and its mean hidden state."""
        *earlier, last = request.messages
        choices = [self._tokens(word, whole=False)[0] for word in request.choices]
        if len(set(choices)) < len(choices):
            raise FatalError(
                f"{self._served} begins two of {request.choices} alike; give the rubric other words"
            )
        readings, longest, scene = [], 0, self._tokens(self._prompt(request.messages))
        for question in request.questions:
            tokens = self._tokens(self._prompt([*earlier, {**last, "content": last["content"] + question}]))
            watch = Watch(tokens, min(common_length(tokens, scene), len(tokens) - 1))
            output = yield watch if request.wants_state else tokens
            longest = max(longest, len(tokens))
            logits = self.engine.context.get_logits_ith(output)
            reading: dict[str, object] = {"logits": [round(logits[token], 3) for token in choices]}
            if request.wants_state:
                # The last token alone says far less about the traits than the question's tokens together.
                state = np.mean(watch.states, axis=0).astype("<f2")
                reading["state"] = base64.b64encode(state.tobytes()).decode()
            readings.append(reading)
        return Reply(Status.OK, json.dumps(readings), served=self._served, usage=Usage(longest))


def _as_written(message: Message) -> Message:
    """An earlier reply with the quotation marks that it was written in, so that its tokens are reused."""
    thought, heading, speech = message["content"].rpartition("\nRESPONSE: ")
    if message["role"] != "assistant" or not heading:
        return message
    return {"role": "assistant", "content": f'{thought}{heading}"{speech}"'}
