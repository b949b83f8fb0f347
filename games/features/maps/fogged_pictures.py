"""Serves what is revealed of a fogged map's picture: a tile at a time, or whole.

An address names a digest of the fog, so that a browser can keep what it gets. It is always answered with the fog as it
is now, whoever asks and whichever digest they name.
"""

import asyncio
import math
import threading
from collections.abc import Callable, Hashable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from cachetools import LRUCache
from django.http import HttpRequest, HttpResponse
from django.urls import re_path
from django.views.decorators.http import require_safe

from games.api.files.uploads import in_image_pool
from games.api.transport.coded_views import FileCode, coded_view
from games.core import images as imaging
from games.core.images import MEGABYTE, Size
from games.core.refusals import Refusal
from games.core.source_tiles import SourceTiles
from games.core.threads import in_database
from games.engine.callers import Caller
from games.engine.view.seat_access import SeatAccess
from games.features.maps.revealed import FOG_TILES, fog_digest
from games.features.maps.state import MAPS, sees_map
from games.features.pictures.api import fetcher_of, in_place_of_a_picture, picture_response
from games.features.pictures.tiles import cut_tiles, stored_tiles
from games.models import FogTile, Map, Picture, Seat
from games.models.fog import tile_key

T = TypeVar("T")

_SOURCES_KEPT = 64 * MEGABYTE
_FILES_KEPT = 32 * MEGABYTE

# Its own thread, so that a tile waits behind neither a move nor an upload.
_TILE_POOL = ThreadPoolExecutor(max_workers=1, thread_name_prefix="fog")
_LOCK = threading.Lock()
_sources: LRUCache[Hashable, SourceTiles] = LRUCache(_SOURCES_KEPT, lambda it: min(len(it.data), _SOURCES_KEPT))
_files: LRUCache[Hashable, bytes] = LRUCache(_FILES_KEPT, lambda file: min(len(file), _FILES_KEPT))


@dataclass(frozen=True)
class _Revealed:
    picture: Picture
    tiles: Sequence[FogTile]
    is_whole: bool

    @property
    def source_key(self) -> Hashable:
        """An archive can bring another picture under the id of a deleted one."""
        return self.picture.id, self.picture.created_at


@coded_view
@require_safe
async def fetch_fogged(
    request: HttpRequest, map_id: str, digest: str, size: str, left: str = "", top: str = ""
) -> HttpResponse:
    """A map that the caller may not see, and a tile that is wholly covered, are answered as what does not exist."""

    def find() -> _Revealed | None:
        caller, key = fetcher_of(request), tile_key(map_id, int(left), int(top)) if left else None
        on = Map.objects.filter(pk=map_id).select_related("picture").first()
        return _revealed_to(caller, on, key) if caller and on else None

    if revealed := await in_database(find):
        is_current = digest == fog_digest(revealed.tiles)
        return picture_response(request, await _file(revealed, Size(size)), lasting=is_current)
    raise Refusal(FileCode.NO_SUCH_FILE)


@in_place_of_a_picture
async def _at_the_pictures_own_address(caller: Caller, picture: Picture, size: Size) -> bytes | None:
    """A client may have kept that address from before the map was fogged."""

    def find() -> _Revealed | None:
        campaigns = Seat.objects.filter(user_id=caller.user_id or "", left_at=None).values("campaign")
        maps = Map.objects.filter(picture=picture, shown=True, campaign__in=campaigns).select_related("picture")
        return next(filter(None, (_revealed_to(caller, on) for on in maps)), None)

    revealed = await in_database(find)
    return await _file(revealed, size) if revealed else None


def _revealed_to(caller: Caller, on: Map, key: str | None = None) -> _Revealed | None:
    try:
        access = SeatAccess.in_cached_table(caller, on.campaign_id)
        table = access.table
    except Refusal:
        return None
    if not (on.picture and sees_map(table, access.viewer, on.id) and table[MAPS][on.id].fogged):
        return None
    if key is None:
        return _Revealed(on.picture, table[FOG_TILES].where(map_id=on.id), is_whole=True)
    tile = table[FOG_TILES].get(key)
    return _Revealed(on.picture, [tile], is_whole=False) if tile else None


async def _file(revealed: _Revealed, size: Size) -> bytes:
    key = (revealed.source_key, revealed.is_whole, fog_digest(revealed.tiles), size)
    with _LOCK:
        file = _files.get(key)
    if file:
        return file
    try:
        source = await _in_tile_pool(partial(_source, revealed, stored_tiles))
        # Cutting a large picture takes seconds, and other tables' tiles must not wait for that.
        source = source or await in_image_pool(_source, revealed, cut_tiles)
    except FileNotFoundError:
        raise Refusal(FileCode.NO_SUCH_FILE) from None
    assert source
    encode = partial(_encoded, key, revealed, source, size)
    return await (in_image_pool(encode) if revealed.is_whole else _in_tile_pool(encode))


async def _in_tile_pool(work: Callable[[], T]) -> T:
    return await asyncio.get_running_loop().run_in_executor(_TILE_POOL, work)


def _source(revealed: _Revealed, load: Callable[[Picture], SourceTiles | None]) -> SourceTiles | None:
    with _LOCK:
        source = _sources.get(revealed.source_key)
    if source is None and (source := load(revealed.picture)):
        with _LOCK:
            _sources[revealed.source_key] = source
    return source


def _encoded(key: Hashable, revealed: _Revealed, source: SourceTiles, size: Size) -> bytes:
    from games.features.maps.fog import pixels

    # A whole table asks for the same file at once, and the first request makes it for all.
    with _LOCK:
        file = _files.get(key)
    if file:
        return file
    outlines = {tile.corner: tile.revealed for tile in revealed.tiles}
    if revealed.is_whole:
        file = imaging.by_size(math.prod(source.size), pixels.whole_file, source, outlines, size)
    else:
        ((corner, outline),) = outlines.items()
        if not source.has(*corner):
            raise Refusal(FileCode.NO_SUCH_FILE)
        file = pixels.tile_file(source, corner, outline, size)
    with _LOCK:
        _files[key] = file
    return file


_MAP = r"^pictures/fog/(?P<map_id>[a-z0-9]{1,16})"
_COPY = rf"(?P<digest>[a-f0-9]{{1,64}})/(?P<size>{'|'.join(Size)})$"
fog_urlpatterns = [
    re_path(rf"{_MAP}/{_COPY}", fetch_fogged),
    re_path(rf"{_MAP}/(?P<left>[0-9]{{1,5}})-(?P<top>[0-9]{{1,5}})/{_COPY}", fetch_fogged),
]
