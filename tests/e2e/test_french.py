"""A player with an Arabic name reads a table in French, beside a GM who plays it in English."""

from playwright.sync_api import expect

from tests.e2e.tourists import make_tourist

LAYLA, SINDBAD = "ليلى حسن", "السندباد 2"
SPILLING = "document.documentElement.scrollWidth > innerWidth"


def test_a_player_chooses_french_and_plays_under_an_arabic_name(new_table):
    table = new_table("TOURISTS", players=[LAYLA], screen="phone")
    gm, layla = table.gm, table.players[0]
    pc = make_tourist(layla, SINDBAD, "بحّار لا يهدأ", "Ne refuse jamais un pari")
    gm.move("startSession")
    page = layla.open_table()

    layla.choose("Settings")
    layla.dialog.get_by_role("tab", name="You").click()
    french = layla.dialog.get_by_role("radio", name="Français Machine-translated")
    with page.expect_navigation():
        french.dispatch_event("click")
    layla.wait_for_table()
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    page.get_by_role("dialog", name="Réglages").get_by_role("button", name="Fermer").click()
    expect(layla.log).to_contain_text("Gwen a ouvert la table.")

    terms = {"objective": "Traverser la douane", "attribute": "ROCK", "rank": 2}
    challenge = gm.move("startChallenge", "challenge { id }", characterId=pc, terms=terms)["challenge"]["id"]
    dealt = gm.move("dealChallenge", "log { text }", challengeId=challenge)["log"][0]["text"]
    assert "with Rock 9 against Rank 2 (Fair)" in dealt
    expect(layla.log).to_contain_text("avec Pierre 9 contre un Rang 2 (Correct)")
    expect(layla.log.locator("bdi", has_text=SINDBAD).first).to_have_css("direction", "rtl")
    expect(page.get_by_role("button", name="Menu de la table")).to_be_visible()
    gm.move("askOracle", question="Qui a le colis ?")
    expect(page.get_by_role("region", name="La réponse de l’oracle")).to_contain_text("Qui a le colis ?")
    assert not page.evaluate(SPILLING)
    layla.screenshot("french-phone")

    page.set_viewport_size({"width": 1440, "height": 900})
    expect(layla.log).to_be_visible()
    assert not page.evaluate(SPILLING)
    layla.screenshot("french-laptop")

    # This browser asks for English, so only the choice makes the download French.
    assert "a pris place" in layla.context.request.get(f"files/story.md?campaignId={layla.campaign_id}").text()
