"""What the log says of Compels."""

from django.utils.translation import gettext

from games.engine.log.events import Event, Mention, event
from games.engine.log.topics import MECHANICS, STORY, LogStep, StepRole
from games.engine.shapes import ID
from games.rulesets.tourists.entities.cards import Card


@event(
    "{offerer} played {card} to make life easier for {targets}. Since “{aspect}”, chances are that {narration}",
    topics=STORY | MECHANICS,
)
class CompelOffered(Event):
    """Someone offered a Compel."""

    compel_id: ID
    "The Compel."
    offerer: Mention
    "The PC whose card it is, or the GM's seat."
    aspect: Mention
    "The Aspect."
    card: Card
    "The card."
    targets: list[Mention]
    "Whom or what it falls on."
    harder: bool
    "Whether it makes life harder."
    narration: str
    "What follows."

    def sentence(self) -> str:
        if not self.harder:
            return super().sentence()
        return gettext(
            "{offerer} played {card} to make life harder for {targets}. Since “{aspect}”, chances are that {narration}"
        )

    def step(self) -> LogStep:
        return LogStep(key=self.compel_id, role=StepRole.OPENING)


@event("{character} accepts the Compel.", topics=STORY | MECHANICS)
class CompelAnswered(Event):
    """A player answered a Compel on their PC."""

    compel_id: ID
    "The Compel."
    character: Mention
    "The PC."
    accepted: bool
    "The answer. One rejection ends the Compel."

    def sentence(self) -> str:
        return (
            super().sentence() if self.accepted else gettext("{character} rejects the Compel, and its card goes back.")
        )

    def step(self) -> LogStep:
        return LogStep(key=self.compel_id, role=StepRole.DETAIL)


@event("[{card} goes to the Sleeve of {recipient}. ]It is true: {narration}", topics=STORY | MECHANICS)
class CompelCameTrue(Event):
    """A Compel was accepted by all who had to, or needed no answer."""

    compel_id: ID
    "The Compel."
    narration: str
    "What is now true."
    card: Card
    "Its card."
    recipient: Mention | None
    "The PC whose Sleeve got the card. Null when it went to the deck."
    answered: bool
    "Whether anyone had to accept it."

    def sentence(self) -> str:
        return super().sentence() if self.answered else gettext("And so it is.")

    def step(self) -> LogStep:
        return LogStep(key=self.compel_id, role=StepRole.OUTCOME)


@event("{actor} withdrew the Compel on “{aspect}”.", topics=STORY | MECHANICS)
class CompelCalledOff(Event):
    """A Compel was withdrawn by its offerer, or cancelled."""

    compel_id: ID
    "The Compel."
    aspect: Mention
    "Its Aspect."
    withdrawn: bool
    "Whether its offerer withdrew it."

    def sentence(self) -> str:
        if self.withdrawn:
            return super().sentence()
        return gettext("The Compel on “{aspect}” is cancelled. Its card goes back to where it came from.")

    def step(self) -> LogStep:
        return LogStep(key=self.compel_id, role=StepRole.OUTCOME)
