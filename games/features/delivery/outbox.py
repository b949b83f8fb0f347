"""An outbox. It is filled from the log after a move is stored, so a move never waits for it and none is lost."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from datetime import timedelta
from typing import Generic, TypeVar

from django.db import transaction
from django.db.models import Exists, F, Model, Q, QuerySet
from django.utils import timezone

from games.engine.callers import Viewer
from games.engine.entities import Wait
from games.engine.table.state import TableState
from games.engine.view.table import view
from games.models import Recipient

RETRY_AFTER_SECONDS = (2, 10, 60, 300, 1800, 3600, 3 * 3600, 6 * 3600, 12 * 3600)
LEASE = timedelta(minutes=1)

R = TypeVar("R", bound=Recipient)
M = TypeVar("M", bound=Model)


@dataclass(frozen=True)
class Failure:
    reason: str
    final: bool = False
    """Trying again would not help."""
    wait_seconds: float | None = None
    """The receiver is well, and only asks for a pause."""
    retry_after: float = 0
    """It failed, and asks for at least this many seconds before the next attempt."""
    skip_reason: str | None = None
    """The receiver's words, if it will never take this message. It may take the next."""


def waits_seen_by(table: TableState, viewer: Viewer) -> dict[str, Wait]:
    """By the keys that `seen_waits` holds, if the viewer reads English."""
    return {f"{each.id} {each.prompt}": each for each in view(table, viewer).values() if isinstance(each, Wait)}


class Outbox(ABC, Generic[R, M]):
    """Leases and retries. A subclass says what its recipients are sent, and how."""

    @abstractmethod
    def recipients(self) -> QuerySet[R]: ...

    @abstractmethod
    def listening(self) -> QuerySet[R]:
        """The recipients that may be sent something now."""

    @abstractmethod
    def has_messages(self) -> Exists: ...

    @abstractmethod
    def next_message(self, recipient: R) -> M | None:
        """The oldest, after queueing whatever is new at the table."""

    @abstractmethod
    def recipient_of(self, message: M) -> R: ...

    @abstractmethod
    async def send(self, message: M) -> Failure | None: ...

    @abstractmethod
    def give_up(self, recipient: QuerySet[R]) -> None: ...

    def note_skip(self, recipient: QuerySet[R], reason: str) -> None:
        """Called after a message that was refused for good has been deleted."""

    def due(self) -> list[str]:
        work = Q(seen_version__lt=F("campaign__version")) | self.has_messages()
        ready = self.listening().filter(work, due_at__lte=timezone.now())
        return list(ready.order_by("due_at").values_list("pk", flat=True))

    def take(self, recipient_id: str) -> M | None:
        """The oldest message, with a lease on its recipient that `settle` gives back."""
        mine, now = self.recipients().filter(pk=recipient_id), timezone.now()
        if not self.listening().filter(pk=recipient_id, due_at__lte=now).update(due_at=now + LEASE):
            return None
        message = self.next_message(recipient) if (recipient := mine.first()) else None
        if message is None:
            mine.update(due_at=now)
        return message

    def settle(self, message: M, failure: Failure | None) -> None:
        recipient, now = self.recipient_of(message), timezone.now()
        mine = self.recipients().filter(pk=recipient.pk)
        with transaction.atomic():
            if failure is None:
                mine.update(due_at=now, failures=0, last_delivered_at=now)
                message.delete()
                return
            if failure.wait_seconds is not None:
                mine.update(due_at=now + timedelta(seconds=failure.wait_seconds))
                return
            hopeless = failure.final or recipient.failures >= len(RETRY_AFTER_SECONDS)
            pause = 0 if hopeless or failure.skip_reason is not None else _pause_after(recipient.failures, failure)
            mine.update(
                due_at=now + timedelta(seconds=pause),
                failures=recipient.failures + 1,
                last_failure=failure.reason,
                last_failed_at=now,
            )
            if failure.skip_reason is not None:
                message.delete()
                self.note_skip(mine, failure.skip_reason)
            if hopeless:
                self.give_up(mine)


def _pause_after(earlier_failures: int, failure: Failure) -> float:
    return max(RETRY_AFTER_SECONDS[earlier_failures], min(failure.retry_after, RETRY_AFTER_SECONDS[-1]))
