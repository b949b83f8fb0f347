"""Why a move of this game is refused."""

from games.core.refusals import ErrorCode


class TouristCode(ErrorCode):
    # Cards
    DECK_TOO_SHORT = "That needs {needed} from the deck, which holds {left}. The other cards are: {elsewhere}."
    CARD_NOT_YOURS = "That card is not yours to play."
    CARD_NOT_IN_DECK = "This campaign's deck has no such card."
    NO_CARD_TO_PLAY = "You have no card to play."
    TRAY_EMPTY = "Draw three cards into the tray first."

    # Sheets
    NOT_A_TOURIST = "Only a PC can do that, and {name} is not one."
    TOURIST_UNFINISHED = "{name} is still being created."
    TOURIST_FINISHED = "The sheet of {name} is finished. The GM can reopen it."
    ATTRIBUTES_MISSING = "Give each of the five Attributes a number first."
    WEAKNESS_NEEDED = "A PC needs at least one Weakness."
    ONLY_BETWEEN_SESSIONS = "That is done between two sessions, unless the GM allows more."
    PROGRESSION_SPENT = "You have done that once since the last session. The GM may allow more."
    SAME_ATTRIBUTE = "Choose two different Attributes."
    TOURIST_SHEET_MALFORMED = "This part of the sheet must be {expected}."

    # Aspects
    ASPECT_NOT_YOURS = "That Aspect is not yours to change."
    ASPECT_NOT_YOURS_TO_ADD = "You cannot put that Aspect on {name}."
    SPECIALTY_IS_THE_PLAYERS = "A Specialty is written by a player, for their own PC."
    NO_SECRETS_ON_A_PC = "An Aspect on a PC cannot be secret."
    ASPECT_ALREADY_USED = "You have already used that Aspect in this Challenge."
    NO_ASPECT_TO_USE = "There is no Aspect left for you to use."
    ASPECT_ALREADY_WRITTEN = "That has already been written as an Aspect."

    # Challenges
    CHALLENGE_ALREADY_OPEN = "{name} already faces a Challenge."
    CHALLENGE_HOLDS_SCENE = "A Challenge is still open in this scene. Settle or cancel it first."
    CHALLENGE_NOT_DEALT = "The GM has not dealt yet."
    CHALLENGE_ALREADY_DEALT = "The terms were fixed when the GM dealt."
    CHALLENGE_NOT_STOPPED = "The player has not stopped drawing."
    CHALLENGE_STOPPED = "You have stopped. You may draw on only after a Trick."
    CHALLENGE_NOT_OVER = "The Challenge has not been settled yet."
    CHALLENGE_OVER = "That Challenge is over."
    GROUP_TOO_SMALL = "Choose at least two different PCs."
    GM_SLEEVE_FIXED = "The size of the GM's Sleeve was fixed when the first of this group was dealt."
    TERM_IS_THE_GMS = "The GM states the Reach, the Risk, the Rank and how much the Challenge matters."
    ATTRIBUTE_NOT_STATED = "The Challenge needs an Attribute."
    RANK_NOT_STATED = "The Challenge needs a Rank."
    NO_SPECIALTY = "{name} has no such Specialty."
    SPECIALTY_UNANSWERED = "The GM must first agree to the Specialty, or decline it."
    NO_SPECIALTY_PROPOSED = "No Specialty waits for an answer."
    EXCUSE_DRAWN = "You drew the Excuse, which ends the drawing."
    WIPED_OUT = "The Cost has reached 5: a Wipe Out."
    TOO_LATE_TO_CONCEDE = "You can concede only before you draw or stop."
    NOTHING_TO_CONCEDE = "With no GM card on the table you cannot fail, so there is nothing to concede."
    NOTHING_TO_COVER = "There is no card to cover yet."
    CARD_NOT_ON_TOP = "That card is not on top in this Challenge. Someone may just have covered it."
    NOT_FOR_AN_ADVANTAGE = "This Challenge is not for an Advantage."
    NO_TIED_GROUP = "Only one of several groups that tie for the Effect can be picked."
    NO_COST_TO_PAY = "This Challenge cost nothing."

    # Compels
    COMPEL_NOT_WAITING = "That Compel no longer waits for an answer."
    COMPEL_NOT_ACCEPTED = "That Compel has not been accepted."
    COMPEL_NOT_YOURS = "You are not the one to do that with this Compel."
    COMPEL_ANSWER_NOT_DUE = "This Compel does not wait for an answer from {name}."
    SEVERAL_MUST_BE_PCS = "A Compel can fall on several at once only if all of them are PCs."
    RECIPIENT_NEEDED = "Name which of the PCs it falls on gets the card."

    # Undoing
    CARDS_DRAWN_SINCE = "Its cards went back to the deck, and cards have been drawn since."
    CARD_CANNOT_BE_VOIDED = "Only the last draw, a cover on top, or a dealt card before the first draw can be voided."

    NO_QUESTION_ANSWERED = "Answer at least one of the questions."
