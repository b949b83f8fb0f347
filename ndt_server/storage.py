"""The default storage for pictures."""

from pathlib import Path
from typing import Any

from django.core.files.storage import FileSystemStorage

from ndt_server.disk import flush_to_disk


class DurableFiles(FileSystemStorage):
    """A file is on the disk before the row that names it is, and one that did not fit is not left there."""

    def _save(self, name: str, content: Any) -> str:
        try:
            saved: str = super()._save(name, content)  # type: ignore[misc]
        except OSError:
            if self.exists(name):
                self.delete(name)
            raise
        flush_to_disk(Path(self.path(saved)))
        return saved
