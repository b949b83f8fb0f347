"""Reads an archive a row at a time, and checks that its parts fit together. It touches no database."""

import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO, Any

from django.db import models
from django.utils.translation import gettext

from games.core import images as imaging
from games.core.game_packages import PACKAGES
from games.core.json_codec import from_json
from games.core.languages import sentence_of
from games.core.limits import Key, Line, clean
from games.core.phrases import Phrase, listed
from games.core.refusals import Refusal
from games.engine.log.events import Entry
from games.engine.registry import game_for
from games.exchange.progress import Progress, no_progress
from games.exchange.zips import Zip
from games.features.archives.exchange import layout
from games.features.archives.exchange.faults import ArchiveCode, fault
from games.features.archives.exchange.layout import LOG, Table
from games.features.archives.exchange.lines import ID, read_row
from games.features.maps.floor_plans import check_floor_plan, check_outline
from games.features.maps.fog.rules import POINTS_PER_TILE
from games.features.pictures.stored import note_on_missing
from games.models import (
    Campaign,
    Character,
    FloorPlan,
    FogTile,
    GameSession,
    LogEntry,
    Map,
    Note,
    Picture,
    Scene,
    Seat,
    User,
)

_LARGEST_HAND = 200
_REPORT_EVERY = 1000


@dataclass
class Manifest:
    version: int
    ruleset: Key
    whole: bool
    rows: dict[str, Any]
    hands: dict[str, Any] = field(default_factory=dict)
    missing_pictures: dict[str, Any] = field(default_factory=dict)
    """Those that the exporting server had lost: by id, the name of what showed each."""


class Archive:
    """Making one checks all of it, bar what only the database's constraints and the pictures' pixels can tell."""

    def __init__(self, file: IO[bytes] | Path, progress: Progress = no_progress) -> None:
        self._zip = Zip(file, layout.MOST_BYTES)
        # Unpacked and packed again, it may have gained a folder around it.
        manifests = [path for path in self._zip.members if path.rpartition("/")[2] == layout.MANIFEST]
        if len(manifests) != 1:
            raise Refusal(ArchiveCode.NOT_AN_ARCHIVE, "file")
        self._folder = manifests[0].removesuffix(layout.MANIFEST)
        has_tables = self._folder + LOG.path in self._zip.members
        self.manifest = _manifest(self._zip.read(manifests[0], layout.LONGEST_LINE), has_tables)
        known = (*layout.state_tables(self.manifest.ruleset), LOG)
        self.tables = tuple(table for table in known if table.first_version <= self.manifest.version)
        self.row_count = sum(_count(self.manifest.rows.get(table.name), table) for table in self.tables)
        if self.row_count > layout.MOST_ROWS:
            raise Refusal(ArchiveCode.ARCHIVE_TOO_LONG, "file", limit=layout.MOST_ROWS)
        self.ids: dict[Any, set[str]] = defaultdict(set)
        """By model."""
        self.name = ""
        self._check(progress)

    def rows(self, table: Table, renamed: dict[str, str] | None = None) -> Iterator[tuple[str, models.Model]]:
        """Each unsaved row, after the place where it stands. `renamed` ids are replaced wherever they occur."""
        path, count = self._path(table.path), 0
        pictures = [column for column in table.columns if column.related_model is Picture]
        for number, line in enumerate(self._zip.lines(path, layout.LONGEST_LINE), 1):
            where = Phrase("{path}, line {number}", path=table.path, number=number)
            if not line.strip():
                if number > 2 * count + 100:
                    raise fault(where, "there are too many empty lines.")
                continue
            count += 1
            if count > self.manifest.rows[table.name]:
                raise fault(where, "there are more rows than the manifest says.")
            row = read_row(table, line, where, renamed)
            lost = [c for c in pictures if getattr(row, c.attname) in self.manifest.missing_pictures]
            for column in lost:
                setattr(row, column.attname, None)
            # A row that cannot be without its picture only records that something shows it.
            if all(column.null for column in lost):
                yield where, row
        if count < self.manifest.rows[table.name]:
            raise fault(
                table.path,
                Phrase("it ends after {count} of its {all} rows.", count=count, all=self.manifest.rows[table.name]),
            )

    def picture(self, picture_id: str) -> bytes:
        return self._zip.read(self._path(layout.picture_path(picture_id)), imaging.MOST_BYTES)

    def preview(self) -> list[str]:
        counted = {
            Seat: gettext("Seats"),
            Character: gettext("Characters"),
            GameSession: gettext("Sessions"),
            Scene: gettext("Scenes"),
            Map: gettext("Maps"),
            Note: gettext("Handouts and notes"),
            LogEntry: gettext("Log entries"),
            Picture: gettext("Pictures"),
        }
        lost = self.manifest.missing_pictures.values()
        return [
            gettext("A campaign of {game}: {name}").format(game=game_for(self.manifest.ruleset).title, name=self.name),
            *(
                gettext("{label}: {values}").format(label=label, values=len(self.ids[model]))
                for model, label in counted.items()
                if self.ids[model]
            ),
            *([note_on_missing(lost)] if lost else []),
            gettext("It is whole: it holds all that is private to each player.")
            if self.manifest.whole
            else gettext(
                "It is a GM’s download, without the whispers between players or their private notes. "
                "Each player can download their own notes from the server that it came from."
            ),
            *([gettext("The Sleeves will be dealt afresh, by count.")] if self.manifest.hands else []),
            gettext("Not carried over: invites, tokens and webhooks. Players get new links to their seats."),
        ]

    def _path(self, path: str) -> str:
        if self._folder + path not in self._zip.members:
            raise fault(path, "the file is missing.")
        return self._folder + path

    def _check(self, progress: Progress) -> None:
        wanted: dict[tuple[Any, str], str] = {}
        done = 0
        for table in self.tables:
            links = [column for column in table.columns if column.related_model not in (None, User)]
            for where, row in self.rows(table):
                row_id: str = row.id  # type: ignore[attr-defined]
                if row_id in self.ids[table.model]:
                    raise fault(where, Phrase("the id {id} is used twice.", id=row_id))
                self.ids[table.model].add(row_id)
                for column in links:
                    if (target := getattr(row, column.attname)) is not None:
                        wanted.setdefault((column.related_model, target), listed([where, column.attname]))
                if isinstance(row, Campaign):
                    self.name = row.name
                if getattr(row, "ruleset", self.manifest.ruleset) != self.manifest.ruleset:
                    raise fault(where, "it is of another game than the manifest says.")
                if isinstance(row, LogEntry):
                    _check_entry(row, where)
                if isinstance(row, FogTile | FloorPlan):
                    _check_outlines(row, where)
                if (done := done + 1) % _REPORT_EVERY == 0:
                    progress(done, self.row_count)
        # Every link must stay inside the archive, or an import could attach itself to someone else's rows.
        for (model, target), where in wanted.items():
            if model is Picture:
                self._check_picture(target)
            elif target not in self.ids[model]:
                raise fault(where, Phrase("{id} is not in the archive.", id=target))
        if len(self.ids[Campaign]) != 1:
            raise fault(self.tables[0].path, "there must be exactly one campaign.")

    def _check_picture(self, picture_id: str) -> None:
        data = self.picture(picture_id)
        try:
            imaging.measure(data)
        except Refusal as refusal:
            raise fault(layout.picture_path(picture_id), sentence_of(refusal)) from None
        self.ids[Picture].add(picture_id)


