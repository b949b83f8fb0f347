"""A server on SQLite keeps backups by itself, and never trades a good one for a worse."""

import shutil
import signal
import subprocess
import sys
from datetime import UTC, datetime, timedelta
from pathlib import Path
from types import SimpleNamespace

import pytest
from django.core.files.storage import default_storage
from django.db import connection
from django.urls import reverse

from games.core import backup_folder
from games.core.backup_folder import BackupFailure, RollingBackup, rolling_backups
from games.core.images import Size
from games.features.chat.commands import chat
from games.models import Campaign, Picture, Seat
from ndt_server.backups import retention, rolling, schedule
from ndt_server.disk import replacing
from tests.exchange.archives import empty_the_server
from tests.harness import Person
from tests.harness.pictures import browser_of, uploaded
from tests.live import Server, until

pytestmark = pytest.mark.never_on_postgresql
FRIDAY = datetime(2026, 1, 2, 19, tzinfo=UTC)


def imagined(made_at, size=1, campaign="ours"):
    none = frozenset()
    return RollingBackup(Path(str(made_at)), made_at, size, frozenset([campaign]), none, none, none, none)


def after(backups, cap=1000):
    kept = []
    for backup in backups:
        kept = sorted(retention.to_keep(backup, kept, cap), key=lambda each: each.made_at, reverse=True)
        assert sum(each.size for each in kept) <= cap
    return [f"{each.made_at:%m-%d %H}" for each in kept]


def evenings(weeks, **given):
    return [imagined(FRIDAY + timedelta(weeks=week, hours=hour), **given) for week in weeks for hour in range(4)]


def test_a_year_of_weekly_evenings_leaves_the_last_hours_seven_evenings_and_six_months():
    hours, weeks = ["12-25 22", "12-25 21", "12-25 20"], ["12-18", "12-11", "12-04", "11-27", "11-20", "11-13"]
    months = ["10-30", "09-25", "08-28", "07-31"]
    assert after(evenings(range(52))) == hours + [f"{day} 22" for day in weeks + months]


def test_under_the_cap_the_newest_evenings_stay():
    assert after(evenings(range(4), size=30), cap=100) == ["01-23 22", "01-16 22", "01-09 22"]


def test_the_last_backup_of_lost_campaigns_outlasts_any_number_of_later_ones():
    later = evenings(range(1, 52), size=30, campaign="new")
    assert after(evenings([0], size=30) + later, cap=100)[-1] == "01-02 22"
    assert retention.to_keep(later[0], evenings([0], size=80)[:1], cap=100) is None


@pytest.fixture
def table(transactional_db, open_table, settings, tmp_path, monkeypatch):
    settings.DATA_DIR, settings.NDT_BACKUPS = tmp_path, True
    hours = (FRIDAY + timedelta(hours=hour) for hour in range(99))
    monkeypatch.setattr(rolling, "timezone", SimpleNamespace(now=lambda: next(hours)))
    monkeypatch.setattr(backup_folder, "last_failure", None)
    return open_table("BEYOND")


def test_only_a_changed_database_with_campaigns_and_no_damage_is_backed_up(table):
    assert rolling.roll() is None
    (first,) = rolling_backups()
    table.ann.person.query("{ me { id } }")
    assert rolling.roll() is None
    assert [backup.campaign_ids for backup in rolling_backups()] == [{table.id}]

    table.ann.do(chat.say, text="News")
    assert rolling.roll() is None
    both = rolling_backups()
    assert both[1:] == [first]

    with connection.constraint_checks_disabled():
        Seat.objects.filter(pk=table.ann.id).update(user="nobody")
    assert rolling.roll() is BackupFailure.DAMAGED
    empty_the_server()
    Person().succeed("openReadyMadeCampaign", ruleset="BEYOND")
    assert rolling.roll() is None
    assert sorted(backup_folder.folder().iterdir(), reverse=True) == [backup.path for backup in both]


def test_a_backup_leaves_out_pictures_that_would_fill_the_cap_and_leaves_room_on_the_disk(table, settings, monkeypatch):
    picture = uploaded(table.gm)
    Picture.objects.update(byte_count=settings.NDT_BACKUPS_MB << 20)
    assert rolling.roll() is None
    assert [(backup.stored_pictures, backup.absent_pictures) for backup in rolling_backups()] == [(set(), {picture})]
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=100 << 20))
    assert rolling.roll() is BackupFailure.DISK_SHORT


def test_the_owner_sees_the_backups_and_which_is_the_last_with_a_lost_picture(table, settings, monkeypatch):
    def page():
        return browser_of(table.gm).get(reverse("admin:server")).text

    assert "There is none yet" in page()
    picture = Picture.objects.get(pk=uploaded(table.gm))
    rolling.roll()
    for size in Size:
        default_storage.delete(picture.file_name(size))
    rolling.roll()
    without, whole = rolling_backups()
    assert backup_folder.last_before_a_loss([without, whole]) == [whole]
    monkeypatch.setattr(backup_folder, "last_failure", BackupFailure.DISK_SHORT)
    shown = page()
    for text in (whole.path.name, str(without.path), "Lacks pictures", "never removed", "nearly full", "2000 MB"):
        assert text in shown
    settings.NDT_BACKUPS = False
    assert "turned off" in page()


def test_a_running_server_backs_up_in_another_process(table, settings, monkeypatch):
    (settings.DATA_DIR / "ndt.sqlite3").symlink_to(connection.settings_dict["NAME"])
    monkeypatch.setenv("DJANGO_SETTINGS_MODULE", "ndt_server.settings")
    monkeypatch.setattr(schedule, "FIRST_AFTER_SECONDS", 0)
    monkeypatch.setattr(rolling, "roll", lambda: None)
    (backups := schedule.Schedule()).start()
    try:
        (made,) = until(rolling_backups, "the first backup")
    finally:
        backups.stop()
    assert made.campaign_ids == {Campaign.objects.get().id}


def test_they_can_be_turned_off(tmp_path):
    with Server(tmp_path, "--no-backups", env={"DATABASE_URL": "", "NDT_BACKUPS": "1"}) as server:
        server.campaign()
    assert not (server.data_dir / "backups").exists()


def test_the_next_backup_clears_a_killed_ones_partial_file_and_no_other(tmp_path):
    killed = f"""
import os, pathlib, ndt_server.disk
with ndt_server.disk.replacing(pathlib.Path("monday.zip")) as file:
    file.write(b"half"); file.flush(); os.kill(os.getpid(), {int(signal.SIGKILL)})
"""
    subprocess.run([sys.executable, "-c", killed], cwd=tmp_path)
    assert len(list(tmp_path.iterdir())) == 1
    (tmp_path / ".tuesday.zip.k3_x9abc").write_bytes(b"PK, as the first release left it")
    (tmp_path / ".tuesday.zip.original").write_bytes(b"Someone's own")
    with replacing(tmp_path / "slow.zip") as slow:
        slow.write(b"still being written")
        slow.flush()
        with replacing(tmp_path / "tuesday.zip"):
            pass
    assert {path.name for path in tmp_path.iterdir()} == {"slow.zip", "tuesday.zip", ".tuesday.zip.original"}
