"""What a subscriber is told. It is made from their seats' own views and logs, so it holds nothing else."""

from collections.abc import Iterator
from datetime import timedelta

from django.db.models import Max, Q
from django.utils import timezone
from django.utils.translation import gettext

from games.core.languages import isolated, speaking
from games.engine.callers import Viewer
from games.engine.table.state import SEATS, TableState
from games.engine.view.seat_access import SeatAccess
from games.features.chat.commands.chat import Whispered
from games.features.chat.commands.dice import DiceRolled
from games.features.chat.commands.speech import Speech
from games.features.delivery.outbox import waits_seen_by
from games.features.sessions.commands import SessionStarted
from games.models import PushMessage, PushSubscription, PushTopic, Seat

LIFETIME = timedelta(days=1)
"""After this long, a notification that has not reached the device is dropped."""

_WHISPERS = [kind.__name__ for kind in (Whispered, DiceRolled, *Speech.__subclasses__())]


def seats_of(table: TableState, user_id: str) -> list[Seat]:
    """The GM's first."""
    return sorted(table[SEATS].where(user_id=user_id), key=lambda seat: not seat.is_gm)


def _prompts_for(table: TableState, seat: Seat, viewer: Viewer) -> dict[str, str]:
    waits = {} if table.campaign.archived_at else waits_seen_by(table, viewer)
    return {key: wait.prompt for key, wait in waits.items() if wait.seat_id == seat.id}


def _wait_keys(table: TableState, seat: Seat) -> list[str]:
    return list(_prompts_for(table, seat, Viewer.at(seat)))


def all_seen(table: TableState, user_id: str) -> dict[str, object]:
    """The values of a subscription's `seen_` columns that leave nothing to tell."""
    waits = [key for seat in seats_of(table, user_id) for key in _wait_keys(table, seat)]
    return {"seen_version": table.campaign.version, "seen_seq": table.last_seq, "seen_waits": waits}


def new_messages(table: TableState, subscription: PushSubscription) -> list[PushMessage]:
    """At most one for each topic and seat."""
    seats = seats_of(table, subscription.user_id)
    with speaking(subscription.language):
        return [message for seat in seats for message in _for_seat(table, subscription, seat, seats)]


def _for_seat(
    table: TableState, subscription: PushSubscription, seat: Seat, own_seats: list[Seat]
) -> Iterator[PushMessage]:
    def message(topic: PushTopic, text: str, **more: object) -> PushMessage:
        if len(own_seats) > 1 and topic is not PushTopic.SESSION:
            text = gettext("As {name}: {news}").format(name=isolated(seat.name), news=text)
        return PushMessage(
            subscription=subscription, seat=seat, held_since=seat.held_since, topic=topic, text=text, **more
        )

    is_own = Q(seat_id__in=[each.id for each in own_seats])
    entries = SeatAccess(seat).log.filter(seq__gt=subscription.seen_seq, seq__lte=table.last_seq)
    by_others = entries.exclude(is_own)

    if seat is own_seats[0] and (start := by_others.filter(kind=SessionStarted.__name__).last()):
        text = gettext("Session {number} has begun.").format(number=start.params["number"])
        yield message(PushTopic.SESSION, text, subjects=[start.session_id], happened_at=start.created_at)

    # The words stay out, since a notification shows on a locked screen.
    if whisper := by_others.filter(kind__in=_WHISPERS, public=False).last():
        text = gettext("{name} whispered to you.").format(name=isolated(whisper.actor_name))
        yield message(PushTopic.WHISPER, text, happened_at=whisper.created_at)

    if not (keys := _wait_keys(table, seat)):
        return
    # A wait keeps its key when the turn goes to someone else and comes back, which may happen between two looks.
    last = entries.aggregate(own=Max("seq", filter=is_own), others=Max("seq", filter=~is_own))
    came_back = last["own"] and (last["others"] or 0) > last["own"]
    if came_back or set(keys) - set(subscription.seen_waits):
        prompts = _prompts_for(table, seat, Viewer.at(seat, subscription.language)).values()
        text = gettext("Your move: {prompts}.").format(prompts=gettext(", ").join(dict.fromkeys(prompts)))
        yield message(PushTopic.WAIT, text, subjects=keys)


def still_holds(table: TableState, message: PushMessage) -> bool:
    """Whether a queued message is still true, and its seat is still the subscriber's."""
    seat = table[SEATS].get(message.seat_id)
    if seat is None or (seat.user_id, seat.held_since) != (message.subscription.user_id, message.held_since):
        return False
    if message.happened_at + LIFETIME <= timezone.now():
        return False
    if message.topic == PushTopic.WAIT:
        return not set(message.subjects).isdisjoint(_wait_keys(table, seat))
    return message.topic != PushTopic.SESSION or table.campaign.session_id in message.subjects
