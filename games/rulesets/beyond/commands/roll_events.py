"""How the log tells a roll. An entry that players can read never holds a hidden number."""

from django.utils.translation import gettext, ngettext

from games.engine.log.audiences import Audience, unless_secret
from games.engine.log.events import Event, LogPart, Mention, event, mention, words
from games.engine.log.topics import MECHANICS, STORY, LogStep, StepRole
from games.engine.moves import Move
from games.engine.shapes import ID, interface
from games.rulesets.beyond.entities.play import ThrownDie
from games.rulesets.beyond.models import Roll
from games.rulesets.beyond.rules.rolls import RollHint, RollVerdict, ThrowCause
from games.rulesets.beyond.rules.tropes import TropeRank


@interface
class RollEvent(Event):
    """A step of a roll."""

    roll_id: ID
    "The roll."
    character: Mention
    "Who rolls."

    def step(self) -> LogStep:
        role = StepRole.DETAIL
        if isinstance(self, RollCalled | RollPresented):
            role = StepRole.TERMS
        elif isinstance(self, RollWaived | RollRefused | RollWithdrawn | RollCancelled | DieKept | DieThrown):
            role = StepRole.DETAIL if isinstance(self, DieThrown) and not self.verdict else StepRole.OUTCOME
        return LogStep(key=self.roll_id, role=role)


def tell(move: Move, roll: Roll, kind: type[RollEvent], audience: Audience | None = None, **values: object) -> None:
    told = kind(roll_id=roll.id, character=mention(roll.placement), **values)
    move.log(told, audience or unless_secret(roll.private), about=roll.placement)


def _needs(target_number: int | None, impossible: bool | None) -> LogPart:
    if target_number is None:
        return words(gettext("a hidden number"))
    if impossible:
        return words(gettext("a 20, for the task is impossible"))
    return words(gettext("a 20") if target_number == 20 else gettext("%d or more") % target_number)


@event("{actor} calls on {character} to roll: {call}", topics=STORY | MECHANICS)
class RollCalled(RollEvent):
    """The GM called for a roll."""

    call: str
    "What the GM said."


@event(
    "{character} tries: “{attempt}”[, attacking {target}][, as “{trope}” ({rank})].[ {argument}]",
    topics=STORY | MECHANICS,
)
class RollPresented(RollEvent):
    """A character attempts something."""

    attempt: str
    "What they attempt."
    trope: str
    "The trope. Empty for none."
    rank: TropeRank | None
    "Its rank."
    argument: str
    "Why it fits."
    target: Mention | None
    "Whom they attack."


@event("{character} needs {needs}.[ {line}]")
class RollAgreed(RollEvent):
    """The Target Number was set."""

    target_number: int | None
    "The least die that succeeds. Null if it is hidden."
    impossible: bool | None
    "Whether only a 20 overcomes it. Null if that is hidden."
    trope_denied: bool
    "Whether the roll goes without the trope."
    line: str
    "What the GM said."

    @property
    def needs(self) -> LogPart:
        return _needs(self.target_number, self.impossible)

    def sentence(self) -> str:
        if self.trope_denied:
            return gettext("The trope does not fit, but {character} may roll, and needs {needs}.[ {line}]")
        return super().sentence()


@event("Behind the screen: {character} needs {needs}.")
class TargetNumberTold(RollEvent):
    """A hidden Target Number: noted for the GM alone, or revealed to the table."""

    target_number: int
    "The least die that succeeds."
    impossible: bool
    "Whether only a 20 overcomes it."
    revealed: bool
    "Whether the table is told."

    @property
    def needs(self) -> LogPart:
        return _needs(self.target_number, self.impossible)

    def sentence(self) -> str:
        return gettext("{actor} reveals that {character} needed {needs}.") if self.revealed else super().sentence()


@event("No roll is needed: {character} simply does it.[ {line}]", topics=STORY | MECHANICS)
class RollWaived(RollEvent):
    """The attempt simply happens."""

    line: str
    "What the GM said."


@event("{actor} rules out what {character} tried.[ {line}]", topics=STORY | MECHANICS)
class RollRefused(RollEvent):
    """The GM refused the attempt."""

    line: str
    "What the GM said."


@event("{character} thinks better of it, and does not roll.", topics=STORY | MECHANICS)
class RollWithdrawn(RollEvent):
    """The player took the attempt back before throwing."""


@event("The roll of {character} is cancelled.", topics=STORY | MECHANICS)
class RollCancelled(RollEvent):
    """An open roll was cancelled: by the GM, a knockout, going away, or the session's end."""


@event("{actor}, on the roll of {character}: {line}", topics=STORY | MECHANICS)
class RollCommented(RollEvent):
    """The GM added a line of their own."""

    line: str
    "What the GM said."


@event("The blow of {character} leaves no bruise on {target}.")
class BruiseSpared(RollEvent):
    """A successful attack dealt no bruise: the GM said no, or its target was already down or gone."""

    target: Mention
    "Whom it attacked."


def _verdict(verdict: RollVerdict) -> str:
    return {
        RollVerdict.CRITICAL_FAILURE: gettext("a critical failure!"),
        RollVerdict.FAILURE: gettext("a miss."),
        RollVerdict.SUCCESS: gettext("a success."),
        RollVerdict.CRITICAL_SUCCESS: gettext("a critical success!"),
    }[verdict]


@event("{character} throws {die}", topics=STORY | MECHANICS)
class DieThrown(RollEvent):
    """The d20 was thrown."""

    die: ThrownDie
    "The throw."
    rerolls_left: int
    "How many rerolls are left."
    verdict: RollVerdict | None
    "How the roll came out, if this throw made it final."

    def sentence(self) -> str:
        opening = {
            ThrowCause.FIRST: super().sentence(),
            ThrowCause.REROLL: gettext("{character} rerolls, and throws {die}"),
            ThrowCause.OVERTURN: gettext("{character} spends a Hero Point to strike out the 1, and throws {die}"),
            ThrowCause.ANOTHER_TRY: gettext("{character} spends a Hero Point on another try, and throws {die}"),
            ThrowCause.AFRESH: gettext("{character} spends a Hero Point to start afresh, and throws {die}"),
        }[self.die.cause]
        if self.verdict:
            return f"{opening}: {_verdict(self.verdict)}"
        left = ngettext("with %d reroll left.", "with %d rerolls left.", self.rerolls_left) % self.rerolls_left
        hint = {
            None: "",
            RollHint.GOING_BADLY: gettext(" It is going badly."),
            RollHint.HARD_TO_TELL: gettext(" It is hard to tell."),
            RollHint.GOING_WELL: gettext(" It is going well."),
        }[self.die.hint]
        return f"{opening}, {left}{hint}"


@event("{character} keeps the {die}", topics=STORY | MECHANICS)
class DieKept(RollEvent):
    """The player kept a die, which makes the roll final."""

    die: ThrownDie
    "The die."
    verdict: RollVerdict
    "How the roll came out."

    def sentence(self) -> str:
        return f"{super().sentence()}: {_verdict(self.verdict)}"


@event("{actor} voids the {die} that {character} threw.[ {reason}]")
class DieVoided(RollEvent):
    """The GM voided a roll's last die. The roll stands as it did before that throw."""

    die: ThrownDie
    "The die."
    reason: str
    "Why."
