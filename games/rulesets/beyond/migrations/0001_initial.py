import django.utils.timezone
from django.db import migrations, models

import games.models.rows


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="HeroPointEntry",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=games.models.rows.new_id,
                        editable=False,
                        max_length=16,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now, editable=False)),
                ("number", models.PositiveIntegerField()),
                ("change", models.IntegerField()),
                ("balance", models.IntegerField()),
                (
                    "reason",
                    models.CharField(
                        choices=[
                            ("READ_THE_FORESHADOWING", "Read the foreshadowing"),
                            ("SPOTTED_A_GAP", "Spotted a gap"),
                            ("UNPLANNED_SOLUTION", "Unplanned solution"),
                            ("TURNED_THE_REASONING", "Turned the reasoning"),
                            ("OTHER", "Other"),
                            ("SESSION_START", "Session start"),
                            ("RECAP", "Recap"),
                            ("OVERTURN", "Overturn"),
                            ("ANOTHER_TRY", "Another try"),
                            ("WISH", "Wish"),
                            ("UNDONE", "Undone"),
                        ],
                        max_length=32,
                    ),
                ),
                ("note", models.TextField(blank=True)),
            ],
            options={
                "verbose_name_plural": "Hero Point entries",
                "ordering": ["created_at", "id"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="JournalEntry",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=games.models.rows.new_id,
                        editable=False,
                        max_length=16,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now, editable=False)),
                ("number", models.PositiveIntegerField()),
                ("story_date", models.CharField(blank=True, max_length=200)),
                ("title", models.CharField(blank=True, max_length=200)),
                ("text", models.TextField(blank=True)),
                ("clipping", models.TextField(blank=True)),
                ("revision", models.PositiveIntegerField(default=0)),
            ],
            options={
                "verbose_name_plural": "journal entries",
                "ordering": ["number"],
            },
        ),
        migrations.CreateModel(
            name="Recap",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=games.models.rows.new_id,
                        editable=False,
                        max_length=16,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now, editable=False)),
            ],
            options={
                "ordering": ["created_at", "id"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Roll",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=games.models.rows.new_id,
                        editable=False,
                        max_length=16,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now, editable=False)),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("CALLED", "Called"),
                            ("PRESENTED", "Presented"),
                            ("AGREED", "Agreed"),
                            ("DECIDING", "Deciding"),
                            ("FINAL", "Final"),
                            ("NO_ROLL_NEEDED", "No roll needed"),
                            ("REFUSED", "Refused"),
                            ("WITHDRAWN", "Withdrawn"),
                            ("CANCELLED", "Cancelled"),
                        ],
                        max_length=16,
                    ),
                ),
                ("in_view", models.BooleanField(default=True)),
                ("private", models.BooleanField(default=False)),
                ("quick", models.BooleanField(default=False)),
                ("call", models.CharField(blank=True, max_length=500)),
                ("attempt", models.CharField(blank=True, max_length=500)),
                ("argument", models.TextField(blank=True)),
                ("trope_text", models.CharField(blank=True, max_length=200)),
                (
                    "trope_rank",
                    models.CharField(
                        blank=True, choices=[("CORE", "Core"), ("MAJOR", "Major"), ("MINOR", "Minor")], max_length=16
                    ),
                ),
                ("trope_denied", models.BooleanField(default=False)),
                ("target_number", models.PositiveSmallIntegerField(null=True)),
                ("impossible", models.BooleanField(default=False)),
                ("number_hidden", models.BooleanField(default=False)),
                ("hints", models.BooleanField(default=True)),
                ("gm_line", models.CharField(blank=True, max_length=500)),
                ("throws", models.JSONField(default=list)),
                ("rerolls_left", models.PositiveSmallIntegerField(default=0)),
                (
                    "bruise",
                    models.CharField(
                        blank=True,
                        choices=[("AWAITING_GM", "Awaiting gm"), ("DEALT", "Dealt"), ("SPARED", "Spared")],
                        max_length=16,
                    ),
                ),
            ],
            options={
                "ordering": ["created_at", "id"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Sheet",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=games.models.rows.new_id,
                        editable=False,
                        max_length=16,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now, editable=False)),
                (
                    "style",
                    models.CharField(
                        choices=[("FULL", "Full"), ("MINION", "Minion"), ("NAME_AND_HEALTH", "Name and health")],
                        max_length=16,
                    ),
                ),
                (
                    "stage",
                    models.CharField(
                        choices=[("DRAFT", "Draft"), ("FINISHED", "Finished"), ("LOCKED", "Locked")], max_length=16
                    ),
                ),
                ("slots", models.PositiveSmallIntegerField(default=2, verbose_name="injury slots")),
            ],
        ),
        migrations.CreateModel(
            name="SheetItem",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=games.models.rows.new_id,
                        editable=False,
                        max_length=16,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now, editable=False)),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("SPELLS", "Spells"),
                            ("ABILITIES", "Abilities"),
                            ("BELONGINGS", "Belongings"),
                            ("KNOWLEDGE", "Knowledge"),
                        ],
                        max_length=16,
                    ),
                ),
                ("position", models.PositiveIntegerField()),
                ("name", models.CharField(max_length=200)),
                ("note", models.TextField(blank=True)),
                ("revision", models.PositiveIntegerField(default=0)),
            ],
            options={
                "ordering": ["position", "created_at"],
            },
        ),
        migrations.CreateModel(
            name="Suggestion",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=games.models.rows.new_id,
                        editable=False,
                        max_length=16,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now, editable=False)),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("SHEET_TEXT", "Sheet text"),
                            ("SHEET_ITEM", "Sheet item"),
                            ("TROPE", "Trope"),
                            ("JOURNAL_ENTRY", "Journal entry"),
                        ],
                        max_length=16,
                    ),
                ),
                ("field", models.CharField(blank=True, max_length=40)),
                (
                    "list_kind",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("SPELLS", "Spells"),
                            ("ABILITIES", "Abilities"),
                            ("BELONGINGS", "Belongings"),
                            ("KNOWLEDGE", "Knowledge"),
                        ],
                        max_length=16,
                    ),
                ),
                ("position", models.PositiveSmallIntegerField(null=True)),
                ("title", models.CharField(blank=True, max_length=200)),
                ("text", models.TextField(blank=True)),
            ],
            options={
                "ordering": ["created_at", "id"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Trope",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=games.models.rows.new_id,
                        editable=False,
                        max_length=16,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now, editable=False)),
                ("position", models.PositiveSmallIntegerField()),
                ("text", models.CharField(max_length=200)),
                (
                    "rank",
                    models.CharField(
                        blank=True, choices=[("CORE", "Core"), ("MAJOR", "Major"), ("MINOR", "Minor")], max_length=16
                    ),
                ),
                ("earned", models.BooleanField(default=False)),
                ("evidence", models.TextField(blank=True)),
                ("citations", models.JSONField(blank=True, default=list)),
            ],
            options={
                "ordering": ["position"],
            },
        ),
        migrations.CreateModel(
            name="TropeProposal",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=games.models.rows.new_id,
                        editable=False,
                        max_length=16,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now, editable=False)),
                ("text", models.CharField(max_length=200)),
                ("evidence", models.TextField(blank=True)),
                ("citations", models.JSONField(default=list)),
            ],
            options={
                "ordering": ["created_at", "id"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Vitals",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=games.models.rows.new_id,
                        editable=False,
                        max_length=16,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now, editable=False)),
                ("bruises", models.PositiveSmallIntegerField(default=0)),
                ("health_hidden", models.BooleanField(default=False)),
                ("hero_points", models.IntegerField(default=0)),
                ("ledger_length", models.PositiveIntegerField(default=0)),
            ],
            options={
                "verbose_name_plural": "vitals",
                "ordering": ["created_at", "id"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Wish",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=games.models.rows.new_id,
                        editable=False,
                        max_length=16,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now, editable=False)),
                ("text", models.TextField()),
                ("price", models.PositiveSmallIntegerField(null=True)),
            ],
            options={
                "verbose_name_plural": "wishes",
                "ordering": ["created_at", "id"],
                "abstract": False,
            },
        ),
    ]
