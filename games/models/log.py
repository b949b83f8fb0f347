"""The log, and the receipts that keep a repeated request from acting twice."""

from enum import StrEnum

from django.db import models
from django.utils import timezone

from games.models.campaigns import Campaign, Seat
from games.models.clock import CreationTimeField
from games.models.rows import ID_LENGTH, choices_of, new_id
from games.models.story import GameSession


class Undoer(StrEnum):
    """Who may undo a log entry: the GM alone, or the seat that made it too."""

    GM = "GM"
    ACTOR_OR_GM = "ACTOR_OR_GM"


class LogEntry(models.Model):
    """One event, stored as data. games.engine.log.events puts it into words when it is read."""

    # Orders the log. Its gaps would count secret entries, so only `id` leaves the server.
    seq = models.BigAutoField(primary_key=True)
    id = models.CharField(max_length=ID_LENGTH, unique=True, default=new_id, editable=False)
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+", db_index=False)
    # The campaign's version after the move that made this entry.
    version = models.BigIntegerField()
    session = models.ForeignKey(GameSession, models.CASCADE, null=True, related_name="+")
    # Both are empty for an anonymous move.
    seat = models.ForeignKey(Seat, models.CASCADE, null=True, related_name="+")
    actor_name = models.CharField(max_length=80, blank=True)
    # Not a foreign key: a character may leave with its owner, and the entry stays.
    character_id = models.CharField(max_length=ID_LENGTH, blank=True)
    kind = models.CharField(max_length=64)
    params = models.JSONField()
    replaced = models.JSONField(default=dict)
    undoable_by = models.CharField(max_length=16, choices=choices_of(Undoer), blank=True)
    undone = models.BooleanField(default=False)
    # The audience. It has no default: an entry cannot be made without saying who may see it.
    public = models.BooleanField()
    for_gm = models.BooleanField()
    reader_ids = models.TextField(blank=True)
    created_at = CreationTimeField(default=timezone.now)

    class Meta:
        verbose_name_plural = "log entries"
        indexes = [
            models.Index(fields=["campaign", "seq"]),
            models.Index(fields=["campaign", "version"]),
            models.Index(fields=["campaign", "kind", "seq"]),
        ]


class Receipt(models.Model):
    """The first answer to a request id. It holds ids alone, and no credential."""

    key = models.CharField(primary_key=True, max_length=64)
    fingerprint = models.CharField(max_length=64)
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="+")
    subject_id = models.CharField(max_length=200, blank=True)
    version = models.BigIntegerField()
    expires_at = models.DateTimeField(db_index=True)


class BareReceipt(models.Model):
    """The receipt of a request that has no seat, or must name none: a change to an account, or an anonymous move."""

    key = models.CharField(primary_key=True, max_length=64)
    # What a repeat needs in order to get the first answer. It is never a credential.
    answer = models.JSONField(default=dict)
    expires_at = models.DateTimeField(db_index=True)
