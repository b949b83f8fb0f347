"""The part of a log that has one topic."""

from django.db.models import QuerySet

from games.engine.log.events import event_kinds
from games.engine.log.topics import LogTopic
from games.models import LogEntry


def on_topic(log: QuerySet[LogEntry], topic: LogTopic | None) -> QuerySet[LogEntry]:
    """What was undone is left out, since the entry that says so may have another topic."""
    if topic is None:
        return log
    # Excluded, and not picked, so that the database walks the log in its order and sorts nothing.
    others = [name for name, kind in event_kinds().items() if topic not in kind.topics]
    return log.exclude(kind__in=others).filter(undone=False)
