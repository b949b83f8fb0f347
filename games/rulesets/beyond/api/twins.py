"""Event fields whose names other events use with another type."""

from games.api.schema.twins import twin
from games.rulesets.beyond.commands.hero_points import HeroPointGained, RecapGiven
from games.rulesets.beyond.commands.roll_events import BruiseSpared, DieKept, RollPresented, TargetNumberTold
from games.rulesets.beyond.commands.suggestions import SuggestionSettled
from games.rulesets.beyond.commands.wishes import WishSettled

twin(BruiseSpared, "target", "spared_target")
twin(DieKept, "verdict", "kept_verdict")
twin(HeroPointGained, "reason", "ledger_reason")
twin(RecapGiven, "character", "rewarded_character")
twin(RollPresented, "rank", "trope_rank")
twin(SuggestionSettled, "fate", "suggestion_fate")
twin(TargetNumberTold, "impossible", "told_impossible")
twin(TargetNumberTold, "target_number", "told_target_number")
twin(WishSettled, "fate", "wish_fate")
twin(WishSettled, "price", "settled_price")
