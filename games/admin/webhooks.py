"""Webhooks. An address may be a credential, so only its host is ever shown."""

import httpx
from django.contrib import admin
from django.utils.translation import gettext_lazy as _

from games.admin import fields
from games.admin.base import TableAdmin
from games.admin.parts import Entered, Facts, Fields, Part
from games.admin.site import site
from games.admin.verbs import Verb
from games.engine.moves import Move
from games.features.webhooks import commands as webhooks
from games.models import Webhook, WebhookKind


def host_of(row: Webhook) -> str:
    return httpx.URL(row.url).netloc.decode()


def state_of(row: Webhook) -> str:
    if row.stopped:
        return fields.badge(_("Stopped"), "danger")
    return fields.badge(_("Failing"), "warn") if row.failures else fields.badge(_("Working"), "good")


class Delivery(Part):
    def facts(self) -> Facts:
        yield _("State"), state_of(self.row)
        yield _("Host"), host_of(self.row)
        if self.row.signing_secret:
            yield _("Signing secret"), fields.to_copy(self.row.signing_secret)
        yield _("Messages waiting"), self.row.outbox.count()
        yield (
            _("Last delivery"),
            fields.moment(self.row.last_delivered_at) if self.row.last_delivered_at else _("None yet"),
        )
        if self.row.last_failure:
            yield _("Last failure"), self.row.describe_failure()
            yield _("Failed at"), fields.moment(self.row.last_failed_at)
            yield _("Failures in a row"), self.row.failures
        if self.row.skipped:
            yield _("Messages that Discord refused"), self.row.skipped

    def new_fields(self) -> Fields:
        kinds = [(WebhookKind.DISCORD.value, _("Discord")), (WebhookKind.GENERIC.value, _("Signed JSON"))]
        return {
            "name": fields.line(_("Name"), hint=_("The table is told that its public events are relayed to this.")),
            "kind": fields.choice(_("Kind"), kinds, WebhookKind.DISCORD.value),
            "url": fields.line(_("Address"), hint=_("Only its host is shown again.")),
        }

    def create(self, move: Move, entered: Entered) -> None:
        webhooks.add_webhook(move, name=entered["name"], kind=WebhookKind(entered["kind"]), url=entered["url"])


@admin.register(Webhook, site=site)
class WebhookAdmin(TableAdmin):
    section, place = _("Webhooks"), 90
    adding = _("New webhook")
    parts = [Delivery]
    list_display = ["name", "host", "state", "last_failure", "campaign"]
    search_fields = ["name"]
    verbs = [
        Verb(
            "retry",
            _("Retry"),
            lambda move, row: webhooks.retry_webhook(move, webhook_id=row.id),
            fits=lambda row: row.failures,
        ),
        Verb(
            "remove",
            _("Remove"),
            confirmed=lambda move, row, answer: webhooks.remove_webhook(move, webhook_id=row.id),
            warning=_("What was still to be sent to it is dropped."),
        ),
    ]

    @admin.display(description=_("host"))
    def host(self, row: Webhook) -> str:
        return host_of(row)

    @admin.display(description=_("state"))
    def state(self, row: Webhook) -> str:
        return state_of(row)
