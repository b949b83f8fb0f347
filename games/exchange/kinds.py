"""The kinds of file that an import tells by their content, and that `ndt export` tells by their suffix."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import IO, ClassVar, Protocol

from games.core.phrases import Phrase, listed
from games.core.refusals import ErrorCode, Refusal
from games.engine.discovery import load_everything
from games.engine.registry import game_for
from games.engine.write.transaction import Actor
from games.exchange.progress import Progress
from games.models import Campaign, Seat, User

HEAD_BYTES = 1 << 20


class KindCode(ErrorCode):
    UNKNOWN_KIND_OF_FILE = "That is not a kind of file that can be imported: {kinds}."
    FILE_FOR_OTHER_GAME = "That file is for a campaign of {game}, and {name} is not one."


@dataclass(frozen=True)
class Asked:
    """The options that were chosen for an import."""

    progress: Progress
    columns: list[str] | None = None
    has_header: bool | None = None
    """Corrections for a spreadsheet."""
    in_shell: bool = True


@dataclass(frozen=True)
class Destination:
    """Where a file goes."""

    gm: Callable[[], Actor]
    """The GM of the campaign that was named, for a file that needs one."""
    progress: Progress
    importer: User | None = None
    """Who gets an imported character, or is to be the GM of an imported campaign. None from the shell."""


@dataclass(frozen=True)
class Outcome:
    """What an import did."""

    lines: list[str]
    new_gm: Seat | None = None
    """The GM's seat, if it made a campaign."""
    links: Sequence[tuple[Seat, str]] = ()
    """For each person who has yet to take their seat, the secret of their link."""


class Found(Protocol):
    """A file that has been read and checked."""

    needs_campaign: ClassVar[bool]
    """Whether it goes into a campaign that exists."""
    has_columns: ClassVar[bool]
    """Whether `Asked.columns` and `Asked.has_header` apply to it."""
    ruleset: ClassVar[str | None]
    """The only game whose campaigns can take it, if there is one."""

    def preview(self) -> list[str]: ...

    def bring_in(self, destination: Destination) -> Outcome:
        """Imports the file in one transaction."""


def wrong_game(needed: str | None, campaign: Campaign) -> Refusal | None:
    """Why that campaign cannot take a file that needs a game, if it cannot."""
    if needed is None or needed == campaign.ruleset:
        return None
    return Refusal(KindCode.FILE_FOR_OTHER_GAME, "campaign", game=game_for(needed).title, name=campaign.name)


@dataclass(frozen=True)
class Kind:
    name: str
    read: Callable[[Path, bytes, Asked], Found | None]
    """Given the file and its first bytes. None if it is not of this kind; a Refusal if it is, but is faulty."""
    guess: bool = False
    """For a format with no mark of its own, which is tried last."""
    takes_folders: bool = False
    """Whether the shell may give it a folder, with no first bytes."""


@dataclass(frozen=True)
class Source:
    """What is to be exported."""

    gm: Seat
    session_number: int | None
    character_id: str | None
    progress: Progress


Writer = Callable[[Source, IO[bytes]], Sequence[str] | None]
"""It may return the names of the things whose pictures the storage has lost."""

KINDS: list[Kind] = []
WRITERS: dict[str, Writer] = {}
"""By suffix."""


def writer_for(path: Path) -> Writer:
    """Any suffix that no other kind claims gets the whole archive."""
    load_everything("exchange")
    return WRITERS.get("".join(path.suffixes[-2:]).lower()) or WRITERS.get(path.suffix.lower(), WRITERS[".zip"])


def read_file(path: Path, asked: Asked) -> Found:
    load_everything("exchange")
    head = b""
    if not path.is_dir():
        with path.open("rb") as file:
            head = file.read(HEAD_BYTES)
    # Of the guesses, a spreadsheet is last, since it would take any text.
    for kind in sorted(KINDS, key=lambda kind: (kind.guess, not kind.takes_folders)):
        if (kind.takes_folders or not path.is_dir()) and (found := kind.read(path, head, asked)):
            return found
    raise Refusal(KindCode.UNKNOWN_KIND_OF_FILE, "file", kinds=listed(Phrase(kind.name) for kind in KINDS))
