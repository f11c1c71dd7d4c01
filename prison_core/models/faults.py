"""Tell what a service's error means: a passing fault, a reason to stop, or perhaps a fault of one prompt.

An error is sorted by its code, then by its HTTP status, and by its wording only where those leave it open.
Even then wording makes no more than a `Rejection`, which the runner puts to the test.
"""

import json
import math
import re
import time
from collections.abc import Iterator, Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime
from typing import Any

from prison_core.method.calls import Reply
from prison_core.method.records import Status
from prison_core.models.provider import FatalError, Invalid, Rejection, RetryableError
from prison_core.models.spec import ModelSpec

#: The causes that an error's code can name. Codes are compared in lower case, without underscores.
_CODES = {
    "credit": "insufficient(?:quota|balance|credit)|creditbalance|arrearage|spendlimit|billing",
    "daily": "perday",
    "busy": "ratelimit|throttling|overloaded",
    "key": "invalidapikey|apikeyinvalid|authenticationerror",
    "account": "permissionerror|accountdeactivated|unsupportedcountry|accessterminated",
    "model": "modelnotfound|notfounderror",
    "overflow": "contextlengthexceeded|exceedcontextsize|requesttoolarge|stringabovemaxlength",
    "filter": "contentfilter|contentpolicy|datainspectionfailed|moderation|invalidprompt|responsibleai",
    "setting": "unsupported(?:parameter|value)|unknownparameter|invalid(?:value|type)|schema",
}
_STATUSES = {401: "key", 402: "credit", 404: "model", 407: "proxy", 413: "overflow"}
#: For an error whose code says nothing: each cause with its statuses and its wording, in order.
_WORDINGS = [
    ("system", range(400, 501), r"(?:system|developer)\W{1,3}(?:role|message|prompt|instruction)s?.{0,20}"
     r"(?:not|n't|un) ?(?:support|allow|enable)|(?:not support|(?:unsupported|invalid) role).{0,12}\bsystem\b"
     "|roles must alternate|only user and assistant roles"),
    ("busy", range(400, 600), "context size has been exceeded|kv[ _-]?cache|no slots? (?:is |are )?available"),
    ("daily", [429], "per[ -]?day|daily (?:quota|limit)"),
    ("credit", [400, 403, 429], "insufficient (?:quota|balance|credit)|credit balance|spend limit|usage limit"),
    ("account", [400, 403], r"\b(?:resource|account|organi[sz]ation|project|subscription|ip(?: address)?)"
     r" (?:has been|is|was) (?:\w+ )?(?:blocked|flagged|suspended|banned|disabled|deactivated|restricted)"),
    ("key", [400, 403], "api[_ -]?key.{0,20}(?:not valid|invalid|expired)|(?:invalid|incorrect).{0,8}api[_ -]?key"),
    ("model", [400], "model not (?:found|exist)|not a valid model|unknown model|model.{0,80}does not exist"),
    ("truncated", [400], "output limit was reached"),
    ("overflow", [400, 422, 500], "(?:prompt|input).{0,10} is (?:too long|longer than)"
     "|(?:request|prompt|input).{0,30}exceeds.{0,30}context"),
    ("overflow", [400, 422], "context (?:length|window|size|limit)|range of input length"
     "|maximum (?:model length|number of tokens|prompt length)"),
    ("setting", [400, 422], "schema|(?:unsupported|unknown) (?:parameter|value)|unrecognized request"),
    ("filter", [400, 422], r"content (?:filter|policy|management|exists risk)|moderation|flagged|prohibited"
     r"|\bsafety\b|unsafe|guardrail|guidelines|usage polic|inappropriate|harmful|\bsensitive|\bblocked"),
]  # fmt: skip
_ADVICE = {
    "redirect": "{url} redirects, and a key is never sent on. Put the final address in `base_url`.",
    "responses": "{url} serves {model!r} only through the Responses API, and this package calls chat"
    " completions. Choose another model.",
    "credit": "the account's credit or quota is spent. Add credit or raise its limit.",
    "daily": "the day's quota is spent. Wait until it is renewed, or raise it.",
    "key": "the service refused the key. {key}",
    "account": "the service, or a proxy before it, has blocked this account or machine. Have the block lifted.",
    "model": "{url} does not know the model {model!r}. Check `model` and `base_url`.",
    "proxy": "the proxy wants a user name and password. Check HTTPS_PROXY and HTTP_PROXY.",
    "system": "the model has no system role. Set `system_role: false` to fold that prompt into the first turn.",
    "cap": "`max_tokens` leaves too little of the context for a prompt. Lower it in the study file.",
    "setting": "the service rejects {settings}. Change it in the study file.",
}
#: What a request calls each setting, and what the study file calls it.
_SETTINGS = {name: name for name in ("temperature", "top_p", "max_tokens", "reasoning_effort")} | {
    "max_completion_tokens": "token_cap",
    "response_format": "json_mode",
    "json_schema": "json_mode",
    "schema": "json_mode",
    "cache_control": "cache_marks",
    "prompt_cache_breakpoint": "cache_marks",
    "api-version": "api_version",
}

_SECONDS_IN = {"ms": 0.001, "milli": 0.001, "s": 1, "": 1, "m": 60, "h": 3600}
_SPAN = r"(\d{1,9}(?:\.\d+)?) ?(?:(ms|milli|s|m|h)[a-z]*)?"
#: As in `"retryDelay": "30s"`, `"retry_after": 4`, "try again in 1m3.5s" and "retry after 6 seconds".
_WAIT = rf"(?:retry[ _-]?(?:delay|after|in)(?:_seconds)?|try again (?:in|after)|please wait)\W{{1,5}}((?:{_SPAN} ?)+)"


