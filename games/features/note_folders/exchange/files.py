"""The files of a folder of notes, whether it comes as a folder, as a zip or as one note alone."""

import os
import posixpath
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, Generic, TypeVar

from games.core.images import MEGABYTE
from games.core.refusals import Code, Refusal
from games.exchange import zips

T = TypeVar("T")

MOST_BYTES = 500 * MEGABYTE
MOST_TEXT_BYTES = 20 * MEGABYTE
MARKDOWN = (".md", ".markdown")
_LEFT_BY_SYSTEMS = ("thumbs.db", "desktop.ini", "__macosx")


@dataclass(frozen=True)
class File:
    path: PurePosixPath
    read: Callable[[int], bytes]
    """Given the most bytes to read. It returns one more if the file is longer."""

    @property
    def is_note(self) -> bool:
        # Excalidraw keeps each drawing as data inside a Markdown file.
        return self.path.suffix.lower() in MARKDOWN and not self.path.stem.lower().endswith(".excalidraw")

    @property
    def folder(self) -> str:
        return "/".join(self.path.parts[:-1])


def files_in_zip(file: IO[bytes] | Path) -> list[File]:
    archive = zips.Zip(file, MOST_BYTES)
    files = _visible(File(_path(name), partial(archive.read_member, member)) for name, member in archive.named())
    # Zipping a folder puts that folder around its files.
    if len({file.path.parts[0] for file in files}) == 1 and all(file.folder for file in files):
        return [replace(file, path=PurePosixPath(*file.path.parts[1:])) for file in files]
    return files


def files_in_folder(folder: Path) -> list[File]:
    return _visible(_walk(folder))


def file_alone(name: str, file: IO[bytes]) -> list[File]:
    data = file.read(MOST_TEXT_BYTES + 1)
    if not data:
        raise Refusal(Code.FILE_EMPTY, "file")
    return [File(PurePosixPath(_path(name).name), lambda most: data[: most + 1])]


def _walk(folder: Path) -> Iterator[File]:
    """It follows no symbolic link, which could lead out of the folder."""
    count = 0
    for place, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".")]
        if (count := count + len(names)) > zips.MOST_MEMBERS:
            raise Refusal(Code.LIMIT_REACHED, "file", limit=zips.MOST_MEMBERS, things="files in a folder")
        for path in (Path(place, name) for name in names):
            if path.is_file() and not path.is_symlink():
                yield File(_path(path.relative_to(folder).as_posix()), partial(_read, path))


def _read(path: Path, most: int) -> bytes:
    with path.open("rb") as file:
        return file.read(most + 1)


def _path(name: str) -> PurePosixPath:
    """macOS stores an accent apart from its letter."""
    return PurePosixPath(unicodedata.normalize("NFC", name[:1000].replace("\\", "/")))


def _visible(files: Iterable[File]) -> list[File]:
    """Without `.obsidian`, `.trash` and the like, in order of their paths."""

    def is_hidden(part: str) -> bool:
        return part.startswith(".") or part.lower() in _LEFT_BY_SYSTEMS

    kept = (file for file in files if file.path.parts and not any(map(is_hidden, file.path.parts)))
    return sorted(kept, key=lambda file: str(file.path).casefold())


class Paths(Generic[T]):
    """Finds what a note means by a path, as Obsidian does: beside the note, from the top, or wherever one ends so."""

    def __init__(self, items: Iterable[tuple[str, T]]) -> None:
        self._by_ending: dict[str, list[tuple[str, T]]] = defaultdict(list)
        for path, item in sorted(items, key=lambda pair: pair[0].count("/")):
            self._by_ending[_key(path).rpartition("/")[2]].append((_key(path), item))

    def find(self, wanted: str, from_folder: str) -> T | None:
        key = _key(wanted)
        alike = self._by_ending.get(key.rpartition("/")[2], ())
        for whole in (_key(f"{from_folder}/{wanted}"), key):
            for path, item in alike:
                if path == whole:
                    return item
        return next((item for path, item in alike if path.endswith(f"/{key}")), None)


def _key(path: str) -> str:
    return posixpath.normpath(unicodedata.normalize("NFC", path[:1000]).casefold().strip()).lstrip("/")
