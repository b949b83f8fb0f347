"""A sheet as JSON, for copies and files. What comes in may come from anywhere, so all of it is checked."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any, TypeVar

from django.utils.translation import gettext

from games.core.limits import Items, clean
from games.core.phrases import Phrase
from games.core.refusals import Code, Refusal
from games.models import Character, CharacterKind, clock
from games.rulesets.tourists.deck.names import name_of
from games.rulesets.tourists.limits import ASPECTS_ON_ONE_THING, AspectText, Rung, SleeveSize
from games.rulesets.tourists.models import Aspect, AspectKind, AspectOrigin, Sheet
from games.rulesets.tourists.rules.cards import CARDS_BY_KEY, Suit
from games.rulesets.tourists.rules.codes import TouristCode
from games.rulesets.tourists.rules.sheet import USUAL_SLEEVE_SIZE, CreationPrompt, SheetStage

T = TypeVar("T")
E = TypeVar("E", bound=StrEnum)

_EXPECTED: dict[type, str] = {
    dict: Phrase("an object"),
    list: Phrase("a list"),
    str: Phrase("text"),
    int: Phrase("a whole number"),
    bool: Phrase("true or false"),
}


def export_sheet(character: Character) -> dict[str, Any]:
    """A secret Aspect of an NPC is left out."""
    aspects = Aspect.objects.filter(character=character, retired_at=None, secret=False)
    exported: dict[str, Any] = {"aspects": [{"text": a.text, "kind": a.kind, "origin": a.origin} for a in aspects]}
    if sheet := Sheet.objects.filter(character=character).first():
        exported |= {
            "finished": not sheet.is_draft,
            "attributes": {suit.lower(): sheet.score(suit) for suit in Suit},
            "personalCard": sheet.personal_card or None,
            "sleeveSize": sheet.sleeve_size,
            "creationDraws": {prompt.lower(): draw for prompt, draw in sheet.creation_draws.items()},
        }
    return exported


def preview_sheet(kind: CharacterKind, data: Mapping[str, Any]) -> list[str]:
    if kind is CharacterKind.MINION:
        raise Refusal(TouristCode.TOURIST_SHEET_MALFORMED, expected="left out: this game has no minions")
    unsaved = Character(kind=kind)
    aspects = _aspects(unsaved, data)
    sheet = _sheet(unsaved, data, aspects)
    parts = {
        gettext("Attributes"): [
            f"{gettext(suit.title())} {sheet.score(suit)}" for suit in Suit if sheet.score(suit) is not None
        ],
        gettext("Weakness"): [aspect.text for aspect in aspects if aspect.kind == AspectKind.WEAKNESS],
        gettext("Aspects"): [aspect.text for aspect in aspects if aspect.kind != AspectKind.WEAKNESS],
        gettext("Personal card"): [name_of(CARDS_BY_KEY[sheet.personal_card])] if sheet.personal_card else [],
        gettext("Sleeve size"): [str(sheet.sleeve_size)],
        gettext("Sheet"): [gettext("a draft")] if sheet.is_draft else [],
    }
    return [
        gettext("{label}: {values}").format(label=label, values="; ".join(values))
        for label, values in parts.items()
        if values
    ]


def import_sheet(character: Character, data: Mapping[str, Any]) -> None:
    data = _typed(dict(data) if isinstance(data, Mapping) else data, dict, "sheet")
    aspects = _aspects(character, data)
    if character.kind == CharacterKind.PC:
        _sheet(character, data, aspects).save()
    # Aspects are shown in the order in which they were written.
    for aspect in aspects:
        aspect.created_at = clock.now()
    Aspect.objects.bulk_create(aspects)


def _aspects(character: Character, data: Mapping[str, Any]) -> list[Aspect]:
    listed = Items(0, ASPECTS_ON_ONE_THING).clean(_typed(data.get("aspects", []), list, "aspects"), "aspects")
    return [_aspect(character, item, f"aspects.{index}") for index, item in enumerate(listed)]


def _aspect(character: Character, item: Any, field: str) -> Aspect:
    item = _typed(item, dict, field)
    return Aspect(
        character=character,
        text=clean(_typed(item.get("text"), str, f"{field}.text"), AspectText, f"{field}.text"),
        kind=_member(item.get("kind", "PLAIN"), AspectKind, f"{field}.kind"),
        origin=_member(item.get("origin", "WRITTEN"), AspectOrigin, f"{field}.origin"),
    )


def _sheet(character: Character, data: Mapping[str, Any], aspects: list[Aspect]) -> Sheet:
    finished = _typed(data.get("finished", False), bool, "finished")
    sheet = Sheet(
        character=character,
        stage=SheetStage.FINISHED if finished else SheetStage.DRAFT,
        sleeve_size=_number(data.get("sleeveSize", USUAL_SLEEVE_SIZE), SleeveSize, "sleeveSize"),
    )
    scores = _typed(data.get("attributes", {}), dict, "attributes")
    for suit in Suit:
        score, field = scores.get(suit.lower()), f"attributes.{suit.lower()}"
        if score is None and finished:
            raise Refusal(Code.REQUIRED, field)
        sheet.set_score(suit, None if score is None else _number(score, Rung, field))
    if finished and not any(aspect.kind == AspectKind.WEAKNESS for aspect in aspects):
        raise Refusal(TouristCode.WEAKNESS_NEEDED, "aspects")
    if data.get("personalCard") is not None:
        sheet.personal_card = _card_key(data["personalCard"], "personalCard")
    draws = _typed(data.get("creationDraws", {}), dict, "creationDraws")
    for prompt in CreationPrompt:
        if (draw := draws.get(prompt.lower())) is not None:
            field = f"creationDraws.{prompt.lower()}"
            sheet.creation_draws[prompt.value] = {
                "card": _card_key(_typed(draw, dict, field).get("card"), f"{field}.card"),
                "reversed": _typed(draw.get("reversed", False), bool, f"{field}.reversed"),
            }
    return sheet


def _typed(value: Any, kind: type[T], field: str) -> T:
    # Not isinstance, to which true is a number.
    if type(value) is not kind:
        raise Refusal(TouristCode.TOURIST_SHEET_MALFORMED, field, expected=_EXPECTED[kind])
    return value


def _number(value: Any, limit: Any, field: str) -> int:
    number: int = clean(_typed(value, int, field), limit, field)
    return number


def _member(value: Any, kind: type[E], field: str) -> E:
    if _typed(value, str, field) not in kind.__members__:
        raise Refusal(
            TouristCode.TOURIST_SHEET_MALFORMED, field, expected=Phrase("one of {choices}", choices=", ".join(kind))
        )
    return kind(value)


def _card_key(value: Any, field: str) -> str:
    key = _typed(value, str, field)
    if key not in CARDS_BY_KEY:
        raise Refusal(TouristCode.TOURIST_SHEET_MALFORMED, field, expected="the key of a card, such as rock-ruler")
    return key
