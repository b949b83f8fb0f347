"""Reads and checks a folder of Markdown notes, with their pictures and links. It touches no database."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from urllib.parse import unquote

from django.utils.translation import gettext, ngettext

from games.core import images as imaging
from games.core import limits
from games.core.languages import explained, sentence_of
from games.core.markdown_comments import CODE, split_front_matter
from games.core.picture_urls import picture_url
from games.core.refusals import Code, ErrorCode, Refusal
from games.core.wikilinks import WikiLink, links_in, name_key, replace_links, writable
from games.exchange.text import decode, doubt_about
from games.features.note_folders.exchange.files import MARKDOWN, MOST_TEXT_BYTES, File, Paths
from games.features.note_folders.exchange.titles import take_title
from games.features.notes.commands import GM_NOTES, LONGEST_NOTE, PICTURES_PER_NOTE, Markdown, pictures_named_in
from games.models import Note, new_id

MOST_PICTURES = 500
_NAMES_SHOWN = 8
_PICTURES = (".png", ".jpg", ".jpeg", ".jfif", ".webp", ".gif", ".avif", ".heic", ".heif")
_CODE_OR_ADDRESS = re.compile(
    CODE
    + r"""| (?P<embed>!)? \[ (?P<words>[^\[\]\n]{0,500}) \] \(
    (?: <(?P<angled>[^<>\n]{1,1000})> | (?P<plain> (?:[^()"\n] | \([^()\n]{0,200}\)){1,1000} ) )
    (?: [ ]?"[^"\n]{0,500}" )? \)""",
    re.DOTALL | re.MULTILINE | re.VERBOSE,
)
_ON_THE_WEB = re.compile(r"[a-z][a-z0-9+.-]+:|//", re.IGNORECASE)
_SIZE = re.compile(r"(?:^|\\?\|)\d+(?:x\d+)?$")
# How `own_notes` joins a player's notes into one file.
_BETWEEN_NOTES = re.compile(r"\n[ \t]*\n---[ \t]*\n[ \t]*\n# ")


class FolderCode(ErrorCode):
    NO_NOTES_HERE = "There is no Markdown note in that. Choose a folder or a zip of .md files, or one such file."
    NOTE_NOT_TEXT = "That file is not text."
    NOTE_FILE_FAULT = "In {path}: {problem}"


def fault_in(path: object, refusal: Refusal) -> Refusal:
    return Refusal(FolderCode.NOTE_FILE_FAULT, "file", path=_shown(path), problem=sentence_of(refusal))


def _shown(path: object) -> str:
    return str(path)[-200:].encode(errors="replace").decode()


@dataclass(frozen=True)
class _Draft:
    file: File
    name: str
    """What links call it."""
    note: Note


class NoteFolder:
    """Making one checks all of it, bar the pictures' pixels and the room in a campaign."""

    def __init__(self, files: Sequence[File]) -> None:
        sources = [file for file in files if file.is_note]
        if not sources:
            raise Refusal(FolderCode.NO_NOTES_HERE, "file")
        self.pictures: dict[str, File] = {}
        """By the id that stands for each in the notes' text."""
        self._picture_ids: dict[File, str | None] = {}
        self._missing: dict[str, None] = {}
        self._unusable: list[Refusal] = []
        self._guesses: dict[str, str] = {}
        self._on_the_web = self._bytes = 0
        drafts: list[_Draft] = []
        for file in sources:
            drafts += self._drafts_in(file, is_alone=len(sources) == 1)
            limits.ensure_room(len(drafts) - 1, GM_NOTES, "notes by one author")
        self._files = Paths((str(file.path), file) for file in files if file.path.suffix.lower() in _PICTURES)
        self._notes = Paths((f"{draft.file.folder}/{draft.name}".lstrip("/"), draft.note) for draft in drafts)
        for draft in drafts:
            try:
                self._convert(draft)
            except Refusal as refusal:
                raise fault_in(draft.file.path, refusal) from None
        self.notes = [draft.note for draft in drafts]
        """Unsaved."""
        self._left_out = [file.path for file in files if not file.is_note and not self._picture_ids.get(file)]

    def _drafts_in(self, file: File, is_alone: bool) -> Iterator[_Draft]:
        try:
            text = self._text_of(file)
        except Refusal as refusal:
            raise fault_in(file.path, refusal) from None
        if is_alone and not file.folder and text.startswith("# ") and "notes" in file.path.stem.lower():
            for piece in _BETWEEN_NOTES.split(text[2:], GM_NOTES):
                title, _, body = piece.partition("\n")
                yield _Draft(file, title.strip(), Note(title=title, text=re.sub(r"\A[ \t]*\n", "", body).rstrip()))
        else:
            title, text = take_title(text)
            yield _Draft(file, file.path.stem, Note(title=title or file.path.stem, text=text, folder=file.folder))

    def _text_of(self, file: File) -> str:
        data = file.read(MOST_TEXT_BYTES - self._bytes)
        self._bytes += len(data)
        if self._bytes > MOST_TEXT_BYTES:
            raise Refusal(
                Code.LIMIT_REACHED, limit=MOST_TEXT_BYTES // imaging.MEGABYTE, things="MB of text in a folder"
            )
        try:
            decoded = decode(data)
        except Refusal:
            # Obsidian makes an empty note as soon as a link to nothing is pressed.
            return ""
        if decoded is None:
            raise Refusal(FolderCode.NOTE_NOT_TEXT)
        if decoded.is_guess:
            self._guesses[_shown(file.path)] = decoded.encoding
        return decoded.text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")

    def _convert(self, draft: _Draft) -> None:
        note, folder = draft.note, draft.file.folder
        note.title = limits.clean(note.title, limits.Phrase, "title")
        note.folder = limits.Text(200).clean(note.folder, "folder")
        # Checked first as well, so that no pattern is run over megabytes.
        if len(note.text) > 2 * LONGEST_NOTE:
            limits.clean(note.text, Markdown, "text")
        front, body = split_front_matter(note.text)
        body = _CODE_OR_ADDRESS.sub(partial(self._address, folder), body)
        note.text = limits.clean(front + replace_links(body, partial(self._embed, folder)), Markdown, "text")
        limits.ensure_room(len(pictures_named_in(note.text)) - 1, PICTURES_PER_NOTE, "pictures in a note")
        for link in links_in(note.text):
            if target := self._notes.find("/".join(link.path), folder):
                note.links[name_key(link.target)] = target.id

    def _embed(self, folder: str, link: WikiLink) -> str | None:
        """`![[mill.png|300]]`."""
        path = "/".join(link.path)
        return self._picture(path, link.alias, folder) if path.lower().endswith(_PICTURES) else None

    def _address(self, folder: str, found: re.Match[str]) -> str:
        """`![words](mill.png)` and `[words](Old%20Mill.md)`."""
        address = (found["angled"] or found["plain"] or "").strip()
        if found["code"] or _ON_THE_WEB.match(address):
            self._on_the_web += bool(found["embed"])
            return found[0]
        path = unquote(address.partition("#")[0]).replace("\\", "/")
        if path.lower().endswith(_PICTURES):
            return self._picture(path, found["words"], folder) or found[0]
        if path.lower().endswith(MARKDOWN):
            row = found.string[found.string.rfind("\n", 0, found.start()) + 1 : found.start()]
            bar = "\\|" if row.lstrip().startswith("|") else "|"
            return str(WikiLink(writable(path.rpartition(".")[0]), writable(found["words"]), bar))
        return found[0]

    def _picture(self, path: str, words: str, folder: str) -> str | None:
        file = self._files.find(path, folder)
        if file is None:
            self._missing[path] = None
            return None
        if file not in self._picture_ids:
            self._picture_ids[file] = self._admit(file)
        picture_id = self._picture_ids[file]
        # The file's name is not made its words: it may say more than its readers should know.
        return picture_id and f"![{_SIZE.sub('', words)}]({picture_url(picture_id)})"

    def _admit(self, file: File) -> str | None:
        limits.ensure_room(len(self.pictures), MOST_PICTURES, "pictures in a folder")
        data = file.read(imaging.MOST_BYTES)
        try:
            imaging.measure(data)
        except Refusal as refusal:
            self._unusable.append(fault_in(file.path, refusal))
            return None
        self.pictures[picture_id := new_id()] = file
        return picture_id

    def preview(self) -> list[str]:
        counts = {
            gettext("Pictures"): len(self.pictures),
            gettext("Links between these notes"): sum(len(note.links) for note in self.notes),
            gettext("Notes with front matter, which only you will see"): sum(
                bool(split_front_matter(note.text)[0]) for note in self.notes
            ),
            gettext("Pictures on the web, which are never fetched"): self._on_the_web,
        }
        lists: dict[str, Sequence[object]] = {
            gettext("Pictures that are named but not there"): list(self._missing),
            gettext("Files that are not carried over"): self._left_out,
        }
        line = gettext("{label}: {values}").format
        heading = ngettext("{count} note: {titles}", "{count} notes: {titles}", len(self.notes))
        return [
            heading.format(count=len(self.notes), titles=some_of([note.title for note in self.notes])),
            *(line(label=label, values=count) for label, count in counts.items() if count),
            *(line(label=label, values=some_of(names)) for label, names in lists.items() if names),
            *map(explained, self._unusable[:_NAMES_SHOWN]),
            *(
                line(label=path, values=doubt_about(encoding))
                for path, encoding in list(self._guesses.items())[:_NAMES_SHOWN]
            ),
            gettext("Only you can read them, until you show them."),
        ]


def some_of(names: Sequence[object]) -> str:
    shown, more = ", ".join(map(_shown, names[:_NAMES_SHOWN])), len(names) - _NAMES_SHOWN
    return gettext("{names}, and {count} more").format(names=shown, count=more) if more > 0 else shown
