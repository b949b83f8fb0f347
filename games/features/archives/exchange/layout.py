"""Which tables and columns an archive holds. Changing them changes the format: raise VERSION, and read the old."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from django.apps import apps
from django.db import models

from games import models as shared
from games.core.game_packages import PACKAGES
from games.core.images import MEGABYTE

FORMAT = "ndt-campaign"
VERSION = 2
MANIFEST = "manifest.json"

MOST_BYTES = 2048 * MEGABYTE
MOST_ROWS = 2_000_000
LONGEST_LINE = 2 * MEGABYTE

# The shared tables. All of a game's own go in too.
_SHARED: tuple[type[models.Model], ...] = (
    shared.Campaign,
    shared.Seat,
    shared.GameSession,
    shared.Scene,
    shared.Character,
    shared.Placement,
    shared.SheetText,
    shared.CharacterOffer,
    shared.Map,
    shared.MapToken,
    shared.Drawing,
    shared.Round,
    shared.Turn,
    shared.FogTile,
    shared.FloorPlan,
    shared.Boundary,
    shared.Note,
    shared.NotePicture,
    shared.CastMember,
    shared.SceneAttachment,
    shared.Track,
    shared.Showing,
)
# What belongs to one server, and not to the campaign.
_LEFT_OUT: dict[type[models.Model], set[str]] = {
    shared.Campaign: {
        *("version", "last_written", "notes_revision", "expires_at", "archived_at"),
        *("guide_lesson", "guide_outcome"),
    },
    shared.Seat: {"held_since", "unclaimed", "notes_revision"},
    shared.Character: {"owner"},
    shared.Note: {"comment_revisions"},
    shared.SheetText: {"written_at"},
    # Nothing can be undone across an import, so `replaced` is never trusted from a file.
    shared.MapToken: {"moved_by", "former_x", "former_y"},
    shared.LogEntry: {"seq", "undoable_by", "undone"},
}
# The version that added each table, by its name. An older archive reads as if that table were empty.
# A column needs no entry: a row that lacks it gets the field's default.
_ADDED_IN: dict[str, int] = {
    "games.round": 2,
    "games.turn": 2,
    "games.characteroffer": 2,
    **dict.fromkeys(("games.castmember", "games.sceneattachment", "games.track", "games.showing"), 2),
    "games.floorplan": 2,
    "games.fogtile": 2,
    "tourists.ownspread": 2,
}


@dataclass(frozen=True)
class Table:
    model: type[models.Model]
    columns: tuple["models.Field[Any, Any]", ...]

    @property
    def name(self) -> str:
        return self.model._meta.label_lower

    @property
    def path(self) -> str:
        return f"tables/{self.name}.jsonl"

    @property
    def first_version(self) -> int:
        return _ADDED_IN.get(self.name, 1)


def _table(model: type[models.Model]) -> Table:
    left_out = _LEFT_OUT.get(model, set())
    return Table(model, tuple(field for field in model._meta.fields if field.name not in left_out))


@cache
def state_tables(ruleset: str) -> tuple[Table, ...]:
    """Every archived table except the log."""
    game = next(config for config in apps.get_app_configs() if config.name == PACKAGES[ruleset])
    return tuple(map(_table, (*_SHARED, *sorted(game.get_models(), key=lambda model: model.__name__))))


LOG = _table(shared.LogEntry)


def picture_path(picture_id: str) -> str:
    return f"pictures/{picture_id}.webp"
