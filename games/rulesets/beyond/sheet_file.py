"""A sheet as JSON, with nothing of play in it. docs/developers/file-formats.md describes the format."""

from collections.abc import Collection, Mapping
from dataclasses import asdict, dataclass, field
from datetime import datetime
from typing import Annotated, Any

from django.utils.translation import gettext

from games.core.json_codec import DocumentCode, from_json, to_json
from games.core.limits import Items, LongText, Phrase, Prose
from games.core.refusals import Refusal
from games.models import Character, CharacterKind, clock
from games.rulesets.beyond import limits
from games.rulesets.beyond.checks import ensure_trope_count
from games.rulesets.beyond.limits import Remark, ShortText, Slots
from games.rulesets.beyond.models import JournalEntry, Sheet, SheetItem, Trope
from games.rulesets.beyond.rules.codes import BeyondCode
from games.rulesets.beyond.rules.health import STARTING_SLOTS
from games.rulesets.beyond.rules.tropes import (
    EARNED_RANK,
    STARTING_RANKS,
    SheetListKind,
    SheetStyle,
    TropeRank,
    TropeStage,
    is_finished,
    unlocked_stage,
)


@dataclass
class FiledCitation:
    story_date: ShortText = ""
    title: ShortText = ""
    text: LongText = ""
    clipping: LongText = ""


@dataclass
class FiledEntry(FiledCitation):
    written_at: datetime | None = None


@dataclass
class FiledTrope:
    text: Phrase
    rank: TropeRank | None = None


@dataclass
class FiledEarnedTrope:
    text: Phrase
    evidence: Prose = ""
    citations: Annotated[list[FiledCitation], Items(0, limits.CITED_ENTRIES)] = field(default_factory=list)


@dataclass
class FiledItem:
    name: Phrase
    note: Remark = ""


FiledList = Annotated[list[FiledItem], Items(0, limits.ITEMS_PER_LIST)]


@dataclass
class FiledSheet:
    style: SheetStyle
    locked: bool = False
    injury_slots: Slots = STARTING_SLOTS
    tropes: Annotated[list[FiledTrope], Items(0, 6)] = field(default_factory=list)
    earned_tropes: Annotated[list[FiledEarnedTrope], Items(0, limits.EARNED_TROPES)] = field(default_factory=list)
    spells: FiledList = field(default_factory=list)
    abilities: FiledList = field(default_factory=list)
    belongings: FiledList = field(default_factory=list)
    knowledge: FiledList = field(default_factory=list)
    journal: Annotated[list[FiledEntry], Items(0, limits.JOURNAL_ENTRIES)] = field(default_factory=list)

    def items(self, kind: SheetListKind) -> list[FiledItem]:
        found: list[FiledItem] = getattr(self, kind.lower())
        return found


_STYLE_OF = {CharacterKind.PC: SheetStyle.FULL, CharacterKind.MINION: SheetStyle.MINION}


def read_sheet(kind: CharacterKind, document: Mapping[str, Any]) -> FiledSheet:
    """Refuse any sheet that play could not have made. No queries."""
    sheet = from_json(FiledSheet, document)
    if sheet.style is not _STYLE_OF.get(kind, sheet.style):
        raise Refusal(DocumentCode.WRONG_KIND_OF_VALUE, "style", expected=_STYLE_OF[kind].value)
    allowed, ranks = STARTING_RANKS[sheet.style], [trope.rank for trope in sheet.tropes]
    ensure_trope_count(sheet.style, ranks, least=len(allowed) if sheet.locked else 0)
    must_be_finished = sheet.locked or (sheet.style is SheetStyle.MINION and ranks)
    too_many = any(ranks.count(rank) > allowed.count(rank) for rank in TropeRank)
    if too_many or (must_be_finished and not is_finished(sheet.style, ranks)):
        if sheet.style is SheetStyle.MINION:
            raise Refusal(DocumentCode.WRONG_KIND_OF_VALUE, "tropes.0.rank", expected=TropeRank.CORE.value)
        raise Refusal(BeyondCode.BAD_RANKING, "tropes")
    if sheet.earned_tropes and not (sheet.locked and allowed):
        raise Refusal(BeyondCode.TROPES_NOT_LOCKED, "earnedTropes", name=Phrase("A character"))
    for part in ("journal", *map(str.lower, SheetListKind)):
        if sheet.style is not SheetStyle.FULL and getattr(sheet, part):
            raise Refusal(BeyondCode.NOT_ON_THIS_SHEET, part, name=Phrase("this character"))
    return sheet


