import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("beyond", "0001_initial"),
        ("games", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="heropointentry",
            name="campaign",
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.campaign"),
        ),
        migrations.AddField(
            model_name="heropointentry",
            name="placement",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.placement"
            ),
        ),
        migrations.AddField(
            model_name="heropointentry",
            name="session",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.gamesession"
            ),
        ),
        migrations.AddField(
            model_name="journalentry",
            name="character",
            field=models.ForeignKey(
                db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.character"
            ),
        ),
        migrations.AddField(
            model_name="recap",
            name="campaign",
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.campaign"),
        ),
        migrations.AddField(
            model_name="recap",
            name="seat",
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.seat"),
        ),
        migrations.AddField(
            model_name="recap",
            name="session",
            field=models.OneToOneField(
                on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.gamesession"
            ),
        ),
        migrations.AddField(
            model_name="roll",
            name="campaign",
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.campaign"),
        ),
        migrations.AddField(
            model_name="roll",
            name="placement",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.placement"
            ),
        ),
        migrations.AddField(
            model_name="roll",
            name="target",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to="games.placement"
            ),
        ),
        migrations.AddField(
            model_name="sheet",
            name="character",
            field=models.OneToOneField(
                on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.character"
            ),
        ),
        migrations.AddField(
            model_name="sheetitem",
            name="character",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.character"
            ),
        ),
        migrations.AddField(
            model_name="suggestion",
            name="campaign",
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.campaign"),
        ),
        migrations.AddField(
            model_name="suggestion",
            name="placement",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.placement"
            ),
        ),
        migrations.AddField(
            model_name="trope",
            name="character",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.character"
            ),
        ),
        migrations.AddField(
            model_name="tropeproposal",
            name="campaign",
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.campaign"),
        ),
        migrations.AddField(
            model_name="tropeproposal",
            name="placement",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.placement"
            ),
        ),
        migrations.AddField(
            model_name="vitals",
            name="campaign",
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.campaign"),
        ),
        migrations.AddField(
            model_name="vitals",
            name="placement",
            field=models.OneToOneField(
                on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.placement"
            ),
        ),
        migrations.AddField(
            model_name="wish",
            name="campaign",
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.campaign"),
        ),
        migrations.AddField(
            model_name="wish",
            name="placement",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.placement"
            ),
        ),
        migrations.AddConstraint(
            model_name="heropointentry",
            constraint=models.CheckConstraint(
                condition=models.Q(("balance__gte", 0)), name="a_ledger_is_never_overdrawn"
            ),
        ),
        migrations.AddConstraint(
            model_name="heropointentry",
            constraint=models.UniqueConstraint(fields=("placement", "number"), name="ledger_entries_are_numbered"),
        ),
        migrations.AddConstraint(
            model_name="journalentry",
            constraint=models.UniqueConstraint(fields=("character", "number"), name="journal_entries_are_numbered"),
        ),
        migrations.AddIndex(
            model_name="roll",
            index=models.Index(fields=["campaign", "in_view"], name="beyond_roll_campaig_b729a8_idx"),
        ),
        migrations.AddConstraint(
            model_name="roll",
            constraint=models.UniqueConstraint(
                condition=models.Q(("state__in", ["PRESENTED", "AGREED", "DECIDING"])),
                fields=("placement",),
                name="one_roll_under_way_for_each_character",
            ),
        ),
        migrations.AddConstraint(
            model_name="roll",
            constraint=models.CheckConstraint(
                condition=models.Q(("target_number", None), ("target_number__range", (2, 20)), _connector="OR"),
                name="target_numbers_are_2_to_20",
            ),
        ),
        migrations.AddConstraint(
            model_name="sheet",
            constraint=models.CheckConstraint(condition=models.Q(("slots__gte", 1)), name="a_sheet_has_an_injury_slot"),
        ),
        migrations.AddConstraint(
            model_name="trope",
            constraint=models.UniqueConstraint(fields=("character", "position"), name="one_trope_in_each_place"),
        ),
        migrations.AddConstraint(
            model_name="trope",
            constraint=models.CheckConstraint(
                condition=models.Q(("earned", False), ("rank", "MINOR"), _connector="OR"),
                name="earned_tropes_are_minor",
            ),
        ),
        migrations.AddConstraint(
            model_name="vitals",
            constraint=models.CheckConstraint(
                condition=models.Q(("hero_points__gte", 0)), name="hero_points_are_never_negative"
            ),
        ),
    ]
