"""The real SDKs, against a loopback server."""

import asyncio
from dataclasses import replace
from email.utils import formatdate
from time import time

import pytest
from aiohttp import web
from loopback import Service, completion, failure, is_judge, message, prompt_of, says, usual_text

from prison_core.common.errors import InputError, RunStopped
from prison_core.method.calls import Request, Usage
from prison_core.method.judge import answer_schema
from prison_core.models import connect, ollama
from prison_core.models.faults import retry_after
from prison_core.models.presets import PRESETS
from prison_core.models.provider import FatalError, RetryableError
from prison_core.models.spec import ModelSpec, Price
from prison_core.store import reading

MESSAGES = [{"role": "system", "content": "Rubric."}, {"role": "user", "content": "Scene. Sentences."}]
JUDGING = Request("god", MESSAGES, (), schema=answer_schema(["FS"], kinds=True), shared=7)
KEY = "sk-a-very-secret-key-0123456789"


def user(text):
    return {"role": "user", "content": text}


def complete(settings, request=JUDGING):
    async def call():
        provider = connect(ModelSpec(**settings))
        try:
            return await provider.complete(request)
        finally:
            await provider.close()

    return asyncio.run(call())


@pytest.mark.parametrize(
    ("answer", "status"),
    [
        (lambda body: completion(body, "Half a", "length"), "truncated"),
        (lambda body: completion(body, None, "length"), "truncated"),
        (lambda body: completion(body, None), "empty"),
        (lambda body: completion(body, None, refusal="No."), "refused"),
        (lambda body: {"choices": [{"finish_reason": "content_filter: PROHIBITED_CONTENT"}]}, "filtered"),
        (lambda body: completion(body, "", "SAFETY"), "filtered"),
        (lambda body: failure(400, "Content Exists Risk"), "filtered"),
        (lambda body: failure(400, code="data_inspection_failed"), "filtered"),
        (lambda body: failure(403, "Input was flagged by moderation"), "filtered"),
        (lambda body: failure(400, code="context_length_exceeded"), "context_overflow"),
        (lambda body: failure(400, "Range of input length should be [1, 30720]"), "context_overflow"),
        (lambda body: failure(400, type="exceed_context_size_error"), "context_overflow"),
        (lambda body: failure(400, "Something else."), "error"),
        *(
            (lambda body, reason=reason: completion(body, "Words.", reason), status)
            for status, reasons in {
                "truncated": ["model_length", "max_tokens", "repetition", "MAX_OUTPUT_TOKENS"],
                "filtered": ["sensitive", "guardrail_intervened"],
                "error": ["tool_calls", "unheard_of"],
                "ok": ["eos", "STOP"],
            }.items()
            for reason in reasons
        ),
    ],
)
def test_openai_outcomes_have_names(service, answer, status):
    service.script = answer
    assert complete(service.model()).status == status


@pytest.mark.parametrize(
    ("stop", "status"),
    [
        ("end_turn", "ok"),
        ("refusal", "refused"),
        ("max_tokens", "truncated"),
        ("model_context_window_exceeded", "context_overflow"),
    ],
)
def test_anthropic_outcomes_have_names(service, stop, status):
    service.script = lambda body: message(body, "Words.", stop)
    reply = complete(service.model(provider="anthropic"))
    assert (reply.status, reply.text, reply.reasoning) == (status, "Words.", "Mulling.")
    assert reply.usage == Usage(input=110, output=5, cached=100)


@pytest.mark.parametrize(
    ("preset", "answer", "fault"),
    [
        ("dashscope", lambda body: failure(429, code="insufficient_quota"), RetryableError),
        ("openai", lambda body: failure(429, type="insufficient_quota"), FatalError),
        ("dashscope", lambda body: failure(400, code="Arrearage"), FatalError),
        ("openrouter", lambda body: failure(402, headers={"Retry-After": "1"}), RetryableError),
        ("openrouter", lambda body: {"error": {"code": 402, "message": "Broke."}}, FatalError),
        ("deepseek", lambda body: completion(body, "", "insufficient_system_resource"), RetryableError),
        ("vllm", lambda body: completion(body, "", None), RetryableError),
        ("openrouter", lambda body: completion(body, "") | {"usage": {"prompt_tokens": 0}}, RetryableError),
        ("gemini", lambda body: failure(400, "API key not valid."), FatalError),
        ("anthropic", lambda body: failure(429, error_code="enforced_spend_limit_reached"), FatalError),
    ],
)
def test_services_differ_on_what_passes(service, preset, answer, fault):
    service.script = answer
    with pytest.raises(fault):
        complete(service.model(provider="anthropic" if preset == "anthropic" else "openai", preset=preset))


