"""The GM's tray: three private cards, of which one pays for a Compel."""

from django.utils.translation import gettext

from games.core.refusals import refuse_any
from games.engine.log.audiences import EVERYONE
from games.engine.log.events import Event, event
from games.engine.moves import By, Move, command
from games.rulesets.tourists import entities
from games.rulesets.tourists.checks import compels as checks
from games.rulesets.tourists.models import CardPlace
from games.rulesets.tourists.rules.compel import TRAY_SIZE
from games.rulesets.tourists.state.play import Play


@event("{actor} drew three cards into the tray.")
class TrayDrawn(Event):
    """The GM drew cards for a Compel, face down."""

    redraws: int
    "How often they have now drawn afresh since their last Compel."

    def sentence(self) -> str:
        if self.redraws > 1:
            return gettext("{actor} drew the tray afresh, {redraws} times now.")
        return gettext("{actor} drew the tray afresh.") if self.redraws else super().sentence()


@event("{actor} put the tray’s cards back.")
class TrayEmptied(Event):
    """The GM returned the tray's cards without using one."""


def clear_tray(play: Play) -> None:
    play.pack.put_back(play.pack.at(CardPlace.TRAY))
    play.tray.draws = 0
    play.tray.save()


@command(By.GM, answers=entities.Tray)
def draw_tray(move: Move) -> str:
    """Draw three private cards for a Compel, putting back any that the tray holds. The table sees how often."""
    play = Play(move.table)
    refuse_any(checks.cannot_draw_tray(play))
    play.pack.put_back(play.pack.at(CardPlace.TRAY))
    play.pack.to_tray(play.pack.pick(move.chance, TRAY_SIZE))
    play.tray.draws += 1
    play.tray.save()
    move.log(TrayDrawn(redraws=play.tray.redraws), EVERYONE)
    return entities.TRAY_ID


@command(By.GM, answers=entities.Tray)
def empty_tray(move: Move) -> str:
    """Put the tray's cards back in the deck. The next draw still counts as drawing afresh."""
    play = Play(move.table)
    refuse_any(checks.tray_empty(play))
    play.pack.put_back(play.pack.at(CardPlace.TRAY))
    move.log(TrayEmptied(), EVERYONE)
    return entities.TRAY_ID
