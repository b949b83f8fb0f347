"""Imports a sheet of cards, with any pictures from a zip."""

import io
from collections.abc import Sequence
from pathlib import Path, PurePosixPath
from typing import IO, ClassVar

from django.utils.translation import gettext, ngettext

from games.core import images as imaging
from games.core.languages import sentence_of
from games.core.phrases import Phrase
from games.core.refusals import Refusal, refuse_any
from games.engine.moves import By
from games.engine.view.seat_access import SeatAccess
from games.engine.write.transaction import Actor, run
from games.exchange import spreadsheets, zips
from games.exchange.kinds import KINDS, Asked, Destination, Kind, Outcome, wrong_game
from games.exchange.text import doubt_about
from games.features.pictures.commands import upload_picture
from games.rulesets.tourists.commands.deck import CardWords, rewrite_deck
from games.rulesets.tourists.commands.oracle_decks import OracleDeckCardInput, add_oracle_deck
from games.rulesets.tourists.exchange import columns
from games.rulesets.tourists.exchange.columns import DeckFileCode, Match, Use
from games.rulesets.tourists.exchange.deck_sheet import SheetCard, read_cards, row_fault

MOST_ZIP_BYTES = 500 * imaging.MEGABYTE
_SHEETS = (".csv", ".tsv", ".xlsx")


def _open_sheet(file: IO[bytes] | Path) -> tuple[spreadsheets.Sheet, zips.Zip | None]:
    """A sheet; or a zip that holds one, with its pictures."""
    with file.open("rb") if isinstance(file, Path) else io.BytesIO(file.read(spreadsheets.MOST_BYTES + 1)) as start:
        data = start.read(spreadsheets.MOST_BYTES + 1)
    archive = zips.Zip(file, MOST_ZIP_BYTES) if zips.recognises(data) else None
    if archive is None or spreadsheets.is_workbook(archive):
        return spreadsheets.read(data), None
    sheets = [
        path
        for path in archive.members
        if path.endswith(_SHEETS) and not PurePosixPath(path).name.startswith((".", "~"))
    ]
    if len(sheets) != 1:
        raise Refusal(DeckFileCode.DECK_ZIP_NEEDS_SHEET, "file")
    return spreadsheets.read(archive.read(sheets[0], spreadsheets.MOST_BYTES)), archive


def match_sheet(
    file: IO[bytes] | Path, uses: Sequence[str] | None = None, has_header: bool | None = None
) -> tuple[Match, zips.Zip | None]:
    """Reads a deck for the table, the admin site and the shell alike, with any corrections from the GM."""
    sheet, pictures = _open_sheet(file)
    found = columns.match(sheet.rows, uses, has_header)
    if sheet.guessed_encoding:
        found.questions.append(doubt_about(sheet.guessed_encoding))
    return found, pictures


