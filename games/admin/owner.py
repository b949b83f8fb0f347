"""The owner's pages: users, who may create campaigns, and storage. They show nothing of any table."""

from collections.abc import Callable
from typing import Any, NamedTuple

from django import forms
from django.conf import settings
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db import connection, transaction
from django.db.models import Count, F, OuterRef, QuerySet, Subquery, Sum
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import get_object_or_404
from django.template.defaultfilters import filesizeformat
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from games.admin import fields
from games.admin.access import user_of
from games.admin.site import site
from games.admin.words import Words
from games.core import backup_folder
from games.core.languages import explained, translated
from games.core.refusals import Refusal
from games.engine.write.transaction import writing
from games.features.accounts import commands as accounts
from games.features.campaigns.commands.campaigns import delete_campaign
from games.features.housekeeping import tidy
from games.models import Picture, Role, Seat, ServerPolicy, User
from games.models.people import THE_TABLE_ID
from games.models.pictures import unused_pictures, weight_of

_HEAVIEST = 200


def _action(name: str, label: Words, change: Callable[[User, User, bool], None], value: bool) -> Any:
    def run(model_admin: object, request: HttpRequest, users: QuerySet[User]) -> None:
        try:
            with transaction.atomic():
                for user in users:
                    change(user_of(request), user, value)
        except Refusal as refusal:
            messages.error(request, _("%s Nothing was changed.") % explained(refusal))
        else:
            messages.success(request, _("%s: done.") % label)

    run.__name__ = name
    return admin.action(description=label)(run)


class _Standing(NamedTuple):
    label: Words
    tone: str
    column: str
    value: bool


_STANDINGS = {
    "barred": _Standing(_("Barred"), "danger", "is_active", False),
    "owner": _Standing(_("Owner"), "warn", "is_superuser", True),
    "creator": _Standing(_("May create campaigns"), "good", "may_create_campaigns", True),
}


class StandingFilter(admin.SimpleListFilter):
    title, parameter_name = _("standing"), "standing"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Words]]:
        return [(name, standing.label) for name, standing in _STANDINGS.items()]

    def queryset(self, request: HttpRequest, queryset: QuerySet[User]) -> QuerySet[User]:
        standing = _STANDINGS.get(self.value() or "")
        return queryset.filter(**{standing.column: standing.value}) if standing else queryset


