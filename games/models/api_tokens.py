"""Tokens, with which other programs use one seat, and the codes that give them. Both are stored hashed."""

from enum import StrEnum

from django.db import models
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from games.models.campaigns import Seat
from games.models.rows import Row, choices_of

_SEAT_STILL_HELD = Q(seat__left_at=None, held_since=F("seat__held_since"), seat__user__is_active=True)


class ApiAccess(StrEnum):
    """What a token may do: read all that its seat sees, or make the seat's moves too."""

    READ = "READ"
    PLAY = "PLAY"


class ApiToken(Row):
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="+")
    # The seat's `held_since` when the token was made. It changes when the seat changes hands.
    held_since = models.BigIntegerField()
    name = models.CharField(max_length=80)
    access = models.CharField(max_length=16, choices=choices_of(ApiAccess))
    digest = models.CharField(max_length=64, unique=True)
    last_used_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["created_at", "id"]

    @classmethod
    def live(cls) -> "QuerySet[ApiToken]":
        return cls.objects.filter(_SEAT_STILL_HELD)


class ConnectCode(Row):
    """A short code that an app exchanges, once, for a token. A seat has at most one."""

    seat = models.OneToOneField(Seat, models.CASCADE, related_name="+")
    held_since = models.BigIntegerField()
    name = models.CharField(max_length=80)
    access = models.CharField(max_length=16, choices=choices_of(ApiAccess))
    digest = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField()

    @classmethod
    def live(cls) -> "QuerySet[ConnectCode]":
        return cls.objects.filter(_SEAT_STILL_HELD, expires_at__gt=timezone.now())
