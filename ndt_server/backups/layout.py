"""The backup format, shared by writing and restoring."""

import base64
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from django.core.files.storage import default_storage
from django.db.migrations.loader import MigrationLoader
from django.db.models import Field, Model

FORMAT, VERSION = "ndt-backup", 1
MANIFEST, SECRET_KEY, PICTURES = "manifest.json", "secret-key", "pictures"
BATCH = 1000

Migration = tuple[str, str]


class BackupError(Exception):
    """The message says what is wrong, and what to do."""


@dataclass
class Manifest:
    format: str
    version: int
    made_at: str
    migrations: list[Migration]
    rows: dict[str, int]


@dataclass(frozen=True)
class Summary:
    campaigns: int
    rows: int
    pictures: int
    missing_pictures: int

    @classmethod
    def of(cls, manifest: Manifest, file_names: Iterable[str], missing_pictures: int) -> "Summary":
        pictures = len({picture_id(name) for name in file_names})
        return cls(manifest.rows.get("games.campaign", 0), sum(manifest.rows.values()), pictures, missing_pictures)

    def __str__(self) -> str:
        counts = ((self.campaigns, "campaign"), (self.pictures, "picture"), (self.rows, "row"))
        return ", ".join(f"{count:,} {thing}{'' if count == 1 else 's'}" for count, thing in counts)


def picture_id(file_name: str) -> str:
    return file_name.partition("-")[0]


def rows_path(label: str) -> str:
    return f"rows/{label}.jsonl"


def models_after(loader: MigrationLoader, migrations: list[Migration]) -> dict[str, type[Model]]:
    if unknown := sorted(set(migrations) - set(loader.disk_migrations)):
        raise BackupError(f"This data is from a newer NDT, which has {'.'.join(unknown[0])}. Upgrade this one first.")
    state = loader.project_state([migration for migration in migrations if migration in loader.graph.nodes])
    models = state.apps.get_models(include_auto_created=True)
    return {model._meta.label_lower: model for model in models if model._meta.managed and not model._meta.proxy}


def columns(model: type[Model]) -> list["Field[Any, Any]"]:
    return [field for field in model._meta.local_concrete_fields if not getattr(field, "generated", False)]


def as_text(value: object) -> str:
    """For what JSON has no type for, in the form that its field's `to_python` reads."""
    return base64.b64encode(value).decode() if isinstance(value, bytes | memoryview) else str(value)


def stored_pictures() -> list[str]:
    try:
        return sorted(default_storage.listdir(PICTURES)[1])
    except FileNotFoundError:
        return []
