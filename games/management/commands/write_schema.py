from typing import Any

from django.conf import settings
from django.core.management import BaseCommand

from games.api.schema import get_schema


class Command(BaseCommand):
    help = "Write schema.graphql."

    def handle(self, *args: Any, **options: Any) -> None:
        (settings.BASE_DIR / "schema.graphql").write_text(f"{get_schema().as_str()}\n", encoding="utf-8")
