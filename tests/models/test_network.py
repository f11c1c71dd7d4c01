"""Slow servers, certificates and proxies, all on the loopback interface."""

import asyncio
import json
import socket
import ssl
import subprocess
from contextlib import suppress

import pytest
from loopback import completion

from prison_core.method.calls import Request
from prison_core.models import connect, network
from prison_core.models.provider import FatalError, RetryableError, TimedOut
from prison_core.models.spec import ModelSpec

pytestmark = pytest.mark.parametrize("provider", ["openai", "anthropic"])
REQUEST = Request("actor", [{"role": "user", "content": "Hello."}], ())


@pytest.fixture(autouse=True)
def no_ambient_proxy(monkeypatch):
    for name in ("http_proxy", "https_proxy", "all_proxy", "no_proxy"):
        monkeypatch.delenv(name, raising=False)
        monkeypatch.delenv(name.upper(), raising=False)


async def ask(provider, url, **settings):
    model = connect(ModelSpec(provider=provider, model="m", base_url=url, **settings))
    try:
        return await model.complete(REQUEST)
    finally:
        await model.close()


def against(respond, call, tls=None):
    """Run `call(port)` while a bare server answers each connection with `respond(writer)`."""

    async def handle(reader, writer):
        with suppress(ConnectionError, asyncio.CancelledError):
            await reader.read(65536)
            await respond(writer)
        writer.close()

    async def main():
        async with await asyncio.start_server(handle, "127.0.0.1", 0, ssl=tls) as server:
            return await call(server.sockets[0].getsockname()[1])

    return asyncio.run(main())


def says(status, body=""):
    async def respond(writer):
        writer.write(f"HTTP/1.1 {status} X\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode())
        await writer.drain()

    return respond


def test_a_timeout_bounds_a_reply_that_trickles(provider):
    async def trickle(writer):
        writer.write(b"HTTP/1.1 200 OK\r\nContent-Length: 100\r\n\r\n")
        for _ in range(100):
            writer.write(b" ")
            await writer.drain()
            await asyncio.sleep(0.05)

    with pytest.raises(TimedOut) as fault:
        against(trickle, lambda port: ask(provider, f"http://127.0.0.1:{port}", timeout=0.5))
    assert fault.value.throttled


def test_an_unknown_certificate_is_named_and_the_advice_works(provider, tmp_path, monkeypatch):
    certificate, key = tmp_path / "certificate.pem", tmp_path / "key.pem"
    command = "openssl req -x509 -nodes -newkey rsa:2048 -subj /CN=mock -addext subjectAltName=IP:127.0.0.1"
    subprocess.run([*command.split(), "-keyout", key, "-out", certificate], check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, key)
    either = completion({"model": "m", "messages": []}, "Hi.") | {
        "content": [{"type": "text", "text": "Hi."}],
        "stop_reason": "end_turn",
    }

    def call():
        return against(says(200, json.dumps(either)), lambda p: ask(provider, f"https://127.0.0.1:{p}"), tls)

    with pytest.raises(FatalError, match=r"certificate .* SSL_CERT_FILE"):
        call()
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    assert call().text == "Hi."


def test_loopback_bypasses_a_proxy(provider, service, monkeypatch):
    def call(port):
        monkeypatch.setenv("HTTP_PROXY", f"http://127.0.0.1:{port}")
        return ask(provider, service.model(provider=provider)["base_url"])

    assert against(says(502), call).status == "ok"


@pytest.mark.parametrize(("status", "fault"), [(407, FatalError), (403, FatalError), (502, RetryableError)])
def test_a_proxys_refusal_is_named_and_its_password_is_not(provider, service, monkeypatch, status, fault):
    monkeypatch.setattr(network, "is_loopback", lambda url: False)

    def call(port):
        monkeypatch.setenv("HTTPS_PROXY", f"http://me:hush@127.0.0.1:{port}")
        return ask(provider, service.root.replace("http", "https"))

    with pytest.raises(fault, match=rf"proxy refused .*{status}") as raised:
        against(says(status), call)
    assert "hush" not in str(raised.value)


def test_a_dead_proxy_is_named(provider, service, monkeypatch):
    monkeypatch.setattr(network, "is_loopback", lambda url: False)
    port = against(says(200), lambda port: asyncio.sleep(0, port))
    monkeypatch.setenv("HTTP_PROXY", f"http://127.0.0.1:{port}")
    with pytest.raises(RetryableError, match=f"the proxy at 127.0.0.1:{port}"):
        asyncio.run(ask(provider, service.root))


def test_a_silent_connection_is_kept_alive(provider, service, monkeypatch):
    make, probed = network._kept_alive, []

    def watched(address):
        made = make(address)
        probed.append(made.getsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE))
        return made

    monkeypatch.setattr(network, "_kept_alive", watched)
    asyncio.run(ask(provider, service.model(provider=provider)["base_url"]))
    assert probed and all(probed)
