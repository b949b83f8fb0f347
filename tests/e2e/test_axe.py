"""axe on the main screens, and on the dialogs that no other test opens. `--axe` adds all that the others meet."""

import re

import pytest
from playwright.sync_api import expect

from tests.e2e import tourists
from tests.e2e.inspector import Inspector
from tests.harness.character_files import as_file, beyond_document

pytestmark = pytest.mark.slow

TERMS = {"objective": "Board the night train", "attribute": "PAPER", "rank": 2}
SHARED_BY_BOTH_GAMES = [
    "Apps and streams",
    "Handouts and notes",
    "Invite people",
    "Keys, dice and sound",
    "People at the table",
    "Search",
    "Story and downloads",
    "View as a player",
]


def sit_as(gm, player):
    gm.page.goto(f"#/table/{gm.campaign_id}/{player.seat_id}")
    expect(gm.page.get_by_role("link", name="Admin site")).to_have_count(0)
    gm.wait_for_table()


def test_a_table_of_tourists(person):
    inspector = Inspector(gm := person("Gwen"))
    gm.take_seat("openReadyMadeCampaign", ruleset="TOURISTS")
    player, pc = tourists.seated_as(gm, "Auntie Meridian")
    tourists.deal_until(gm, player, pc, TERMS, lambda seen: seen["playerPiles"], lambda seen: not seen["playerPiles"])
    gm.open_table()
    expect(gm.page.get_by_role("button", name="Open the sheet of Almost")).to_be_visible()
    inspector.look()
    inspector.open_the_menu(but=[])
    inspector.open_each("Oracle", "Open the sheet of Almost", "Add an Aspect", re.compile("^Whisper$"))
    inspector.open_from("Actions for the Challenge", "Void a card")
    gm.pane("GM")
    inspector.look()
    inspector.open_each("New scene")
    gm.pane("Party")
    inspector.open_each("New NPC", "New object")

    sit_as(gm, player)
    inspector.open_each("Open the sheet of Auntie Meridian", "Make a character", "Bring a character")
    inspector.open_from("Your seat", "Change my name")
    inspector.open_from("Actions for Auntie Meridian", "Rename", "Retire")
    tourists.cards_on(tourists.mat(gm, "Auntie Meridian")).first.click()
    inspector.look_in_dialog()
    inspector.look_on_a_phone()


def test_a_table_of_beyond_destination(person):
    inspector = Inspector(gm := person("Gwen"))
    gm.take_seat("openReadyMadeCampaign", ruleset="BEYOND")
    player, hero = tourists.seated_as(gm, "Marrow Quill")
    player.move("askForSomething", characterId=hero, text="A fair wind")
    player.move("proposeTrope", characterId=hero, text="Swims like an otter", evidence="Fell in often")
    gm.open_table()
    expect(gm.page.get_by_role("button", name=re.compile("^Marrow Quill,"))).to_be_visible()
    inspector.look()
    inspector.open_the_menu(but=[*SHARED_BY_BOTH_GAMES, "End session"])
    inspector.open_each("New NPCs", "Call for a roll", "Answer an attempt", "Open the sheet of Pip Undertow")
    inspector.open_each(re.compile("^Attack$"), re.compile("^Core$"), re.compile("^Marrow Quill,"))
    inspector.open_from("Award a Hero Point", "Another reason")
    inspector.open_from("More for this roll", "Add a line")
    inspector.open_from("Actions for Marrow Quill", "Suggest something")
    inspector.open_from("Actions for the map", "Name")
    for request in ("A fair wind", "Swims like an otter"):
        gm.pane("Stage").get_by_role("listitem").filter(has_text=request).get_by_role("button", name="Decline").click()
        inspector.look_in_dialog()
    inspector.press("Add tokens")
    expect(gm.dialog).to_be_visible()
    inspector.look()
    inspector.press("A marker instead")
    expect(gm.page.get_by_role("dialog", name="A marker")).to_be_visible()
    inspector.look_in_dialog()
    gm.binder("Maps")
    inspector.open_each("New map")
    inspector.press("Show as a list")
    inspector.look()
    inspector.press("Show as a list")

    sit_as(gm, player)
    inspector.open_each("Open the sheet of Marrow Quill")
    inspector.open_from("Actions for Marrow Quill", "Propose a trope", "Add a minion")
    inspector.look_on_a_phone()


