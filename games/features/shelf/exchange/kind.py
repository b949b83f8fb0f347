"""A character's file, for the shell and the admin site."""

from dataclasses import dataclass
from pathlib import Path
from typing import IO, ClassVar

from django.utils.translation import gettext

from games.core.refusals import ErrorCode, Refusal
from games.engine.view.seat_access import SeatAccess
from games.exchange.kinds import KINDS, WRITERS, Asked, Destination, Kind, Outcome, Source
from games.features.shelf.exchange import character_file as characters
from games.models import User


class CharacterKindCode(ErrorCode):
    WHICH_CHARACTER = "Say which character, with --character. There are: {characters}."


@dataclass(frozen=True)
class _FoundCharacter:
    needs_campaign: ClassVar[bool] = False
    has_columns: ClassVar[bool] = False
    ruleset: ClassVar[str | None] = None

    found: characters.CharacterFile

    def preview(self) -> list[str]:
        return self.found.preview()

    def bring_in(self, destination: Destination) -> Outcome:
        gm = destination.importer or User.objects.get(pk=destination.gm().caller.user_id or "")
        characters.add_to_shelf(gm, self.found, self.found.encode_portraits())
        told = gettext("{name} is on your shelf.") if destination.importer else gettext("{name} is on the GM’s shelf.")
        return Outcome([told.format(name=self.found.character.name)])


def _read(path: Path, head: bytes, asked: Asked) -> _FoundCharacter | None:
    with path.open("rb") as file:
        data = file.read(characters.MOST_BYTES + 1)
    return _FoundCharacter(characters.read(data)) if characters.recognises(data) else None


def _write(source: Source, file: IO[bytes]) -> list[str]:
    pcs = {key: placement for key, placement in SeatAccess(source.gm).table.placements.items() if placement.is_pc}
    if source.character_id not in pcs:
        listed = ", ".join(f"{key} ({placement.name})" for key, placement in pcs.items())
        raise Refusal(CharacterKindCode.WHICH_CHARACTER, characters=listed or "none")
    missing: list[str] = []
    file.write(characters.write(pcs[source.character_id].character, missing.append))
    return missing


KINDS.append(Kind("a character", _read))
WRITERS[".json"] = _write
