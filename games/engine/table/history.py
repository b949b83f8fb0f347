"""`Campaign.last_written`: how another process learns which rows the last few moves changed.

It has a line for each move, newest first: a random stamp, and then `app.model:id` for each row. The stamp tells a
version from one of the same number that was rolled back.
"""

from collections import defaultdict

from django.apps import apps
from django.db.models import Model

from games.engine.table.changeset import Changeset
from games.engine.table.rows import Changes
from games.engine.table.state import TableState
from games.models import new_id

MOVES_KEPT = 16
MOST_ROWS_LISTED = 100


def extended(changeset: Changeset) -> str:
    """If the move's rows cannot be listed, the earlier lines are dropped, so that no cached table leads here."""
    rows = [f"{model._meta.label_lower}:{row_id}" for model, ids in changeset.rows.items() for row_id in ids]
    if not changeset.complete or len(rows) > MOST_ROWS_LISTED:
        return new_id()
    return "\n".join([" ".join([new_id(), *rows]), *changeset.before.last_written.split("\n")[: MOVES_KEPT - 1]])


def changes_since(table: TableState, version: int, last_written: str) -> Changes | None:
    """None if they are not known."""
    lines, moves = last_written.split("\n"), version - table.version
    if not 0 < moves < len(lines) or lines[moves] != table.last_written.partition("\n")[0]:
        return None
    changes: dict[type[Model], dict[str, None]] = defaultdict(dict)
    for line in lines[:moves]:
        for label, row_id in (row.split(":") for row in line.split()[1:]):
            changes[apps.get_model(label)][row_id] = None
    return changes
