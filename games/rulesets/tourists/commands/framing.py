"""A Challenge's terms, up to the deal."""

from django.utils.translation import gettext

from games.core.edit_conflicts import ensure_unchanged
from games.core.limits import Former, Line
from games.core.refusals import Code, Refusal, refuse_any
from games.engine.checks import control_needed
from games.engine.log.audiences import EVERYONE
from games.engine.log.events import Event, Mention, event, mention
from games.engine.log.topics import MECHANICS, STORY, LogStep, StepRole
from games.engine.moves import By, Move, command
from games.engine.shapes import ID, input_shape
from games.rulesets.tourists import entities
from games.rulesets.tourists.checks import challenges as checks
from games.rulesets.tourists.commands.challenge_steps import challenge_step
from games.rulesets.tourists.limits import GmSleeveSize, Rung
from games.rulesets.tourists.models import Challenge
from games.rulesets.tourists.rules.cards import Suit
from games.rulesets.tourists.rules.challenge import SpecialtyUse
from games.rulesets.tourists.rules.codes import TouristCode
from games.rulesets.tourists.state.play import Play


@input_shape
class ChallengeTerms:
    """Terms to state or revise. One that is left out stays as it is. No Aspect can change the Rank or a draw."""

    objective: Line | None = None
    "What the PC wants."
    means: Line | None = None
    "How they go about it."
    attribute: Suit | None = None
    "The Attribute that they use."
    for_advantage: bool | None = None
    "Whether the Objective is to create an Advantage."
    reach: Line | None = None
    "For the GM: the best that can come of it."
    risk: Line | None = None
    "For the GM: what it may cost."
    rank: Rung | None = None
    "For the GM: how many cards are dealt."
    important: bool | None = None
    "For the GM: true gives them a Sleeve of one card for each player who has a PC present, and false gives none."
    gm_sleeve_size: GmSleeveSize | None = None
    "For the GM: the size of their Sleeve, in place of `important`. A group's changes for all of its Challenges."


_PLAYERS_TERMS = ("objective", "means", "attribute", "for_advantage")
_GMS_TERMS = ("reach", "risk", "rank", "gm_sleeve_size")


@event("{character} faces a Challenge.[ The Objective: {objective}]", topics=STORY | MECHANICS)
class ChallengeStarted(Event):
    """A Challenge is being framed."""

    character: Mention
    "Who faces it."
    objective: str
    "What they want, if that was stated at once."

    def step(self) -> LogStep:
        return challenge_step(self.character, StepRole.OPENING)


@event("{actor} agreed that “{specialty}” adds 2 for {character}.")
class SpecialtyAnswered(Event):
    """The GM agreed to a Specialty in a Challenge, or declined it."""

    character: Mention
    "Who faces the Challenge."
    specialty: str
    "The Specialty's words."
    stand_in: Suit | None
    "The Attribute that was to stand in. Null when it was to add 2."
    agreed: bool
    "The answer."

    def sentence(self) -> str:
        if not self.agreed:
            return gettext("{actor} ruled that “{specialty}” does not help {character} here.")
        if self.stand_in:
            return gettext("{actor} agreed that “{specialty}” lets {character} use {stand_in}.")
        return super().sentence()

    def step(self) -> LogStep:
        return challenge_step(self.character, StepRole.DETAIL)


def state_terms(move: Move, play: Play, challenge: Challenge, terms: ChallengeTerms) -> None:
    for name in (*_GMS_TERMS, "important"):
        if getattr(terms, name) is not None and not move.seat.is_gm:
            raise Refusal(TouristCode.TERM_IS_THE_GMS, f"terms.{name}")
    if terms.attribute not in (None, challenge.attribute):
        if terms.attribute == challenge.stand_in:
            challenge.drop_specialty()
        # The GM agreed to the Specialty for the Attribute that was named then.
        challenge.specialty_agreed = False
    sleeve_size = challenge.gm_sleeve_size
    if terms.important is not None:
        challenge.gm_sleeve_size = len({pc.seat_id for pc in play.active_pcs()}) if terms.important else 0
    for name in (*_PLAYERS_TERMS, *_GMS_TERMS):
        if (value := getattr(terms, name)) is not None:
            setattr(challenge, name, value)
    if challenge.gm_sleeve_size != sleeve_size:
        if challenge.group_sleeve_dealt:
            raise Refusal(TouristCode.GM_SLEEVE_FIXED, "terms.gm_sleeve_size")
        for member in play.companions(challenge):
            if member.gm_sleeve_size != challenge.gm_sleeve_size:
                member.save_changes(gm_sleeve_size=challenge.gm_sleeve_size, revision=member.revision + 1)
    challenge.save_revision()


