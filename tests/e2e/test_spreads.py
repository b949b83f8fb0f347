"""Improvising with the oracle's guided spreads."""

from playwright.sync_api import expect

from tests.e2e.tourists import press, submit


def spread(person):
    return person.pane("Stage").get_by_role("region", name="Guided spread")


def test_a_spread_is_answered_on_the_stage_and_becomes_a_scene_or_a_secret_npc(new_table):
    table = new_table("TOURISTS", players=("Ada",)).open()
    gm, (ada,) = table.gm, table.players
    press(gm.pane("Stage"), "Oracle")
    gm.dialog.get_by_label("Draw for").select_option(label="A place")
    submit(gm, "Ask")
    expect(spread(ada)).to_contain_text("What is dangerous here?")
    expect(spread(ada).get_by_role("textbox")).to_have_count(0)

    spread(gm).get_by_label("What is dangerous here?").fill("The tide comes indoors")
    spread(gm).get_by_label("Name", exact=True).fill("The drowned arcade")
    ada.move("askOracle", question="Is it open?")
    gm.reload()
    press(spread(gm), "Begin the scene")
    expect(ada.pane("Stage")).to_contain_text("The drowned arcade")
    expect(ada.pane("Stage").get_by_role("region", name="Aspects")).to_contain_text("The tide comes indoors")
    expect(spread(ada)).to_have_count(0)

    press(gm.pane("Stage"), "Oracle")
    press(gm.dialog, "Write a spread")
    gm.dialog.get_by_label("Name").fill("A rival")
    gm.dialog.get_by_label("Questions").fill("What do they covet?\n\nWhom do they fear?")
    gm.dialog.get_by_role("radio", name="An NPC").check()
    press(gm.dialog, "Save")
    expect(gm.dialog.get_by_role("listitem")).to_have_text(["What do they covet?", "Whom do they fear?"])
    gm.dialog.get_by_text("In private").click()
    submit(gm, "Ask")
    spread(gm).get_by_label("Whom do they fear?").fill("Afraid of gulls")
    spread(gm).get_by_label("Name").fill("Captain Brine")
    press(spread(gm), "Make the NPC")
    expect(gm.pane("Stage").get_by_role("region", name="Aspects")).to_contain_text("Afraid of gulls")
    gm.move("say", text="Onward")
    expect(ada.log).to_contain_text("Onward")
    assert not any(word in ada.page.content() for word in ("Brine", "gulls", "covet"))
