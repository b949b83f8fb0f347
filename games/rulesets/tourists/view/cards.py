"""Sleeves, the tray and the deck. A card that a viewer may not see is only ever part of a count."""

from collections.abc import Iterator

from games.engine.callers import Viewer
from games.engine.checks import uploads_barred
from games.engine.entities import Entity, MoveOffer, offer
from games.models import Placement, Presence
from games.rulesets.tourists import entities
from games.rulesets.tourists.checks import compels
from games.rulesets.tourists.checks.deck import cannot_remove_cards
from games.rulesets.tourists.checks.sheets import cannot_act
from games.rulesets.tourists.models import CardPlace, DeckCard
from games.rulesets.tourists.play import Play
from games.rulesets.tourists.rules.sheet import LOW_SLEEVE
from games.rulesets.tourists.shapes import Card


def sees_sleeve(play: Play, viewer: Viewer, pc: Placement) -> bool:
    return (viewer.controls(pc) and not viewer.previewed) or (
        viewer.is_gm and play.sheets[pc.character_id].sleeve_open_to_gm
    )


def knows_place(play: Play, viewer: Viewer, row: DeckCard) -> bool:
    if row.sleeve_id:
        return sees_sleeve(play, viewer, play.placements[row.sleeve_id])
    return viewer.is_gm if row.place in (CardPlace.TRAY, CardPlace.GM_SLEEVE) else row.place != CardPlace.DECK


def show_cards(play: Play, viewer: Viewer) -> Iterator[Entity]:
    counts = play.pack.counts()
    yield entities.Deck(
        id=entities.DECK_ID,
        moves=_deck_moves(play, viewer),
        faces_revision=play.faces_revision,
        card_count=counts[CardPlace.DECK],
        card_total=len(play.pack.rows),
        card_counts=[entities.CardCount(place=place, count=count) for place, count in counts.items()],
    )
    yield _tray(play, viewer)
    moves = [offer("askOracleDeck")] if viewer.plays else []
    moves += [offer("removeOracleDeck")] if viewer.is_gm else []
    for extra in play.oracle_decks:
        yield entities.OracleDeck(id=extra.id, moves=moves, name=extra.name, card_total=extra.card_count)
    for pc in play.pcs:
        sheet = play.sheets[pc.character_id]
        if sheet.is_draft or pc.presence == Presence.RETIRED:
            continue
        rows = play.pack.sleeve(pc.character_id)
        yield entities.Sleeve(
            id=entities.sleeve_id(pc.character_id),
            moves=[offer("offerCompel", compels.cannot_offer(play, viewer, pc))] if viewer.controls(pc) else [],
            character_id=pc.character_id,
            card_count=len(rows),
            cards=[Card.of(row.card) for row in rows] if sees_sleeve(play, viewer, pc) else [],
            seen_by_gm=sheet.sleeve_open_to_gm,
            running_low=len(rows) <= LOW_SLEEVE and cannot_act(play, pc) is None,
        )


def _deck_moves(play: Play, viewer: Viewer) -> list[MoveOffer]:
    moves = [offer("askOracle")] if viewer.plays else []
    if viewer.is_gm:
        moves += [
            offer("rewordCard"),
            offer("rewriteDeck"),
            offer("addOracleDeck"),
            offer("setCardPicture", uploads_barred(play.campaign)),
            offer("restoreCard"),
            offer("addCardToDeck"),
            offer("removeCardFromDeck", cannot_remove_cards(play.campaign)),
        ]
    return moves


def _tray(play: Play, viewer: Viewer) -> entities.Tray:
    rows = play.pack.at(CardPlace.TRAY)
    tray = entities.Tray(id=entities.TRAY_ID, card_count=len(rows), cards=[], redraws=play.tray.redraws)
    if viewer.is_gm:
        tray.cards = [Card.of(row.card) for row in rows]
        tray.moves = [
            offer("drawTray", compels.cannot_draw_tray(play)),
            offer("offerCompel", compels.cannot_offer(play, viewer, None)),
            offer("emptyTray", compels.tray_empty(play)),
        ]
    return tray
