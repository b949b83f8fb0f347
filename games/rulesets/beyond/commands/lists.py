"""Spells, abilities, belongings and knowledge. Like sheet text, they make no log entries."""

from games.core.limits import Phrase, Revision
from games.core.refusals import Code, Refusal, refuse_any
from games.engine.moves import By, Move, command
from games.engine.shapes import ID
from games.features.characters.earlier_texts import forget_earlier, keep_earlier
from games.rulesets.beyond import checks
from games.rulesets.beyond.commands.finding import on_own_sheet
from games.rulesets.beyond.entities.sheets import SheetList, list_id
from games.rulesets.beyond.limits import ITEMS_PER_LIST, ItemPosition, Remark
from games.rulesets.beyond.models import SheetItem
from games.rulesets.beyond.rules.tropes import SheetListKind
from games.rulesets.beyond.state.personas import persona_of


@command(By.GM_OR_PLAYER, answers=SheetList)
def add_sheet_item(move: Move, *, character_id: ID, list_kind: SheetListKind, name: Phrase, note: Remark = "") -> str:
    """Add a spell, an ability, a belonging or a discovery at the end of its list.

    Args:
        character_id: One of your own characters, with a full sheet.
        list_kind: The list.
        name: What it is.
        note: More about it.
    """
    who = persona_of(move.own_character(character_id))
    taken = list(SheetItem.objects.filter(character_id=who.id, kind=list_kind).values_list("position", flat=True))
    refuse_any(checks.full_sheet_needed(who), checks.no_room(len(taken), "items in one list", ITEMS_PER_LIST))
    position = max(taken, default=-1) + 1
    SheetItem.objects.create(character_id=who.id, kind=list_kind, position=position, name=name, note=note)
    return list_id(character_id, list_kind)


@command(By.GM_OR_PLAYER, answers=SheetList)
def edit_sheet_item(move: Move, *, item_id: ID, name: Phrase, note: Remark, revision: Revision) -> str:
    """Reword an item on one of your sheets. Its revision rises by one.

    Args:
        item_id: The item.
        name: What it is.
        note: More about it.
        revision: The revision that you edited. If stale, the error's params hold the current name, text and revision.
    """
    item, placement = on_own_sheet(move, SheetItem, item_id, "item_id")
    if revision != item.revision:
        raise Refusal(Code.TEXT_CHANGED, "revision", name=item.name, text=item.note, revision=item.revision)
    keep_earlier(placement.character, item.id, item.note, note)
    item.name, item.note, item.revision = name, note, revision + 1
    item.save()
    return list_id(item.character_id, item.kind)


@command(By.GM_OR_PLAYER, answers=SheetList)
def move_sheet_item(move: Move, *, item_id: ID, position: ItemPosition) -> str:
    """Move an item within its list.

    Args:
        item_id: The item.
        position: Where it is to stand, counted from 0. Past the end means last.
    """
    item, _ = on_own_sheet(move, SheetItem, item_id, "item_id")
    ordered = list(SheetItem.objects.filter(character_id=item.character_id, kind=item.kind).exclude(pk=item.pk))
    ordered.insert(position, item)
    for index, row in enumerate(ordered):
        row.position = index
    SheetItem.objects.bulk_update(ordered, ["position"])
    return list_id(item.character_id, item.kind)


@command(By.GM_OR_PLAYER, answers=SheetList)
def remove_sheet_item(move: Move, *, item_id: ID) -> str:
    """Take an item off one of your sheets.

    Args:
        item_id: The item.
    """
    item, placement = on_own_sheet(move, SheetItem, item_id, "item_id")
    forget_earlier(placement.character, item.id)
    item.delete()
    return list_id(item.character_id, item.kind)
