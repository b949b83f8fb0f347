"""Finds every message that the server can put before a person, without GNU gettext's tools."""

import ast
import re
from collections.abc import Iterator
from enum import Enum
from pathlib import Path
from typing import Any, get_args, get_type_hints

from django.urls import get_resolver
from django.utils.translation.template import templatize

from games.admin.cast import label_in_english
from games.admin.labels import labels_of
from games.admin.site import site
from games.api.schema.codes import every_code
from games.core.game_packages import PACKAGES
from games.core.languages import ENGLISH, WORDED_PARAMS, speaking
from games.engine.discovery import game_modules
from games.engine.log.events import event_kinds, word_of
from games.engine.registry import game_for

Message = tuple[str, str]
"""The English, with its plural if it has one."""

_ROOT = Path(__file__).parent.parent
# Functions that take the table's own words, with the places of those arguments.
_TAKES_WORDS: dict[str, tuple[int, ...]] = {
    **dict.fromkeys(("_", "gettext", "gettext_lazy", "gettext_noop", "Phrase", "event"), (0,)),
    **dict.fromkeys(("Rate", "Sockets", "Kind", "Failure", "malformed", "must_be"), (0,)),
    **dict.fromkeys(("no_room", "fault", "_bad"), (1,)),
    **dict.fromkeys(("ensure_room", "row_fault"), (2,)),
}
_IN_TEMPLATE = re.compile(r"""\bgettext\(u?('(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")\)""")


def messages() -> list[Message]:
    get_resolver().url_patterns  # noqa: B018 - This imports every module that declares an admin page.
    with speaking(ENGLISH):
        found = dict.fromkeys((*_in_templates(), *_declared()), "")
    for text, plural in _in_python():
        found[text] = plural or found.get(text, "")
    return sorted(message for message in found.items() if message[0])


def _literals(node: ast.expr) -> Iterator[str]:
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node.value
    elif isinstance(node, ast.IfExp):
        yield from _literals(node.body)
        yield from _literals(node.orelse)


def _in_python() -> Iterator[Message]:
    for path in _ROOT.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if not isinstance(node, ast.Call):
                continue
            name: str = getattr(node.func, "id", "") or getattr(node.func, "attr", "")
            if name == "ngettext":
                yield from zip(_literals(node.args[0]), _literals(node.args[1]), strict=True)
            given = [node.args[place] for place in _TAKES_WORDS.get(name, ()) if place < len(node.args)]
            if name == "Refusal":
                given += [keyword.value for keyword in node.keywords if keyword.arg in WORDED_PARAMS]
            for argument in given:
                if isinstance(argument, ast.JoinedStr) and name not in ("Phrase", "Failure"):
                    raise ValueError(f"{path}, line {node.lineno}: an f-string cannot be translated. Use a Phrase.")
                yield from ((text, "") for text in _literals(argument))


def _in_templates() -> Iterator[str]:
    for path in _ROOT.rglob("templates/**/*.html"):
        yield from map(ast.literal_eval, _IN_TEMPLATE.findall(templatize(path.read_text(encoding="utf-8"))))


def _declared() -> Iterator[str]:
    """What reaches gettext as a variable."""
    yield from (code.value for code in every_code())
    for kind in filter(_is_ours, event_kinds().values()):
        for name, hint in get_type_hints(kind).items():
            if f"{{{name}}}" in kind.template:
                yield from (word_of(member) for enum in _enums_in(hint) for member in enum)
    for ruleset in PACKAGES:
        game = game_for(ruleset)
        yield from (text for option in game.options for text in (option.label, option.description))
        yield from map(label_in_english, game.sheet_fields)
    yield from (text for module in game_modules("wording") for text in module.words())
    for owner, name in labels_of(site):
        yield str(getattr(owner, name))
    for model in site._registry:
        yield from (str(label) for column in model._meta.fields for _, label in column.flatchoices)


def _is_ours(kind: type) -> bool:
    return kind.__module__.startswith("games.")


def _enums_in(hint: Any) -> Iterator[type[Enum]]:
    if isinstance(hint, type) and issubclass(hint, Enum):
        yield hint
    for part in get_args(hint):
        yield from _enums_in(part)
