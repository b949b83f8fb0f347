"""Shapes and pictures for tests of fog."""

import io
import random

from PIL import Image

from games.features.maps.commands.drawings import MapPointInput
from games.features.maps.floor_plans import FloorPlanInput

TWO_ROOMS = FloorPlanInput(
    walls="MULTILINESTRING ((100 0, 100 80), (100 120, 100 200))",
    doors="MULTILINESTRING ((100 80, 100 120))",
    rooms=[
        "MULTIPOLYGON (((0 0, 0 200, 110 200, 110 0, 0 0)))",
        "MULTIPOLYGON (((90 0, 90 200, 200 200, 200 0, 90 0)))",
    ],
)


def points(*pairs):
    return [MapPointInput(x=x, y=y) for x, y in pairs]


def box(left, top, right, bottom):
    return points((left, top), (right, top), (right, bottom), (left, bottom))


def noise(size, seed):
    """Every pixel differs from its neighbours, so that any mixing of them shows."""
    return Image.frombytes("RGB", size, random.Random(seed).randbytes(3 * size[0] * size[1]))


def png_of(image):
    image.save(file := io.BytesIO(), "PNG", compress_level=0)
    return file.getvalue()
