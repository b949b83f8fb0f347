"""How a long import or export tells how far it has got."""

from collections.abc import Callable

Progress = Callable[[int, int], None]
"""Told how many of how many steps are done."""


def no_progress(done: int, total: int) -> None:
    pass
