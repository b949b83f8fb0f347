from django.db.models import F
from games.engine.audiences import EVERYONE
from games.engine.events import Event, Mention, event, mention
from games.rulesets.coins.models import CoinSheet

from games.engine.entities import Entity
from games.engine.moves import By, Move, command
from games.engine.shapes import ID, shape


@shape
class CoinTally(Entity):
    """A character's luck so far."""

    character_id: ID
    "The character."
    heads: int
    "How many heads they have tossed."


@event("{character} tossed a coin, for {heads} more heads.")
class CoinTossed(Event):
    """A coin landed."""

    character: Mention
    "Who tossed it."
    heads: int
    "1 or 0."


@command(By.PLAYER, answers=CoinTally)
def toss_coin(move: Move, *, character_id: ID) -> str:
    """Toss a coin.

    Args:
        character_id: One of your characters.
    """
    who, heads = move.own_character(character_id), int(move.chance.coin())
    CoinSheet.objects.filter(character_id=character_id).update(heads=F("heads") + heads)
    move.log(CoinTossed(character=mention(who), heads=heads), EVERYONE, about=who)
    return f"tally:{character_id}"
