"""The manual's screenshots, from real games. Each module here has a `take(browser, server)`."""

import io
from pathlib import Path

from PIL import Image

FOLDER = Path(__file__).parents[3] / "docs" / "screenshots"


def save(person, name):
    """Write what that person sees to docs/screenshots, in 256 colours to keep the file small."""
    person.page.wait_for_function(
        "() => document.fonts.status == 'loaded' && [...document.images].every(it => it.complete)"
    )
    picture = Image.open(io.BytesIO(person.page.screenshot(animations="disabled"))).convert("RGB")
    FOLDER.mkdir(parents=True, exist_ok=True)
    picture.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=2).save(FOLDER / f"{name}.png", optimize=True)
