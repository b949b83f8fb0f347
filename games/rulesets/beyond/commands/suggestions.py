"""The GM's only way onto a player's sheet: text that the owner accepts or declines."""

from enum import StrEnum

from django.utils.translation import gettext

from games.core.limits import Key, Phrase, Text
from games.core.refusals import Code, Refusal, refuse_any
from games.engine.checks import control_needed
from games.engine.log.audiences import gm_and
from games.engine.log.events import Event, Mention, event, mention
from games.engine.moves import By, Move, command
from games.engine.shapes import ID
from games.features.characters.commands.characters import set_sheet_text
from games.rulesets.beyond import checks
from games.rulesets.beyond.commands.finding import between_gm_and_owner
from games.rulesets.beyond.commands.journal import write_journal_entry
from games.rulesets.beyond.commands.lists import add_sheet_item
from games.rulesets.beyond.commands.tropes import set_trope, tropes_of
from games.rulesets.beyond.entities import sheets
from games.rulesets.beyond.limits import SHEET_FIELDS, Remark, RequiredLongText, ShortText, TropePosition
from games.rulesets.beyond.models import Suggestion, SuggestionKind
from games.rulesets.beyond.rules.tropes import SheetListKind
from games.rulesets.beyond.state.personas import persona_of

_GIST = 80


class SuggestionFate(StrEnum):
    """What became of a suggestion."""

    ACCEPTED = "ACCEPTED"
    DECLINED = "DECLINED"
    WITHDRAWN = "WITHDRAWN"


@event("{actor} has a suggestion for {character}: “{gist}”")
class SuggestionMade(Event):
    """The GM offered text for a player's sheet."""

    character: Mention
    "Whose sheet."
    gist: str
    "How it begins."


@event("{actor} made “{gist}” part of {character}.")
class SuggestionSettled(Event):
    """A suggestion was accepted, declined or withdrawn."""

    character: Mention
    "Whose sheet."
    gist: str
    "How it begins."
    fate: SuggestionFate
    "What became of it."

    def sentence(self) -> str:
        if self.fate is SuggestionFate.DECLINED:
            return gettext("{actor} declined the suggestion “{gist}” for {character}.")
        if self.fate is SuggestionFate.WITHDRAWN:
            return gettext("{actor} withdrew the suggestion “{gist}” for {character}.")
        return super().sentence()


def _gist(suggestion: Suggestion) -> str:
    words = " ".join((suggestion.title or suggestion.text).split())
    return words if len(words) <= _GIST else f"{words[: _GIST - 1]}…"


def _suggest(move: Move, character_id: str, suggestion: Suggestion) -> str:
    who = persona_of(move.character(character_id))
    refuse_any(
        checks.cannot_suggest(who, Suggestion.objects.filter(placement=who.placement).count()),
        checks.full_sheet_needed(who)
        if suggestion.position is None
        else checks.cannot_write_trope(who, suggestion.position),
    )
    if suggestion.position is not None:
        others = (trope.text for trope in tropes_of(who) if trope.position != suggestion.position)
        refuse_any(checks.repeated_trope(suggestion.text, others))
    suggestion.campaign, suggestion.placement = move.campaign, who.placement
    suggestion.save()
    made = SuggestionMade(character=mention(who.placement), gist=_gist(suggestion))
    move.log(made, gm_and(who.placement.seat_id), about=who.placement)
    return suggestion.id


def _settle(move: Move, suggestion: Suggestion, fate: SuggestionFate, overwritten: str = "") -> None:
    placement = suggestion.placement
    settled = SuggestionSettled(character=mention(placement), gist=_gist(suggestion), fate=fate)
    move.log(settled, gm_and(placement.seat_id), about=placement, replaced={"text": overwritten} if overwritten else {})
    suggestion.delete()


def _own_suggestion(move: Move, suggestion_id: str) -> Suggestion:
    suggestion = between_gm_and_owner(move, Suggestion, suggestion_id, "suggestion_id")
    refuse_any(control_needed(move.viewer, suggestion.placement))
    return suggestion


