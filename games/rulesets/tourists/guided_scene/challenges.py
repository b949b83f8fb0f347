"""The lessons on Challenges and Tricks."""

from abc import abstractmethod
from functools import partial

from django.utils.translation import gettext

from games.core.languages import isolated
from games.engine.moves import Move
from games.engine.table.state import TableState
from games.features.guided_scenes.lessons import Advice, Lesson, hero_of
from games.rulesets.tourists.commands.drawing import deal_challenge
from games.rulesets.tourists.commands.framing import ChallengeTerms, start_challenge
from games.rulesets.tourists.commands.settling import ChallengeConceded, ChallengeSettled, settle_challenge
from games.rulesets.tourists.guided_scene.supply import refill_sleeve
from games.rulesets.tourists.models import Challenge
from games.rulesets.tourists.rules.cards import Suit
from games.rulesets.tourists.rules.challenge import ChallengeState
from games.rulesets.tourists.state.play import Play

_HIGHEST_TRIUMPH = 21


def advise_on_challenge(play: Play, challenge: Challenge, *, teaches_tricks: bool) -> Advice:
    if challenge.state == ChallengeState.FRAMING:
        text = gettext("Press “State your terms” and choose an Attribute. I will then deal.")
        return Advice("framing", text, subject_id=challenge.id)
    trick_is_due = teaches_tricks and not play.tricks_in(challenge)
    key, text = _before_a_trick(play, challenge) if trick_is_due else _on_the_cards(play, challenge)
    if challenge.state == ChallengeState.DEALT and challenge.objective:
        # On a phone, the head of the Challenge is scrolled out of sight.
        objective = gettext("Your Objective: “{objective}”.").format(objective=isolated(challenge.objective))
        text = f"{objective} {text}"
    if challenge.state != ChallengeState.STOPPED or key.startswith("trick"):
        return Advice(key, text, subject_id=challenge.id)
    settle = partial(settle_challenge, challenge_id=challenge.id, revision=challenge.revision)
    return Advice(key, text, subject_id=challenge.id, button=gettext("Settle the Challenge"), then=settle)


def _on_the_cards(play: Play, challenge: Challenge) -> tuple[str, str]:
    reckoning = play.reckoning(challenge)
    if challenge.state == ChallengeState.STOPPED:
        return _on_stopping(play, challenge)
    if not reckoning.obstacles:
        return "unopposed", gettext(
            "The Excuse has left me with no card, so you cannot fail. Press Stop, or Draw: cards of one figure raise "
            "the Effect, and reversed cards the Cost."
        )
    if reckoning.success:
        return "winning", gettext(
            "You beat all my cards, so Stop would succeed. Or draw on: cards of one figure raise the Effect, but "
            "reversed cards raise the Cost."
        )
    if any(obstacle.card.triumph == _HIGHEST_TRIUMPH for obstacle in reckoning.obstacles):
        return "unbeatable", gettext(
            "Nothing beats Triumph XXI. Give up, or cover it with a Trick: press a card in your Sleeve, then an "
            "Aspect, then the Triumph."
        )
    if not challenge.has_drawn:
        return "dealt", gettext("To succeed, beat all my cards. Under each is what beats it. Press Draw.")
    if reckoning.cost:
        return "costly", gettext(
            "Reversed cards now outnumber your Attribute, so this has a Cost, win or lose. At 5 it is a Wipe Out. "
            "Draw again, or Stop and fail."
        )
    return "drawing", gettext(
        "I still have a card unbeaten, so draw again. Reversed cards on either side add to the Cost, but your "
        "Attribute absorbs the first few."
    )


def _on_stopping(play: Play, challenge: Challenge) -> tuple[str, str]:
    if challenge.drew_excuse:
        return "excuse", gettext("You drew the Excuse, which always ends the drawing. The cards stand as they lie.")
    if play.reckoning(challenge).wipe_out:
        return "wipe-out", gettext(
            "The Cost has reached 5: a Wipe Out, which ends the drawing. It does not undo a success, but it hurts."
        )
    return "stopped", gettext("The drawing is over. The GM leaves a moment for last Tricks, and then settles.")


def _before_a_trick(play: Play, challenge: Challenge) -> tuple[str, str]:
    can_cover = bool(play.layout(challenge).tops())
    if challenge.state == ChallengeState.DEALT:
        return "draw-first", gettext("This one is harder, but you have cards up your Sleeve. First, draw a card.")
    if not can_cover:
        return _on_stopping(play, challenge)
    if play.reckoning(challenge).success:
        return "trick-to-improve", gettext(
            "You are winning, and a Trick can improve on that. Press a card in your Sleeve, then an Aspect that "
            "helps, then a card to cover. A reversed one is a good choice."
        )
    return "trick", gettext(
        "Now play a Trick. Press a card in your Sleeve, then an Aspect that helps, then one of my cards that you "
        "have not beaten. Yours covers it, and counts in its place."
    )


