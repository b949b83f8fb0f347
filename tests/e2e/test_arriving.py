"""From an empty server to people in their seats, and the ways back to a seat."""

from playwright.sync_api import expect

PASSWORD = "a walrus in the ticket hall"


def test_the_owner_creates_a_campaign_and_a_friend_joins_with_only_a_name(empty_server, person):
    gwen, ada = person("Gwen", server=empty_server), person("Ada", "phone", server=empty_server)
    link = empty_server.owner_link
    gwen.page.goto(link)
    gwen.page.get_by_label("Your name").fill("Gwen")
    gwen.page.get_by_role("button", name="Become the owner").click()
    gwen.page.get_by_role("button", name="Create a campaign").click()
    gwen.page.get_by_role("button", name="Open the table").click()
    expect(gwen.dialog.get_by_role("alert")).to_have_text("This cannot be left empty.")
    gwen.page.get_by_label("Campaign’s name").fill("The <b>Long</b> Way")
    gwen.page.get_by_role("radio", name="Beyond Destination").check()
    gwen.page.get_by_role("button", name="Open the table").click()

    expect(gwen.dialog.get_by_role("img", name="QR code")).to_be_visible()
    expect(gwen.dialog).to_contain_text("This link works on this computer only.")
    gwen.dialog.get_by_role("button", name="Copy").click()
    expect(gwen.notices).to_contain_text("Copied.")
    ada.page.goto(gwen.dialog.get_by_label("Invite link").input_value())
    expect(ada.page.get_by_role("heading", name="The <b>Long</b> Way")).to_be_visible()
    ada.page.get_by_label("Your name").fill("Ada")
    ada.page.get_by_role("button", name="Sit down").click()
    ada.wait_for_table()
    gwen.dialog.get_by_role("button", name="Close").click()
    expect(gwen.log).to_contain_text("Ada sat down to play.")
    expect(gwen.page.get_by_role("button", name="2 online")).to_be_visible()

    ada.choose("All my campaigns")
    expect(ada.page.get_by_role("link", name="The <b>Long</b> Way")).to_be_visible()
    expect(ada.page.get_by_text("ask the server’s owner")).to_be_visible()
    gwen.choose("Settings")
    gwen.page.get_by_role("tab", name="You").click()
    gwen.page.get_by_role("switch", name="Anyone may create campaigns").click()
    expect(gwen.page.get_by_role("switch", name="Anyone may create campaigns")).to_be_checked()
    ada.page.reload()
    expect(ada.page.get_by_role("button", name="Create a campaign")).to_be_visible()
    ada.page.goto(link)
    expect(ada.page.get_by_text("This link does not work")).to_be_visible()


def test_one_press_opens_a_ready_made_campaign_whose_seats_are_all_yours(person):
    visitor = person("Visitor", "phone")
    page = visitor.page
    page.goto("")
    expect(page.get_by_text("David Teller")).to_be_visible()
    page.get_by_role("article", name="N-Dimensional Tourists").get_by_role("button", name="ready-made").click()
    expect(page.get_by_role("link", name="Admin site")).to_be_in_viewport()
    expect(page.get_by_role("banner").get_by_role("paragraph")).to_contain_text("The GM · Session")
    page.get_by_role("button", name="Your seat: The GM").click()
    page.get_by_role("menuitem", name="Player 2").click()
    expect(page.get_by_role("button", name="Your seat: Player 2")).to_be_visible()
    visitor.reload()
    expect(page.get_by_role("button", name="Your seat: Player 2")).to_be_visible()
    expect(page.locator("[data-pane=gm]")).to_have_count(0)
    page.get_by_role("button", name="Table menu").click()
    in_groups = ["Handouts and notes", "People at the table", "Story and downloads", "Settings", "All my campaigns"]
    expect(page.get_by_role("menuitem")).to_contain_text(in_groups)


def test_a_guest_moves_to_another_device_and_adds_a_password(new_table, person):
    table = new_table("BEYOND", ["Ada"])
    (ada,) = table.players
    ada.page.goto("")
    ada.page.get_by_role("button", name="Account").click()
    ada.page.get_by_role("button", name="Sign out").click()
    expect(ada.dialog).to_contain_text("would lose them")
    ada.dialog.get_by_role("button", name="Not now").click()
    ada.page.get_by_role("button", name="Move to another device").click()

    phone = person("Ada’s phone", "phone")
    page = phone.page
    page.goto(ada.page.get_by_label("One-time link").input_value())
    expect(page.get_by_text("signs this browser in as Ada")).to_be_visible()
    page.get_by_role("button", name="Sign in").click()
    campaign = page.get_by_role("link", name="The Long Way Round")
    expect(campaign).to_be_visible()

    page.get_by_role("button", name="Account").click()
    page.get_by_role("button", name="Add a password").click()
    page.get_by_label("New password").fill(PASSWORD)
    page.get_by_role("button", name="Save the password").click()
    expect(phone.dialog).to_contain_text("You sign in as")
    page.get_by_role("button", name="Sign out").click()
    expect(campaign).to_be_hidden()
    page.get_by_role("button", name="Sign in").click()
    page.get_by_label("Sign-in name").fill("ada")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_label("Password").press("Enter")
    expect(campaign).to_be_visible()

    # Changed at the table, it keeps this browser there and signs the other out.
    phone.campaign_id = ada.campaign_id
    phone.open_table()
    ada.page.keyboard.press("Escape")
    ada.open_table()
    phone.choose("Settings")
    page.get_by_role("tab", name="You").click()
    page.get_by_role("button", name="Change your password").click()
    page.get_by_label("Current password").fill(PASSWORD)
    page.get_by_label("New password").fill(f"{PASSWORD}, again")
    page.get_by_role("button", name="Save the password").click()
    expect(ada.page.get_by_text("You are signed out")).to_be_visible()
    table.gm.move("whisper", seatIds=[ada.seat_id], text="Still with us?")
    expect(phone.log).to_contain_text("Still with us?")
    phone.wait_for_table()


def test_the_first_screen_is_light_and_asks_for_nothing_outside_its_own_path(person, server):
    page = person("Visitor").page
    prefix = f"{server.url}games/ndt/"
    asked, scripts = [], []

    def proxy(route):
        response = route.fetch(url=route.request.url.replace(prefix, server.url))
        if route.request.resource_type == "script":
            scripts.append(response.headers)
        route.fulfill(response=response)

    page.on("request", lambda request: asked.append(request.url))
    page.route(f"{prefix}**", proxy)
    page.goto(prefix, wait_until="networkidle")
    expect(page.get_by_role("button", name="Create a campaign")).to_be_visible()
    assert [url for url in asked if not url.startswith(prefix)] == []
    assert 0 < sum(int(headers["content-length"]) for headers in scripts) <= 200_000
    assert all("immutable" in headers["cache-control"] for headers in scripts)
