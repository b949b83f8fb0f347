"""Finds the games and the features by their folders, so that the engine imports none of them."""

import pkgutil
from collections.abc import Iterable
from enum import StrEnum
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import TYPE_CHECKING

from games.core.game_packages import PACKAGES

_FEATURES = "games.features"

if TYPE_CHECKING:

    class Ruleset(StrEnum): ...

else:
    Ruleset = StrEnum("Ruleset", {name: name for name in PACKAGES})
    Ruleset.__doc__ = "The game that a campaign plays."


def ruleset_of(module_name: str) -> str | None:
    """The game whose folder holds that module, if any does."""
    return next((name for name, package in PACKAGES.items() if module_name.startswith(f"{package}.")), None)


def feature_of(module_name: str) -> str:
    """The name of the feature whose folder holds that module."""
    return module_name.removeprefix(f"{_FEATURES}.").partition(".")[0]


def game_modules(part: str) -> list[ModuleType]:
    """The module or package called `part`, from each game that has one."""
    return _modules_in(PACKAGES.values(), part)


def feature_modules(part: str) -> list[ModuleType]:
    """The module or package called `part`, from each feature that has one."""
    features = pkgutil.iter_modules(import_module(_FEATURES).__path__, f"{_FEATURES}.")
    return _modules_in((feature.name for feature in features if feature.ispkg), part)


def _modules_in(packages: Iterable[str], part: str) -> list[ModuleType]:
    names = (f"{package}.{part}" for package in packages)
    return [import_module(name) for name in names if find_spec(name)]


def load(module: ModuleType) -> None:
    """Import everything in a package, so that what it declares is registered."""
    for inner in pkgutil.walk_packages(getattr(module, "__path__", []), f"{module.__name__}."):
        import_module(inner.name)


@cache
def load_everything(*outer_parts: str) -> None:
    """Register every command, event, entity and row set, and all that the named parts declare, such as "exchange".

    Those are loaded only when asked for, since they import the engine and are slow to import.
    """
    for part in ("commands", "view", "game", *outer_parts):
        for module in (*feature_modules(part), *game_modules(part)):
            load(module)
    for part in outer_parts:
        load(import_module(f"games.{part}"))
