"""What a GM's move shows the players besides its own subject, so that the GM can agree to it first.

Nothing here knows a game's rules. It compares the public view before and after the move, inside the move's
transaction, so the list is what the players would really gain. Refusing rolls the move back.
"""

from collections.abc import Callable, Collection, Iterable
from dataclasses import asdict, dataclass, field
from typing import Annotated, TypeVar

from games.core.limits import Items
from games.core.refusals import ErrorCode, Refusal
from games.engine.entities import Entity, Revelation
from games.engine.shapes import ID

Subject = TypeVar("Subject", bound=str | None)

MayReveal = Annotated[list[ID], Items(0, 2000)]

_NAMED_IN_THE_MESSAGE = 10


class DisclosureCode(ErrorCode):
    WOULD_REVEAL = "This would also show the players: {names}."


class WouldReveal(Refusal):
    def __init__(self, revelations: list[Revelation]) -> None:
        names = list(dict.fromkeys(each.name or each.kind for each in revelations))
        listed = ", ".join(names[:_NAMED_IN_THE_MESSAGE] + ["…"] * (len(names) > _NAMED_IN_THE_MESSAGE))
        super().__init__(DisclosureCode.WOULD_REVEAL, "may_reveal", names=listed)
        self.revelations = revelations
        self.params["revelations"] = [asdict(each) for each in revelations]


@dataclass
class Disclosure:
    """Collects what one move, or several in one transaction, made public."""

    _gained: dict[str, Revelation] = field(default_factory=dict)
    _subjects: set[str | None] = field(default_factory=set)

    def watch(self, public_view: Callable[[], Iterable[Entity]], perform: Callable[[], Subject]) -> Subject:
        before = _revelations(public_view())
        subject = perform()
        self._gained |= {key: shown for key, shown in _revelations(public_view()).items() if key not in before}
        self._subjects.add(subject)
        return subject

    def ensure_agreed(self, agreed_ids: Collection[str]) -> None:
        """The refusal lists all the side effects, including those that were agreed to already."""
        others = {key: shown for key, shown in self._gained.items() if key not in self._subjects}
        if others.keys() - set(agreed_ids):
            raise WouldReveal(list(others.values()))


def _revelations(seen: Iterable[Entity]) -> dict[str, Revelation]:
    return {shown.id: shown for entity in seen for shown in entity.revelations()}
