"""Is a crowded map as smooth as an empty one? `uv run python -m tests.bench.map`

Two tables are open in one Chromium, against one server on loopback. The same gestures are made on each in turn, so
that whatever else the machine does weighs on both. It fails if the crowded map's 95th-percentile frame, in any
panning or dragging gesture, takes more than twice the empty map's.

With `--fog`, the crowded map is fogged and has 500 revealed shapes. It is seen by the GM, who gets the whole picture
and a veil, or by a player, who gets tiles.
"""

import io
import math
import os
import random
import statistics
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

import click
from PIL import Image
from playwright.sync_api import expect

from games.core.images import SIDES, Size
from tests.e2e import chromium
from tests.e2e.people import PATIENCE_MS, Person
from tests.e2e.server import Server

SIDE, CELL, TOKENS = 8000, 200, 200
MOVES_IN_A_GESTURE = 90
MOST_RATIO = 2
REVEALED_SHAPES = 500
CLOSE_UP_PRESSES = 6
"""Enough for the full picture to be drawn."""

_RECORD = """() => {
    const times = (window.frameTimes = [])
    const tick = (time) => window.frameTimes === times && times.push(time) && requestAnimationFrame(tick)
    requestAnimationFrame(tick)
}"""
_STOP = """() => {
    const times = window.frameTimes
    window.frameTimes = null
    return times.slice(1).map((time, index) => time - times[index])
}"""


