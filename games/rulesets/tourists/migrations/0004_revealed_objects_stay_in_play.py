"""Before casts, all that was revealed was on stage."""

from typing import Any

from django.db import migrations


def keep_in_play(apps: Any, schema_editor: Any) -> None:
    apps.get_model("tourists", "StoryObject").objects.filter(secret=False).update(always_in_play=True)


class Migration(migrations.Migration):
    dependencies = [("tourists", "0003_scenes_and_binder")]

    operations = [migrations.RunPython(keep_in_play, migrations.RunPython.noop)]
