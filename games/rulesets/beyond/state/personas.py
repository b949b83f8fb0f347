"""A character together with the rows that every rule about them needs."""

from collections.abc import Iterable
from dataclasses import dataclass

from games.models import Placement
from games.rulesets.beyond.models import Sheet, Vitals
from games.rulesets.beyond.rules.health import Injuries
from games.rulesets.beyond.rules.tropes import SheetStyle, TropeStage


@dataclass
class Persona:
    placement: Placement
    sheet: Sheet
    vitals: Vitals

    @property
    def id(self) -> str:
        return self.placement.character_id

    @property
    def name(self) -> str:
        return self.placement.name

    @property
    def is_gms(self) -> bool:
        return self.placement.seat_id is None

    @property
    def style(self) -> SheetStyle:
        return SheetStyle(self.sheet.style)

    @property
    def stage(self) -> TropeStage:
        return TropeStage(self.sheet.stage)

    @property
    def injuries(self) -> Injuries:
        return Injuries(self.sheet.slots, self.vitals.bruises)


def personas_of(placements: Iterable[Placement]) -> list[Persona]:
    """In two queries."""
    by_id = {placement.id: placement for placement in placements}
    character_ids = [placement.character_id for placement in by_id.values()]
    sheets = {sheet.character_id: sheet for sheet in Sheet.objects.filter(character_id__in=character_ids)}
    vitals = {row.placement_id: row for row in Vitals.objects.filter(placement_id__in=list(by_id))}
    return [persona(each, sheets.get(each.character_id), vitals.get(each.id)) for each in by_id.values()]


def persona(placement: Placement, sheet: Sheet | None, vitals: Vitals | None) -> Persona:
    """A row that was never needed is made here, and stored when it first changes."""
    return Persona(
        placement,
        sheet or Sheet(character_id=placement.character_id, style=SheetStyle.NAME_AND_HEALTH, stage=TropeStage.LOCKED),
        vitals or Vitals(campaign_id=placement.campaign_id, placement_id=placement.id),
    )


def persona_of(placement: Placement) -> Persona:
    return personas_of([placement])[0]
