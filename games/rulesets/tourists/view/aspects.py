"""Aspects, objects and the setting."""

from collections.abc import Iterator

from games.engine.callers import Viewer
from games.engine.entities import Entity, MoveOffer, offer
from games.engine.table.rows import CAMPAIGN
from games.engine.table.state import TableState
from games.engine.view.in_play import is_on_stage, keeps_in_play
from games.engine.view.parts import shows
from games.models import Campaign
from games.rulesets.tourists import entities
from games.rulesets.tourists.checks import aspects as checks
from games.rulesets.tourists.entities.cards import Card
from games.rulesets.tourists.models import SETTING_ID, Aspect, AspectKind, AspectOrigin, HeldCardsUse, StoryObject
from games.rulesets.tourists.state.play import ASPECTS, OBJECTS, TARGETS, Play


@keeps_in_play
def _is_in_a_compel_or_holds_cards(table: TableState, viewer: Viewer, holder_id: str) -> bool:
    play = Play(table)
    seen = (aspect for aspect in play.aspects_on(holder_id) if viewer.is_gm or not aspect.secret)
    in_use = any(play.pack.on_aspect(aspect.id) or play.compels.count(aspect_id=aspect.id) for aspect in seen)
    return in_use or table[TARGETS].count(holder_id=holder_id) > 0


@shows(CAMPAIGN)
def show_setting(table: TableState, campaign: Campaign, viewer: Viewer) -> Iterator[Entity]:
    for_gm = ("addAspect", "createTouristNpc", "createObject")
    yield entities.Setting(id=SETTING_ID, moves=[offer(name) for name in for_gm] if viewer.is_gm else [])


@shows(OBJECTS)
def show_object(table: TableState, row: StoryObject, viewer: Viewer) -> Iterator[Entity]:
    if viewer.is_gm or not row.secret:
        names = ["addAspect", "describeObject", "retireObject", "keepInPlay", "beginGmNotes"]
        names += ["revealObject"] if row.secret else []
        yield entities.StoryObject(
            id=row.id,
            moves=[offer(name) for name in names] if viewer.is_gm else [],
            name=row.name,
            description=row.description,
            secret=row.secret,
            on_stage=is_on_stage(table, viewer, row.id),
            always_in_play=viewer.is_gm and row.always_in_play,
            created_at=row.created_at,
        )


@shows(ASPECTS)
def show_aspect(table: TableState, aspect: Aspect, viewer: Viewer) -> Iterator[Entity]:
    play = Play(table)
    if play.is_hidden(aspect) and not viewer.is_gm:
        return
    moves = []
    if checks.rewords(play, viewer, aspect):
        moves.append(offer("rewordAspect", checks.cannot_reword(play, viewer, aspect)))
    if checks.retires(play, viewer, aspect):
        moves.append(offer("retireAspect", checks.cannot_retire(play, viewer, aspect)))
    if play.is_hidden(aspect):
        moves.append(offer("revealAspect"))
    yield _aspect(play, aspect, moves)


def _aspect(play: Play, aspect: Aspect, moves: list[MoveOffer]) -> entities.Aspect:
    return entities.Aspect(
        id=aspect.id,
        moves=moves,
        text=aspect.text,
        aspect_kind=AspectKind(aspect.kind),
        aspect_origin=AspectOrigin(aspect.origin),
        holder_id=aspect.holder_id,
        holder_kind=play.holders[aspect.holder_id].kind,
        secret=play.is_hidden(aspect),
        secret_itself=aspect.secret,
        cards_use=HeldCardsUse(aspect.cards_use) if aspect.cards_use else None,
        cards=[Card.of(row.card) for row in play.pack.on_aspect(aspect.id)] if aspect.cards_use else [],
        created_at=aspect.created_at,
    )
