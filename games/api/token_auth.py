"""Authenticating a request by an API token, or by the key that a token gives for pictures."""

from datetime import timedelta

from django.utils import timezone
from django.utils.crypto import constant_time_compare, salted_hmac

from games.core.refusals import Code, Refusal
from games.engine.write.idempotency import digest
from games.models import ApiToken

_USE_NOTED_EVERY = timedelta(minutes=10)


def use_token(secret: str, noted: bool = True) -> ApiToken:
    token = ApiToken.live().select_related("seat__campaign").filter(digest=digest(secret)).first()
    if token is None:
        raise Refusal(Code.API_TOKEN_INVALID)
    now = timezone.now()
    if noted and (token.last_used_at is None or token.last_used_at < now - _USE_NOTED_EVERY):
        ApiToken.objects.filter(pk=token.pk).update(last_used_at=now)
    return token


def picture_key(token: ApiToken) -> str:
    """An `<img>` can send no header. This goes in its address instead, and opens nothing but pictures."""
    return f"{token.id}.{salted_hmac('ndt.pictures', token.digest, algorithm='sha256').hexdigest()[:32]}"


def use_picture_key(key: str) -> ApiToken:
    token_id = key.partition(".")[0]
    token = ApiToken.live().select_related("seat").filter(pk=token_id).first() if token_id.isalnum() else None
    if token is None or not constant_time_compare(key, picture_key(token)):
        raise Refusal(Code.API_TOKEN_INVALID)
    return token
