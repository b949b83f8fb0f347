"""Sends one message, to an address that was checked and to no other."""

import asyncio
import base64
import hmac
import socket
import ssl
import time
from contextlib import suppress
from functools import cache
from ipaddress import ip_address

import httpx

from games.core.refusals import Refusal
from games.features.webhooks.addresses import Address, checked_url, ensure_allowed
from games.features.webhooks.delivery.answers import judge
from games.features.webhooks.delivery.outbox import Failure
from games.models import WebhookKind, WebhookMessage

PATIENCE_SECONDS: float | None = 15
_CONNECT_WITHIN = httpx.Timeout(None, connect=5)
# Discord asks for this form, with the address and version of the HTTP library.
_AGENT_FOR_DISCORD = f"DiscordBot (https://www.python-httpx.org, {httpx.__version__})"


async def post(message: WebhookMessage) -> Failure | None:
    """The GM reads the reason, so of an answer it repeats only the status, and the message of Discord's errors."""
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            url = checked_url(message.webhook.url)
            addresses = await resolve(url.raw_host.decode())
            for address in addresses:
                ensure_allowed(address)
            for address in addresses:
                with suppress(httpx.ConnectError, httpx.ConnectTimeout):
                    return await _post_to(address, url, message)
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


async def _post_to(address: Address, url: httpx.URL, message: WebhookMessage) -> Failure | None:
    """Given the name, the client would look it up again, and could be told another address the second time."""
    headers = {"Host": url.netloc.decode(), "Content-Type": "application/json", "User-Agent": "NDT"}
    # A small compressed answer could unpack to any size.
    headers["Accept-Encoding"] = "identity"
    if message.webhook.kind == WebhookKind.DISCORD:
        # Otherwise Discord answers before it knows whether the message was taken.
        url = url.copy_set_param("wait", "true")
        headers["User-Agent"] = _AGENT_FOR_DISCORD
    else:
        headers |= _signature(message)
    request = httpx.Request(
        "POST",
        url.copy_with(host=str(address)),
        headers=headers,
        content=message.body,
        extensions={"sni_hostname": url.raw_host.decode(), "timeout": _CONNECT_WITHIN.as_dict()},
    )
    # A bare transport knows no proxy, and follows no redirect.
    async with httpx.AsyncHTTPTransport(verify=_trust()) as transport:
        return await judge(await transport.handle_async_request(request), WebhookKind(message.webhook.kind))


def _signature(message: WebhookMessage) -> dict[str, str]:
    """As the Standard Webhooks specification has it."""
    key, now = base64.b64decode(message.webhook.signing_secret.removeprefix("whsec_")), str(int(time.time()))
    signed = base64.b64encode(hmac.digest(key, f"{message.id}.{now}.{message.body}".encode(), "sha256")).decode()
    return {"webhook-id": message.id, "webhook-timestamp": now, "webhook-signature": f"v1,{signed}"}
