"""A picture's address. It is relative, so that no stored or sent value assumes a host or a base path."""

import re
from typing import overload

from games.core.images import Size

_ADDRESS = re.compile(r"pictures/(\w+)/\w+")


@overload
def picture_url(picture_id: str, size: Size = ...) -> str: ...
@overload
def picture_url(picture_id: None, size: Size = ...) -> None: ...
def picture_url(picture_id: str | None, size: Size = Size.FULL) -> str | None:
    """Put it in an entity's field whose name ends in `_url`, and whoever sees that entity may fetch it."""
    return f"pictures/{picture_id}/{size}" if picture_id else None


def picture_at(url: str) -> str | None:
    found = _ADDRESS.fullmatch(url)
    return found[1] if found else None
