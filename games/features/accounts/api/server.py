"""Facts about the server that need no sign-in, and the owner's policy."""

from typing import Annotated

import segno
from django.db import transaction
from django.http.request import split_domain_port

from games.api.context import Context
from games.api.schema.codes import every_code
from games.api.schema.fields import Payload, mutation, query
from games.core import public_address
from games.core.limits import Text
from games.engine.shapes import shape
from games.engine.write.idempotency import BareRequest
from games.features.accounts import commands as accounts
from games.models import ServerPolicy, User


@shape
class Server:
    """This server."""

    share_url: str | None
    """Its address for other devices, ending in a slash. Null if it knows of none: a page that was itself
    reached at a loopback address can then offer links for this computer only."""
    share_url_lasts: bool
    "False if `shareUrl` will change at the next start, and so sign out every browser that uses it."
    tunnel_upload_limit_mb: int | None
    "The largest upload that the tunnel carries, if this HTTP request came through one that has a limit."
    has_owner: bool
    "Whether someone has opened the owner's link."
    may_create_campaigns: bool
    "Whether you may."
    anyone_may_create: bool
    "Whether the owner lets everyone create campaigns."
    ready_made_allowed: bool
    "Whether the ready-made campaigns are on."


@shape
class SetServerPolicyPayload(Payload):
    """The answer to `setServerPolicy`."""

    server: Server | None = None
    "The server."


@shape
class ErrorCodeInfo:
    """One of the codes that errors carry."""

    code: str
    "The code."
    template: str
    "Its sentence in English, with the names of its params in braces."


def _tunnel_upload_limit(context: Context) -> int | None:
    tunnel = public_address.tunnel()
    if tunnel and context.request and split_domain_port(context.request.get_host())[0] == tunnel.hostname:
        return tunnel.upload_limit_mb
    return None


@query
def server(context: Context) -> Server:
    """This server."""
    policy = ServerPolicy.current()
    return Server(
        share_url=public_address.share_url() or None,
        share_url_lasts=public_address.lasts(),
        tunnel_upload_limit_mb=_tunnel_upload_limit(context),
        has_owner=User.objects.filter(is_superuser=True, is_active=True).exists(),
        may_create_campaigns=policy.lets_create(context.user),
        anyone_may_create=policy.anyone_may_create,
        ready_made_allowed=policy.ready_made_allowed,
    )


@query
def qr_code(context: Context, *, text: Annotated[str, Text(400, required=True)]) -> str:
    """A QR code, as the `data:` address of an SVG picture.

    Args:
        text: What it is to hold, such as an invite link.
    """
    return segno.make_qr(text).svg_data_uri(omitsize=True, light="white")


@query
def error_codes(context: Context) -> list[ErrorCodeInfo]:
    """Every code that an error can carry."""
    return [ErrorCodeInfo(code=code.name, template=code.value) for code in every_code()]


@mutation
def set_server_policy(
    context: Context,
    request_id: str | None,
    *,
    anyone_may_create: bool | None = None,
    ready_made_allowed: bool | None = None,
) -> SetServerPolicyPayload:
    """Change what the server allows. For its owner.

    Args:
        anyone_may_create: Let everyone who can reach the server create campaigns. Null leaves it as it is.
        ready_made_allowed: Offer the ready-made campaigns. Null leaves it as it is.
    """
    user = context.signed_in()
    request = BareRequest(request_id, ("set_server_policy", user.id, anyone_may_create, ready_made_allowed))
    with transaction.atomic():
        if request.is_first():
            accounts.set_policy(user, anyone_may_create, ready_made_allowed)
    return SetServerPolicyPayload(server=server(context))
