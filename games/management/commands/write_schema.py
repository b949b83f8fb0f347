from typing import Any

from django.conf import settings
from django.core.management import BaseCommand

from games.api.schema import get_schema
from games.management.reference import reference


class Command(BaseCommand):
    help = "Write schema.graphql and the API's reference."

    def handle(self, *args: Any, **options: Any) -> None:
        (settings.BASE_DIR / "schema.graphql").write_text(f"{get_schema().as_str()}\n", encoding="utf-8")
        (settings.BASE_DIR / "docs" / "api-reference.md").write_text(reference(get_schema()._schema), encoding="utf-8")
