"""Keeps one person's rewording from silently replacing another's."""

from games.core.refusals import Code, Refusal


def ensure_unchanged(field: str, *, was: str | None, now: str, new: str) -> None:
    """`was` is what the writer began from, if they said. The refusal holds the text as it is now."""
    if was is not None and now not in (was, new):
        raise Refusal(Code.TEXT_CHANGED, field, text=now)
