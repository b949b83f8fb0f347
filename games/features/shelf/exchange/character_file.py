"""One character as versioned JSON. docs/developers/file-formats.md describes the format."""

import base64
import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Annotated, Any

from django.db import transaction
from django.utils.translation import gettext

from games.core import images as imaging
from games.core import limits
from games.core.images import MEGABYTE, Encoded, PictureCode, Size
from games.core.json_codec import DocumentCode, from_json
from games.core.limits import Items, Name, Text
from games.core.refusals import Code, ErrorCode, Refusal
from games.engine.discovery import Ruleset
from games.engine.registry import game_for
from games.exchange.text import decode, doubt_about
from games.features.pictures.commands import PLAYER_QUOTA_MEGABYTES, store_picture
from games.features.pictures.stored import note_on_missing, read_stored
from games.features.shelf.commands import minion_lines, shelf_of
from games.models import Character, CharacterKind, Picture, SheetText, User, new_id
from games.models.pictures import weight_of

FORMAT = "ndt-character"
VERSION = 2
"""Version 2 added a minion's `retired`, and `portraitMissing`."""
MOST_BYTES = 32 * MEGABYTE
MOST_PIXELS = 100_000_000
"""Of all the portraits in a file together."""
CHARACTERS_PER_SHELF = 1000
# Each list or object costs about twenty times its bytes once it is parsed.
_MOST_BRACKETS = 500_000


class CharacterFileCode(ErrorCode):
    NOT_A_CHARACTER_FILE = "That is not a character file. One ends in .json, and is downloaded from a shelf."
    CHARACTER_FILE_DAMAGED = "That character file is damaged or cut short, at line {line}."
    CHARACTER_FILE_TOO_NEW = "That file is of version {version}, and this server reads up to {known}. Update NDT."
    CHARACTER_FILE_TOO_HEAVY = "A character file may be at most {megabytes} MB."


@dataclass
class FiledCharacter:
    name: Name
    sheet: dict[str, Any]
    texts: dict[str, Any] = field(default_factory=dict)
    portrait: Annotated[str, Text(MOST_BYTES, verbatim=True)] = ""
    retired: bool = False
    portrait_missing: bool = False


@dataclass
class _Envelope:
    game: Ruleset
    minions: Annotated[list[FiledCharacter], Items(0, limits.CHARACTERS_PER_SEAT - 1)] = field(default_factory=list)


@dataclass(frozen=True)
class CharacterFile:
    """A file that has been checked. Of its portraits, only the headers have been read."""

    ruleset: Ruleset
    character: FiledCharacter
    minions: list[FiledCharacter]
    summary: list[str]

    def everyone(self) -> Iterator[tuple[str, CharacterKind, FiledCharacter]]:
        """Each with the start of the paths of its fields."""
        yield "", CharacterKind.PC, self.character
        for index, minion in enumerate(self.minions):
            yield f"minions.{index}.", CharacterKind.MINION, minion

    def preview(self) -> list[str]:
        heading = gettext("{name}, a character for {game}")
        return [heading.format(name=self.character.name, game=game_for(self.ruleset).title), *self.summary]

    def encode_portraits(self) -> list[Encoded | None]:
        """In the order of `everyone`. Slow: call it off the database threads."""
        encoded = []
        for path, _, filed in self.everyone():
            with _at(f"{path}portrait", inside=False):
                encoded.append(imaging.encode(_portrait_of(filed), keep_clean_webp=True) if filed.portrait else None)
        return encoded


