"""The campaign itself, with the moves that belong to no other entity."""

from collections.abc import Iterator

from django.utils.translation import gettext

from games import models
from games.engine import checks
from games.engine.callers import Viewer
from games.engine.discovery import Ruleset
from games.engine.entities import (
    OptionSetting,
    Table,
    offer,
)
from games.engine.registry import game_of
from games.engine.table.rows import CAMPAIGN
from games.engine.table.state import TableState
from games.engine.view.parts import shows
from games.engine.view.table import show_session
from games.models import Role


@shows(CAMPAIGN)
def show_table(table: TableState, campaign: models.Campaign, viewer: Viewer) -> Iterator[Table]:
    game = game_of(table)
    moves = [
        offer("say"),
        offer("emote"),
        offer("renameSeat"),
        *map(offer, ("resumePlay",) if campaign.paused and viewer.is_gm else ()),
        *map(offer, ("pauseTable", "flagMoment", "addBoundary")),
        offer("leaveCampaign", checks.gm_must_stay(table.gm) if viewer.is_gm else None),
    ]
    if viewer.is_gm:
        present = (placement for placement in table.placements.values() if placement.is_present)
        cannot_start = checks.session_in_the_way(campaign) or game.cannot_greet(game.state_of(table), present)
        moves += [
            offer("startSession", cannot_start),
            offer("endSession", checks.session_needed(campaign)),
            offer("setSessionRecap"),
            offer("narrate"),
            offer("beginRound"),
            offer("addWebhook", checks.webhooks_barred(campaign)),
            *map(offer, ("retryWebhook", "removeWebhook", "createEmbedLink", "removeBoundary")),
            *map(offer, ("prepareScene", "prepareMap", "createInvite", "addOwnSeat", "renameCampaign", "setOption")),
        ]
        moves += map(offer, ("offerCharacter", "offerCharacterSet") if game.character_set else ("offerCharacter",))
    if viewer.is_gm and campaign.archived_at:
        moves.append(offer("unarchiveCampaign"))
    if viewer.plays:
        moves += map(offer, ("speakAs", "undoSlip"))
    if viewer.role is Role.PLAYER:
        moves += map(offer, ("createCharacter", "bringCharacter"))
    yield Table(
        id=campaign.id,
        moves=moves,
        name=campaign.name,
        ruleset=Ruleset(campaign.ruleset),
        options=[
            OptionSetting(
                key=option.key,
                label=gettext(option.label),
                description=gettext(option.description),
                enabled=option.is_on(campaign),
            )
            for option in game.options
        ],
        session=show_session(campaign.session) if campaign.session else None,
        scene_id=campaign.scene_id,
        paused=campaign.paused,
        expires_at=campaign.expires_at,
        archived_at=campaign.archived_at,
    )
