"""Writes an archive: whole, for the server's shell, or holding only what the GM may see."""

import json
import zipfile
from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import IO, Any

from django.db import transaction
from django.db.models import Model, Q, QuerySet
from django.utils.functional import cached_property

from games.core.refusals import Code, Refusal
from games.engine.log.audiences import readable_by
from games.engine.registry import game_for
from games.engine.view.note_access import is_author, notes_readable_by, text_for
from games.engine.view.seat_access import SeatAccess
from games.exchange.progress import Progress, no_progress
from games.features.archives.exchange import layout
from games.features.archives.exchange.layout import LOG, Table
from games.features.pictures.stored import read_stored
from games.features.wikilinks.resolving import Resolver
from games.models import Campaign, Character, LogEntry, Note, NotePicture, Picture, Role, Seat

_BATCH = 2000

Record = dict[str, Any]


def export_campaign(campaign_id: str, file: IO[bytes], gm: Seat | None, progress: Progress = no_progress) -> list[str]:
    """With no `gm`, the archive is whole: Sleeves and whispers too. Returns the names of what lost its picture."""
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        # Play waits only while the state is read. The log and the pictures never change, so they can follow.
        with transaction.atomic():
            campaign = Campaign.objects.select_for_update().filter(pk=campaign_id).first()
            seats = Seat.objects.filter(campaign_id=campaign_id)
            if campaign is None:
                raise Refusal(Code.NOT_FOUND, "campaign_id")
            if gm and not seats.filter(pk=gm.id, role=Role.GM, user_id=gm.user_id).exists():
                raise Refusal(Code.GM_ONLY)
            held_since = dict(seats.values_list("pk", "held_since"))
            state = _State(campaign, gm)
            counts = {table.name: _write(archive, table, state.records(table)) for table in state.tables}
            hands = {} if gm is None else state.game.hidden_hands(campaign)

        log = LogEntry.objects.filter(readable_by(gm) if gm else Q(campaign=campaign), version__lte=campaign.version)
        steps = log.count() + len(state.pictures)
        entries = _entries(log, held_since, gm is None, lambda done, _: progress(done, steps))
        counts[LOG.name] = _write(archive, LOG, entries)
        missing = dict(state.pictures)
        for done, picture in enumerate(Picture.objects.filter(pk__in=state.pictures).order_by("pk"), 1):
            if data := read_stored(picture):
                archive.writestr(layout.picture_path(picture.id), data, zipfile.ZIP_STORED)
                del missing[picture.id]
            progress(counts[LOG.name] + done, steps)
        manifest = {
            "format": layout.FORMAT,
            "version": layout.VERSION,
            "ruleset": campaign.ruleset,
            "whole": gm is None,
            "hands": hands,
            "rows": counts,
            "missingPictures": missing,
        }
        archive.writestr(layout.MANIFEST, json.dumps(manifest, indent=2, sort_keys=True))
    return list(missing.values())


class _State:
    def __init__(self, campaign: Campaign, gm: Seat | None) -> None:
        self.campaign, self.gm = campaign, gm
        self.game = game_for(campaign.ruleset)
        self.tables = layout.state_tables(campaign.ruleset)
        self.pictures: dict[str, str] = {}
        """By id, the name of the first thing that shows it."""
        self._people: dict[str, str] = {}

    @cached_property
    def _links(self) -> Resolver:
        assert self.gm is not None
        return Resolver(SeatAccess(self.gm))

    def records(self, table: Table) -> Iterator[Record]:
        for row in self._rows(table.model).order_by("created_at", "pk").iterator(_BATCH):
            if self.gm:
                self.game.conceal(row)
                if isinstance(row, Note) and not is_author(self.gm, row):
                    # Only its author knows who else reads it.
                    row.reader_ids = "" if row.public else self.gm.id
                    row.text, row.revision = self._links.text_of(row), row.shared_revision
                    # That text names each target as it is called now, so its links are found again by name.
                    row.links, row.folder = {}, ""
                if isinstance(row, NotePicture) and row.picture_id not in text_for(self.gm, row.note):
                    continue
            record = {column.attname: getattr(row, column.attname) for column in table.columns}
            if isinstance(row, Seat):
                # No user leaves the server. A person is known by the first seat that they took.
                record["user_id"] = self._people.setdefault(row.user_id, row.id)
                # An embedded view is nothing without its link.
                record["left_at"] = row.left_at or (row.created_at if row.embedded else None)
            for picture_id in filter(None, (record[c.attname] for c in table.columns if c.related_model is Picture)):
                self.pictures.setdefault(picture_id, _name_of(row))
            yield record

    def _rows(self, model: type[Model]) -> QuerySet[Any]:
        placed = Character.objects.filter(placement__campaign=self.campaign)
        if model in (Campaign, Character):
            return placed if model is Character else Campaign.objects.filter(pk=self.campaign.pk)
        if self.gm and model in (Note, NotePicture):
            notes = Note.objects.filter(notes_readable_by(self.gm))
            return notes if model is Note else NotePicture.objects.filter(note__in=notes).select_related("note")
        names = {field.name for field in model._meta.fields}
        scopes = {"campaign": Q(campaign=self.campaign), "character": Q(character__in=placed)}
        ours = Q(*(scope for name, scope in scopes.items() if name in names), _connector=Q.OR)
        assert ours, f"{model} belongs to neither a campaign nor a character"
        return model._default_manager.filter(ours)


def _name_of(row: Model) -> str:
    named = row.note if isinstance(row, NotePicture) else row
    return str(next(filter(None, (getattr(named, name, "") for name in ("name", "title", "key", "id")))))


def _entries(log: QuerySet[LogEntry], held_since: dict[str, int], whole: bool, progress: Progress) -> Iterator[Record]:
    moves, version = 0, None
    for done, record in enumerate(log.order_by("seq").values(*(c.attname for c in LOG.columns)).iterator(_BATCH), 1):
        # Numbered afresh: the gaps between versions would count the moves that are left out.
        if record["version"] != version:
            moves, version = moves + 1, record["version"]
        # An imported entry may name a seat that there never was.
        named = (seat_id for seat_id in record["reader_ids"].split() if seat_id in held_since)
        readers = (seat_id for seat_id in named if held_since[seat_id] <= record["version"])
        yield {
            **record,
            "version": moves,
            "reader_ids": " ".join(readers),
            "replaced": record["replaced"] if whole else {},
        }
        if done % _BATCH == 0:
            progress(done, 0)


def _write(archive: zipfile.ZipFile, table: Table, records: Iterable[Record]) -> int:
    count = 0
    with archive.open(table.path, "w", force_zip64=True) as member:
        for record in records:
            member.write(
                f"{json.dumps(record, ensure_ascii=False, sort_keys=True, default=datetime.isoformat)}\n".encode()
            )
            count += 1
    return count
