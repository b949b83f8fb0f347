"""Dealing Sleeves. The log gives the counts, and never the cards."""

from collections.abc import Mapping, Sequence

from django.utils.translation import gettext

from games.engine.log.audiences import EVERYONE
from games.engine.log.events import Event, Mention, event, mention
from games.engine.moves import Move
from games.models import Placement
from games.rulesets.tourists.checks.sheets import sleeve_shortfall
from games.rulesets.tourists.models import CardPlace, Sheet
from games.rulesets.tourists.options import GM_SEES_SLEEVES, KEEP_SLEEVES
from games.rulesets.tourists.state.play import Play


@event("The campaign came from a GM’s download, which holds no Sleeves. They are dealt afresh, by count.")
class SleevesDealtAfresh(Event):
    """An imported campaign's Sleeves hold as many cards as they did, but not the same ones."""


@event("{character} is dealt {count} cards.")
class SleeveDealt(Event):
    """A PC got cards for their Sleeve, face down."""

    character: Mention
    "The PC."
    count: int
    "How many cards."

    def sentence(self) -> str:
        return gettext("{character} is dealt a card.") if self.count == 1 else super().sentence()


def clear_for_new_session(move: Move) -> None:
    sheets = Sheet.objects.filter(character__placement__campaign=move.campaign)
    sheets.update(swap_used=False, rewording_used=False)
    if not KEEP_SLEEVES.is_on(move.campaign):
        pack = Play(move.table).pack
        pack.put_back(pack.at(CardPlace.SLEEVE))


def top_up(move: Move, pcs: Sequence[Placement]) -> None:
    play = Play(move.table)
    _deal(move, play, {pc: sleeve_shortfall(play, pc) for pc in pcs})


def deal_afresh(move: Move, pcs: Sequence[Placement]) -> None:
    """Deals each PC as many new cards as they held, so that nobody gains or loses by it and the deck is never too
    short.
    """
    play = Play(move.table)
    held = {pc: play.pack.sleeve(pc.character_id) for pc in pcs}
    play.pack.put_back(row for rows in held.values() for row in rows)
    _deal(move, play, {pc: len(rows) for pc, rows in held.items()})


def deal_by_count(move: Move, hands: Mapping[str, int]) -> None:
    play = Play(move.table)
    move.log(SleevesDealtAfresh(), EVERYONE)
    _deal(move, play, {play.placements[character_id]: count for character_id, count in hands.items()})


def hide_from_gm(move: Move) -> None:
    Sheet.objects.filter(character__placement__campaign=move.campaign).update(sleeve_open_to_gm=False)


def _deal(move: Move, play: Play, due: Mapping[Placement, int]) -> None:
    play.pack.deal_sleeves(move.chance, {pc.character_id: count for pc, count in due.items()})
    sheets = Sheet.objects.filter(character_id__in=[pc.character_id for pc in due])
    sheets.update(sleeve_open_to_gm=GM_SEES_SLEEVES.is_on(move.campaign))
    for pc, count in due.items():
        if count:
            move.log(SleeveDealt(character=mention(pc), count=count), EVERYONE, about=pc)
