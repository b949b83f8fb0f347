"""When a server on SQLite backs itself up: a minute after it starts, every hour, and as it stops."""

import logging
import os
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

from django.conf import settings
from django.db import connection

from games.core import backup_folder, database_faults
from games.core.backup_folder import BackupFailure
from games.core.database_faults import Fault
from games.core.storage_errors import storage_error_behind
from ndt_server.backups import rolling
from ndt_server.sqlite import checks

logger = logging.getLogger(__name__)

FIRST_AFTER_SECONDS, EVERY_SECONDS = 60, 3600
_LONGEST_AT_STOP_SECONDS = 20


class Schedule:
    def __init__(self) -> None:
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run, name="backups", daemon=True)
        self._backed_up: list[int] | None = None

    def start(self) -> None:
        if settings.NDT_BACKUPS:
            self._thread.start()

    def stop(self) -> None:
        """Waits for the last backup. One that takes too long is abandoned, and the next start makes it."""
        self._stopping.set()
        if self._thread.is_alive():
            self._thread.join(_LONGEST_AT_STOP_SECONDS)

    def _run(self) -> None:
        pause = FIRST_AFTER_SECONDS
        while not self._stopping.wait(pause):
            self._attempt()
            pause = EVERY_SECONDS
        self._attempt()

    def _attempt(self) -> None:
        try:
            written = _times_of_writing()
            if written == self._backed_up or not rolling.has_something_to_keep():
                return
            # Once the server has stopped serving, there is nobody to hold up.
            failure = rolling.roll() if self._stopping.is_set() else self._roll_in_another_process()
        except InterruptedError:
            return
        except Exception as error:
            logger.exception("Could not make a rolling backup")
            storage_error_behind(error)
            failure = BackupFailure.DAMAGED if database_faults.noticed is Fault.DAMAGED else BackupFailure.OTHER
        finally:
            connection.close()
        backup_folder.last_failure = failure
        if failure is None:
            self._backed_up = written
            return
        logger.warning(str(failure.value))
        if failure is BackupFailure.DAMAGED:
            database_faults.notice(Fault.DAMAGED)

    def _roll_in_another_process(self) -> BackupFailure | None:
        """A thread would compete with every move for the interpreter."""
        command = [sys.executable, "-P", "-m", "ndt_server.backups"]
        env = {**os.environ, "NDT_DATA_DIR": str(settings.DATA_DIR), "PYTHONPATH": os.pathsep.join(sys.path)}
        idle = getattr(subprocess, "IDLE_PRIORITY_CLASS", 0)
        with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True, creationflags=idle) as process:
            while process.poll() is None:
                if self._stopping.wait(0.2):
                    process.kill()
                    raise InterruptedError
            said = process.communicate()[0].strip()
        return BackupFailure.OTHER if process.returncode else BackupFailure.__members__.get(said)


def _times_of_writing() -> list[int]:
    times = []
    for path in (checks.database_file(), Path(f"{checks.database_file()}-wal")):
        with suppress(FileNotFoundError):
            times.append(path.stat().st_mtime_ns)
    return times
