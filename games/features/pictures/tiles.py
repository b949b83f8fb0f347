"""Keeps the source tiles from which a fogged map is served. They can be cut again, so no backup or archive has them."""

import logging
from datetime import datetime
from zipfile import BadZipFile

from django.core.files.base import ContentFile
from django.core.files.storage import default_storage

from games.core import images as imaging
from games.core.source_tiles import SourceTiles
from games.models import Map, Picture
from games.models.pictures import TILES_FOLDER, tiles_file_name

logger = logging.getLogger(__name__)


def stored_tiles(picture: Picture) -> SourceTiles | None:
    try:
        with default_storage.open(tiles_file_name(picture.id)) as file:
            return SourceTiles(file.read())
    except (FileNotFoundError, BadZipFile, ValueError):
        return None


def cut_tiles(picture: Picture) -> SourceTiles:
    """From the full copy, for a picture that has none: one from a file, or from before there was fog. Slow."""
    data, name = imaging.tiles_of_copy(picture.read()), tiles_file_name(picture.id)
    try:
        default_storage.delete(name)
        # Another process may have stored its own meanwhile.
        if (stored_as := default_storage.save(name, ContentFile(data))) != name:
            default_storage.delete(stored_as)
    except Exception:
        # Each kind of storage has exceptions of its own.
        logger.exception("The tiles of the picture %s could not be stored", picture.id)
    return SourceTiles(data)


def delete_unneeded_tiles(uploaded_before: datetime) -> None:
    """An upload does not say what it is for, so each of the GM's gets tiles. Only a map's are kept."""
    try:
        ids = {name.partition(".")[0] for name in default_storage.listdir(TILES_FOLDER)[1]}
    except FileNotFoundError:
        return
    for picture_id in ids - set(Map.objects.values_list("picture_id", flat=True)):
        if Picture.objects.filter(pk=picture_id, created_at__lt=uploaded_before).exists():
            default_storage.delete(tiles_file_name(picture_id))