@command(By.GM, answers=sheets.Suggestion)
def suggest_sheet_text(move: Move, *, character_id: ID, field: Key, text: RequiredLongText) -> str:
    """Suggest text for one field of a player's sheet.

    Args:
        character_id: The character.
        field: The field, as `Campaign.sheetTexts` lists it.
        text: The text, which must fit the field.
    """
    if field not in SHEET_FIELDS:
        raise Refusal(Code.UNKNOWN_SHEET_FIELD, "field", name=field)
    text = Text(SHEET_FIELDS[field], lines=True).clean(text, "text")
    return _suggest(move, character_id, Suggestion(kind=SuggestionKind.SHEET_TEXT, field=field, text=text))


@command(By.GM, answers=sheets.Suggestion)
def suggest_sheet_item(
    move: Move, *, character_id: ID, list_kind: SheetListKind, name: Phrase, note: Remark = ""
) -> str:
    """Suggest a spell, an ability, a belonging or a discovery.

    Args:
        character_id: A player's character.
        list_kind: The list.
        name: What it is.
        note: More about it.
    """
    suggestion = Suggestion(kind=SuggestionKind.SHEET_ITEM, list_kind=list_kind, title=name, text=note)
    return _suggest(move, character_id, suggestion)


@command(By.GM, answers=sheets.Suggestion)
def suggest_trope(move: Move, *, character_id: ID, position: TropePosition, text: Phrase) -> str:
    """Suggest words for a trope that is not yet locked.

    Args:
        character_id: A player's character or minion.
        position: Which of the starting tropes.
        text: The phrase.
    """
    return _suggest(move, character_id, Suggestion(kind=SuggestionKind.TROPE, position=position, text=text))


@command(By.GM, answers=sheets.Suggestion)
def suggest_journal_entry(move: Move, *, character_id: ID, text: RequiredLongText, title: ShortText = "") -> str:
    """Suggest an entry for a player's journal.

    Args:
        character_id: The character.
        text: What befell them.
        title: A heading.
    """
    return _suggest(move, character_id, Suggestion(kind=SuggestionKind.JOURNAL_ENTRY, title=title, text=text))


@command(By.GM_OR_PLAYER, answers=sheets.BeyondSheet)
def accept_suggestion(move: Move, *, suggestion_id: ID, append: bool = False) -> str:
    """Accept a suggestion for one of your characters. The text is then yours like any other.

    Args:
        suggestion_id: The suggestion.
        append: For a field of text: add it after what is there, instead of in its place.
    """
    suggestion = _own_suggestion(move, suggestion_id)
    character, overwritten = suggestion.placement.character, ""
    if suggestion.position is not None:
        who = persona_of(suggestion.placement)
        overwritten = next((trope.text for trope in tropes_of(who) if trope.position == suggestion.position), "")
        set_trope(who, suggestion.position, suggestion.text)
    elif suggestion.kind == SuggestionKind.SHEET_TEXT:
        overwritten = character.texts.filter(field=suggestion.field).values_list("text", flat=True).first() or ""
        kept = overwritten.rstrip() if append else ""
        set_sheet_text(character, suggestion.field, f"{kept}\n\n{suggestion.text}" if kept else suggestion.text)
    elif suggestion.kind == SuggestionKind.SHEET_ITEM:
        kind = SheetListKind(suggestion.list_kind)
        add_sheet_item(move, character_id=character.id, list_kind=kind, name=suggestion.title, note=suggestion.text)
    else:
        write_journal_entry(move, character_id=character.id, title=suggestion.title, text=suggestion.text)
    _settle(move, suggestion, SuggestionFate.ACCEPTED, overwritten)
    return sheets.sheet_id(character.id)


@command(By.GM_OR_PLAYER)
def decline_suggestion(move: Move, *, suggestion_id: ID) -> None:
    """Decline a suggestion for one of your characters.

    Args:
        suggestion_id: The suggestion.
    """
    _settle(move, _own_suggestion(move, suggestion_id), SuggestionFate.DECLINED)


@command(By.GM)
def withdraw_suggestion(move: Move, *, suggestion_id: ID) -> None:
    """Take back a suggestion.

    Args:
        suggestion_id: The suggestion.
    """
    _settle(move, between_gm_and_owner(move, Suggestion, suggestion_id, "suggestion_id"), SuggestionFate.WITHDRAWN)
