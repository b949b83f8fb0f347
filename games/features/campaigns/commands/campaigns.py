"""Making a campaign, naming it, and setting its Options."""

from datetime import datetime

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext

from games.core import limits
from games.core.edit_conflicts import ensure_unchanged
from games.core.limits import Former, Key, Name
from games.core.refusals import Code, Refusal
from games.engine import entities
from games.engine.callers import Caller
from games.engine.live.announcements import announce
from games.engine.log.audiences import EVERYONE
from games.engine.log.events import Event, LogPart, event, quote
from games.engine.moves import By, Move, command
from games.engine.registry import game_of
from games.engine.write.idempotency import Request
from games.engine.write.transaction import arrive, writing
from games.features.own_notes.commands import keep_for_authors
from games.models import Campaign, Character, Invite, Note, Role, Seat, ServerPolicy, User
from games.models.people import THE_TABLE_ID


@event("{actor} opened the table.")
class CampaignCreated(Event):
    """The first entry of every log."""


@event("{actor} named the campaign {name}.")
class CampaignRenamed(Event):
    """The campaign has a new name."""

    name: str
    "The new name."


@event("{actor} archived the campaign.")
class CampaignArchived(Event):
    """The campaign takes no more moves."""


@event("{actor} brought the campaign back.")
class CampaignUnarchived(Event):
    """An archived campaign takes moves again."""


@event("{actor} turned on the Option {option}.")
class OptionSet(Event):
    """The GM changed an Option."""

    key: str
    "The Option's key."
    label: str
    "The Option's name."
    enabled: bool
    "Whether it is now on."

    borrows_words = True

    @property
    def option(self) -> LogPart:
        return quote(gettext(self.label))

    def sentence(self) -> str:
        return super().sentence() if self.enabled else gettext("{actor} turned off the Option {option}.")


def create_campaign(caller: Caller, request_id: str | None, name: str, ruleset: str, display_name: str) -> Seat:
    def take_seat(user: User) -> Seat:
        if not ServerPolicy.current().lets_create(user):
            raise Refusal(Code.MAY_NOT_CREATE)
        return found_campaign(user, name, ruleset, display_name)

    request = Request(request_id, "create_campaign", {"name": name, "ruleset": str(ruleset), "as": display_name})
    return arrive(caller, request, display_name, take_seat)


def ensure_may_lead_another(user: User) -> None:
    led = Seat.objects.filter(user=user, role=Role.GM, left_at=None).count()
    limits.ensure_room(led, limits.CAMPAIGNS_PER_PERSON, "campaigns with one GM")


def found_campaign(user: User, name: str, ruleset: str, gm_name: str, expires_at: datetime | None = None) -> Seat:
    """Creates a campaign with its GM and an invite for players. Call it inside a transaction."""
    if user.id != THE_TABLE_ID:
        ensure_may_lead_another(user)
    campaign = Campaign.objects.create(name=name, ruleset=str(ruleset), expires_at=expires_at)
    gm = Seat.objects.create(campaign=campaign, user=user, role=Role.GM, name=gm_name)
    with writing(campaign.id, lambda _: gm) as move:
        Invite.objects.create(campaign=campaign, role=Role.PLAYER)
        move.log(CampaignCreated(), EVERYONE)
        game_of(move).campaign_created(move)
    return gm


def delete_campaign(campaign: Campaign) -> None:
    """Players keep their characters and their own notes, unless it was a ready-made campaign."""
    campaign_id, version = campaign.id, campaign.version
    with transaction.atomic():
        characters = Character.objects.filter(placement__campaign=campaign)
        doomed = list(
            (characters if campaign.expires_at else characters.filter(owner=None)).values_list("pk", flat=True)
        )
        Character.objects.filter(admission__campaign=campaign).delete()
        keep_for_authors(Note.objects.filter(campaign=campaign))
        campaign.delete()
        Character.objects.filter(pk__in=doomed).delete()
        transaction.on_commit(lambda: announce(campaign_id, version + 1), robust=True)


@command(By.GM, answers=entities.Table)
def rename_campaign(move: Move, *, name: Name, was: Former | None = None) -> str:
    """Give the campaign another name.

    Args:
        name: The new name.
        was: The name that you began from. If it has changed since, the move is refused with TEXT_CHANGED.
    """
    ensure_unchanged("name", was=was, now=move.campaign.name, new=name)
    move.log(CampaignRenamed(name=name), EVERYONE, replaced={"name": move.campaign.name})
    move.campaign.name = name
    move.campaign.save(update_fields=["name"])
    return move.campaign.id


@command(By.GM, answers=entities.Table)
def set_option(move: Move, *, key: Key, enabled: bool) -> str:
    """Turn one of the game's Options on or off. One that opens a secret applies from the next deal or roll.

    Args:
        key: The Option, as `Table.options` lists it.
        enabled: Whether it is to be on.
    """
    option = next((option for option in game_of(move).options if option.key == key), None)
    if option is None:
        raise Refusal(Code.UNKNOWN_OPTION, "key", option=key)
    if option.is_on(move.campaign) != enabled:
        move.campaign.options[key] = enabled
        move.campaign.save(update_fields=["options"])
        move.log(
            OptionSet(key=key, label=option.label, enabled=enabled),
            EVERYONE,
            replaced={"enabled": not enabled},
        )
        game_of(move).option_changed(move, option)
    return move.campaign.id


@command(By.GM, answers=entities.Table)
def archive_campaign(move: Move) -> str:
    """Make the campaign read-only, between sessions. Everyone can still read it, but nobody can play or join."""
    if move.campaign.session_id:
        raise Refusal(Code.END_SESSION_FIRST)
    move.campaign.archived_at = timezone.now()
    move.campaign.save(update_fields=["archived_at"])
    move.log(CampaignArchived(), EVERYONE)
    return move.campaign.id


@command(By.GM, answers=entities.Table)
def unarchive_campaign(move: Move) -> str:
    """Bring an archived campaign back into play."""
    if move.campaign.archived_at is None:
        raise Refusal(Code.ALREADY_SO)
    move.campaign.archived_at = None
    move.campaign.save(update_fields=["archived_at"])
    move.log(CampaignUnarchived(), EVERYONE)
    return move.campaign.id
