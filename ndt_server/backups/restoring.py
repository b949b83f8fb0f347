"""Restores a backup whole, or leaves the database as it was."""

import json
import re
import shutil
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from zipfile import BadZipFile, ZipFile

import cattrs
from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.core.management.color import no_style
from django.db import DataError, IntegrityError, connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.models import Field, Model

from ndt_server.backups import layout
from ndt_server.backups.layout import BackupError, Manifest, Summary
from ndt_server.claims import LONGEST_WAIT_SECONDS
from ndt_server.data_dir import SECRET_KEY_FILE
from ndt_server.disk import flush_to_disk, replacing

_PICTURE = re.compile(rf"{layout.PICTURES}/(\w[\w.-]*)")
_DAMAGE = (BadZipFile, zlib.error, EOFError, KeyError, ValueError, TypeError, NotImplementedError, RuntimeError)


class Backup:
    """A file that has been checked from end to end."""

    def __init__(self, path: Path) -> None:
        try:
            self._archive = ZipFile(path)
            head = json.loads(self._archive.read(layout.MANIFEST))
            if head["format"] != layout.FORMAT:
                raise KeyError("format")
            if head["version"] > layout.VERSION:
                raise BackupError(f"{path} is from a newer NDT. Upgrade this one first.")
            self.manifest = cattrs.structure(head, Manifest)
            self.secret_key = self._archive.read(layout.SECRET_KEY).decode()
            damaged = self._archive.testzip()
        except (*_DAMAGE, cattrs.BaseValidationError):
            raise BackupError(
                f"{path} is not a whole backup made by `ndt backup`. For one campaign's archive, use `ndt import`."
            ) from None
        if damaged:
            raise BackupError(f"{path} is damaged, in {damaged}.")
        self._models = layout.models_after(MigrationLoader(None), self.manifest.migrations)
        if self._models.keys() != self.manifest.rows.keys():
            raise BackupError(f"{path} does not hold the tables that its migrations make.")

    def restore(self) -> Summary:
        """The database is left as the backup's migrations made it, for the caller to bring up to date."""
        with replacing(settings.DATA_DIR / SECRET_KEY_FILE) as key:
            key.write(self.secret_key.encode())
            key.flush()
            with _empty_database():
                _migrate_to(self.manifest.migrations)
                self._load_tables()
                names = self._store_pictures()
                missing = self._count_missing_pictures()
        return Summary.of(self.manifest, names, missing)

    def _count_missing_pictures(self) -> int:
        known = set(self._models["games.picture"]._base_manager.values_list("pk", flat=True))
        return len(known - set(map(layout.picture_id, layout.stored_pictures())))

    def _load_tables(self) -> None:
        label = ""
        try:
            with transaction.atomic(), connection.cursor() as cursor:
                if connection.vendor == "postgresql":
                    # Migrations earlier in this transaction may have made some immediate.
                    cursor.execute("SET CONSTRAINTS ALL DEFERRED")
                for label, model in self._models.items():
                    self._load(label, model)
                label = "the links between rows"
                connection.check_constraints()
                for statement in connection.ops.sequence_reset_sql(no_style(), list(self._models.values())):
                    cursor.execute(statement)
        except (*_DAMAGE, ValidationError, DataError, IntegrityError) as error:
            reason = str(error).partition("\n")[0]
            raise BackupError(f"The backup cannot be restored, in {label}: {reason}. Nothing was changed.") from None

    def _load(self, label: str, model: type[Model]) -> None:
        """In plain SQL, so that no default or `auto_now` replaces a value."""
        quote, count = connection.ops.quote_name, 0
        by_name = {field.attname: field for field in layout.columns(model)}
        with self._archive.open(layout.rows_path(label)) as lines, connection.cursor() as cursor:
            fields = [by_name[name] for name in json.loads(lines.readline())]
            table, names = quote(model._meta.db_table), ", ".join(quote(str(field.column)) for field in fields)
            insert = f"INSERT INTO {table} ({names}) VALUES ({', '.join(['%s'] * len(fields))})"
            # A migration may have made rows, which the backup holds too.
            cursor.execute(f"DELETE FROM {table}")
            while rows := [json.loads(line) for line in islice(lines, layout.BATCH)]:
                cursor.executemany(insert, [[_stored(*cell) for cell in zip(fields, row, strict=True)] for row in rows])
                count += len(rows)
        if count != self.manifest.rows[label]:
            raise ValueError(f"it has {count} of its {self.manifest.rows[label]} rows")

    def _store_pictures(self) -> list[str]:
        """Pictures never change, so the ones that are there already can stay. So do those that the backup lacks."""
        found = [match for name in self._archive.namelist() if (match := _PICTURE.fullmatch(name))]
        for path in (match[0] for match in found):
            data = self._archive.read(path)
            if default_storage.exists(path):
                with default_storage.open(path) as there:
                    if there.read() == data:
                        continue
                default_storage.delete(path)
            default_storage.save(path, ContentFile(data))
        return [match[1] for match in found]


def _stored(field: "Field[Any, Any]", value: Any) -> Any:
    if value is None:
        # Where SQL's NULL is not allowed, this is JSON's.
        return None if field.null else field.get_db_prep_value(None, connection)
    return field.get_db_prep_save(field.to_python(value), connection)


def _migrate_to(migrations: Iterable[tuple[str, str]]) -> None:
    executor = MigrationExecutor(connection)
    graph = executor.loader.graph
    wanted = {migration for migration in migrations if migration in graph.nodes}
    executor.migrate([each for each in sorted(wanted) if not wanted & set(graph.node_map[each].children)])


@contextmanager
def _empty_database() -> Iterator[None]:
    """Gives an empty database, which replaces the real one only if the block succeeds."""
    if connection.vendor == "postgresql":
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute(f"SET LOCAL lock_timeout = '{LONGEST_WAIT_SECONDS}s'")
            ours = (*(f"{app}_" for app in MigrationLoader(None).migrated_apps), "django_")
            for table in connection.introspection.table_names():
                if table.startswith(ours):
                    cursor.execute(f"DROP TABLE {connection.ops.quote_name(table)} CASCADE")
            yield
        return
    real = Path(connection.settings_dict["NAME"]).resolve()
    for abandoned in real.parent.glob(".restoring-*"):
        shutil.rmtree(abandoned, ignore_errors=True)
    with TemporaryDirectory(dir=real.parent, prefix=".restoring-") as folder:
        made = Path(folder, real.name)
        connection.close()
        connection.settings_dict["NAME"] = made
        try:
            yield
            with connection.cursor() as cursor:
                cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        finally:
            connection.close()
            connection.settings_dict["NAME"] = real
        # The old log would be replayed into the new file.
        for suffix in ("-wal", "-shm"):
            Path(f"{real}{suffix}").unlink(missing_ok=True)
        made.replace(real)
        flush_to_disk(real)
