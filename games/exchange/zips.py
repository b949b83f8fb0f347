"""Opens a zip file from outside. Nothing is ever unpacked to disk."""

import lzma
import struct
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import IO

from games.core.images import MEGABYTE
from games.core.refusals import Code, ErrorCode, Refusal

MOST_MEMBERS = 20_000
_UTF8_NAME = 0x800
_BROKEN = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, struct.error, EOFError, OSError, RuntimeError, ValueError)


class ZipCode(ErrorCode):
    NOT_A_ZIP = "That is not a zip file."
    ZIP_DAMAGED = "That zip file is damaged, cut short or locked with a password."
    ZIP_PATH_LEAVES = "That zip file holds a path that leads out of it: {path}"
    ZIP_TOO_LARGE = "That zip file may unpack to at most {megabytes} MB, in at most {members} files."


def recognises(head: bytes) -> bool:
    return head.startswith(b"PK\x03\x04")


class Zip:
    def __init__(self, file: IO[bytes] | Path, most_bytes: int) -> None:
        with file.open("rb") if isinstance(file, Path) else nullcontext(file) as start:
            start.seek(0)
            head = start.read(4)
        if not recognises(head):
            raise Refusal(ZipCode.NOT_A_ZIP if head else Code.FILE_EMPTY, "file")
        with _undamaged():
            self._zip = zipfile.ZipFile(file)
        members = self._zip.infolist()
        # zipfile never yields more of a member than its stated size, so the stated sizes are a true bound.
        if len(members) > MOST_MEMBERS or sum(member.file_size for member in members) > most_bytes:
            raise Refusal(ZipCode.ZIP_TOO_LARGE, "file", megabytes=most_bytes // MEGABYTE, members=MOST_MEMBERS)
        self.members: dict[str, zipfile.ZipInfo] = {}
        """By their paths, in lower case and with forward slashes, without folders or what macOS adds."""
        for member in members:
            path = PurePosixPath(member.filename.replace("\\", "/").lower())
            if path.is_absolute() or ".." in path.parts or PureWindowsPath(member.filename).drive:
                raise Refusal(ZipCode.ZIP_PATH_LEAVES, "file", path=ascii(member.filename[:200]))
            # Other methods can inflate without bound inside a single read.
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise Refusal(ZipCode.ZIP_DAMAGED, "file")
            if not member.filename.endswith(("/", "\\")) and "__macosx" not in path.parts:
                self.members[str(path)] = member

    def read(self, path: str, most_bytes: int) -> bytes:
        """At most one byte more than asked for, so that the caller can tell a member that is too long."""
        return self.read_member(self.members[path], most_bytes)

    def read_member(self, member: zipfile.ZipInfo, most_bytes: int) -> bytes:
        with _undamaged(), self._zip.open(member) as file:
            return file.read(most_bytes + 1)

    def named(self) -> Iterator[tuple[str, zipfile.ZipInfo]]:
        """Every file, by its path as its owner typed it."""
        for member in self._zip.infolist():
            name = member.filename
            if not member.flag_bits & _UTF8_NAME:
                # macOS writes UTF-8 without saying so, and zipfile then reads it as the DOS code page.
                with suppress(UnicodeError):
                    name = name.encode("cp437").decode()
            if not name.endswith(("/", "\\")):
                yield name, member

    def lines(self, path: str, longest: int) -> Iterator[bytes]:
        """A line that is too long comes in pieces, the first of them one byte longer than `longest`."""
        with _undamaged():
            member = self._zip.open(self.members[path])
        with member:
            while True:
                with _undamaged():
                    line = member.readline(longest + 1)
                if not line:
                    return
                yield line


@contextmanager
def _undamaged() -> Iterator[None]:
    try:
        yield
    except _BROKEN as fault:
        raise Refusal(ZipCode.ZIP_DAMAGED, "file") from fault
