"""What every list and page of a campaign's rows has in common: it is the GM's own, and it changes by commands."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any, ClassVar

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import Q, QuerySet
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect, QueryDict
from django.urls import reverse
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _

from games.admin.access import gm_at, gm_seats, moving
from games.admin.kept_files import keep_files
from games.admin.parts import Part, PartsForm
from games.admin.reveals import Revelations, agreed_in
from games.admin.site import link_to_share, site
from games.admin.verbs import CONFIRMING_FIELDS, Link, Verb
from games.admin.words import Words
from games.api.ratelimit import MOVES
from games.core.languages import explained
from games.core.refusals import Code, Refusal
from games.engine.checks import uploads_barred
from games.engine.disclosure import Disclosure, WouldReveal
from games.engine.write.idempotency import Answer, Request
from games.models import Seat


class CampaignFilter(admin.SimpleListFilter):
    title, parameter_name = _("campaign"), "campaign"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(gm.campaign_id, gm.campaign.name) for gm in model_admin.seats(request)]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(campaign=self.value()) if self.value() else queryset


class _Rehearsed(Exception):
    """Rolls back a verb that was run only to see what it would do."""


class TableAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    """Django's lists, with pages of our own: there is no ModelForm here, so nothing can save a row."""

    section: ClassVar[Words]
    place: ClassVar[int]
    """Its order among the sections."""
    ruleset: ClassVar[str | None] = None
    only: ClassVar[Q] = Q()
    campaign_column: ClassVar[str] = "campaign_id"
    parts: ClassVar[list[type[Part]]] = []
    """A game's `admin` adds its own."""
    verbs: ClassVar[Sequence[Verb]] = ()
    adding: ClassVar[Words] = ""
    """The title of the page that adds one. Without it, there is no such page."""

    importing: ClassVar[Words] = ""
    """The words of the list's link to the page that imports files."""
    has_history: ClassVar[bool] = False
    """Whether the log names these rows by their ids."""

    list_filter: ClassVar[Any] = [CampaignFilter]
    change_list_template = "admin/ndt/list.html"
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER

    # Whose rows

    def seats(self, request: HttpRequest) -> QuerySet[Seat]:
        seats = gm_seats(request)
        return seats.filter(campaign__ruleset=self.ruleset) if self.ruleset else seats

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        own = {f"{self.campaign_column}__in": self.seats(request).values("campaign_id")}
        return super().get_queryset(request).filter(self.only, **own)

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Django would filter on any column, and so answer guesses at where a card is or at a webhook's address."""
        name = lookup.removesuffix("__exact")
        return any(name == getattr(offered, "parameter_name", offered) for offered in self.list_filter)

    def has_module_permission(self, request: HttpRequest) -> bool:
        return self.seats(request).exists()

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return self.has_module_permission(request)

    has_change_permission = has_view_permission

    def has_add_permission(self, request: HttpRequest) -> bool:
        return bool(self.adding) and self.has_module_permission(request)

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def find(self, request: HttpRequest, key: str) -> tuple[Seat, Any]:
        row = self.get_queryset(request).filter(pk=key).first() if key.isalnum() else None
        if row is None:
            raise Http404
        return gm_at(request, getattr(row, self.campaign_column)), row

    def named_seat(self, request: HttpRequest) -> Seat | None:
        """The campaign that the address names, or else the only one that it could mean."""
        named = request.GET.get("campaign") or QueryDict(request.GET.get("_changelist_filters", "")).get("campaign")
        seats = [gm for gm in self.seats(request) if named in (None, "", gm.campaign_id)]
        if not seats:
            raise Http404
        return seats[0] if len(seats) == 1 else None

    # Addresses

    def url(self, view: str, *args: str) -> str:
        return reverse(f"admin:{self.opts.app_label}_{self.opts.model_name}_{view}", args=args)

    def url_for(self, gm: Seat) -> str:
        return f"{self.url('changelist')}?campaign={gm.campaign_id}"

    # Pages

    def changelist_view(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        words = {"title": self.section, "adding": self.adding, "importing": self.importing}
        return super().changelist_view(
            request, site.frame(self.named_seat(request), self) | words | (extra_context or {})
        )

    def which_campaign(self, request: HttpRequest) -> HttpResponse:
        return site.show(request, "which_campaign", title=_("Which campaign?"), seats=self.seats(request))

    def history_view(self, request: HttpRequest, object_id: str, extra_context: Any = None) -> HttpResponse:
        """A row's history is in the campaign's log."""
        gm, row = self.find(request, object_id)
        about = getattr(row, "character_id", None) if row._meta.model_name == "placement" else row.pk
        log = f"{reverse('admin:games_logentry_changelist')}?campaign={gm.campaign_id}"
        return HttpResponseRedirect(log if about == gm.campaign_id else f"{log}&about={about}")

    def delete_view(self, request: HttpRequest, object_id: str, extra_context: Any = None) -> HttpResponse:
        raise Http404

    def changeform_view(
        self, request: HttpRequest, object_id: str | None = None, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        if object_id is not None:
            gm, row = self.find(request, object_id)
        elif not self.has_add_permission(request):
            raise PermissionDenied
        elif named := self.named_seat(request):
            gm, row = named, None
        else:
            return self.which_campaign(request)
        verb = next((verb for verb in self.verbs if row and verb.name == request.POST.get("action")), None)
        form, revelations = PartsForm(self._parts(request, gm, row), request), None
        # The page that confirms a verb posts here without the form, and some pages have no fields.
        if verb and (request.POST.get("seen", "{}") == "{}" or not form.was_edited()):
            return self.act(verb, request, [row]) or self._back_to(request, gm, row.pk)
        if verb and verb.allows_saving:
            self.act(verb, request, [row])
        if form.is_valid():
            try:
                key = self._save(request, gm, row, form)
            except WouldReveal as refusal:
                revelations = Revelations.of(refusal)
            except Refusal as refusal:
                form.refuse(refusal)
            else:
                messages.success(request, _("Saved."))
                if "_addanother" in request.POST:
                    return HttpResponseRedirect(f"{self.url('add')}?campaign={gm.campaign_id}")
                # The save may have done the verb's work, as unticking Secret does for Reveal.
                left = [saved for saved in self.get_queryset(request).filter(pk=key) if verb and verb.fits(saved)]
                asking = self.act(verb, request, left) if verb and left else None
                return asking or self._back_to(request, gm, key)
        if uploads_barred(gm.campaign) is None:
            keep_files(form, request)
        return site.show(
            request,
            "row",
            gm,
            self,
            title=capfirst(str(row)) if row else self.adding,
            form=form,
            revelations=revelations,
            row=row,
            verbs=[verb for verb in self.verbs if row and verb.fits(row)],
            links=self.links(gm, row) if row else (),
        )

    def links(self, gm: Seat, row: Any) -> list[tuple[Words, str]]:
        return [(_("History"), self.url("history", row.pk))] if self.has_history else []

    def _parts(self, request: HttpRequest, gm: Seat, row: Any) -> list[Part]:
        return [part(request, gm, row) for part in self.parts if part.ruleset in (None, gm.campaign.ruleset)]

    def _back_to(self, request: HttpRequest, gm: Seat, key: str | None) -> HttpResponse:
        if not self.seats(request).filter(pk=gm.pk).exists():
            return site.home(request)
        stays = key and self.get_queryset(request).filter(pk=key).exists()
        return HttpResponseRedirect(self.url("change", key) if key and stays else self.url_for(gm))

    # Changes

    def _afresh(self, request: HttpRequest, key: str) -> Any:
        row = self.get_queryset(request).filter(pk=key).first()
        if row is None:
            raise Refusal(Code.NOT_FOUND)
        return row

    def _save(self, request: HttpRequest, gm: Seat, row: Any, form: PartsForm) -> str | None:
        MOVES.spend(gm.user_id)
        sent = Request(form.request_id, "admin", {})
        with moving(gm) as move:
            if first := sent.recall(gm.user_id):
                return first.subject_id
            parts = self._parts(request, move.seat, row and self._afresh(request, row.pk))
            entered, key = form.entered_over(parts), row and row.pk
            move.disclosure = Disclosure()
            for part in parts:
                if row is None:
                    part.row = key and self._afresh(request, key)
                    key = part.create(move, entered) or key
                elif entered.changed(*part.fields()):
                    part.change(move, entered)
            move.disclosure.ensure_agreed(agreed_in(request))
            sent.remember(gm.user_id, Answer(move.seat, key, move.campaign.version))
        return key or None

    def get_actions(self, request: HttpRequest) -> dict[str, Any]:
        def run(verb: Verb, model_admin: object, request: HttpRequest, rows: QuerySet[Any]) -> HttpResponse | None:
            return self.act(verb, request, rows) or (None if self.seats(request).exists() else site.home(request))

        return {verb.name: (partial(run, verb), verb.name, verb.label) for verb in self.verbs}

    def act(self, verb: Verb, request: HttpRequest, chosen: Iterable[Any]) -> HttpResponse | None:
        """All or nothing. Returns a page if there is something to ask, or to show once."""
        rows = [row for row in chosen if verb.fits(row)]
        agreed = verb.confirmed is not None and "agreed" in request.POST
        must_ask = verb.do is None and not agreed
        if not rows:
            messages.warning(request, _("“%s” does not apply to that. Nothing was changed.") % verb.label)
            return None
        if verb.only_one and len(rows) > len({getattr(row, self.campaign_column) for row in rows}):
            messages.error(request, _("%s Tick only one. Nothing was changed.") % verb.only_one)
            return None
        if must_ask and not verb.rehearsed:
            return self._ask(verb, request, rows, verb.warning)
        row, outcomes, disclosure = rows[0], [], Disclosure()
        try:
            MOVES.spend(str(request.user.pk))
            with transaction.atomic():
                # In one order, so that two of these cannot each wait for the other's campaign.
                for row in sorted(rows, key=lambda row: getattr(row, self.campaign_column)):
                    with moving(gm_at(request, getattr(row, self.campaign_column))) as move:
                        move.disclosure, fresh = disclosure, self._afresh(request, row.pk)
                        if verb.confirmed and (agreed or must_ask):
                            outcomes.append(verb.confirmed(move, fresh, request.POST.get("answer", "")))
                        elif verb.do:
                            outcomes.append(verb.do(move, fresh))
                disclosure.ensure_agreed(agreed_in(request))
                if must_ask:
                    raise _Rehearsed
        except _Rehearsed:
            return self._ask(verb, request, rows, verb.warning)
        except WouldReveal as refusal:
            return self._ask(verb, request, rows, verb.warning, Revelations.of(refusal))
        except Refusal as refusal:
            if verb.confirmed and refusal.field in CONFIRMING_FIELDS:
                return self._ask(verb, request, rows, explained(refusal))
            messages.error(
                request, _("%(row)s: %(why)s Nothing was changed.") % {"row": row, "why": explained(refusal)}
            )
            return self._ask(verb, request, rows, verb.warning) if verb.question else None
        if links := [
            (made.label, link_to_share(request, made.fragment)) for made in outcomes if isinstance(made, Link)
        ]:
            return site.show(request, "links", self._seat_for(request, rows), self, title=verb.label, links=links)
        done = {"verb": verb.label, "rows": rows[0] if len(rows) == 1 else len(rows)}
        messages.success(request, _("%(verb)s: done for %(rows)s.") % done)
        for row in rows:
            if remark := verb.remark(row):
                messages.warning(request, remark)
        if len(outcomes) == 1 and isinstance(founded := outcomes[0], Seat):
            return HttpResponseRedirect(self.url_for(founded))
        return None

    def _seat_for(self, request: HttpRequest, rows: list[Any]) -> Seat | None:
        ids = {getattr(row, self.campaign_column) for row in rows}
        return gm_at(request, ids.pop()) if len(ids) == 1 else None

    def _ask(
        self, verb: Verb, request: HttpRequest, rows: list[Any], warning: Words, revelations: Revelations | None = None
    ) -> HttpResponse:
        warning = " ".join(str(words) for words in (warning, *map(verb.remark, rows)) if words)
        asked = {"verb": verb, "rows": rows, "warning": warning, "revelations": revelations}
        return site.show(request, "confirm", self._seat_for(request, rows), self, title=verb.label, **asked)
