"""The lesson on spending a Hero Point."""

from django.utils.translation import gettext

from games.engine.moves import Move
from games.engine.table.state import TableState
from games.features.guided_scenes.lessons import Advice, Lesson, hero_of
from games.rulesets.beyond.commands.hero_points import award_hero_point
from games.rulesets.beyond.commands.roll_events import DieKept, DieThrown
from games.rulesets.beyond.commands.wishes import WishSettled
from games.rulesets.beyond.models import HeroPointEntry, Wish
from games.rulesets.beyond.rules.hero_points import AwardReason, LedgerReason
from games.rulesets.beyond.rules.rolls import RollVerdict
from games.rulesets.beyond.state.personas import Persona
from games.rulesets.beyond.state.table import InPlay

# The entries of a move that pays, or that finishes a roll which was paid for.
_PAYMENTS = (DieThrown.__name__, DieKept.__name__, WishSettled.__name__)


def advise_on_wish(hero: Persona, wish: Wish) -> Advice | None:
    if not hero.vitals.hero_points:
        return None
    text = gettext("The greater the wish, the higher the GM’s price. I ask one Hero Point: pay it, or withdraw.")
    return Advice("priced", text, subject_id=wish.id)


class SpendingAHeroPoint(Lesson):
    key = "hero-point"

    def title(self) -> str:
        return gettext("A Hero Point")

    def respond(self, gm: Move) -> str | None:
        hero = InPlay(gm.table, hero_of(gm.table))
        last = HeroPointEntry.objects.filter(placement=hero.who.placement).order_by("number").last()
        is_paid_now = any(entry.kind in _PAYMENTS for entry in gm.entries)
        if last is None or last.change > 0 or not is_paid_now:
            if not (hero.who.vitals.hero_points or gm.campaign.guide_outcome):
                note = gettext("one more, to learn with")
                award_hero_point(gm, character_id=hero.who.id, reason=AwardReason.OTHER, note=note)
            return None
        if last.reason == LedgerReason.WISH:
            return "wish"
        return "won" if any(roll.verdict and roll.verdict.succeeds for roll in hero.rolls) else "lost"

    def advise(self, table: TableState, outcome: str) -> Advice:
        if not outcome:
            return self._how_to_spend(InPlay(table, hero_of(table)))
        story = {
            "wish": gettext("And so it is. The crab did not see that coming, and raises its claws."),
            "won": gettext("The crab is out of arguments. It still has claws."),
            "lost": gettext("Even heroes miss. The crab has heard enough, and raises its claws."),
        }[outcome]
        text = gettext(
            "A Hero Point buys another try, overturns a 1, or pays for a wish. You earn more with your own wits, "
            "such as by outguessing the GM."
        )
        return Advice(outcome, text, story, button=gettext("Go on"))

    def _how_to_spend(self, hero: InPlay) -> Advice:
        for roll in hero.rolls:
            if roll.verdict is RollVerdict.CRITICAL_FAILURE:
                text = gettext("You have a Hero Point, and only that can undo a 1. Press “Overturn the 1”.")
                return Advice("overturn", text, subject_id=roll.id)
            if roll.verdict is RollVerdict.FAILURE:
                text = gettext("You have a Hero Point, which buys one more throw after a miss. Press “Another try”.")
                return Advice("try-again", text, subject_id=roll.id)
        text = gettext(
            "You have a Hero Point, and no miss to spend it on, so steer the story instead. Press the star at the "
            "foot of the stage, and ask for something: that the crab owes you money, say."
        )
        return Advice("ask", text)
