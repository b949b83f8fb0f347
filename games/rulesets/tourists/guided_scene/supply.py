"""Keeps enough cards in the deck and the Sleeve for the lessons, whatever the player spends or hoards."""

from django.utils.translation import gettext

from games.engine.moves import Move
from games.features.chat.commands.chat import say
from games.features.guided_scenes.lessons import hero_of
from games.rulesets.tourists.commands.settling import cancel_challenge
from games.rulesets.tourists.commands.sleeves import top_up
from games.rulesets.tourists.models import CardPlace
from games.rulesets.tourists.state.play import Play

# Enough for the largest deal, the tray and a new Sleeve.
_LEAST_IN_THE_DECK = 9


def refill_deck(gm: Move) -> None:
    play = Play(gm.table)
    if play.pack.count(CardPlace.DECK) >= _LEAST_IN_THE_DECK:
        return
    say(gm, text=gettext("The deck is nearly empty, so I am gathering the cards in."))
    for challenge in play.open_challenges():
        cancel_challenge(gm, challenge_id=challenge.id)
    pack = Play(gm.table).pack
    pack.put_back(pack.at(CardPlace.SLEEVE) + pack.at(CardPlace.ASPECT))


def refill_sleeve(gm: Move) -> None:
    play = Play(gm.table)
    hero = hero_of(play.table)
    if not play.pack.sleeve(hero.character_id):
        say(gm, text=gettext("Your Sleeve is empty. Since you are learning, here are some more cards."))
        top_up(gm, [hero])
