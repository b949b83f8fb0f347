"""Everyone sees a character's tropes. The rest is for the owner, the GM, and those whom the owner shows it."""

from collections.abc import Iterator

from django.utils.translation import gettext

from games.engine.callers import Viewer
from games.engine.entities import MoveOffer, offer
from games.engine.state import TableState
from games.models import CharacterKind
from games.rulesets.beyond import checks
from games.rulesets.beyond.entities.sheets import BeyondSheet, SheetItem, SheetList, Trope, list_id, sheet_id
from games.rulesets.beyond.limits import ITEMS_PER_LIST
from games.rulesets.beyond.options import QUICK_ROLLS
from games.rulesets.beyond.rules.tropes import SheetListKind, SheetStyle, TropeStage, rerolls_for
from games.rulesets.beyond.state.table import BeyondState, InPlay


def show_sheet(table: TableState, state: BeyondState, character: InPlay, viewer: Viewer) -> BeyondSheet:
    who = character.who
    owns = viewer.controls(who.placement)
    moves = []
    if owns:
        moves += [*_writing_moves(state, character), *_playing_moves(table, state, character, viewer)]
    if viewer.is_gm and not who.is_gms:
        moves += _gm_moves(table, state, character)
    last_target_id, last_trope_id = _last_attack(table, character, viewer) if owns else (None, None)
    return BeyondSheet(
        id=sheet_id(who.id),
        moves=moves,
        character_id=who.id,
        sheet_style=who.style,
        # A private roll locks tropes too, and the change would give it away.
        trope_stage=None if who.is_gms and not viewer.is_gm else who.stage,
        tropes=[
            Trope(
                id=trope.id,
                position=trope.position,
                text=trope.text,
                rank=trope.ranked,
                rerolls=rerolls_for(trope.ranked),
                earned=trope.earned,
            )
            for trope in character.tropes
        ],
        lock_warning=_lock_warning(state, character) if owns and who.stage is not TropeStage.LOCKED else None,
        untried=who.placement.untried,
        hero_points=who.vitals.hero_points if who.placement.is_pc and viewer.reads_sheet(who.placement) else None,
        last_target_id=last_target_id,
        last_trope_id=last_trope_id,
    )


def _last_attack(table: TableState, character: InPlay, viewer: Viewer) -> tuple[str | None, str | None]:
    vitals = character.who.vitals
    targets = table.placements.where(id=vitals.last_target_id) if vitals.last_target_id else []
    return (
        next((target.character_id for target in targets if viewer.sees(target)), None),
        next((trope.id for trope in character.tropes if trope.position == vitals.last_trope_position), None),
    )


def _lock_warning(state: BeyondState, character: InPlay) -> str:
    if character.who.placement.untried:
        return gettext("You can reword and rerank these tropes until their first roll, which locks them for good.")
    if character.who.placement.secret and state.game_begun:
        return gettext("You can reword and rerank these tropes until you reveal this character, or they first roll.")
    if character.who.placement.secret:
        return gettext("While this character is secret, their tropes stay unlocked, even once the game has begun.")
    if state.game_begun:
        return gettext("Words and ranks lock for good when you bring this character into play, or at their first roll.")
    return gettext("Their words and ranks lock for good when the first session starts. Until then you can change them.")


def _writing_moves(state: BeyondState, character: InPlay) -> Iterator[MoveOffer]:
    who = character.who
    if who.style is not SheetStyle.NAME_AND_HEALTH:
        yield offer("writeTrope", checks.cannot_write_trope(who))
        yield offer("proposeTrope", checks.cannot_propose(who, len(character.proposals)))
    if who.stage is not TropeStage.LOCKED:
        yield offer("bringIntoPlay", checks.cannot_bring_into_play(who, state.game_begun))
    if who.style is SheetStyle.FULL:
        yield offer("rankTropes", checks.cannot_rank(who, len(character.tropes)))
        yield from map(offer, ("writeJournalEntry", "clipLogEntry", "editJournalEntry", "removeJournalEntry"))
    if who.placement.character.kind != CharacterKind.MINION:
        yield offer("createMinion", checks.cannot_lead(who.placement))


def _playing_moves(table: TableState, state: BeyondState, character: InPlay, viewer: Viewer) -> Iterator[MoveOffer]:
    campaign, who = table.campaign, character.who
    cannot_roll = checks.cannot_begin_roll(campaign, who, character.rolls)
    if viewer.is_gm:
        yield offer("rollAsGm", cannot_roll)
        yield offer("attackTogether", cannot_roll)
        return
    yield offer("presentRoll", cannot_roll)
    if QUICK_ROLLS.is_on(campaign):
        yield offer("quickRoll", checks.cannot_roll_quickly(campaign, who, character.rolls))
    if who.placement.is_pc:
        yield offer("askForSomething", checks.cannot_ask(campaign, who, len(character.wishes)))
        yield offer("giveRecap", checks.cannot_recap(campaign, state.recap is not None, who))


def _gm_moves(table: TableState, state: BeyondState, character: InPlay) -> Iterator[MoveOffer]:
    who = character.who
    cannot_suggest = checks.cannot_suggest(who, len(character.suggestions))
    yield offer("callForRoll", checks.cannot_call(table.campaign, who, character.rolls))
    yield offer("suggestTrope", cannot_suggest, checks.cannot_write_trope(who))
    if who.style is SheetStyle.FULL:
        for name in ("suggestSheetText", "suggestSheetItem", "suggestJournalEntry"):
            yield offer(name, cannot_suggest)
    if who.placement.is_pc:
        yield offer("awardHeroPoint", checks.retired(who.placement))
        yield offer("giveRecap", checks.cannot_recap(table.campaign, state.recap is not None, who))


def show_lists(character: InPlay, viewer: Viewer) -> Iterator[SheetList]:
    who = character.who
    if who.style is not SheetStyle.FULL or not viewer.reads_sheet(who.placement):
        return
    for kind in SheetListKind:
        items = [item for item in character.items if item.kind == kind]
        moves = []
        if viewer.controls(who.placement):
            moves.append(offer("addSheetItem", checks.no_room(len(items), "items in one list", ITEMS_PER_LIST)))
            moves += map(offer, ("editSheetItem", "moveSheetItem", "removeSheetItem") if items else ())
        yield SheetList(
            id=list_id(who.id, kind),
            moves=moves,
            character_id=who.id,
            list_kind=kind,
            sheet_items=[SheetItem(id=i.id, name=i.name, note=i.note, revision=i.revision) for i in items],
        )
