"""Event fields whose names other events use with another type."""

from games.api.schema.twins import twin
from games.rulesets.tourists.commands.voiding import CardVoided

twin(CardVoided, "replacement", "replacement_card")
