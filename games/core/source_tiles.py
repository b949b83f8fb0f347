"""A picture cut into tiles that can be read one at a time, for fog. They are never sent to anyone as they are.

The WebP copies cannot serve: that encoder predicts each block from its neighbours and sets its quality from the whole
picture, so every pixel depends a little on those under the fog. Here a pixel depends only on its own block.
"""

import io
import json
from zipfile import ZipFile, ZipInfo

from PIL import Image

TILE_SIDE = 512

_MOST_LOSSLESS_PIXELS = 2048 * 2048
_JPEG_BLOCK = 8
# A resampled pixel is mixed from those up to three of its own widths away.
_RESAMPLING_REACH = 4
# The colour that the web app has behind a transparent map.
_PAPER = (0xF6, 0xEE, 0xDB)


def cut(image: Image.Image, *, exact: bool) -> bytes:
    """A zip of tiles. `exact` says that the pixels are the uploaded ones, neither resampled nor encoded again."""
    lossless = image.width * image.height <= _MOST_LOSSLESS_PIXELS
    with ZipFile(file := io.BytesIO(), "w") as archive:
        for top in range(0, image.height, TILE_SIDE):
            for left in range(0, image.width, TILE_SIDE):
                tile = image.crop((left, top, min(left + TILE_SIDE, image.width), min(top + TILE_SIDE, image.height)))
                archive.writestr(ZipInfo(f"{left},{top}"), _encoded(_opaque(tile), lossless))
        facts = {"block": 1 if lossless else _JPEG_BLOCK, "reach": 0 if exact else _RESAMPLING_REACH}
        archive.comment = json.dumps({"size": image.size, **facts}).encode()
    return file.getvalue()


def _opaque(tile: Image.Image) -> Image.Image:
    if tile.mode == "RGB":
        return tile
    paper = Image.new("RGB", tile.size, _PAPER)
    paper.paste(tile, mask=tile)
    return paper


def _encoded(tile: Image.Image, lossless: bool) -> bytes:
    file = io.BytesIO()
    if lossless:
        tile.save(file, "WEBP", lossless=True, quality=0, method=0)
    else:
        # With fixed tables and no subsampling of colour, a JPEG's blocks are independent.
        tile.save(file, "JPEG", quality=90, subsampling=0)
    return file.getvalue()


class SourceTiles:
    """Reads what `cut` made."""

    def __init__(self, data: bytes) -> None:
        self.data, self._archive = data, ZipFile(io.BytesIO(data))
        facts = json.loads(self._archive.comment)
        self.size: tuple[int, int] = tuple(facts["size"])
        self.block: int = facts["block"]
        """The side of the squares whose pixels depend on each other."""
        self.reach: int = facts["reach"]
        """How far outside its square a pixel of the upload can have affected one."""

    def __reduce__(self) -> tuple[type["SourceTiles"], tuple[bytes]]:
        return SourceTiles, (self.data,)

    def has(self, left: int, top: int) -> bool:
        return left < self.size[0] and top < self.size[1]

    def tile(self, left: int, top: int) -> Image.Image:
        return Image.open(io.BytesIO(self._archive.read(f"{left},{top}")), formats=("WEBP", "JPEG")).convert("RGB")
