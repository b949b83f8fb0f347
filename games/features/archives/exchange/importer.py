"""Makes a new campaign of an archive, all or nothing, and never touches an existing row."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any

from django.conf import settings
from django.db import DataError, IntegrityError, transaction
from django.db.models import Max, Model, QuerySet

from games.core import images as imaging
from games.core.images import PictureCode
from games.core.languages import sentence_of
from games.core.phrases import Phrase
from games.core.refusals import Code, Refusal
from games.engine import state
from games.engine.callers import Viewer
from games.engine.registry import game_of
from games.engine.view.table import view
from games.engine.write.transaction import writing
from games.exchange.progress import Progress, no_progress
from games.features.archives.exchange import layout
from games.features.archives.exchange.faults import fault
from games.features.archives.exchange.reader import Archive
from games.features.campaigns.commands.campaigns import ensure_may_lead_another
from games.features.joining.commands.links import make_link
from games.features.pictures.commands import delete_pictures, has_files, store_picture
from games.features.seats.names import tell_apart
from games.models import (
    Campaign,
    Castable,
    Character,
    Invite,
    LinkPurpose,
    LogEntry,
    Picture,
    Placement,
    Presence,
    Role,
    Seat,
    ServerPolicy,
    User,
    new_id,
)

_BATCH = 500


@dataclass(frozen=True)
class Imported:
    gm: Seat
    links: list[tuple[Seat, str]]
    """A secret for each person who has yet to take up their seat."""
    dealt_afresh: bool


def ensure_may_import(user: User) -> None:
    if not ServerPolicy.current().lets_create(user):
        raise Refusal(Code.MAY_NOT_CREATE)
    ensure_may_lead_another(user)


def import_campaign(archive: Archive, gm_user: User | None, progress: Progress = no_progress) -> Imported:
    """With no `gm_user`, as from the server's shell, the GM gets a link like everyone else."""
    if gm_user:
        ensure_may_import(gm_user)
    renamed = dict(_taken_ids(archive))
    # The slow work comes before the transaction. Should that fail, these are tidied away as unused.
    picture_ids = list(_store_pictures(archive, renamed, limited=gm_user is not None))
    try:
        with transaction.atomic():
            campaign_id = _save_rows(archive, renamed, gm_user, progress)
            Picture.objects.filter(pk__in=picture_ids).update(campaign_id=campaign_id)
            _mark_retired_minions(campaign_id)
            if archive.manifest.version == 1:
                _keep_revealed_things_in_play(archive, campaign_id)
            return _open_table(archive, campaign_id, renamed, gm_user)
    except Refusal:
        delete_pictures(Picture.objects.filter(pk__in=picture_ids))
        raise


def _mark_retired_minions(campaign_id: str) -> None:
    """Version 1 did not say which minions were retired by themselves. Those whose master is still in the story were."""
    retired = Character.objects.filter(placement__campaign=campaign_id, placement__presence=Presence.RETIRED)
    retired.filter(master__placement__presence__in=[Presence.PRESENT, Presence.AWAY]).update(retired_alone=True)


def _keep_revealed_things_in_play(archive: Archive, campaign_id: str) -> None:
    """Version 1 had no casts: all that was revealed was on stage."""
    for table in archive.tables:
        if issubclass(table.model, Castable):
            rows: QuerySet[Any] = table.model._default_manager.all()
            revealed = rows.filter(campaign_id=campaign_id, secret=False)
            (revealed.filter(seat=None) if table.model is Placement else revealed).update(always_in_play=True)


def _batches(items: Iterator[Any]) -> Iterator[list[Any]]:
    while batch := list(islice(items, _BATCH)):
        yield batch


def _taken_ids(archive: Archive) -> Iterator[tuple[str, str]]:
    yield from ((picture_id, new_id()) for picture_id in archive.ids[Picture] if has_files(picture_id))
    for model, ids in archive.ids.items():
        for batch in _batches(iter(ids)):
            yield from ((taken, new_id()) for taken in model.objects.filter(id__in=batch).values_list("id", flat=True))


