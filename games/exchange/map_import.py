"""Makes a secret map of a Universal VTT file, for callers that are not the web app: the shell and the admin site."""

from games.commands.maps import prepare_map
from games.commands.pictures import upload_picture
from games.engine.moves import Move
from games.exchange.uvtt import VttMap
from games.imaging import Encoded


def import_map(gm: Move, name: str, found: VttMap, encoded: Encoded | None) -> str:
    """Call `found.encode_picture()` before taking the campaign's lock, as it is slow. Returns the map's id."""
    return prepare_map(
        gm,
        name=name,
        picture_id=upload_picture(gm.seat, encoded).id if encoded else None,
        columns=found.columns,
        rows=found.rows,
        cell_size=found.cell_size_on(encoded),
    )
