"""Why a move is refused. Pure, so that a game's rules can refuse too."""

from enum import Enum
from typing import Any

Param = str | int | float


class ErrorCode(Enum):
    """A member's name is its stable code, and its value is the sentence, with `{params}`.

    Each area declares its own subclass, and the API's `errorCodes` lists them all.
    """

    def __init__(self, sentence: str) -> None:
        if any(member.value == sentence for member in type(self).__members__.values()):
            raise TypeError(f"Two codes share the sentence {sentence!r}, which would make them one.")


class Refusal(Exception):
    """A broken rule or bad input. Raised inside a command, it undoes the whole move."""

    def __init__(self, code: ErrorCode, field: str | None = None, **params: Param) -> None:
        super().__init__(code.value.format(**params))
        self.code = code
        self.field = field
        self.params: dict[str, Any] = params
        self.template: str = code.value

    def saying(self, template: str) -> "Refusal":
        """The same code and params, in a sentence that suits this case better. Mark it as a `Phrase`."""
        self.template, self.args = str(template), (template.format(**self.params),)
        return self


def refuse_any(*refusals: Refusal | None) -> None:
    """Raise the first refusal. The same checks, given to `offer`, tell a viewer what is legal."""
    for refusal in refusals:
        if refusal is not None:
            raise refusal


class Code(ErrorCode):
    # Input
    REQUIRED = "This cannot be left empty."
    TOO_LONG = "This may be at most {limit} characters long, and is {length}."
    BAD_CHARACTER = "This holds a character that cannot be stored ({character})."
    TOO_MANY_MARKS = "One letter may carry at most {limit} accents or other combining marks."
    FILE_EMPTY = "That file is empty."
    OUT_OF_RANGE = "This must be from {least} to {most}."
    WRONG_COUNT = "Give from {least} to {most} of these."
    LIMIT_REACHED = "There can be at most {limit} {things}."
    NOT_FOUND = "That is not at this table, or is there no longer."
    BAD_CURSOR = "That cursor does not belong to this list."
    STALE = "This has changed since you saw it. Look again first."
    REQUEST_ID_REUSED = "That request id was already used for a different move."
    REQUEST_ID_GUESSABLE = "Before you are signed in, a request id must be random and at least {least} characters long."
    BAD_REQUEST = "The request is not valid GraphQL for this server."
    CROSS_SITE = "A request with a cookie must come from this site, with its csrftoken cookie in an X-CSRFToken header."
    INTERNAL = "Something went wrong on the server."
    TOO_SLOW = "This connection fell too far behind the table. Subscribe again."

    # People
    NOT_SIGNED_IN = "Sign in, or open an invite link, first."
    NEEDS_HTTP = "This sets a cookie, so send it over HTTP and not over the socket."
    API_TOKEN_INVALID = "This API token is wrong, was revoked, or has lost its seat."
    API_TOKEN_READ_ONLY = "This API token may read, but not play."
    CONNECT_CODE_INVALID = "This code is wrong, was already used, or has expired. Get a new one at the table."
    NOT_WITH_API_TOKEN = "An API token cannot do that. Do it in the app."
    OWNER_ONLY = "Only the server's owner can do that."
    MAY_NOT_CREATE = "Only the server's owner, and people they allow, can create campaigns here."
    READY_MADE_OFF = "The server's owner has turned the ready-made campaigns off."
    READY_MADE_FULL = "Too many ready-made campaigns are open. Try again later."
    NO_WEBHOOKS_HERE = "A ready-made campaign has no webhooks. Make a campaign of your own for that."
    INVITE_INVALID = "This invite is wrong or was revoked. Ask the GM for a new link."
    LINK_INVALID = "This link was already used or has expired. Ask for a new one."
    USERNAME_TAKEN = "Someone already signs in with that name."
    WEAK_PASSWORD = "Choose a stronger password. {reason}"
    WRONG_PASSWORD = "That name and password do not match."
    WOULD_LOSE_SEATS = "This browser holds a guest's seats or characters, and would lose them. Add a password first."

    # Seats
    NO_SEAT = "You have no seat at this campaign."
    GM_ONLY = "Only the GM can do that."
    PLAYERS_ONLY = "Only a player can do that."
    SPECTATORS_WATCH = "A spectator can watch and chat, but not play."
    GM_MUST_HAND_ON = "Hand the GM's role to another seat first."
    ONE_GM = "A campaign has one GM. Hand the role on instead."
    SEAT_IS_EMBEDDED = "Nobody sits in that seat: it belongs to a link for watching, and can only be removed."
    ALREADY_YOUR_SEAT = "That seat is already yours."
    WRONG_GAME = "That move belongs to another game than this campaign's."
    UNKNOWN_OPTION = "This game has no Option called {option}."

    # Archived campaigns
    CAMPAIGN_ARCHIVED = "This campaign is archived. Its GM can bring it back in the admin site."
    END_SESSION_FIRST = "End the running session first."

    # Sessions and scenes
    NO_SESSION = "This needs a running session, which the GM starts."
    SESSION_RUNNING = "A session is already running."
    MOVES_STILL_OPEN = "Ending the session cancels what is still open: {moves}."
    SCENE_ENDED = "That scene has ended."
    SCENE_IN_PLAY = "That scene is already in play."
    NOT_SECRET = "Everyone can already see that."

    # Characters
    NOT_YOUR_CHARACTER = "Only whoever plays {name} can do that."
    NOT_PRESENT = "{name} is not present."
    ALREADY_SO = "That is so already."
    UNKNOWN_SHEET_FIELD = "This game's sheet has no field called {name}."
    SHEET_PRIVATE = "The player of {name} has not shown the table this sheet."
    TEXT_CHANGED = "This text was changed somewhere else since you began to type."
