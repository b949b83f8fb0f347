"""The GM's hold on who sits at the table."""

from playwright.sync_api import expect


def act_on(gm, name, action):
    gm.page.get_by_role("listitem", name=name).get_by_role("button", name="Actions").click()
    gm.page.get_by_role("menuitem", name=action).click()


def test_a_removed_player_is_cut_off_and_a_revoked_invite_lets_nobody_back(new_table):
    table = new_table("TOURISTS", ["Ada"]).open()
    gm, ada = table.everyone
    gm.choose("People at the table")
    expect(gm.dialog.get_by_role("listitem", name="Ada")).to_contain_text("Online")
    act_on(gm, "Ada", "Make a spectator")
    expect(ada.log).to_contain_text("Ada is now a spectator.")
    expect(ada.page.get_by_role("button", name="Make a character")).to_be_hidden()

    act_on(gm, "Ada", "Remove from the table")
    gm.dialog.get_by_role("button", name="Remove").click()
    expect(ada.page.get_by_text("You no longer have a seat at this table")).to_be_visible()
    expect(ada.log).to_have_count(0)

    gm.page.get_by_role("button", name="Invite people").click()
    gm.page.get_by_role("button", name="Revoke this invite").click()
    gm.dialog.get_by_role("button", name="Revoke", exact=True).click()
    expect(gm.dialog).to_contain_text("No invite is open")
    ada.page.goto(f"#/join/{table.invite_code}")
    expect(ada.page.get_by_text("This invite does not work")).to_be_visible()


def test_a_lost_browser_gets_its_seat_back_without_the_whispers(new_table, person):
    table = new_table("BEYOND", ["Ada"], screen="phone")
    gm, ada = table.everyone
    ada.move("createCharacter", name="Iris Vane")
    gm.move("whisper", seatIds=[ada.seat_id], text="The conductor is your father.")
    gm.open_table()
    gm.choose("People at the table")
    act_on(gm, "Ada", "New link for a lost browser")
    gm.dialog.get_by_role("button", name="Make the link").click()

    anew = person("Ada again")
    anew.page.goto(gm.page.get_by_label("One-time link").input_value())
    anew.page.get_by_role("button", name="Take the seat").click()
    expect(anew.pane("Party").get_by_role("listitem", name="Iris Vane")).to_contain_text("You")
    expect(anew.log).to_contain_text("taken up from a new browser")
    expect(anew.log).not_to_contain_text("conductor")


def test_the_gm_hands_on_the_role_with_its_secrets_and_can_then_leave(new_table):
    table = new_table("TOURISTS", ["Ada"])
    gm, ada = table.everyone
    gm.move("prepareScene", name="The vault", secret=True)
    table.open()
    gm.page.get_by_role("button", name="Your seat").click()
    expect(gm.page.get_by_role("menuitem", name="Leave this seat")).to_contain_text("Hand the GM")
    gm.page.keyboard.press("Escape")

    gm.choose("People at the table")
    act_on(gm, "Ada", "Hand on the GM’s role")
    gm.dialog.get_by_role("button", name="Hand it on").click()
    expect(ada.pane("GM")).to_contain_text("The vault")
    expect(gm.page.get_by_text("The vault")).to_have_count(0)

    gm.dialog.get_by_role("button", name="Close").click()
    gm.page.get_by_role("button", name="Your seat").click()
    gm.page.get_by_role("menuitem", name="Leave this seat").click()
    gm.dialog.get_by_role("button", name="Leave", exact=True).click()
    expect(ada.log).to_contain_text("Gwen left the table.")
    expect(gm.page.get_by_role("heading", name="The games")).to_be_visible()
