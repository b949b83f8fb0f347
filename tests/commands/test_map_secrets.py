"""Twin games: one has a secret on the map and the other has none, and no player can tell them apart."""

import asyncio

import pytest
from asgiref.sync import async_to_sync

from games.core.refusals import Code
from games.engine.callers import Viewer
from games.engine.live.hub import Hub, Listener
from games.engine.live.signals import Signal
from games.engine.write.transaction import writing
from games.features.characters.commands.characters import create_character, place_character
from games.features.maps import rules
from games.features.maps.commands.drawings import MapPointInput, draw_on_map, erase_drawing
from games.features.maps.commands.map_tokens import (
    hide_token,
    move_token,
    place_marker,
    place_token,
    remove_token,
    reveal_token,
)
from games.features.maps.commands.maps import align_grid, prepare_map, put_map_away, show_map
from games.features.maps.entities import MapToken
from games.features.pictures.commands import set_portrait
from games.models import CharacterKind, DrawingKind, GridKind, Seat
from tests.harness.pictures import browser_of, uploaded

NOTE = {"drawing_kind": DrawingKind.LABEL, "points": [MapPointInput(x=9, y=9)], "lettering": "The key is here"}


def with_shown_map(table):
    table.map = table.gm.do(show_map, map_id=table.gm.do(prepare_map, name="Quay"))
    return table


def secret_character(table):
    """Made as the games' own commands make theirs, but with no sheet, so that it serves for any game."""
    with writing(table.id, lambda _: Seat.objects.get(pk=table.gm.id)) as move:
        return place_character(move, "Lurker", CharacterKind.NPC, None, secret=True).character_id


def hidden_marker(table):
    token = table.gm.do(place_marker, map_id=table.map, name="Ambush", hidden=True, picture_id=uploaded(table.gm))
    table.gm.do(move_token, token_id=token, x=1250, y=850)
    return token


def secret_characters_token(table):
    lurker = table.gm.do(set_portrait, character_id=secret_character(table), picture_id=uploaded(table.gm))
    return table.gm.do(place_token, map_id=table.map, character_id=lurker)


def token_on_a_secret_map(table):
    cave = table.gm.do(prepare_map, name="Cave", picture_id=uploaded(table.gm))
    table.gm.do(align_grid, map_id=cave, grid_kind=GridKind.NONE, cell_size=10)
    table.gm.do(draw_on_map, map_id=cave, **NOTE)
    return table.gm.do(place_marker, map_id=cave, name="Dragon", picture_id=uploaded(table.gm))


SECRETS = [hidden_marker, secret_characters_token, token_on_a_secret_map]


@pytest.fixture
def table(open_table):
    return with_shown_map(open_table("BEYOND"))


@pytest.fixture
def signals_heard(monkeypatch):
    """Runs a function, and passes what it signalled through a real hub that last read the table when it was given."""
    sent = []

    async def broadcast(campaign_id, kind, **content):
        sent.append({"type": kind, **content})

    monkeypatch.setattr("games.engine.live.signals.broadcast", broadcast)

    async def relay(views, viewers):
        hub = Hub("")
        hub.feed.views = views
        listeners = [Listener(None, None, viewer, wants=Signal) for viewer in viewers]
        hub.listeners.update(listeners)
        while sent:
            await hub.hear(sent.pop())
        hub.close()
        await asyncio.sleep(0)
        return [listener.queue.qsize() for listener in listeners]

    def heard(table, act):
        views = table.feed.views
        act()
        seats = [Seat.objects.get(pk=sitter.id) for sitter in (table.gm, table.ann, table.spectator)]
        return async_to_sync(relay)(views, [Viewer.at(seat) for seat in seats])

    return heard


def drag(table, token):
    table.gm.person.succeed("dragToken", campaign_id=table.id, token_id=token, x=5, y=5)


