"""How far each seat has read the log."""

from django.db import models

from games.models.campaigns import Seat


class Bookmark(models.Model):
    """Moving it is no move: nobody else at the table can tell."""

    seat = models.OneToOneField(Seat, models.CASCADE, primary_key=True, related_name="+")
    seq = models.BigIntegerField()
