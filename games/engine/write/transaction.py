"""One way in: every change to a table happens inside `writing`."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, ParamSpec

from django.db import IntegrityError, transaction

from games.core.refusals import Code, Refusal, refuse_any
from games.engine import chance, state
from games.engine.callers import Caller
from games.engine.live.announcements import announce
from games.engine.moves import RESPONDERS, Command, Move
from games.engine.pause import pause_bars
from games.engine.registry import game_of
from games.engine.table import cache, history
from games.engine.table.changeset import recording
from games.engine.table.draft import Draft
from games.engine.table.rows import CAMPAIGN
from games.engine.table.state import SEATS, TableState
from games.engine.write.idempotency import Answer, BareRequest, Request
from games.models import LogEntry, Seat, User

P = ParamSpec("P")


@dataclass(frozen=True)
class Actor:
    """Who makes a move, where, and under which request id."""

    caller: Caller
    campaign_id: str
    as_seat_id: str | None = None
    request_id: str | None = None

    def seat(self, table: TableState) -> Seat:
        self.caller.ensure_plays()
        return self.caller.seat_among(table[SEATS].where(user_id=self.caller.user_id), self.as_seat_id)


@contextmanager
def writing(campaign_id: str, seat_of: Callable[[TableState], Seat]) -> Iterator[Move]:
    """One transaction, with the campaign's writers in line behind it. An exception undoes all of it."""
    with transaction.atomic():
        before = state.lock(campaign_id)
        campaign = CAMPAIGN.copy_of(before.campaign)
        campaign.version += 1
        with recording(before) as changeset:
            seat = seat_of(Draft(changeset, campaign))
            seat.campaign = campaign
            move = Move(campaign, seat, chance.source, changeset)
            yield move
        after = changeset.after = _finish(move)
    if after:
        cache.put(after)
    else:
        cache.drop(campaign_id)
    transaction.on_commit(partial(announce, campaign_id, campaign.version, table=after), robust=True)


def _finish(move: Move) -> TableState | None:
    """Store the log entries and the new version. Returns the next table, unless it must be loaded again."""
    changeset, version = move.changeset, move.campaign.version
    entries = LogEntry.objects.bulk_create(move.entries) if move.entries else []
    # SQLite before 3.35 does not return the keys of new rows.
    changeset.complete &= game_of(move).incremental and all(entry.seq for entry in entries)
    last_written = history.extended(changeset)
    state.own_row(move.campaign.id).update(version=version, last_written=last_written)
    if not changeset.complete:
        return None
    after = changeset.before.after(changeset.rows)
    after.version, after.last_written, after.new_entries = version, last_written, entries
    after.last_seq = entries[-1].seq if entries else after.last_seq
    return after


class _Repeated(Exception):
    """Leaves the transaction, so that a repeated request does not even raise the version."""

    def __init__(self, answer: Answer) -> None:
        self.answer = answer


def run(command: Command[P, Any], actor: Actor, /, *args: P.args, **given: P.kwargs) -> Answer:
    """Run a command for the API, the admin site or an import. Raises a Refusal, having changed nothing."""
    user_id = actor.caller.user_id
    if user_id is None:
        raise Refusal(Code.NOT_SIGNED_IN)
    if command.in_person and actor.caller.token_id:
        raise Refusal(Code.NOT_WITH_API_TOKEN)
    if command.anonymous:
        return _run_anonymously(command, actor, *args, **given)
    request = Request(actor.request_id, command.signature.name, {**given, "": (actor.campaign_id, actor.as_seat_id)})
    # A token has request ids of its own, or it could ask for the answers that its user's other seats got.
    sender = actor.caller.token_id or user_id

    def seat_of(table: TableState) -> Seat:
        # The receipt comes first, so that the retry of a move that gave up the seat is answered too.
        if first := request.recall(sender):
            raise _Repeated(first)
        return actor.seat(table)

    try:
        with writing(actor.campaign_id, seat_of) as move:
            refuse_any(pause_bars(move.campaign, command.signature.name))
            answer = Answer(move.seat, command(move, *args, **given), move.campaign.version)
            for respond in RESPONDERS:
                respond(move)
            request.remember(sender, answer)
    except _Repeated as repeated:
        return repeated.answer
    return replace(answer, table=move.changeset.after)


def _run_anonymously(command: Command[P, Any], actor: Actor, /, *args: P.args, **given: P.kwargs) -> Answer:
    """Its receipt is made from the request id and the input, and from nothing about the sender."""
    request = BareRequest(actor.request_id, (command.signature.name, actor.campaign_id, sorted(given.items())))
    try:
        with writing(actor.campaign_id, actor.seat) as move:
            move.anonymous = True
            if request.is_first():
                command(move, *args, **given)
            if not move.entries:
                # No entry has this version, so the answer shows none.
                raise _Repeated(Answer(move.seat, None, -1))
    except _Repeated as repeated:
        # The rollback took the receipt. A pause that found the table paused must not pause it after it resumes.
        request.remember()
        return repeated.answer
    return Answer(move.seat, None, move.campaign.version)


def arrive(caller: Caller, request: Request, display_name: str, take_seat: Callable[[User], Seat]) -> Seat:
    """Run a move by someone who has no seat yet, making them a guest if they are nobody yet."""
    try:
        with transaction.atomic():
            if first := request.recall(caller.user_id):
                return first.seat
            if caller.user_id and request.outliving_its_seat(caller.user_id).recall() is not None:
                # The first may have been committed since the line above.
                if first := request.recall(caller.user_id):
                    return first.seat
                raise Refusal(Code.NO_SEAT)
            if caller.user_id is None:
                user = User.objects.create_guest(display_name)
            else:
                user = User.objects.select_for_update().get(pk=caller.user_id)
                if display_name and not user.display_name:
                    user.display_name = display_name
                    user.save(update_fields=["display_name"])
            seat = take_seat(user)
            # A stranger's retry may come with the new cookie, or without it.
            for sender in {caller.user_id, user.id}:
                request.remember(sender, Answer(seat, None, seat.campaign.version))
            request.outliving_its_seat(user.id).remember()
            return seat
    except IntegrityError:
        # The same request, sent twice at once, got to its receipt first.
        if first := request.recall(caller.user_id):
            return first.seat
        raise
