"""The words of this game that reach gettext as variables, for `write_messages`."""

from collections.abc import Iterator

from games.rulesets.beyond.rules.hero_points import WORDS
from games.rulesets.beyond.rules.rolls import DIFFICULTIES
from games.rulesets.beyond.rules.tropes import SheetListKind


def words() -> Iterator[str]:
    yield from log_words()


def log_words() -> Iterator[str]:
    """Those that a log entry of any kind may hold, for search."""
    yield from WORDS.values()
    yield from DIFFICULTIES
    yield from (kind.capitalize() for kind in SheetListKind)
