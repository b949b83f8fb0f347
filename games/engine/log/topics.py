"""How a reader sorts the log: by topic, and with the steps of one roll or Challenge as one item."""

from enum import StrEnum

from games.engine.shapes import shape


class LogTopic(StrEnum):
    """What an entry is about. It may have several topics. An entry about seats, settings or preparation has none."""

    STORY = "STORY"
    TALK = "TALK"
    MECHANICS = "MECHANICS"


Topics = frozenset[LogTopic]

NO_TOPIC: Topics = frozenset()
STORY: Topics = frozenset({LogTopic.STORY})
TALK: Topics = frozenset({LogTopic.TALK})
MECHANICS: Topics = frozenset({LogTopic.MECHANICS})


class StepRole(StrEnum):
    """OPENING begins a new item, even under a key that was used before. TERMS restates what is attempted."""

    OPENING = "OPENING"
    TERMS = "TERMS"
    DETAIL = "DETAIL"
    OUTCOME = "OUTCOME"


@shape
class LogStep:
    """An entry's place in a roll, a Challenge or a Compel, which a client may fold into one item."""

    key: str
    "Opaque. The steps of one item share it."
    role: StepRole
    "What this step tells."
