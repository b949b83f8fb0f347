"""What every game stores."""

from games.models.admissions import Admission
from games.models.api_tokens import ApiAccess, ApiToken, ConnectCode
from games.models.bookmarks import Bookmark
from games.models.campaigns import Campaign, Invite, Role, Seat
from games.models.casts import CastMember, SceneAttachment, Showing, Track
from games.models.character_offers import CharacterOffer
from games.models.characters import Character, CharacterKind, EarlierText, Placement, Presence, SheetText
from games.models.fog import FloorPlan, FogChange, FogTile
from games.models.links import LinkPurpose, SignInLink
from games.models.log import BareReceipt, LogEntry, Receipt, Undoer
from games.models.maps import Drawing, DrawingKind, GridKind, Ink, Map, MapToken
from games.models.notes import KeptNote, KeptNotePicture, Note, NotePicture
from games.models.notifications import DiscordPing, OpenTab, PushMessage, PushSubscription, PushTopic
from games.models.people import ServerPolicy, User
from games.models.pictures import Picture
from games.models.recipients import Recipient
from games.models.rounds import Round, Turn
from games.models.rows import CampaignRow, Castable, Row, choices_of, new_id
from games.models.safety import Boundary, BoundaryKind
from games.models.seat_requests import SeatRequest
from games.models.story import GameSession, Scene
from games.models.television import TelevisionCamera
from games.models.webhooks import Webhook, WebhookKind, WebhookMessage

__all__ = [
    "Admission",
    "ApiAccess",
    "ApiToken",
    "BareReceipt",
    "Bookmark",
    "Boundary",
    "BoundaryKind",
    "Campaign",
    "CampaignRow",
    "CastMember",
    "Castable",
    "Character",
    "CharacterKind",
    "CharacterOffer",
    "ConnectCode",
    "DiscordPing",
    "Drawing",
    "DrawingKind",
    "EarlierText",
    "FloorPlan",
    "FogChange",
    "FogTile",
    "GameSession",
    "GridKind",
    "Ink",
    "Invite",
    "KeptNote",
    "KeptNotePicture",
    "LinkPurpose",
    "LogEntry",
    "Map",
    "MapToken",
    "Note",
    "NotePicture",
    "OpenTab",
    "Picture",
    "Placement",
    "Presence",
    "PushMessage",
    "PushSubscription",
    "PushTopic",
    "Receipt",
    "Recipient",
    "Role",
    "Round",
    "Row",
    "Scene",
    "SceneAttachment",
    "Seat",
    "SeatRequest",
    "ServerPolicy",
    "SheetText",
    "Showing",
    "SignInLink",
    "TelevisionCamera",
    "Track",
    "Turn",
    "Undoer",
    "User",
    "Webhook",
    "WebhookKind",
    "WebhookMessage",
    "choices_of",
    "new_id",
]
