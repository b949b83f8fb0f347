"""Webhooks, and the outbox of what is still to be sent to them."""

from enum import StrEnum

from django.db import models
from django.utils.translation import gettext

from games.models.recipients import Recipient
from games.models.rows import ID_LENGTH, choices_of, new_id


class WebhookKind(StrEnum):
    """What a webhook is sent: messages for a Discord channel, or signed JSON."""

    DISCORD = "DISCORD"
    GENERIC = "GENERIC"


class Webhook(Recipient):
    name = models.CharField(max_length=80)
    kind = models.CharField(max_length=16, choices=choices_of(WebhookKind))
    url = models.CharField(max_length=1000)
    signing_secret = models.CharField(max_length=80, blank=True)
    stopped = models.BooleanField(default=False)

    # Messages that Discord refused for good, and its own words about the last.
    skipped = models.PositiveIntegerField(default=0)
    last_skip_reason = models.CharField(max_length=300, blank=True)
    last_skipped_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["created_at", "id"]

    def __str__(self) -> str:
        return self.name

    def describe_failure(self) -> str:
        """The last failure in the reader's language, with Discord's reason if it gave one."""
        sentence = gettext(self.last_failure) if self.last_failure else ""
        was_a_skip = self.last_skipped_at is not None and self.last_skipped_at == self.last_failed_at
        return f"{sentence} ({self.last_skip_reason})" if was_a_skip else sentence


class WebhookMessage(models.Model):
    """A message in the outbox. It is deleted once it is delivered."""

    seq = models.BigAutoField(primary_key=True)
    id = models.CharField(max_length=ID_LENGTH, default=new_id, editable=False)
    webhook = models.ForeignKey(Webhook, models.CASCADE, related_name="outbox")
    body = models.TextField()

    class Meta:
        ordering = ["seq"]
