"""The games that are installed: each ruleset's name, with the package in games/rulesets that holds it."""

import pkgutil
from pathlib import Path

_FOLDER = Path(__file__).parents[1] / "rulesets"

PACKAGES = {
    module.name.upper(): f"games.rulesets.{module.name}"
    for module in pkgutil.iter_modules([str(_FOLDER)])
    if module.ispkg
}
