"""The lessons on attacking, and on being attacked."""

from django.utils.translation import gettext

from games.engine.moves import Move
from games.engine.table.state import TableState
from games.features.guided_scenes.lessons import Advice, Lesson, hero_of
from games.models import Placement
from games.rulesets.beyond.commands.attempts import roll_as_gm
from games.rulesets.beyond.commands.health import clear_bruise
from games.rulesets.beyond.commands.throws import keep_die, reroll_die
from games.rulesets.beyond.guided_scene.rolls import just_finished
from games.rulesets.beyond.models import Roll
from games.rulesets.beyond.rules.health import AttackBruise
from games.rulesets.beyond.rules.rolls import DIFFICULTIES, RollState
from games.rulesets.beyond.state.table import InPlay


def bring_round(gm: Move, placement: Placement) -> None:
    if InPlay(gm.table, placement).who.injuries.knocked_out:
        clear_bruise(gm, character_id=placement.character_id)


def _crab(table: TableState) -> Placement:
    return table.placements.where(seat_id=None)[0]


class DealingABruise(Lesson):
    key = "attack"

    def title(self) -> str:
        return gettext("A bruise")

    def begin(self, gm: Move) -> None:
        bring_round(gm, _crab(gm.table))

    def respond(self, gm: Move) -> str | None:
        roll = just_finished(gm)
        if roll is None or roll.target is None or gm.campaign.guide_outcome == "hit":
            return None
        return "hit" if roll.bruise == AttackBruise.DEALT else "missed"

    def advise(self, table: TableState, outcome: str) -> Advice:
        if outcome == "hit":
            text = gettext("A successful attack deals one bruise. There is no roll for damage.")
            story = gettext("Your oar rings off its shell like a dinner gong.")
            return Advice(outcome, text, story, button=gettext("Go on"))
        if outcome == "missed":
            return Advice(outcome, gettext("A miss deals no bruise. Press Attack, and swing again."))
        return Advice("attack", gettext("An attack is a roll with a target. Press Attack, and pick a trope for it."))


class TakingABruise(Lesson):
    key = "attacked"

    def title(self) -> str:
        return gettext("Your health")

    def begin(self, gm: Move) -> None:
        crab = _crab(gm.table)
        bring_round(gm, crab)
        roll_id = roll_as_gm(
            gm,
            character_id=crab.character_id,
            attempt=gettext("Stamp the ferrywoman “Refused”"),
            target_number=DIFFICULTIES["Moderate"],
            trope_id=InPlay(gm.table, crab).tropes[0].id,
            target_id=hero_of(gm.table).character_id,
            lock_tropes=True,
        )
        while (roll := Roll.objects.get(pk=roll_id)).state == RollState.DECIDING:
            decide = keep_die if roll.task.verdict(roll.dice.last or 0).succeeds else reroll_die
            decide(gm, roll_id=roll_id)

    def respond(self, gm: Move) -> str:
        rolls = InPlay(gm.table, _crab(gm.table)).rolls
        return "hit" if any(roll.bruise == AttackBruise.DEALT for roll in rolls) else "missed"

    def advise(self, table: TableState, outcome: str) -> Advice:
        if outcome == "hit":
            story = gettext("The crab strikes back, and stamps you smartly on the shin. You take a bruise.")
        else:
            story = gettext("The crab strikes back, misses, and stamps its own foot.")
        text = gettext(
            "The dots under your name are your health. Two bruises fill a slot and make an injury. With every slot "
            "full, you are knocked out."
        )
        return Advice(outcome, text, story, hero_of(table).character_id, button=gettext("Go on"))
