import io
import random
import struct
import subprocess
import zlib

import pytest
from PIL import Image, ImageFile, PngImagePlugin

from games.core import images as imaging
from games.core.images import PictureCode, Size
from games.core.refusals import Code, Refusal
from tests.harness.pictures import picture_file

KINDS = ["PNG", "JPEG", "WEBP", "GIF", "AVIF", "HEIF"]


def stored(data, size=Size.FULL):
    return Image.open(io.BytesIO(imaging.encode(data).files[size]))


def refusal_of(data):
    with pytest.raises(Refusal) as refused:
        imaging.encode(data)
    return refused.value.code


def is_near(pixel, colour):
    return all(abs(got - wanted) < 16 for got, wanted in zip(pixel, colour, strict=True))


def png_claiming(width, height):
    data = picture_file()
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_is_known_by_its_content_and_becomes_webp(kind):
    image = stored(picture_file(kind=kind))
    assert (image.format, image.size) == ("WEBP", (64, 48))
    assert is_near(image.getpixel((5, 5)), (0, 128, 128))


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "AVIF", "HEIF"])
def test_a_photo_is_turned_upright_once_and_stripped(kind):
    lying = Image.new("RGB", (128, 64), "blue")
    lying.paste("red", (0, 0, 64, 64))
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x010F: "Secret camera"})
    lying.save(file := io.BytesIO(), kind, exif=exif.tobytes())
    image = stored(file.getvalue())
    assert image.size == (64, 128)
    assert is_near(image.getpixel((32, 10)), (255, 0, 0))
    assert not {"exif", "xmp", "icc_profile"} & set(image.info)


def test_transparency_deep_grey_and_printers_colours_survive():
    assert stored(picture_file(mode="RGBA", colour=(9, 9, 9, 0))).getpixel((1, 1))[3] == 0
    assert is_near(stored(picture_file(mode="I;16", colour=32768)).getpixel((1, 1)), (128, 128, 128))
    assert is_near(
        stored(picture_file(mode="CMYK", colour=(0, 255, 255, 0), kind="JPEG")).getpixel((1, 1)), (255, 0, 0)
    )


def test_a_large_picture_gets_copies_that_a_phone_can_draw():
    encoded = imaging.encode(picture_file((10_240, 100)))
    widths = {size: Image.open(io.BytesIO(data)).width for size, data in encoded.files.items()}
    assert widths == {Size.FULL: 8192, Size.MEDIUM: 3072, Size.SMALL: 512}
    assert (encoded.width, encoded.height) == (8192, 80)


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
@pytest.mark.parametrize("size", [(13_000, 13_000), (60_000, 60_000), (30_001, 1)])
def test_too_many_pixels_are_refused_before_decoding(size, monkeypatch):
    data = png_claiming(*size)
    monkeypatch.setattr(ImageFile.ImageFile, "load", lambda _: pytest.fail("It was decoded"))
    assert refusal_of(data) == PictureCode.PICTURE_TOO_LARGE


def test_other_files_are_refused_with_their_causes():
    assert refusal_of("<?xml version='1.0'?><SVG/>".encode("utf-16")) == PictureCode.PICTURE_IS_SVG
    assert refusal_of(picture_file(kind="TIFF")) == PictureCode.NOT_A_PICTURE
    assert refusal_of(b"") == Code.FILE_EMPTY
    assert refusal_of(picture_file((900, 900))[:200]) == PictureCode.PICTURE_DAMAGED


def test_an_archives_picture_is_kept_as_it_is_only_if_it_carries_nothing_else():
    clean = imaging.encode(picture_file(mode="RGBA", colour=(1, 2, 3, 99))).files[Size.FULL]
    assert imaging.encode(clean, keep_clean_webp=True).files[Size.FULL] == clean
    for laden in (clean + b"<script>", picture_file(kind="WEBP", xmp=b"<script>")):
        assert b"<script>" not in imaging.encode(laden, keep_clean_webp=True).files[Size.FULL]