def interpret(spec: ModelSpec, status: int | None, body: Any, headers: Mapping[str, str]) -> Reply:
    """Return what an error makes of its call, or raise `RetryableError` or `FatalError`.

    Args:
        spec: The model that was called.
        status: The HTTP status. An error inside a 200 or a batch may have none but its own `code`.
        body: The error, as text or as parsed JSON.
        headers: The response's headers.
    """
    text = _quoted(spec, body)
    codes = " ".join(_codes(body)).lower().replace("_", "")
    named = next((cause for cause, pattern in _CODES.items() if re.search(pattern, codes)), None)
    if not status:
        number = re.search(r"\b[45]\d\d\b", codes)
        status = int(number[0]) if number else 400 if named or "invalidrequest" in codes else 500
    said, wait = f"HTTP {status}: {text[:300]}", _asked_wait(headers, text)
    settings = _SETTINGS | {name: f"extra_body.{name}" for name in spec.extra_body}
    blamed = {
        f"`{ours}`" for theirs, ours in settings.items() if re.search(rf"\b{re.escape(theirs)}\b", text)
    }
    cause = _cause(spec, status, named, text.lower(), asks_to_wait=wait is not None)
    cause = cause or ("setting" if blamed else None)

    if cause in _ADVICE:
        key = f"Check {spec.key_variable}." if spec.key_variable else "Name its variable with `api_key_env`."
        advice = _ADVICE[cause].format(
            url=spec.endpoint, model=spec.model, key=key, settings=" or ".join(sorted(blamed)) or "a setting"
        )
        raise FatalError(f"{advice} ({said})")
    if cause in ("busy", "passing"):
        raise RetryableError(said, wait=wait, throttled=cause == "busy")
    if cause in ("overflow", "filter"):
        return Rejection(Status.FILTERED if cause == "filter" else Status.CONTEXT_OVERFLOW, detail=said)
    return (
        Reply(Status.TRUNCATED, detail=said) if cause == "truncated" else Invalid(Status.ERROR, detail=said)
    )


def _cause(spec: ModelSpec, status: int, named: str | None, text: str, *, asks_to_wait: bool) -> str | None:
    if status < 400:
        return "redirect"
    if status in (400, 404) and re.search("v1/responses|responses api", text):
        return "responses"
    # DashScope says `insufficient_quota` when it only throttles, and OpenRouter 402 with a time to wait.
    if status == 429 and spec.service == "dashscope":
        return "busy"
    if asks_to_wait and (status == 402 or (status == 429 and not named)):
        return "busy"
    worded = (cause for cause, statuses, words in _WORDINGS if status in statuses and re.search(words, text))
    cause = named or _STATUSES.get(status) or next(worded, None)
    if cause == "setting" and re.search(_WORDINGS[0][2], text):
        return "system"
    if cause == "overflow" and _cap_crowds_out_prompt(spec, text):
        return "cap"
    if cause:
        return cause
    if status in (429, 503, 529):
        return "busy"
    if status in (408, 409, 425) or status >= 500:
        return "passing"
    return "filter" if status in (403, 451) else None


def _codes(body: Any, depth: int = 6) -> Iterator[str]:
    """The codes in an error, however a service or a gateway has nested them."""
    fields = body.items() if isinstance(body, dict) else enumerate(body) if isinstance(body, list) else ()
    for name, value in fields if depth else ():
        if isinstance(value, dict | list):
            yield from _codes(value, depth - 1)
        elif name in ("code", "type", "error_code", "reason", "quotaId"):
            yield str(value)[:100]


def _quoted(spec: ModelSpec, body: Any) -> str:
    """An error on one line, without the key that services echo, whole or with its middle starred."""
    text = body if isinstance(body, str) else json.dumps(body, ensure_ascii=False)
    if key := spec.api_key():
        text = re.sub(r"[\w-]{0,40}\*{3,}[\w-]*", "[key]", text.replace(key, "[key]")[:20_000])
    return " ".join(text[:20_000].split()).encode(errors="replace").decode()


def _cap_crowds_out_prompt(spec: ModelSpec, text: str) -> bool:
    """Whether an overflow is the cap's doing, since the cap takes more than half of the context."""
    context = re.search(r"context (?:length|window|size) (?:is|of)(?: only)? (\d{1,9})", text)
    reply = re.search(
        r"\b\d{1,9}(?= (?:output tokens|(?:in|for) the completion))|(?<=too large: )\d{1,9}", text
    )
    return context is not None and 2 * (int(reply[0]) if reply else spec.max_tokens or 0) > int(context[1])


def retry_after(headers: Mapping[str, str]) -> float | None:
    """Seconds to wait, from `retry-after-ms`, or from `Retry-After` as seconds or as a date."""
    for name, unit in (("retry-after-ms", 0.001), ("retry-after", 1.0)):
        with suppress(KeyError, ValueError):
            if math.isfinite(seconds := float(headers[name]) * unit):
                return max(0.0, seconds)
    with suppress(KeyError, ValueError, TypeError):
        return max(0.0, parsedate_to_datetime(headers["retry-after"]).timestamp() - time.time())
    return None


def _asked_wait(headers: Mapping[str, str], text: str) -> float | None:
    """The longest wait that an error's headers or body ask for, in seconds."""
    waits = [
        sum(float(number) * _SECONDS_IN[unit] for number, unit in re.findall(_SPAN, found[1]))
        for found in re.finditer(_WAIT, text.lower())
    ]
    return max((wait for wait in [retry_after(headers), *waits] if wait is not None), default=None)