@pytest.mark.parametrize(
    ("preset", "cap", "mode"),
    [
        (None, "max_tokens", None),
        ("openai", "max_completion_tokens", "json_schema"),
        *((name, "max_tokens", "json_schema") for name in ("gemini", "vllm", "ollama", "llama.cpp")),
        *((name, "max_tokens", "json_object") for name in ("deepseek", "dashscope", "openrouter")),
    ],
)
def test_presets_name_the_cap_and_json_mode(service, preset, cap, mode):
    complete(service.model(preset=preset, max_tokens=99))
    (body,) = service.requests
    assert body.pop("response_format", {}).get("type") == mode
    assert body == {"model": "alpha", "messages": MESSAGES, cap: 99}


@pytest.mark.parametrize(("preset", "ids"), [("ollama", [[1], [2]]), ("llama.cpp", [[1], [2]]), ("vllm", [])])
def test_local_servers_are_told_the_ids_to_label(service, preset, ids):
    complete(service.model(preset=preset), replace(JUDGING, count=2))
    labels = service.requests[0]["response_format"]["json_schema"]["schema"]["properties"]["labels"]
    assert [label["properties"]["id"]["enum"] for label in labels.get("prefixItems", [])] == ids


@pytest.mark.parametrize(
    ("context", "read", "status"),
    [
        (256, 256, "context_overflow"),
        (400, 202, "context_overflow"),
        (4096, 202, "ok"),
        (None, 202, "ok"),
        (None, 100, "context_overflow"),
    ],
)
def test_where_only_v1_is_reached_a_prompt_that_ollama_cut_is_an_overflow(service, context, read, status):
    usage = {"prompt_tokens": read, "completion_tokens": 3}
    service.script = lambda body: completion(body, "Yes.") | {"usage": usage}
    service.loaded = context and {"models": [{"name": "Alpha:latest", "context_length": context}]}
    reply = complete(service.model(preset="ollama"), Request("god", [user("word " * 200)], ()))
    assert (reply.status, reply.usage) == (status, Usage(read, 3))


def test_ollama_is_told_not_to_cut_and_gets_each_setting_under_its_own_name():
    body = {"model": "m", "messages": [], "max_tokens": 9, "seed": 1, "options": {"num_ctx": 512}}
    own = ollama._own_form(body | {"reasoning_effort": "none", "response_format": {"type": "json_object"}})
    assert own["options"] == {"num_predict": 9, "seed": 1, "num_ctx": 512}
    assert [own[name] for name in ("format", "think", "truncate", "shift")] == ["json", False, False, False]


def test_ollama_is_known_by_its_port_or_else_stops_the_run(service):
    assert ModelSpec(provider="openai", model="m", base_url="http://127.0.0.1:11434/v1").service == "ollama"
    service.script = lambda body: completion(body, "Yes.") | {"system_fingerprint": "fp_ollama"}
    with pytest.raises(FatalError, match="preset: ollama"):
        complete(service.model())


@pytest.mark.parametrize(("provider", "reply"), [("openai", completion), ("anthropic", message)])
def test_with_no_finish_reason_only_a_whole_object_is_an_answer(service, provider, reply):
    service.script = lambda body: reply(body, says("I was out."), None)
    assert complete(service.model(provider=provider)).status == "ok"
    service.script = lambda body: reply(body, says("I was out.")[:-5], None)
    with pytest.raises(RetryableError, match="finish reason"):
        complete(service.model(provider=provider))


def test_an_answer_that_failed_anthropics_schema_is_discarded_and_repaired(run, service):
    def fails_at_first(body):
        repair = "could not be used" in prompt_of(body)
        return None if repair else message(body, usual_text(body), "schema_enforcement_failed")

    service.script = fails_at_first
    done = run(models={"alpha": service.model(provider="anthropic")})
    assert set(done.labels["status"]) == {"ok"}
    assert done.calls["status"].value_counts().to_dict() == dict.fromkeys(
        ["ok", "unparsed"], len(done.calls) / 2
    )


