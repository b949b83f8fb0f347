"""Reads stored pictures for an export, which goes on without those that the storage has lost."""

import logging
from collections.abc import Iterable

from django.utils.translation import gettext

from games.core import images as imaging
from games.core.images import Size
from games.core.refusals import Refusal
from games.models import Picture

logger = logging.getLogger(__name__)


def read_stored(picture: Picture, size: Size = Size.FULL) -> bytes | None:
    """None if its file is gone, or is one that an import would refuse."""
    try:
        imaging.measure(data := picture.read(size))
    except (FileNotFoundError, Refusal):
        logger.warning("The stored picture %s is missing or damaged, and is not exported", picture.file_name(size))
        return None
    return data


def note_on_missing(names: Iterable[str]) -> str:
    """`names` are those of the maps, characters, notes or cards that showed them."""
    said = gettext("The server had lost these pictures, so they are not in the file: {names}.")
    return said.format(names=", ".join(names))
