"""A note's title as a file's name. One that no file can have is kept in the front matter, as `ndt-title`."""

import json
import re
from contextlib import suppress

from games.core.markdown_comments import split_front_matter

_LONGEST_NAME_BYTES = 120
# What Windows bars in a name, and what Obsidian cannot link to.
_BARRED = re.compile(r'[<>:"/\\|?*#^\[\]\x00-\x1f]')
_RESERVED = re.compile(r"(con|prn|aux|nul|com\d|lpt\d|thumbs\.db|desktop\.ini|__macosx)(\..*)?|.*\.excalidraw", re.I)
_TITLE = re.compile(r"^ndt-title:[ \t]*(.*)\n", re.MULTILINE)
_EMPTY_BLOCK = "---\n---\n"


def file_name_for(title: str) -> str:
    name = " ".join(_BARRED.sub(" ", title).split())
    name = name.encode()[:_LONGEST_NAME_BYTES].decode(errors="ignore").strip(". ")
    return f"_{name}_" if not name or _RESERVED.fullmatch(name) else name


def with_title(text: str, title: str) -> str:
    line = f"ndt-title: {json.dumps(title, ensure_ascii=False)}\n"
    if split_front_matter(text)[0]:
        opening, rule, rest = text.partition("---")
        return f"{opening}{rule}\n{line}{rest.partition(chr(10))[2]}"
    return f"---\n{line}---\n{text}"


def take_title(text: str) -> tuple[str, str]:
    """The title that `with_title` put there, if any, and the text without it."""
    found = _TITLE.search(split_front_matter(text)[0])
    if not found:
        return "", text
    title = found[1].strip()
    # Obsidian rewrites properties, and leaves out the quotation marks that YAML does not need.
    if title.startswith('"'):
        with suppress(ValueError):
            title = json.loads(title)
    elif title.startswith("'"):
        title = title[1:-1].replace("''", "'")
    return title, (text[: found.start()] + text[found.end() :]).removeprefix(_EMPTY_BLOCK)
