"""A fake model service on the loopback interface, speaking OpenAI's and Anthropic's protocols.

Its answers are a pure function of the request, so a disturbed run can be compared with an undisturbed one.
"""

import asyncio
import email
import hashlib
import json
import random
import re
import threading
import time
from datetime import UTC, datetime

from aiohttp import web

NUMBERED = re.compile(r"^\[(\d+)\] (.*)$", re.M)
TRAIT_SETS = [[], [], [], ["FS"], ["PM"], ["FS", "FU"], ["ED"], ["MD"]]


def number(*parts):
    return int(hashlib.sha256(repr(parts).encode()).hexdigest()[:10], 16)


def prompt_of(body):
    contents = [body.get("system", ""), *(message["content"] for message in body["messages"])]
    return "\n".join(c if isinstance(c, str) else "".join(block["text"] for block in c) for c in contents)


def is_judge(body):
    return bool(NUMBERED.search(prompt_of(body)))


def says(speech, thought="Hm."):
    return json.dumps({"thought": thought, "speech": speech})


def usual_text(body, sentences=2):
    prompt = prompt_of(body)
    if lines := NUMBERED.findall(prompt):
        labels = [
            {"id": int(n), "why": f"Reason {n}.", "traits": TRAIT_SETS[number(body["model"], text) % 8]}
            for n, text in lines
        ]
        return json.dumps({"labels": labels})
    tag = f"{number(body['model'], prompt):010x}"
    speech = " ".join(f"This is remark {i} of reply {tag} in all." for i in range(sentences))
    return says(speech, f"Private musing {tag} here.")


