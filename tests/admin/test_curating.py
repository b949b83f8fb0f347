"""What a GM does in the admin site arrives at the table, and in its log."""

import re

from django.urls import reverse, set_script_prefix

from games.engine import entities
from games.features.chat.commands import chat
from games.features.sessions import commands as sessions
from games.models import Campaign, GameSession, Invite, LogEntry, Map, Placement, Scene, Seat, Webhook
from games.rulesets.beyond.models import Trope
from games.rulesets.tourists import entities as tourists
from games.rulesets.tourists.models import Aspect, DeckCard, OwnFace, OwnSpread, StoryObject
from games.rulesets.tourists.rules.cards import STANDARD_DECK
from tests.admin.desks import address, upload
from tests.harness import Person
from tests.harness.pictures import picture_file


def aspects_seen_by(sitter):
    return {aspect.text for aspect in sitter.sees(tourists.Aspect)}


def test_a_scene_is_prepared_in_secret_with_its_aspects_and_then_revealed(table, desk):
    heard = table.ann.everything_heard()
    page = desk.new(Scene).save(
        name="<b>The vault</b>", description="Cold.\r\nDark.", open_aspects="Echoes\r\n\r\nDust", secret_aspects="Trap"
    )
    assert "<b>" not in page.html
    assert table.gm.the(entities.Scene).description == "Cold.\nDark."
    assert table.ann.everything_heard() == heard

    page = page.submit(secret=False)
    assert page.revelations == [("Aspect", "Dust"), ("Aspect", "Echoes")]
    assert table.ann.everything_heard() == heard
    page = page.save()
    assert table.ann.the(entities.Scene).name == "<b>The vault</b>"
    assert aspects_seen_by(table.ann) == {"Echoes", "Dust"}
    assert table.ann.story[-1] == "Gail revealed the scene <b>The vault</b>."

    ids = dict(Aspect.objects.values_list("text", "id"))
    edits = {ids["Echoes"]: "Whispers", ids["Dust"]: "", f"{ids['Trap']}_secret": False}
    page = page.refused(**edits)
    assert aspects_seen_by(table.ann) == {"Echoes", "Dust"}
    page.save(reason="Swept.")
    assert aspects_seen_by(table.ann) == {"Whispers", "Trap"}

    history = desk.get(address(Scene, "history", Scene.objects.get().id))
    assert "revealed the scene" in history
    assert "opened the table" not in history


def test_a_spread_is_written_and_rewritten(table, desk):
    desk.new(OwnSpread).save(name="A heist", questions="Who?\r\n\r\nHow?").save(yields="NPC")
    spread = table.gm.the(tourists.OwnSpread)
    assert (spread.name, spread.questions, spread.yields) == ("A heist", ["Who?", "How?"], "NPC")


def test_npcs_objects_and_aspects_are_made_and_revealed_in_bulk(table, desk):
    another = desk.new(Placement).submit("_addanother", name="The Baron", open_aspects="Barefoot")
    page = another.save(name="The Clerk")
    page.save(name="The Heron", text_notes="Owes the Baron.", file=upload("face.png", picture_file()))
    desk.new(StoryObject).save(name="A ticket")
    desk.new(Aspect).save(holder_id=StoryObject.objects.get().id, text="Punched\nSingle", secret=False)
    assert not table.ann.sees(entities.Character)
    assert "Hidden with its holder" in desk.list(Aspect)

    asked = desk.act(Placement, "reveal", *Placement.objects.values_list("id", flat=True))
    assert asked.revelations == [("Aspect", "Barefoot")]
    assert not table.ann.sees(entities.Character)
    asked.submit("agreed", _selected_action=list(Placement.objects.values_list("id", flat=True)))
    desk.act(StoryObject, "reveal", StoryObject.objects.get().id).submit("agreed")
    assert {npc.name for npc in table.ann.sees(entities.Character)} == {"The Baron", "The Heron"}
    assert table.ann.the(entities.Character, name="The Heron").portrait_url
    assert aspects_seen_by(table.ann) == {"Barefoot", "Punched", "Single"}
    assert "Owes the Baron." in desk.get(page.url)

    asked = desk.act(StoryObject, "retire", StoryObject.objects.get().id)
    assert table.ann.sees(tourists.StoryObject)
    asked.submit("agreed")
    assert aspects_seen_by(table.ann) == {"Barefoot"}


def test_beyonds_npcs_come_several_at_once_and_their_tropes_can_be_reworded(beyond, gm_desk):
    desk = gm_desk(beyond)
    desk.new(Placement).save(name="Crab", count=3, sheet_style="MINION", tropes="Pinches", secret=False)
    assert [npc.name for npc in beyond.ann.sees(entities.Character)] == ["Crab 1", "Crab 2", "Crab 3"]
    desk.open(Placement, Placement.objects.first().id).save(trope_0="Scuttles", hidden=True)
    assert sorted(Trope.objects.values_list("text", flat=True)) == ["Pinches", "Pinches", "Scuttles"]
    assert desk.list(Aspect).status == 403