def test_the_rare_dialogs_of_a_new_table(new_table):
    table = new_table("TOURISTS", ["Ada"])
    gm, ada = map(Inspector, table.everyone)
    table.gm.move("createNote", title="Timetable", text="Never on time")
    tourists.make_tourist(ada.person, "Iris", "Knows every timetable", "Reads other people’s post")
    table.open()
    gm.open_from("Your seat", "Take a player’s seat too")
    gm.press("Handouts and notes")
    gm.person.dialog.get_by_role("button", name="Timetable").click()
    gm.open_from("More for this note", "Rename")
    ada.open_from("Actions for Iris", "Portrait")
    ada.press("Open the sheet of Iris")
    ada.press(re.compile("^Choose$"))
    expect(ada.page.get_by_role("dialog", name="Choose your personal card")).to_be_visible()
    ada.look()


def test_the_pages_away_from_the_table(new_table, person):
    table = new_table("TOURISTS", players=())
    stranger, gm = Inspector(person("Ada")), Inspector(table.gm)
    secret = table.gm.move("createEmbedLink", "secret", name="Stream")["secret"]
    for path, words in {
        "": "Bring friends",
        f"#/join/{table.invite_code}": "Sit down",
        "#/join/gone": "invite",
        "#/link/gone": "link",
        "#/tourists/deck": "What beats what",
        "#/tourists/reckoner": "Attribute",
        "#/nowhere": "no such page",
        f"embed#{secret}": "opened the table",
        "embed?theme=dark#ndt_gone": "This link no longer works",
    }.items():
        stranger.page.goto(path)
        expect(stranger.page.get_by_role("main")).to_contain_text(words)
        stranger.look()
    gm.page.goto("#/")
    expect(gm.page.get_by_role("main")).to_contain_text("The Long Way Round")
    gm.look()
    gm.open_each("Create a campaign", "Account")
    for button, data in (("Import a campaign", b"?"), ("Add from a file", b"?"), ("Add from a file", a_character())):
        table.gm.choose_file(button, "file", data)
        gm.look_in_dialog()


def a_character():
    return as_file(beyond_document())


def test_each_kind_of_page_in_the_admin_site(new_table, person, server):
    table = new_table("BEYOND", ["Ada"])
    gm, page = Inspector(table.gm), table.gm.page
    campaign = table.gm.campaign_id

    def follow(link, role="link"):
        with page.expect_navigation():
            page.get_by_role(role, name=link, exact=True).first.click()
        gm.look()

    def visit(*paths):
        for path in paths:
            page.goto(f"admin/{path}")
            gm.look()

    table.gm.take_seat("openReadyMadeCampaign", ruleset="TOURISTS")
    visit("", "games/scene/add/", "games/campaign/gone/change/", f"games/campaign/{campaign}/delete/")
    visit(f"games/campaign/{campaign}/change/")
    follow("Log")
    follow("Scenes")
    follow("New scene")
    follow("Save", "button")
    expect(page.get_by_role("alert").first).to_contain_text("Nothing was saved")
    follow("Seats")
    follow("Ada")
    follow("Make a new link", "button")
    follow("Make a new link", "button")

    visit(f"import/?campaign={campaign}")
    page.locator("[type=file]").set_input_files(
        {"name": "wren.json", "mimeType": "text/plain", "buffer": a_character()}
    )
    follow("Preview", "button")
    follow("Import", "button")

    table.gm.context.clear_cookies()
    visit("login/")
    table.gm.context.add_cookies(server.owner_cookies)
    visit("server/", f"server/delete/?campaign={campaign}", "games/user/")
