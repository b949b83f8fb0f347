"""How far each seat has read the log."""

from django.db import models

from games.models.campaigns import Seat


class Bookmark(models.Model):
    """How far a seat has read. Changing it is not a command, and nobody else at the table can tell."""

    seat = models.OneToOneField(Seat, models.CASCADE, primary_key=True, related_name="+")
    seq = models.BigIntegerField()