def preview_sheet(kind: CharacterKind, document: Mapping[str, Any]) -> list[str]:
    sheet = read_sheet(kind, document)
    parts = {
        gettext("Core"): [trope.text for trope in sheet.tropes if trope.rank is TropeRank.CORE],
        gettext("Major"): [trope.text for trope in sheet.tropes if trope.rank is TropeRank.MAJOR],
        gettext("Minor"): [trope.text for trope in sheet.tropes if trope.rank is TropeRank.MINOR],
        gettext("Not yet ranked"): [trope.text for trope in sheet.tropes if trope.rank is None],
        gettext("Earned"): [trope.text for trope in sheet.earned_tropes],
        gettext("Tropes are"): [gettext("locked") if sheet.locked else gettext("not yet locked")],
        **{gettext(kind.capitalize()): [item.name for item in sheet.items(kind)] for kind in SheetListKind},
        gettext("Injury slots"): [str(sheet.injury_slots)],
        gettext("Journal entries"): [str(len(sheet.journal))] if sheet.journal else [],
    }
    return [
        gettext("{label}: {values}").format(label=label, values="; ".join(values))
        for label, values in parts.items()
        if values
    ]


def as_ready_made(kind: CharacterKind, document: Mapping[str, Any]) -> dict[str, Any] | None:
    """Unlocked, so that its player may reword it. An unlocked sheet cannot have earned tropes."""
    sheet = read_sheet(kind, document)
    if kind is CharacterKind.PC and not is_finished(sheet.style, [trope.rank for trope in sheet.tropes]):
        return None
    sheet.locked, sheet.earned_tropes = False, []
    return dict(to_json(sheet))


def unlock_copies(character_ids: Collection[str]) -> None:
    """For the GM's characters who were copied to a new campaign. An unlocked sheet cannot have earned tropes."""
    locked = Sheet.objects.filter(character_id__in=character_ids, stage=TropeStage.LOCKED)
    for sheet in locked.exclude(style=SheetStyle.NAME_AND_HEALTH):
        tropes = Trope.objects.filter(character_id=sheet.character_id)
        tropes.filter(earned=True).delete()
        sheet.save_changes(stage=unlocked_stage(SheetStyle(sheet.style), [trope.ranked for trope in tropes]))


def export_sheet(character: Character) -> dict[str, Any]:
    row = Sheet.objects.filter(character=character).first()
    if row is None:
        return dict(to_json(FiledSheet(SheetStyle.NAME_AND_HEALTH, locked=True)))
    sheet = FiledSheet(SheetStyle(row.style), row.stage == TropeStage.LOCKED, row.slots)
    for trope in Trope.objects.filter(character=character):
        if trope.earned:
            citations = [FiledCitation(**citation) for citation in trope.citations]
            sheet.earned_tropes.append(FiledEarnedTrope(trope.text, trope.evidence, citations))
        else:
            sheet.tropes.append(FiledTrope(trope.text, trope.ranked))
    for item in SheetItem.objects.filter(character=character):
        sheet.items(SheetListKind(item.kind)).append(FiledItem(item.name, item.note))
    for entry in JournalEntry.objects.filter(character=character):
        sheet.journal.append(FiledEntry(entry.story_date, entry.title, entry.text, entry.clipping, entry.created_at))
    return dict(to_json(sheet))


def import_sheet(character: Character, document: Mapping[str, Any]) -> None:
    sheet = read_sheet(CharacterKind(character.kind), document)
    stage = TropeStage.LOCKED if sheet.locked else unlocked_stage(sheet.style, [trope.rank for trope in sheet.tropes])
    Sheet.objects.create(character=character, style=sheet.style, stage=stage, slots=sheet.injury_slots)
    tropes = [Trope(text=trope.text, rank=trope.rank or "") for trope in sheet.tropes]
    tropes += [Trope(rank=EARNED_RANK, earned=True, **asdict(trope)) for trope in sheet.earned_tropes]
    for position, trope in enumerate(tropes):
        trope.character, trope.position = character, position
    Trope.objects.bulk_create(tropes)
    SheetItem.objects.bulk_create(
        SheetItem(character=character, kind=kind, position=position, name=item.name, note=item.note)
        for kind in SheetListKind
        for position, item in enumerate(sheet.items(kind))
    )
    JournalEntry.objects.bulk_create(
        JournalEntry(
            character=character,
            number=number,
            created_at=entry.written_at or clock.now(),
            story_date=entry.story_date,
            title=entry.title,
            text=entry.text,
            clipping=entry.clipping,
        )
        for number, entry in enumerate(sheet.journal, 1)
    )
