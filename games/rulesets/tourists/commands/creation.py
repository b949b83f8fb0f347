"""Making a PC. Each step is saved by itself, and the sheet is a draft until it is finished."""

from django.utils.translation import gettext

from games.core.refusals import Refusal, refuse_any
from games.engine.checks import control_needed
from games.engine.log.audiences import EVERYONE, sheet_readers
from games.engine.log.events import Event, LogPart, Mention, event, mention, words
from games.engine.moves import By, Move, command
from games.engine.shapes import ID
from games.features.characters.commands.attendance import greet
from games.models import Placement
from games.rulesets.tourists import entities
from games.rulesets.tourists.checks import sheets as checks
from games.rulesets.tourists.commands.oracle import (
    OracleCard,
    announce_personal_cards,
    from_a_whole_deck,
    read_aloud,
    read_cards,
)
from games.rulesets.tourists.entities.cards import Card
from games.rulesets.tourists.limits import CardKey, Rung
from games.rulesets.tourists.models import Sheet
from games.rulesets.tourists.rules.cards import LaidCard, Suit
from games.rulesets.tourists.rules.codes import TouristCode
from games.rulesets.tourists.rules.sheet import CreationPrompt, SheetStage, attributes_in_order
from games.rulesets.tourists.state.play import Play


@event("{character} now has {summary}.")
class AttributesSet(Event):
    """A reopened sheet has new Attributes."""

    character: Mention
    "The PC."
    scores: list[int]
    "Rock, Paper, Blades, Serpent and Unknown."

    @property
    def summary(self) -> list[LogPart]:
        return [words(f"{gettext(suit.title())} {score}") for suit, score in zip(Suit, self.scores, strict=True)]


@event("The deck ranks the Attributes of {character}, from 5 down to 1: {cards}.")
class AttributesDrawn(Event):
    """A PC's Attributes were handed out in the order in which the suits came off the deck."""

    character: Mention
    "The PC."
    cards: list[Card]
    "The first card of each suit."


@event("{actor} drew for the {about} of {character}. {spread}")
class CreationCardDrawn(Event):
    """The oracle gave a prompt for a new PC."""

    character: Mention
    "The PC."
    prompt: CreationPrompt
    "What it was asked about."
    oracle_card: OracleCard
    "The answer."

    borrows_words = True

    @property
    def about(self) -> LogPart:
        return words(gettext(self.prompt.lower()))

    @property
    def spread(self) -> tuple[Card | LogPart, ...]:
        return read_aloud([self.oracle_card])


@event("{card} is now the personal card of {character}.")
class PersonalCardChosen(Event):
    """A PC has a new personal card."""

    character: Mention
    "The PC."
    card: Card
    "The card."


@event("{character} is ready to travel.")
class TouristFinished(Event):
    """A PC's sheet is finished."""

    character: Mention
    "The PC."


def own_sheet(move: Move, character_id: str) -> tuple[Play, Placement, Sheet]:
    play = Play(move.table)
    pc = play.pc(move.viewer, character_id)
    refuse_any(control_needed(move.viewer, pc))
    return play, pc, play.sheets[character_id]


def scores_of(sheet: Sheet) -> dict[str, int | None]:
    return {suit.lower(): sheet.score(suit) for suit in Suit}


def save_attributes(play: Play, sheet: Sheet) -> None:
    sheet.save()
    # The terms that the GM is looking at may show one of these numbers.
    for challenge in play.open_challenges():
        if challenge.character_id == sheet.character_id and challenge.score is None:
            challenge.save_revision()


@command(By.GM_OR_PLAYER, answers=entities.TouristSheet)
def set_attributes(
    move: Move,
    *,
    character_id: ID,
    rock: Rung | None = None,
    paper: Rung | None = None,
    blades: Rung | None = None,
    serpent: Rung | None = None,
    unknown: Rung | None = None,
    exchange: bool = False,
) -> str:
    """Give Attributes their numbers by choice, on a draft or a reopened sheet. One that is left out stays as it is.

    Args:
        character_id: Your PC.
        rock: Stability, authority and strength.
        paper: Knowledge, deduction and riches.
        blades: Violence and change.
        serpent: Speed, stealth, deception and survival.
        unknown: Imagination, intuition and perception.
        exchange: Keep each number to one Attribute. Another that had the number gets the one given up, or none.
    """
    play, pc, sheet = own_sheet(move, character_id)
    refuse_any(checks.cannot_rewrite(play, pc))
    replaced = scores_of(sheet)
    for suit, score in zip(Suit, (rock, paper, blades, serpent, unknown), strict=True):
        if score is None:
            continue
        if exchange and (other := next((each for each in Suit if sheet.score(each) == score), None)):
            sheet.set_score(other, sheet.score(suit))
        sheet.set_score(suit, score)
    save_attributes(play, sheet)
    if not sheet.is_draft and scores_of(sheet) != replaced:
        changed = AttributesSet(character=mention(pc), scores=[sheet.score(suit) or 0 for suit in Suit])
        move.log(changed, sheet_readers(pc), about=pc, replaced=replaced)
    return entities.sheet_id(character_id)


