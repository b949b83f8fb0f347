"""Aspects, objects and the setting."""

from collections.abc import Iterator

from games.engine.callers import Viewer
from games.engine.entities import Entity, MoveOffer, offer
from games.rulesets.tourists import entities
from games.rulesets.tourists.checks import aspects as checks
from games.rulesets.tourists.entities.cards import Card
from games.rulesets.tourists.models import SETTING_ID, Aspect, AspectKind, AspectOrigin, HeldCardsUse
from games.rulesets.tourists.state.play import Play


def show_holders(play: Play, viewer: Viewer) -> Iterator[Entity]:
    for_gm = ("addAspect", "createTouristNpc", "createObject")
    yield entities.Setting(id=SETTING_ID, moves=[offer(name) for name in for_gm] if viewer.is_gm else [])
    for row in play.objects:
        if viewer.is_gm or not row.secret:
            names = ["addAspect", "describeObject", "retireObject", *(["revealObject"] if row.secret else [])]
            yield entities.StoryObject(
                id=row.id,
                moves=[offer(name) for name in names] if viewer.is_gm else [],
                name=row.name,
                description=row.description,
                secret=row.secret,
                created_at=row.created_at,
            )


def show_aspects(play: Play, viewer: Viewer) -> Iterator[Entity]:
    for aspect in play.aspects_seen_by(viewer):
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
        cards=[Card.of(card) for card in play.cards_on_aspects.get(aspect.id, ())] if aspect.cards_use else [],
        created_at=aspect.created_at,
    )
