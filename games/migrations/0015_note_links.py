from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0014_revealed_characters_stay_in_play"),
    ]

    operations = [
        migrations.AddField(
            model_name="note",
            name="folder",
            field=models.CharField(blank=True, editable=False, max_length=200),
        ),
        migrations.AddField(
            model_name="note",
            name="links",
            field=models.JSONField(blank=True, default=dict, editable=False),
        ),
    ]
