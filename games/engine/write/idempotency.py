"""Request ids: a request that is sent again gets its first answer, and does nothing more."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from django.utils import timezone

from games.core.refusals import Code, Refusal
from games.engine.table.state import TableState
from games.models import BareReceipt, Receipt, Seat

KEPT_FOR = timedelta(weeks=1)
# Whoever repeats a stranger's request is signed in as them, so its id must be unguessable and soon forgotten.
STRANGERS_KEPT_FOR = timedelta(minutes=10)
STRANGERS_LEAST_LENGTH = 16


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()


@dataclass(frozen=True)
class Answer:
    """Enough to show a move's result again: who made it, its subject, and which log entries are its own."""

    seat: Seat
    subject_id: str | None
    version: int
    table: TableState | None = None
    """As the move left it, if that is at hand."""


@dataclass(frozen=True)
class Request:
    id: str | None
    name: str
    given: Mapping[str, Any]

    def recall(self, user_id: str | None) -> Answer | None:
        if not self.id:
            return None
        if user_id is None and len(self.id) < STRANGERS_LEAST_LENGTH:
            raise Refusal(Code.REQUEST_ID_GUESSABLE, "request_id", least=STRANGERS_LEAST_LENGTH)
        receipt = next(iter(Receipt.objects.filter(key=self._key(user_id))), None)
        if receipt is None:
            return None
        if receipt.expires_at <= timezone.now():
            receipt.delete()
            return None
        if receipt.fingerprint != self._fingerprint():
            raise Refusal(Code.REQUEST_ID_REUSED, "request_id")
        if receipt.seat.held_since > receipt.version:
            raise Refusal(Code.NO_SEAT)
        return Answer(receipt.seat, receipt.subject_id or None, receipt.version)

    def remember(self, user_id: str | None, answer: Answer) -> None:
        if self.id:
            receipt = Receipt(
                key=self._key(user_id),
                fingerprint=self._fingerprint(),
                seat_id=answer.seat.id,
                subject_id=answer.subject_id or "",
                version=answer.version,
                expires_at=timezone.now() + (KEPT_FOR if user_id else STRANGERS_KEPT_FOR),
            )
            receipt.save(force_insert=True)

    def outliving_its_seat(self, user_id: str) -> "BareRequest":
        """A receipt is deleted with its campaign. This one is for a request that would then make another."""
        return BareRequest(self.id, (user_id, self._fingerprint()))

    def _key(self, user_id: str | None) -> str:
        return digest(f"{user_id}:{self.id}")

    def _fingerprint(self) -> str:
        return digest(repr((self.name, sorted(self.given.items()))))


@dataclass(frozen=True)
class BareRequest:
    """A request whose receipt names no seat. Only a hash of its id and its scope is stored."""

    id: str | None
    scope: tuple[object, ...]
    """The mutation's name, and whatever else must be the same for a request to be a repeat."""

    def recall(self) -> dict[str, Any] | None:
        """What was remembered the first time, or None if this is the first time."""
        if not self.id:
            return None
        receipts = BareReceipt.objects.filter(key=self._key(), expires_at__gt=timezone.now())
        return receipts.values_list("answer", flat=True).first()

    def remember(self, kept_for: timedelta = KEPT_FOR, **answer: Any) -> None:
        if self.id:
            fields = {"answer": answer, "expires_at": timezone.now() + kept_for}
            BareReceipt.objects.update_or_create(key=self._key(), defaults=fields)

    def is_first(self) -> bool:
        """True once. Call it in the transaction that does the work, so that a refusal leaves no receipt."""
        if self.recall() is not None:
            return False
        self.remember()
        return True

    def _key(self) -> str:
        return digest(repr((self.id, self.scope)))
