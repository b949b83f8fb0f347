"""Makes one rolling backup, and removes those that it replaces."""

import logging
import shutil
from zipfile import ZipFile

from django.conf import settings
from django.db import connection
from django.utils import timezone
from filelock import FileLock

from games.core import backup_folder
from games.core.backup_folder import BackupFailure, RollingBackup
from games.core.images import MEGABYTE
from games.models import Campaign, Picture
from games.models.pictures import weight_of
from ndt_server.backups import retention
from ndt_server.backups.writing import write_backup
from ndt_server.disk import clear_abandoned, flush_to_disk
from ndt_server.sqlite import checks

logger = logging.getLogger(__name__)

# Play needs the disk more than a backup does.
_LEFT_FREE = 200 * MEGABYTE
_FEWEST_THAT_FIT_WITH_PICTURES = 4


def has_something_to_keep() -> bool:
    return Campaign.objects.filter(expires_at=None).exists()


def roll() -> BackupFailure | None:
    """An empty, damaged or unchanged database leaves the folder as it is."""
    if checks.is_missing():
        return None
    if checks.scan() or _has_broken_links():
        return BackupFailure.DAMAGED
    if not has_something_to_keep():
        return None
    folder = backup_folder.folder()
    folder.mkdir(parents=True, exist_ok=True)
    cap, pictures = settings.NDT_BACKUPS_MB * MEGABYTE, weight_of(Picture.objects.all())
    with_pictures = pictures * _FEWEST_THAT_FIT_WITH_PICTURES <= cap
    largest = checks.database_file().stat().st_size + (pictures if with_pictures else 0)
    # It gets a backup's name only once it has been read back, and has room.
    unchecked = folder / ".unchecked.zip"
    with FileLock(settings.DATA_DIR / "backing-up.lock"):
        unchecked.unlink(missing_ok=True)
        clear_abandoned(unchecked)
        if shutil.disk_usage(folder).free - largest < _LEFT_FREE:
            return BackupFailure.DISK_SHORT
        made_at = timezone.now()
        try:
            write_backup(unchecked, with_pictures=with_pictures)
            with ZipFile(unchecked) as archive:
                if member := archive.testzip():
                    raise OSError(f"{member} does not read back as it was written.")
            return _admit(RollingBackup.read(unchecked, made_at), cap)
        finally:
            unchecked.unlink(missing_ok=True)


def _has_broken_links() -> bool:
    """A backup with a row that refers to no other could not be restored."""
    with connection.cursor() as cursor:
        return cursor.execute("PRAGMA foreign_key_check").fetchone() is not None


def _admit(new: RollingBackup, cap: int) -> BackupFailure | None:
    earlier = backup_folder.rolling_backups()
    if not new.campaign_ids or (earlier and earlier[0].checksums == new.checksums):
        return None
    kept = retention.to_keep(new, earlier, cap)
    if kept is None:
        return BackupFailure.OVER_CAP
    path = new.path.replace(new.path.with_name(new.made_at.strftime(backup_folder.NAME_FORMAT)))
    flush_to_disk(path)
    for backup in earlier:
        if backup not in kept and backup.path != path:
            backup.path.unlink(missing_ok=True)
    logger.info("Made a rolling backup", extra={"file": str(path)})
    return None
