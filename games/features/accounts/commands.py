"""Passwords, and the server's policy."""

from django.contrib.auth import authenticate, password_validation
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction

from games.core.refusals import Code, ErrorCode, Refusal
from games.engine.write.idempotency import BareRequest, digest
from games.models import Note, ServerPolicy, SignInLink, User


class AccountCode(ErrorCode):
    OWNER_CANNOT_BE_BARRED = "{name} owns this server, and cannot be barred from it."


def _password_request(request_id: str | None, username: str) -> BareRequest:
    return BareRequest(request_id, ("set_password", User.normalize_username(username)))


def password_set_before(request_id: str | None, username: str, sender: User | None) -> tuple[User, bool] | None:
    """Whose password this request id has set already, and whether it is still that password."""
    first = _password_request(request_id, username).recall()
    user = User.objects.filter(pk=first["user"]).first() if first else None
    if not first or not user or sender not in (None, user):
        return None
    return user, digest(user.session_salt) == first["salt"]


def set_password(
    user: User, username: str, password: str, current_password: str, request_id: str | None = None
) -> None:
    if user.has_usable_password() and not user.check_password(current_password):
        raise Refusal(Code.WRONG_PASSWORD, "current_password")
    chosen = User.objects.get(pk=user.pk)
    chosen.username = User.normalize_username(username)
    try:
        password_validation.validate_password(password, chosen)
    except ValidationError as weak:
        raise Refusal(Code.WEAK_PASSWORD, "password", reason=" ".join(weak.messages)) from None
    chosen.set_password(password)
    try:
        with transaction.atomic():
            chosen.save(update_fields=["username", "password", "session_salt"])
            _password_request(request_id, username).remember(user=user.id, salt=digest(chosen.session_salt))
            if chosen.session_salt != user.session_salt:
                # A device that is being signed out may have made a link to sign itself in again.
                SignInLink.objects.filter(user=user).delete()
    except IntegrityError:
        raise Refusal(Code.USERNAME_TAKEN, "username") from None
    user.refresh_from_db()


def check_password(username: str, password: str) -> User:
    user = authenticate(username=username, password=password)
    if user is None:
        raise Refusal(Code.WRONG_PASSWORD, "password")
    return user


def would_be_lost(user: User | None) -> bool:
    """Whether this is a guest who would lose seats or characters if their cookie were replaced."""
    if user is None or user.has_usable_password():
        return False
    lasting = user.seats.filter(left_at=None, campaign__expires_at=None)
    characters = user.characters.filter(placement__campaign__expires_at=None)
    notes = Note.objects.filter(seat__user=user, sealed=False, campaign__expires_at=None)
    return user.is_superuser or any(rows.exists() for rows in (lasting, characters, notes, user.kept_notes))


def set_policy(user: User, anyone_may_create: bool | None, ready_made_allowed: bool | None) -> None:
    if not user.is_superuser:
        raise Refusal(Code.OWNER_ONLY)
    policy = ServerPolicy.current()
    if anyone_may_create is not None:
        policy.anyone_may_create = anyone_may_create
    if ready_made_allowed is not None:
        policy.ready_made_allowed = ready_made_allowed
    policy.save()


def allow_creating(owner: User, user: User, allowed: bool) -> None:
    if not owner.is_superuser:
        raise Refusal(Code.OWNER_ONLY)
    user.may_create_campaigns = allowed
    user.save(update_fields=["may_create_campaigns"])


def bar(owner: User, user: User, barred: bool) -> None:
    """Someone who is barred is signed out everywhere. They keep their seats and characters."""
    if not owner.is_superuser:
        raise Refusal(Code.OWNER_ONLY)
    if barred and user.is_superuser:
        raise Refusal(AccountCode.OWNER_CANNOT_BE_BARRED, name=str(user))
    user.is_active = not barred
    user.save(update_fields=["is_active"])
