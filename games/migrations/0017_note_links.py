from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0016_fog"),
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
