"""Turns an uploaded file into clean WebP copies. Pure, and slow: call it off the database threads."""

import io
import math
import struct
import subprocess
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from typing import ParamSpec, TypeVar

import pillow_heif
from PIL import Image, ImageCms, ImageOps, PngImagePlugin, UnidentifiedImageError

from games.core import source_tiles
from games.core.refusals import Code, ErrorCode, Refusal
from games.core.subprocess_call import call_in_subprocess

P = ParamSpec("P")
T = TypeVar("T")

MEGABYTE = 1024 * 1024
MOST_BYTES = 50 * MEGABYTE
MOST_PIXELS = 160_000_000
LONGEST_SIDE = 30_000
# These keep the work on one picture within the memory of a host that has 1 GB. See tests/bench/pictures.py.
MOST_PIXELS_DECODED_WHOLE = 70_000_000
"""For a WebP, a progressive JPEG or an interlaced PNG, which cannot be decoded a few rows at a time."""
MOST_PIXELS_IN_PILLOW = 51_000_000
"""For a HEIC, an AVIF or a GIF."""
MOST_PIXELS_FROM_WEBP = 50_000_000
"""Of the full copy. libvips reserves room for a WebP's pixels three times over."""
MOST_TRANSPARENT_PIXELS = 4096 * 4096
"""Of the full copy. Encoding transparency takes up to 35 bytes for each pixel."""

# Pillow's WebP encoder stops every other thread while it copies the pixels: 12 ms for each million.
_MOST_PIXELS_IN_THIS_PROCESS = 2_000_000
# A larger picture is shrunk by libvips, which holds far less of it in memory than Pillow does.
_MOST_PIXELS_WITHOUT_VIPS = 12_000_000
_VIPS_FORMATS = ("PNG", "JPEG", "MPO", "WEBP")
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "AVIF", "HEIF")
_STRIP = 256
_PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"
# Uploads and imports run on different threads, and there is memory for one large picture.
_ONE_LARGE_PICTURE = threading.Lock()
_BROKEN = (OSError, ValueError, SyntaxError, EOFError, RuntimeError, IndexError, KeyError, TypeError, struct.error)

pillow_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
Image.MAX_IMAGE_PIXELS = MOST_PIXELS
# It also bounds a colour profile, and a printer's can be several megabytes.
PngImagePlugin.MAX_TEXT_CHUNK = 16 * MEGABYTE


class PictureCode(ErrorCode):
    PICTURE_TOO_HEAVY = "A picture's file may be at most {megabytes} MB."
    PICTURE_TOO_LARGE = "A picture may have at most {megapixels} million pixels, and {side} along a side."
    PICTURE_TOO_LARGE_FOR_FORMAT = (
        "A picture saved in this way may have at most {megapixels} million pixels. "
        "Make it smaller, or save it as a JPEG that is not progressive."
    )
    PICTURE_NEEDS_MEMORY = "The server ran out of memory for that picture. Try a smaller one."
    PICTURE_NOT_STORED = "The server cannot write to where it keeps pictures. Its owner can see why in its log."
    NOT_A_PICTURE = "That file is not a PNG, JPEG, WebP, GIF, AVIF or HEIC picture."
    PICTURE_IS_SVG = "An SVG file cannot be used, since it can hold a program. Save it as a PNG first."
    PICTURE_DAMAGED = "That picture is damaged or cut short."
    PICTURE_QUOTA = "There is no room for this picture: {whose} pictures may take {megabytes} MB. Remove some first."
    NO_UPLOADS_HERE = "A ready-made campaign takes no uploads. Create a campaign of your own for that."


class Size(StrEnum):
    """The copies that are kept, largest first."""

    FULL = "full"
    MEDIUM = "medium"
    SMALL = "small"


SIDES = {Size.FULL: 8192, Size.MEDIUM: 3072, Size.SMALL: 512}


@dataclass(frozen=True)
class Encoded:
    width: int
    height: int
    """Of the full copy."""
    files: Mapping[Size, bytes]
    tiles: bytes | None = None
    """See `source_tiles`."""

    @property
    def byte_count(self) -> int:
        return sum(map(len, self.files.values()))


def size_kept(size: Size, width: int, height: int) -> Size:
    """No copy is made that would be as large as the picture itself."""
    return size if max(width, height) > SIDES[size] else Size.FULL


def size_of_copy(full: tuple[int, int], size: Size) -> tuple[int, int]:
    scale = min(1, SIDES[size] / max(full))
    return max(1, round(full[0] * scale)), max(1, round(full[1] * scale))