def textured(side, grain):
    """A JPEG of coloured noise: a flat picture would be too kind to the decoder."""
    bands = [Image.effect_noise((side // grain, side // grain), 60) for _ in "RGB"]
    Image.merge("RGB", bands).resize((side, side), Image.Resampling.BILINEAR).save(file := io.BytesIO(), "JPEG")
    return file.getvalue()


class MapTable:
    """A GM at a map of 40 by 40 cells, with a token to drag in the middle and, if crowded, 199 others."""

    def __init__(self, browser, server, crowded, fog):
        self.gm = gm = Person(browser, server, "Gwen")
        invite = gm.take_seat("createCampaign", name="Bench", ruleset="BEYOND", displayName=gm.name)["inviteCode"]
        picture = self._upload(textured(SIDE, 8)) if crowded else None
        made = gm.move("prepareMap", "map { id }", name="Field", pictureId=picture, columns=80, rows=80)
        on = {"mapId": made["map"]["id"]}
        gm.move("alignGrid", gridKind="SQUARE", cellSize=CELL, **on)
        gm.move("showMap", **on)
        for _ in range(TOKENS // 10 if crowded else 1):
            gm.move("createBeyondNpcs", name="Goblin", count=10 if crowded else 1)
        for number, character in enumerate(gm.entities("Character")):
            if crowded:
                gm.move("setPortrait", characterId=character["id"], pictureId=self._upload(textured(512, 32)))
            # A sunflower's spiral, so that a close-up is as crowded as the whole.
            reach, turn = 260 * math.sqrt(number), number * 2.4
            spot = {"x": SIDE / 2 + reach * math.cos(turn), "y": SIDE / 2 + reach * math.sin(turn)}
            placed = gm.move(
                "placeToken", "" if number else "mapToken { id }", characterId=character["id"], **spot, **on
            )
            if not number:
                token_id = placed["mapToken"]["id"]
        if crowded and fog:
            self._reveal_shapes(on)
        viewer = gm
        if fog == "player":
            viewer = Person(browser, server, "Ada")
            viewer.take_seat("joinCampaign", inviteCode=invite, displayName=viewer.name)
            own = viewer.move("createCharacter", "character { id }", name="Wren")["character"]["id"]
            gm.move("removeToken", tokenId=token_id)
            token_id = viewer.move("placeToken", "mapToken { id }", characterId=own, **on)["mapToken"]["id"]
        self.page = viewer.open_table()
        self.token = self.page.locator(f"[data-token='{token_id}']")
        self.press("Make the map larger")
        expect(self.page.locator("[data-token]")).to_have_count(TOKENS if crowded else 1)

    def _reveal_shapes(self, on):
        """Boxes and brush strokes in turn, the first of them around the tokens."""
        self.gm.move("fogMap", **on)
        spots = [(token["x"], token["y"]) for token in self.gm.entities("MapToken", "x y")]
        chance = random.Random(1)
        spots += [(chance.uniform(200, SIDE - 200), chance.uniform(200, SIDE - 200)) for _ in range(REVEALED_SHAPES)]
        for number, (x, y) in enumerate(spots[:REVEALED_SHAPES]):
            steps = [(-1, 0), (0, 0), (0.5, 1), (1, -1)] if number % 2 else [(-1, -1), (1, -1), (1, 1), (-1, 1)]
            points = [{"x": x + 130 * across, "y": y + 130 * down} for across, down in steps]
            self.gm.move("revealMapArea", points=points, brushWidth=120 if number % 2 else None, **on)

    def _upload(self, data):
        cookie = next(cookie["value"] for cookie in self.gm.context.cookies() if cookie["name"] == "csrftoken")
        address = f"pictures/?campaignId={self.gm.campaign_id}"
        answer = self.gm.context.request.post(address, data=data, headers={"X-CSRFToken": cookie}, timeout=600_000)
        return answer.json()["picture"]["id"]

    def press(self, name):
        self.page.get_by_role("button", name=name).click()

    def zoom(self, presses):
        self.press("Show the whole map")
        for _ in range(presses):
            self.press("Zoom in")
        pictures = self.page.locator("[role=application] img")
        if self.page.locator("[data-fog=tiles]").count():
            # A tile that is far from the screen is never fetched, so it cannot be waited for.
            pictures = pictures.and_(self.page.locator(":not([loading=lazy])"))
            self.page.wait_for_timeout(6000)
        elif pictures.count():
            expect(pictures.first).to_have_js_property("naturalWidth", SIDE if presses else SIDES[Size.MEDIUM])
        pictures.evaluate_all("images => Promise.all(images.map((image) => image.decode().catch(() => {})))")
        self.page.wait_for_timeout(4000)

    def _middle(self):
        box = self.token.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def _loop(self, button):
        """A figure of eight that begins and ends on the token."""
        (x, y), mouse = self._middle(), self.page.mouse
        mouse.move(x, y)
        mouse.down(button=button)
        mouse.move(x + 10, y)
        mouse.move(x + 40, y)
        assert self._middle()[0] > x + 20, "The gesture moves nothing"
        self.page.evaluate(_RECORD)
        for step in range(1, MOVES_IN_A_GESTURE + 1):
            turn = math.tau * step / MOVES_IN_A_GESTURE
            mouse.move(x + 300 * math.sin(turn), y + 200 * math.sin(2 * turn))
        mouse.up(button=button)
        return self.page.evaluate(_STOP)

    def pan(self):
        return self._loop("middle")

    def drag(self):
        return self._loop("left")


def p95(frames):
    return statistics.quantiles(frames, n=20)[-1]


def measure(tables, rounds):
    frames = defaultdict(list)
    for view, presses in (("whole map", 0), ("close up", CLOSE_UP_PRESSES)):
        for table in tables.values():
            table.zoom(presses)
        for number in range(rounds):
            for gesture in ("pan", "drag"):
                for name in sorted(tables, reverse=bool(number % 2)):
                    frames[f"{gesture}, {view}", name] += getattr(tables[name], gesture)()
                    # The dropped token's move is not to weigh on the other table's turn.
                    tables[name].page.wait_for_timeout(600)
    return frames


@click.command(help=__doc__)
@click.option("--rounds", type=click.IntRange(1, 30), default=6, show_default=True)
@click.option("--fog", type=click.Choice(["gm", "player"]), help="Fog the crowded map, and view it from this seat.")
def main(rounds, fog):
    expect.set_options(timeout=PATIENCE_MS)
    with tempfile.TemporaryDirectory() as folder, chromium.launched() as browser:
        server = Server(Path(folder)).start()
        try:
            owner = Person(browser, server, "Owner")
            owner.mutate("redeemLink", secret=server.owner_link.rpartition("/")[2])
            owner.mutate("setServerPolicy", anyoneMayCreate=True)
            tables = {name: MapTable(browser, server, name == "crowded", fog) for name in ("empty", "crowded")}
            frames = measure(tables, rounds)
            click.echo(f"Chromium {browser.version}, {os.cpu_count()} cores. Frames in ms: median, 95th percentile.")
        finally:
            server.stop()
    ratios = []
    for gesture in dict.fromkeys(gesture for gesture, _ in frames):
        empty, crowded = frames[gesture, "empty"], frames[gesture, "crowded"]
        ratios.append(p95(crowded) / p95(empty))
        sides = (f"{statistics.median(each):5.1f} {p95(each):5.1f} of {len(each):4}" for each in (empty, crowded))
        click.echo("{:16} empty {}   crowded {}   ratio {:.2f}".format(gesture, *sides, ratios[-1]))
    sys.exit(round(max(ratios), 2) > MOST_RATIO)


if __name__ == "__main__":
    main()
