"""Comments and front matter in a note's Markdown, which only its author may read."""

import re

CODE = r"(?P<code> ^(?P<fence>```|~~~)[^\n`]*\n .*? ^(?P=fence) | `[^`\n]+` )"
"""A fenced block or a span of code, for a verbose pattern with DOTALL and MULTILINE."""

# Code comes first, and is kept: a comment's marks mean nothing inside it.
# A comment that is not closed runs to the end, since readers get the text while it is being typed.
_CODE_OR_COMMENT = re.compile(
    CODE
    + r"""
    | %% .*? (?:%%|\Z)
    | <!-- .*? (?:-->|\Z)
    | ^[ ]{0,3} \[[^\]\n]{0,20}\]: [ ]* (?:\#|<>) [ ]+ [("'] [^\n]*
    """,
    re.DOTALL | re.MULTILINE | re.VERBOSE,
)
_OPENING = re.compile(r"[\s\ufeff]*---[ \t]*\n")
_CLOSING = re.compile(r"^(?:---|\.\.\.)[ \t]*(?:\n+|\Z)", re.MULTILINE)
_BLANK_LINE = re.compile(r"\n[ \t]*\n+|\Z")
_PROPERTY = re.compile(r"^[\w\"'{][^:\n]{0,100}:", re.MULTILINE)


def split_front_matter(text: str) -> tuple[str, str]:
    """The block of `name: value` lines between rules that may begin a note, and the rest.

    One that is not closed yet runs to the first blank line.
    """
    opening = _OPENING.match(text)
    end = opening and (_CLOSING.search(text, opening.end()) or _BLANK_LINE.search(text, opening.end()))
    if not opening or not end:
        return "", text
    block = text[opening.end() : end.start()]
    return ("", text) if block.strip() and not _PROPERTY.search(block) else (text[: end.end()], text[end.end() :])


def without_comments(text: str) -> str:
    """Leaves out front matter, Obsidian's `%%…%%`, HTML's `<!-- … -->`, and lines such as `[//]: # (…)`."""
    shown = _CODE_OR_COMMENT.sub(lambda found: found["code"] or "", split_front_matter(text)[1])
    return text if shown == text else shown.rstrip()
