"""After a Challenge: its narration, and the Aspects that its outcome and its Cost become."""

from games.core.edit_conflicts import ensure_unchanged
from games.core.limits import Former, RequiredProse
from games.core.refusals import Refusal, refuse_any
from games.engine.log.audiences import EVERYONE
from games.engine.log.events import Event, Mention, event, mention
from games.engine.log.topics import STORY
from games.engine.moves import By, Move, command
from games.engine.shapes import ID
from games.models import Presence
from games.rulesets.tourists import entities
from games.rulesets.tourists.checks import challenges as checks
from games.rulesets.tourists.checks.aspects import no_room
from games.rulesets.tourists.commands.aspects import bring_to_light, mention_aspect, write_aspect
from games.rulesets.tourists.commands.oracle import announce_personal_cards
from games.rulesets.tourists.entities.cards import Card
from games.rulesets.tourists.limits import AspectText
from games.rulesets.tourists.models import Aspect, AspectKind, AspectOrigin, Challenge, HeldCardsUse
from games.rulesets.tourists.rules.cards import LaidCard
from games.rulesets.tourists.rules.codes import TouristCode
from games.rulesets.tourists.state.play import Holder, Play


@event("{actor} tells what happened to {character}: {narration}", topics=STORY)
class ChallengeNarrated(Event):
    """The story of a Challenge that has ended."""

    character: Mention
    "Who faced it."
    narration: str
    "What happened."


@event("“{aspect}” is hostile, and holds {cards} for the GM.")
class HostileAspectArmed(Event):
    """The Cost of an Advantage was paid as an Aspect whose cards the GM may spend."""

    aspect: Mention
    "The Aspect."
    cards: list[Card]
    "The cards that were drawn for it."


def _ended(move: Move, challenge_id: str) -> tuple[Play, Challenge]:
    play = Play(move.table)
    challenge = play.challenge(challenge_id)
    refuse_any(checks.not_a_party(play, move.viewer, challenge), checks.not_over(challenge))
    return play, challenge


def _holder_for(move: Move, play: Play, challenge: Challenge, holder_id: str | None) -> Holder:
    """What the new Aspect sits on. Only the GM may choose another PC."""
    holder = play.holder(move.viewer, holder_id or challenge.character_id)
    if holder.pc and (
        holder.pc.presence == Presence.RETIRED or not (move.seat.is_gm or move.viewer.controls(holder.pc))
    ):
        raise Refusal(TouristCode.ASPECT_NOT_YOURS_TO_ADD, "holder_id", name=holder.name)
    refuse_any(no_room(play, holder))
    bring_to_light(move, holder)
    return holder


def _save(play: Play, challenge: Challenge) -> None:
    done = challenge.narration and challenge.outcome_written and checks.cannot_write_cost(play, challenge)
    challenge.in_view = not done
    challenge.save_revision()


@command(By.GM_OR_PLAYER, answers=entities.Challenge)
def narrate_challenge(move: Move, *, challenge_id: ID, narration: RequiredProse, was: Former | None = None) -> str:
    """Tell what happened in a Challenge that was settled or conceded. For its player, or the GM.

    Args:
        challenge_id: The Challenge.
        narration: What happened. It goes into the log.
        was: The words that you began from. If they have changed since, the move is refused with TEXT_CHANGED.
    """
    play, challenge = _ended(move, challenge_id)
    pc = play.placements[challenge.character_id]
    ensure_unchanged("narration", was=was, now=challenge.narration, new=narration)
    narrated = ChallengeNarrated(character=mention(pc), narration=narration)
    move.log(narrated, EVERYONE, about=pc, replaced={"narration": challenge.narration})
    challenge.narration = narration
    _save(play, challenge)
    return challenge.id


@command(By.GM_OR_PLAYER, answers=entities.Aspect, reveals=True)
def write_outcome_aspect(
    move: Move, *, challenge_id: ID, text: AspectText, holder_id: ID | None = None, kind: AspectKind = AspectKind.PLAIN
) -> str:
    """Write a Challenge's outcome as an Aspect, once. If it made an Advantage, this words and places that Aspect.

    Args:
        challenge_id: A Challenge that was settled or conceded.
        text: The phrase.
        holder_id: An NPC, an object, a scene or `setting`. By default the PC; an Advantage stays where it is.
        kind: Plain, or a Weakness.
    """
    play, challenge = _ended(move, challenge_id)
    refuse_any(checks.cannot_write_outcome(challenge))
    advantage = play.aspects.get(challenge.advantage_id or "")
    holder = _holder_for(move, play, challenge, holder_id or (advantage.holder_id if advantage else None))
    aspect = advantage or Aspect(origin=AspectOrigin.OUTCOME)
    aspect.text, aspect.kind = text, kind
    write_aspect(move, play, holder, aspect, challenge_id=challenge.id)
    challenge.outcome_written = True
    _save(play, challenge)
    return aspect.id


@command(By.GM_OR_PLAYER, answers=entities.Aspect, reveals=True)
def write_cost_aspect(
    move: Move,
    *,
    challenge_id: ID,
    text: AspectText,
    holder_id: ID | None = None,
    kind: AspectKind = AspectKind.PLAIN,
    hostile: bool = False,
) -> str:
    """Write a Challenge's Cost as an Aspect, once.

    Args:
        challenge_id: A Challenge that was settled with a Cost.
        text: The phrase.
        holder_id: An NPC, an object, a scene or `setting`. By default the PC.
        kind: Plain, or a Weakness.
        hostile: After a Challenge for an Advantage: it holds as many newly drawn cards as the Cost, for the GM.
    """
    play, challenge = _ended(move, challenge_id)
    refuse_any(checks.cannot_write_cost(play, challenge))
    if hostile and not challenge.for_advantage:
        raise Refusal(TouristCode.NOT_FOR_AN_ADVANTAGE, "hostile")
    aspect = Aspect(text=text, kind=kind, origin=AspectOrigin.COST, cards_use=HeldCardsUse.HOSTILE if hostile else "")
    write_aspect(move, play, _holder_for(move, play, challenge, holder_id), aspect, challenge_id=challenge.id)
    if hostile:
        rows = play.pack.pick(move.chance, checks.cost_of(play, challenge))
        play.pack.to_aspect(rows, aspect.id)
        move.log(HostileAspectArmed(aspect=mention_aspect(aspect), cards=[Card.of(row.card) for row in rows]), EVERYONE)
        announce_personal_cards(move, play, [LaidCard(row.card) for row in rows])
    challenge.cost_written = True
    _save(play, challenge)
    return aspect.id


@command(By.GM_OR_PLAYER)
def put_away_challenge(move: Move, *, challenge_id: ID) -> None:
    """Clear an ended Challenge from the table. Its story stays in the log.

    Args:
        challenge_id: The Challenge, which is your PC's unless you are the GM.
    """
    _, challenge = _ended(move, challenge_id)
    challenge.in_view = False
    challenge.save_revision()
