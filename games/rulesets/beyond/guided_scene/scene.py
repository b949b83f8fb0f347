"""The scene's cast, and what the table does as GM in any lesson."""

from django.utils.translation import gettext

from games.engine.moves import Move
from games.engine.table.state import TableState
from games.features.campaigns.commands.campaigns import rename_campaign
from games.features.characters.commands.characters import create_character
from games.features.guided_scenes.lessons import Advice, GuidedScene, hero_of
from games.features.scenes.commands import begin_scene, prepare_scene
from games.features.sessions.commands import start_session
from games.rulesets.beyond.commands.answers import agree_to_roll
from games.rulesets.beyond.commands.cancelling import cancel_roll, rolls_in_view
from games.rulesets.beyond.commands.cast import create_beyond_npcs
from games.rulesets.beyond.commands.earning import decline_trope
from games.rulesets.beyond.commands.tropes import rank_tropes, write_trope
from games.rulesets.beyond.commands.wishes import open_wishes, price_wish
from games.rulesets.beyond.guided_scene.bruises import DealingABruise, TakingABruise, bring_round
from games.rulesets.beyond.guided_scene.hero_points import SpendingAHeroPoint, advise_on_wish
from games.rulesets.beyond.guided_scene.rolls import FirstReroll, FirstTrope, advise_on_roll
from games.rulesets.beyond.models import Trope, TropeProposal
from games.rulesets.beyond.rules.rolls import DIFFICULTIES, OPEN, RollState
from games.rulesets.beyond.rules.tropes import SheetStyle
from games.rulesets.beyond.state.table import InPlay

_TO_HIT = 8
# So high that the first die seldom succeeds, and a reroll is the natural choice.
_TO_NEED_A_REROLL = 18


class CustomsPost(GuidedScene):
    lessons = (FirstTrope(), FirstReroll(), SpendingAHeroPoint(), DealingABruise(), TakingABruise())

    def furnish(self, gm: Move, player: Move) -> None:
        rename_campaign(gm, name=gettext("Nothing to Declare"))
        hero_id = create_character(player, name=gettext("Marrow Quill"))
        tropes = (
            gettext("Ferrywoman who has never lost a passenger"),
            gettext("Swings an oar like a closing argument"),
            gettext("Knows what everyone in town owes, and to whom"),
            gettext("Smells weather a day early"),
            gettext("Cannot leave a knot badly tied"),
            gettext("Has been everybody’s aunt at some point"),
        )
        for position, text in enumerate(tropes):
            write_trope(player, character_id=hero_id, position=position, text=text)
        core_id, *other_ids = Trope.objects.filter(character_id=hero_id).values_list("pk", flat=True)
        rank_tropes(player, character_id=hero_id, core_id=core_id, major_ids=other_ids[:2])
        create_beyond_npcs(
            gm,
            name=gettext("The Customs Crab"),
            sheet_style=SheetStyle.MINION,
            tropes=[gettext("Nothing gets past without a stamp")],
            injury_slots=1,
        )
        scene_id = prepare_scene(
            gm,
            name=gettext("The harbour floor"),
            description=gettext(
                "On Tuesday the sea went out, and it has not come back. You have a passenger to deliver, so you are "
                "making the crossing on foot."
            ),
        )
        start_session(gm, confirmed=True)
        begin_scene(gm, scene_id=scene_id)

    def opening(self) -> Advice:
        return Advice(
            "welcome",
            gettext(
                "The table is your GM for five minutes. Your character is six phrases, called tropes. The die is "
                "truly thrown, so nobody knows how this ends."
            ),
            story=gettext("You are Marrow Quill, the ferrywoman, and the ferry has never once been cancelled."),
            button=gettext("Begin"),
        )

    def closing(self) -> Advice:
        return Advice(
            "end",
            gettext(
                "Tropes, rerolls, Hero Points and bruises are the heart of the game. It is better still with friends."
            ),
            story=gettext("The crab’s shift ends, and it loses all interest. You land your passenger, on time."),
        )

    def serve(self, gm: Move) -> None:
        rolls = list(rolls_in_view(gm))
        for roll in rolls:
            if roll.state == RollState.PRESENTED:
                agree_to_roll(gm, roll_id=roll.id, target_number=_TO_HIT if roll.target else _number_for(gm))
                # The player's own idea takes the place of what was called for.
                for call in rolls:
                    if call.state == RollState.CALLED and call.placement_id == roll.placement_id:
                        cancel_roll(gm, roll_id=call.id)
        for wish in open_wishes(gm).filter(price=None):
            price_wish(gm, wish_id=wish.id, price=1)
        for proposal in TropeProposal.objects.filter(campaign=gm.campaign):
            decline_trope(gm, proposal_id=proposal.id, reason=gettext("A new trope takes more than one scene to earn."))

    def interruption(self, table: TableState) -> Advice | None:
        hero = InPlay(table, hero_of(table))
        if hero.who.injuries.knocked_out:
            text = gettext(
                "All your injury slots are full, so you are knocked out and cannot act. Taking a bruise off brings "
                "you round."
            )
            return Advice("knocked-out", text, button=gettext("Come round"), then=self._bring_hero_round)
        for roll in hero.rolls:
            if roll.state in OPEN:
                return advise_on_roll(roll, teaches_rerolls=table.campaign.guide_lesson == FirstReroll.key)
        return next(filter(None, (advise_on_wish(hero.who, wish) for wish in hero.wishes)), None)

    def clear_stage(self, gm: Move) -> None:
        self._bring_hero_round(gm)

    def _bring_hero_round(self, gm: Move) -> None:
        bring_round(gm, hero_of(gm.table))


def _number_for(gm: Move) -> int:
    return _TO_NEED_A_REROLL if gm.campaign.guide_lesson == FirstReroll.key else DIFFICULTIES["Moderate"]


SCENE = CustomsPost()