def _manifest(data: bytes, has_tables: bool) -> Manifest:
    try:
        found = json.loads(data)
    except (ValueError, RecursionError) as problem:
        # Other programs' zips have a manifest.json too.
        if has_tables:
            where = Phrase("{path}, line {number}", path=layout.MANIFEST, number=getattr(problem, "lineno", 1))
            raise fault(where, "it is not a JSON object in UTF-8.") from None
        found = None
    if not isinstance(found, dict) or found.get("format") != layout.FORMAT:
        raise Refusal(ArchiveCode.NOT_AN_ARCHIVE, "file")
    version = found.get("version")
    if type(version) is not int or version < 1:
        raise fault(f"{layout.MANIFEST}, version", "it must be a whole number.")
    if version > layout.VERSION:
        raise Refusal(ArchiveCode.ARCHIVE_TOO_NEW, "file", version=version, known=layout.VERSION)
    try:
        manifest = from_json(Manifest, found)
    except Refusal as refusal:
        raise fault(f"{layout.MANIFEST}, {refusal.field}", sentence_of(refusal)) from None
    if manifest.ruleset not in PACKAGES:
        raise Refusal(ArchiveCode.ARCHIVE_UNKNOWN_GAME, "file", game=manifest.ruleset)
    for character_id, cards in manifest.hands.items():
        if not ID.fullmatch(character_id) or type(cards) is not int or not 0 <= cards <= _LARGEST_HAND:
            raise fault(f"{layout.MANIFEST}, hands", "it must give a number of cards for each character.")
    try:
        manifest.missing_pictures = {key: clean(str(name), Line, "") for key, name in manifest.missing_pictures.items()}
    except Refusal as refusal:
        raise fault(f"{layout.MANIFEST}, missingPictures", sentence_of(refusal)) from None
    return manifest


def _count(stated: Any, table: Table) -> int:
    if type(stated) is not int or stated < 0:
        raise fault(f"{layout.MANIFEST}, rows", Phrase("it must say how many rows {table} has.", table=table.name))
    return stated


def _check_outlines(row: FogTile | FloorPlan, where: str) -> None:
    try:
        if isinstance(row, FogTile):
            check_outline(row.revealed, "MULTIPOLYGON", POINTS_PER_TILE, "revealed")
        else:
            check_floor_plan(row.walls, row.doors, row.rooms)
    except Refusal as refusal:
        raise fault(listed([where, refusal.field or ""]), sentence_of(refusal)) from None


def _check_entry(row: LogEntry, where: str) -> None:
    try:
        Entry.of(row).text()
    except Exception as problem:
        raise fault(where, Phrase("it does not describe an event of the kind {kind}.", kind=row.kind)) from problem