class DeckFile:
    """Making one checks the cards, and the headers of their pictures."""

    needs_campaign: ClassVar[bool] = True
    has_columns: ClassVar[bool] = True
    ruleset: ClassVar[str | None] = rewrite_deck.ruleset

    def __init__(self, name: str, found: Match, pictures: zips.Zip | None) -> None:
        self.name, self.match, self.sheet, self._zip = name, found, read_cards(found), pictures
        self._paths: dict[str, str] = {}
        named = [card for card in self.sheet.cards if card.picture]
        on_the_web = [card for card in named if "://" in card.picture]
        if on_the_web:
            self.sheet.left_behind.append(gettext("pictures’ web addresses, which are never fetched"))
        if pictures is None and len(named) > len(on_the_web):
            self.sheet.left_behind.append(gettext("the pictures, since no zip of them was given"))
        for card in named:
            if pictures and "://" not in card.picture:
                self._paths[card.picture] = self._find(card, pictures)
                self._picture(card, decode=False)

    def preview(self) -> list[str]:
        return [self.summary(), *self.notes(), *(card.describe() for card in self.sheet.cards)]

    def summary(self) -> str:
        kind = (
            gettext("for the campaign’s own deck") if self.sheet.is_ours else gettext("as an extra deck for the oracle")
        )
        count = len(self.sheet.cards)
        drawn = len(self._paths)
        pictures = ngettext(", with %d picture", ", with %d pictures", drawn) % drawn if drawn else ""
        told = ngettext(
            "A sheet of {count} card{pictures}, {kind}.", "A sheet of {count} cards{pictures}, {kind}.", count
        )
        return told.format(count=count, pictures=pictures, kind=kind)

    def notes(self) -> list[str]:
        return [
            *self.match.questions,
            *(gettext("Not carried over: {thing}.").format(thing=thing) for thing in self.sheet.left_behind),
        ]

    def import_as(self, gm: Actor) -> None:
        """The cards come in one move. Should it be refused, pictures already stored are tidied away as unused."""
        seat = SeatAccess.of(gm.caller, gm.campaign_id, gm.as_seat_id).seat
        refuse_any(By.GM.bars(seat), wrong_game(self.ruleset, seat.campaign))
        ids: dict[str, str] = {}
        for card in self.sheet.cards:
            if (
                card.picture in self._paths
                and card.picture not in ids
                and (encoded := self._picture(card, decode=True))
            ):
                ids[card.picture] = upload_picture(seat, encoded).id
        if self.sheet.is_ours:
            run(rewrite_deck, gm, cards=[_words(card, ids.get(card.picture)) for card in self.sheet.cards])
        else:
            run(
                add_oracle_deck,
                gm,
                name=self.name,
                cards=[_extra(card, ids.get(card.picture)) for card in self.sheet.cards],
            )

    def bring_in(self, destination: Destination) -> Outcome:
        self.import_as(destination.gm())
        if self.sheet.is_ours:
            return Outcome([gettext("The deck has its new words.")])
        return Outcome([gettext("The oracle can now draw from {deck}.").format(deck=self.name)])

    def _find(self, card: SheetCard, pictures: zips.Zip) -> str:
        wanted = PurePosixPath(card.picture.replace("\\", "/").lower())
        paths = [PurePosixPath(path) for path in pictures.members]
        found = [p for p in paths if p.parts[-len(wanted.parts) :] == wanted.parts] or [
            p for p in paths if wanted.name in (p.name, p.stem)
        ]
        if len(found) != 1:
            problem = Phrase(
                "the zip holds several pictures called {name}." if found else "the zip holds no picture called {name}.",
                name=card.picture[:200],
            )
            raise row_fault(card.row, self.match.name_of(Use.PICTURE), problem)
        return str(found[0])

    def _picture(self, card: SheetCard, *, decode: bool) -> imaging.Encoded | None:
        assert self._zip is not None
        try:
            data = self._zip.read(self._paths[card.picture], imaging.MOST_BYTES)
            imaging.measure(data)
            return imaging.encode(data, keep_clean_webp=True) if decode else None
        except Refusal as refusal:
            raise row_fault(card.row, self.match.name_of(Use.PICTURE), sentence_of(refusal)) from None


def _words(line: SheetCard, picture_id: str | None) -> CardWords:
    assert line.card is not None
    return CardWords(
        card_key=line.card.key,
        triumph=line.card.triumph,
        title=line.title or None,
        upright_reading=line.upright or None,
        reversed_reading=line.reversed or None,
        picture_id=picture_id,
    )


def _extra(line: SheetCard, picture_id: str | None) -> OracleDeckCardInput:
    return OracleDeckCardInput(
        title=line.title, upright_reading=line.upright, reversed_reading=line.reversed, picture_id=picture_id
    )


def deck_name(file_name: str) -> str:
    return (
        " ".join(PurePosixPath(file_name).stem.replace("_", " ").replace("-", " ").split())[:80].capitalize() or "Cards"
    )


def _read(path: Path, head: bytes, asked: Asked) -> DeckFile | None:
    try:
        found, pictures = match_sheet(path, asked.columns, asked.has_header)
    except Refusal as refusal:
        if refusal.code is spreadsheets.SheetCode.NOT_A_SPREADSHEET:
            return None
        raise
    deck = DeckFile(deck_name(path.name), found, pictures)
    advice = " Correct that with --columns." if asked.in_shell else ""
    found.questions.append(gettext("Columns are read as {uses}.").format(uses=",".join(found.uses)) + advice)
    return deck


KINDS.append(Kind("a deck in CSV or .xlsx", _read, guess=True))