def _store_pictures(archive: Archive, renamed: dict[str, str], limited: bool) -> Iterator[str]:
    weight = 0
    for picture_id in archive.ids[Picture]:
        try:
            encoded = imaging.encode(archive.picture(picture_id), keep_clean_webp=True)
        except Refusal as refusal:
            raise fault(layout.picture_path(picture_id), sentence_of(refusal)) from None
        weight += encoded.byte_count
        if limited and weight > settings.NDT_PICTURE_QUOTA_MB * imaging.MEGABYTE:
            megabytes = settings.NDT_PICTURE_QUOTA_MB
            raise Refusal(PictureCode.PICTURE_QUOTA, "file", whose="a campaign's", megabytes=megabytes)
        yield store_picture(
            encoded, campaign_id=None, uploader_id=None, picture_id=renamed.get(picture_id, picture_id)
        ).id


def _save_rows(archive: Archive, renamed: dict[str, str], gm_user: User | None, progress: Progress) -> str:
    # Foreign keys are checked at the commit, so the order of the tables does not matter.
    done = 0
    for table in archive.tables:
        rows = archive.rows(table, renamed)
        for batch in _batches(_with_users(list(rows), gm_user) if table.model is Seat else rows):
            _save(table.model, batch)
            progress(done := done + len(batch), archive.row_count)
    (campaign_id,) = archive.ids[Campaign]
    return renamed.get(campaign_id, campaign_id)


def _with_users(seats: list[tuple[str, Any]], gm_user: User | None) -> Iterator[tuple[str, Seat]]:
    """Each person gets a stand-in with no way to sign in, until they open their link."""
    users = {seat.user_id: gm_user for _, seat in seats if gm_user and seat.is_gm and not seat.left_at}
    for where, seat in seats:
        if seat.user_id not in users:
            users[seat.user_id] = User.objects.create_guest(seat.name)
        seat.user = users[seat.user_id]
        yield where, seat


def _save(model: type[Model], batch: list[tuple[str, Model]]) -> None:
    try:
        with transaction.atomic():
            model._default_manager.bulk_create(row for _, row in batch)
    except (IntegrityError, DataError) as broken:
        if len(batch) == 1:
            raise fault(batch[0][0], Phrase("it breaks a rule of the table ({rule}).", rule=str(broken))) from broken
        # One at a time, to name the row.
        for item in batch:
            _save(model, [item])


def _open_table(archive: Archive, campaign_id: str, renamed: dict[str, str], gm_user: User | None) -> Imported:
    seats = list(state.seats_at(campaign_id))
    gm = next((seat for seat in seats if seat.is_gm), None)
    if gm is None:
        raise fault("tables/games.seat.jsonl", "no seat is the GM’s.")
    for seat in Seat.objects.filter(campaign_id=campaign_id):
        Character.objects.filter(placement__seat=seat).update(owner_id=seat.user_id)
    last_move = LogEntry.objects.filter(campaign_id=campaign_id).aggregate(last=Max("version"))["last"]
    Campaign.objects.filter(pk=campaign_id).update(version=last_move or 0)
    hands = {renamed.get(key, key): cards for key, cards in archive.manifest.hands.items()}
    try:
        with writing(campaign_id, lambda _: gm) as move:
            Invite.objects.create(campaign_id=campaign_id, role=Role.PLAYER)
            tell_apart(seats)
            if hands:
                game_of(move).deal_hidden_hands(move, hands)
        table = state.load(campaign_id)
        for viewer in {Viewer.at(seat) for seat in seats}:
            view(table, viewer)
    except Refusal:
        raise
    except Exception as problem:
        raise fault(Phrase("its tables"), "the rows do not make a table that can be played.") from problem
    people = {seat.user_id: seat for seat in reversed(seats) if seat.user != gm_user}
    if gm.user_id in people:
        people[gm.user_id] = gm
    # A GM who has had the file can learn nothing of it from a link, so theirs may give as much as these do.
    if gm_user or not archive.manifest.whole:
        Seat.objects.filter(campaign_id=campaign_id, user_id__in=people).update(unclaimed=True)
    links = [(seat, make_link(LinkPurpose.SEAT, seat=seat, whole=True)) for seat in people.values()]
    return Imported(gm, sorted(links, key=lambda link: link[0].created_at), bool(hands))