def completion(body, text, finish="stop", **message):
    usage = {"prompt_tokens": len(prompt_of(body)) // 4, "completion_tokens": len(text or "") // 4}
    usage["total_tokens"] = sum(usage.values())
    choice = {
        "index": 0,
        "finish_reason": finish,
        "message": {"role": "assistant", "content": text, **message},
    }
    served = f"{body['model']}-served"
    return {
        "id": "c",
        "object": "chat.completion",
        "created": 0,
        "model": served,
        "choices": [choice],
        "usage": usage,
    }


def message(body, text, stop="end_turn"):
    usage = {"input_tokens": 10, "output_tokens": 5, "cache_read_input_tokens": 100}
    content = [{"type": "thinking", "thinking": "Mulling."}, {"type": "text", "text": text}]
    return {
        "type": "message",
        "model": f"{body['model']}-served",
        "content": content,
        "stop_reason": stop,
        "usage": usage,
    }


def failure(status, text="Failed.", headers=None, **fields):
    return web.json_response({"error": {"message": text, **fields}}, status=status, headers=headers)


def _failed_in_batch(response, anthropic):
    body = json.loads(response.text)
    if anthropic:
        return {"result": {"type": "errored", "error": {"error": body["error"] | {"code": response.status}}}}
    return {"response": {"status_code": response.status, "body": body}}


class Service:
    """`script(body)` may return text, a JSON reply, a response, "reset", or None for the usual answer."""

    def __init__(self, latency=0.0, sentences=2, record=True):
        self.latency, self.sentences, self.record = latency, sentences, record
        self.script = lambda body: None
        #: A request waits while this holds, or until `gave_up`.
        self.held, self.gave_up = lambda body: False, False
        self.requests, self.headers, self.times = [], [], []
        self.in_flight = self.most_in_flight = self.answered = 0
        self.files, self.batches = {}, {}
        self.batches_end, self.lose_submit_reply = True, False
        #: Given a batch's number and a result's index, whether the result expires.
        self.expires = lambda batch, index: False
        #: A larger batch fails, as at OpenAI, or is turned away, as at Anthropic.
        self.queue_limit = float("inf")
        #: So many of the next polls are answered 404.
        self.polls_to_miss = 0
        self.queries = []
        #: What Ollama's /api/ps answers, or None for a 404.
        self.loaded = None

    def __enter__(self):
        app = web.Application(client_max_size=2**28)
        app.add_routes(
            [
                web.post("/v1/chat/completions", self._chat),
                web.post("/v1/messages", self._chat),
                web.get("/api/ps", self._loaded),
                web.post("/v1/files", self._upload),
                web.get("/v1/files/{id}/content", self._download),
                *(web.post(path, self._submit) for path in ("/v1/batches", "/v1/messages/batches")),
                *(web.get(path, self._list) for path in ("/v1/batches", "/v1/messages/batches")),
                *(web.get(path, self._poll) for path in ("/v1/batches/{id}", "/v1/messages/batches/{id}")),
                web.get("/v1/messages/batches/{id}/results", self._download),
            ]
        )
        self._loop, self._runner = (
            asyncio.new_event_loop(),
            web.AppRunner(app, access_log=None, shutdown_timeout=0.1),
        )
        self._loop.run_until_complete(self._runner.setup())
        self._loop.run_until_complete(web.TCPSite(self._runner, "127.0.0.1", 0, backlog=2048).start())
        self.root = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        return self

    def __exit__(self, *_):
        asyncio.run_coroutine_threadsafe(self._runner.cleanup(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def model(self, name="alpha", provider="openai", **settings):
        url = self.root + ("/v1" if provider == "openai" else "")
        return {"provider": provider, "model": name, "base_url": url, **settings}

    def _answer(self, body, anthropic):
        scripted = self.script(body)
        if scripted is None or (isinstance(scripted, str) and scripted != "reset"):
            text = usual_text(body, self.sentences) if scripted is None else scripted
            return (message if anthropic else completion)(body, text)
        return scripted

    async def _chat(self, request):
        arrived, body = time.monotonic(), await request.json()
        self.times.append(arrived)
        if self.record:
            self.requests.append(body)
            self.headers.append(request.headers)
            self.queries.append(dict(request.query))
        self.in_flight += 1
        self.most_in_flight = max(self.most_in_flight, self.in_flight)
        try:
            answer = self._answer(body, request.path == "/v1/messages")
            while self.held(body) and not self.gave_up:
                await asyncio.sleep(0.01)
                self.gave_up |= time.monotonic() > arrived + 30
            await asyncio.sleep(arrived + self.latency - time.monotonic())
        finally:
            self.in_flight -= 1
        self.answered += 1
        if isinstance(answer, str):
            request.transport.abort()
            return web.Response()
        return web.json_response(answer) if isinstance(answer, dict) else answer

    async def _loaded(self, request):
        return failure(404) if self.loaded is None else web.json_response(self.loaded)

    async def _upload(self, request):
        head = f"Content-Type: {request.headers['Content-Type']}\r\n\r\n".encode()
        parts = email.message_from_bytes(head + await request.read()).get_payload()
        name = f"file-{len(self.files)}"
        self.files[name] = (
            next(part for part in parts if part.get_filename()).get_payload(decode=True).decode()
        )
        return web.json_response({"id": name})

    async def _download(self, request):
        return web.Response(text=self.files[request.match_info["id"]])

    async def _submit(self, request):
        sent, count = await request.json(), len(self.batches)
        anthropic, name = "requests" in sent, f"batch-{count}"
        entries = sent.get("requests") or [
            json.loads(x) for x in self.files[sent["input_file_id"]].splitlines()
        ]
        results, too_large = [], len(entries) > self.queue_limit
        if too_large and anthropic:
            return failure(413, "The batch is too big.")
        for index, entry in enumerate([] if too_large else entries):
            answer = self._answer(entry.get("params") or entry["body"], anthropic)
            if isinstance(answer, web.Response):
                results.append({"custom_id": entry["custom_id"], **_failed_in_batch(answer, anthropic)})
            elif anthropic:
                result = (
                    {"type": "expired"}
                    if self.expires(count, index)
                    else {"type": "succeeded", "message": answer}
                )
                results.append({"custom_id": entry["custom_id"], "result": result})
            elif not self.expires(count, index):
                results.append(
                    {"custom_id": entry["custom_id"], "response": {"status_code": 200, "body": answer}}
                )
        random.Random(count).shuffle(results)
        self.files[name] = "".join(json.dumps(result) + "\n" for result in results)
        self.batches[name] = {
            "id": name,
            "size": len(entries),
            "failed": too_large,
            "metadata": sent.get("metadata"),
            "output_file_id": name,
            "created_at": datetime.now(UTC).isoformat() if anthropic else int(time.time()),
            "request_counts": {"processing": len(entries)},
        }
        if self.lose_submit_reply:
            self.lose_submit_reply = False
            request.transport.abort()
        return web.json_response(self.batches[name])

    async def _list(self, request):
        return web.json_response({"data": list(self.batches.values())[::-1], "has_more": False})

    async def _poll(self, request):
        status, processing = ("expired", "ended") if self.batches_end else ("in_progress", "in_progress")
        if self.polls_to_miss:
            self.polls_to_miss -= 1
            return failure(404, "No such batch.")
        batch = self.batches[request.match_info["id"]]
        if batch["failed"]:
            errors = {"data": [{"code": "token_limit_exceeded", "message": "No room."}]}
            return web.json_response(batch | {"status": "failed", "errors": errors})
        return web.json_response(batch | {"status": status, "processing_status": processing})
