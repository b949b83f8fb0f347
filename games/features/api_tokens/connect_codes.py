"""Connect codes: a person types one into an app, which exchanges it for a token of their seat.

A receipt may hold no credential. So a repeated request gets the same code or secret by deriving it again, from its
request id and the server's key.
"""

import secrets
from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.crypto import salted_hmac

from games.core.refusals import Code, Refusal
from games.engine.write.idempotency import STRANGERS_LEAST_LENGTH, BareRequest, digest
from games.engine.write.transaction import Actor, writing
from games.features.api_tokens.commands import ensure_room_for_token, new_token
from games.models import ApiAccess, ApiToken, ConnectCode

LIFETIME = timedelta(minutes=10)

# Crockford's base 32, which leaves out the letters that look like digits. Eight characters hold 40 bits.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LENGTH = 8
_AS_MEANT = str.maketrans("OIL", "011")


def _derived(purpose: str, *parts: object) -> bytes:
    return salted_hmac(f"ndt.connect.{purpose}", repr(parts), algorithm="sha256").digest()


def _digest_of(code: str) -> str:
    """Keyed, because a plain hash of so short a code could be reversed. Case, spaces and dashes do not matter."""
    return _derived("digest", "".join(filter(str.isalnum, code)).upper().translate(_AS_MEANT)).hex()


def create_code(actor: Actor, name: str, access: ApiAccess) -> tuple[str, datetime]:
    """The code and when it expires. A repeat neither replaces a newer code nor revives a used one."""
    with writing(actor.campaign_id, actor.seat) as move:
        seat = move.seat
        request = BareRequest(actor.request_id, ("create_connect_code", seat.id, seat.held_since, name, access))
        first = request.recall()
        receipt = first or {"nonce": secrets.token_hex(16), "expiry": (timezone.now() + LIFETIME).isoformat()}
        letters = "".join(_ALPHABET[byte % 32] for byte in _derived("code", receipt["nonce"], request.id)[:_LENGTH])
        code, expiry = f"{letters[:4]}-{letters[4:]}", datetime.fromisoformat(receipt["expiry"])
        if not first:
            ensure_room_for_token(seat)
            ConnectCode.objects.filter(seat=seat).delete()
            ConnectCode.objects.create(
                seat=seat,
                held_since=seat.held_since,
                name=name,
                access=access,
                digest=_digest_of(code),
                expires_at=expiry,
            )
            request.remember(**receipt)
        return code, expiry


def redeem_code(request_id: str | None, code: str) -> tuple[ApiToken, str]:
    """Use a code up. Returns the token and its secret."""
    # Whoever repeats the request gets the secret, so an id that could be guessed gets no receipt.
    if not request_id or len(request_id) < STRANGERS_LEAST_LENGTH:
        request_id = secrets.token_hex(16)
    code_digest = _digest_of(code)
    request = BareRequest(request_id, ("redeem_connect_code", code_digest))

    def secret_of(token_id: str) -> str:
        return f"ndt_{_derived('secret', token_id, request_id).hex()[:48]}"

    with transaction.atomic():
        found = ConnectCode.live().select_related("seat").filter(digest=code_digest).first()
        # Of two requests at once, only one deletes the row. The other waits here, and then finds any receipt.
        if found and ConnectCode.objects.filter(pk=found.pk).delete()[0]:
            token_id = new_token(found.seat, found.name, ApiAccess(found.access)).id
            ApiToken.objects.filter(pk=token_id).update(digest=digest(secret_of(token_id)))
            request.remember(LIFETIME, token=token_id)
        else:
            token_id = (request.recall() or {}).get("token", "")
        token = ApiToken.live().select_related("seat__campaign").filter(pk=token_id).first()
        if token is None:
            raise Refusal(Code.CONNECT_CODE_INVALID, "code")
        return token, secret_of(token.id)
