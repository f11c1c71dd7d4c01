"""Carry an SDK's requests over aiohttp, and say why a service could not be reached.

The SDKs' own aiohttp transport can neither keep an idle connection alive nor stop reading a reply.
"""

import ipaddress
import socket
import ssl
from contextlib import suppress
from functools import cached_property
from urllib.request import getproxies, proxy_bypass

import aiohttp
import httpx2
from yarl import URL

from prison_core.models.provider import FatalError, RetryableError, TimedOut

#: The most that is read of the response to one call.
MOST_BYTES = 8_000_000
#: Seconds between probes on a silent connection. Proxies drop one that is idle for a minute or so.
KEEP_ALIVE = 30
_PROXIES = "Check HTTPS_PROXY, HTTP_PROXY and NO_PROXY"


class Oversized(Exception):
    """A response is longer than `MOST_BYTES`."""


def is_loopback(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def _proxy_for(url: URL) -> str | None:
    """To a proxy, loopback is another machine, so it is never used for that."""
    proxies = getproxies()
    proxy = proxies.get(url.scheme) or proxies.get("all")
    if not proxy or is_loopback(url.host or "") or proxy_bypass(url.host_port_subcomponent or ""):
        return None
    return proxy if "://" in proxy else f"http://{proxy}"


def _kept_alive(address: aiohttp.AddrInfoType) -> socket.socket:
    made = socket.socket(*address[:3])
    made.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, True)
    for option in ("TCP_KEEPIDLE", "TCP_KEEPALIVE", "TCP_KEEPINTVL"):  # each system has some of these
        with suppress(AttributeError, OSError):
            made.setsockopt(socket.IPPROTO_TCP, getattr(socket, option), KEEP_ALIVE)
    return made


class Transport(httpx2.AsyncBaseTransport):
    def __init__(self, url: str, timeout: float) -> None:
        self._url, self._proxy = url, _proxy_for(URL(url))
        self._timeout = aiohttp.ClientTimeout(total=timeout, sock_connect=20)
        self._tls = httpx2.create_ssl_context()

    @cached_property
    def _session(self) -> aiohttp.ClientSession:
        connector = aiohttp.TCPConnector(
            limit=0, ssl=self._tls, socket_factory=_kept_alive, keepalive_timeout=4
        )
        return aiohttp.ClientSession(
            connector=connector, proxy=self._proxy, timeout=self._timeout, cookie_jar=aiohttp.DummyCookieJar()
        )

    async def handle_async_request(self, request: httpx2.Request) -> httpx2.Response:
        try:
            async with self._session.request(
                request.method,
                URL(str(request.url), encoded=True),
                headers=request.headers.multi_items(),
                data=await request.aread() or None,
                allow_redirects=False,
            ) as response:
                content = bytearray()
                while chunk := await response.content.readany():
                    content += chunk
                    if len(content) > MOST_BYTES and request.method == "POST":  # a batch's results are a GET
                        raise Oversized
        except (aiohttp.ClientError, TimeoutError) as error:
            raise self._fault(error) from None
        headers = [pair for pair in response.raw_headers if pair[0].lower() != b"content-encoding"]
        return httpx2.Response(response.status, headers=headers, content=bytes(content))

    async def aclose(self) -> None:
        await self._session.close()

    def _fault(self, error: Exception) -> Exception:
        """A proxy's own error is never quoted, since its address may hold a password."""
        if isinstance(error, aiohttp.ClientConnectorCertificateError):
            return FatalError(
                f"the certificate of {error.host} is not trusted ({error.certificate_error})."
                " If your network signs its own, name its authority's file in SSL_CERT_FILE."
            )
        if isinstance(error, aiohttp.ClientHttpProxyError):
            refusal = f"the proxy refused to connect to {self._url} (HTTP {error.status}). {_PROXIES}"
            return (
                FatalError(f"{refusal}.") if error.status < 500 else RetryableError(refusal, unreachable=True)
            )
        if (
            isinstance(error, aiohttp.ClientConnectorError)
            and self._proxy
            and error.port == URL(self._proxy).port
        ):
            cause = f"the proxy at {error.host}:{error.port} cannot be reached. {_PROXIES}"
            return RetryableError(cause, unreachable=True)
        if isinstance(error, TimeoutError):
            return TimedOut(f"no answer from {self._url} in time", throttled=True, unreachable=True)
        root = error.__cause__ or error
        reason = f"TLS: {root}" if isinstance(root, ssl.SSLError) else getattr(root, "strerror", None)
        cause = f"the connection to {self._url} failed ({reason or type(root).__name__})"
        return RetryableError(cause, unreachable=True)
