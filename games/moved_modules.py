"""Keeps modules importable by the names that a released manual gave them, with a DeprecationWarning."""

import sys
import warnings
from collections.abc import Sequence
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType

MOVED = {
    "games.commands": "games.features",
    "games.commands.characters": "games.features.characters.commands.characters",
    "games.engine.audiences": "games.engine.log.audiences",
    "games.engine.events": "games.engine.log.events",
    "games.engine.passages": "games.engine.search_sources",
    "games.engine.plots": "games.core.tallies",
    "games.engine.preview": "games.api.live.preview",
    "games.engine.rewrites": "games.core.edit_conflicts",
    "games.engine.sight": "games.engine.view.seat_access",
    "games.engine.undoing": "games.features.undo.reversals",
    "games.languages": "games.core.languages",
    "games.limits": "games.core.limits",
    "games.phrases": "games.core.phrases",
    "games.refusals": "games.core.refusals",
}
_PACKAGES = {"games.commands"}
_RENAMED = {"games.engine.sight": {"Sight": "SeatAccess"}}


class _Importer(MetaPathFinder, Loader):
    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        return ModuleSpec(name, self, is_package=name in _PACKAGES) if name in MOVED else None

    def exec_module(self, module: ModuleType) -> None:
        old = module.__name__
        warnings.warn(f"{old} has moved to {MOVED[old]}.", DeprecationWarning, stacklevel=2)
        if old not in _PACKAGES:
            names = vars(import_module(MOVED[old]))
            vars(module).update({name: value for name, value in names.items() if not name.startswith("_")})
            vars(module).update({was: names[now] for was, now in _RENAMED.get(old, {}).items()})


def install() -> None:
    sys.meta_path.append(_Importer())
