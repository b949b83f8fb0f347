"""PCs' sheets."""

from collections.abc import Iterator

from django.utils.translation import gettext

from games.engine.callers import Viewer
from games.engine.entities import Entity, MoveOffer, offer, wait
from games.engine.table.state import TableState
from games.engine.view.parts import shows
from games.models import Placement
from games.rulesets.tourists import entities
from games.rulesets.tourists.checks import sheets as checks
from games.rulesets.tourists.checks.aspects import no_room
from games.rulesets.tourists.checks.challenges import cannot_start
from games.rulesets.tourists.entities.cards import Card
from games.rulesets.tourists.models import AspectKind, Sheet
from games.rulesets.tourists.rules.cards import Card as RuleCard
from games.rulesets.tourists.rules.cards import LaidCard, Suit, card_for
from games.rulesets.tourists.rules.ladder import LADDER, word_for
from games.rulesets.tourists.rules.sheet import CreationPrompt, SheetStage
from games.rulesets.tourists.state.play import SHEETS, SUGGESTIONS, Play


def ladder_word(score: int | None) -> str | None:
    """A Specialty can take an Attribute past the top of the ladder."""
    return None if score is None else gettext(word_for(min(score, LADDER[-1])))


@shows(SHEETS)
def show_sheet(table: TableState, sheet: Sheet, viewer: Viewer) -> Iterator[Entity]:
    play, pc = Play(table), table.placements[sheet.character_id]
    scores = [
        entities.AttributeScore(suit=suit, score=sheet.score(suit), word=ladder_word(sheet.score(suit)))
        for suit in (Suit if viewer.reads_sheet(pc) else ())
    ]
    yield entities.TouristSheet(
        id=entities.sheet_id(pc.character_id),
        moves=list(_moves(play, viewer, pc, sheet)),
        character_id=pc.character_id,
        sheet_stage=SheetStage(sheet.stage),
        attribute_scores=scores,
        personal_card=Card.of(_card(play, sheet.personal_card)) if sheet.personal_card else None,
        sleeve_size=sheet.sleeve_size,
        creation_draws=[
            entities.CreationDraw(prompt=prompt, card=Card.of(LaidCard(_card(play, draw["card"]), draw["reversed"])))
            for prompt in CreationPrompt
            if (draw := sheet.creation_draws.get(prompt))
        ],
        swaps_left=sheet.swaps.left(play.in_session),
        rewordings_left=sheet.rewordings.left(play.in_session),
        untried=pc.untried,
    )
    if not sheet.is_finished and pc.is_present and pc.seat_id:
        yield wait(pc.seat_id, entities.sheet_id(pc.character_id), gettext("finish a character"))
    if viewer.is_gm or viewer.controls(pc):
        yield from _suggestions(play, viewer, pc)


def _suggestions(play: Play, viewer: Viewer, pc: Placement) -> Iterator[Entity]:
    for row in play.table[SUGGESTIONS].where(placement_id=pc.id):
        cannot_accept = no_room(play, play.holders[pc.character_id]) if row.aspect_kind else None
        accept = [] if viewer.is_gm else [offer("acceptTouristSuggestion", cannot_accept)]
        yield entities.TouristSuggestion(
            id=row.id,
            moves=[*accept, offer("dropTouristSuggestion")],
            character_id=pc.character_id,
            suggested_kind=AspectKind(row.aspect_kind) if row.aspect_kind else None,
            text=row.text,
        )
        if cannot_accept is None:
            yield wait(pc.seat_id or "", row.id, gettext("answer a suggestion"))


def _card(play: Play, key: str) -> RuleCard:
    # A sheet may name an added card that this campaign's deck lacks.
    return play.pack.card(key) or card_for(key)


def _moves(play: Play, viewer: Viewer, pc: Placement, sheet: Sheet) -> Iterator[MoveOffer]:
    controls = viewer.controls(pc)
    if controls or viewer.is_gm:
        yield offer("addAspect", no_room(play, play.holders[pc.character_id]))
        yield offer("startChallenge", cannot_start(play, pc))
    if controls:
        yield offer("choosePersonalCard")
        if sheet.is_finished:
            yield offer("swapAttributes", checks.cannot_swap(play, pc))
        else:
            yield from map(offer, ("setAttributes", "drawAttributes", "drawCreationCard"))
            yield offer("finishTourist", checks.cannot_finish(play, pc))
    if viewer.is_gm:
        yield from map(offer, ("setSleeveSize", "suggestToTourist"))
        yield offer("allowProgression", checks.draft_in_the_way(play, pc))
        yield offer("reopenTouristSheet", checks.cannot_reopen(play, pc))
