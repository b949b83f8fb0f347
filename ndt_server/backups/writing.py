"""Writes a backup from one moment of the database, holding up nobody who is playing."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from django.conf import settings
from django.core.files.storage import default_storage
from django.db import connection, transaction
from django.db.migrations.loader import MigrationLoader
from django.db.models import Model
from django.utils import timezone

from ndt_server.backups import layout
from ndt_server.backups.layout import BackupError, Manifest, Summary
from ndt_server.disk import replacing


def write_backup(path: Path, *, with_pictures: bool = True) -> Summary:
    with replacing(path) as file, ZipFile(file, "w", ZIP_DEFLATED, compresslevel=3) as archive, _one_moment():
        loader = MigrationLoader(connection)
        if not (migrations := sorted(loader.applied_migrations)):
            raise BackupError("The database is empty, so there is nothing to back up.")
        models = layout.models_after(loader, migrations)
        # Pictures first: their files are outside the snapshot, and one that falls out of use may be tidied away.
        names = _write_pictures(archive, models["games.picture"]) if with_pictures else []
        rows = {label: _write_rows(archive, label, model) for label, model in models.items()}
        manifest = Manifest(layout.FORMAT, layout.VERSION, timezone.now().isoformat(), migrations, rows)
        archive.writestr(layout.SECRET_KEY, settings.SECRET_KEY)
        archive.writestr(layout.MANIFEST, json.dumps(asdict(manifest)))
    missing = rows["games.picture"] - len(set(map(layout.picture_id, names))) if with_pictures else 0
    return Summary.of(manifest, names, missing)


@contextmanager
def _one_moment() -> Iterator[None]:
    if connection.vendor == "postgresql":
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
            yield
        return
    with connection.cursor() as cursor:
        # `atomic` would begin IMMEDIATE, and keep every writer waiting.
        cursor.execute("BEGIN DEFERRED")
        try:
            yield
        finally:
            connection.rollback()


def _write_rows(archive: ZipFile, label: str, model: type[Model]) -> int:
    names, count = [field.attname for field in layout.columns(model)], 0
    with archive.open(layout.rows_path(label), "w", force_zip64=True) as member:
        member.write(f"{json.dumps(names)}\n".encode())
        for row in model._base_manager.order_by().values_list(*names).iterator(layout.BATCH):
            member.write(f"{json.dumps(row, default=layout.as_text)}\n".encode())
            count += 1
    return count


def _write_pictures(archive: ZipFile, picture: type[Model]) -> list[str]:
    known = set(picture._base_manager.values_list("pk", flat=True))
    written = []
    for name in layout.stored_pictures():
        if layout.picture_id(name) in known:
            path = f"{layout.PICTURES}/{name}"
            try:
                with default_storage.open(path) as source:
                    data = source.read()
            except OSError:
                # One lost file must not cost the backup of everything else.
                continue
            archive.writestr(ZipInfo(path), data)
            written.append(name)
    return written
