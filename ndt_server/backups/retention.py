"""Which rolling backups stay. The rules count backups and not their ages, so a long break from play removes none."""

from games.core.backup_folder import RollingBackup, last_before_a_loss

LATEST, DAYS, MONTHS = 3, 7, 6


def to_keep(new: RollingBackup, earlier: list[RollingBackup], cap: int) -> list[RollingBackup] | None:
    """`earlier` is newest first. None if the new one has no room beside those that are never deleted."""
    backups = [new, *earlier]
    kept = [new, *last_before_a_loss(backups)]
    room = cap - sum(backup.size for backup in kept)
    if room < 0:
        return None
    # When room is short, the end of an earlier evening is worth more than another hour of this one.
    days, months = _last_of_each(backups, "%Y-%m-%d", DAYS), _last_of_each(backups, "%Y-%m", MONTHS)
    for backup in (*days, *backups[:LATEST], *months):
        if backup not in kept and backup.size <= room:
            kept.append(backup)
            room -= backup.size
    return kept


def _last_of_each(backups: list[RollingBackup], period: str, count: int) -> list[RollingBackup]:
    last: dict[str, RollingBackup] = {}
    for backup in backups:
        last.setdefault(backup.made_at.strftime(period), backup)
    return list(last.values())[:count]
