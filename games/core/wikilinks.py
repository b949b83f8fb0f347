"""The syntax of `[[Name]]` and `[[Name|other words]]` in a note, as Obsidian has it. Pure."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from games.core.markdown_comments import CODE

_CODE_OR_LINK = re.compile(
    CODE + r"| (?P<embed>!)? \[\[ (?P<inside>[^\[\]\n]{1,700}) (?P<end> \]\] | \]?$ )",
    re.DOTALL | re.MULTILINE | re.VERBOSE,
)
# Inside a table, the bar is escaped.
_BAR = re.compile(r"\\?\|")
# A mark with a space before it is part of the name, as in "Guard #2" and "Inn / Cellar".
_HEADING = re.compile(r"(?<=\S)#.*")
_SLASH = re.compile(r"(?<=\S)/(?=\S)")
_MARKS = re.compile(r"[\[\]|\\#^/\s]+")


@dataclass(frozen=True)
class WikiLink:
    target: str
    """What stands before the bar: a name, perhaps after folders and before a `#heading`."""
    alias: str = ""
    bar: str = "|"
    embeds: bool = False

    @property
    def path(self) -> list[str]:
        """The folders, and then the name."""
        return _SLASH.split(_HEADING.sub("", self.target).removesuffix(".md"))

    @property
    def heading(self) -> str:
        """With its `#`."""
        found = _HEADING.search(self.target)
        return found[0] if found else ""

    @property
    def words(self) -> str:
        """What a reader is shown. It depends on the text alone, so it tells nothing of what the link leads to."""
        return self.alias or self.path[-1].removeprefix("#")

    def to(self, target: str) -> "WikiLink":
        """The same words, leading elsewhere."""
        keeps_words = WikiLink(target).words == self.words
        return WikiLink(target, "" if keeps_words else self.words, self.bar, self.embeds)

    def __str__(self) -> str:
        return f"{'!' * self.embeds}[[{self.target}{self.bar + self.alias if self.alias else ''}]]"


def folded(text: str) -> str:
    return unicodedata.normalize("NFC", text.casefold()).replace("’", "'")


def name_key(name: str) -> str:
    """The same for names that differ in letter case, in spacing, or in the marks that a link cannot hold."""
    return _MARKS.sub(" ", folded(name[:700])).strip()


def writable(name: str) -> str:
    """The name without the marks that would end a link."""
    return " ".join(re.sub(r"[\[\]|\\]", " ", name).split())


def _link(found: re.Match[str]) -> WikiLink:
    target, *alias = _BAR.split(found["inside"], maxsplit=1)
    bar = "\\|" if "\\|" in found["inside"] else "|"
    return WikiLink(target.strip(), "".join(alias).strip(), bar, bool(found["embed"]))


def links_in(text: str) -> Iterator[WikiLink]:
    if "[[" in text:
        yield from (_link(found) for found in _CODE_OR_LINK.finditer(text) if found["end"] == "]]")


def replace_links(text: str, replace: Callable[[WikiLink], str | None], *, keep_unclosed: bool = True) -> str:
    """`replace` returns None to leave a link as it is. An unclosed link is one that is still being typed."""

    def replaced(found: re.Match[str]) -> str:
        if found["end"] != "]]":
            return found[0] if found["code"] or keep_unclosed else ""
        new = replace(_link(found))
        return found[0] if new is None else new

    return _CODE_OR_LINK.sub(replaced, text) if "[[" in text else text


def words_alone(text: str) -> str:
    return replace_links(text, lambda link: link.words, keep_unclosed=False)
