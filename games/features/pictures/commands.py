"""Storing pictures, making them portraits, and clearing away those that nothing shows."""

import logging
from collections import defaultdict
from datetime import datetime, timedelta
from functools import partial

from django.conf import settings
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.core.images import MEGABYTE, Encoded, PictureCode, Size
from games.core.phrases import Phrase
from games.core.refusals import Code, Refusal, refuse_any
from games.core.storage_errors import storage_error_behind
from games.engine import checks, entities
from games.engine.moves import By, Move, command
from games.engine.shapes import ID
from games.features.pictures.picture_access import may_use
from games.features.pictures.tiles import delete_unneeded_tiles
from games.models import Campaign, Picture, Seat
from games.models.pictures import PICTURE_FOLDER, tiles_file_name, unused_pictures, weight_of

logger = logging.getLogger(__name__)

PLAYER_QUOTA_MEGABYTES = 50
KEPT_UNUSED = timedelta(days=1)
_KEPT_WHEN_FULL = timedelta(minutes=10)
_LONGEST_TRANSACTION = timedelta(minutes=30)
# By picture id: when this process wrote files for a row that is not yet committed, and their names.
_uncommitted: dict[str, tuple[datetime, list[str]]] = {}


def ensure_may_upload(seat: Seat, byte_count: int = 0) -> None:
    """Refuse a spectator, a ready-made campaign, and more bytes than there is room for."""
    refuse_any(By.GM_OR_PLAYER.bars(seat), checks.uploads_barred(seat.campaign))
    stored = Picture.objects.filter(campaign_id=seat.campaign_id)
    quotas = [(stored, settings.NDT_PICTURE_QUOTA_MB, Phrase("a campaign's"))]
    if not seat.is_gm:
        quotas.append((stored.filter(uploader_id=seat.user_id), PLAYER_QUOTA_MEGABYTES, Phrase("one player's")))
    for pictures, megabytes, whose in quotas:
        if weight_of(pictures) + byte_count >= megabytes * MEGABYTE:
            _delete_unused(unused_pictures().filter(campaign_id=seat.campaign_id), _KEPT_WHEN_FULL)
        if weight_of(pictures) + byte_count >= megabytes * MEGABYTE:
            raise Refusal(PictureCode.PICTURE_QUOTA, "file", whose=whose, megabytes=megabytes)


def upload_picture(seat: Seat, encoded: Encoded) -> Picture:
    """Store a picture for that seat to use in a move, within the quotas."""
    with transaction.atomic():
        # Puts one campaign's uploads in line on PostgreSQL too, so that two cannot share the last of the room.
        list(Campaign.objects.select_for_update().filter(pk=seat.campaign_id).values_list("pk"))
        # The campaign may have been deleted, or the seat lost, while the picture was sent and encoded.
        if not Seat.objects.filter(pk=seat.id, user_id=seat.user_id, left_at=None).exists():
            raise Refusal(Code.NO_SEAT)
        ensure_may_upload(seat, encoded.byte_count)
        return store_picture(encoded, campaign_id=seat.campaign_id, uploader_id=seat.user_id)


@transaction.atomic
def store_picture(
    encoded: Encoded, *, campaign_id: str | None, uploader_id: str | None, picture_id: str | None = None
) -> Picture:
    """Store a picture with no checks. If the transaction is undone, this process's `tidy_pictures` deletes the files.

    A `picture_id` must be one for which `has_files` is false.
    """
    picture = Picture(
        campaign_id=campaign_id,
        uploader_id=uploader_id,
        width=encoded.width,
        height=encoded.height,
        byte_count=encoded.byte_count,
    )
    picture.id = picture_id or picture.id
    picture.save(force_insert=True)
    written: list[str] = []
    _uncommitted[picture.id] = (timezone.now(), written)
    try:
        for size, data in encoded.files.items():
            written.append(default_storage.save(picture.file_name(size), ContentFile(data)))
        if encoded.tiles:
            written.append(default_storage.save(tiles_file_name(picture.id), ContentFile(encoded.tiles)))
    except Exception as fault:
        # Each kind of storage has exceptions of its own.
        logger.exception("A picture could not be stored")
        raise storage_error_behind(fault) or Refusal(PictureCode.PICTURE_NOT_STORED, "file") from fault
    transaction.on_commit(partial(_uncommitted.pop, picture.id, None))
    return picture


def has_files(picture_id: str) -> bool:
    """Whether the storage has files under this id, which may belong to another database."""
    names = [*(f"{PICTURE_FOLDER}/{picture_id}-{size}.webp" for size in Size), tiles_file_name(picture_id)]
    return any(map(default_storage.exists, names))


def usable_picture(move: Move, picture_id: str, field: str = "picture_id") -> Picture:
    """A picture that this seat uploaded or can see. Any other is refused as one that does not exist."""
    picture = Picture.objects.filter(pk=picture_id).first()
    if picture is None or not may_use(move.seat, picture):
        raise Refusal(Code.NOT_FOUND, field)
    return picture


@command(By.GM_OR_PLAYER, answers=entities.Character)
def set_portrait(move: Move, *, character_id: ID, picture_id: ID | None = None) -> str:
    """Give one of your own characters a portrait, or take it away. It makes no log entry.

    Args:
        character_id: The character.
        picture_id: What a POST of the file to `pictures/` answered with. Null for no portrait.
    """
    character = move.own_character(character_id).character
    character.portrait = None if picture_id is None else usable_picture(move, picture_id)
    character.save(update_fields=["portrait"])
    return character_id


def tidy_pictures() -> None:
    """Delete unused pictures, and the files of this process's uploads that were undone.

    A file is never deleted merely because it has no row: this may be a new, older or different database.
    """
    _delete_unused(unused_pictures(), KEPT_UNUSED)
    delete_unneeded_tiles(_ago(KEPT_UNUSED))
    for picture_id, (written_at, names) in _uncommitted.copy().items():
        if written_at < _ago(_LONGEST_TRANSACTION):
            if not Picture.objects.filter(pk=picture_id).exists():
                for name in names:
                    default_storage.delete(name)
            _uncommitted.pop(picture_id, None)


def unknown_files() -> dict[str, list[str]]:
    """The stored files that have no row in this database, by picture id."""
    try:
        names = default_storage.listdir(PICTURE_FOLDER)[1]
    except FileNotFoundError:
        return {}
    known = set(Picture.objects.values_list("pk", flat=True))
    unknown = defaultdict(list)
    for name in sorted(names):
        if name.endswith(".webp") and (picture_id := name.partition("-")[0]) not in known:
            unknown[picture_id].append(f"{PICTURE_FOLDER}/{name}")
    return unknown


def _delete_unused(unused: QuerySet[Picture], grace: timedelta) -> None:
    delete_pictures(unused.filter(created_at__lt=_ago(grace)))


def delete_pictures(doomed: QuerySet[Picture]) -> None:
    """Delete the rows, and their files once that is committed."""
    with transaction.atomic():
        pictures = list(doomed)
        names = {picture.file_name(size) for picture in pictures for size in Size}
        names |= {tiles_file_name(picture.id) for picture in pictures}
        Picture.objects.filter(pk__in=[picture.pk for picture in pictures]).delete()
        for name in names:
            transaction.on_commit(partial(default_storage.delete, name))


def _ago(span: timedelta) -> datetime:
    return timezone.now() - span