@command(By.GM_OR_PLAYER, answers=entities.TouristSheet)
def draw_attributes(move: Move, *, character_id: ID) -> str:
    """Let the deck hand out the Attributes: 5 to the first suit that comes off it, down to 1 for the last.

    Args:
        character_id: Your PC, whose sheet is a draft or reopened.
    """
    play, pc, sheet = own_sheet(move, character_id)
    refuse_any(checks.cannot_rewrite(play, pc))
    firsts: dict[Suit, LaidCard] = {}
    for laid in from_a_whole_deck(move, play):
        if laid.card.suit:
            firsts.setdefault(laid.card.suit, LaidCard(laid.card))
        if len(firsts) == len(Suit):
            break
    drawn = AttributesDrawn(character=mention(pc), cards=[Card.of(laid) for laid in firsts.values()])
    move.log(drawn, sheet_readers(pc), about=pc, replaced=scores_of(sheet))
    announce_personal_cards(move, play, firsts.values(), sheet_readers(pc))
    for suit, score in attributes_in_order(list(firsts)).items():
        sheet.set_score(suit, score)
    save_attributes(play, sheet)
    return entities.sheet_id(character_id)


@command(By.GM_OR_PLAYER, answers=entities.TouristSheet)
def draw_creation_card(move: Move, *, character_id: ID, prompt: CreationPrompt) -> str:
    """Ask the oracle about a new PC's past, present or quest. Asking again replaces the answer.

    Args:
        character_id: Your PC, whose sheet is a draft or reopened.
        prompt: What to ask about.
    """
    play, pc, sheet = own_sheet(move, character_id)
    refuse_any(checks.cannot_rewrite(play, pc))
    laid = next(from_a_whole_deck(move, play))
    drawn = CreationCardDrawn(character=mention(pc), prompt=prompt, oracle_card=read_cards(move, [laid])[0])
    move.log(drawn, EVERYONE, about=pc, replaced={"draw": sheet.creation_draws.get(prompt)})
    announce_personal_cards(move, play, [laid])
    sheet.creation_draws[prompt.value] = {"card": laid.card.key, "reversed": laid.reversed}
    sheet.save()
    return entities.sheet_id(character_id)


@command(By.GM_OR_PLAYER, answers=entities.TouristSheet)
def choose_personal_card(move: Move, *, character_id: ID, card_key: CardKey | None = None) -> str:
    """Choose the card that stands for your PC. Whenever it is drawn face up, the table is told.

    Args:
        character_id: Your PC.
        card_key: Any card of the campaign's deck. Leave it out to have one drawn.
    """
    play, pc, sheet = own_sheet(move, character_id)
    card = play.pack.card(card_key) if card_key else next(from_a_whole_deck(move, play)).card
    if card is None:
        raise Refusal(TouristCode.CARD_NOT_IN_DECK, "card_key")
    if not sheet.is_draft and card.key != sheet.personal_card:
        chosen = PersonalCardChosen(character=mention(pc), card=Card.of(card))
        move.log(chosen, EVERYONE, about=pc, replaced={"personal_card": sheet.personal_card})
    sheet.personal_card = card.key
    sheet.save()
    return entities.sheet_id(character_id)


@command(By.GM_OR_PLAYER, answers=entities.TouristSheet)
def finish_tourist(move: Move, *, character_id: ID) -> str:
    """Finish a sheet that has five Attributes and a Weakness. In a running session the PC is dealt their Sleeve.

    Args:
        character_id: Your PC.
    """
    play, pc, sheet = own_sheet(move, character_id)
    refuse_any(checks.cannot_finish(play, pc))
    move.log(TouristFinished(character=mention(pc)), EVERYONE, about=pc, replaced={"stage": sheet.stage})
    sheet.stage = SheetStage.FINISHED
    sheet.save()
    greet(move, [pc])
    return entities.sheet_id(character_id)
