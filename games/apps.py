from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "games"
    verbose_name = "The table"

    def ready(self) -> None:
        from games.engine.table.changeset import listen_to_writes

        listen_to_writes()
