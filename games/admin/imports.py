"""One page for importing any kind of file: it is previewed first, and brought in once the GM agrees."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from django import forms
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from games.admin.access import actor_at, gm_seats, user_of
from games.admin.site import link_to_share, site
from games.api.ratelimit import Rate
from games.api.transport.bodies import BodyPolicy
from games.core.images import PictureCode
from games.core.languages import explained
from games.core.refusals import Code, Refusal
from games.engine.write.transaction import Actor
from games.exchange import waiting_files
from games.exchange.kinds import Asked, Destination, Found, read_file
from games.features.archives.exchange import layout
from games.features.archives.exchange.layout import no_progress
from games.models import Seat, ServerPolicy, User

READINGS = Rate("files previewed or imported", 120, 3600)
_HEADERS = {"yes": True, "no": False}


class ImportForm(forms.Form):
    file = forms.FileField(
        label=_("File"),
        required=False,
        help_text=_("A campaign’s archive, a character, a deck or a Universal VTT map."),
    )
    campaign = forms.ChoiceField(
        label=_("Campaign"),
        required=False,
        help_text=_("For a deck or a map. An archive becomes a new campaign, and a character goes to your shelf."),
    )
    columns = forms.CharField(
        label=_("A deck’s columns"),
        required=False,
        max_length=500,
        help_text=_("Only if a deck is misread: what each column holds, as in skip,title,upright,reversed."),
    )
    header = forms.ChoiceField(
        label=_("A deck’s first row"),
        required=False,
        choices=[("", _("Tell from the file")), ("yes", _("Names the columns")), ("no", _("Is a card"))],
    )
    ticket = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(self, seats: Sequence[Seat], *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.label_suffix = ""
        self.seats = {seat.campaign_id: seat for seat in seats}
        self.fields["campaign"].choices = [(seat.campaign_id, seat.campaign.name) for seat in seats]  # type: ignore[attr-defined]

    def gm(self) -> Actor:
        if self.cleaned_data["campaign"] not in self.seats:
            raise Refusal(Code.NO_SEAT)
        return actor_at(self.seats[self.cleaned_data["campaign"]])

    def read(self, path: Path) -> Found:
        columns = self.cleaned_data["columns"].replace(" ", "")
        header = _HEADERS.get(self.cleaned_data["header"])
        return read_file(path, Asked(no_progress, columns.split(",") if columns else None, header, in_shell=False))


def _may_upload(user: User, seats: Sequence[Seat]) -> bool:
    """Any visitor can be the GM of a ready-made campaign, which gives no room on the server's disk."""
    return ServerPolicy.current().lets_create(user) or any(seat.campaign.expires_at is None for seat in seats)


def _ensure_may_upload(request: HttpRequest) -> None:
    site.ensure_may_enter(request)
    if not _may_upload(user_of(request), list(gm_seats(request))):
        raise Refusal(PictureCode.NO_UPLOADS_HERE)
    READINGS.ensure_some_left(user_of(request).id)


@site.page("import")
@BodyPolicy(layout.MOST_BYTES, _ensure_may_upload, answer=site.refuse)
def import_page(request: HttpRequest) -> HttpResponse:
    seats, named = list(gm_seats(request)), request.GET.get("campaign")
    gm = next((seat for seat in seats if seat.campaign_id == named), None)
    if named and gm is None:
        raise Http404
    sent = (request.POST.copy(), request.FILES) if request.method == "POST" else ()
    form, user = ImportForm(seats, *sent, initial={"campaign": named}), user_of(request)
    context: dict[str, Any] = {"form": form, "title": _("Import a file")}
    if not _may_upload(user, seats):
        why = explained(Refusal(PictureCode.NO_UPLOADS_HERE))
        return site.show(request, "import", gm, title=context["title"], refusal=why)
    if not form.is_valid():
        return site.show(request, "import", gm, **context)
    try:
        READINGS.spend(user.id)
        if file := form.cleaned_data["file"]:
            sent[0]["ticket"] = waiting_files.keep(user, file.name, file.chunks())  # type: ignore[misc]
        path = waiting_files.find(user, form.data.get("ticket", ""))
        if path is None:
            form.add_error("file", _("Choose a file. One that was previewed is kept until it is imported, or an hour."))
            return site.show(request, "import", gm, **context)
        context["file_name"] = path.name
        found = form.read(path)
        # A file is never imported in the request that brought it: the GM has not seen its preview.
        if file or "agreed" not in request.POST:
            return site.show(request, "import", gm, preview=found.preview(), **context)
        where = Destination(form.gm, lambda secret: link_to_share(request, f"link/{secret}"), no_progress, user)
        told = found.bring_in(where)
    except Refusal as refusal:
        place = f" ({refusal.field})" if refusal.field not in (None, "file") else ""
        form.add_error(None, _("%s Nothing was imported.") % f"{explained(refusal)}{place}")
        return site.show(request, "import", gm, **context)
    waiting_files.drop(user)
    return site.show(request, "imported", gm, title=_("Imported"), told=told)
