"""What N-Dimensional Tourists stores."""

from games.rulesets.tourists.models.aspects import (
    SETTING_ID,
    Aspect,
    AspectKind,
    AspectOrigin,
    HeldCardsUse,
    StoryObject,
)
from games.rulesets.tourists.models.cards import CardPlace, DeckCard, Tray
from games.rulesets.tourists.models.challenges import Challenge, Trick, TrickSource
from games.rulesets.tourists.models.compels import Compel, CompelTarget
from games.rulesets.tourists.models.faces import OwnFace
from games.rulesets.tourists.models.oracle_decks import OracleDeck, OracleDeckCard
from games.rulesets.tourists.models.sheets import Sheet
from games.rulesets.tourists.models.spreads import OwnSpread, SpreadYield
from games.rulesets.tourists.models.suggestions import TouristSuggestion

__all__ = [
    "SETTING_ID",
    "Aspect",
    "AspectKind",
    "AspectOrigin",
    "CardPlace",
    "Challenge",
    "Compel",
    "CompelTarget",
    "DeckCard",
    "HeldCardsUse",
    "OracleDeck",
    "OracleDeckCard",
    "OwnFace",
    "OwnSpread",
    "Sheet",
    "SpreadYield",
    "StoryObject",
    "TouristSuggestion",
    "Tray",
    "Trick",
    "TrickSource",
]
