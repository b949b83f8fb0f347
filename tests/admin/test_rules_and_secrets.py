"""The admin site breaks no rule, and tells the GM no more than the table does."""

import json
import re

from games.admin.site import site
from games.engine import state
from games.features.chat.commands import chat
from games.features.safety import commands as safety
from games.features.scenes import commands as scenes
from games.features.sessions import commands as sessions
from games.models import Campaign, LogEntry, Placement, Scene
from games.rulesets.beyond.models import Trope
from games.rulesets.tourists.commands import deck
from games.rulesets.tourists.models import Aspect, DeckCard
from games.rulesets.tourists.rules.cards import ADDABLE_CARDS
from tests.admin.desks import address
from tests.harness.beyond import SIX, make_hero, thrown
from tests.harness.tourists import Party


def forge(page, **fields):
    """Send fields that the page does not have."""
    return page.desk.post(page.url, {"seen": json.dumps(dict.fromkeys(fields, "")), "ticket": "t", **fields})


def test_a_players_sheet_is_read_but_never_written(party, desk):
    wren = Placement.objects.get(character=party.wren)
    page, weakness = desk.open(Placement, wren.id), Aspect.objects.get(character=party.wren)
    version = state.version_of(party.table.id)
    assert "Always late" in page
    assert page.controls.names == {"csrfmiddlewaretoken", "seen", "ticket"}
    assert "Nothing was saved" in forge(page, name="Mine", text_notes="Mine", **{weakness.id: "Mine"})
    assert desk.open(Aspect, weakness.id).status == 404
    assert "does not apply" in desk.act(Placement, "retire", wren.id, agreed="")
    desk.new(Aspect).refused(holder_id=party.wren, text="Mine")
    assert state.version_of(party.table.id) == version
    assert json.loads(desk.get(f"{address(Placement)}{wren.id}/file/").html)["name"] == "Wren"


def test_a_locked_trope_and_a_die_stay_as_they_are(beyond, gm_desk):
    desk, hero = gm_desk(beyond), make_hero(beyond.ann, "Marrow")
    npc = desk.new(Placement).save(name="Crab", sheet_style="MINION", tropes="Pinches", secret=False)
    warned = desk.act(Campaign, "start_a_session", beyond.id)
    assert beyond.ann[beyond.id].session is None
    warned.submit("agreed")
    assert "can no longer be changed" in npc.refused(trope_0="Scuttles")
    page = desk.open(Placement, Placement.objects.get(character=hero).id)
    assert SIX[0] in page
    assert "Nothing was saved" in forge(page, trope_0="Mine")
    assert {"Pinches", SIX[0]} <= set(Trope.objects.values_list("text", flat=True))

    thrown(beyond.ann, hero)
    assert not [model for model in site._registry if model._meta.app_label == "beyond"]
    entry = LogEntry.objects.last()
    for key in (entry.id, entry.pk):
        assert forge(desk.open(LogEntry, key), params="{}").status == 404


def test_a_card_in_play_is_not_deleted(party, desk):
    key = ADDABLE_CARDS[0].key
    desk.new(DeckCard).save(card_key=key)
    added, standard = (DeckCard.objects.get(key=each) for each in (key, "rock-ruler"))
    party.start_session().deal(key)
    assert "Nothing was changed" in desk.act(DeckCard, "take_out_of_the_deck", added.id)
    assert "does not apply" in desk.act(DeckCard, "take_out_of_the_deck", standard.id)
    assert desk.post(address(DeckCard, "delete", added.id), {"post": "yes"}).status == 404
    desk.act(DeckCard, "delete_selected", added.id, post="yes")
    assert DeckCard.objects.filter(pk__in=[added.id, standard.id]).count() == 2

    desk.act(Campaign, "end_the_session", party.table.id).submit("agreed")
    desk.act(DeckCard, "take_out_of_the_deck", added.id)
    assert party.ann.events(deck.CardRemovedFromDeck)


def test_an_action_on_many_is_all_or_nothing(party, desk):
    first, second = (party.gm.do(scenes.prepare_scene, name=name) for name in ("Pier", "Vault"))
    party.gm.do(scenes.begin_scene, scene_id=second)
    party.start_session().deal("rock-ruler")
    assert re.search("Vault: .* Nothing was changed", desk.act(Scene, "end", first, second, agreed="").html)
    assert not Scene.objects.exclude(ended_at=None)


def test_a_pause_stops_a_reveal_but_not_preparation(table, desk):
    table.ann.do(safety.pause_table)
    page = desk.new(Scene).save(name="Vault")
    assert "The table is paused" in page.refused(name="The vault", secret=False)
    assert "The table is paused" in desk.act(Scene, "reveal", Scene.objects.get().id)
    desk.act(Campaign, "resume_play", table.id)
    page.save(secret=False)


def test_twin_games_that_differ_in_sleeves_and_whispers_have_the_same_pages(open_table, chance, gm_desk):
    def pages(holding, whisper):
        table = open_table("TOURISTS")
        party, desk = Party(table, chance).start_session(ann=holding), gm_desk(table)
        for text in whisper:
            table.ann.do(chat.whisper, seat_ids=[table.ben.id], text=text)
        cards = DeckCard.objects.filter(campaign=table.id, key__in=["excuse", "rock-ruler"]).order_by("key")
        read = [desk.list(model) for model in site._registry if model is not Campaign]
        read += [desk.open(DeckCard, card.id) for card in cards]
        read += [desk.get(address(DeckCard, "history", card.id)) for card in cards]
        read += [desk.open(Placement, Placement.objects.get(character=party.wren).id), desk.list(LogEntry, q="plot")]
        assert desk.list(DeckCard, place="SLEEVE").status == 400
        return [re.sub(r"[a-z2-7]{16}\b|\b\w{64}\b|<time.*?</time>", "", page.html) for page in read]

    assert pages("paper-home triumph-20 excuse", ["A plot"]) == pages("rock-ruler triumph-3 triumph-4", [])


def test_the_gm_reads_what_was_whispered_to_them(table, desk):
    table.gm.do(sessions.start_session)
    table.ann.do(chat.whisper, seat_ids=[table.gm.id], text="I pocket the key")
    assert "I pocket the key" in desk.list(LogEntry, q="pocket")
