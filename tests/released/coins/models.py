from django.db import models

from games.models import Character, Row


class CoinSheet(Row):
    character = models.OneToOneField(Character, models.CASCADE, related_name="+")
    heads = models.PositiveIntegerField(default=0)
