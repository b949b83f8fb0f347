from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser

from games.api.schema.assembly import get_schema
from games.management import promise
from games.management.reference import reference


class Command(BaseCommand):
    help = "Write schema.graphql and the API's reference."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--promise", action="store_true", help="At a release: promise clients all that it has.")

    def handle(self, *args: Any, **options: Any) -> None:
        (settings.BASE_DIR / "schema.graphql").write_text(f"{get_schema().as_str()}\n", encoding="utf-8")
        (settings.BASE_DIR / "docs" / "developers" / "api-reference.md").write_text(
            reference(get_schema()._schema), encoding="utf-8"
        )
        if options["promise"]:
            if broken := promise.breaks(get_schema()._schema):
                raise CommandError("\n".join(["The schema breaks what was promised:", *broken]))
            promise.make(get_schema()._schema)
