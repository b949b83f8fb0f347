"""Voiding a card that the table has seen in a Challenge."""

from django.utils.translation import gettext

from games.core.limits import Key, Line, Revision
from games.core.refusals import Refusal, refuse_any
from games.engine.log.audiences import EVERYONE
from games.engine.log.events import Event, Mention, event, mention
from games.engine.log.topics import LogStep, StepRole
from games.engine.moves import By, Move, command
from games.engine.shapes import ID
from games.rulesets.tourists import entities
from games.rulesets.tourists.checks import challenges as checks
from games.rulesets.tourists.commands.challenge_steps import challenge_step
from games.rulesets.tourists.commands.framing import ensure_seen
from games.rulesets.tourists.commands.oracle import announce_personal_cards
from games.rulesets.tourists.commands.settling import give_back
from games.rulesets.tourists.entities.cards import Card
from games.rulesets.tourists.models import Challenge, DeckCard, TrickSource
from games.rulesets.tourists.rules import challenge as rules
from games.rulesets.tourists.rules.cards import LaidCard
from games.rulesets.tourists.rules.challenge import ChallengeSide, Lying
from games.rulesets.tourists.rules.codes import TouristCode
from games.rulesets.tourists.state.pack import take
from games.rulesets.tourists.state.play import Play


@event("{actor} voids {card} in the Challenge of {character}.")
class CardVoided(Event):
    """The GM voided a card, which went back to where it came from."""

    character: Mention
    "Who faces the Challenge."
    card: Card
    "The card."
    replacement: Card | None
    "For one of the GM's dealt cards, the one that was dealt in its place."
    reason: str
    "Why."

    def sentence(self) -> str:
        return super().sentence() + gettext("[ In its place comes {replacement}.][ {reason}]")

    def step(self) -> LogStep:
        return challenge_step(self.character, StepRole.DETAIL)


def _lift_cover(play: Play, challenge: Challenge, row: DeckCard) -> None:
    """Removes a cover. Removing a Trick's last card deletes the Trick, so its Aspect can be used again."""
    trick = next(trick for trick in play.tricks_in(challenge) if trick.id == row.trick_id)
    play.pack.put_back([row])
    if trick.source == TrickSource.GM_SLEEVE:
        play.pack.to_gm_sleeve([row], challenge.id)
    else:
        give_back(play, trick, [row])
    if not any(other.trick_id == trick.id for other in play.pack.rows):
        trick.delete()
    challenge.advance(rules.after_trick(challenge.progress, play.reckoning(challenge)))


def _deal_again(move: Move, play: Play, challenge: Challenge, row: DeckCard) -> LaidCard:
    (fresh,) = play.pack.pick(move.chance, 1)
    laid = LaidCard(fresh.card, move.chance.coin())
    play.pack.lay(fresh, challenge.id, Lying(laid, ChallengeSide.GM, None if laid.card.excuse else row.pile))
    play.pack.put_back([row])
    challenge.save_revision()
    return laid


@command(By.GM, answers=entities.Challenge)
def void_card(
    move: Move, *, challenge_id: ID, card_key: Key, reason: Line = "", revision: Revision | None = None
) -> str:
    """Void a card in an open Challenge, in front of the table. It goes back to where it came from.

    That can be the player's last draw, or a cover that lies on top. Before the first draw it can be one of the
    dealt cards, and another is dealt in its place.

    Args:
        challenge_id: The Challenge.
        card_key: One of its `voidableCards`.
        reason: Why, for the table.
        revision: The revision that you saw.
    """
    play = Play(move.table)
    challenge = play.challenge(challenge_id)
    refuse_any(rules.cards_needed(challenge.progress.state))
    ensure_seen(challenge, revision)
    if card_key not in {lying.laid.card.key for lying in checks.voidable(play, challenge)}:
        raise Refusal(TouristCode.CARD_CANNOT_BE_VOIDED, "card_key")
    row, dealt = take(play.pack.in_challenge(challenge.id), card_key), None
    lying = row.lying
    if lying.trick_id:
        _lift_cover(play, challenge, row)
    elif lying.side is ChallengeSide.GM:
        dealt = _deal_again(move, play, challenge, row)
    else:
        play.pack.put_back([row])
        challenge.advance(rules.after_void(play.layout(challenge), play.reckoning(challenge)))
    pc, replacement = play.placements[challenge.character_id], Card.of(dealt) if dealt else None
    voided = CardVoided(character=mention(pc), card=Card.of(lying.laid), replacement=replacement, reason=reason)
    move.log(voided, EVERYONE, about=pc)
    announce_personal_cards(move, play, [dealt] if dealt else [])
    return challenge.id
