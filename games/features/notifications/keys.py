"""Web Push's cryptography: the server's VAPID key (RFC 8292), and encrypting for one browser (RFC 8291).

The libraries are imported on first use, so that a server with no subscribers neither loads nor holds them.
"""

import base64
import re
from functools import lru_cache
from typing import TYPE_CHECKING

from django.conf import settings
from django.utils import timezone
from django.utils.crypto import salted_hmac

if TYPE_CHECKING:
    from cryptography.hazmat.primitives.asymmetric.ec import EllipticCurvePrivateKey

_P256_ORDER = 0xFFFFFFFF00000000FFFFFFFFFFFFFFFFBCE6FAADA7179E84F3B9CAC2FC632551
_POINT_BYTES, _AUTH_BYTES = 65, 16
_TOKEN_LASTS_HOURS = 12
# Apple refuses a subject at localhost or .local.
_PUBLIC_NAME = re.compile(r"([a-z0-9-]+\.)+(?!(local|localhost|internal|lan|arpa|test|invalid)$)[a-z][a-z0-9-]+")
_NO_CONTACT = "mailto:ndt@example.com"


def _decoded(text: str) -> bytes:
    return base64.b64decode(text.rstrip("=") + "=" * (-len(text.rstrip("=")) % 4), altchars=b"-_", validate=True)


def is_public_key(text: str) -> bool:
    from cryptography.hazmat.primitives.asymmetric import ec

    try:
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), _decoded(text))
    except ValueError:
        return False
    return len(_decoded(text)) == _POINT_BYTES


def is_auth_secret(text: str) -> bool:
    try:
        return len(_decoded(text)) == _AUTH_BYTES
    except ValueError:
        return False


@lru_cache(maxsize=1)
def _private_key(secret_key: str) -> "EllipticCurvePrivateKey":
    """Derived from the secret key, so every worker has the same one, and a backup holds it."""
    from cryptography.hazmat.primitives.asymmetric import ec

    seed = salted_hmac("ndt.vapid", "P-256", secret=secret_key, algorithm="sha512").digest()
    return ec.derive_private_key(int.from_bytes(seed) % (_P256_ORDER - 1) + 1, ec.SECP256R1())


def public_key() -> str:
    """In base64url, as a browser's `applicationServerKey` takes it."""
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

    point = _private_key(settings.SECRET_KEY).public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return base64.urlsafe_b64encode(point).decode().rstrip("=")


def contact(host: str) -> str:
    """Whom a push service may complain to about this server."""
    if given := str(settings.NDT_PUSH_CONTACT):
        return given if given.startswith(("mailto:", "https://")) else f"mailto:{given}"
    return f"https://{host}" if _PUBLIC_NAME.fullmatch(host) else _NO_CONTACT


def authorization(origin: str, host: str) -> str:
    """For the push service at `origin`, from the server that browsers know as `host`."""
    hour = int(timezone.now().timestamp()) // 3600
    return f"vapid t={_token(settings.SECRET_KEY, origin, contact(host), hour)}, k={public_key()}"


@lru_cache(maxsize=64)
def _token(secret_key: str, origin: str, subject: str, hour: int) -> str:
    """Apple asks for a new token no more than once an hour."""
    import jwt

    claims = {"aud": origin, "sub": subject, "exp": (hour + _TOKEN_LASTS_HOURS) * 3600}
    return jwt.encode(claims, _private_key(secret_key), algorithm="ES256")


def encrypt(payload: bytes, p256dh: str, auth: str) -> bytes:
    import http_ece
    from cryptography.hazmat.primitives.asymmetric import ec

    once = ec.generate_private_key(ec.SECP256R1())
    return bytes(http_ece.encrypt(payload, private_key=once, dh=_decoded(p256dh), auth_secret=_decoded(auth)))
