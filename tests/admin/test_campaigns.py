"""Duplicating, archiving and deleting."""

import pytest

from games.core.game_packages import PACKAGES
from games.core.refusals import Code
from games.engine import state
from games.engine.view.seat_access import SeatAccess
from games.engine.write.transaction import writing
from games.features.chat.commands import chat
from games.features.scenes import commands as scenes
from games.features.sessions import commands as sessions
from games.features.shelf.commands import shelf_of
from games.models import Campaign, Character, GameSession, Invite, LogEntry, Map, Placement, Scene, Seat, User, Webhook
from games.rulesets.tourists.models import Aspect, CardPlace, DeckCard, OracleDeckCard, OwnFace, OwnSpread, StoryObject
from tests.admin.desks import Desk, address
from tests.admin.furniture import furnished
from tests.factories import GuestFactory
from tests.harness import Person

PREPARED = {
    Map: ("name", "scene__name", "picture"),
    StoryObject: ("name", "secret"),
    Aspect: ("text", "kind", "secret", "character__name", "scene__name", "story_object__name"),
    OwnFace: ("key", "title"),
    OwnSpread: ("name", "questions", "yields"),
    OracleDeckCard: ("deck__name", "title"),
}


def prepared_in(campaign_id):
    rows = {model: model.objects.filter(campaign=campaign_id).values_list(*names) for model, names in PREPARED.items()}
    npcs = Placement.objects.filter(campaign=campaign_id, seat=None).values_list("character__name", "secret")
    return [sorted(each, key=repr) for each in (*rows.values(), npcs)]


@pytest.mark.parametrize("ruleset", PACKAGES)
def test_a_duplicate_has_all_that_was_prepared_and_nothing_of_play(db, ruleset):
    person = Person(GuestFactory(may_create_campaigns=True))
    gm, desk = furnished(person, ruleset, "First"), Desk(person)
    source, before = gm.campaign_id, prepared_in(gm.campaign_id)
    with writing(source, lambda _: gm) as move:
        scenes.end_scene(move, scene_id=move.campaign.scene_id)
        scenes.end_scene(move, scene_id=scenes.prepare_scene(move, name="Discarded"))

    asked = desk.act(Campaign, "duplicate", source)
    assert "Nothing was changed" in asked.submit("agreed", answer=" ")
    page = asked.submit("agreed", answer="Second")
    copy = Campaign.objects.get(name="Second")
    assert page.url == address(Campaign, "change", copy.id)
    desk.post(address(Campaign, "delete", source), {"agreed": ""})

    assert prepared_in(copy.id) == before
    assert Scene.objects.count() > 2
    assert not Scene.objects.exclude(secret=True, began_at=None, ended_at=None)
    assert not Scene.objects.filter(name="Discarded")
    assert not DeckCard.objects.exclude(place=CardPlace.DECK)
    assert (GameSession.objects.count(), Webhook.objects.count(), LogEntry.objects.count()) == (0, 0, 1)
    seat = Seat.objects.get()
    assert SeatAccess(seat).entities
    with writing(copy.id, lambda _: seat) as move:
        sessions.start_session(move, confirmed=True)
        scenes.begin_scene(move, scene_id=Scene.objects.first().id)


def test_duplicating_needs_leave_to_create_campaigns(table, desk):
    User.objects.update(may_create_campaigns=False)
    assert Code.MAY_NOT_CREATE.value in desk.act(Campaign, "duplicate", table.id, agreed="", answer="Second")
    assert Campaign.objects.count() == 1


def test_an_archived_campaign_is_read_but_not_played_until_it_is_brought_back(table, desk):
    table.gm.do(sessions.start_session)
    assert Code.END_SESSION_FIRST.value in desk.act(Campaign, "archive", table.id)
    table.gm.do(sessions.end_session)
    desk.act(Campaign, "archive", table.id)

    assert table.ann[table.id].archived_at
    assert table.gm.offers(table.id)["startSession"] == "CAMPAIGN_ARCHIVED"
    assert table.ann.refused(chat.say, text="Hello?") is Code.CAMPAIGN_ARCHIVED
    code = Invite.objects.first().code
    assert Person().refused("joinCampaign", invite_code=code, display_name="Late") == "CAMPAIGN_ARCHIVED"
    assert "This campaign is archived" in desk.new(Scene).refused(name="Vault")
    assert "Session 1 ends" in desk.list(LogEntry)

    desk.act(Campaign, "bring_back", table.id)
    table.ann.do(chat.say, text="Hello!")


def test_deleting_asks_first_offers_the_export_and_leaves_players_their_characters(party, desk):
    table = party.table
    desk.new(Placement).save(name="The Baron")
    party.start_session().deal("rock-ruler")
    version = state.version_of(table.id)
    asked = desk.get(address(Campaign, "delete", table.id))
    assert f"files/campaign?campaignId={table.id}" in asked
    asked.submit()
    assert state.version_of(table.id) == version

    assert desk.client.post(asked.url, {"agreed": ""}).url == "/"
    table.catch_up()
    assert table.ann.cut_off
    assert not Campaign.objects.exists()
    assert sorted(Character.objects.values_list("name", flat=True)) == ["Moth", "Wren"]
    assert [aspect.text for aspect in shelf_of(table.ann.person.user.id).get().aspects.all()] == ["Always late"]
