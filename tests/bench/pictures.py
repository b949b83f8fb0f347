"""Peak memory of encoding the largest allowed picture of each kind: `python -m tests.bench.pictures [KIND…]`.

Each is encoded with its address space held to 1 GiB, as by `ulimit -v`. For Linux.
"""

import math
import multiprocessing
import resource
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from games.core import images as imaging

_FAST_HEIC = {"enc_params": {"preset": "ultrafast"}}
KINDS = {
    "jpeg": (imaging.MOST_PIXELS, "RGB", "JPEG", {}),
    "png": (imaging.MOST_PIXELS, "RGB", "PNG", {"compress_level": 1}),
    "opaque-png": (imaging.MOST_PIXELS, "RGBA", "PNG", {"compress_level": 1}),
    "transparent-png": (imaging.MOST_PIXELS, "RGBA", "PNG", {"compress_level": 1}),
    "progressive-jpeg": (imaging.MOST_PIXELS_DECODED_WHOLE, "RGB", "JPEG", {"progressive": True, "subsampling": 0}),
    "webp": (imaging.MOST_PIXELS_DECODED_WHOLE, "RGB", "WEBP", {"method": 0}),
    "gif": (imaging.MOST_PIXELS_IN_PILLOW, "L", "GIF", {}),
    "avif": (imaging.MOST_PIXELS_IN_PILLOW, "RGB", "AVIF", {"speed": 10}),
    "heic": (imaging.MOST_PIXELS_IN_PILLOW, "RGB", "HEIF", _FAST_HEIC),
}


def make(kind, path):
    pixels, mode, file_format, options = KINDS[kind]
    tile = Image.merge(mode, [Image.effect_noise((100, 100), 60) for _ in mode])
    if kind == "opaque-png":
        tile.putalpha(255)
    tile.resize((math.isqrt(pixels),) * 2, Image.Resampling.NEAREST).save(path, file_format, **options)


def encode(kind, path):
    resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))
    encoded = imaging.encode(path.read_bytes(), with_tiles=True)
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    kept = f"{encoded.width} by {encoded.height}"
    print(f"{kind}: {used.ru_maxrss // 1024} MB, {used.ru_utime + used.ru_stime:.0f} s, kept at {kept}", flush=True)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        for name in sys.argv[1:] or KINDS:
            for step in (make, encode):
                process = multiprocessing.Process(target=step, args=(name, Path(folder) / name))
                process.start()
                process.join()
