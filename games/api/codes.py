"""Every error code, whichever modules this process happens to have imported."""

from games.exchange.kinds import load_kinds
from games.refusals import ErrorCode


def every_code() -> list[ErrorCode]:
    # Imported late: building the schema imports this module.
    from games.api.schema import get_schema

    get_schema()
    load_kinds()
    ours = (area for area in ErrorCode.__subclasses__() if area.__module__.startswith("games."))
    return sorted((code for area in ours for code in area), key=lambda code: code.name)
