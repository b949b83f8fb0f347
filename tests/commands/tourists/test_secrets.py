"""Twin games that differ only in a secret look the same to whoever may not know it."""

import pytest

from games.features.scenes import commands as scenes
from games.rulesets.tourists.commands import aspects, cast, compels, oracle, settling
from tests.harness.tourists import Party


def play(party, *, sleeve="triumph-20", tray="triumph-2", gm_sleeve="triumph-6", earned="triumph-7", prepared=False):
    gm, wren, moth = party.gm, party.wren, party.moth
    party.start_session(ann=f"paper-home excuse {sleeve}")
    if prepared:
        for command in (cast.create_tourist_npc, cast.create_object, scenes.prepare_scene):
            party.add_aspect(gm.do(command, name="Hidden", secret=True), "Odd")
        secret = party.add_aspect("setting", "A plot", secret=True)
        gm.do(aspects.reword_aspect, aspect_id=secret, text="A worse plot")
        gm.do(aspects.retire_aspect, aspect_id=party.add_aspect("setting", "A false start", secret=True))
        gm.do(oracle.ask_oracle, question="What next?", private=True)
    party.draw_tray(f"rock-dragon triumph-1 {tray}")
    challenge = party.deal("rock-ruler", gm_sleeve=f"triumph-5 {gm_sleeve}")
    party.draw(challenge, "blades-ruler")
    party.trick(challenge, None, "triumph-5", "rock-ruler")
    party.trick(challenge, wren, "excuse", "triumph-5")
    party.ben.do(
        compels.accept_compel, compel_id=gm.do(compels.offer_compel, **party.compel_input(None, "rock-dragon", moth))
    )
    party.settle(challenge)
    conceded = party.deal("rock-lover")
    party.will_deal(earned)
    party.ann.do(settling.concede_challenge, challenge_id=conceded)
    party.draw(party.deal("rock-seeker", moth), "rock-home")


@pytest.mark.parametrize(
    ("secret", "knower"),
    [
        ({"sleeve": "serpent-home", "earned": "serpent-lover"}, "ann"),
        ({"tray": "serpent-home"}, "gm"),
        ({"gm_sleeve": "serpent-home"}, "gm"),
        ({"prepared": True}, "gm"),
    ],
    ids=["a Sleeve", "the tray", "the GM's Sleeve", "things prepared in secret"],
)
def test_twin_games_look_the_same_to_all_but_the_one_who_knows(open_table, chance, secret, knower):
    twins = []
    for difference in ({}, secret):
        twins.append(party := Party(open_table("TOURISTS"), chance))
        party.table.compare_with_fresh_reads = False
        play(party, **difference)
    for name in ("gm", "ann", "ben", "spectator"):
        first, second = (getattr(party, name).everything_heard() for party in twins)
        assert (first != second) if name == knower else (first == second), name
