"""The way from shared code to a game."""

from functools import cache
from importlib import import_module
from typing import Any

from games.core.game_packages import PACKAGES
from games.engine.game import Game
from games.engine.move import Move
from games.engine.table.state import TableState


@cache
def game_for(ruleset: str) -> Game[Any]:
    game: Game[Any] = import_module(f"{PACKAGES[ruleset]}.game").GAME
    return game


def game_of(at: Move | TableState) -> Game[Any]:
    return game_for(at.campaign.ruleset)
