"""Minions, and the GM's own characters."""

import re
from collections.abc import Sequence
from typing import Annotated

from games.core.limits import Between, Items, Name, Phrase, clean
from games.core.refusals import Refusal, refuse_any
from games.engine import entities
from games.engine.moves import By, Move, command
from games.engine.shapes import ID
from games.engine.state import placements_at
from games.features.casts.casting import bring_on, cast_new
from games.features.characters.commands.characters import place_character
from games.models import CharacterKind, Placement
from games.rulesets.beyond import checks
from games.rulesets.beyond.limits import Slots, TargetNumber
from games.rulesets.beyond.models import Sheet, Trope, Vitals
from games.rulesets.beyond.rules.codes import BeyondCode
from games.rulesets.beyond.rules.health import STARTING_SLOTS
from games.rulesets.beyond.rules.tropes import STARTING_RANKS, SheetStyle, unlocked_stage


def give_sheet(
    placement: Placement, style: SheetStyle, tropes: Sequence[str] = (), slots: int = STARTING_SLOTS
) -> None:
    """Creates a character's sheet. A full set of tropes is ranked in the order given, highest first."""
    ranks = STARTING_RANKS[style] if len(tropes) == len(STARTING_RANKS[style]) else [None] * len(tropes)
    Sheet.objects.create(character=placement.character, style=style, stage=unlocked_stage(style, ranks), slots=slots)
    Trope.objects.bulk_create(
        Trope(character=placement.character, position=position, text=text, rank=ranks[position] or "")
        for position, text in enumerate(tropes)
    )


@command(By.GM_OR_PLAYER, answers=entities.Character)
def create_minion(move: Move, *, name: Name, core_trope: Phrase, master_id: ID | None = None) -> str:
    """Make a minion, which has one Core trope, its own health, and no Hero Points.

    Args:
        name: The minion's name.
        core_trope: Its one trope.
        master_id: The character of yours that it follows. Only the GM may leave it out. A secret master's minion
            is secret too.
    """
    master = move.own_character(master_id, "master_id") if master_id else None
    if master:
        refuse_any(checks.cannot_lead(master))
    elif not move.seat.is_gm:
        raise Refusal(BeyondCode.NEEDS_A_MASTER, "master_id")
    seat, secret = (master.seat, master.secret) if master else (None, False)
    placement = place_character(move, name, CharacterKind.MINION, seat, secret=secret, master=master)
    if master is None:
        bring_on(move, placement.character_id)
    give_sheet(placement, SheetStyle.MINION, [core_trope])
    return placement.character_id


@command(By.GM, answers=entities.Character, added=("scene_id", "on_stage"))
def create_beyond_npcs(
    move: Move,
    *,
    name: Name,
    count: Annotated[int, Between(1, 50)] = 1,
    sheet_style: SheetStyle = SheetStyle.NAME_AND_HEALTH,
    tropes: Annotated[list[Phrase], Items(0, 6)] | None = None,
    injury_slots: Slots = STARTING_SLOTS,
    secret: bool = False,
    health_hidden: bool = False,
    scene_id: ID | None = None,
    on_stage: bool = False,
    target_number: TargetNumber | None = None,
    attacks_agreed: bool = False,
) -> str:
    """Make one of the GM's own characters, or many alike. The payload has the first.

    Args:
        name: Their name. Several are numbered, going on from any that have that name and a number.
        count: How many.
        sheet_style: A full sheet, a minion's sheet, or only a name and health.
        tropes: For a minion's sheet, its Core trope. For a full sheet, six from Core to Minor, or fewer for a draft.
        injury_slots: The slots that each has.
        secret: Whether only the GM knows of them, until `revealCharacter`.
        health_hidden: Whether their slots and bruises are kept from the table.
        scene_id: The scene whose cast is to hold them. With none, what is not secret comes on stage at once.
        on_stage: With no scene named, put what is secret on the GM's stage too, and not only in the binder.
        target_number: The usual Target Number to hit them, as for `setUsualTargetNumber`.
        attacks_agreed: With that number, agree beforehand to every attack on them.
    """
    tropes, minion = tropes or [], sheet_style is SheetStyle.MINION
    checks.ensure_trope_count(sheet_style, tropes, least=int(minion))
    refuse_any(*(checks.repeated_trope(text, tropes[:index], "tropes") for index, text in enumerate(tropes)))
    kind = CharacterKind.MINION if minion else CharacterKind.NPC
    names = [name] if count == 1 else _numbered(move, name, count, secret)
    made = [place_character(move, each, kind, None, secret=secret) for each in names]
    for placement in made:
        give_sheet(placement, sheet_style, tropes, injury_slots)
    usual = {"usual_number": target_number, "attacks_agreed": attacks_agreed and target_number is not None}
    Vitals.objects.bulk_create(
        Vitals(campaign=move.campaign, placement=p, health_hidden=health_hidden, **usual) for p in made
    )
    cast_new(move, [placement.character_id for placement in made], scene_id, on_stage=on_stage or not secret)
    return made[0].character_id


def _numbered(move: Move, name: str, count: int, secret: bool) -> list[str]:
    others = placements_at(move.campaign.id).filter(seat=None, character__name__startswith=name)
    # The numbers in visible names must not reveal how many secret NPCs share the name.
    taken = (others if secret else others.filter(secret=False)).values_list("character__name", flat=True)
    numbers = (re.fullmatch(rf"{re.escape(name)} ([0-9]{{1,6}})", other) for other in taken)
    last = max((int(found[1]) for found in numbers if found), default=0)
    return [clean(f"{name} {last + step}", Name, "name") for step in range(1, count + 1)]