@command(By.GM_OR_PLAYER, answers=entities.Challenge)
def start_challenge(move: Move, *, character_id: ID, terms: ChallengeTerms | None = None) -> str:
    """Begin to frame a Challenge for a PC, who can face one at a time.

    Args:
        character_id: Your PC; or, for the GM, any that is present.
        terms: As many of the terms as are known yet.
    """
    play = Play(move.table)
    pc = play.pc(move.viewer, character_id)
    refuse_any(None if move.seat.is_gm else control_needed(move.viewer, pc), checks.cannot_start(play, pc))
    challenge = Challenge(campaign=move.campaign, character_id=character_id)
    state_terms(move, play, challenge, terms or ChallengeTerms())
    move.log(ChallengeStarted(character=mention(pc), objective=challenge.objective), EVERYONE, about=pc)
    return challenge.id


@command(By.GM_OR_PLAYER, answers=entities.Challenge)
def revise_challenge(
    move: Move,
    *,
    challenge_id: ID,
    terms: ChallengeTerms,
    objective_was: Former | None = None,
    means_was: Former | None = None,
    reach_was: Former | None = None,
    risk_was: Former | None = None,
) -> str:
    """State or revise terms, until the deal. It makes no log entry: the deal records the terms that were agreed.

    Args:
        challenge_id: The Challenge, which is your PC's unless you are the GM.
        terms: Only those that change.
        objective_was: The Objective that you began from. If it has changed, the move is refused with TEXT_CHANGED.
        means_was: The Means that you began from, likewise.
        reach_was: The Reach that you began from, likewise.
        risk_was: The Risk that you began from, likewise.
    """
    play = Play(move.table)
    challenge = play.challenge(challenge_id)
    refuse_any(checks.not_a_party(play, move.viewer, challenge), checks.cannot_revise(challenge))
    for name, was in (("objective", objective_was), ("means", means_was), ("reach", reach_was), ("risk", risk_was)):
        if (new := getattr(terms, name)) is not None:
            ensure_unchanged(f"terms.{name}", was=was, now=getattr(challenge, name), new=new)
    state_terms(move, play, challenge, terms)
    return challenge.id


@command(By.PLAYER, answers=entities.Challenge)
def propose_specialty(move: Move, *, challenge_id: ID, aspect_id: ID | None, stand_in: Suit | None = None) -> str:
    """Bring one Specialty to your Challenge. It counts once the GM agrees.

    Args:
        challenge_id: The Challenge, before the deal.
        aspect_id: The Specialty. Null takes your proposal back.
        stand_in: The Attribute that is to stand in. Leave it out to add 2 instead.
    """
    play = Play(move.table)
    challenge = play.challenge(challenge_id)
    refuse_any(checks.not_the_player(play, move.viewer, challenge), checks.cannot_revise(challenge))
    challenge.drop_specialty()
    if aspect_id is not None:
        specialty = checks.specialties(play, challenge).get(aspect_id)
        if specialty is None:
            raise Refusal(TouristCode.NO_SPECIALTY, "aspect_id", name=play.placements[challenge.character_id].name)
        if stand_in == challenge.attribute:
            raise Refusal(TouristCode.SAME_ATTRIBUTE, "stand_in")
        challenge.specialty, challenge.specialty_text, challenge.stand_in = specialty, specialty.text, stand_in or ""
        challenge.specialty_use = SpecialtyUse.STAND_IN if stand_in else SpecialtyUse.ADD_TWO
    challenge.save_revision()
    return challenge.id


@command(By.GM, answers=entities.Challenge)
def answer_specialty(move: Move, *, challenge_id: ID, agreed: bool) -> str:
    """Agree that the player's Specialty applies in this Challenge, or decline it.

    Args:
        challenge_id: The Challenge, before the deal.
        agreed: Whether it applies.
    """
    play = Play(move.table)
    challenge = play.challenge(challenge_id)
    refuse_any(checks.cannot_revise(challenge))
    if not challenge.specialty_use:
        raise Refusal(TouristCode.NO_SPECIALTY_PROPOSED)
    pc, stand_in = play.placements[challenge.character_id], Suit(challenge.stand_in) if challenge.stand_in else None
    answered = SpecialtyAnswered(
        character=mention(pc), specialty=challenge.specialty_text, stand_in=stand_in, agreed=agreed
    )
    move.log(answered, EVERYONE, about=pc)
    challenge.specialty_agreed = agreed
    if not agreed:
        challenge.drop_specialty()
    challenge.save_revision()
    return challenge.id


def ensure_seen(challenge: Challenge, revision: int | None) -> None:
    if revision not in (None, challenge.revision):
        raise Refusal(Code.STALE, "revision", revision=challenge.revision)
