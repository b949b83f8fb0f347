"""Compels. Everyone sees all of one."""

from collections.abc import Iterator

from django.utils.translation import gettext

from games.engine.callers import Viewer
from games.engine.entities import Entity, offer, wait
from games.engine.table.state import TableState
from games.engine.view.parts import shows
from games.rulesets.tourists import entities
from games.rulesets.tourists.checks import compels as checks
from games.rulesets.tourists.entities.cards import Card
from games.rulesets.tourists.models import Compel
from games.rulesets.tourists.rules.compel import CompelState
from games.rulesets.tourists.state.play import COMPELS, Play


@shows(COMPELS)
def show_compel(table: TableState, compel: Compel, viewer: Viewer) -> Iterator[Entity]:
    play = Play(table)
    yield entities.Compel(
        id=compel.id,
        moves=[offer(name) for name in _moves(play, viewer, compel)],
        compel_state=CompelState(compel.state),
        offerer_seat_id=compel.seat_id,
        payer_id=compel.payer_id,
        aspect_id=compel.aspect_id,
        aspect_text=compel.aspect_text,
        card=Card.of(compel.laid),
        narration=compel.narration,
        harder=compel.harder,
        compel_targets=[
            entities.CompelTarget(holder_id=target.holder_id, name=target.name, awaited=target.awaited)
            for target in play.targets_of(compel)
        ],
        recipient_id=compel.recipient_id,
        redraws=compel.redraws,
        created_at=compel.created_at,
    )
    for pc in checks.awaited_pcs(play, compel):
        yield wait(pc.seat_id or "", compel.id, gettext("answer a Compel"))


def _moves(play: Play, viewer: Viewer, compel: Compel) -> Iterator[str]:
    if not compel.is_open:
        yield from ("writeCompelAspect", "putAwayCompel") if checks.is_party(play, viewer, compel) else ()
        return
    if any(map(viewer.controls, checks.awaited_pcs(play, compel))):
        yield from ("acceptCompel", "rejectCompel")
    if checks.is_offerer(viewer, compel):
        yield "withdrawCompel"
    elif viewer.is_gm:
        yield "cancelCompel"
