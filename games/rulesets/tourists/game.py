"""N-Dimensional Tourists, as the shared table knows it."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from django.db.models import Model, QuerySet
from django.utils.translation import gettext

from games.core.refusals import Refusal
from games.core.tallies import Tally
from games.engine import state
from games.engine.game import Game, Option
from games.engine.moves import Move
from games.engine.search_sources import Cast, Source
from games.engine.state import TableState
from games.models import Campaign, Castable, Character, CharacterKind, LogEntry, Placement, Scene, Seat
from games.rulesets.tourists import ready_made
from games.rulesets.tourists import sheet_file as sheet_data
from games.rulesets.tourists.checks.aspects import scene_held
from games.rulesets.tourists.checks.sheets import cannot_deal_sleeves
from games.rulesets.tourists.commands import cast, compels, settling, sleeves
from games.rulesets.tourists.commands.aspects import end_aspects
from games.rulesets.tourists.commands.duplicating import copy_preparation, copy_things
from games.rulesets.tourists.commands.tray import clear_tray
from games.rulesets.tourists.commands.undoing import restore_aspects
from games.rulesets.tourists.models import (
    Aspect,
    CardPlace,
    Challenge,
    Compel,
    DeckCard,
    OracleDeckCard,
    OwnFace,
    Sheet,
)
from games.rulesets.tourists.options import GM_SEES_SLEEVES, OPTIONS
from games.rulesets.tourists.rules.cards import STANDARD_DECK
from games.rulesets.tourists.rules.sheet import SheetStage
from games.rulesets.tourists.state.pack import Pack
from games.rulesets.tourists.state.play import Play
from games.rulesets.tourists.tally import tally


class Tourists(Game[Play]):
    title = "N-Dimensional Tourists"
    incremental = True
    options = OPTIONS
    sheet_fields = {"notes": 20_000, "past": 4000, "present": 4000, "quest": 4000}
    move_subjects = {
        "Aspects, NPCs and objects": ("aspects", "cast"),
        "Challenges": ("aftermath", "drawing", "framing", "groups", "settling", "tricks", "voiding"),
        "Compels": ("compel_aspects", "compels", "tray"),
        "Oracle": ("oracle", "oracle_decks", "spreads", "own_spreads"),
        "Sheets": ("creation", "progression", "suggestions"),
    }
    character_set = Path(__file__).parent / "character_set"
    open_in_a_pause = frozenset(
        (
            *("cancel_challenge", "cancel_group_challenge", "void_card", "put_away_challenge", "empty_tray"),
            *("cancel_compel", "reject_compel", "withdraw_compel", "put_away_compel", "drop_tourist_suggestion"),
            *(
                "reword_aspect",
                "retire_aspect",
                "create_tourist_npc",
                "create_object",
                "describe_object",
                "retire_object",
            ),
            *("set_attributes", "choose_personal_card", "allow_progression", "reopen_tourist_sheet"),
            *("reword_card", "rewrite_deck", "set_card_picture", "restore_card", "remove_card_from_deck"),
            *("remove_oracle_deck", "add_spread", "rewrite_spread", "remove_spread"),
        )
    )

    def load(self, table: TableState) -> Play:
        return Play(table)

    def holds_scene(self, state: Play) -> Refusal | None:
        return scene_held(state)

    def objects(self, table: TableState) -> Mapping[str, Castable]:
        return Play(table).objects

    def shows_picture(self, seat: Seat, picture_id: str) -> bool:
        faces = (OwnFace.objects, OracleDeckCard.objects)
        return any(rows.filter(campaign_id=seat.campaign_id, picture_id=picture_id).exists() for rows in faces)

    def sheet_sources(self, cast: Cast) -> Iterable[Source]:
        aspects = Aspect.objects.filter(character_id__in=cast.known, retired_at=None)
        yield cast.source("aspect", aspects if cast.viewer.is_gm else aspects.filter(secret=False), "text")

    def cannot_greet(self, state: Play, placements: Iterable[Placement]) -> Refusal | None:
        ready = (p for p in placements if p.is_pc and not state.sheets[p.character_id].is_draft)
        return cannot_deal_sleeves(state, ready)

    def tally(self, campaign_id: str, log: QuerySet[LogEntry]) -> Tally:
        return tally(campaign_id, log)

    def campaign_created(self, move: Move) -> None:
        DeckCard.objects.bulk_create(DeckCard(campaign=move.campaign, key=card.key) for card in STANDARD_DECK)

    def copy_preparation(self, move: Move, source: Campaign, copies: Mapping[str, str]) -> Mapping[str, str]:
        return copy_preparation(move.campaign, source, copies)

    def copy_things(
        self, move: Move, source: Campaign, copies: Mapping[str, str], object_ids: Collection[str]
    ) -> Mapping[str, str]:
        return copy_things(move.campaign, source, copies, object_ids)

    def option_changed(self, move: Move, option: Option) -> None:
        if option is GM_SEES_SLEEVES:
            # Off hides them at once. On shows each from its next deal.
            sleeves.hide_from_gm(move)

    def character_created(self, move: Move, placement: Placement) -> None:
        Sheet.objects.create(character=placement.character)

    def export_sheet(self, character: Character) -> dict[str, Any]:
        return sheet_data.export_sheet(character)

    def import_sheet(self, character: Character, sheet: Mapping[str, Any]) -> None:
        sheet_data.import_sheet(character, sheet)

    def preview_sheet(self, kind: CharacterKind, sheet: Mapping[str, Any]) -> list[str]:
        return sheet_data.preview_sheet(kind, sheet)

    def as_ready_made(self, kind: CharacterKind, sheet: dict[str, Any]) -> dict[str, Any] | None:
        return sheet if sheet.get("finished") else None

    def is_ready(self, placement: Placement) -> bool:
        return bool(self.ready_among([placement]))

    def ready_among(self, placements: Sequence[Placement]) -> list[Placement]:
        sheets = Sheet.objects.filter(character_id__in=[placement.character_id for placement in placements])
        ready = set(sheets.exclude(stage=SheetStage.DRAFT).values_list("character_id", flat=True))
        return [placement for placement in placements if placement.character_id in ready]

    def greet(self, move: Move, placements: Sequence[Placement]) -> None:
        sleeves.top_up(move, placements)

    def character_retired(self, move: Move, placement: Placement) -> dict[str, Any]:
        play, character_id = Play(move.table), placement.character_id
        aspects = play.aspects_on(character_id)
        if not placement.is_pc:
            return end_aspects(play, aspects)
        # A PC keeps their Aspects, and may come back.
        held = [row for aspect in aspects for row in play.pack.on_aspect(aspect.id)]
        play.pack.put_back(play.pack.sleeve(character_id) + held)
        Challenge.objects.filter(campaign=move.campaign, character=character_id, in_view=True).update(in_view=False)
        return {}

    def character_restored(self, move: Move, held: Mapping[str, Any], retirement: LogEntry) -> None:
        restore_aspects(Play(move.table), held, retirement)

    def reveal_object(self, move: Move, object_id: str) -> None:
        cast.reveal_object(move, object_id=object_id)

    def seat_recovered(self, move: Move, placements: Sequence[Placement]) -> None:
        sleeves.deal_afresh(move, [placement for placement in placements if placement.is_pc])

    def session_started(self, move: Move) -> None:
        sleeves.clear_for_new_session(move)

    def open_moves(self, move: Move) -> list[str]:
        play = Play(move.table)
        facing = (play.placements[challenge.character_id] for challenge in play.open_challenges())
        return [
            *(gettext("the Challenge of {name}").format(name=pc.name) for pc in facing),
            *(gettext("the Compel on “{aspect}”").format(aspect=compel.aspect_text) for compel in play.open_compels()),
        ]

    def cancel_open_moves(self, move: Move, placement: Placement | None) -> None:
        if placement and not placement.is_pc:
            return
        play, leaving = Play(move.table), placement and placement.character_id
        for challenge in play.open_challenges():
            if leaving in (None, challenge.character_id):
                settling.cancel(move, play, challenge)
        for compel in play.open_compels():
            if leaving in (None, compel.payer_id, *(target.character_id for target in play.targets_of(compel))):
                compels.call_off(move, play, compel)

    def session_ending(self, move: Move) -> None:
        clear_tray(Play(move.table))
        for rows in (Challenge.objects, Compel.objects):
            rows.filter(campaign=move.campaign, in_view=True).update(in_view=False)

    def scene_ended(self, move: Move, scene: Scene) -> None:
        play = Play(move.table)
        end_aspects(play, play.aspects_on(scene.id))

    def clear_stage(self, move: Move) -> None:
        play = Play(move.table)
        for challenge in play.challenges.where(is_open=False):
            challenge.save_changes(left_behind=True)
        for compel in play.compels.where(is_open=False):
            compel.save_changes(in_view=False)

    def conceal(self, row: Model) -> None:
        if isinstance(row, DeckCard) and row.place == CardPlace.SLEEVE:
            row.place, row.sleeve_id = CardPlace.DECK, None

    def hidden_hands(self, campaign: Campaign) -> dict[str, int]:
        return dict(Counter(str(row.sleeve_id) for row in Pack(state.read(campaign.id)).at(CardPlace.SLEEVE)))

    def deal_hidden_hands(self, move: Move, hands: Mapping[str, int]) -> None:
        sleeves.deal_by_count(move, hands)

    def furnish(self, gm: Move, players: Sequence[Move]) -> None:
        ready_made.furnish(gm, players)


GAME = Tourists()
