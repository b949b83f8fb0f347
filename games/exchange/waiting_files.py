"""Keeps a file from one page of the admin site to the next: one for each person and purpose, for an hour."""

import shutil
import time
from collections.abc import Iterable
from pathlib import Path

from django.conf import settings

from games.models import User, new_id

KEPT_SECONDS = 3600
IMPORT = "import"
_LONGEST_NAME_BYTES = 200


def keep(user: User, name: str, chunks: Iterable[bytes], purpose: str = IMPORT) -> str:
    """Returns its ticket. It keeps its name, which a map or a deck is called by."""
    drop(user, purpose)
    folder = _folder_of(user, purpose) / new_id()
    folder.mkdir(parents=True)
    short = Path(name).name.encode()[-_LONGEST_NAME_BYTES:].decode(errors="ignore").lstrip(".")
    with (folder / (short or "file")).open("wb") as file:
        file.writelines(chunks)
    return folder.name


def find(user: User, ticket: str, purpose: str = IMPORT) -> Path | None:
    return next((path for path in _folder_of(user, purpose).glob("*/*") if path.parent.name == ticket), None)


def drop(user: User, purpose: str = IMPORT) -> None:
    shutil.rmtree(_folder_of(user, purpose), ignore_errors=True)


def tidy() -> None:
    for folder in _folder().glob("*"):
        if folder.stat().st_mtime < time.time() - KEPT_SECONDS:
            shutil.rmtree(folder, ignore_errors=True)


def _folder_of(user: User, purpose: str) -> Path:
    return _folder() / f"{user.id}-{purpose}"


def _folder() -> Path:
    return Path(settings.DATA_DIR) / "waiting"
