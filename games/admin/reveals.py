"""What a save or a verb would show the players besides its own rows, for `revelations.html`."""

from collections import Counter
from dataclasses import dataclass

from django.http import HttpRequest

from games.engine.disclosure import WouldReveal


@dataclass(frozen=True)
class Revelations:
    ids: str
    """The ids, separated by spaces. The page sends them back as `may_reveal`."""
    lines: list[tuple[str, str, int]]
    """Each kind and name, with how many there are."""

    @classmethod
    def of(cls, refusal: WouldReveal) -> "Revelations":
        counts = Counter((each.kind, each.name) for each in refusal.revelations)
        return cls(" ".join(each.id for each in refusal.revelations), [(*line, n) for line, n in counts.items()])


def agreed_in(request: HttpRequest) -> list[str]:
    return request.POST.get("may_reveal", "").split()
