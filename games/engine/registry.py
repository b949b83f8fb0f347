"""The one door from shared code to the games."""

import pkgutil
from enum import StrEnum
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import TYPE_CHECKING, Any

from games.rulesets import PACKAGES

if TYPE_CHECKING:
    from games.engine.game import Game

    class Ruleset(StrEnum): ...

else:
    Ruleset = StrEnum("Ruleset", {name: name for name in PACKAGES})
    Ruleset.__doc__ = "The game that a campaign plays."


@cache
def game_for(ruleset: str) -> "Game[Any]":
    game: Game[Any] = import_module(f"{PACKAGES[ruleset]}.game").GAME
    return game


def ruleset_of(module_name: str) -> str | None:
    """The game whose folder holds that module, if any does."""
    return next((name for name, package in PACKAGES.items() if module_name.startswith(f"{package}.")), None)


def game_modules(part: str) -> list[ModuleType]:
    """The module or package called `part`, from each game that has one."""
    names = (f"{package}.{part}" for package in PACKAGES.values())
    return [import_module(name) for name in names if find_spec(name)]


def load(module: ModuleType) -> None:
    """Import everything in a package, so that what it declares is registered."""
    for inner in pkgutil.walk_packages(getattr(module, "__path__", []), f"{module.__name__}."):
        import_module(inner.name)


@cache
def load_everything(*outer_parts: str) -> None:
    """Register every command, event and entity, and all that the named parts declare, such as "exchange".

    Those are loaded only when asked for, since they import the engine and are slow to import.
    """
    for module in (import_module("games.commands"), *game_modules("commands"), *game_modules("game")):
        load(module)
    for part in outer_parts:
        for module in (import_module(f"games.{part}"), *game_modules(part)):
            load(module)