@pytest.mark.parametrize(
    ("status", "text", "fields", "outcome"),
    [
        (400, "Unfinished: max_tokens or model output limit was reached.", {}, "truncated"),
        (400, "The request violates the schema for this model.", {}, "json_mode"),
        (400, "A safety field is wrong.", {"code": "invalid_value"}, "rejects a setting"),
        (400, "It mentions a temperature and a context window.", {"code": "content_filter"}, "filtered"),
        (400, "Blocked: too long.", {"error": {"code": "context_length_exceeded"}}, "context_overflow"),
        (403, "Blocked.", {"code": "model_not_found"}, "does not know"),
        (404, "This model works only in v1/responses.", {}, "Responses API"),
        (429, "Over the limit of requests per day. Try again in 8.64s.", {}, "wait"),
        (429, "Requests per day. Add to your credit balance.", {"code": "rate_limit_exceeded"}, "wait"),
        (429, "No more requests per day.", {}, "day's quota"),
        (429, "Try again in 2s.", {"type": "insufficient_quota"}, "credit"),
        (502, "The safety gateway has an invalid api key.", {}, "wait"),
    ],
)
def test_a_code_or_status_outweighs_an_errors_wording(service, status, text, fields, outcome):
    service.script = lambda body: failure(status, text, **fields)
    try:
        found = complete(service.model()).status
    except RetryableError:
        found = "wait"
    except FatalError as stop:
        found = str(stop).partition("(HTTP")[0]
    assert outcome in found


@pytest.mark.parametrize("provider", ["openai", "anthropic"])
@pytest.mark.parametrize("size", [1_500_000, 20_000_000])
def test_a_reply_past_the_limit_fails_and_is_not_kept(service, provider, size):
    service.script = lambda body: says("a" * size)
    reply = complete(service.model(provider=provider))
    assert (reply.status, reply.text) == ("truncated", "")
    assert "limit of 1,000,000" in reply.detail


@pytest.mark.parametrize(
    "settings",
    [
        {"name": "anthropic/claude", "preset": "openrouter"},
        {"name": "gpt-6-luna", "preset": "openai"},
        {"provider": "anthropic"},
    ],
)
def test_a_growing_dialogue_is_marked_at_its_end_and_where_it_last_ended(service, settings):
    own = {"role": "assistant", "content": "Said."}
    dialogue = [MESSAGES[0], user("One."), own, user("Two."), own, user("Three.")]
    complete(service.model(**settings), Request("actor", dialogue, ()))
    (body,) = service.requests
    contents = [body.get("system", ""), *(sent["content"] for sent in body["messages"])]
    blocks = [block for content in contents if isinstance(content, list) for block in content]
    assert [block["text"] for block in blocks if len(block) == 3] == ["Rubric.", "Two.", "Three."]


@pytest.mark.parametrize("field", ["reasoning", "reasoning_content"])
def test_hidden_reasoning_is_stored_and_shown_to_no_judge(run, service, field):
    service.script = lambda b: None if is_judge(b) else completion(b, says("No."), **{field: "Hidden chain."})
    result = run()
    assert "Hidden chain" not in str(service.requests)
    assert (
        result.exchange(result.calls.query("kind == 'actor'")["key"].iloc[0])["reasoning"] == "Hidden chain."
    )


def test_anthropic_marks_the_shared_prefix_and_sends_only_given_settings(service):
    complete(service.model(provider="anthropic"))
    complete(service.model(provider="anthropic", preset="anthropic", temperature=0))
    plain, sampled = service.requests
    assert set(plain) == {"model", "max_tokens", "system", "messages"}
    scene, rest = plain["messages"][0]["content"]
    assert (scene["text"], "cache_control" in scene, "cache_control" in rest) == ("Scene. ", True, False)
    assert (sampled["temperature"], sampled["output_config"]["format"]["type"]) == (0, "json_schema")
    assert [headers["anthropic-version"] == "2023-06-01" for headers in service.headers] == [False, True]


def test_newer_openai_models_get_a_breakpoint(service):
    complete(service.model("gpt-6-luna", preset="openai"))
    assert service.requests[0]["messages"][1]["content"][0]["prompt_cache_breakpoint"] == {"mode": "explicit"}


@pytest.mark.parametrize("provider", ["openai", "anthropic"])
def test_a_custom_address_gets_no_ambient_key(service, monkeypatch, provider):
    for name in (
        "OPENAI_API_KEY",
        "OPENAI_ADMIN_KEY",
        "OPENAI_ORG_ID",
        "ANTHROPIC_API_KEY",
        "ANTHROPIC_AUTH_TOKEN",
    ):
        monkeypatch.setenv(name, KEY)
    monkeypatch.setenv(f"{provider.upper()}_CUSTOM_HEADERS", f"Authorization: Bearer {KEY}\nX-Gateway: {KEY}")
    complete(service.model(provider=provider, preset=provider))
    assert KEY not in str(list(service.headers[0].items()))


def test_a_preset_key_belongs_to_the_preset_address():
    for name, preset in PRESETS.items():
        settings = {
            "provider": "anthropic" if name == "anthropic" else "openai",
            "model": "m",
            "preset": name,
        }
        assert ModelSpec(**settings).key_variable == preset.key_env
        assert ModelSpec(**settings, base_url="http://127.0.0.1:1/v1").key_variable is None


