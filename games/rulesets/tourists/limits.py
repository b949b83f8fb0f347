"""The sizes of what a person can send in this game."""

from typing import Annotated

from games.core.limits import Between, Text
from games.rulesets.tourists.rules.cards import TRIUMPH_NUMBERS
from games.rulesets.tourists.rules.ladder import LADDER
from games.rulesets.tourists.rules.sheet import USUAL_SLEEVE_SIZE

ASPECTS_ON_ONE_THING = 100
OBJECTS = 500
PCS_IN_A_GROUP = 20
ACCEPTED_COMPELS_IN_VIEW = 6
WAITING_SUGGESTIONS = 50
EXTRA_CHANGES = 20
ORACLE_DECKS = 20
CARDS_IN_AN_ORACLE_DECK = 1000
CARDS_IN_A_SPREAD = 5
OWN_SPREADS = 20
ASPECT_LENGTH = 500
CARD_TITLE_LENGTH = 80
CARD_READING_LENGTH = 2000

AspectText = Annotated[str, Text(ASPECT_LENGTH, required=True)]
Reason = Annotated[str, Text(500, required=True)]
CardKey = Annotated[str, Text(40, required=True)]
CardTitle = Annotated[str, Text(CARD_TITLE_LENGTH)]
CardReading = Annotated[str, Text(CARD_READING_LENGTH, lines=True)]
TriumphNumber = Annotated[int, Between(TRIUMPH_NUMBERS[0], TRIUMPH_NUMBERS[-1])]
Rung = Annotated[int, Between(LADDER[0], LADDER[-1])]
SleeveSize = Annotated[int, Between(USUAL_SLEEVE_SIZE, 12)]
GmSleeveSize = Annotated[int, Between(0, 20)]
