"""Nothing under the fog may reach a revealed pixel: not by rounding, resampling or a lossy block."""

import random

import numpy as np
import pytest
import shapely
from PIL import Image

from games.core import images as imaging
from games.core import source_tiles
from games.core.images import Size
from games.core.source_tiles import TILE_SIDE, SourceTiles
from games.features.maps.fog import geometry, pixels
from games.features.maps.fog.tiling import OVERLAP, Tiling
from tests.harness.fog import noise, png_of

pytestmark = pytest.mark.never_on_postgresql

SIZE = (600, 150)


def random_fog(seed):
    """Each tile's outline after some random shapes, and the exact area that those reveal."""
    chance, tiling, outlines, exact = random.Random(seed), Tiling(*SIZE, TILE_SIDE), {}, shapely.Polygon()
    for step in range(6):
        corners = [(chance.uniform(0, SIZE[0]), chance.uniform(0, SIZE[1])) for _ in range(chance.randint(3, 7))]
        width, revealing = chance.choice([None, None, 30 if step % 3 < 2 else 2]), step % 3 < 2
        shape = geometry.shape_from(corners, width)
        for corner in tiling.corners_in(shape.bounds, OVERLAP):
            within = tiling.bounds_of(corner, OVERLAP)
            outlines[corner] = geometry.changed(outlines.get(corner, ""), shape, within, revealing=revealing)
        drawn = shapely.LineString(corners).buffer(width / 2) if width else geometry.enclosed_by(corners)
        exact = exact.union(drawn) if revealing else exact.difference(drawn)
    return outlines, exact


@pytest.mark.parametrize(("is_lossless", "scale"), [(True, 1), (False, 1), (True, 1.5), (False, 1.5)])
@pytest.mark.parametrize("seed", range(3))
def test_pictures_that_differ_only_under_the_fog_give_the_same_files(monkeypatch, is_lossless, scale, seed):
    monkeypatch.setattr(source_tiles, "_MOST_LOSSLESS_PIXELS", 10**9 if is_lossless else 0)
    monkeypatch.setitem(imaging.SIDES, Size.FULL, SIZE[0])
    outlines, exact = random_fog(seed)
    size = (round(SIZE[0] * scale), round(SIZE[1] * scale))
    x, y = (np.indices(size[::-1])[::-1] + 0.5) / scale
    shared = Image.fromarray(shapely.contains_xy(exact, x, y))

    def files(inside, outside):
        upload = png_of(Image.composite(noise(size, inside), noise(size, outside), shared))
        source = SourceTiles(imaging.encode(upload, with_tiles=True).tiles)
        tiles = [pixels.tile_file(source, corner, outline, Size.FULL) for corner, outline in outlines.items()]
        return [*tiles, pixels.whole_file(source, outlines, Size.SMALL)]

    first = files(0, 1)
    assert files(0, 2) == first
    assert files(3, 1) != first
