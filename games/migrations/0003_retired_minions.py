from django.apps.registry import Apps
from django.db import migrations, models


def mark_retired_minions(apps: Apps, schema_editor: object) -> None:
    """A retired minion whose master is still in the story cannot have left with them."""
    retired = apps.get_model("games", "Character").objects.filter(placement__presence="RETIRED")
    retired.filter(master__placement__presence__in=["PRESENT", "AWAY"]).update(retired_alone=True)


class Migration(migrations.Migration):
    dependencies = [("games", "0002_bare_receipts")]

    operations = [
        migrations.AddField(
            model_name="character",
            name="retired_alone",
            field=models.BooleanField(default=False, editable=False),
        ),
        migrations.RunPython(mark_retired_minions, migrations.RunPython.noop),
    ]
