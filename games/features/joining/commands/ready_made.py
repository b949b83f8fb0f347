"""Ready-made campaigns, in which one person holds every seat. They are for trying, and they expire."""

from dataclasses import replace
from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext

from games.core.refusals import Code, Refusal
from games.engine.callers import Caller
from games.engine.registry import game_for
from games.engine.write.idempotency import Request
from games.engine.write.transaction import arrive, writing
from games.features.campaigns.commands.campaigns import delete_campaign, found_campaign
from games.features.seats.commands import add_own_seat
from games.models import Campaign, Role, Seat, ServerPolicy, User

LIFETIME = timedelta(days=3)
MOST_ON_A_SERVER = 200
MOST_FOR_A_PERSON = 4
_PLAYERS = ("Player 1", "Player 2", "Player 3")


def ensure_server_has_room() -> None:
    """Guided scenes share the owner's switch and the server's limit."""
    if not ServerPolicy.current().ready_made_allowed:
        raise Refusal(Code.READY_MADE_OFF)
    if Campaign.objects.filter(expires_at__gt=timezone.now()).count() >= MOST_ON_A_SERVER:
        raise Refusal(Code.READY_MADE_FULL)


def open_ready_made(caller: Caller, request_id: str | None, ruleset: str) -> Seat:
    def take_seat(user: User) -> Seat:
        ensure_server_has_room()
        live = Campaign.objects.filter(expires_at__gt=timezone.now())
        if Seat.objects.filter(user=user, role=Role.GM, campaign__in=live).count() >= MOST_FOR_A_PERSON:
            raise Refusal(Code.LIMIT_REACHED, limit=MOST_FOR_A_PERSON, things="ready-made campaigns for one person")
        game = game_for(ruleset)
        gm = found_campaign(user, game.title, ruleset, gettext("The GM"), timezone.now() + LIFETIME)
        with writing(gm.campaign_id, lambda _: gm) as move:
            seats = [Seat.objects.get(pk=add_own_seat(move, name=name)) for name in _PLAYERS]
            game.furnish(move, [replace(move, seat=seat) for seat in seats])
        return gm

    return arrive(caller, Request(request_id, "open_ready_made", {"ruleset": str(ruleset)}), "", take_seat)


def delete_expired() -> None:
    for campaign in Campaign.objects.filter(expires_at__lte=timezone.now()):
        delete_campaign(campaign)
