"""The lessons on presenting a trope, and on rerolling."""

from abc import abstractmethod

from django.utils.translation import gettext

from games.engine.moves import Move
from games.engine.table.state import TableState
from games.features.guided_scenes.lessons import Advice, Lesson, hero_of
from games.rulesets.beyond.commands.attempts import call_for_roll
from games.rulesets.beyond.commands.roll_events import DieKept, DieThrown
from games.rulesets.beyond.models import Roll
from games.rulesets.beyond.rules.rolls import RollState, RollVerdict, ThrowCause
from games.rulesets.beyond.state.table import InPlay


def advise_on_roll(roll: Roll, *, teaches_rerolls: bool) -> Advice:
    if roll.state == RollState.CALLED:
        text = gettext(
            "Press “Present a trope”, and pick one that could help. Your Core trope gives three rerolls, a Major two "
            "and a Minor one."
        )
        if teaches_rerolls:
            text = gettext("This will be hard, and you will want rerolls. Present the best trope that you can argue.")
        return Advice("called", text, subject_id=roll.id)
    if roll.state != RollState.DECIDING:
        text = gettext(
            "I agree, and the Target Number is {number}. Your die must meet or beat it, and nothing is ever added. "
            "Press Throw."
        )
        return Advice("agreed", text.format(number=roll.target_number), subject_id=roll.id)
    if roll.task.verdict(roll.dice.last or 0).succeeds:
        text = gettext("That is enough, so keep it. A reroll would replace this die, for better or worse.")
        return Advice("enough", text, subject_id=roll.id)
    text = gettext("That falls short, but your trope lets you reroll. The new die stands, and a 1 must be taken.")
    return Advice("short", text, subject_id=roll.id)


def just_finished(gm: Move) -> Roll | None:
    """The hero's roll, if this move made it final."""
    hero = hero_of(gm.table)
    dice = (DieThrown.__name__, DieKept.__name__)
    if not any(entry.kind in dice and entry.character_id == hero.character_id for entry in gm.entries):
        return None
    roll = next((roll for roll in reversed(InPlay(gm.table, hero).rolls) if roll.throws), None)
    return roll if roll and roll.verdict else None


def _critical(outcome: str) -> str:
    if outcome == RollVerdict.CRITICAL_SUCCESS:
        return gettext("A 20 is a critical success, whatever the number, and ends the roll.")
    if outcome == RollVerdict.CRITICAL_FAILURE:
        return gettext("A 1 is a critical failure. No reroll can replace it, though a Hero Point can.")
    return ""


class _RollLesson(Lesson):
    """It calls for the roll again until one has taught what it should. The outcome is then that roll's verdict."""

    @abstractmethod
    def call(self) -> str: ...

    @abstractmethod
    def missing_from(self, gm: Move, roll: Roll) -> str:
        """The outcome of a final roll that did not teach the lesson. Empty if it did."""

    def begin(self, gm: Move) -> None:
        call_for_roll(gm, character_ids=[hero_of(gm.table).character_id], call=self.call())

    def respond(self, gm: Move) -> str | None:
        roll = just_finished(gm)
        if roll is None:
            return None
        is_learnt = gm.campaign.guide_outcome in RollVerdict.__members__
        return str(roll.verdict) if is_learnt else self.missing_from(gm, roll) or str(roll.verdict)

    def call_again(self, outcome: str) -> Advice:
        texts = {
            "no-trope": gettext("Without a trope you get one throw, and no reroll. Try it again, with a trope."),
            "kept": gettext("You kept your first die, as you always may. Try it again, and see what a reroll does."),
            "one": gettext("A 1 must be taken, whatever rerolls are left. Bad luck! Try it again, to see a reroll."),
            "twenty": gettext("A 20 succeeds at once, and ends the roll. Well thrown! Try it again, to see a reroll."),
        }
        text = texts.get(outcome) or gettext("That roll was called off. Try it again.")
        return Advice(outcome or "again", text, button=gettext("Try it again"), then=self.begin)


class FirstTrope(_RollLesson):
    key = "trope"

    def title(self) -> str:
        return gettext("A trope")

    def call(self) -> str:
        return gettext("Find the way across the mud, in thick fog")

    def missing_from(self, gm: Move, roll: Roll) -> str:
        return "" if roll.rank else "no-trope"

    def advise(self, table: TableState, outcome: str) -> Advice:
        if outcome not in RollVerdict.__members__:
            return self.call_again(outcome)
        if RollVerdict(outcome).succeeds:
            story = gettext("You steer by the smell of the fish market, straight to a customs post run by a crab.")
        else:
            story = gettext("You walk in circles for an hour, and then into a customs post run by a crab.")
        text = gettext("With friends, you argue why your trope fits, and the GM judges. It is never used up.")
        return Advice(outcome, f"{_critical(outcome)} {text}".strip(), story, button=gettext("Go on"))


class FirstReroll(_RollLesson):
    key = "reroll"

    def title(self) -> str:
        return gettext("A reroll")

    def call(self) -> str:
        return gettext("Convince the customs crab that the ferry has right of way")

    def missing_from(self, gm: Move, roll: Roll) -> str:
        every_roll = Roll.objects.filter(placement_id=roll.placement_id).values_list("throws", flat=True)
        if any(throw["cause"] == ThrowCause.REROLL for throws in every_roll for throw in throws):
            return ""
        if not roll.rank:
            return "no-trope"
        criticals = {RollVerdict.CRITICAL_FAILURE: "one", RollVerdict.CRITICAL_SUCCESS: "twenty"}
        return criticals.get(roll.verdict or RollVerdict.FAILURE, "kept")

    def advise(self, table: TableState, outcome: str) -> Advice:
        if outcome not in RollVerdict.__members__:
            return self.call_again(outcome)
        if RollVerdict(outcome).succeeds:
            story = gettext("The crab grants that you are the ferry. It now wants to inspect your passenger.")
        else:
            story = gettext("The crab sees no water, and so no ferry. It reaches for a very large stamp.")
        text = gettext("Rerolls belong to one roll: the next has them all again.")
        return Advice(outcome, f"{_critical(outcome)} {text}".strip(), story, button=gettext("Go on"))
