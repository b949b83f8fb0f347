"""Comments in a note's Markdown, which only its author may read."""

import re

# Code comes first, and is kept: a comment's marks mean nothing inside it.
# A comment that is not closed runs to the end, since readers get the text while it is being typed.
_CODE_OR_COMMENT = re.compile(
    r"""
    (?P<code> ^(?P<fence>```|~~~)[^\n`]*\n .*? ^(?P=fence) | `[^`\n]+` )
    | %% .*? (?:%%|\Z)
    | <!-- .*? (?:-->|\Z)
    | ^[ ]{0,3} \[[^\]\n]{0,20}\]: [ ]* (?:\#|<>) [ ]+ [("'] [^\n]*
    """,
    re.DOTALL | re.MULTILINE | re.VERBOSE,
)


def without_comments(text: str) -> str:
    """Leaves out Obsidian's `%%…%%`, HTML's `<!-- … -->`, and lines such as `[//]: # (…)`."""
    shown = _CODE_OR_COMMENT.sub(lambda found: found["code"] or "", text)
    return text if shown == text else shown.rstrip()
