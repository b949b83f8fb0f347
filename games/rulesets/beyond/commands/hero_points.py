"""The ledger, and the ways to gain a Hero Point."""

from collections.abc import Sequence

from django.utils.translation import gettext

from games.core.edit_conflicts import ensure_unchanged
from games.core.limits import Former, Line, Prose
from games.core.refusals import Code, Refusal, refuse_any
from games.engine import entities
from games.engine.log.audiences import EVERYONE, sheet_readers
from games.engine.log.events import Event, LogPart, Mention, event, mention, words
from games.engine.log.topics import STORY
from games.engine.moves import By, Move, command
from games.engine.shapes import ID
from games.models import Undoer
from games.rulesets.beyond import checks
from games.rulesets.beyond.entities.sheets import BeyondSheet, sheet_id
from games.rulesets.beyond.models import HeroPointEntry, Recap, Vitals
from games.rulesets.beyond.rules.codes import BeyondCode
from games.rulesets.beyond.rules.hero_points import WORDS, AwardReason, LedgerReason
from games.rulesets.beyond.state.personas import Persona, persona_of


@event("{character} gains a Hero Point for {why}.[ {note}]")
class HeroPointGained(Event):
    """A character gained a Hero Point. Those who may read their sheet are told."""

    character: Mention
    "The character."
    reason: LedgerReason
    "What for."
    note: str
    "The GM's own words."

    @property
    def why(self) -> LogPart:
        return words(gettext(WORDS[self.reason]))

    def sentence(self) -> str:
        typed = self.reason is LedgerReason.OTHER
        return gettext("{character} gains a Hero Point: {note}") if typed else super().sentence()


@event("{teller} gives the recap.[ {text}]", topics=STORY)
class RecapGiven(Event):
    """Someone told the table what happened last time."""

    teller: Mention
    "The seat that gave it."
    character: Mention | None
    "Who got the Hero Point."
    text: str
    "The recap, if it was typed."


def enter_in_ledger(move: Move, personas: Sequence[Persona], change: int, reason: LedgerReason, note: str = "") -> None:
    """The one place where a balance changes."""
    for who in personas:
        who.vitals.hero_points += change
        who.vitals.ledger_length += 1
    Vitals.objects.bulk_create(
        [who.vitals for who in personas],
        update_conflicts=True,
        unique_fields=["id"],
        update_fields=["hero_points", "ledger_length"],
    )
    HeroPointEntry.objects.bulk_create(
        HeroPointEntry(
            campaign=move.campaign,
            placement=who.placement,
            session_id=move.campaign.session_id,
            number=who.vitals.ledger_length,
            change=change,
            balance=who.vitals.hero_points,
            reason=reason,
            note=note,
        )
        for who in personas
    )


def give_point(
    move: Move, personas: Sequence[Persona], reason: LedgerReason, note: str = "", undo: Undoer | None = None
) -> None:
    enter_in_ledger(move, personas, 1, reason, note)
    for who in personas:
        gained = HeroPointGained(character=mention(who.placement), reason=reason, note=note)
        move.log(gained, sheet_readers(who.placement), about=who.placement, undo=undo)


@command(By.GM, answers=BeyondSheet)
def award_hero_point(move: Move, *, character_id: ID, reason: AwardReason, note: Line = "") -> str:
    """Award one Hero Point for a player's wits.

    Args:
        character_id: A player's character.
        reason: What for.
        note: Your own words. Needed when the reason is OTHER.
    """
    who = persona_of(move.character(character_id))
    refuse_any(checks.hero_needed(who), checks.retired(who.placement))
    if reason is AwardReason.OTHER and not note:
        raise Refusal(Code.REQUIRED, "note")
    give_point(move, [who], LedgerReason(reason), note, Undoer.GM)
    return sheet_id(character_id)


@command(By.GM_OR_PLAYER, answers=entities.Table)
def give_recap(move: Move, *, character_id: ID | None = None, text: Prose = "", was: Former | None = None) -> str:
    """Give the recap of the last session, once in a session, for a Hero Point.

    Args:
        character_id: Which of your characters gets the point. The GM may name the pick of a player who gave the
            recap aloud, or nobody to give it themselves.
        text: The recap, if you type it. It is kept with the session.
        was: The recap that you began from. If it has changed since, the move is refused with TEXT_CHANGED.
    """
    who = None
    if character_id is not None:
        who = persona_of(move.character(character_id) if move.seat.is_gm else move.own_character(character_id))
    elif not move.seat.is_gm:
        raise Refusal(Code.REQUIRED, "character_id")
    session = move.running_session()
    refuse_any(checks.cannot_recap(move.campaign, Recap.objects.filter(session=session).exists(), who))
    teller = (who.placement.seat if who else None) or move.seat
    Recap.objects.create(campaign=move.campaign, session=session, seat=teller)
    given = RecapGiven(teller=mention(teller), character=mention(who.placement) if who else None, text=text)
    move.log(given, EVERYONE, replaced={"recap": session.recap}, undo=Undoer.ACTOR_OR_GM)
    if text:
        ensure_unchanged("text", was=was, now=session.recap, new=text)
        session.recap = text
        session.save(update_fields=["recap"])
    if who:
        give_point(move, [who], LedgerReason.RECAP)
    return move.campaign.id


@command(By.GM_OR_PLAYER, answers=entities.Table)
def reword_recap(move: Move, *, text: Prose, was: Former | None = None) -> str:
    """Type or correct the running session's recap after it was given. For whoever gave it, or the GM.

    Args:
        text: The recap.
        was: The recap that you began from. If it has changed since, the move is refused with TEXT_CHANGED.
    """
    session = move.running_session()
    given = Recap.objects.filter(session=session)
    if not (given if move.seat.is_gm else given.filter(seat=move.seat)).exists():
        raise Refusal(BeyondCode.NOT_YOUR_RECAP)
    ensure_unchanged("text", was=was, now=session.recap, new=text)
    session.recap = text
    session.save(update_fields=["recap"])
    return move.campaign.id
