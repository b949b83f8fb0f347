"""A player gets no pixel from under the fog, by any address."""

import io
from datetime import timedelta

import pytest
from django.core.files.storage import default_storage
from django.test import Client
from django.utils import timezone
from PIL import Image, ImageDraw

from games.core.images import Size
from games.core.picture_urls import picture_url
from games.core.refusals import Code
from games.features.characters.commands.characters import create_character
from games.features.maps.commands import fog
from games.features.maps.commands import map_tokens as tokens
from games.features.maps.commands.maps import prepare_map, put_map_away, show_map
from games.features.maps.entities import FogTile
from games.features.maps.fog.pixels import FOG_COLOUR
from games.features.pictures.commands import set_portrait, tidy_pictures
from games.models import Picture
from games.models.pictures import tiles_file_name
from tests.harness.fog import box, noise, png_of, points
from tests.harness.pictures import browser_of, picture_file, uploaded

pytestmark = pytest.mark.django_db(transaction=True)

SIZE = (700, 120)
ROOM = [(37, 11), (650, 30), (511, 110), (90, 83)]


def upload(table, data):
    answer = browser_of(table.gm).post(f"/pictures/?campaignId={table.id}", data, "image/png")
    return answer.json()["picture"]["id"]


def shown(table, picture_id):
    table.on = {"map_id": table.gm.do(prepare_map, name="Crypt", picture_id=picture_id)}
    return table.gm.do(show_map, **table.on)


def addresses(sitter, map_id):
    copies = [sitter[map_id].background, *(tile.tile_picture for tile in sitter.sees(FogTile))]
    return [url for each in copies for url in vars(each).values()]


def opened(response):
    return Image.open(io.BytesIO(response.content))


def is_near(colour, wanted):
    return all(abs(got - level) < 8 for got, level in zip(colour, wanted, strict=True))


def test_twins_give_a_player_the_same_bytes_by_every_address_that_they_ever_had(open_table):
    ImageDraw.Draw(room := Image.new("1", SIZE)).polygon(ROOM, 1)
    fetched, frames = [], []
    for seed in (1, 2):
        table = open_table("BEYOND")
        picture = upload(table, png_of(Image.composite(noise(SIZE, 0), noise(SIZE, seed), room)))
        map_id = shown(table, picture)
        known = addresses(table.ann, map_id)
        for command, given in (
            (fog.fog_map, {}),
            (fog.reveal_map_area, {"points": box(0, 0, *SIZE)}),
            (fog.fog_map, {}),
            (fog.reveal_map_area, {"points": points(*ROOM)}),
        ):
            table.gm.do(command, **given, **table.on)
            known += addresses(table.ann, map_id)
        browser = browser_of(table.ann)
        answers = [browser.get(f"/{url}") for url in dict.fromkeys(known)]
        assert {answer.status_code for answer in answers} == {200}
        fetched.append([(answer.content, dict(answer.headers)) for answer in answers])
        frames.append(table.ann.everything_heard().replace(map_id, "MAP").replace(picture, "PICTURE"))
    assert fetched[0] == fetched[1]
    assert frames[0] == frames[1]


def test_the_released_addresses_give_the_revealed_part_at_their_usual_sizes(open_table):
    table = open_table("BEYOND")
    map_id = shown(table, picture := upload(table, picture_file(SIZE, "teal")))
    table.gm.do(fog.fog_map, **table.on)
    table.gm.do(fog.reveal_map_area, points=box(350, 0, 700, 120), **table.on)
    gm, ann = browser_of(table.gm), browser_of(table.ann)
    for size in Size:
        whole = gm.get(f"/{picture_url(picture, size)}")
        assert is_near(opened(whole).getpixel((9, 9)), (0, 128, 128))
        old = ann.get(f"/{picture_url(picture, size)}")
        new = ann.get(f"/{getattr(table.ann[map_id].background, f'{size}_url')}")
        assert old.content == new.content
        assert (old["Cache-Control"], "immutable" in new["Cache-Control"]) == ("no-store", True)
        image = opened(new)
        assert image.size == opened(whole).size
        assert is_near(image.getpixel((9, 9)), FOG_COLOUR)
        # There is no fog along the picture's edge, nor between two tiles.
        for x in (image.width * 512 // 700, image.width - 1):
            assert is_near(image.getpixel((x, 0)), (0, 128, 128))
    wren = table.ann.do(create_character, name="Wren")
    assert table.ann.refused(set_portrait, character_id=wren, picture_id=picture) == Code.NOT_FOUND


def test_an_address_gives_nothing_to_someone_who_may_not_see_it(open_table):
    table, other = open_table("BEYOND"), open_table("BEYOND")
    map_id = shown(table, picture := uploaded(table.gm, SIZE))
    table.gm.do(fog.fog_map, **table.on)
    table.gm.do(fog.reveal_map_area, points=box(0, 0, 99, 99), **table.on)
    tile = table.ann.the(FogTile).tile_picture.full_url
    urls = [tile, table.ann[map_id].background.small_url, picture_url(picture)]

    def statuses(browser):
        return {browser.get(f"/{url}").status_code for url in urls}

    # This picture came with no tiles, as one from before there was fog. They are cut when first wanted.
    assert statuses(browser_of(table.spectator)) == {200}
    assert default_storage.exists(tiles_file_name(picture))
    assert statuses(Client()) == statuses(browser_of(other.gm)) == {404}
    covered, unreal = (
        browser_of(table.ann).get(f"/{url}") for url in (tile.replace("/0-0/", "/512-0/"), tile.replace(map_id, "a"))
    )
    assert (covered.status_code, covered.content, covered.headers) == (404, unreal.content, unreal.headers)
    table.gm.do(put_map_away, **table.on)
    assert statuses(browser_of(table.ann)) == {404}


def test_only_a_maps_picture_keeps_its_tiles(open_table):
    table = open_table("BEYOND")
    ground, portrait, unused = pictures = [upload(table, picture_file()) for _ in range(3)]
    shown(table, ground)
    table.gm.do(tokens.place_marker, name="Chest", picture_id=portrait, **table.on)
    for age, kept in ((0, pictures), (2, [ground])):
        Picture.objects.update(created_at=timezone.now() - timedelta(days=age))
        tidy_pictures()
        assert [each for each in (ground, portrait, unused) if default_storage.exists(tiles_file_name(each))] == kept
