"""What webhooks and push subscriptions have in common."""

from django.db import models
from django.utils import timezone

from games.models.campaigns import Campaign
from games.models.rows import Row


class Recipient(Row):
    """An outside address that is sent a table's news, in order, from an outbox.

    Not a CampaignRow: its address is a credential, which no copy or export of a campaign may take.
    """

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")

    # How much of the table is already in the outbox.
    seen_version = models.BigIntegerField()
    seen_seq = models.BigIntegerField()
    seen_waits = models.JSONField(default=list)

    # Also the lease: whoever sends moves it forward first, so that no other process sends at the same time.
    due_at = models.DateTimeField(default=timezone.now)
    failures = models.PositiveIntegerField(default=0)
    last_failure = models.CharField(max_length=300, blank=True)
    last_failed_at = models.DateTimeField(null=True, blank=True)
    last_delivered_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        abstract = True
