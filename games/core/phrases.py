"""English that can be translated later, once its reader is known. Pure, so that a game's rules can use it."""

from collections.abc import Iterable
from typing import Self


class Phrase(str):
    """It is its English text, which programs get, and it remembers what it was made from, for `translated`."""

    template: str
    values: dict[str, object]

    def __new__(cls, template: str, /, **values: object) -> Self:
        phrase = super().__new__(cls, template.format_map(values) if values else template)
        phrase.template, phrase.values = template, values
        return phrase


def listed(items: Iterable[str]) -> Phrase:
    """The items joined by commas, or "none" if there are none."""
    values = {f"item{index}": item for index, item in enumerate(items)}
    return Phrase(", ".join(f"{{{name}}}" for name in values), **values) if values else Phrase("none")
