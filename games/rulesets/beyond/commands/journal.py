"""The journal. It is paged outside the view, so each change raises the character's text revision."""

from django.db.models import Count, Max

from games.core.limits import LongText, Revision
from games.core.refusals import Code, Refusal, refuse_any
from games.engine import entities
from games.engine.log.events import Entry, put_into_words
from games.engine.moves import By, Move, command
from games.engine.shapes import ID
from games.engine.view.seat_access import SeatAccess
from games.features.characters.commands.characters import text_changed
from games.features.characters.earlier_texts import forget_earlier, keep_earlier
from games.rulesets.beyond import checks
from games.rulesets.beyond.commands.finding import on_own_sheet
from games.rulesets.beyond.limits import JOURNAL_ENTRIES, LONGEST_CLIPPING, RequiredLongText, ShortText
from games.rulesets.beyond.models import JournalEntry
from games.rulesets.beyond.rules.codes import BeyondCode
from games.rulesets.beyond.state.personas import persona_of


def _append(move: Move, character_id: str, entry: JournalEntry) -> str:
    who = persona_of(move.own_character(character_id))
    so_far = JournalEntry.objects.filter(character_id=who.id).aggregate(count=Count("pk"), last=Max("number"))
    refuse_any(checks.full_sheet_needed(who), checks.no_room(so_far["count"], "journal entries", JOURNAL_ENTRIES))
    entry.character_id, entry.number = who.id, (so_far["last"] or 0) + 1
    entry.save()
    text_changed(who.placement.character)
    return character_id


@command(By.GM_OR_PLAYER, answers=entities.Character)
def write_journal_entry(
    move: Move, *, character_id: ID, text: RequiredLongText, title: ShortText = "", story_date: ShortText = ""
) -> str:
    """Add an entry to a journal, dated today.

    Args:
        character_id: One of your own characters, with a full sheet.
        text: What befell them.
        title: A heading.
        story_date: The date in the story's own calendar.
    """
    return _append(move, character_id, JournalEntry(text=text, title=title, story_date=story_date))


@command(By.GM_OR_PLAYER, answers=entities.Character)
def clip_log_entry(
    move: Move, *, character_id: ID, entry_id: ID, text: LongText = "", show_to_readers: bool = False
) -> str:
    """Clip a log entry into a journal, dated when it happened.

    Args:
        character_id: One of your own characters, with a full sheet.
        entry_id: Any entry that you can read.
        text: Your own words on it.
        show_to_readers: Needed for a whisper or another private entry: agree that the GM, and anyone else who
            reads this sheet now or later, will read it.
    """
    row = SeatAccess(move.seat).log.filter(id=entry_id).first()
    if row is None:
        raise Refusal(Code.NOT_FOUND, "entry_id")
    if not row.public and not show_to_readers:
        raise Refusal(BeyondCode.CLIPPING_IS_PRIVATE, "show_to_readers")
    clipping = "".join(part.text for part in put_into_words(Entry.of(row)))[:LONGEST_CLIPPING].strip()
    return _append(move, character_id, JournalEntry(text=text, clipping=clipping, created_at=row.created_at))


@command(By.GM_OR_PLAYER, answers=entities.Character)
def edit_journal_entry(
    move: Move, *, entry_id: ID, text: LongText, title: ShortText, story_date: ShortText, revision: Revision
) -> str:
    """Reword an entry of one of your journals. A clipping stays as it was.

    Args:
        entry_id: The journal entry.
        text: What befell them. Only an entry with a clipping may leave it empty.
        title: A heading.
        story_date: The date in the story's own calendar.
        revision: The revision that you edited. If it is stale, the error's params hold the current text and revision.
    """
    entry, placement = on_own_sheet(move, JournalEntry, entry_id, "entry_id")
    if revision != entry.revision:
        raise Refusal(Code.TEXT_CHANGED, "revision", text=entry.text, revision=entry.revision)
    if not text and not entry.clipping:
        raise Refusal(Code.REQUIRED, "text")
    keep_earlier(placement.character, entry.id, entry.text, text)
    entry.text, entry.title, entry.story_date, entry.revision = text, title, story_date, revision + 1
    entry.save()
    text_changed(placement.character)
    return placement.character_id


@command(By.GM_OR_PLAYER, answers=entities.Character)
def remove_journal_entry(move: Move, *, entry_id: ID) -> str:
    """Take an entry out of one of your journals.

    Args:
        entry_id: The journal entry.
    """
    entry, placement = on_own_sheet(move, JournalEntry, entry_id, "entry_id")
    forget_earlier(placement.character, entry.id)
    entry.delete()
    text_changed(placement.character)
    return placement.character_id
