"""Sends one message, to an address that was checked and to no other."""

import asyncio
import socket
import ssl
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import cache
from ipaddress import ip_address

import httpx

from games.core.refusals import Refusal
from games.features.delivery.addresses import Address, checked_url, ensure_allowed
from games.features.delivery.outbox import Failure

PATIENCE_SECONDS: float | None = 15
_CONNECT_WITHIN = httpx.Timeout(None, connect=5)

Judge = Callable[[httpx.Response], Awaitable[Failure | None]]


async def post(url: httpx.URL, headers: dict[str, str], body: bytes, judge: Judge) -> Failure | None:
    """Users read a failure's reason, so it must not repeat what an unknown service answered."""
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            checked_url(str(url))
            addresses = await resolve(url.raw_host.decode())
            for address in addresses:
                ensure_allowed(address)
            for address in addresses:
                with suppress(httpx.ConnectError, httpx.ConnectTimeout):
                    return await _post_to(address, url, headers, body, judge)
            return Failure("No connection could be made, or its certificate is not trusted.")
    except Refusal as refusal:
        return Failure(str(refusal), final=True)
    except socket.gaierror:
        return Failure("The name in its address could not be found.")
    except TimeoutError:
        return Failure("It did not answer in time.")
    except (httpx.HTTPError, OSError):
        return Failure("The connection broke off.")


async def resolve(host: str) -> list[Address]:
    found = await asyncio.get_running_loop().getaddrinfo(host, None, type=socket.SOCK_STREAM)
    return [ip_address(entry[4][0]) for entry in found]


@cache
def _trust() -> ssl.SSLContext:
    return httpx.create_ssl_context()


async def _post_to(
    address: Address, url: httpx.URL, headers: dict[str, str], body: bytes, judge: Judge
) -> Failure | None:
    """Given the name, the client would look it up again, and could be told another address the second time."""
    headers = {"Host": url.netloc.decode(), "User-Agent": "NDT", **headers}
    # A small compressed answer could unpack to any size.
    headers["Accept-Encoding"] = "identity"
    request = httpx.Request(
        "POST",
        url.copy_with(host=str(address)),
        headers=headers,
        content=body,
        extensions={"sni_hostname": url.raw_host.decode(), "timeout": _CONNECT_WITHIN.as_dict()},
    )
    # A bare transport knows no proxy, and follows no redirect.
    async with httpx.AsyncHTTPTransport(verify=_trust()) as transport:
        return await judge(await transport.handle_async_request(request))
