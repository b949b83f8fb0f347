"""The boxes that scenes, characters and objects share: casts and the GM's notes."""

from typing import Any

from django.utils.translation import gettext_lazy as _

from games.admin import fields
from games.admin.parts import Entered, Facts, Fields, Part, blaming
from games.admin.words import Words
from games.core.refusals import Refusal
from games.engine import state
from games.engine.moves import Move
from games.engine.table.state import CAST, SCENES
from games.features.binder import commands as binder
from games.features.binder.contents import BinderItem, BinderKind, items_at, notes_of
from games.features.notes.commands import write_note
from games.features.scenes.order import in_order
from games.features.scenes.view import ATTACHMENTS
from games.models import Map, Note, Placement

_KINDS: dict[BinderKind, Words] = {
    BinderKind.CHARACTER: _("Characters"),
    BinderKind.OBJECT: _("Objects"),
    BinderKind.NOTE: _("Handouts and notes"),
    BinderKind.MAP: _("Maps"),
}


def _thing_id(row: Any) -> str | None:
    """None for a player's character, which is in no binder; and when a page made several at once."""
    if isinstance(row, Placement):
        return None if row.seat_id else row.character_id
    return str(row.id) if row else None


class GmNotes(Part):
    title = _("The GM’s notes")

    def _note(self) -> Note | None:
        return Note.objects.filter(campaign_id=self.gm.campaign_id, subject_id=_thing_id(self.row)).first()

    def _field(self, text: str = "") -> Fields:
        return {"gm_notes": fields.prose(_("Notes"), text, _("In Markdown. Only you can ever read them."))}

    def new_fields(self) -> Fields:
        return self._field()

    def fields(self) -> Fields:
        if not _thing_id(self.row):
            return {}
        note = self._note()
        return self._field(note.text if note else "")

    def create(self, move: Move, entered: Entered) -> None:
        if entered["gm_notes"]:
            self.change(move, entered)

    def change(self, move: Move, entered: Entered) -> None:
        with blaming("gm_notes"):
            if not (thing_id := _thing_id(self.row)):
                raise Refusal(binder.BinderCode.NOTES_ARE_ON_ONE_THING)
            if note := self._note():
                write_note(move, note_id=note.id, text=entered["gm_notes"], revision=note.revision)
            else:
                binder.begin_gm_notes(move, subject_id=thing_id, text=entered["gm_notes"])


class Appearances(Part):
    """The scenes that a character or an object is in."""

    title = _("Scenes")

    def facts(self) -> Facts:
        table = state.read(self.gm.campaign_id)
        cast_in = set(table[CAST].values_of("scene_id", member_id=_thing_id(self.row)))
        if names := [scene.name for scene in in_order(table[SCENES].values()) if scene.id in cast_in]:
            yield _("In the cast of"), "\n".join(names)

    def fields(self) -> Fields:
        if not _thing_id(self.row):
            return {}
        scenes = [(scene.id, scene.name) for scene in in_order(state.read(self.gm.campaign_id)[SCENES].values())]
        return {
            "always_in_play": fields.switch(
                _("Always in play"), self.row.always_in_play, _("On stage in every scene.")
            ),
            "scene_id": fields.choice(_("Add to the cast of"), [("", _("None")), *scenes]),
        }

    def change(self, move: Move, entered: Entered) -> None:
        thing_id = _thing_id(self.row) or ""
        if entered.changed("always_in_play"):
            binder.keep_in_play(move, thing_id=thing_id, always=entered["always_in_play"])
        if entered.changed("scene_id"):
            binder.add_to_scene(move, scene_id=entered["scene_id"], item_ids=[thing_id])


class SceneContents(Part):
    title = _("Cast, handouts and maps")

    def fields(self) -> Fields:
        if self.row.ended_at:
            return {}
        table = state.read(self.gm.campaign_id)
        held = {
            *table[CAST].values_of("member_id", scene_id=self.row.id),
            *(each.note_id or each.map_id for each in table[ATTACHMENTS].where(scene_id=self.row.id)),
            *Map.objects.filter(scene=self.row).values_list("pk", flat=True),
        }
        items = [item for item in (*items_at(table), *notes_of(self.gm.campaign_id)) if item.kind in _KINDS]
        hint = _("Untick this to take it out of the scene.")
        kept = {f"holds_{item.id}": fields.switch(item.name, True, hint) for item in items if item.id in held}
        return {**kept, "item_ids": fields.several(_("Add"), _by_kind([it for it in items if it.id not in held]))}

    def change(self, move: Move, entered: Entered) -> None:
        if dropped := [name.removeprefix("holds_") for name in entered.edited if name.startswith("holds_")]:
            binder.remove_from_scene(move, scene_id=self.row.id, item_ids=dropped)
        if entered.changed("item_ids"):
            binder.add_to_scene(move, scene_id=self.row.id, item_ids=entered["item_ids"])


def _by_kind(items: list[BinderItem]) -> list[tuple[Words, list[tuple[str, str]]]]:
    by_name = sorted(items, key=lambda item: item.name.casefold())
    groups = ((label, [(it.id, it.name) for it in by_name if it.kind is kind]) for kind, label in _KINDS.items())
    return [(label, choices) for label, choices in groups if choices]
