"""The deck's words and pictures. No page, filter or order here depends on where a card is."""

from typing import Any, ClassVar

from django.contrib import admin
from django.db.models import OuterRef, QuerySet, Subquery, Value
from django.db.models.functions import Concat, StrIndex
from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from games.admin import fields
from games.admin.base import TableAdmin
from games.admin.campaigns import CampaignAdmin, downloads
from games.admin.parts import Entered, Facts, Fields, Part
from games.admin.site import site
from games.admin.verbs import Verb
from games.core.images import Size
from games.core.picture_urls import picture_url
from games.engine.moves import Move
from games.features.pictures.commands import upload_picture
from games.rulesets.tourists.commands import deck
from games.rulesets.tourists.commands.oracle_decks import remove_oracle_deck
from games.rulesets.tourists.deck import addresses
from games.rulesets.tourists.deck.names import name_of
from games.rulesets.tourists.models import DeckCard, OracleDeck, OwnFace
from games.rulesets.tourists.rules.cards import ADDABLE_CARDS, CARDS_BY_KEY, is_added

_WORDS = ("title", "upright_reading", "reversed_reading")
_OWN = (*_WORDS, "picture_id")
_DECK_ORDER = StrIndex(Value(f" {' '.join(CARDS_BY_KEY)} "), Concat(Value(" "), "key", Value(" ")))


def _face(row: DeckCard) -> OwnFace:
    """A card's words and picture, from the columns that `CardAdmin.get_queryset` adds."""
    return OwnFace(key=row.key, **{name: value for name in _OWN if (value := getattr(row, f"own_{name}"))})


def _picture(row: DeckCard, kind: str) -> str:
    return fields.shown(picture_url(_face(row).picture_id, Size.SMALL) or addresses.picture_url(row.card), kind)


class CardFace(Part):
    def facts(self) -> Facts:
        yield _("Picture"), _picture(self.row, "card")

    def new_fields(self) -> Fields:
        present = set(DeckCard.objects.filter(campaign_id=self.gm.campaign_id).values_list("key", flat=True))
        absent = [(card.key, name_of(card)) for card in ADDABLE_CARDS if card.key not in present]
        return {
            "card_key": fields.choice(_("Card to shuffle in"), absent),
            "triumph": fields.number(_("Number"), None, _("Only for a Triumph that is to have another than its own.")),
        }

    def fields(self) -> Fields:
        words, hint = _face(self.row).words, _("Empty it for the built-in words.")
        return {
            "title": fields.line(_("Title"), words.title, hint, required=False),
            "upright_reading": fields.prose(_("Upright"), words.upright, hint),
            "reversed_reading": fields.prose(_("Reversed"), words.reversed, hint),
            "file": fields.picture(_("New picture"), _("Everyone at the table can see it.")),
        }

    def create(self, move: Move, entered: Entered) -> str:
        deck.add_card_to_deck(move, card_key=entered["card_key"], triumph=entered["triumph"])
        return DeckCard.objects.get(campaign=move.campaign, key=entered["card_key"]).id

    def change(self, move: Move, entered: Entered) -> None:
        deck.reword_card(move, card_key=self.row.key, **{name: entered[name] for name in _WORDS})
        if entered.changed("file"):
            deck.set_card_picture(move, card_key=self.row.key, picture_id=upload_picture(move.seat, entered["file"]).id)


@admin.register(DeckCard, site=site)
class CardAdmin(TableAdmin):
    section, place, ruleset = _("Deck"), 50, "TOURISTS"
    adding, importing = _("Add a card"), _("Import a deck")
    parts = [CardFace]
    list_display = ["picture", "__str__", "title", "changes", "campaign"]
    list_display_links = ["__str__"]
    search_fields = ["key"]
    ordering: ClassVar[Any] = ["campaign", _DECK_ORDER.asc()]
    verbs = [
        Verb(
            "restore",
            _("Restore"),
            confirmed=lambda move, row, answer: deck.restore_card(move, card_key=row.key),
            warning=_("Your words and picture give way to the built-in ones."),
            fits=lambda row: _face(row).is_edited,
        ),
        Verb(
            "take_out_of_the_deck",
            _("Take out of the deck"),
            lambda move, row: deck.remove_card_from_deck(move, card_key=row.key),
            fits=lambda row: is_added(row.card),
        ),
    ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        face = OwnFace.objects.filter(campaign=OuterRef("campaign"), key=OuterRef("key"))
        own = {f"own_{name}": Subquery(face.values(name)) for name in _OWN}
        cards: QuerySet[Any] = super().get_queryset(request).annotate(**own)
        return cards

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        """Searches in Python, since the built-in words are not in the database."""

        def matches(row: DeckCard) -> bool:
            words = _face(row).words
            text = f"{row} {words.title} {words.upright} {words.reversed}".casefold()
            return all(word in text for word in search_term.casefold().split())

        return queryset.filter(pk__in=[row.pk for row in queryset if matches(row)]) if search_term else queryset, False

    @admin.display(description=_("picture"))
    def picture(self, row: DeckCard) -> str:
        return _picture(row, "thumb")

    @admin.display(description=_("title"))
    def title(self, row: DeckCard) -> str:
        return _face(row).words.title

    @admin.display(description=_("changes"))
    def changes(self, row: DeckCard) -> str:
        if is_added(row.card):
            return fields.badge(_("Added"), "good")
        return fields.badge(_("Edited"), "warn") if _face(row).is_edited else ""


class ExtraCards(Part):
    def facts(self) -> Facts:
        for card in self.row.cards.all():
            readings = "\n".join(filter(None, (card.upright_reading, card.reversed_reading)))
            picture = fields.shown(picture_url(card.picture_id, Size.SMALL), "thumb")
            yield card.title, format_html("{}{}", picture, readings)


@admin.register(OracleDeck, site=site)
class OracleDeckAdmin(TableAdmin):
    section, place, ruleset = _("Oracle"), 55, "TOURISTS"
    importing = _("Import a deck")
    has_history = True
    parts = [ExtraCards]
    list_display = ["name", "card_count", "campaign"]
    search_fields = ["name"]
    verbs = [
        Verb(
            "remove",
            _("Remove"),
            confirmed=lambda move, row, answer: remove_oracle_deck(move, oracle_deck_id=row.id),
            warning=_("The deck is deleted for good. The log keeps the words of what was drawn from it."),
        )
    ]


class DeckFiles(Part):
    title, ruleset = _("The deck as a file"), "TOURISTS"

    def facts(self) -> Facts:
        yield _("Its words"), downloads(self.row, {"CSV": "deck.csv", _("Excel"): "deck.xlsx"})
        yield _("With your pictures"), downloads(self.row, {_("Zip"): "deck.zip"})


CampaignAdmin.parts.append(DeckFiles)