def ensure_light(length: int) -> None:
    if length > MOST_BYTES:
        raise Refusal(PictureCode.PICTURE_TOO_HEAVY, "file", megabytes=MOST_BYTES // MEGABYTE)


def measure(data: bytes) -> tuple[int, int]:
    """The width and height that the file claims, without decoding it."""
    with _open(data) as image:
        return image.size


def encode(data: bytes, *, keep_clean_webp: bool = False, with_tiles: bool = False) -> Encoded:
    """Judge a file by its content, and encode it anew with no metadata.

    An archive's pictures were encoded here once already: `keep_clean_webp` spares them a second loss.
    Ask for tiles if it may become a map.
    """
    return by_size(math.prod(measure(data)), _encode, data, keep_clean_webp, with_tiles)


def tiles_of_copy(data: bytes) -> bytes:
    """Source tiles for a stored copy."""
    return by_size(math.prod(measure(data)), _tiles_of_copy, data)


def by_size(pixel_count: int, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Do the work on a small picture here, and on a large one in a subprocess, one at a time."""
    try:
        if pixel_count <= _MOST_PIXELS_IN_THIS_PROCESS:
            return work(*args, **kwargs)
        with _ONE_LARGE_PICTURE:
            return call_in_subprocess(_done_or_refused, partial(work, *args, **kwargs))
    except (MemoryError, subprocess.CalledProcessError) as fault:
        # The system kills a process that takes too much, and some decoders abort when they are refused memory.
        raise Refusal(PictureCode.PICTURE_NEEDS_MEMORY, "file") from fault


def _done_or_refused(work: Callable[[], T]) -> T:
    try:
        return work()
    except MemoryError:
        raise Refusal(PictureCode.PICTURE_NEEDS_MEMORY, "file") from None


def _tiles_of_copy(data: bytes) -> bytes:
    try:
        is_large = math.prod(measure(data)) > _MOST_PIXELS_WITHOUT_VIPS
        image = _decode_large(data, SIDES[Size.FULL]) if is_large else _decode(_open(data))
    except _BROKEN as fault:
        raise Refusal(PictureCode.PICTURE_DAMAGED, "file") from fault
    return source_tiles.cut(image, exact=False)


def _encode(data: bytes, keep_clean_webp: bool, with_tiles: bool) -> Encoded:
    image = _open(data)
    keep = keep_clean_webp and _is_clean_webp(image, data)
    width, height = image.size
    try:
        if image.format in _VIPS_FORMATS and width * height > _MOST_PIXELS_WITHOUT_VIPS:
            side = SIDES[Size.MEDIUM if keep else Size.FULL]
            if image.format == "WEBP":
                side = min(side, int(max(width, height) * math.sqrt(MOST_PIXELS_FROM_WEBP / (width * height))))
            # Pillow reserves room for a WebP's pixels as soon as it opens one.
            del image
            image = _decode_large(data, side)
        else:
            image = _decode(image)
    except _BROKEN as fault:
        raise Refusal(PictureCode.PICTURE_DAMAGED, "file") from fault
    tiles = None
    if keep:
        files = {Size.FULL: data}
    else:
        image = _with_bounded_transparency(image)
        exact = sorted(image.size) == sorted((width, height))
        (width, height), files = image.size, {Size.FULL: webp(image)}
        tiles = source_tiles.cut(image, exact=exact) if with_tiles else None
    for size in (Size.MEDIUM, Size.SMALL):
        if size_kept(size, width, height) is size:
            image = _shrunk(image, size)
            files[size] = webp(image)
    return Encoded(width, height, files, tiles)


def _open(data: bytes) -> Image.Image:
    ensure_light(len(data))
    if not data:
        raise Refusal(Code.FILE_EMPTY, "file")
    too_large = Refusal(PictureCode.PICTURE_TOO_LARGE, "file", megapixels=MOST_PIXELS // 10**6, side=LONGEST_SIDE)
    try:
        image = Image.open(io.BytesIO(_without_png_text(data)), formats=_FORMATS)
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise too_large from None
    except UnidentifiedImageError:
        is_svg = b"<svg" in data[:4096].replace(b"\0", b"").lower()
        raise Refusal(PictureCode.PICTURE_IS_SVG if is_svg else PictureCode.NOT_A_PICTURE, "file") from None
    except _BROKEN as fault:
        raise Refusal(PictureCode.PICTURE_DAMAGED, "file") from fault
    if image.width * image.height > MOST_PIXELS or max(image.size) > LONGEST_SIDE:
        raise too_large
    if image.width * image.height > (most := _most_pixels_for(image)):
        raise Refusal(PictureCode.PICTURE_TOO_LARGE_FOR_FORMAT, "file", megapixels=most // 10**6)
    return image


def _most_pixels_for(image: Image.Image) -> int:
    if image.format not in _VIPS_FORMATS:
        return MOST_PIXELS_IN_PILLOW
    if image.format == "WEBP" or image.info.get("progressive") or image.info.get("interlace"):
        return MOST_PIXELS_DECODED_WHOLE
    return MOST_PIXELS


def _without_png_text(data: bytes) -> bytes:
    """Editors leave megabytes of compressed history in a PNG. Pillow would unpack it, or refuse the picture."""
    if not data.startswith(_PNG_SIGNATURE) or not (b"zTXt" in data or b"iTXt" in data):
        return data
    kept, at = bytearray(_PNG_SIGNATURE), len(_PNG_SIGNATURE)
    while at < len(data):
        # A chunk is its length, its type, its content and a checksum.
        end = at + 12 + int.from_bytes(data[at : at + 4])
        if data[at + 4 : at + 8] not in (b"zTXt", b"iTXt"):
            kept += data[at:end]
        at = end
    return bytes(kept)


def _is_clean_webp(image: Image.Image, data: bytes) -> bool:
    if image.format != "WEBP" or max(image.size) > SIDES[Size.FULL]:
        return False
    at, chunks = 12, 0
    while chunks < 3 and data[at : at + 4] in (b"VP8 ", b"VP8L", b"VP8X", b"ALPH"):
        length = int.from_bytes(data[at + 4 : at + 8], "little")
        at, chunks = at + 8 + length + length % 2, chunks + 1
    return at == len(data)


def _decode(image: Image.Image) -> Image.Image:
    """The first frame: upright, in sRGB, and no larger than the full copy."""
    image.load()
    profile = image.info.get("icc_profile")
    # Unreadable metadata does not spoil a readable picture.
    with suppress(*_BROKEN):
        ImageOps.exif_transpose(image, in_place=True)
    if image.mode.startswith("I"):
        # Sixteen-bit grey, which `convert` would clip to white.
        image = image.point(lambda level: level / 257).convert("L")
    mode = "RGBA" if image.has_transparency_data else "RGB"
    if image.mode not in (mode, "CMYK"):
        image = image.convert(mode)
    image = _shrunk(image, Size.FULL)
    if profile:
        with suppress(ImageCms.PyCMSError, *_BROKEN):
            srgb = ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode=mode) or image
    if image.mode != mode:
        image = image.convert(mode)
    image.info = {}
    return image


def _decode_large(data: bytes, side: int) -> Image.Image:
    """As `_decode`, and no longer than `side`. It runs only in the subprocess, so the server never loads libvips."""
    import pyvips

    pyvips.cache_set_max(0)
    try:
        shrunk = pyvips.Image.thumbnail_buffer(
            _without_png_text(data), side, size="down", export_profile="srgb", option_string="fail_on=error"
        )
        size, mode = (shrunk.width, shrunk.height), "RGBA" if shrunk.hasalpha() else "RGB"
        pixels = shrunk.colourspace("srgb").write_to_memory()
    except pyvips.Error as error:
        starved = any(words in str(error).lower() for words in ("out of memory", "insufficient memory"))
        raise (MemoryError if starved else ValueError)(str(error)) from None
    del shrunk
    return Image.frombuffer(mode, size, pixels, "raw", mode, 0, 1)


def _with_bounded_transparency(image: Image.Image) -> Image.Image:
    """Map makers save opaque maps with an alpha channel. Those keep their size, as the encoder drops the channel."""
    pixels = image.width * image.height
    if image.mode != "RGBA" or pixels <= MOST_TRANSPARENT_PIXELS or image.getchannel("A").getextrema()[0] == 255:
        return image
    scale = math.sqrt(MOST_TRANSPARENT_PIXELS / pixels)
    return resized(image, (int(image.width * scale), int(image.height * scale)))


def resized(image: Image.Image, size: tuple[int, int]) -> Image.Image:
    """A strip at a time, since Pillow would make up to two more copies of the whole picture."""
    result, scale = Image.new(image.mode, size), image.height / size[1]
    margin = math.ceil(2 * scale) + 1
    for top in range(0, size[1], _STRIP):
        rows = min(_STRIP, size[1] - top)
        start, end = top * scale, min(image.height, (top + rows) * scale)
        first = max(0, int(start) - margin)
        strip = image.crop((0, first, image.width, min(image.height, math.ceil(end) + margin)))
        box = (0, start - first, image.width, end - first)
        result.paste(strip.resize((size[0], rows), Image.Resampling.BICUBIC, box), (0, top))
    return result


def _shrunk(image: Image.Image, size: Size) -> Image.Image:
    return image if max(image.size) <= SIDES[size] else resized(image, size_of_copy(image.size, size))


def webp(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.save(file, "WEBP", quality=85, method=2)
    return file.getvalue()
