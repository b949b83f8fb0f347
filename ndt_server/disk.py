"""Writing files so that a full disk or a power cut leaves the old one or the new one."""

import os
import re
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import IO
from zipfile import is_zipfile

if sys.platform != "win32":
    import fcntl

_PARTIAL = ".ndt-partial"
_LOCKED_WITHIN_SECONDS = 60


@contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    """A file that only this user can read. A failure leaves any earlier file of that name as it was."""
    clear_abandoned(path)
    file = NamedTemporaryFile(dir=path.parent, prefix=f".{path.name}.", suffix=_PARTIAL, delete=False)  # noqa: SIM115
    with ExitStack() as stack:
        stack.callback(Path(file.name).unlink, missing_ok=True)
        with file:
            # A file system with no locks refuses `clear_abandoned` too, which then deletes nothing.
            with suppress(OSError):
                stack.enter_context(_locked(Path(file.name)))
            yield file
            file.flush()
            _sync(file.fileno())
        Path(file.name).replace(path)


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    """Raises OSError if a living process has the lock. Windows needs none, as it refuses to delete an open file."""
    if sys.platform == "win32":
        yield
    else:
        with path.open("r+b") as file:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            yield


def clear_abandoned(path: Path) -> None:
    """Deletes the partial files that killed processes left beside that path."""
    as_first_released = re.compile(rf"\.{re.escape(path.name)}\.[a-z0-9_]{{8}}")
    for partial in path.parent.glob(".*"):
        with suppress(OSError):
            name = partial.name
            ours = name.endswith(_PARTIAL) or (as_first_released.fullmatch(name) and _is_cut_zip(partial))
            # An empty one may be so new that its writer has yet to lock it.
            if ours and (partial.stat().st_size or time.time() - partial.stat().st_mtime > _LOCKED_WITHIN_SECONDS):
                with _locked(partial):
                    partial.unlink()


def _is_cut_zip(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(2) in (b"PK", b"") and not is_zipfile(file)


def flush_to_disk(path: Path) -> None:
    """The file, and its name in its folder."""
    for each, flags in [(path, os.O_RDWR)] + ([] if os.name == "nt" else [(path.parent, os.O_RDONLY)]):
        descriptor = os.open(each, flags)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":
        # There, fsync leaves the data in the drive's cache. Some file systems do not have this.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
