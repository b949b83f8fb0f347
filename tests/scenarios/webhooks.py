from games.features.webhooks import commands as webhooks
from games.models import WebhookKind

RULESET = "BEYOND"


def play(table, chance):
    table.gm.do(webhooks.add_webhook, name="Our channel", kind=WebhookKind.GENERIC, url="https://hooks.invalid/1")
    (added,) = table.gm.events(webhooks.WebhookAdded)
    table.gm.do(webhooks.retry_webhook, webhook_id=added.webhook.id)
    table.gm.do(webhooks.remove_webhook, webhook_id=added.webhook.id)
