"""No two seats at a table have the same name, so a whisper or a handout cannot go to the wrong one."""

import unicodedata
from collections.abc import Iterable
from itertools import chain, count

from games.models import Seat

_LONGEST = 80


def distinct_name(wanted: str, taken: Iterable[str]) -> str:
    """The name itself if it is free, or else "Ann (2)", "Ann (3)" and so on."""
    others = set(map(_as_it_looks, taken))
    numbered = (wanted[: _LONGEST - len(f" ({number})")] + f" ({number})" for number in count(2))
    return next(name for name in chain([wanted], numbered) if _as_it_looks(name) not in others)


def tell_apart(seats: Iterable[Seat]) -> None:
    """For seats from an archive. The first to have taken a name keeps it."""
    seats = list(seats)
    names, seen = [seat.name for seat in seats], set()
    for seat in seats:
        if _as_it_looks(seat.name) in seen:
            seat.name = distinct_name(seat.name, names)
            seat.save(update_fields=["name"])
            names.append(seat.name)
        seen.add(_as_it_looks(seat.name))


def _as_it_looks(name: str) -> str:
    """Letter case, width and invisible characters do not tell two names apart."""
    visible = "".join(letter for letter in name if unicodedata.category(letter) != "Cf")
    return " ".join(unicodedata.normalize("NFKC", visible).casefold().split())
