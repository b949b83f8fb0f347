"""Campaigns with something of every kind in them."""

from games.engine.callers import Caller
from games.engine.write.transaction import writing
from games.features.joining.commands.ready_made import open_ready_made
from games.features.maps.commands import maps
from games.features.notes.commands import create_note
from games.features.scenes import commands as scenes
from games.features.tracks.commands import add_track
from games.features.webhooks import commands as webhooks
from games.models import Campaign, WebhookKind
from games.rulesets.tourists.commands import cast, deck, oracle_decks, own_spreads


def furnished(person, ruleset, mark):
    """The GM's seat. `mark` is in the campaign's name, and in those of what is added to the ready-made one."""
    gm = open_ready_made(Caller(person.user.id), None, ruleset)
    Campaign.objects.filter(pk=gm.campaign_id).update(expires_at=None, name=f"{mark} campaign")
    with writing(gm.campaign_id, lambda _: gm) as move:
        scene = scenes.prepare_scene(move, name=f"{mark} scene")
        add_track(move, scene_id=scene, name=f"{mark} track")
        create_note(move, title=f"{mark} note")
        maps.prepare_map(move, name=f"{mark} map", columns=4, rows=4, scene_id=scene)
        webhooks.add_webhook(move, name=f"{mark} hook", kind=WebhookKind.GENERIC, url="https://hooks.invalid/path")
        if ruleset == "TOURISTS":
            cast.create_object(move, name=f"{mark} object", secret=True)
            deck.reword_card(move, card_key="excuse", title=f"{mark} card")
            cards = [oracle_decks.OracleDeckCardInput(title=f"{mark} omen")]
            oracle_decks.add_oracle_deck(move, name=f"{mark} deck", cards=cards)
            own_spreads.add_spread(move, name=f"{mark} spread", questions=[f"{mark} question"])
    return gm