@pytest.mark.parametrize("kind", KINDS)
def test_a_mangled_file_is_encoded_or_refused_and_never_crashes(kind, monkeypatch):
    monkeypatch.setattr(imaging, "MOST_PIXELS", 100_000)
    chance, whole, refused = random.Random(7), picture_file(kind=kind), 0
    for _ in range(60):
        data = bytearray(whole[: chance.choice([len(whole), chance.randrange(1, len(whole))])])
        data[chance.randrange(len(data))] = chance.randrange(256)
        try:
            imaging.encode(bytes(data))
        except Refusal:
            refused += 1
    assert 0 < refused < 60


@pytest.mark.parametrize("text", ["x" * 20_000_000, "é☃" * 1_000_000], ids=["zTXt", "iTXt"])
def test_a_png_with_megabytes_of_compressed_metadata_is_a_picture(text):
    notes = PngImagePlugin.PngInfo()
    notes.add_text("history", text, zip=True)
    assert stored(picture_file(pnginfo=notes, icc_profile=bytes(2_000_000))).size == (64, 48)


def test_a_format_that_is_decoded_whole_has_a_lower_limit(monkeypatch):
    monkeypatch.setattr(imaging, "MOST_PIXELS_DECODED_WHOLE", 1000)
    monkeypatch.setattr(imaging, "MOST_PIXELS_IN_PILLOW", 1000)
    for options in ({"kind": "JPEG", "progressive": True}, {"kind": "WEBP"}, {"kind": "AVIF"}, {"kind": "GIF"}):
        assert refusal_of(picture_file(**options)) == PictureCode.PICTURE_TOO_LARGE_FOR_FORMAT
    assert stored(picture_file(kind="JPEG")).size == (64, 48)


def test_a_large_picture_is_read_as_a_small_one_is(monkeypatch):
    exif = Image.Exif()
    exif[0x0112] = 6
    files = [
        *(picture_file(kind=kind, exif=exif.tobytes()) for kind in ("JPEG", "PNG", "WEBP")),
        picture_file(mode="RGBA", colour=(200, 9, 9, 100)),
        picture_file(mode="LA", colour=(200, 100)),
        picture_file(mode="I;16", colour=32768),
        picture_file(mode="P", colour=(255, 0, 0)),
    ]
    small = [stored(data) for data in files]
    monkeypatch.setattr(imaging, "_MOST_PIXELS_WITHOUT_VIPS", 0)
    for data, expected in zip(files, small, strict=True):
        image = stored(data)
        assert image.size == expected.size
        assert is_near(image.getpixel((5, 5)), expected.getpixel((5, 5)))
    for kind in ("JPEG", "PNG"):
        Image.effect_noise((300, 300), 60).save(file := io.BytesIO(), kind)
        assert refusal_of(file.getvalue()[:9000]) == PictureCode.PICTURE_DAMAGED


def test_only_a_picture_that_is_really_transparent_is_kept_smaller(monkeypatch):
    monkeypatch.setattr(imaging, "MOST_TRANSPARENT_PIXELS", 32 * 24)
    assert stored(picture_file(mode="RGBA", colour=(9, 9, 9, 99))).size == (32, 24)
    assert stored(picture_file(mode="RGBA", colour=(9, 9, 9, 255))).size == (64, 48)


def test_shrinking_by_strips_leaves_no_seam():
    image = Image.frombytes("L", (100, 1800), random.Random(1).randbytes(180_000))
    assert imaging.resized(image, (40, 720)) == image.resize((40, 720), Image.Resampling.BICUBIC)


def test_running_out_of_memory_is_a_refusal(monkeypatch):
    def killed(*arguments):
        raise subprocess.CalledProcessError(-9, "encode")

    monkeypatch.setattr(imaging, "call_in_subprocess", killed)
    assert refusal_of(picture_file((2000, 1500))) == PictureCode.PICTURE_NEEDS_MEMORY
