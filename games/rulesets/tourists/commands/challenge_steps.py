"""How the log folds a Challenge into one item."""

from games.engine.log.events import Mention
from games.engine.log.topics import LogStep, StepRole


def challenge_step(pc: Mention, role: StepRole) -> LogStep:
    """Stored events do not name their Challenge. A PC has one open at a time, so the PC and its opening tell which."""
    return LogStep(key=pc.id, role=role)