@pytest.mark.parametrize("secret", SECRETS)
def test_a_game_with_a_secret_looks_like_one_without(open_table, secret, monkeypatch):
    monkeypatch.setattr(rules, "TOKENS_PER_MAP", 3)
    heard = []
    for keeps_secret in (True, False):
        table = with_shown_map(open_table("BEYOND"))
        if keeps_secret:
            secret(table)
            table.gm.do(draw_on_map, map_id=table.map, hidden=True, **NOTE)
        # These would step aside for the secret token, or find the map full, if it counted.
        table.gm.do(place_marker, map_id=table.map, name="Rope")
        for name in ("Wren", "Moth"):
            table.ann.do(place_token, map_id=table.map, character_id=table.ann.do(create_character, name=name))
        heard.append([sitter.everything_heard() for sitter in (table.ann, table.spectator, table.join("Late"))])
    assert heard[0] == heard[1]


@pytest.mark.parametrize("secret", SECRETS)
def test_a_secret_token_is_refused_as_one_that_does_not_exist(table, secret):
    token = secret(table)
    for name in ("moveToken", "dragToken"):
        real, unreal = (
            table.ann.person.send(name, campaign_id=table.id, token_id=each, x=1, y=1) for each in (token, "nothing")
        )
        assert real == unreal
        assert real["errors"][0]["code"] == "NOT_FOUND"


@pytest.mark.parametrize("secret", SECRETS)
def test_a_secret_tokens_drags_reach_only_the_gm(table, secret, signals_heard):
    token = secret(table)
    assert signals_heard(table, lambda: drag(table, token)) == [1, 0, 0]


def test_a_drag_reaches_everyone_but_not_once_the_token_is_hidden_even_if_the_hub_has_not_yet_heard(
    table, signals_heard
):
    token = table.gm.do(place_marker, map_id=table.map, name="Thief")
    assert signals_heard(table, lambda: drag(table, token)) == [1, 1, 1]
    assert signals_heard(table, lambda: drag(table, table.gm.do(hide_token, token_id=token))) == [1, 0, 0]


def test_a_secret_map_takes_nothing_from_players_and_its_pings_reach_only_the_gm(table, signals_heard):
    ping = {"campaign_id": table.id, "map_id": table.map, "x": 1, "y": 1}
    assert signals_heard(table, lambda: table.ann.person.succeed("pingMap", **ping)) == [1, 1, 1]
    own = table.ann.do(draw_on_map, map_id=table.map, **NOTE)
    table.gm.do(put_map_away, map_id=table.map)
    assert signals_heard(table, lambda: table.gm.person.succeed("pingMap", **ping)) == [1, 0, 0]
    assert table.ann.person.refused("pingMap", **ping) == "NOT_FOUND"
    assert table.ann.refused(draw_on_map, map_id=table.map, **NOTE) == Code.NOT_FOUND
    assert table.ann.refused(erase_drawing, drawing_id=own) == Code.NOT_FOUND


def test_hiding_a_players_own_token_looks_like_removing_it(open_table):
    heard = []
    for vanish in (hide_token, remove_token):
        table = with_shown_map(open_table("BEYOND"))
        placing = {"map_id": table.map, "character_id": table.ann.do(create_character, name="Wren")}
        table.gm.do(vanish, token_id=table.ann.do(place_token, **placing))
        table.ann.do(place_token, **placing)
        heard.append(table.ann.everything_heard())
    assert heard[0] == heard[1]


def test_revealing_a_secret_characters_token_reveals_the_character(table):
    table.gm.do(reveal_token, token_id=secret_characters_token(table))
    assert table.ann[table.ann.the(MapToken).stands_for_id].name == "Lurker"
    assert table.ann.story[-1] == "Lurker enters the story."


@pytest.mark.django_db(transaction=True)
def test_a_secret_picture_is_refused_even_with_its_address_until_it_is_shown_and_again_after(table):
    def statuses(url):
        return [browser_of(sitter).get(f"/{url}").status_code for sitter in (table.gm, table.ann)]

    for secret in (hidden_marker, secret_characters_token):
        token = secret(table)
        assert statuses(table.gm[token].portrait_url) == [200, 404]
        table.gm.do(reveal_token, token_id=token)
        assert statuses(table.gm[token].portrait_url) == [200, 200]

    cave = table.gm[table.gm[token_on_a_secret_map(table)].map_id]
    assert statuses(cave.background.small_url) == [200, 404]
    table.gm.do(show_map, map_id=cave.id)
    assert statuses(cave.background.full_url) == [200, 200]
    table.gm.do(put_map_away, map_id=cave.id)
    assert statuses(cave.background.medium_url) == [200, 404]
