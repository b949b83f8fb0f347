"""Emphasis in talk: `*italic*`, `**bold**` and `***both***`, within one line. Nothing else is markup."""

import re
from collections.abc import Iterator

# Asterisks that touch a letter or a digit on the outside, as in 2*3*4, are only asterisks.
_MARKED = re.compile(r"(?<![0-9A-Za-z*])(\*{1,3})([^\s*](?:[^*\n]*[^\s*])?)\1(?![0-9A-Za-z*])")


def runs(text: str) -> Iterator[tuple[str, int]]:
    """Each stretch of the text, with the number of asterisks that were on each side of it."""
    position = 0
    for found in _MARKED.finditer(text):
        if found.start() > position:
            yield text[position : found.start()], 0
        yield found[2], len(found[1])
        position = found.end()
    if position < len(text):
        yield text[position:], 0
