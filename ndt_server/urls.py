from django.urls import path

from games.admin.site import site
from games.api.files.uploads import unknown_files
from games.api.transport.http import graphql, schema_file
from games.engine.discovery import game_modules
from games.features.archives import api as archives
from games.features.maps import api as maps
from games.features.note_folders import api as note_folders
from games.features.own_notes import api as own_notes
from games.features.pictures import api as pictures
from games.features.shelf import api as shelf
from games.features.story import api as stories
from ndt_server import owlbear, pages

urlpatterns = [
    path("", pages.spa),
    path("embed", pages.embed),
    path("explorer", pages.spa, {"file": "explorer.html"}),
    path("graphql", graphql),
    path("graphql/", graphql),
    path("schema.graphql", schema_file),
    path("healthz", pages.health),
    path("admin/", site.urls),
    *owlbear.urlpatterns,
    *pictures.urlpatterns,
    *maps.urlpatterns,
    *note_folders.urlpatterns,
    *own_notes.urlpatterns,
    *shelf.urlpatterns,
    *archives.urlpatterns,
    *stories.urlpatterns,
    *(pattern for module in game_modules("urls") for pattern in module.urlpatterns),
    unknown_files,
]
