"""Makes a secret map of a Universal VTT file, for callers that are not the web app: the shell and the admin site."""

from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

from django.utils.translation import gettext

from games.core.images import Encoded
from games.engine.moves import Move
from games.engine.write.transaction import writing
from games.exchange.kinds import KINDS, Asked, Destination, Kind, Outcome
from games.features.maps.commands.maps import prepare_map
from games.features.maps.exchange import uvtt
from games.features.maps.exchange.uvtt import VttMap
from games.features.pictures.commands import upload_picture


def import_map(gm: Move, name: str, found: VttMap, encoded: Encoded | None, scene_id: str | None = None) -> str:
    """Call `found.encode_picture()` before taking the campaign's lock, as it is slow. Returns the map's id."""
    offset_x, offset_y = found.offsets_on(encoded)
    return prepare_map(
        gm,
        name=name,
        picture_id=upload_picture(gm.seat, encoded).id if encoded else None,
        columns=found.columns,
        rows=found.rows,
        cell_size=found.cell_size_on(encoded),
        offset_x=offset_x,
        offset_y=offset_y,
        scene_id=scene_id,
        floor_plan=found.floor_plan_on(encoded),
    )


@dataclass(frozen=True)
class _FoundMap:
    needs_campaign: ClassVar[bool] = True
    has_columns: ClassVar[bool] = False
    ruleset: ClassVar[str | None] = None

    name: str
    found: VttMap

    def preview(self) -> list[str]:
        return self.found.preview()

    def bring_in(self, destination: Destination) -> Outcome:
        gm, encoded = destination.gm(), self.found.encode_picture()
        with writing(gm.campaign_id, gm.seat) as move:
            import_map(move, self.name, self.found, encoded)
        return Outcome([gettext("The map {name} is prepared, in secret.").format(name=self.name)])


def _read(path: Path, head: bytes, asked: Asked) -> _FoundMap | None:
    # The picture may come first, and hide the keys that tell.
    with path.open("rb") as file:
        data = file.read(uvtt.MOST_BYTES + 1)
    return _FoundMap(path.stem[:80].strip() or "Map", uvtt.read(data)) if uvtt.recognises(data) else None


KINDS.append(Kind("a Universal VTT map", _read))
