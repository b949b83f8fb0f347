"""The rolling backups that are in the data folder. `ndt_server.backups.rolling` makes them."""

import json
import zlib
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from enum import Enum
from itertools import pairwise
from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile

from django.conf import settings

from games.core.phrases import Phrase

NAME_FORMAT = "ndt-%Y%m%d-%H%M%S.zip"
# These change when someone only visits, or when something expires.
_PASSING_TABLES = ("sessions.session", "games.receipt", "games.barereceipt", "games.signinlink", "games.bookmark")


class BackupFailure(Enum):
    DAMAGED = Phrase("The database is damaged, so it was not backed up. The earlier backups are kept.")
    DISK_SHORT = Phrase("The disk is nearly full, so no backup was made.")
    OVER_CAP = Phrase("A new backup does not fit in the space allowed. Raise NDT_BACKUPS_MB, or delete old backups.")
    OTHER = Phrase("The last backup failed. The server’s log says why.")


last_failure: BackupFailure | None = None
"""Of this process's latest attempt."""


@dataclass(frozen=True)
class RollingBackup:
    path: Path
    made_at: datetime
    size: int
    campaign_ids: frozenset[str]
    """Without the ready-made campaigns, which expire."""
    user_ids: frozenset[str]
    stored_pictures: frozenset[str]
    absent_pictures: frozenset[str]
    """The pictures for which the backup has a row but no file."""
    checksums: frozenset[tuple[str, int]]
    """Equal for two backups with nothing worth keeping between them."""

    @classmethod
    def read(cls, path: Path, made_at: datetime) -> "RollingBackup":
        passing = {"manifest.json", *(f"rows/{label}.jsonl" for label in _PASSING_TABLES)}
        with ZipFile(path) as archive:
            files = (name.removeprefix("pictures/") for name in archive.namelist() if name.startswith("pictures/"))
            stored = frozenset(name.partition("-")[0] for name in files)
            return cls(
                path=path,
                made_at=made_at,
                size=path.stat().st_size,
                campaign_ids=frozenset(row["id"] for row in _rows(archive, "campaign") if not row["expires_at"]),
                user_ids=frozenset(row["id"] for row in _rows(archive, "user")),
                stored_pictures=stored,
                absent_pictures=frozenset(row["id"] for row in _rows(archive, "picture")) - stored,
                checksums=frozenset((m.filename, m.CRC) for m in archive.infolist() if m.filename not in passing),
            )


def _rows(archive: ZipFile, model: str) -> list[dict[str, Any]]:
    names, *rows = map(json.loads, archive.read(f"rows/games.{model}.jsonl").splitlines())
    return [dict(zip(names, row, strict=True)) for row in rows]


def folder() -> Path:
    return Path(settings.DATA_DIR, "backups", "rolling")


def rolling_backups() -> list[RollingBackup]:
    """Newest first. A file that has another name, or cannot be read, is left out, and so is never deleted."""
    found = []
    for path in sorted(folder().glob("ndt-*.zip"), reverse=True):
        with suppress(OSError, BadZipFile, zlib.error, KeyError, ValueError):
            found.append(RollingBackup.read(path, datetime.strptime(path.name, NAME_FORMAT).replace(tzinfo=UTC)))
    return found


def last_before_a_loss(backups: list[RollingBackup]) -> list[RollingBackup]:
    """Of backups listed newest first, those whose successor has none of their campaigns, or lacks their pictures."""
    return [
        older
        for newer, older in pairwise(backups)
        if older.campaign_ids.isdisjoint(newer.campaign_ids) or older.stored_pictures & newer.absent_pictures
    ]


def restore_command(backup: RollingBackup) -> str:
    return f'ndt restore "{backup.path}" --data-dir "{settings.DATA_DIR}"'
