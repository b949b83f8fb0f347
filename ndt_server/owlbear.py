"""What Owlbear Rodeo loads: the extension's manifest and its two pages. The extension itself is a client of the API."""

from importlib.metadata import version

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import get_script_prefix, path
from django.views.decorators.cache import never_cache
from django.views.decorators.clickjacking import xframe_options_exempt
from django.views.decorators.http import require_safe

from ndt_server import pages

OWLBEAR = "https://www.owlbear.rodeo"


@require_safe
@never_cache
def manifest(request: HttpRequest) -> HttpResponse:
    # Owlbear resolves these paths against the manifest's origin, so they hold at any address of this server.
    home = get_script_prefix()
    described = {
        "name": "NDT",
        "version": version("ndt"),
        "manifest_version": 1,
        "description": "Play your seat at an NDT table, and see health on tokens.",
        "icon": f"{home}icon.svg",
        "background_url": f"{home}owlbear-background",
        "action": {
            "title": "NDT",
            "icon": f"{home}owlbear/action.svg",
            "popover": f"{home}owlbear",
            "width": 400,
            "height": 720,
        },
    }
    return JsonResponse(described, headers={"Access-Control-Allow-Origin": "*"})


@require_safe
@never_cache
@xframe_options_exempt
def page(request: HttpRequest, file: str) -> HttpResponse:
    return pages.page(request, file, framed_by=" ".join([OWLBEAR, *settings.NDT_OWLBEAR_ORIGINS]))


# The pages sit beside the app's own, because the API gives pictures' addresses relative to the server's root.
urlpatterns = [
    path("owlbear/manifest.json", manifest),
    path("owlbear", page, {"file": "owlbear.html"}),
    path("owlbear-background", page, {"file": "owlbear-background.html"}),
]
