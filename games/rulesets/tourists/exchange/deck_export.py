"""Writes a campaign's deck as a sheet that `deck_import` reads back."""

import io
import zipfile
from collections.abc import Collection
from typing import IO

from games.core.refusals import Code, Refusal
from games.engine import state
from games.exchange import spreadsheets
from games.exchange.kinds import WRITERS
from games.features.pictures.stored import note_on_missing, read_stored
from games.rulesets.tourists.deck.numerals import roman
from games.rulesets.tourists.models import OwnFace
from games.rulesets.tourists.models.faces import own_faces
from games.rulesets.tourists.rules.cards import Card, is_added
from games.rulesets.tourists.state.pack import Pack

_HEADER = ("suit", "figure", "triumph", "title", "upright", "reversed", "picture")


def _faces(campaign_id: str) -> list[tuple[Card, OwnFace]]:
    own, pack = own_faces(campaign_id), Pack(state.read(campaign_id))
    if not pack.rows:
        raise Refusal(Code.WRONG_GAME)
    return [(row.card, own[row.key]) for row in pack.rows]


def _identity(card: Card) -> tuple[str, str, str]:
    if card.suit and card.figure:
        return card.suit.title(), card.figure.title(), ""
    if card.triumph is None:
        return "", "", "Excuse"
    # An added Triumph may share its number with another.
    return "", f"Added {card.key[-1]}" if is_added(card) else "", roman(card.triumph)


def _rows(campaign_id: str, lost: Collection[str] = ()) -> list[tuple[str, ...]]:
    rows: list[tuple[str, ...]] = [_HEADER]
    for card, face in _faces(campaign_id):
        picture = f"{card.key}.webp" if face.picture_id and card.key not in lost else ""
        rows.append((*_identity(card), face.words.title, face.words.upright, face.words.reversed, picture))
    return rows


def write_csv(campaign_id: str, file: IO[bytes]) -> None:
    spreadsheets.write_csv(_rows(campaign_id), file)


def write_workbook(campaign_id: str, file: IO[bytes]) -> None:
    spreadsheets.write_workbook(_rows(campaign_id), file)


def write_zip(campaign_id: str, file: IO[bytes]) -> None:
    """The CSV, with the pictures that the GM uploaded."""
    lost = {}
    with zipfile.ZipFile(file, "w") as archive:
        for card, face in _faces(campaign_id):
            if face.picture and (data := read_stored(face.picture)):
                archive.writestr(f"{card.key}.webp", data)
            elif face.picture:
                lost[card.key] = face.words.title
        spreadsheets.write_csv(_rows(campaign_id, lost), sheet := io.BytesIO())
        archive.writestr("deck.csv", sheet.getvalue(), zipfile.ZIP_DEFLATED)
        if lost:
            archive.writestr("missing-pictures.txt", f"{note_on_missing(lost.values())}\n")


WRITERS[".csv"] = lambda source, file: write_csv(source.gm.campaign_id, file)
WRITERS[".xlsx"] = lambda source, file: write_workbook(source.gm.campaign_id, file)
