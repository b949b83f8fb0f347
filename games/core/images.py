"""Turns an uploaded file into clean WebP copies. Pure, and slow: call it off the database threads."""

import io
import struct
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum

import pillow_heif
from PIL import Image, ImageCms, ImageOps, UnidentifiedImageError

from games.core.refusals import ErrorCode, Refusal
from games.core.subprocess_call import call_in_subprocess

MEGABYTE = 1024 * 1024
MOST_BYTES = 50 * MEGABYTE
MOST_PIXELS = 160_000_000
LONGEST_SIDE = 30_000

# Pillow's WebP encoder stops every other thread while it copies the pixels: 12 ms for each million.
_MOST_PIXELS_IN_THIS_PROCESS = 2_000_000
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "HEIF")
_BROKEN = (OSError, ValueError, SyntaxError, EOFError, RuntimeError, IndexError, KeyError, TypeError, struct.error)

pillow_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
Image.MAX_IMAGE_PIXELS = MOST_PIXELS


class PictureCode(ErrorCode):
    PICTURE_TOO_HEAVY = "A picture's file may be at most {megabytes} MB."
    PICTURE_TOO_LARGE = "A picture may have at most {megapixels} million pixels, and {side} along a side."
    NOT_A_PICTURE = "That file is not a PNG, JPEG, WebP, GIF or HEIC picture."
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

    @property
    def byte_count(self) -> int:
        return sum(map(len, self.files.values()))


def size_kept(size: Size, width: int, height: int) -> Size:
    """No copy is made that would be as large as the picture itself."""
    return size if max(width, height) > SIDES[size] else Size.FULL


def ensure_light(length: int) -> None:
    if length > MOST_BYTES:
        raise Refusal(PictureCode.PICTURE_TOO_HEAVY, "file", megabytes=MOST_BYTES // MEGABYTE)


def measure(data: bytes) -> tuple[int, int]:
    """The width and height that the file claims, without decoding it."""
    with _open(data) as image:
        return image.size


def encode(data: bytes, *, keep_clean_webp: bool = False) -> Encoded:
    """Judge a file by its content, and encode it anew with no metadata.

    An archive's pictures were encoded here once already: `keep_clean_webp` spares them a second loss.
    """
    width, height = measure(data)
    if width * height > _MOST_PIXELS_IN_THIS_PROCESS:
        return call_in_subprocess(_encode, data, keep_clean_webp)
    return _encode(data, keep_clean_webp)


def _encode(data: bytes, keep_clean_webp: bool) -> Encoded:
    with _open(data) as opened:
        keep = keep_clean_webp and _is_clean_webp(opened, data)
        try:
            image = _decode(opened)
        except _BROKEN as fault:
            raise Refusal(PictureCode.PICTURE_DAMAGED, "file") from fault
        width, height = image.size
        files = {Size.FULL: data if keep else _webp(image)}
        for size in (Size.MEDIUM, Size.SMALL):
            if size_kept(size, width, height) is size:
                _shrink(image, size)
                files[size] = _webp(image)
    return Encoded(width, height, files)


def _open(data: bytes) -> Image.Image:
    ensure_light(len(data))
    too_large = Refusal(PictureCode.PICTURE_TOO_LARGE, "file", megapixels=MOST_PIXELS // 10**6, side=LONGEST_SIDE)
    try:
        image = Image.open(io.BytesIO(data), formats=_FORMATS)
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise too_large from None
    except UnidentifiedImageError:
        is_svg = b"<svg" in data[:4096].replace(b"\0", b"").lower()
        raise Refusal(PictureCode.PICTURE_IS_SVG if is_svg else PictureCode.NOT_A_PICTURE, "file") from None
    except _BROKEN as fault:
        raise Refusal(PictureCode.PICTURE_DAMAGED, "file") from fault
    if image.width * image.height > MOST_PIXELS or max(image.size) > LONGEST_SIDE:
        raise too_large
    return image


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
    _shrink(image, Size.FULL)
    if profile:
        with suppress(ImageCms.PyCMSError, *_BROKEN):
            srgb = ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode=mode) or image
    if image.mode != mode:
        image = image.convert(mode)
    image.info = {}
    return image


def _shrink(image: Image.Image, size: Size) -> None:
    image.thumbnail((SIDES[size], SIDES[size]), Image.Resampling.BICUBIC, reducing_gap=2)


def _webp(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.save(file, "WEBP", quality=85, method=2)
    return file.getvalue()
