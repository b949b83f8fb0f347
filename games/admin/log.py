"""The log, as the GM's seat may read it. Entries are stored as data, so a search puts each into words."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from games.admin import fields
from games.admin.base import TableAdmin
from games.admin.site import site
from games.engine.log.events import Entry
from games.engine.view.seat_access import SeatAccess
from games.models import LogEntry, Seat

PAGE = 100
SEARCHED_AT_ONCE = 20_000


def search(log: QuerySet[LogEntry], words: str, about: str) -> tuple[list[Entry], str | None]:
    """A page of the newest entries that have every word, and the id to go on from if there may be more."""
    wanted = words.casefold().split()
    found: list[Entry] = []
    last: str | None = None
    for count, row in enumerate(log.reverse()[: SEARCHED_AT_ONCE + 1].iterator(1000)):
        if len(found) == PAGE or count == SEARCHED_AT_ONCE:
            return found, last
        last = row.id
        if about in row.character_id or about in str(row.params):
            entry = Entry.of(row)
            text = f"{row.actor_name} {entry.text()}".casefold()
            if all(word in text for word in wanted):
                found.append(entry)
    return found, None


@admin.register(LogEntry, site=site)
class LogAdmin(TableAdmin):
    section, place = _("Log"), 65

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        """Django's own views get nothing: they would show an entry's key, whose gaps count the secret ones."""
        return LogEntry.objects.none()

    def find(self, request: HttpRequest, key: str) -> tuple[Seat, Any]:
        raise Http404

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        gm = self.named_seat(request)
        if gm is None:
            return self.which_campaign(request)
        log, words = SeatAccess(gm).log, request.GET.get("q", "")[:200]
        if before := request.GET.get("before", ""):
            cursor = log.filter(id=before).first() if before.isalnum() else None
            if cursor is None:
                raise Http404
            log = log.filter(seq__lt=cursor.seq)
        entries, older = search(log, words, request.GET.get("about", ""))
        return site.show(
            request,
            "log",
            gm,
            self,
            title=_("Log"),
            entries=[(fields.moment(entry.created_at), entry) for entry in entries],
            older=older,
            words=words,
        )
