"""A Challenge's deal, and the player's draws."""

from django.utils.translation import gettext

from games.core.limits import Revision
from games.core.refusals import refuse_any
from games.engine.log.audiences import EVERYONE
from games.engine.log.events import Event, LogPart, Mention, event, mention, words
from games.engine.log.topics import LogStep, StepRole
from games.engine.moves import By, Move, command
from games.engine.shapes import ID
from games.features.characters.commands.characters import mark_tried
from games.rulesets.tourists import entities
from games.rulesets.tourists.checks import challenges as checks
from games.rulesets.tourists.commands.challenge_steps import challenge_step
from games.rulesets.tourists.commands.framing import ensure_seen
from games.rulesets.tourists.commands.oracle import announce_personal_cards
from games.rulesets.tourists.commands.settling import concede_challenge
from games.rulesets.tourists.entities.cards import Card
from games.rulesets.tourists.models import Challenge
from games.rulesets.tourists.rules import challenge as rules
from games.rulesets.tourists.rules.cards import LaidCard, Suit
from games.rulesets.tourists.rules.challenge import ChallengeSide, ChallengeState
from games.rulesets.tourists.rules.ladder import word_for
from games.rulesets.tourists.state.play import Play


@event(
    "{character} tries[ “{objective}”][, by “{means}”,] with {attribute} {score} against Rank {rank} ({rank_word})."
    "[ The Reach: “{reach}”.][ The Risk: “{risk}”.][ {actor} dealt {cards}.]"
)
class ChallengeDealt(Event):
    """The terms of a Challenge are fixed, and the GM's cards are down."""

    character: Mention
    "Who faces it."
    objective: str
    "What they want."
    means: str
    "How they go about it."
    attribute: Suit
    "The Attribute that counts."
    score: int
    "Its number, with any Specialty."
    reach: str
    "The best that can come of it."
    risk: str
    "What it may cost."
    rank: int
    "The Rank."
    cards: list[Card]
    "The GM's cards. The Excuse, if it came, is the last."
    gm_sleeve_size: int
    "How many cards the GM got for Tricks. In a group, only the first deal gives any."

    @property
    def rank_word(self) -> LogPart:
        return words(gettext(word_for(self.rank)))

    def sentence(self) -> str:
        sentences = [super().sentence()]
        if self.cards and self.cards[-1].excuse:
            sentences.append(gettext("The Excuse ends the deal."))
        if self.gm_sleeve_size:
            sentences.append(gettext("The GM keeps {gm_sleeve_size} up their Sleeve."))
        return " ".join(sentences)

    def step(self) -> LogStep:
        return challenge_step(self.character, StepRole.DETAIL)


@event("{character} drew {card}.")
class CardDrawn(Event):
    """The player drew a card in a Challenge."""

    character: Mention
    "Who faces it."
    card: Card
    "The card."
    wipe_out: bool
    "Whether the Cost has now reached 5."

    def sentence(self) -> str:
        if self.card.excuse:
            return gettext("{character} drew {card}, and must stop.")
        return gettext("{character} drew {card}: a Wipe Out!") if self.wipe_out else super().sentence()

    def step(self) -> LogStep:
        return challenge_step(self.character, StepRole.DETAIL)


@event("{character} stops drawing.")
class DrawingStopped(Event):
    """The player chose to stop."""

    character: Mention
    "Who faces the Challenge."

    def step(self) -> LogStep:
        return challenge_step(self.character, StepRole.DETAIL)


def _turn_up(move: Move, play: Play, challenge: Challenge, side: ChallengeSide) -> LaidCard:
    (row,) = play.pack.pick(move.chance, 1)
    laid = LaidCard(row.card, move.chance.coin())
    play.pack.lay(row, challenge.id, play.layout(challenge).next_place(laid, side))
    return laid


@command(By.GM, answers=entities.Challenge)
def deal_challenge(move: Move, *, challenge_id: ID, revision: Revision | None = None) -> str:
    """Fix the terms, and deal as many cards as the Rank. The Excuse ends the deal. Then the GM's Sleeve is dealt.

    Args:
        challenge_id: The Challenge.
        revision: The revision that you saw, so that you do not deal on terms that have just changed.
    """
    play = Play(move.table)
    challenge = play.challenge(challenge_id)
    refuse_any(checks.cannot_deal(play, challenge))
    ensure_seen(challenge, revision)
    rank, score = challenge.rank or 0, play.score(challenge) or 0
    dealt: list[LaidCard] = []
    while len(dealt) < rank and not (dealt and dealt[-1].card.excuse):
        dealt.append(_turn_up(move, play, challenge, ChallengeSide.GM))
    kept = challenge.gm_cards_due
    play.pack.to_gm_sleeve(play.pack.pick(move.chance, kept), challenge.id)
    if challenge.group_key and not challenge.group_sleeve_dealt:
        for member in (challenge, *play.companions(challenge)):
            member.save_changes(group_sleeve_dealt=True)
    challenge.state, challenge.score = ChallengeState.DEALT, score
    challenge.save_revision()
    pc = play.placements[challenge.character_id]
    mark_tried(pc)
    told = ChallengeDealt(
        character=mention(pc),
        objective=challenge.objective,
        means=challenge.means,
        attribute=Suit(challenge.stand_in or challenge.attribute),
        score=score,
        reach=challenge.reach,
        risk=challenge.risk,
        rank=rank,
        cards=[Card.of(laid) for laid in dealt],
        gm_sleeve_size=kept,
    )
    move.log(told, EVERYONE, about=pc)
    announce_personal_cards(move, play, dealt)
    return challenge.id


@command(By.PLAYER, answers=entities.Challenge)
def draw_card(move: Move, *, challenge_id: ID, revision: Revision | None = None) -> str:
    """Draw one card in your Challenge. The Excuse, or a Cost of 5, stops the drawing.

    Args:
        challenge_id: The Challenge.
        revision: The revision that you saw, if you would not draw after a Trick that you have not seen.
    """
    play = Play(move.table)
    challenge = play.challenge(challenge_id)
    refuse_any(checks.not_the_player(play, move.viewer, challenge), checks.cannot_draw(play, challenge))
    ensure_seen(challenge, revision)
    laid = _turn_up(move, play, challenge, ChallengeSide.PLAYER)
    reckoning, pc = play.reckoning(challenge), play.placements[challenge.character_id]
    challenge.advance(rules.after_draw(laid, reckoning))
    move.log(CardDrawn(character=mention(pc), card=Card.of(laid), wipe_out=reckoning.wipe_out), EVERYONE, about=pc)
    announce_personal_cards(move, play, [laid])
    return challenge.id


@command(By.PLAYER, answers=entities.Challenge)
def stop_drawing(move: Move, *, challenge_id: ID, revision: Revision | None = None) -> str:
    """Stop, and leave time for last Tricks. Before the first draw, with GM cards on the table, this concedes.

    Args:
        challenge_id: Your PC's Challenge.
        revision: The revision that you saw, if you would not stop after a Trick that you have not seen.
    """
    play = Play(move.table)
    challenge = play.challenge(challenge_id)
    state = challenge.progress.state
    refuse_any(checks.not_the_player(play, move.viewer, challenge), rules.cannot_stop(state))
    ensure_seen(challenge, revision)
    if rules.cannot_concede(state, play.reckoning(challenge)) is None:
        return concede_challenge(move, challenge_id=challenge_id)
    challenge.advance(rules.after_stop(challenge.progress))
    pc = play.placements[challenge.character_id]
    move.log(DrawingStopped(character=mention(pc)), EVERYONE, about=pc)
    return challenge.id
