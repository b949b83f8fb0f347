"""A campaign's own page: its settings and Options, its files, and duplicating, archiving and deleting it."""

from typing import Any

from django.contrib import admin, messages
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.html import format_html_join
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from games.admin import fields
from games.admin.access import moving
from games.admin.base import TableAdmin
from games.admin.parts import Entered, Facts, Fields, Part
from games.admin.site import app_url, site
from games.admin.verbs import Verb
from games.admin.words import Words
from games.core.languages import explained
from games.core.refusals import Refusal
from games.engine.moves import Move
from games.engine.registry import game_for, game_of
from games.engine.state import placements_at
from games.features.campaigns.commands import campaigns
from games.features.campaigns.commands.duplicating import duplicate_campaign
from games.features.safety import commands as safety
from games.features.sessions import commands as sessions
from games.models import Campaign, Presence, Seat


def downloads(campaign: Campaign, files: dict[Words, str]) -> str:
    """Links to those addresses under `files/`, by their labels."""
    links = ((app_url(f"files/{name}?campaignId={campaign.id}"), label) for label, name in files.items())
    return format_html_join(" · ", '<a href="{}">{}</a>', links)


def drafts_at(campaign: Campaign) -> str:
    """Names the players' characters who are present but unfinished, and so get nothing when a session starts."""
    present = [each for each in placements_at(campaign.id) if each.is_pc and each.presence == Presence.PRESENT]
    ready = game_for(campaign.ruleset).ready_among(present)
    names = [each.name for each in present if each not in ready]
    words = ngettext(
        "{names} is still a draft, and joins play once finished.",
        "{names} are still drafts, and join play once finished.",
        len(names),
    )
    return words.format(names=", ".join(names)) if names else ""


def state_of(campaign: Campaign) -> str:
    if campaign.archived_at:
        return fields.badge(_("Archived"), "warn")
    if campaign.paused:
        return fields.badge(_("Paused"), "warn")
    return (
        fields.badge(_("Session %d is running") % campaign.session.number, "good")
        if campaign.session
        else fields.badge(_("Between sessions"))
    )


class Settings(Part):
    def facts(self) -> Facts:
        yield _("Game"), game_for(self.row.ruleset).title
        yield _("State"), state_of(self.row)
        if self.row.expires_at:
            yield _("Ready-made, deleted on"), fields.moment(self.row.expires_at)

    def fields(self) -> Fields:
        return {"name": fields.line(_("Name"), self.row.name)}

    def change(self, move: Move, entered: Entered) -> None:
        campaigns.rename_campaign(move, name=entered["name"])


class Options(Part):
    title = _("Options")

    def fields(self) -> Fields:
        options = game_for(self.row.ruleset).options
        return {each.key: fields.switch(_(each.label), each.is_on(self.row), _(each.description)) for each in options}

    def change(self, move: Move, entered: Entered) -> None:
        for option in game_of(move).options:
            if entered.changed(option.key):
                campaigns.set_option(move, key=option.key, enabled=entered[option.key])


class Files(Part):
    title = _("Downloads")

    def facts(self) -> Facts:
        yield _("The campaign, as far as you may see it"), downloads(self.row, {_("Archive (.zip)"): "campaign"})
        yield _("The story so far"), downloads(self.row, {_("Markdown"): "story.md", _("Printable page"): "story.html"})
        yield _("Your notes"), downloads(self.row, {_("A folder of Markdown"): "notes/folder"})


@admin.register(Campaign, site=site)
class CampaignAdmin(TableAdmin):
    section, place, campaign_column = _("Campaign"), 0, "id"
    parts = [Settings, Options, Files]
    list_display = ["name", "game", "state"]
    list_filter = []
    list_select_related = ["session"]
    search_fields = ["name"]
    ordering = ["name"]
    verbs = [
        Verb("resume_play", _("Resume play"), lambda move, row: safety.resume_play(move), fits=lambda row: row.paused),
        Verb(
            "start_a_session",
            _("Start a session"),
            lambda move, row: sessions.start_session(move),
            lambda move, row, answer: sessions.start_session(move, confirmed=True),
            remark=drafts_at,
            fits=lambda row: not row.session_id and not row.archived_at,
        ),
        Verb(
            "end_the_session",
            _("End the session"),
            lambda move, row: sessions.end_session(move),
            lambda move, row, answer: sessions.end_session(move, cancel_open_moves=True),
            fits=lambda row: row.session_id,
        ),
        Verb(
            "duplicate",
            _("Duplicate"),
            confirmed=lambda move, row, name: duplicate_campaign(move, name),
            warning=_("The copy has the Options and all that you prepared, but no players, sessions or log."),
            question=_("The new campaign’s name"),
        ),
        Verb(
            "archive",
            _("Archive"),
            lambda move, row: campaigns.archive_campaign(move),
            fits=lambda row: not row.archived_at,
        ),
        Verb(
            "bring_back",
            _("Bring back"),
            lambda move, row: campaigns.unarchive_campaign(move),
            fits=lambda row: row.archived_at,
            allows_saving=True,
        ),
    ]

    @admin.display(description=_("game"))
    def game(self, row: Campaign) -> str:
        return game_for(row.ruleset).title

    @admin.display(description=_("state"))
    def state(self, row: Campaign) -> str:
        return state_of(row)

    def changelist_view(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> HttpResponse:
        return super().changelist_view(request, {"title": _("Your campaigns"), "campaign": None, "sections": None})

    def url_for(self, gm: Seat) -> str:
        return self.url("change", gm.campaign_id)

    def links(self, gm: Seat, row: Any) -> list[tuple[Words, str]]:
        return [
            (_("Import a file"), f"{reverse('admin:import')}?campaign={row.pk}"),
            (_("Delete"), self.url("delete", row.pk)),
        ]

    def delete_view(self, request: HttpRequest, object_id: str, extra_context: Any = None) -> HttpResponse:
        gm, row = self.find(request, object_id)
        if "agreed" in request.POST:
            try:
                with moving(gm) as move:
                    campaigns.delete_campaign(move.campaign)
            except Refusal as refusal:
                messages.error(request, explained(refusal))
            else:
                messages.success(request, _("%s is deleted.") % row)
            return site.home(request)
        return site.show(request, "delete", gm, self, title=_("Delete %s?") % row)
