"""The size of everything on a sheet and in a roll."""

from typing import Annotated

from games.core.limits import Between, Text
from games.rulesets.beyond.rules.health import BRUISES_PER_SLOT, MOST_SLOTS
from games.rulesets.beyond.rules.rolls import LEAST_TARGET, SIDES

EARNED_TROPES = 500
ITEMS_PER_LIST = 300
JOURNAL_ENTRIES = 5000
ATTACKS_TOGETHER = 20
CITED_ENTRIES = 10
LONGEST_CLIPPING = 20_000
WAITING_PER_CHARACTER = 20
"""The most that may wait of each kind: calls for a roll, bruises for the GM's yes, wishes, suggestions and proposed
tropes.
"""

SHEET_FIELDS = {
    "age": 200,
    "power": 200,
    "strength": 200,
    "standing": 200,
    "origins": 20_000,
    "family": 20_000,
    "past": 20_000,
    "familiarName": 200,
    "familiar": 4000,
}

TargetNumber = Annotated[int, Between(LEAST_TARGET, SIDES)]
Slots = Annotated[int, Between(1, MOST_SLOTS)]
Bruises = Annotated[int, Between(1, MOST_SLOTS * BRUISES_PER_SLOT)]
Price = Annotated[int, Between(1, 99)]
TropePosition = Annotated[int, Between(0, 5)]
ItemPosition = Annotated[int, Between(0, ITEMS_PER_LIST - 1)]
ShortText = Annotated[str, Text(200)]
Attempt = Annotated[str, Text(500, required=True)]
Remark = Annotated[str, Text(2000, lines=True)]
RequiredRemark = Annotated[str, Text(2000, required=True, lines=True)]
RequiredLongText = Annotated[str, Text(20_000, required=True, lines=True)]
