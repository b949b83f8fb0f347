"""How people have asked to be told of a table while they are away from it."""

from enum import StrEnum

from django.db import models
from django.utils import timezone

from games.models.campaigns import Campaign, Seat
from games.models.people import User
from games.models.recipients import Recipient
from games.models.rows import ID_LENGTH


class PushSubscription(Recipient):
    """One browser's wish for one campaign's news. It covers every seat that its user holds there."""

    user = models.ForeignKey(User, models.CASCADE, related_name="+")
    # The sign-in that made it. It ends when that does.
    session_key = models.CharField(max_length=40)
    session_salt = models.CharField(max_length=ID_LENGTH)
    # What the browser's PushSubscription gives. The keys are in base64url.
    endpoint = models.CharField(max_length=2000)
    p256dh = models.CharField(max_length=100)
    auth = models.CharField(max_length=40)
    # The name by which the browser reached this server.
    host = models.CharField(max_length=255)
    language = models.CharField(max_length=16)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "user", "session_key"], name="one_push_a_browser")]


class PushTopic(StrEnum):
    SESSION = "SESSION"
    WHISPER = "WHISPER"
    WAIT = "WAIT"


class PushMessage(models.Model):
    """A notification in the outbox. It is deleted once it is delivered, or is no longer true."""

    seq = models.BigAutoField(primary_key=True)
    subscription = models.ForeignKey(PushSubscription, models.CASCADE, related_name="outbox")
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="+")
    # The seat's `held_since` at the time. It changes when the seat changes hands.
    held_since = models.BigIntegerField()
    topic = models.CharField(max_length=16)
    # The session's id, or the keys of the waits.
    subjects = models.JSONField(default=list)
    text = models.TextField()
    happened_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["seq"]


class OpenTab(models.Model):
    """A browser tab in which someone is at the table. Until it expires, none of their devices is sent a push."""

    # A hash of the user, the campaign and the tab's own id.
    key = models.CharField(primary_key=True, max_length=64)
    user = models.ForeignKey(User, models.CASCADE, related_name="+")
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    expires_at = models.DateTimeField()


class DiscordPing(models.Model):
    """Whom a Discord webhook mentions when the table waits for a seat."""

    seat = models.OneToOneField(Seat, models.CASCADE, primary_key=True, related_name="+")
    # The seat's `held_since` when this was chosen. It changes when the seat changes hands.
    held_since = models.BigIntegerField()
    discord_user_id = models.CharField(max_length=20)

    @classmethod
    def live(cls) -> models.QuerySet["DiscordPing"]:
        return cls.objects.filter(seat__left_at=None, held_since=models.F("seat__held_since"))
