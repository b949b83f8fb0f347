"""A scenario plays every command of one area, successfully, with `SeatClient.do`.

Each module here has `RULESET`, and `play(table, chance)`. The suite fails if some command is in no scenario, and
runs its general checks at each step of each one.
"""

import pkgutil
from importlib import import_module

SCENARIOS = {module.name: import_module(f"{__name__}.{module.name}") for module in pkgutil.iter_modules(__path__)}
