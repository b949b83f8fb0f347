"""The GM suggests an Aspect or a passage of notes. Once accepted, it is the player's own."""

from django.utils.translation import gettext

from games.core.limits import ensure_room
from games.core.refusals import Code, Refusal
from games.engine.log.audiences import gm_and
from games.engine.log.events import Event, Mention, event, mention
from games.engine.moves import By, Move, command
from games.engine.shapes import ID
from games.features.characters.commands.characters import set_sheet_text
from games.rulesets.tourists import entities
from games.rulesets.tourists.commands.aspects import add_aspect
from games.rulesets.tourists.limits import WAITING_SUGGESTIONS, AspectText
from games.rulesets.tourists.models import AspectKind, TouristSuggestion
from games.rulesets.tourists.state.play import Play


@event("{actor} has a suggestion for {character}: “{words}”")
class TouristSuggestionMade(Event):
    """The GM offered words for a PC's sheet."""

    character: Mention
    "Whose sheet."
    words: str
    "What was offered."


@event("{actor} made “{words}” part of {character}.")
class TouristSuggestionSettled(Event):
    """A suggestion was accepted, or else declined or withdrawn."""

    character: Mention
    "Whose sheet."
    words: str
    "What was offered."
    accepted: bool
    "Whether it is now on the sheet."

    def sentence(self) -> str:
        return super().sentence() if self.accepted else gettext("{actor} set aside “{words}” for {character}.")


@command(By.GM, answers=entities.TouristSuggestion)
def suggest_to_tourist(move: Move, *, character_id: ID, text: AspectText, kind: AspectKind | None = None) -> str:
    """Suggest an Aspect for a PC, or a passage for their notes. Only their player sees it.

    Args:
        character_id: The PC.
        text: The words.
        kind: The kind of Aspect. Null for the notes.
    """
    pc = Play(move.table).pc(move.viewer, character_id)
    waiting = TouristSuggestion.objects.filter(placement=pc).count()
    ensure_room(waiting, WAITING_SUGGESTIONS, "suggestions waiting for one character")
    made = TouristSuggestion.objects.create(campaign=move.campaign, placement=pc, aspect_kind=kind or "", text=text)
    move.log(TouristSuggestionMade(character=mention(pc), words=text), gm_and(pc.seat_id), about=pc)
    return made.id


def _settle(move: Move, suggestion_id: str, *, accepted: bool) -> TouristSuggestion:
    suggestion = move.find(TouristSuggestion, suggestion_id, "suggestion_id")
    pc = suggestion.placement
    if not (move.seat.is_gm or move.viewer.controls(pc)):
        raise Refusal(Code.NOT_FOUND, "suggestion_id")
    settled = TouristSuggestionSettled(character=mention(pc), words=suggestion.text, accepted=accepted)
    move.log(settled, gm_and(pc.seat_id), about=pc)
    suggestion.delete()
    return suggestion


@command(By.PLAYER, answers=entities.TouristSheet)
def accept_tourist_suggestion(move: Move, *, suggestion_id: ID) -> str:
    """Accept a suggestion for one of your PCs. An Aspect is added as your own, and a passage goes after your notes.

    Args:
        suggestion_id: The suggestion.
    """
    suggestion = _settle(move, suggestion_id, accepted=True)
    character = suggestion.placement.character
    if suggestion.aspect_kind:
        add_aspect(move, holder_id=character.id, text=suggestion.text, kind=AspectKind(suggestion.aspect_kind))
    else:
        notes = character.texts.filter(field="notes").values_list("text", flat=True).first() or ""
        set_sheet_text(character, "notes", "\n\n".join(filter(None, [notes.rstrip(), suggestion.text])))
    return entities.sheet_id(character.id)


@command(By.GM_OR_PLAYER)
def drop_tourist_suggestion(move: Move, *, suggestion_id: ID) -> None:
    """Decline a suggestion for one of your PCs or, as the GM, take it back.

    Args:
        suggestion_id: The suggestion.
    """
    _settle(move, suggestion_id, accepted=False)
