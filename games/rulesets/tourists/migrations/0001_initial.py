import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import games.models.rows


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("games", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Aspect",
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
                ("text", models.CharField(max_length=500)),
                (
                    "kind",
                    models.CharField(
                        choices=[("PLAIN", "Plain"), ("WEAKNESS", "Weakness"), ("SPECIALTY", "Specialty")],
                        default="PLAIN",
                        max_length=16,
                    ),
                ),
                (
                    "origin",
                    models.CharField(
                        choices=[
                            ("WRITTEN", "Written"),
                            ("HARM", "Harm"),
                            ("OUTCOME", "Outcome"),
                            ("COST", "Cost"),
                            ("COMPEL", "Compel"),
                        ],
                        default="WRITTEN",
                        max_length=16,
                    ),
                ),
                (
                    "cards_use",
                    models.CharField(
                        blank=True, choices=[("ADVANTAGE", "Advantage"), ("HOSTILE", "Hostile")], max_length=16
                    ),
                ),
                ("secret", models.BooleanField(default=False)),
                ("retired_at", models.DateTimeField(blank=True, null=True)),
                (
                    "author",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="games.seat",
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="games.campaign",
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="aspects",
                        to="games.character",
                    ),
                ),
                (
                    "scene",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="aspects",
                        to="games.scene",
                    ),
                ),
            ],
            options={
                "verbose_name": "Aspect",
                "ordering": ["created_at", "id"],
            },
        ),
        migrations.CreateModel(
            name="Challenge",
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
                            ("FRAMING", "Framing"),
                            ("DEALT", "Dealt"),
                            ("DRAWING", "Drawing"),
                            ("STOPPED", "Stopped"),
                            ("SETTLED", "Settled"),
                            ("CONCEDED", "Conceded"),
                            ("CANCELLED", "Cancelled"),
                        ],
                        default="FRAMING",
                        max_length=16,
                    ),
                ),
                ("revision", models.PositiveIntegerField(default=0)),
                ("in_view", models.BooleanField(default=True)),
                ("objective", models.CharField(blank=True, max_length=500)),
                ("means", models.CharField(blank=True, max_length=500)),
                (
                    "attribute",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("ROCK", "Rock"),
                            ("PAPER", "Paper"),
                            ("BLADES", "Blades"),
                            ("SERPENT", "Serpent"),
                            ("UNKNOWN", "Unknown"),
                        ],
                        max_length=16,
                    ),
                ),
                ("for_advantage", models.BooleanField(default=False)),
                ("reach", models.CharField(blank=True, max_length=500)),
                ("risk", models.CharField(blank=True, max_length=500)),
                ("rank", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("gm_sleeve_size", models.PositiveSmallIntegerField(default=0)),
                ("specialty_text", models.CharField(blank=True, max_length=500)),
                (
                    "specialty_use",
                    models.CharField(
                        blank=True, choices=[("ADD_TWO", "Add two"), ("STAND_IN", "Stand in")], max_length=16
                    ),
                ),
                (
                    "stand_in",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("ROCK", "Rock"),
                            ("PAPER", "Paper"),
                            ("BLADES", "Blades"),
                            ("SERPENT", "Serpent"),
                            ("UNKNOWN", "Unknown"),
                        ],
                        max_length=16,
                    ),
                ),
                ("specialty_agreed", models.BooleanField(default=False)),
                ("score", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("has_drawn", models.BooleanField(default=False)),
                ("drew_excuse", models.BooleanField(default=False)),
                ("tricked_since_stop", models.BooleanField(default=False)),
                (
                    "advantage_figure",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("RULER", "Ruler"),
                            ("DRAGON", "Dragon"),
                            ("TREASURE", "Treasure"),
                            ("SOLDIER", "Soldier"),
                            ("BUILDER", "Builder"),
                            ("SEEKER", "Seeker"),
                            ("LOVER", "Lover"),
                            ("SERVANT", "Servant"),
                            ("HOME", "Home"),
                            ("MOVER", "Mover"),
                            ("CHILD", "Child"),
                        ],
                        max_length=16,
                    ),
                ),
                ("final_layout", models.JSONField(blank=True, default=list)),
                ("narration", models.TextField(blank=True)),
                ("outcome_written", models.BooleanField(default=False)),
                ("cost_written", models.BooleanField(default=False)),
                (
                    "advantage",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="tourists.aspect",
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.campaign"
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.character"
                    ),
                ),
                (
                    "specialty",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="tourists.aspect",
                    ),
                ),
            ],
            options={
                "ordering": ["created_at", "id"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Compel",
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
                            ("OFFERED", "Offered"),
                            ("ACCEPTED", "Accepted"),
                            ("REJECTED", "Rejected"),
                            ("WITHDRAWN", "Withdrawn"),
                            ("CANCELLED", "Cancelled"),
                        ],
                        default="OFFERED",
                        max_length=16,
                    ),
                ),
                ("in_view", models.BooleanField(default=True)),
                ("aspect_text", models.CharField(max_length=500)),
                ("card_key", models.CharField(max_length=40)),
                ("card_number", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("reversed", models.BooleanField()),
                ("narration", models.CharField(max_length=500)),
                ("harder", models.BooleanField()),
                ("redraws", models.PositiveIntegerField(default=0)),
                (
                    "aspect",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="tourists.aspect"
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.campaign"
                    ),
                ),
                (
                    "payer",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="games.character",
                    ),
                ),
                (
                    "recipient",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="games.character",
                    ),
                ),
                (
                    "seat",
                    models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.seat"),
                ),
            ],
            options={
                "ordering": ["created_at", "id"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="OracleDeck",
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
                ("name", models.CharField(max_length=80)),
                ("card_count", models.PositiveSmallIntegerField()),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.campaign"
                    ),
                ),
            ],
            options={
                "ordering": ["created_at", "id"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="OracleDeckCard",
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
                ("title", models.CharField(max_length=80)),
                ("upright_reading", models.TextField(blank=True, max_length=2000)),
                ("reversed_reading", models.TextField(blank=True, max_length=2000)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.campaign"
                    ),
                ),
                (
                    "deck",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="cards", to="tourists.oracledeck"
                    ),
                ),
                (
                    "picture",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="games.picture",
                    ),
                ),
            ],
            options={
                "ordering": ["position"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="OwnFace",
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
                ("key", models.CharField(max_length=40)),
                ("title", models.CharField(blank=True, max_length=80)),
                ("upright_reading", models.TextField(blank=True, max_length=2000)),
                ("reversed_reading", models.TextField(blank=True, max_length=2000)),
                ("revision", models.PositiveIntegerField(default=0)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.campaign"
                    ),
                ),
                (
                    "picture",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="games.picture",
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
                    "stage",
                    models.CharField(
                        choices=[("DRAFT", "Draft"), ("FINISHED", "Finished"), ("REOPENED", "Reopened")],
                        default="DRAFT",
                        max_length=16,
                    ),
                ),
                ("rock", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("paper", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("blades", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("serpent", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("unknown", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("personal_card", models.CharField(blank=True, max_length=40)),
                ("sleeve_size", models.PositiveSmallIntegerField(default=3)),
                ("creation_draws", models.JSONField(blank=True, default=dict)),
                ("sleeve_open_to_gm", models.BooleanField(default=False)),
                ("swap_used", models.BooleanField(default=False)),
                ("rewording_used", models.BooleanField(default=False)),
                ("extra_swaps", models.PositiveSmallIntegerField(default=0)),
                ("extra_rewordings", models.PositiveSmallIntegerField(default=0)),
                (
                    "character",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="tourist_sheet", to="games.character"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="StoryObject",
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
                ("name", models.CharField(max_length=80)),
                ("description", models.TextField(blank=True)),
                ("secret", models.BooleanField(default=False)),
                ("retired_at", models.DateTimeField(blank=True, null=True)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.campaign"
                    ),
                ),
            ],
            options={
                "verbose_name": "object",
                "ordering": ["created_at", "id"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="CompelTarget",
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
                ("name", models.CharField(max_length=200)),
                ("awaited", models.BooleanField()),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.campaign"
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="games.character",
                    ),
                ),
                (
                    "compel",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="targets", to="tourists.compel"
                    ),
                ),
                (
                    "scene",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="games.scene",
                    ),
                ),
                (
                    "story_object",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="tourists.storyobject",
                    ),
                ),
            ],
            options={
                "ordering": ["position"],
                "abstract": False,
            },
        ),
        migrations.AddField(
            model_name="aspect",
            name="story_object",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="aspects",
                to="tourists.storyobject",
            ),
        ),
        migrations.CreateModel(
            name="TouristSuggestion",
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
                    "aspect_kind",
                    models.CharField(
                        blank=True,
                        choices=[("PLAIN", "Plain"), ("WEAKNESS", "Weakness"), ("SPECIALTY", "Specialty")],
                        max_length=16,
                    ),
                ),
                ("text", models.TextField()),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.campaign"
                    ),
                ),
                (
                    "placement",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.placement"
                    ),
                ),
            ],
            options={
                "ordering": ["created_at", "id"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Tray",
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
                ("draws", models.PositiveIntegerField(default=0)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.campaign"
                    ),
                ),
            ],
            options={
                "ordering": ["created_at", "id"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Trick",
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
                ("aspect_text", models.CharField(max_length=500)),
                (
                    "source",
                    models.CharField(
                        choices=[
                            ("SLEEVE", "Sleeve"),
                            ("GM_SLEEVE", "Gm sleeve"),
                            ("ADVANTAGE", "Advantage"),
                            ("HOSTILE", "Hostile"),
                        ],
                        max_length=16,
                    ),
                ),
                ("escaped", models.CharField(blank=True, max_length=500)),
                ("instead", models.CharField(blank=True, max_length=500)),
                ("how", models.CharField(blank=True, max_length=500)),
                (
                    "aspect",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="tourists.aspect"
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.campaign"
                    ),
                ),
                (
                    "challenge",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="tricks", to="tourists.challenge"
                    ),
                ),
                (
                    "payer",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="games.character",
                    ),
                ),
                (
                    "seat",
                    models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.seat"),
                ),
            ],
            options={
                "ordering": ["created_at", "id"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="DeckCard",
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
                ("key", models.CharField(max_length=40)),
                ("number", models.PositiveSmallIntegerField(blank=True, null=True)),
                (
                    "place",
                    models.CharField(
                        choices=[
                            ("DECK", "Deck"),
                            ("SLEEVE", "Sleeve"),
                            ("COMPEL", "Compel"),
                            ("CHALLENGE", "Challenge"),
                            ("GM_SLEEVE", "Gm sleeve"),
                            ("ASPECT", "Aspect"),
                            ("TRAY", "Tray"),
                        ],
                        default="DECK",
                        max_length=16,
                    ),
                ),
                ("reversed", models.BooleanField(default=False)),
                ("side", models.CharField(blank=True, choices=[("GM", "Gm"), ("PLAYER", "Player")], max_length=16)),
                ("pile", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("depth", models.PositiveSmallIntegerField(default=0)),
                (
                    "aspect",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="tourists.aspect",
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.campaign"
                    ),
                ),
                (
                    "challenge",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="tourists.challenge",
                    ),
                ),
                (
                    "compel",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="tourists.compel",
                    ),
                ),
                (
                    "sleeve",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="games.character",
                    ),
                ),
                (
                    "trick",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="tourists.trick",
                    ),
                ),
            ],
            options={
                "verbose_name": "card",
                "ordering": ["created_at", "id"],
                "abstract": False,
            },
        ),
        migrations.AddIndex(
            model_name="challenge",
            index=models.Index(condition=models.Q(("in_view", True)), fields=["campaign"], name="challenges_in_view"),
        ),
        migrations.AddConstraint(
            model_name="challenge",
            constraint=models.UniqueConstraint(
                condition=models.Q(("state__in", ["FRAMING", "DEALT", "DRAWING", "STOPPED"])),
                fields=("campaign", "character"),
                name="one_open_challenge_for_a_pc",
            ),
        ),
        migrations.AddConstraint(
            model_name="challenge",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("in_view", True),
                    models.Q(("state__in", ["FRAMING", "DEALT", "DRAWING", "STOPPED"]), _negated=True),
                    _connector="OR",
                ),
                name="open_challenges_are_in_view",
            ),
        ),
        migrations.AddIndex(
            model_name="compel",
            index=models.Index(condition=models.Q(("in_view", True)), fields=["campaign"], name="compels_in_view"),
        ),
        migrations.AddConstraint(
            model_name="compel",
            constraint=models.CheckConstraint(
                condition=models.Q(("in_view", True), models.Q(("state", "OFFERED"), _negated=True), _connector="OR"),
                name="offered_compels_are_in_view",
            ),
        ),
        migrations.AddConstraint(
            model_name="ownface",
            constraint=models.UniqueConstraint(fields=("campaign", "key"), name="a_card_has_one_face"),
        ),
        migrations.AddConstraint(
            model_name="sheet",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("rock__lte", 9), ("paper__lte", 9), ("blades__lte", 9), ("serpent__lte", 9), ("unknown__lte", 9)
                ),
                name="attributes_are_on_the_ladder",
            ),
        ),
        migrations.AddConstraint(
            model_name="sheet",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("stage", "DRAFT"),
                    models.Q(
                        ("rock__isnull", False),
                        ("paper__isnull", False),
                        ("blades__isnull", False),
                        ("serpent__isnull", False),
                        ("unknown__isnull", False),
                    ),
                    _connector="OR",
                ),
                name="only_a_draft_lacks_attributes",
            ),
        ),
        migrations.AddIndex(
            model_name="storyobject",
            index=models.Index(fields=["campaign", "retired_at"], name="tourists_st_campaig_feea6f_idx"),
        ),
        migrations.AddIndex(
            model_name="aspect",
            index=models.Index(fields=["campaign", "retired_at"], name="tourists_as_campaig_6ef1c4_idx"),
        ),
        migrations.AddIndex(
            model_name="aspect",
            index=models.Index(fields=["character", "retired_at"], name="tourists_as_charact_fc5931_idx"),
        ),
        migrations.AddConstraint(
            model_name="aspect",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("character", None), ("story_object", None)),
                    models.Q(("character", None), ("scene", None)),
                    models.Q(("scene", None), ("story_object", None)),
                    _connector="OR",
                ),
                name="an_aspect_sits_on_one_thing",
            ),
        ),
        migrations.AddConstraint(
            model_name="aspect",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("campaign__isnull", False),
                    models.Q(("character__isnull", False), ("secret", False)),
                    _connector="OR",
                ),
                name="only_a_pcs_aspects_outlive_the_campaign",
            ),
        ),
        migrations.AddConstraint(
            model_name="tray",
            constraint=models.UniqueConstraint(fields=("campaign",), name="one_tray"),
        ),
        migrations.AddConstraint(
            model_name="trick",
            constraint=models.UniqueConstraint(
                fields=("challenge", "seat", "aspect"), name="an_aspect_serves_each_seat_once"
            ),
        ),
        migrations.AddConstraint(
            model_name="deckcard",
            constraint=models.UniqueConstraint(fields=("campaign", "key"), name="a_deck_has_each_card_once"),
        ),
        migrations.AddConstraint(
            model_name="deckcard",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(
                        ("sleeve__isnull", True),
                        ("compel__isnull", True),
                        ("challenge__isnull", True),
                        ("aspect__isnull", True),
                        ("place", "DECK"),
                    ),
                    models.Q(
                        ("sleeve__isnull", True),
                        ("compel__isnull", True),
                        ("challenge__isnull", True),
                        ("aspect__isnull", True),
                        ("place", "TRAY"),
                    ),
                    models.Q(
                        ("sleeve__isnull", False),
                        ("compel__isnull", True),
                        ("challenge__isnull", True),
                        ("aspect__isnull", True),
                        ("place", "SLEEVE"),
                    ),
                    models.Q(
                        ("sleeve__isnull", True),
                        ("compel__isnull", False),
                        ("challenge__isnull", True),
                        ("aspect__isnull", True),
                        ("place", "COMPEL"),
                    ),
                    models.Q(
                        ("sleeve__isnull", True),
                        ("compel__isnull", True),
                        ("challenge__isnull", False),
                        ("aspect__isnull", True),
                        ("place", "CHALLENGE"),
                    ),
                    models.Q(
                        ("sleeve__isnull", True),
                        ("compel__isnull", True),
                        ("challenge__isnull", False),
                        ("aspect__isnull", True),
                        ("place", "GM_SLEEVE"),
                    ),
                    models.Q(
                        ("sleeve__isnull", True),
                        ("compel__isnull", True),
                        ("challenge__isnull", True),
                        ("aspect__isnull", False),
                        ("place", "ASPECT"),
                    ),
                    _connector="OR",
                ),
                name="a_card_is_in_one_place",
            ),
        ),
    ]