@admin.register(User, site=site)
class UserAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    list_display = ["name", "username", "standing", "joined"]
    list_display_links = None
    change_list_template = "admin/ndt/list.html"
    show_facets = admin.ShowFacets.NEVER
    list_filter = [StandingFilter]
    search_fields = ["display_name", "username"]
    ordering = ["-created_at"]
    actions = [
        _action("allow", _("Allow to create campaigns"), accounts.allow_creating, True),
        _action("disallow", _("Stop from creating campaigns"), accounts.allow_creating, False),
        _action("bar", _("Bar from this server"), accounts.bar, True),
        _action("unbar", _("Let back in"), accounts.bar, False),
    ]

    @admin.display(description=_("name"), ordering="display_name")
    def name(self, user: User) -> str:
        return str(user)

    @admin.display(description=_("standing"))
    def standing(self, user: User) -> str:
        held = (standing for standing in _STANDINGS.values() if getattr(user, standing.column) == standing.value)
        return next((fields.badge(standing.label, standing.tone) for standing in held), "")

    @admin.display(description=_("joined"), ordering="created_at")
    def joined(self, user: User) -> str:
        return fields.moment(user.created_at)

    def get_queryset(self, request: HttpRequest) -> QuerySet[User]:
        people = super().get_queryset(request).exclude(pk=THE_TABLE_ID)
        return people if request.user.is_superuser else people.none()

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return lookup == StandingFilter.parameter_name

    def has_module_permission(self, request: HttpRequest) -> bool:
        return request.user.is_superuser

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.is_superuser

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    has_change_permission = has_delete_permission = has_add_permission

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return super().changelist_view(request, {"title": _("Users")})

    def _no_page(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        """The list says all that there is, and its actions do all that can be done."""
        raise Http404

    changeform_view = history_view = delete_view = _no_page


class PolicyForm(forms.Form):
    anyone_may_create = forms.BooleanField(
        label=_("Anyone may create campaigns"),
        help_text=_("Otherwise only you, and the users you allow."),
        required=False,
    )
    ready_made_allowed = forms.BooleanField(
        label=_("Offer the ready-made campaigns"),
        help_text=_("Any visitor can then try the games, in those and in the guided scenes."),
        required=False,
    )


@site.page("server")
def server_page(request: HttpRequest) -> HttpResponse:
    if not request.user.is_superuser:
        raise PermissionDenied
    if "tidy" in request.POST:
        before = weight_of(Picture.objects.all())
        tidy()
        freed = max(before - weight_of(Picture.objects.all()), 0)
        messages.success(request, _("Tidied. That freed %s of pictures.") % filesizeformat(freed))
        return HttpResponseRedirect(request.path)
    form = PolicyForm(request.POST or None, initial=vars(ServerPolicy.current()), label_suffix="")
    if form.is_valid():
        accounts.set_policy(user_of(request), **form.cleaned_data)
        messages.success(request, _("Saved."))
        return HttpResponseRedirect(request.path)
    return site.show(
        request,
        "server",
        title=_("This server"),
        form=form,
        weights=_by_weight()[:_HEAVIEST],
        total=weight_of(Picture.objects.all()),
        unused=weight_of(unused_pictures()),
        quota=settings.NDT_PICTURE_QUOTA_MB,
        backups=_backups(),
    )


def _backups() -> dict[str, Any]:
    """They are not offered for download: each holds every table's secrets, which the owner may not read here."""
    found, failure = backup_folder.rolling_backups(), backup_folder.last_failure
    lasting = backup_folder.last_before_a_loss(found)
    return {
        "on": settings.NDT_BACKUPS,
        "on_sqlite": connection.vendor == "sqlite",
        "cap": settings.NDT_BACKUPS_MB,
        "size": sum(backup.size for backup in found),
        "failure": failure and translated(failure.value),
        "rows": [
            {"of": backup, "made": fields.moment(backup.made_at), "lasting": backup in lasting} for backup in found
        ],
        "command": found and fields.to_copy(backup_folder.restore_command(found[0])),
    }


@site.page("server/delete")
def delete_page(request: HttpRequest) -> HttpResponse:
    """For a campaign that its GM has abandoned. The owner learns nothing of what is in it."""
    if not request.user.is_superuser:
        raise PermissionDenied
    key = request.GET.get("campaign", "")
    gm = get_object_or_404(_gms(), campaign_id=key if key.isalnum() else "")
    if "agreed" not in request.POST:
        return site.show(
            request, "owner_delete", title=_("Delete %s?") % gm.campaign, doomed=gm.campaign, gm_name=gm.name
        )
    try:
        with writing(gm.campaign_id, lambda campaign: gm) as move:
            delete_campaign(move.campaign)
    except Refusal:
        raise Http404 from None
    messages.success(request, _("%s is deleted.") % gm.campaign)
    return HttpResponseRedirect(reverse("admin:server"))


def _gms() -> QuerySet[Seat]:
    return Seat.objects.filter(role=Role.GM, left_at=None).select_related("campaign")


def _by_weight() -> QuerySet[Any]:
    """Each campaign's GM, with the number and weight of its pictures."""
    pictures = Picture.objects.filter(campaign=OuterRef("campaign")).values("campaign")
    weighed = _gms().annotate(
        count=Subquery(pictures.annotate(count=Count("pk")).values("count")),
        weight=Subquery(pictures.annotate(weight=Sum("byte_count")).values("weight")),
    )
    return weighed.order_by(F("weight").desc(nulls_last=True), "campaign__created_at")
