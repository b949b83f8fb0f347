"""Beyond Destination, as the shared table knows it."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from django.db.models import QuerySet

from games.core.refusals import Refusal
from games.core.tallies import Tally
from games.engine.game import Game
from games.engine.moves import Move
from games.engine.search_sources import Cast, Source
from games.engine.state import TableState, placements_at
from games.models import Campaign, Character, CharacterKind, LogEntry, Placement
from games.rulesets.beyond import checks, ready_made, sheet_file
from games.rulesets.beyond.commands import cancelling
from games.rulesets.beyond.commands.cast import give_sheet
from games.rulesets.beyond.commands.hero_points import give_point
from games.rulesets.beyond.commands.tropes import lock
from games.rulesets.beyond.limits import SHEET_FIELDS
from games.rulesets.beyond.models import JournalEntry, SheetItem, Suggestion, Trope, TropeProposal, Vitals
from games.rulesets.beyond.options import QUICK_ROLLS, TRY_AFRESH
from games.rulesets.beyond.rules.hero_points import LedgerReason, due_at_session_start
from games.rulesets.beyond.rules.tropes import SheetStyle
from games.rulesets.beyond.state.personas import Persona, personas_of
from games.rulesets.beyond.state.table import BeyondState, game_has_begun
from games.rulesets.beyond.tally import tally


def _locked_by_first_session(move: Move) -> list[Persona]:
    """A character who was taken ready-made locks at their first roll instead, and a secret one when revealed."""
    return personas_of(placements_at(move.campaign.id).filter(untried=False, secret=False))


class Beyond(Game[BeyondState]):
    title = "Beyond Destination"
    incremental = True
    options = (QUICK_ROLLS, TRY_AFRESH)
    sheet_fields = SHEET_FIELDS
    move_subjects = {
        "Health": ("health", "resting"),
        "Hero Points": ("hero_points", "wishes"),
        "NPCs and minions": ("cast",),
        "Rolls": ("answers", "attempts", "cancelling", "group_attacks", "throws", "undoing", "usual_numbers"),
        "Sheets": ("journal", "lists", "suggestions"),
        "Tropes": ("earning", "tropes"),
    }
    character_set = Path(__file__).parent / "character_set"
    open_in_a_pause = frozenset(
        (
            *(
                "cancel_roll",
                "void_die",
                "withdraw_roll",
                "refuse_roll",
                "deny_bruise",
                "decline_wish",
                "withdraw_wish",
            ),
            *("write_trope", "rank_tropes", "create_beyond_npcs", "hide_health", "set_roll_hints", "reword_recap"),
            "set_usual_target_number",
            *("add_sheet_item", "edit_sheet_item", "move_sheet_item", "remove_sheet_item"),
            *("write_journal_entry", "clip_log_entry", "edit_journal_entry", "remove_journal_entry"),
            *("decline_suggestion", "withdraw_suggestion", "decline_trope", "withdraw_trope_proposal"),
        )
    )

    def load(self, table: TableState) -> BeyondState:
        return BeyondState(table)

    def copy_preparation(self, move: Move, source: Campaign, copies: Mapping[str, str]) -> None:
        sheet_file.unlock_copies(list(copies.values()))
        placements = {each.character_id: each for each in Placement.objects.filter(campaign=move.campaign)}
        originals = Vitals.objects.filter(campaign=source, placement__character__in=copies)
        for vitals in originals.select_related("placement"):
            copy = placements[copies[vitals.placement.character_id]]
            Vitals.objects.create(campaign=move.campaign, placement=copy, **vitals.preparation)

    def copy_things(
        self, move: Move, source: Campaign, copies: Mapping[str, str], object_ids: Collection[str]
    ) -> Mapping[str, str]:
        self.copy_preparation(move, source, copies)
        return {}

    def sheet_sources(self, cast: Cast) -> Iterable[Source]:
        readable = {"character_id__in": cast.readable}
        yield cast.source("trope", Trope.objects.filter(character_id__in=cast.known), "text")
        yield cast.source("evidence", Trope.objects.filter(**readable, earned=True), "evidence")
        yield cast.source("item", SheetItem.objects.filter(**readable), "name", "note")
        yield cast.source("journal", JournalEntry.objects.filter(**readable), "story_date", "title", "text", "clipping")

    def tally(self, campaign_id: str, log: QuerySet[LogEntry]) -> Tally:
        return tally(log)

    def character_created(self, move: Move, placement: Placement) -> None:
        give_sheet(placement, SheetStyle.FULL)

    def export_sheet(self, character: Character) -> dict[str, Any]:
        return sheet_file.export_sheet(character)

    def import_sheet(self, character: Character, sheet: Mapping[str, Any]) -> None:
        sheet_file.import_sheet(character, sheet)

    def preview_sheet(self, kind: CharacterKind, sheet: Mapping[str, Any]) -> list[str]:
        return sheet_file.preview_sheet(kind, sheet)

    def as_ready_made(self, kind: CharacterKind, sheet: dict[str, Any]) -> dict[str, Any] | None:
        return sheet_file.as_ready_made(kind, sheet)

    def ready_among(self, placements: Sequence[Placement]) -> list[Placement]:
        return [who.placement for who in personas_of(placements) if not checks.draft(who)]

    def greet(self, move: Move, placements: Sequence[Placement]) -> None:
        without = [who for who in personas_of(placements) if due_at_session_start(who.vitals.hero_points)]
        give_point(move, without, LedgerReason.SESSION_START)

    def character_retired(self, move: Move, placement: Placement) -> dict[str, Any]:
        cancelling.rolls_in_view(move, placement).update(in_view=False)
        Suggestion.objects.filter(placement=placement).delete()
        TropeProposal.objects.filter(placement=placement).delete()
        return {}

    def character_revealed(self, move: Move, placement: Placement) -> None:
        if game_has_begun(move.campaign.id):
            lock(move, personas_of([placement]))

    def session_warning(self, move: Move) -> Refusal | None:
        if game_has_begun(move.campaign.id):
            return None
        return checks.would_lock(_locked_by_first_session(move), "confirmed")

    def session_started(self, move: Move) -> None:
        if move.running_session().number == 1:
            lock(move, _locked_by_first_session(move))

    def open_moves(self, move: Move) -> list[str]:
        return cancelling.open_moves(move)

    def cancel_open_moves(self, move: Move, placement: Placement | None) -> None:
        cancelling.cancel_open_moves(move, placement)

    def session_ending(self, move: Move) -> None:
        cancelling.rolls_in_view(move).update(in_view=False)

    def clear_stage(self, move: Move) -> None:
        """Only open rolls stay on the stage. Failures that a Hero Point could still undo stay within reach."""
        over = [roll for roll in cancelling.rolls_in_view(move) if not roll.is_open]
        failed = [roll for roll in over if roll.placement.is_pc and roll.verdict and not roll.verdict.succeeds]
        cancelling.put_away([roll for roll in over if roll not in failed])
        for roll in failed:
            roll.save_changes(left_after_throws=len(roll.throws))

    def furnish(self, gm: Move, players: Sequence[Move]) -> None:
        ready_made.furnish(gm, players)


GAME = Beyond()
