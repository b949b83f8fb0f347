"""The site itself: who may enter, its pages' frame, and its addresses."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, wraps
from typing import Any

from django.conf import settings
from django.contrib import admin
from django.contrib.auth.forms import AuthenticationForm
from django.core.exceptions import PermissionDenied, ValidationError
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.http.request import split_domain_port
from django.template.response import TemplateResponse
from django.urls import URLPattern, URLResolver, path, reverse
from django.utils.http import is_same_domain
from django.utils.translation import gettext_lazy as _

from games.admin.access import gm_seats
from games.admin.labels import translate_labels
from games.admin.parts import typed_in
from games.api.transport.bodies import BodyPolicy
from games.api.transport.coded_views import refusal_behind, status_of
from games.core import public_address
from games.core.languages import explained
from games.core.refusals import Code, Refusal
from games.core.storage_errors import storage_error_behind
from games.engine.registry import game_for
from games.features.accounts.commands import would_be_lost
from games.features.maps.exchange import uvtt
from games.models import Seat, User

View = Callable[..., HttpResponse]

_POLICY = "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; base-uri 'none'"


class SignInForm(AuthenticationForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, label_suffix="", **kwargs)

    def confirm_login_allowed(self, user: User) -> None:
        super().confirm_login_allowed(user)
        if self.request and isinstance(self.request.user, User) and would_be_lost(self.request.user):
            raise ValidationError(explained(Refusal(Code.WOULD_LOSE_SEATS)))


class GmSite(admin.AdminSite):
    site_header = site_title = _("NDT admin")
    index_title = _("Your campaigns")
    index_template = "admin/ndt/index.html"
    login_template = "admin/ndt/login.html"
    login_form = SignInForm
    enable_nav_sidebar = False
    empty_value_display = "—"

    def __init__(self) -> None:
        super().__init__()
        self.disable_action("delete_selected")
        self.pages: dict[str, View] = {}

    def page(self, name: str) -> Callable[[View], View]:
        """Declare a page that lists no model, at `/admin/NAME/`."""
        return lambda view: self.pages.setdefault(name, view)

    def get_urls(self) -> list[URLResolver | URLPattern]:
        translate_labels(self)
        own = [path(f"{name}/", self.admin_view(view), name=name) for name, view in self.pages.items()]
        # One of Django's pages would say whether any row of any model exists.
        stock = [url for url in super().get_urls() if getattr(url, "name", "") != "view_on_site"]
        # The largest file that a row's form takes is a Universal VTT map.
        with_files = BodyPolicy(uvtt.MOST_BYTES, self.ensure_may_enter, answer=self.refuse)
        for route in _routes_in(stock):
            if (route.name or "").endswith(("_add", "_change")):
                with_files(route.callback)
        return [*own, *stock]

    def ensure_may_enter(self, request: HttpRequest) -> None:
        if not self.has_permission(request):
            raise Refusal(Code.GM_ONLY if request.user.is_active else Code.NOT_SIGNED_IN)

    def refuse(self, request: HttpRequest, refusal: Refusal) -> HttpResponse:
        """For a request that never reached its form, or that the server could not finish."""
        title, why = _("Nothing was changed"), explained(refusal)
        response = self.show(request, "refused", title=title, why=why, code=refusal.code.name)
        response.status_code = status_of(refusal)
        response["Content-Security-Policy"] = _POLICY
        return response

    def has_permission(self, request: HttpRequest) -> bool:
        return request.user.is_active and (request.user.is_superuser or gm_seats(request).exists())

    def admin_view(self, view: Any, cacheable: bool = False) -> Any:
        guarded = super().admin_view(view, cacheable)

        @wraps(guarded)
        def with_policy(request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
            try:
                response = guarded(request, *args, **kwargs)
            except (Http404, PermissionDenied) as error:
                response = self.show(
                    request, "nothing", title=_("There is nothing here for you"), typed=typed_in(request)
                )
                response.status_code = 404 if isinstance(error, Http404) else 403
            except Exception as cause:
                if storage_error_behind(cause) is None:
                    raise
                return self.refuse(request, refusal_behind(cause))
            response["Content-Security-Policy"] = _POLICY
            return response

        return with_policy

    def login(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> HttpResponse:
        response = super().login(request, extra_context)
        response["Content-Security-Policy"] = _POLICY
        return response

    def app_index(self, request: HttpRequest, app_label: str, extra_context: object = None) -> Any:
        return self.home(request)

    def _in_the_app(self, request: HttpRequest, extra_context: object = None) -> Any:
        """Accounts are the app's business: it knows that a guest who signs out loses their seats."""
        return HttpResponseRedirect(app_url())

    logout = password_change = password_change_done = _in_the_app

    def get_app_list(self, request: HttpRequest, app_label: str | None = None) -> list[Any]:
        """No page shows Django's list of models, which would cost several queries for each."""
        return []

    def each_context(self, request: HttpRequest) -> dict[str, Any]:
        return {**super().each_context(request), "app_url": app_url(), "fonts": _fonts()}

    def index(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> TemplateResponse:
        campaigns = [(seat.campaign, game_for(seat.campaign.ruleset).title) for seat in gm_seats(request)]
        return super().index(request, {"campaigns": campaigns})

    def frame(self, gm: Seat | None, current: object = None) -> dict[str, Any]:
        """The campaign's name and its row of sections."""
        if gm is None:
            return {}
        registered: list[Any] = list(self._registry.values())
        sections = sorted(
            (each.place, str(each.section), each.url_for(gm), each is current)
            for each in registered
            if hasattr(each, "section") and each.ruleset in (None, gm.campaign.ruleset)
        )
        return {"campaign": gm.campaign, "sections": [section[1:] for section in sections]}

    def show(
        self, request: HttpRequest, template: str, gm: Seat | None = None, current: object = None, **context: Any
    ) -> TemplateResponse:
        whole = {**self.each_context(request), **self.frame(gm, current), **context}
        return TemplateResponse(request, f"admin/ndt/{template}.html", whole)

    def home(self, request: HttpRequest) -> HttpResponseRedirect:
        """A redirect that also works for someone who has just given up their last campaign."""
        return HttpResponseRedirect(reverse("admin:index") if self.has_permission(request) else app_url())


def _routes_in(patterns: Iterable[URLResolver | URLPattern]) -> Iterator[URLPattern]:
    for pattern in patterns:
        yield from _routes_in(pattern.url_patterns) if isinstance(pattern, URLResolver) else [pattern]


def app_url(address: str = "") -> str:
    return reverse("admin:index").removesuffix("admin/") + address


def link_to_share(request: HttpRequest, fragment: str) -> str:
    host = split_domain_port(request.get_host())[0]
    local = host in ("127.0.0.1", "[::1]") or is_same_domain(host, ".localhost")
    return f"{(local and public_address.share_url()) or request.build_absolute_uri(app_url())}#/{fragment}"


@cache
def _fonts() -> list[tuple[str, str]]:
    """The app's own, whose files have a hash in their names."""
    found = {name: sorted(settings.SPA_DIR.glob(f"assets/{name}-latin-*normal-*.woff2")) for name in _FAMILIES}
    latin = {name: [file.name for file in files if "-latin-ext-" not in file.name] for name, files in found.items()}
    return [(_FAMILIES[name], files[0]) for name, files in latin.items() if files]


_FAMILIES = {"jost": "Jost Variable", "fraunces": "Fraunces Variable"}

site = GmSite()
