"""What the start of a server notices about its stored data, in words for the host."""

import os

from django.conf import settings

from games.features.pictures.commands import unknown_files


def warnings() -> list[str]:
    return _unknown_pictures()


def _unknown_pictures() -> list[str]:
    count = len(unknown_files())
    if not count:
        return []
    place = "NDT_STORAGE" if os.environ.get("NDT_STORAGE") else settings.MEDIA_ROOT
    return [
        f"Warning: pictures are here, and their database is not. This database does not know {count:,} of the pictures "
        f"in {place}. They are kept. To get their campaigns back, stop the server, and then put that database back, "
        "correct DATABASE_URL, or run `ndt restore` with a backup. If they are not wanted, run "
        "`ndt unknown-pictures --delete`."
    ]
