"""Talk within the story: speaking and acting as a character, and the GM's narration."""

from django.utils.translation import gettext

from games.core.limits import Name, RequiredProse
from games.core.refusals import Code, ErrorCode, Refusal
from games.engine.log.audiences import EVERYONE, only
from games.engine.log.events import EMPHASIS, Event, LogPart, Mention, PartKind, event, mention
from games.engine.log.topics import STORY, TALK
from games.engine.moves import By, Move, command
from games.engine.shapes import ID, interface
from games.features.chat.commands.chat import Listeners, listeners_among
from games.models import Placement, Presence


class SpeechCode(ErrorCode):
    SPEAKER_IS_SECRET = "{name} is still secret. Reveal them first, or speak under another name."
    SPEAKER_IS_RETIRED = "{name} is retired, and cannot speak."
    TWO_SPEAKERS = "Give a character or a name, and not both."


@interface
class Speech(Event):
    """A line that is spoken, acted or narrated."""

    speaker: Mention
    "The character, or else the seat. For a name that the GM made up, its id is empty."
    text: str
    "The words, as they were typed. Asterisks mark emphasis."
    listeners: list[Mention]
    "The seats that it was whispered to. Empty when the whole table hears it."

    @property
    def line(self) -> LogPart:
        return LogPart(kind=PartKind.QUOTE, text=self.text, code=EMPHASIS)

    def sentence(self) -> str:
        told = super().sentence()
        return f"{gettext('To {listeners} alone:')} {told}" if self.listeners else told


@event("{speaker} says: “{line}”", topics=STORY | TALK)
class CharacterSpoke(Speech):
    """Someone spoke as a character."""


# The asterisk keeps "draws the Excuse" from passing for one of the table's own sentences.
@event("* {speaker} {line}", topics=STORY | TALK)
class CharacterActed(Speech):
    """Someone told what their character does."""


@event("* {speaker} {line}", topics=TALK)
class Emoted(Speech):
    """Someone told what they do themselves, out of character."""


@event("{speaker} narrates: {line}", topics=STORY | TALK)
class Narrated(Speech):
    """The GM told a piece of the story."""


@command(By.GM_OR_PLAYER)
def speak_as(
    move: Move,
    *,
    text: RequiredProse,
    character_id: ID | None = None,
    name: Name | None = None,
    seat_ids: Listeners | None = None,
) -> None:
    """Say something in character. A secret character is refused, by id and by name, since the line would name them.

    Args:
        text: The words. Asterisks mark emphasis.
        character_id: One of your characters. The GM's are all those that no player has, in play or not.
        name: For the GM, instead of a character: any name, such as that of a passer-by.
        seat_ids: Whisper it to these seats. Null says it to the whole table.
    """
    _tell(move, CharacterSpoke, *_speaker(move, character_id, name), text, seat_ids)


@command(By.ANY_SEAT)
def emote(
    move: Move,
    *,
    text: RequiredProse,
    character_id: ID | None = None,
    name: Name | None = None,
    seat_ids: Listeners | None = None,
) -> None:
    """Tell what a character does or, with no character and no name, what you do.

    Args:
        text: What follows the name, such as `bows low`. Asterisks mark emphasis.
        character_id: One of your characters, as for `speakAs`.
        name: For the GM, instead of a character: any name.
        seat_ids: Show it to these seats alone. Null shows it to the whole table.
    """
    if character_id is None and name is None:
        _tell(move, Emoted, mention(move.seat), None, text, seat_ids)
    else:
        _tell(move, CharacterActed, *_speaker(move, character_id, name), text, seat_ids)


@command(By.GM)
def narrate(move: Move, *, text: RequiredProse, seat_ids: Listeners | None = None) -> None:
    """Tell a piece of the story, in nobody's voice.

    Args:
        text: The words. Asterisks mark emphasis.
        seat_ids: Tell it to these seats alone. Null tells it to the whole table.
    """
    _tell(move, Narrated, mention(move.seat), None, text, seat_ids)


def _speaker(move: Move, character_id: str | None, name: str | None) -> tuple[Mention, Placement | None]:
    if name is not None:
        if character_id is not None:
            raise Refusal(SpeechCode.TWO_SPEAKERS, "name")
        return _made_up(move, name), None
    if character_id is None:
        raise Refusal(Code.REQUIRED, "character_id")
    placement = move.own_character(character_id)
    if placement.secret:
        raise Refusal(SpeechCode.SPEAKER_IS_SECRET, "character_id", name=placement.name)
    if placement.presence == Presence.RETIRED:
        raise Refusal(SpeechCode.SPEAKER_IS_RETIRED, "character_id", name=placement.name)
    return mention(placement), placement


def _made_up(move: Move, name: str) -> Mention:
    if not move.seat.is_gm:
        raise Refusal(Code.GM_ONLY, "name")
    cast = Placement.objects.filter(campaign=move.campaign).values_list("character__name", "secret")
    # Compared here, since SQLite ignores case in ASCII alone.
    namesakes = [secret for other, secret in cast if other.casefold() == name.casefold()]
    if namesakes and all(namesakes):
        raise Refusal(SpeechCode.SPEAKER_IS_SECRET, "name", name=name)
    return Mention(id="", name=name)


def _tell(
    move: Move, kind: type[Speech], speaker: Mention, about: Placement | None, text: str, seat_ids: list[str] | None
) -> None:
    seats = listeners_among(move, seat_ids) if seat_ids else []
    told = kind(speaker=speaker, text=text, listeners=[mention(seat) for seat in seats])
    move.log(told, only(move.seat.id, *(seat.id for seat in seats)) if seats else EVERYONE, about=about)