def ensure_light(length: int) -> None:
    if length > MOST_BYTES:
        raise Refusal(CharacterFileCode.CHARACTER_FILE_TOO_HEAVY, "file", megabytes=MOST_BYTES // MEGABYTE)


def recognises(data: bytes) -> bool:
    """Whether it is meant as a character file, sound or not."""
    decoded = decode(data[:MOST_BYTES])
    return decoded is not None and f'"{FORMAT}"' in decoded.text


def read(data: bytes) -> CharacterFile:
    """Check a whole file, or refuse it with the path of the field at fault. It makes no query and stores nothing."""
    ensure_light(len(data))
    decoded = decode(data)
    document = _parsed(decoded.text if decoded else "")
    version = document.get("version")
    if type(version) is not int or version < 1:
        raise Refusal(DocumentCode.WRONG_KIND_OF_VALUE, "version", expected="a whole number from 1")
    if version > VERSION:
        raise Refusal(CharacterFileCode.CHARACTER_FILE_TOO_NEW, "version", version=str(version)[:20], known=VERSION)
    envelope = from_json(_Envelope, document)
    found = CharacterFile(envelope.game, from_json(FiledCharacter, document), envelope.minions, [])
    game, pixels = game_for(found.ruleset), 0
    summaries: list[list[str]] = []
    for path, kind, filed in found.everyone():
        with _at(f"{path}sheet"):
            summaries.append(game.preview_sheet(kind, filed.sheet))
        with _at(f"{path}texts"):
            filed.texts = {name: clean_text(game.sheet_fields, name, text) for name, text in filed.texts.items()}
        with _at(f"{path}portrait", inside=False):
            width, height = imaging.measure(_portrait_of(filed)) if filed.portrait else (0, 0)
            if (pixels := pixels + width * height) > MOST_PIXELS:
                raise Refusal(Code.LIMIT_REACHED, limit=MOST_PIXELS, things="pixels in the portraits of one file")
    minions = zip(found.minions, summaries[1:], strict=True)
    found.summary.extend(summaries[0] + minion_lines([(it.name, lines) for it, lines in minions if not it.retired]))
    if lost := [filed.name for _, _, filed in found.everyone() if filed.portrait_missing]:
        found.summary.append(note_on_missing(lost))
    if decoded and decoded.is_guess:
        found.summary.append(doubt_about(decoded.encoding))
    return found


def add_to_shelf(
    user: User, found: CharacterFile, portraits: Sequence[Encoded | None], character_id: str | None = None
) -> Character:
    """All or nothing. Adding again under the same `character_id` adds nothing."""
    game = game_for(found.ruleset)
    with transaction.atomic():
        # Puts one person's imports in line, so that two cannot share the last of the room.
        list(User.objects.select_for_update().filter(pk=user.id).values_list("pk"))
        if first := shelf_of(user.id).filter(pk=character_id or "").first():
            return first
        limits.ensure_room(shelf_of(user.id).count(), CHARACTERS_PER_SHELF, "characters on one shelf")
        _ensure_room_for(user, portraits)
        made: list[Character] = []
        for (_, kind, filed), encoded in zip(found.everyone(), portraits, strict=True):
            character = Character.objects.create(
                id=new_id() if made else character_id or new_id(),
                owner=user,
                ruleset=found.ruleset,
                kind=kind,
                name=filed.name,
                master=made[0] if made else None,
                retired_alone=bool(made) and filed.retired,
                portrait=store_picture(encoded, campaign_id=None, uploader_id=user.id) if encoded else None,
            )
            texts = (SheetText(character=character, field=name, text=text) for name, text in filed.texts.items())
            SheetText.objects.bulk_create(texts)
            game.import_sheet(character, filed.sheet)
            made.append(character)
    return made[0]


def write(character: Character, on_missing: Callable[[str], object] = lambda name: None) -> bytes:
    """`on_missing` is given the name of each character whose portrait the storage has lost."""
    own = _filed(character, Size.MEDIUM)
    minions = [_filed(minion, Size.SMALL) for minion in character.minions.order_by("created_at")]
    for filed in (own, *minions):
        if "portraitMissing" in filed:
            on_missing(filed["name"])
    is_new = any(filed.keys() & {"retired", "portraitMissing"} for filed in (own, *minions))
    document = {
        "format": FORMAT,
        # The lowest that holds this character, so that an older server reads every file that it can.
        "version": VERSION if is_new else 1,
        "game": character.ruleset,
        **own,
        "minions": minions,
    }
    return f"{json.dumps(document, ensure_ascii=False, indent=2)}\n".encode()


def _filed(character: Character, size: Size) -> dict[str, Any]:
    game, portrait = game_for(character.ruleset), read_stored(character.portrait, size) if character.portrait else None
    written = dict(character.texts.values_list("field", "text"))
    return {
        "name": character.name,
        "texts": {name: written[name] for name in game.sheet_fields if written.get(name)},
        "sheet": game.export_sheet(character),
        "portrait": base64.b64encode(portrait).decode() if portrait else None,
        **({"portraitMissing": True} if character.portrait_id and not portrait else {}),
        **({"retired": True} if character.retired_alone else {}),
    }


def _parsed(text: str) -> dict[str, Any]:
    foreign = Refusal(CharacterFileCode.NOT_A_CHARACTER_FILE, "file")
    if f'"{FORMAT}"' not in text:
        raise foreign
    if text.count("{") + text.count("[") > _MOST_BRACKETS:
        raise Refusal(Code.LIMIT_REACHED, "file", limit=_MOST_BRACKETS, things="lists and objects in a character file")
    try:
        document = json.loads(text)
    except (ValueError, RecursionError) as fault:
        raise Refusal(CharacterFileCode.CHARACTER_FILE_DAMAGED, "file", line=getattr(fault, "lineno", 1)) from None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise foreign
    return document


def clean_text(fields: Mapping[str, int], name: str, text: Any) -> str:
    if name not in fields:
        raise Refusal(Code.UNKNOWN_SHEET_FIELD, name=repr(name[:40]))
    if not isinstance(text, str | None):
        raise Refusal(DocumentCode.WRONG_KIND_OF_VALUE, name, expected="text")
    return Text(fields[name], lines=True, verbatim=True).clean(text or "", name)


def _portrait_of(filed: FiledCharacter) -> bytes:
    try:
        return base64.b64decode("".join(filed.portrait.split()), validate=True)
    except ValueError:
        raise Refusal(DocumentCode.WRONG_KIND_OF_VALUE, expected="a picture in base64") from None


def _ensure_room_for(user: User, portraits: Sequence[Encoded | None]) -> None:
    adding = sum(encoded.byte_count for encoded in portraits if encoded)
    kept = weight_of(Picture.objects.filter(uploader=user, campaign=None))
    if adding and kept + adding > PLAYER_QUOTA_MEGABYTES * MEGABYTE:
        raise Refusal(PictureCode.PICTURE_QUOTA, "portrait", whose="one shelf's", megabytes=PLAYER_QUOTA_MEGABYTES)


@contextmanager
def _at(path: str, *, inside: bool = True) -> Iterator[None]:
    """Give a refusal the whole path of its field."""
    try:
        yield
    except Refusal as refusal:
        refusal.field = f"{path}.{refusal.field}" if inside and refusal.field else path
        raise
