"""Sleeves, the tray and the deck. A card that a viewer may not see is only ever part of a count."""

from collections.abc import Iterator

from games.engine.callers import Viewer
from games.engine.checks import session_needed, uploads_barred
from games.engine.entities import Entity, MoveOffer, offer
from games.engine.table.rows import CAMPAIGN
from games.engine.table.state import TableState
from games.engine.view.parts import shows
from games.models import Campaign, Placement, Presence
from games.rulesets.tourists import entities
from games.rulesets.tourists.checks import compels
from games.rulesets.tourists.checks.deck import cannot_remove_cards
from games.rulesets.tourists.checks.sheets import cannot_act
from games.rulesets.tourists.entities.cards import Card
from games.rulesets.tourists.models import CardPlace, OracleDeck, OwnSpread, Sheet, SpreadYield
from games.rulesets.tourists.rules.sheet import LOW_SLEEVE
from games.rulesets.tourists.state.play import ORACLE_DECKS, OWN_SPREADS, SHEETS, Play


def sees_sleeve(play: Play, viewer: Viewer, pc: Placement) -> bool:
    return (viewer.controls(pc) and not viewer.previewed) or (
        viewer.is_gm and play.sheets[pc.character_id].sleeve_open_to_gm
    )


@shows(CAMPAIGN)
def show_deck(table: TableState, campaign: Campaign, viewer: Viewer) -> Iterator[Entity]:
    play = Play(table)
    in_deck, counts = play.once(_counts)
    yield entities.Deck(
        id=entities.DECK_ID,
        moves=_deck_moves(play, viewer),
        faces_revision=play.faces_revision,
        card_count=in_deck,
        card_total=len(play.pack),
        card_counts=counts,
    )


def _counts(play: Play) -> tuple[int, list[entities.CardCount]]:
    counts = play.pack.counts()
    return counts[CardPlace.DECK], [entities.CardCount(place=place, count=count) for place, count in counts.items()]


@shows(ORACLE_DECKS)
def show_oracle_deck(table: TableState, extra: OracleDeck, viewer: Viewer) -> Iterator[Entity]:
    moves = [offer("askOracleDeck")] if viewer.plays else []
    moves += [offer("removeOracleDeck")] if viewer.is_gm else []
    yield entities.OracleDeck(id=extra.id, moves=moves, name=extra.name, card_total=extra.card_count)


@shows(OWN_SPREADS)
def show_own_spread(table: TableState, row: OwnSpread, viewer: Viewer) -> Iterator[Entity]:
    if viewer.is_gm:
        moves = list(map(offer, ("drawSpread", "rewriteSpread", "removeSpread")))
        yield entities.OwnSpread(
            id=row.id, moves=moves, name=row.name, questions=row.asked, yields=SpreadYield(row.yields)
        )


@shows(SHEETS)
def show_sleeve(table: TableState, sheet: Sheet, viewer: Viewer) -> Iterator[Entity]:
    play, pc = Play(table), table.placements[sheet.character_id]
    if sheet.is_draft or pc.presence == Presence.RETIRED:
        return
    cards = [row.card for row in play.pack.sleeve(pc.character_id)]
    yield entities.Sleeve(
        id=entities.sleeve_id(pc.character_id),
        moves=[offer("offerCompel", compels.cannot_offer(play, viewer, pc))] if viewer.controls(pc) else [],
        character_id=pc.character_id,
        card_count=len(cards),
        cards=[Card.of(card) for card in cards] if sees_sleeve(play, viewer, pc) else [],
        seen_by_gm=sheet.sleeve_open_to_gm,
        running_low=len(cards) <= LOW_SLEEVE and cannot_act(play, pc) is None,
    )


def _deck_moves(play: Play, viewer: Viewer) -> list[MoveOffer]:
    moves = [offer("askOracle")] if viewer.plays else []
    if viewer.is_gm:
        moves += [
            offer("startGroupChallenge", session_needed(play.campaign)),
            offer("rewordCard"),
            offer("rewriteDeck"),
            offer("addOracleDeck"),
            *map(offer, ("drawSpread", "addSpread")),
            *map(offer, ("makeSceneFromSpread", "makeNpcFromSpread", "makeAspectsFromSpread")),
            offer("setCardPicture", uploads_barred(play.campaign)),
            offer("restoreCard"),
            offer("addCardToDeck"),
            offer("removeCardFromDeck", cannot_remove_cards(play.campaign)),
        ]
    return moves


@shows(CAMPAIGN)
def show_tray(table: TableState, campaign: Campaign, viewer: Viewer) -> Iterator[Entity]:
    play = Play(table)
    rows = play.pack.at(CardPlace.TRAY)
    tray = entities.Tray(id=entities.TRAY_ID, card_count=len(rows), cards=[], redraws=play.tray.redraws)
    if viewer.is_gm:
        tray.cards = [Card.of(row.card) for row in rows]
        tray.moves = [
            offer("drawTray", compels.cannot_draw_tray(play)),
            offer("offerCompel", compels.cannot_offer(play, viewer, None)),
            offer("emptyTray", compels.tray_empty(play)),
        ]
    yield tray
