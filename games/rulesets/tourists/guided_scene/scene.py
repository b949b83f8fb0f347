"""The scene's cast, and what the table does as GM in any lesson."""

from functools import partial

from django.utils.translation import gettext

from games.engine.moves import Move
from games.engine.table.state import TableState
from games.features.campaigns.commands.campaigns import rename_campaign
from games.features.characters.commands.characters import create_character
from games.features.guided_scenes.lessons import Advice, GuidedScene
from games.features.scenes.commands import begin_scene, prepare_scene
from games.features.sessions.commands import start_session
from games.rulesets.tourists.checks import challenges as checks
from games.rulesets.tourists.commands.aftermath import put_away_challenge
from games.rulesets.tourists.commands.aspects import add_aspect
from games.rulesets.tourists.commands.compel_aspects import put_away_compel
from games.rulesets.tourists.commands.creation import finish_tourist, set_attributes
from games.rulesets.tourists.commands.drawing import deal_challenge
from games.rulesets.tourists.commands.framing import ChallengeTerms, answer_specialty, revise_challenge
from games.rulesets.tourists.guided_scene.challenges import FirstChallenge, FirstTrick, advise_on_challenge
from games.rulesets.tourists.guided_scene.compels import CompelOfTheGm, CompelOfYourOwn
from games.rulesets.tourists.guided_scene.supply import refill_deck
from games.rulesets.tourists.models import AspectKind
from games.rulesets.tourists.rules.challenge import ChallengeState
from games.rulesets.tourists.state.play import Play

_USUAL_RANK = 2


class LastTrain(GuidedScene):
    lessons = (FirstChallenge(), CompelOfTheGm(), FirstTrick(), CompelOfYourOwn())

    def furnish(self, gm: Move, player: Move) -> None:
        rename_campaign(gm, name=gettext("The Last Train to Last Summer"))
        hero_id = create_character(player, name=gettext("Auntie Meridian"))
        set_attributes(player, character_id=hero_id, rock=4, paper=3, blades=1, serpent=2, unknown=5)
        add_aspect(player, holder_id=hero_id, text=gettext("An umbrella for every apocalypse"))
        add_aspect(player, holder_id=hero_id, text=gettext("Wrote the guidebook to everywhere"))
        weakness = gettext("Cannot let a wrong fact go uncorrected")
        add_aspect(player, holder_id=hero_id, text=weakness, kind=AspectKind.WEAKNESS)
        finish_tourist(player, character_id=hero_id)
        scene_id = prepare_scene(
            gm,
            name=gettext("The Terminus of All Lines"),
            description=gettext(
                "Every line from here ends in a different century. The train to Last Summer leaves in five minutes, "
                "and a goat has eaten your ticket."
            ),
        )
        for text in (gettext("Steam as thick as porridge"), gettext("A runaway luggage trolley")):
            add_aspect(gm, holder_id=scene_id, text=text)
        start_session(gm)
        begin_scene(gm, scene_id=scene_id)

    def opening(self) -> Advice:
        return Advice(
            "welcome",
            gettext(
                "The table is your GM for five minutes. The cards are truly shuffled, so nobody knows how this ends. "
                "Press any word with a dotted line to learn what it means."
            ),
            story=gettext("You are Auntie Meridian, who writes guidebooks to other dimensions, and you are late."),
            button=gettext("Begin"),
        )

    def closing(self) -> Advice:
        return Advice(
            "end",
            gettext("Challenges, Tricks and Compels are the heart of the game. It is better still with friends."),
            story=gettext("One way or another, you reach Last Summer in time for tea. You give it four stars."),
        )

    def serve(self, gm: Move) -> None:
        refill_deck(gm)
        for challenge in Play(gm.table).open_challenges():
            if challenge.state != ChallengeState.FRAMING or not challenge.attribute:
                continue
            if checks.specialty_waits(challenge):
                answer_specialty(gm, challenge_id=challenge.id, agreed=True)
            if challenge.rank is None:
                revise_challenge(gm, challenge_id=challenge.id, terms=ChallengeTerms(rank=_USUAL_RANK))
            deal_challenge(gm, challenge_id=challenge.id)

    def interruption(self, table: TableState) -> Advice | None:
        play = Play(table)
        teaches_tricks = table.campaign.guide_lesson == FirstTrick.key and not table.campaign.guide_outcome
        advise = partial(advise_on_challenge, play, teaches_tricks=teaches_tricks)
        return next(map(advise, play.open_challenges()), None)

    def clear_stage(self, gm: Move) -> None:
        play = Play(gm.table)
        for challenge_id in list(play.challenges):
            put_away_challenge(gm, challenge_id=challenge_id)
        for compel_id in list(play.compels):
            put_away_compel(gm, compel_id=compel_id)


SCENE = LastTrain()