class _ChallengeLesson(Lesson):
    """It deals again until a Challenge of the hero's has taught what it should."""

    @abstractmethod
    def terms(self) -> ChallengeTerms: ...

    def begin(self, gm: Move) -> None:
        challenge_id = start_challenge(gm, character_id=hero_of(gm.table).character_id, terms=self.terms())
        deal_challenge(gm, challenge_id=challenge_id)

    def deal_again(self, table: TableState, outcome: str) -> Advice:
        if outcome == "conceded":
            text = gettext(
                "You conceded: you fail at no Cost, and gain a card for your Sleeve. That is often wise. "
                "Now try it the other way, and draw."
            )
        else:
            text = gettext("That Challenge ended before the lesson did. Let us try it again.")
        return Advice(outcome or "again", text, button=gettext("Deal again"), then=self.begin)


def _just_ended(gm: Move) -> Challenge | None:
    """The hero's Challenge, if this move settled or conceded it."""
    hero_id, ends = hero_of(gm.table).character_id, (ChallengeSettled.__name__, ChallengeConceded.__name__)
    if not any(entry.kind in ends and entry.character_id == hero_id for entry in gm.entries):
        return None
    return next(iter(Play(gm.table).challenges.where(character_id=hero_id)), None)


def _result(play: Play, challenge: Challenge) -> str:
    if challenge.state == ChallengeState.CONCEDED:
        return "conceded"
    return "success" if play.reckoning(challenge).success else "failure"


def _aftermath_id(table: TableState) -> str | None:
    return next(iter(Play(table).challenges), None)


class FirstChallenge(_ChallengeLesson):
    key = "challenge"

    def title(self) -> str:
        return gettext("A Challenge")

    def terms(self) -> ChallengeTerms:
        return ChallengeTerms(
            objective=gettext("Talk your way past the ticket inspector"),
            means=gettext("Quoting the railway’s own rules"),
            attribute=Suit.PAPER,
            reach=gettext("He salutes you"),
            risk=gettext("Your hat, and your dignity"),
            rank=2,
        )

    def respond(self, gm: Move) -> str | None:
        if gm.campaign.guide_outcome in ("success", "failure") or not (challenge := _just_ended(gm)):
            return None
        return _result(Play(gm.table), challenge)

    def advise(self, table: TableState, outcome: str) -> Advice:
        if outcome == "success":
            story = gettext("The inspector finds rule 114, on goats, and lifts the barrier.")
            text = gettext(
                "The Effect says how well it went, and the Cost what you paid, each up to 5. With friends, you would "
                "now tell the story from the cards."
            )
        elif outcome == "failure":
            story = gettext("The inspector is unmoved. He sends you the long way round, through Left Luggage.")
            text = gettext(
                "You failed, and the story goes on by another road. Any Cost is paid all the same. With friends, you "
                "would now tell it from the cards."
            )
        else:
            return self.deal_again(table, outcome)
        return Advice(outcome, text, story, _aftermath_id(table), button=gettext("Go on"))


class FirstTrick(_ChallengeLesson):
    key = "trick"

    def title(self) -> str:
        return gettext("A Trick")

    def terms(self) -> ChallengeTerms:
        return ChallengeTerms(
            objective=gettext("Catch the train as it pulls out"),
            means=gettext("A most undignified sprint"),
            attribute=Suit.SERPENT,
            reach=gettext("You land in first class"),
            risk=gettext("Your luggage stays behind"),
            rank=3,
        )

    def respond(self, gm: Move) -> str | None:
        if gm.campaign.guide_outcome:
            return None
        play, challenge = Play(gm.table), _just_ended(gm)
        if challenge and play.tricks_in(challenge):
            return "success" if _result(play, challenge) == "success" else "failure"
        if not any(map(play.tricks_in, play.open_challenges())):
            refill_sleeve(gm)
        return None

    def advise(self, table: TableState, outcome: str) -> Advice:
        if not outcome:
            conceded = Play(table).challenges.count(state=ChallengeState.CONCEDED)
            return self.deal_again(table, "conceded" if conceded else "")
        if outcome == "success":
            story = gettext("You hook the last carriage with your umbrella, and are hauled aboard.")
        else:
            story = gettext("The train steams off without you. The next is due in a century.")
        text = gettext(
            "Each Trick spends a card, and each Aspect serves you once in a Challenge. You can also play Tricks in "
            "your friends’ Challenges."
        )
        return Advice(outcome, text, story, _aftermath_id(table), button=gettext("Go on"))