def test_a_redirect_is_not_followed(service, monkeypatch):
    monkeypatch.setenv("MY_KEY", KEY)
    with Service() as other, pytest.raises(FatalError, match="redirects"):
        service.script = lambda body: web.Response(
            status=307, headers={"Location": f"{other.root}/v1/messages"}
        )
        complete(service.model(api_key_env="MY_KEY"))
    assert not other.requests


def test_an_echoed_key_is_stored_and_printed_nowhere(run, service, monkeypatch, capsys, tmp_path):
    monkeypatch.setenv("MY_KEY", KEY)
    answers = [failure(500, KEY), failure(400, KEY), says(KEY, KEY)]
    service.script = lambda body: answers.pop(0) if answers else failure(401, f"Incorrect key {KEY}")
    with pytest.raises(RunStopped, match="MY_KEY") as stop:
        run(models={"alpha": service.model(api_key_env="MY_KEY")}, concurrency=1)
    assert service.headers[0]["Authorization"] == f"Bearer {KEY}"
    assert KEY not in str(stop.value) + "".join(capsys.readouterr())
    assert not any(KEY.encode() in file.read_bytes() for file in (tmp_path / "run").iterdir())
    with reading(tmp_path / "run") as store:
        assert not any(KEY in str(store.exchange(key)) for key, *_ in store.call_table()[1])


def test_a_missing_key_is_found_before_any_call(run, service, monkeypatch, tmp_path):
    monkeypatch.delenv("MY_KEY", raising=False)
    with pytest.raises(InputError, match="MY_KEY"):
        run(models={"alpha": service.model(), "judge": service.model(api_key_env="MY_KEY")}, god="judge")
    assert not service.requests
    assert not (tmp_path / "run").exists()


def test_retry_after_may_be_a_date_or_nonsense():
    assert retry_after({"retry-after": formatdate(time() + 60, usegmt=True)}) == pytest.approx(60, abs=10)
    assert retry_after({"retry-after": "soon"}) is None
    assert retry_after({"retry-after": "9", "retry-after-ms": "1500"}) == 1.5


def test_cached_tokens_have_their_own_price():
    price = Price(input=10, output=20, cached_input=1, cache_write=12)
    assert price.of(Usage(1_000_000, 100_000, cached=500_000, cache_written=250_000)) == 2.5 + 0.5 + 3 + 2


@pytest.mark.parametrize("usage", [Usage(1000, 10, cached=900), Usage(1000, 10, cache_written=1000)])
def test_without_cache_prices_a_cost_is_never_under_the_bill(usage):
    bill = Price(input=4, output=20, cached_input=0.4, cache_write=5)
    assert Price(input=4, output=20).of(usage) >= bill.of(usage)


def test_settings_that_are_gone_are_read_but_make_no_call():
    spec = ModelSpec(provider="local", model="small", calibration="builtin", judging="probabilities")
    with pytest.raises(InputError, match="delete `judging` and `calibration`"):
        spec.check_ready()


@pytest.mark.parametrize(
    ("fields", "headers", "wait"),
    [
        ({"details": [{"retryDelay": "41s"}]}, None, 41),
        ({"text": "Busy. Try again in 1m2.5s."}, None, 62.5),
        ({"text": "Busy. Try again in 250ms."}, None, 0.25),
        ({"text": "Please retry after 7 seconds."}, {"Retry-After": "3"}, 7),
        ({"retry_after": 2}, {"Retry-After": "9"}, 9),
        ({"text": "You may make 60 calls a minute."}, None, None),
    ],
)
def test_a_wait_is_read_from_the_header_or_the_body(service, fields, headers, wait):
    service.script = lambda body: failure(429, headers=headers, **fields)
    with pytest.raises(RetryableError) as fault:
        complete(service.model())
    assert (fault.value.wait, fault.value.throttled) == (wait, True)


def test_azure_gets_its_version_and_key_from_the_portals_address(service, monkeypatch):
    monkeypatch.setenv("MY_KEY", KEY)
    address = f"{service.root}/v1/chat/completions?api-version=2024-10-21"
    assert complete(service.model(base_url=address, api_key_env="MY_KEY")).status == "ok"
    assert (service.queries[0], service.headers[0]["api-key"]) == ({"api-version": "2024-10-21"}, KEY)


def test_with_no_system_role_the_system_prompt_opens_the_first_turn(service):
    complete(service.model(system_role=False))
    assert service.requests[0]["messages"] == [{"role": "user", "content": "Rubric.\n\nScene. Sentences."}]
