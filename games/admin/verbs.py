"""Things to do to a row: a button on its page, and an action on many in its list."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from games.admin.words import Words
from games.engine.moves import Move

CONFIRMING_FIELDS = ("confirmed", "cancel_open_moves")
"""A refusal that names one of these is a warning, which the GM may overrule."""


@dataclass(frozen=True)
class Link:
    """A one-time link that a verb made. It is shown once, and kept in no message or cookie."""

    label: str
    fragment: str


@dataclass(frozen=True)
class Verb:
    name: str
    label: Words
    do: Callable[[Move, Any], object] | None = None
    """Run at once. Without it, the GM is asked first."""
    confirmed: Callable[[Move, Any, str], object] | None = None
    """Run once they have agreed, with their answer to `question`."""
    warning: Words = ""
    question: Words = ""
    remark: Callable[[Any], Words] = lambda row: ""
    """What else the GM should know of a row. It stops nothing, and is said when they are asked and when it is done."""
    fits: Callable[[Any], object] = lambda row: True
    """A row that it does not fit has no such button, and is passed over in a list."""
    only_one: Words = ""
    """Why it cannot be done to two rows of one campaign, if so."""
    rehearsed: bool = False
    """`confirmed` is first run and rolled back, so that the page which asks can list what it would reveal."""
    allows_saving: bool = False
    """Edits on the row's page are saved before any other verb. This one comes first, as they are refused without it."""
