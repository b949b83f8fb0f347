"""Each folder here is one game. Shared code reaches them through games.engine.registry alone."""

import pkgutil

PACKAGES = {
    module.name.upper(): f"{__name__}.{module.name}" for module in pkgutil.iter_modules(__path__) if module.ispkg
}
