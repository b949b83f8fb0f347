"""The write path: one transaction for each command, safe to repeat."""

from importlib import import_module
from typing import Any


def __getattr__(name: str) -> Any:
    """A released manual shows these two here. They load on demand, since `transaction` imports its neighbours."""
    if name in ("run", "writing"):
        return getattr(import_module(f"{__name__}.transaction"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
