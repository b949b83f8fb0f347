"""Writing, ranking and locking the tropes that a character starts with."""

from collections.abc import Sequence
from typing import Annotated

from games.core.edit_conflicts import ensure_unchanged
from games.core.limits import Items
from games.core.refusals import Code, Refusal, refuse_any
from games.engine.log.audiences import EVERYONE, GM_ONLY, unless_secret
from games.engine.log.events import Event, Mention, event, mention
from games.engine.moves import By, Move, command
from games.engine.shapes import ID
from games.features.characters.commands.attendance import greet
from games.features.characters.commands.characters import mark_tried
from games.rulesets.beyond import checks
from games.rulesets.beyond.entities.sheets import BeyondSheet, sheet_id
from games.rulesets.beyond.limits import ShortText, TropePosition
from games.rulesets.beyond.models import Sheet, Trope
from games.rulesets.beyond.rules.codes import BeyondCode
from games.rulesets.beyond.rules.tropes import SheetStyle, TropeRank, TropeStage, is_finished, unlocked_stage
from games.rulesets.beyond.state.personas import Persona, persona_of
from games.rulesets.beyond.state.table import game_has_begun


@event("{character} is ready, with “{core}” at heart.")
class TropesRanked(Event):
    """A draft's six tropes were ranked."""

    character: Mention
    "The character."
    core: str
    "The Core trope."


@event("The tropes of {characters} are now set for good.")
class TropesLocked(Event):
    """No word or rank of these characters' tropes can change any more."""

    characters: list[Mention]
    "The characters."


def tropes_of(who: Persona) -> list[Trope]:
    return list(Trope.objects.filter(character_id=who.id))


def lock(move: Move, personas: Sequence[Persona]) -> None:
    """Lock those who are finished. A draft stays a draft."""
    finished = [who for who in personas if who.stage is TropeStage.FINISHED]
    for who in finished:
        who.sheet.stage = TropeStage.LOCKED
        mark_tried(who.placement)
    Sheet.objects.filter(pk__in=[who.sheet.id for who in finished]).update(stage=TropeStage.LOCKED)
    for gms, audience in ((False, EVERYONE), (True, GM_ONLY)):
        if named := [mention(who.placement) for who in finished if who.is_gms == gms]:
            move.log(TropesLocked(characters=named), audience)


def set_trope(who: Persona, position: int, text: str) -> None:
    """The one place where a trope's words change."""
    refuse_any(checks.cannot_write_trope(who, position))
    if text:
        refuse_any(checks.repeated_trope(text, (trope.text for trope in tropes_of(who) if trope.position != position)))
        rank = TropeRank.CORE if who.style is SheetStyle.MINION else ""
        Trope.objects.update_or_create(
            character_id=who.id,
            position=position,
            defaults={"text": text},
            create_defaults={"text": text, "rank": rank},
        )
    else:
        Trope.objects.filter(character_id=who.id, position=position).delete()
    who.sheet.stage = unlocked_stage(who.style, [trope.ranked for trope in tropes_of(who)])
    who.sheet.save()


@command(By.GM_OR_PLAYER, answers=BeyondSheet)
def write_trope(
    move: Move, *, character_id: ID, position: TropePosition, text: ShortText, was: ShortText | None = None
) -> str:
    """Write or reword one of a character's starting tropes, until they are locked. It makes no log entry.

    Args:
        character_id: One of your own characters.
        position: Which of the six. A minion has only the first.
        text: The phrase. Rewording keeps its rank. Leaving it empty takes it away, which makes a draft again.
            It must differ from the character's other tropes.
        was: The phrase that you began from. If it has changed since, the move is refused with TEXT_CHANGED.
    """
    who = persona_of(move.own_character(character_id))
    refuse_any(checks.cannot_write_trope(who, position))
    now = next((trope.text for trope in tropes_of(who) if trope.position == position), "")
    ensure_unchanged("text", was=was, now=now, new=text)
    set_trope(who, position, text)
    return sheet_id(character_id)


@command(By.GM_OR_PLAYER, answers=BeyondSheet)
def rank_tropes(move: Move, *, character_id: ID, core_id: ID, major_ids: Annotated[list[ID], Items(2, 2)]) -> str:
    """Rank the six tropes, which finishes a draft. The other three are Minor. Repeat it at will until they lock.

    Args:
        character_id: One of your own characters.
        core_id: The Core trope.
        major_ids: The Major tropes.
    """
    who = persona_of(move.own_character(character_id))
    tropes = {trope.id: trope for trope in tropes_of(who)}
    refuse_any(checks.cannot_rank(who, len(tropes)))
    if core_id not in tropes or not tropes.keys() >= set(major_ids):
        raise Refusal(Code.NOT_FOUND, "major_ids" if core_id in tropes else "core_id")
    ranks = dict.fromkeys(major_ids, TropeRank.MAJOR) | {core_id: TropeRank.CORE}
    for trope in tropes.values():
        trope.rank = ranks.get(trope.id, TropeRank.MINOR)
    if not is_finished(who.style, [trope.ranked for trope in tropes.values()]):
        raise Refusal(BeyondCode.BAD_RANKING, "major_ids")
    Trope.objects.bulk_update(tropes.values(), ["rank"])
    if who.stage is TropeStage.DRAFT:
        who.sheet.stage = TropeStage.FINISHED
        who.sheet.save()
        ranked = TropesRanked(character=mention(who.placement), core=tropes[core_id].text)
        move.log(ranked, unless_secret(who.placement.secret), about=who.placement)
        greet(move, [who.placement])
    return sheet_id(character_id)


@command(By.GM_OR_PLAYER, answers=BeyondSheet)
def bring_into_play(move: Move, *, character_id: ID) -> str:
    """Lock, for good, the tropes of a character who was finished after the game began.

    Args:
        character_id: One of your own characters.
    """
    who = persona_of(move.own_character(character_id))
    refuse_any(checks.cannot_bring_into_play(who, game_has_begun(move.campaign.id)))
    lock(move, [who])
    return sheet_id(character_id)
