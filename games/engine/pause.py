"""What a pause stops: the story going on. Talk, sheets, preparation and taking things back stay open."""

from games.core.refusals import ErrorCode, Refusal
from games.engine.registry import game_for
from games.models import Campaign


class PauseCode(ErrorCode):
    TABLE_PAUSED = "The table is paused. Play goes on when the GM resumes it."


_PLAY = {
    *("start_session", "begin_scene", "reveal_scene", "reveal_character", "mark_present", "show_map"),
    *("place_token", "move_token", "resize_token", "reveal_token", "draw_on_map", "reveal_drawing"),
    *("move_tokens", "reveal_tokens", "begin_round"),
    *("reveal_map_area", "reveal_map_room", "unfog_map"),
    *("roll_dice", "reveal_cast", "reveal_track", "tick_track", "show_handout_large"),
}


def count_as_play(move_name: str) -> None:
    """Every move of a game is play, unless the game lists it in `open_in_a_pause`."""
    _PLAY.add(move_name)


def play_paused(campaign: Campaign) -> Refusal | None:
    """For a command that can both show and hide, and so decides by its input. Hiding is always open."""
    return Refusal(PauseCode.TABLE_PAUSED) if campaign.paused else None


def pause_bars(campaign: Campaign, move_name: str) -> Refusal | None:
    if campaign.paused and move_name in _PLAY and move_name not in game_for(campaign.ruleset).open_in_a_pause:
        return play_paused(campaign)
    return None
