"""Every error code, whichever modules this process happens to have imported."""

from games.core.refusals import ErrorCode
from games.engine.discovery import load_everything


def every_code() -> list[ErrorCode]:
    load_everything("exchange", "api")
    ours = (area for area in ErrorCode.__subclasses__() if area.__module__.startswith("games."))
    return sorted((code for area in ours for code in area), key=lambda code: code.name)
