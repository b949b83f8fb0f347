"""One page for importing any kind of file: it is previewed first, and brought in once the GM agrees."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from games.admin.access import actor_at, gm_seats, user_of
from games.admin.site import link_to_share, site
from games.api.ratelimit import Rate
from games.api.transport.bodies import BodyPolicy
from games.core.images import PictureCode
from games.core.languages import explained
from games.core.refusals import Code, Refusal, refuse_any
from games.engine.registry import game_for
from games.engine.write.transaction import Actor
from games.exchange import waiting_files
from games.exchange.kinds import Asked, Destination, Found, Outcome, read_file, wrong_game
from games.exchange.progress import no_progress
from games.features.archives.exchange import layout
from games.models import Seat, ServerPolicy, User

READINGS = Rate("files previewed or imported", 120, 3600)
_OUTCOME = "outcome"
_HEADERS = {"yes": True, "no": False}


class ImportForm(forms.Form):
    file = forms.FileField(
        label=_("File"),
        required=False,
        help_text=_("A campaign’s archive, a character, a deck, a Universal VTT map, or Markdown notes in a zip."),
    )
    campaign = forms.ChoiceField(
        label=_("Campaign"),
        required=False,
        help_text=_(
            "For a deck, a map or notes. An archive becomes a new campaign, and a character goes to your shelf."
        ),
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
        self.unused: list[str] = []
        self.seats = {seat.campaign_id: seat for seat in seats}
        named = [
            (seat.campaign_id, f"{seat.campaign.name} ({game_for(seat.campaign.ruleset).title})") for seat in seats
        ]
        self.fields["campaign"].choices = [("", _("Choose a campaign")), *named]  # type: ignore[attr-defined]

    @property
    def chosen(self) -> Seat | None:
        return self.seats.get(self.cleaned_data["campaign"])

    def ensure_a_campaign_fits(self, found: Found) -> None:
        """The chosen one, or with none chosen, any of the GM's."""
        seats = [self.chosen] if self.chosen else self.seats.values()
        refusals = [wrong_game(found.ruleset, seat.campaign) for seat in seats]
        if all(refusals):
            refuse_any(*refusals)

    def hide_fields_unused_by(self, found: Found) -> None:
        used = {"campaign": found.needs_campaign, "columns": found.has_columns, "header": found.has_columns}
        self.unused = [name for name, is_used in used.items() if not is_used]

    def gm(self) -> Actor:
        if self.chosen is None:
            raise Refusal(Code.NO_SEAT)
        return actor_at(self.chosen)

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
    preset = named or (seats[0].campaign_id if len(seats) == 1 else "")
    sent = (request.POST.copy(), request.FILES) if request.method == "POST" else ()
    form, user = ImportForm(seats, *sent, initial={"campaign": preset}), user_of(request)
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
        form.ensure_a_campaign_fits(found)
        lines = found.preview()
        if found.needs_campaign and form.chosen:
            context["destination"] = form.chosen.campaign.name
        elif found.needs_campaign:
            form.add_error("campaign", _("Choose the campaign that this file is for."))
        # A file is never imported in the request that brought it: the GM has not seen its preview.
        is_agreed = not file and "agreed" in request.POST and not form.errors
        if not is_agreed:
            form.hide_fields_unused_by(found)
            return site.show(request, "import", gm, preview=lines, **context)
        outcome = found.bring_in(Destination(form.gm, no_progress, user))
    except Refusal as refusal:
        place = f" ({refusal.field})" if refusal.field not in (None, "file", "campaign") else ""
        form.add_error(None, _("%s Nothing was imported.") % f"{explained(refusal)}{place}")
        return site.show(request, "import", gm, **context)
    waiting_files.drop(user)
    ticket = _keep_outcome(request, outcome, outcome.new_gm or (form.chosen if found.needs_campaign else None))
    return HttpResponseRedirect(f"{reverse('admin:imported')}?ticket={ticket}")


def _keep_outcome(request: HttpRequest, outcome: Outcome, gm: Seat | None) -> str:
    """So that the page can be reloaded. It is kept out of the database, where a link is stored only as a hash."""
    links = [(seat.name, link_to_share(request, f"link/{secret}")) for seat, secret in outcome.links]
    kept = {"told": outcome.lines, "links": links, "campaign_id": gm and gm.campaign_id}
    return waiting_files.keep(user_of(request), "outcome.json", [json.dumps(kept).encode()], _OUTCOME)


@site.page("imported")
def imported_page(request: HttpRequest) -> HttpResponse:
    path = waiting_files.find(user_of(request), request.GET.get("ticket", ""), _OUTCOME)
    if path is None:
        messages.info(
            request, _("What an import says is kept for an hour. You can make new links to seats at the table.")
        )
        return site.home(request)
    kept = json.loads(path.read_bytes())
    gm = gm_seats(request).filter(campaign_id=kept["campaign_id"] or "").first()
    return site.show(request, "imported", gm, title=_("Imported"), told=kept["told"], links=kept["links"])
