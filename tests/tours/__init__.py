"""A tour plays every command of one area, successfully, with `Sitter.do`.

Each module here has `RULESET`, and `tour(table, chance)`. The suite fails if some command is in no tour, and
runs its general checks at each step of each one.
"""

import pkgutil
from importlib import import_module

TOURS = {module.name: import_module(f"{__name__}.{module.name}") for module in pkgutil.iter_modules(__path__)}
