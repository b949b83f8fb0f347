"""Paints over what is not revealed. That comes before any shrinking or encoding, which would spread it. Slow."""

import math
from collections.abc import Mapping

import shapely
from PIL import Image, ImageDraw

from games.core import images as imaging
from games.core.images import SIDES, Size
from games.core.source_tiles import TILE_SIDE, SourceTiles
from games.features.maps.fog import geometry
from games.features.maps.fog.tiling import OVERLAP, Corner, Tiling

FOG_COLOUR = (0x16, 0x1E, 0x3A)
MARGIN = 3
"""The fog is widened by this many pixels, which covers the rounding of outlines and of their drawing."""

_REDUCED_BY = {Size.FULL: 1, Size.MEDIUM: 2, Size.SMALL: 4}


def tile_file(source: SourceTiles, corner: Corner, outline: str, size: Size) -> bytes:
    return imaging.webp(_fogged(source, corner, outline).reduce(_REDUCED_BY[size]))


def whole_file(source: SourceTiles, outlines: Mapping[Corner, str], size: Size) -> bytes:
    """As large as the picture's own copy of that size."""
    # Tiles are reduced one by one as far as they can be, so that a small copy never needs the memory of a full one.
    factor = 2 ** max(0, math.floor(math.log2(max(source.size) / SIDES[size])))
    width, height = (math.ceil(length / factor) for length in source.size)
    whole = Image.new("RGB", (width, height), FOG_COLOUR)
    for (left, top), outline in outlines.items():
        if source.has(left, top):
            whole.paste(_fogged(source, (left, top), outline).reduce(factor), (left // factor, top // factor))
    wanted = imaging.size_of_copy(source.size, size)
    return imaging.webp(whole if whole.size == wanted else imaging.resized(whole, wanted))


def _fogged(source: SourceTiles, corner: Corner, outline: str) -> Image.Image:
    tile = source.tile(*corner)
    around = shapely.box(*Tiling(*source.size, TILE_SIDE).bounds_of(corner, OVERLAP))
    hidden = around.difference(geometry.read(outline)).buffer(MARGIN + source.reach, join_style="mitre", mitre_limit=2)
    mask = Image.new("L", tile.size)
    draw = ImageDraw.Draw(mask)
    # The largest first, since one may lie in another's hole.
    for area in sorted(geometry.area_of(hidden).geoms, key=lambda area: -area.envelope.area):
        for ring, level in ((area.exterior, 255), *((hole, 0) for hole in area.interiors)):
            draw.polygon([(round(x - corner[0] - 0.5), round(y - corner[1] - 0.5)) for x, y in ring.coords], level)
    if source.block > 1:
        blocks = mask.reduce(source.block).point(lambda level: 255 if level else 0)
        grown = blocks.resize((blocks.width * source.block, blocks.height * source.block), Image.Resampling.NEAREST)
        mask = grown.crop((0, 0, *tile.size))
    tile.paste(FOG_COLOUR, mask=mask)
    return tile
