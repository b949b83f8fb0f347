"""Number the seats that share a name, and clear the name "Guest" that a ready-made campaign gave its maker."""

from typing import Any

from django.db import migrations


def number_seats(apps: Any, schema_editor: Any) -> None:
    seats = list(apps.get_model("games", "Seat").objects.filter(left_at=None).order_by("created_at", "pk"))
    taken, seen = {(seat.campaign_id, seat.name.casefold()) for seat in seats}, set()
    for seat in seats:
        key = (seat.campaign_id, seat.name.casefold())
        if key in seen:
            names = (f"{seat.name[:73]} ({number})" for number in range(2, len(seats) + 2))
            seat.name = next(name for name in names if (seat.campaign_id, name.casefold()) not in taken)
            seat.save(update_fields=["name"])
            taken.add((seat.campaign_id, seat.name.casefold()))
        seen.add(key)


def clear_guests(apps: Any, schema_editor: Any) -> None:
    guests = apps.get_model("games", "User").objects.filter(display_name="Guest")
    guests.exclude(seats__name="Guest").update(display_name="")


class Migration(migrations.Migration):
    dependencies = [("games", "0003_retired_minions")]

    operations = [
        migrations.RunPython(number_seats, migrations.RunPython.noop),
        migrations.RunPython(clear_guests, migrations.RunPython.noop),
    ]
