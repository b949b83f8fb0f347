import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import games.models.rows


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("auth", "0012_alter_user_first_name_max_length"),
    ]

    operations = [
        migrations.CreateModel(
            name="Seat",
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
                    "role",
                    models.CharField(
                        choices=[("GM", "Gm"), ("PLAYER", "Player"), ("SPECTATOR", "Spectator")], max_length=16
                    ),
                ),
                ("name", models.CharField(max_length=80)),
                ("left_at", models.DateTimeField(blank=True, null=True)),
                ("held_since", models.BigIntegerField(default=0, editable=False)),
                ("notes_revision", models.PositiveIntegerField(default=0, editable=False)),
                ("embedded", models.BooleanField(default=False, editable=False)),
            ],
            options={
                "ordering": ["created_at", "id"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Campaign",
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
                ("ruleset", models.CharField(max_length=32)),
                ("version", models.BigIntegerField(default=0, editable=False)),
                ("notes_revision", models.PositiveIntegerField(default=0, editable=False)),
                ("last_written", models.TextField(blank=True, default="", editable=False)),
                ("options", models.JSONField(blank=True, default=dict)),
                ("paused", models.BooleanField(default=False, editable=False)),
                ("expires_at", models.DateTimeField(blank=True, db_index=True, null=True)),
                ("archived_at", models.DateTimeField(blank=True, null=True)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="ServerPolicy",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("anyone_may_create", models.BooleanField(default=False, verbose_name="anyone may create campaigns")),
                (
                    "ready_made_allowed",
                    models.BooleanField(default=True, verbose_name="offer the ready-made campaigns"),
                ),
            ],
            options={
                "verbose_name_plural": "server policy",
            },
        ),
        migrations.CreateModel(
            name="User",
            fields=[
                ("password", models.CharField(max_length=128, verbose_name="password")),
                ("last_login", models.DateTimeField(blank=True, null=True, verbose_name="last login")),
                (
                    "is_superuser",
                    models.BooleanField(
                        default=False,
                        help_text="Designates that this user has all permissions without explicitly assigning them.",
                        verbose_name="superuser status",
                    ),
                ),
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
                ("username", models.CharField(blank=True, max_length=80, null=True, unique=True)),
                ("display_name", models.CharField(max_length=80)),
                ("may_create_campaigns", models.BooleanField(default=False)),
                ("is_active", models.BooleanField(default=True)),
                ("session_salt", models.CharField(default=games.models.rows.new_id, editable=False, max_length=16)),
                (
                    "groups",
                    models.ManyToManyField(
                        blank=True,
                        help_text="The groups this user belongs to. A user will get all permissions granted to each of their groups.",
                        related_name="user_set",
                        related_query_name="user",
                        to="auth.group",
                        verbose_name="groups",
                    ),
                ),
                (
                    "user_permissions",
                    models.ManyToManyField(
                        blank=True,
                        help_text="Specific permissions for this user.",
                        related_name="user_set",
                        related_query_name="user",
                        to="auth.permission",
                        verbose_name="user permissions",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Bookmark",
            fields=[
                (
                    "seat",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="games.seat",
                    ),
                ),
                ("seq", models.BigIntegerField()),
            ],
        ),
        migrations.AddField(
            model_name="seat",
            name="user",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="seats", to=settings.AUTH_USER_MODEL
            ),
        ),
        migrations.CreateModel(
            name="ApiToken",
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
                ("held_since", models.BigIntegerField()),
                ("name", models.CharField(max_length=80)),
                ("access", models.CharField(choices=[("READ", "Read"), ("PLAY", "Play")], max_length=16)),
                ("digest", models.CharField(max_length=64, unique=True)),
                ("last_used_at", models.DateTimeField(null=True)),
                (
                    "seat",
                    models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.seat"),
                ),
            ],
            options={
                "ordering": ["created_at", "id"],
            },
        ),
        migrations.AddField(
            model_name="seat",
            name="campaign",
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.campaign"),
        ),
        migrations.CreateModel(
            name="Boundary",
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
                ("kind", models.CharField(choices=[("LINE", "Line"), ("VEIL", "Veil")], max_length=8)),
                ("text", models.CharField(max_length=200)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.campaign"
                    ),
                ),
            ],
            options={
                "verbose_name": "line or veil",
                "verbose_name_plural": "lines and veils",
                "ordering": ["created_at", "id"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Character",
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
                ("ruleset", models.CharField(max_length=32)),
                ("kind", models.CharField(choices=[("PC", "Pc"), ("NPC", "Npc"), ("MINION", "Minion")], max_length=16)),
                ("name", models.CharField(max_length=80)),
                ("text_revision", models.PositiveIntegerField(default=0, editable=False)),
                (
                    "master",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="minions",
                        to="games.character",
                    ),
                ),
                (
                    "owner",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="characters",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Admission",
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
                ("summary", models.JSONField(default=list)),
                (
                    "seat",
                    models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.seat"),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.campaign"
                    ),
                ),
                (
                    "character",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="admission", to="games.character"
                    ),
                ),
            ],
            options={
                "ordering": ["created_at", "id"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="EarlierText",
            fields=[
                ("seq", models.BigAutoField(primary_key=True, serialize=False)),
                ("field", models.CharField(max_length=40)),
                ("text", models.TextField()),
                ("replaced_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="earlier_texts", to="games.character"
                    ),
                ),
                (
                    "owner",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="GameSession",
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
                ("ended_at", models.DateTimeField(blank=True, null=True)),
                ("recap", models.TextField(blank=True)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.campaign"
                    ),
                ),
            ],
            options={
                "verbose_name": "session",
                "ordering": ["created_at", "id"],
                "abstract": False,
            },
        ),
        migrations.AddField(
            model_name="campaign",
            name="session",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="games.gamesession",
            ),
        ),
        migrations.CreateModel(
            name="Invite",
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
                    "code",
                    models.CharField(default=games.models.rows.new_id, editable=False, max_length=16, unique=True),
                ),
                (
                    "role",
                    models.CharField(
                        choices=[("GM", "Gm"), ("PLAYER", "Player"), ("SPECTATOR", "Spectator")], max_length=16
                    ),
                ),
                ("revoked_at", models.DateTimeField(blank=True, null=True)),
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
            name="LogEntry",
            fields=[
                ("seq", models.BigAutoField(primary_key=True, serialize=False)),
                ("id", models.CharField(default=games.models.rows.new_id, editable=False, max_length=16, unique=True)),
                ("version", models.BigIntegerField()),
                ("actor_name", models.CharField(blank=True, max_length=80)),
                ("character_id", models.CharField(blank=True, max_length=16)),
                ("kind", models.CharField(max_length=64)),
                ("params", models.JSONField()),
                ("replaced", models.JSONField(default=dict)),
                (
                    "undoable_by",
                    models.CharField(blank=True, choices=[("GM", "Gm"), ("ACTOR_OR_GM", "Actor or gm")], max_length=16),
                ),
                ("undone", models.BooleanField(default=False)),
                ("public", models.BooleanField()),
                ("for_gm", models.BooleanField()),
                ("reader_ids", models.TextField(blank=True)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="games.campaign",
                    ),
                ),
                (
                    "seat",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.seat"
                    ),
                ),
                (
                    "session",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.gamesession"
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "log entries",
            },
        ),
        migrations.CreateModel(
            name="Map",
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
                ("width", models.PositiveIntegerField()),
                ("height", models.PositiveIntegerField()),
                (
                    "grid_kind",
                    models.CharField(choices=[("SQUARE", "Square"), ("NONE", "None")], default="SQUARE", max_length=16),
                ),
                ("cell_size", models.FloatField()),
                ("offset_x", models.FloatField(default=0)),
                ("offset_y", models.FloatField(default=0)),
                ("shown", models.BooleanField(default=False)),
                ("opened", models.BooleanField(default=False)),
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
            name="Drawing",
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
                        choices=[("LINE", "Line"), ("BOX", "Box"), ("ELLIPSE", "Ellipse"), ("LABEL", "Label")],
                        max_length=16,
                    ),
                ),
                ("points", models.TextField()),
                (
                    "ink",
                    models.CharField(
                        choices=[
                            ("DARK", "Dark"),
                            ("LIGHT", "Light"),
                            ("RED", "Red"),
                            ("GOLD", "Gold"),
                            ("TEAL", "Teal"),
                            ("PLUM", "Plum"),
                        ],
                        max_length=16,
                    ),
                ),
                ("weight", models.PositiveSmallIntegerField()),
                ("filled", models.BooleanField(default=False)),
                ("text", models.CharField(blank=True, max_length=80)),
                ("hidden", models.BooleanField(default=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.campaign"
                    ),
                ),
                (
                    "seat",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="games.seat",
                    ),
                ),
                (
                    "map",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="drawings", to="games.map"
                    ),
                ),
            ],
            options={
                "ordering": ["created_at", "id"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Note",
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
                ("title", models.CharField(max_length=200)),
                ("text", models.TextField(blank=True)),
                ("revision", models.PositiveIntegerField(default=0)),
                ("public", models.BooleanField(default=False)),
                ("reader_ids", models.TextField(blank=True)),
                ("sealed", models.BooleanField(default=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.campaign"
                    ),
                ),
                (
                    "seat",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="games.seat",
                    ),
                ),
            ],
            options={
                "ordering": ["created_at", "id"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Picture",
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
                ("width", models.PositiveIntegerField()),
                ("height", models.PositiveIntegerField()),
                ("byte_count", models.PositiveIntegerField()),
                (
                    "campaign",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="games.campaign",
                    ),
                ),
                (
                    "uploader",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="NotePicture",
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
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.campaign"
                    ),
                ),
                (
                    "note",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="pictures", to="games.note"
                    ),
                ),
                (
                    "picture",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="games.picture"
                    ),
                ),
            ],
            options={
                "ordering": ["created_at", "id"],
                "abstract": False,
            },
        ),
        migrations.AddField(
            model_name="map",
            name="picture",
            field=models.ForeignKey(
                blank=True, null=True, on_delete=django.db.models.deletion.PROTECT, related_name="+", to="games.picture"
            ),
        ),
        migrations.AddField(
            model_name="character",
            name="portrait",
            field=models.ForeignKey(
                blank=True, null=True, on_delete=django.db.models.deletion.PROTECT, related_name="+", to="games.picture"
            ),
        ),
        migrations.CreateModel(
            name="Placement",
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
                    "presence",
                    models.CharField(
                        choices=[("PRESENT", "Present"), ("AWAY", "Away"), ("RETIRED", "Retired")],
                        default="PRESENT",
                        max_length=16,
                    ),
                ),
                ("secret", models.BooleanField(default=False)),
                ("sheet_shared", models.BooleanField(default=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.campaign"
                    ),
                ),
                (
                    "character",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="placement", to="games.character"
                    ),
                ),
                (
                    "greeted_in",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="games.gamesession",
                    ),
                ),
                (
                    "seat",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="placements",
                        to="games.seat",
                    ),
                ),
            ],
            options={
                "verbose_name": "character",
                "ordering": ["created_at", "id"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="MapToken",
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
                ("label", models.CharField(blank=True, max_length=80)),
                (
                    "ink",
                    models.CharField(
                        choices=[
                            ("DARK", "Dark"),
                            ("LIGHT", "Light"),
                            ("RED", "Red"),
                            ("GOLD", "Gold"),
                            ("TEAL", "Teal"),
                            ("PLUM", "Plum"),
                        ],
                        default="GOLD",
                        max_length=16,
                    ),
                ),
                ("x", models.FloatField()),
                ("y", models.FloatField()),
                ("cells", models.FloatField(default=1)),
                ("hidden", models.BooleanField(default=False)),
                ("moved_by", models.CharField(blank=True, editable=False, max_length=16)),
                ("former_x", models.FloatField(default=0, editable=False)),
                ("former_y", models.FloatField(default=0, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.campaign"
                    ),
                ),
                (
                    "map",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="tokens", to="games.map"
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
                (
                    "placement",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="games.placement",
                    ),
                ),
            ],
            options={
                "ordering": ["created_at", "id"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Receipt",
            fields=[
                ("key", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("fingerprint", models.CharField(max_length=64)),
                ("subject_id", models.CharField(blank=True, max_length=200)),
                ("version", models.BigIntegerField()),
                ("expires_at", models.DateTimeField(db_index=True)),
                (
                    "seat",
                    models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.seat"),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Scene",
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
                ("name", models.CharField(max_length=200)),
                ("description", models.TextField(blank=True)),
                ("secret", models.BooleanField(default=False)),
                ("began_at", models.DateTimeField(blank=True, null=True)),
                ("ended_at", models.DateTimeField(blank=True, null=True)),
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
        migrations.AddField(
            model_name="map",
            name="scene",
            field=models.ForeignKey(
                blank=True, null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to="games.scene"
            ),
        ),
        migrations.AddField(
            model_name="campaign",
            name="scene",
            field=models.ForeignKey(
                blank=True, null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to="games.scene"
            ),
        ),
        migrations.CreateModel(
            name="SheetText",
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
                ("field", models.CharField(max_length=40)),
                ("text", models.TextField(blank=True)),
                ("revision", models.PositiveIntegerField(default=0)),
                ("written_at", models.DateTimeField(default=django.utils.timezone.now, editable=False)),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="texts", to="games.character"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="SignInLink",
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
                ("digest", models.CharField(max_length=64, unique=True)),
                (
                    "purpose",
                    models.CharField(
                        choices=[("OWNER", "Owner"), ("DEVICE", "Device"), ("SEAT", "Seat")], max_length=16
                    ),
                ),
                ("whole", models.BooleanField(default=False)),
                ("expires_at", models.DateTimeField()),
                (
                    "seat",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.seat"
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Webhook",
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
                ("kind", models.CharField(choices=[("DISCORD", "Discord"), ("GENERIC", "Generic")], max_length=16)),
                ("url", models.CharField(max_length=1000)),
                ("signing_secret", models.CharField(blank=True, max_length=80)),
                ("seen_version", models.BigIntegerField()),
                ("seen_seq", models.BigIntegerField()),
                ("seen_waits", models.JSONField(default=list)),
                ("due_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("failures", models.PositiveIntegerField(default=0)),
                ("last_failure", models.CharField(blank=True, max_length=300)),
                ("last_failed_at", models.DateTimeField(blank=True, null=True)),
                ("last_delivered_at", models.DateTimeField(blank=True, null=True)),
                ("stopped", models.BooleanField(default=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.campaign"
                    ),
                ),
            ],
            options={
                "ordering": ["created_at", "id"],
            },
        ),
        migrations.CreateModel(
            name="WebhookMessage",
            fields=[
                ("seq", models.BigAutoField(primary_key=True, serialize=False)),
                ("id", models.CharField(default=games.models.rows.new_id, editable=False, max_length=16)),
                ("body", models.TextField()),
                (
                    "webhook",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="outbox", to="games.webhook"
                    ),
                ),
            ],
            options={
                "ordering": ["seq"],
            },
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(
                condition=models.Q(("left_at", None), ("role", "GM")), fields=("campaign",), name="one_gm"
            ),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.CheckConstraint(
                condition=models.Q(("embedded", False), ("role", "SPECTATOR"), _connector="OR"),
                name="embeds_only_watch",
            ),
        ),
        migrations.AddConstraint(
            model_name="gamesession",
            constraint=models.UniqueConstraint(fields=("campaign", "number"), name="sessions_are_numbered"),
        ),
        migrations.AddConstraint(
            model_name="gamesession",
            constraint=models.UniqueConstraint(
                condition=models.Q(("ended_at", None)), fields=("campaign",), name="one_running_session"
            ),
        ),
        migrations.AddConstraint(
            model_name="invite",
            constraint=models.CheckConstraint(
                condition=models.Q(("role", "GM"), _negated=True), name="no_invite_makes_a_gm"
            ),
        ),
        migrations.AddIndex(
            model_name="logentry",
            index=models.Index(fields=["campaign", "seq"], name="games_logen_campaig_0b7d38_idx"),
        ),
        migrations.AddIndex(
            model_name="logentry",
            index=models.Index(fields=["campaign", "version"], name="games_logen_campaig_6b4c31_idx"),
        ),
        migrations.AddIndex(
            model_name="logentry",
            index=models.Index(fields=["campaign", "kind", "seq"], name="games_logen_campaig_cbcf59_idx"),
        ),
        migrations.AddConstraint(
            model_name="notepicture",
            constraint=models.UniqueConstraint(fields=("note", "picture"), name="a_note_holds_a_picture_once"),
        ),
        migrations.AddConstraint(
            model_name="placement",
            constraint=models.CheckConstraint(
                condition=models.Q(("secret", False), ("seat", None), _connector="OR"),
                name="only_the_gm_hides_characters",
            ),
        ),
        migrations.AddConstraint(
            model_name="maptoken",
            constraint=models.UniqueConstraint(fields=("map", "placement"), name="one_token_for_a_character"),
        ),
        migrations.AddIndex(
            model_name="scene",
            index=models.Index(fields=["campaign", "ended_at"], name="games_scene_campaig_902fa0_idx"),
        ),
        migrations.AddConstraint(
            model_name="scene",
            constraint=models.CheckConstraint(
                condition=models.Q(("secret", False), ("began_at", None), _connector="OR"),
                name="played_scenes_are_known",
            ),
        ),
        migrations.AddConstraint(
            model_name="map",
            constraint=models.UniqueConstraint(
                condition=models.Q(("shown", True)), fields=("campaign",), name="one_shown_map"
            ),
        ),
        migrations.AddConstraint(
            model_name="map",
            constraint=models.UniqueConstraint(
                condition=models.Q(("opened", True)), fields=("campaign",), name="one_opened_map"
            ),
        ),
        migrations.AddConstraint(
            model_name="map",
            constraint=models.UniqueConstraint(fields=("scene",), name="one_map_for_a_scene"),
        ),
        migrations.AddConstraint(
            model_name="map",
            constraint=models.CheckConstraint(condition=models.Q(("cell_size__gt", 0)), name="cells_have_a_size"),
        ),
        migrations.AddConstraint(
            model_name="sheettext",
            constraint=models.UniqueConstraint(fields=("character", "field"), name="one_text_for_each_field"),
        ),
    ]
