"""Turns a file's bytes into text. Every importer of text does so here."""

from dataclasses import dataclass

import chardet
from django.utils.translation import gettext

from games.core.refusals import Code, Refusal

# What editors and spreadsheet programs save. With the DOS and mainframe code pages too, short files are misread.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *(f"cp{page}" for page in (874, 932, 949, *range(1250, 1259))),
    *("mac-roman", "gb18030", "big5", "euc-jp", "koi8-r"),
)


@dataclass(frozen=True)
class Decoded:
    text: str
    encoding: str

    @property
    def is_guess(self) -> bool:
        """Unicode can be told for certain, and the older encodings cannot."""
        return not self.encoding.lower().startswith(("ascii", "utf"))


def doubt_about(encoding: str) -> str:
    """What a preview says of an encoding that was guessed."""
    doubt = gettext("The text is read as {encoding}. If its letters look wrong, save the file as UTF-8.")
    return doubt.format(encoding=encoding)


def decode(data: bytes, errors: str = "replace") -> Decoded | None:
    """None if the file is not text. One with nothing in it is refused."""
    encoding = chardet.detect(data, max_bytes=len(data) or 1, include_encodings=_ENCODINGS)["encoding"]
    if encoding is None:
        return None
    text = data.decode(encoding, errors)
    if not text or text.isspace():
        raise Refusal(Code.FILE_EMPTY, "file")
    return Decoded(text, encoding)
