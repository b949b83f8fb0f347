"""Keeps an uploaded file between its preview and its import: one for each person, and not for long."""

import shutil
import time
from collections.abc import Iterable
from pathlib import Path

from django.conf import settings

from games.models import User, new_id

KEPT_SECONDS = 3600
_LONGEST_NAME_BYTES = 200


def keep(user: User, name: str, chunks: Iterable[bytes]) -> str:
    """Returns its ticket. It keeps its name, which a map or a deck is called by."""
    drop(user)
    folder = _folder() / user.id / new_id()
    folder.mkdir(parents=True)
    short = Path(name).name.encode()[-_LONGEST_NAME_BYTES:].decode(errors="ignore").lstrip(".")
    with (folder / (short or "file")).open("wb") as file:
        file.writelines(chunks)
    return folder.name


def find(user: User, ticket: str) -> Path | None:
    return next((path for path in (_folder() / user.id).glob("*/*") if path.parent.name == ticket), None)


def drop(user: User) -> None:
    shutil.rmtree(_folder() / user.id, ignore_errors=True)


def tidy() -> None:
    for folder in _folder().glob("*"):
        if folder.stat().st_mtime < time.time() - KEPT_SECONDS:
            shutil.rmtree(folder, ignore_errors=True)


def _folder() -> Path:
    return Path(settings.DATA_DIR) / "waiting"
