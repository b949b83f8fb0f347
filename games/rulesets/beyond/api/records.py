"""What is read outside the live view: odds, journals, ledgers and the evidence for earned tropes."""

from datetime import datetime
from typing import Annotated

from django.utils.translation import gettext

from games.api.context import Context
from games.api.schema.campaigns import Campaign
from games.api.schema.connections import Connection, connection, paged_field_of
from games.api.schema.fields import field_of, query
from games.core.limits import Between
from games.core.paging import Window
from games.engine.shapes import ID, shape
from games.rulesets.beyond import models
from games.rulesets.beyond.entities.play import RollOdds
from games.rulesets.beyond.entities.sheets import Citation
from games.rulesets.beyond.limits import TargetNumber
from games.rulesets.beyond.rules.hero_points import WORDS, LedgerReason


@shape
class JournalEntry:
    """What befell a character."""

    id: ID
    "The entry's id."
    created_at: datetime
    "When it was written; for a clipping, when the thing happened."
    story_date: str
    "Its date in the story's own calendar, if the player gave one."
    title: str
    "Its heading."
    text: str
    "What the player wrote."
    clipping: str
    "The log entry that was clipped, in words. Empty for none."
    revision: int
    "The revision to pass to `editJournalEntry`."


@shape
class HeroPointEntry:
    """One line of a character's ledger."""

    id: ID
    "The line's id."
    created_at: datetime
    "When it was made."
    change: int
    "The points gained or, below zero, paid."
    balance: int
    "What that left."
    reason: LedgerReason
    "What for."
    reason_text: str
    "The reason in words, such as `giving the recap`."
    note: str
    "The GM's words, the attempt, or the ask."
    session_number: int | None
    "The session that was running."


@shape
class EarnedTrope:
    """How a Minor trope was earned."""

    id: ID
    "The trope's id."
    text: str
    "The phrase."
    evidence: str
    "The owner's account."
    citations: list[Citation]
    "The journal entries that showed it."


@query
def roll_odds(context: Context, *, target_number: TargetNumber, rerolls: Annotated[int, Between(0, 3)]) -> RollOdds:
    """The odds of a roll in Beyond Destination. It needs no sign-in.

    Args:
        target_number: The least die that succeeds: 2 for a mundane task, and 20 for an impossible one.
        rerolls: 3 for a Core trope, 2 for a Major, 1 for a Minor, 0 for none.
    """
    return RollOdds.of(target_number, rerolls)


@paged_field_of(Campaign)
def journal(campaign: Campaign, window: Window, *, character_id: ID) -> Connection[JournalEntry]:
    """The journal on a sheet that this seat may read. Fetch it again when `Character.textRevision` changes.

    Args:
        character_id: The character.
    """

    def show(row: models.JournalEntry) -> JournalEntry:
        return JournalEntry(
            id=row.id,
            created_at=row.created_at,
            story_date=row.story_date,
            title=row.title,
            text=row.text,
            clipping=row.clipping,
            revision=row.revision,
        )

    rows = models.JournalEntry.objects.filter(character=campaign.access.sheet(character_id).character)
    return connection(rows, window, show, by="number")


@paged_field_of(Campaign)
def hero_point_ledger(campaign: Campaign, window: Window, *, character_id: ID) -> Connection[HeroPointEntry]:
    """The ledger on a sheet that this seat may read. Fetch it again when `BeyondSheet.heroPoints` changes.

    Args:
        character_id: The character.
    """

    def show(row: models.HeroPointEntry) -> HeroPointEntry:
        return HeroPointEntry(
            id=row.id,
            created_at=row.created_at,
            change=row.change,
            balance=row.balance,
            reason=LedgerReason(row.reason),
            reason_text=gettext(WORDS[LedgerReason(row.reason)]),
            note=row.note,
            session_number=row.session.number if row.session else None,
        )

    rows = models.HeroPointEntry.objects.filter(placement=campaign.access.sheet(character_id)).select_related("session")
    return connection(rows, window, show, by="number")


@field_of(Campaign)
def earned_tropes(campaign: Campaign, *, character_id: ID) -> list[EarnedTrope]:
    """The evidence for the earned tropes on a sheet that this seat may read.

    Args:
        character_id: The character.
    """
    return [
        EarnedTrope(id=row.id, text=row.text, evidence=row.evidence, citations=[Citation(**c) for c in row.citations])
        for row in models.Trope.objects.filter(character=campaign.access.sheet(character_id).character, earned=True)
    ]
