"""Talk in and out of character, and reading the log."""

import re

from playwright.sync_api import expect

from tests.e2e.beyond import make_hero


def send(person, line):
    field = person.pane("Log").get_by_role("textbox", name="Message")
    field.fill(line)
    field.press("Enter")
    return field


def item(person, text):
    return person.log.get_by_role("listitem").filter(has_text=text)


def show(person, topic):
    person.pane("Log").get_by_role("radio", name=topic).check()


def test_an_evening_of_talk_is_folded_filtered_and_recalled(new_table, person):
    table = new_table("BEYOND", players=())
    gm, ada = table.gm, person("Ada", "phone")
    ada.take_seat("joinCampaign", inviteCode=table.invite_code, displayName="Ada")
    wren = make_hero(ada, "Wren")
    gm.move("createBeyondNpcs", name="Duke Orlo", secret=True)
    gm.move("startSession", confirmed=True)
    gm.move("narrate", text="The ferry leaves without you.")
    for number in range(26):
        for each in (gm, ada):
            each.move("say", text=f"Chatter {number}.")
    gm.open_table()
    ada.open_table()

    # Commands and names are completed, and Enter never gives a secret NPC away.
    field = gm.pane("Log").get_by_role("textbox", name="Message")
    field.press_sequentially("/a")
    field.press("Tab")
    field.press_sequentially("orl")
    expect(gm.page.get_by_role("option")).to_have_text(["Duke Orlo Secret"])
    field.press("Enter")
    field.press_sequentially("Who goes *there*?")
    field.press("Enter")
    expect(field).to_have_value("/as Duke Orlo Who goes *there*?")
    gm.page.get_by_role("button", name="Send as “A voice”").click()
    expect(item(gm, "A voice").get_by_role("emphasis")).to_have_text("there")

    # On the phone, the badge counts that line and the whole roll.
    roll = ada.move("presentRoll", "roll { id }", characterId=wren, attempt="Leap aboard")["roll"]["id"]
    gm.move("agreeToRoll", rollId=roll, targetNumber=10)
    gm.move("cancelRoll", rollId=roll)
    expect(ada.log).to_contain_text("is cancelled")
    expect(ada.page.get_by_role("navigation", name="Panes").get_by_role("button", name="Log")).to_have_text("Log2")
    expect(ada.page.locator("body")).not_to_contain_text("Orlo")
    ada.pane("Log")
    folded = item(ada, "Leap aboard")
    expect(folded.get_by_text("is cancelled")).to_be_visible()
    expect(folded.get_by_text("10 or more")).to_be_hidden()
    folded.get_by_role("button", name="3 steps").click()
    expect(folded.get_by_text("10 or more")).to_be_visible()

    # A voice lasts, also over a reload. The GM's reaches an NPC who is in the binder.
    ada.page.get_by_role("button", name="Speak as…").click()
    ada.dialog.get_by_role("button", name="Wren").click()
    ada.reload()
    send(ada, "A friend!")
    send(ada, "/ooc Back in five")
    send(ada, "/gm /me palms the key")
    expect(item(gm, "A friend!")).to_have_text("Wren Ada A friend!")
    expect(item(gm, "Back in five")).to_have_text("Ada: Back in five")
    expect(item(gm, "palms the key")).to_have_text("to Gwen alone Wren palms the key")
    gm.page.get_by_role("button", name="Speak as…").click()
    gm.dialog.get_by_label("Find an NPC").fill("orlo")
    gm.dialog.get_by_role("button", name="Duke Orlo").click()
    field.fill("Then enter.")
    gm.page.get_by_role("button", name="Reveal and send").click()
    expect(item(ada, "Then enter.")).to_have_text("Duke Orlo Gwen Then enter.")
    send(gm, "/gmroll d20 for the tide")
    expect(gm.log).to_contain_text("for the tide")

    # The filter reaches back past the snapshot, and outlives a reload.
    expect(ada.log).not_to_contain_text("The ferry leaves")
    show(ada, "Story")
    ada.reload()
    expect(ada.log).to_contain_text("The ferry leaves without you.")
    expect(ada.log).not_to_contain_text(re.compile("Chatter|Back in five"))
    show(ada, "Mechanics")
    expect(ada.log).to_contain_text("Wren gains a Hero Point")
    expect(ada.log).not_to_contain_text(re.compile("A friend|for the tide"))
    send(ada, "Still here.")
    expect(item(ada, "Still here.")).to_be_visible()

    gm.move("endSession")
    gm.move("startSession", confirmed=True)
    gm.pane("Stage").get_by_role("button", name="Give the recap").click()
    last_time = gm.dialog.get_by_role("group", name="The story of session 1")
    expect(last_time).to_contain_text(re.compile("The ferry leaves.*Leap aboard.*Then enter"))
    expect(last_time).not_to_contain_text(re.compile("Chatter|palms the key"))
