"""The lessons on answering a Compel, and on offering one."""

from django.utils.translation import gettext

from games.engine.moves import Move
from games.engine.table.state import TableState
from games.features.guided_scenes.lessons import Advice, Lesson, hero_of
from games.rulesets.tourists.commands.compel_events import CompelAnswered
from games.rulesets.tourists.commands.compels import offer_compel
from games.rulesets.tourists.commands.tray import draw_tray
from games.rulesets.tourists.guided_scene.supply import refill_sleeve
from games.rulesets.tourists.models import AspectKind, CardPlace, Compel
from games.rulesets.tourists.rules.compel import CompelState
from games.rulesets.tourists.state.play import Play


def _latest(table: TableState, payer_id: str | None) -> Compel | None:
    return next(reversed(Play(table).compels.where(payer_id=payer_id)), None)


class CompelOfTheGm(Lesson):
    key = "compelled"

    def title(self) -> str:
        return gettext("The GM’s Compel")

    def begin(self, gm: Move) -> None:
        draw_tray(gm)
        play = Play(gm.table)
        hero_id = hero_of(play.table).character_id
        weaknesses = [aspect for aspect in play.aspects_on(hero_id) if aspect.kind == AspectKind.WEAKNESS]
        # The player may have retired their Weakness, but cannot retire the scene's Aspects.
        aspect = (weaknesses or play.aspects_on(gm.campaign.scene_id or ""))[0]
        offer_compel(
            gm,
            aspect_id=aspect.id,
            card_key=play.pack.at(CardPlace.TRAY)[0].key,
            narration=gettext("you stop to correct the departures board, just as the whistle blows"),
            target_ids=[hero_id],
            harder=True,
        )

    def respond(self, gm: Move) -> str | None:
        compel = _latest(gm.table, None)
        answered = any(entry.kind == CompelAnswered.__name__ for entry in gm.entries)
        if gm.campaign.guide_outcome or not answered or (compel and compel.is_open):
            return None
        return "accepted" if compel else "rejected"

    def advise(self, table: TableState, outcome: str) -> Advice:
        compel = _latest(table, None)
        subject_id = compel.id if compel else None
        if outcome == "accepted":
            story = gettext("The board is now correct. Behind you, the train begins to move.")
            text = gettext("It is true now, and its card is in your Sleeve. Taking trouble is how you earn cards.")
        elif outcome == "rejected":
            story = gettext("You walk past the mistake, with a shudder. But the train is leaving early.")
            text = gettext("Saying no is always free. Had you accepted, its card would have gone to your Sleeve.")
        elif compel:
            text = gettext(
                "A Compel plays a card on an Aspect, to say what follows from it. Mine makes your life harder. "
                "Accept it and the card is yours, or reject it at no cost."
            )
            return Advice("offered", text, subject_id=subject_id)
        else:
            text = gettext("My Compel was called off before you answered it.")
            return Advice("again", text, button=gettext("Offer it again"), then=self.begin)
        return Advice(outcome, text, story, subject_id, button=gettext("Go on"))


class CompelOfYourOwn(Lesson):
    key = "compel"

    def title(self) -> str:
        return gettext("Your own Compel")

    def respond(self, gm: Move) -> str | None:
        if gm.campaign.guide_outcome:
            return None
        compel = _latest(gm.table, hero_of(gm.table).character_id)
        if compel and compel.state == CompelState.ACCEPTED:
            return "true"
        refill_sleeve(gm)
        return None

    def advise(self, table: TableState, outcome: str) -> Advice:
        compel = _latest(table, hero_of(table).character_id)
        subject_id = compel.id if compel else None
        if outcome:
            text = gettext(
                "And so it is: you have changed the story. A Compel on a friend’s character would wait for them to "
                "accept it."
            )
            return Advice(outcome, text, subject_id=subject_id, button=gettext("Go on"))
        text = gettext(
            "Invent your own stroke of luck. Press a card in your Sleeve, then any Aspect, then whom it falls on, "
            "and write what follows. Let the card inspire you."
        )
        return Advice("offer", text, subject_id=subject_id)