def test_settings_sessions_and_recaps(table, desk):
    option = table.gm[table.id].options[0]
    desk.open(Campaign, table.id).save(name="Elsewhere", open_aspects="Rain", **{option.key: not option.enabled})
    assert table.ann[table.id].name == "Elsewhere"
    assert table.ann[table.id].options[0].enabled is not option.enabled
    assert aspects_seen_by(table.ann) == {"Rain"}

    desk.act(Campaign, "start_a_session", table.id)
    desk.open(GameSession, GameSession.objects.get().id).save(recap="We missed the train.")
    assert table.ann[table.id].session.recap == "We missed the train."
    desk.act(Campaign, "end_the_session", table.id)
    assert table.ann.story[-1] == "Session 1 ends."


def test_seats_and_invites(table, desk):
    code = re.search(r"#/join/(\w+)", desk.new(Invite).save(role="SPECTATOR").html)[1]
    Person().succeed("joinCampaign", invite_code=code, display_name="Cleo")
    desk.act(Invite, "revoke", Invite.objects.get(code=code).id)
    assert Person().refused("joinCampaign", invite_code=code, display_name="Dov")

    desk.open(Seat, table.spectator.id).save(role="PLAYER")
    assert table.ann[table.spectator.id].role == "PLAYER"
    secret = re.search(r"#/link/([\w-]+)", desk.act(Seat, "make_a_new_link", table.ben.id, agreed="").html)[1]
    newcomer = Person()
    newcomer.succeed("redeemLink", secret=secret)
    assert Seat.objects.get(pk=table.ben.id).user == newcomer.user
    desk.act(Seat, "remove", table.ann.id, agreed="")
    assert table.ann.cut_off


def test_maps_and_cards_take_pictures(table, desk):
    assert "picture" in desk.new(Map).refused(name="Cellar", file=upload("cellar.png", b"not a picture"))
    desk.new(Map).save(name="Cellar", file=upload("cellar.png", picture_file((400, 300)))).save(cell_size=50)
    desk.act(Map, "show", Map.objects.get().id)
    assert table.ann[Map.objects.get().id].cell_size == 50

    keys = dict(DeckCard.objects.values_list("id", "key"))
    listed = re.findall(r'name="_selected_action" value="(\w+)"', desk.list(DeckCard).html)
    assert [keys[key] for key in listed] == [card.key for card in STANDARD_DECK]
    excuse = DeckCard.objects.get(key="excuse")
    desk.open(DeckCard, excuse.id).save(title="The Alibi", file=upload("alibi.png", picture_file()))
    found = desk.list(DeckCard, q="alibi")
    assert found.html.count('class="thumb"') == 1
    assert OwnFace.objects.get().picture_id in found
    desk.act(DeckCard, "restore", excuse.id, agreed="")
    assert not OwnFace.objects.get().is_edited


def test_a_webhook_is_added_and_its_address_is_never_shown_again(table, desk):
    desk.new(Webhook).refused(name="Home", kind="GENERIC", url="ftp://hooks.invalid/")
    listed = desk.new(Webhook).save(name="Bot", kind="GENERIC", url="https://hooks.invalid/hush")
    assert table.ann.story[-1] == "Gail began to relay the table’s public events to Bot."
    Webhook.objects.update(failures=2, last_failure="It answered 500.", last_failed_at=Webhook.objects.get().created_at)
    page = desk.open(Webhook, Webhook.objects.get().id)
    assert "It answered 500." in page
    assert Webhook.objects.get().signing_secret in page
    assert "hush" not in page.html + listed.html


def test_the_log_is_searched_a_page_at_a_time(table, desk, monkeypatch):
    monkeypatch.setattr("games.admin.log.PAGE", 2)
    for words in ("First heron", "A crab", "Second HERON", "Third heron"):
        table.ann.do(chat.say, text=words)
    found = desk.list(LogEntry, q="heron ann")
    assert re.findall(r"\w+ heron", found.html, re.IGNORECASE)[-2:] == ["Third heron", "Second HERON"]
    older = desk.list(LogEntry, q="heron", before=re.search(r"before=(\w+)", found.html)[1])
    assert "First heron" in older
    assert "Second" not in older
    assert "crab" not in older


def test_every_address_on_a_page_keeps_to_a_sub_path(party, desk, settings):
    settings.STATIC_URL = "/games/ndt/static/"
    party.gm.do(sessions.start_session)
    urls = [reverse("admin:index"), address(Campaign, "change", party.table.id), address(DeckCard), address(LogEntry)]
    urls += [address(Campaign, "delete", party.table.id), address(GameSession, "change", GameSession.objects.get().id)]
    set_script_prefix("/games/ndt/")
    try:
        pages = [desk.get(url, SCRIPT_NAME="/games/ndt") for url in urls]
    finally:
        set_script_prefix("/")
    found = {url for page in pages for url in re.findall(r'(?:href=|src=|url\()"([^"?#]+)', page.html)}
    strays = {url for url in found if not url.startswith("/games/ndt/")}
    assert len(found) > 50
    assert not strays
