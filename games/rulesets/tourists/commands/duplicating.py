"""What a duplicated campaign takes of this game: objects, the GM's Aspects, the decks and the GM's spreads."""

from collections.abc import Collection, Mapping

from django.db.models import F, Q

from games.core.limits import ensure_room
from games.models import Campaign
from games.rulesets.tourists.limits import OBJECTS
from games.rulesets.tourists.models import Aspect, AspectOrigin, DeckCard, OracleDeck, OwnFace, OwnSpread, StoryObject
from games.rulesets.tourists.models.aspects import SETTING_ID
from games.rulesets.tourists.rules.cards import is_added


def copy_preparation(campaign: Campaign, source: Campaign, copies: Mapping[str, str]) -> dict[str, str]:
    """Returns `copies`, with the objects added."""
    holders = dict(copies)
    for row in StoryObject.objects.filter(campaign=source, retired_at=None):
        holders[row.id] = row.save_copy(campaign_id=campaign.id).id
    _copy_aspects(campaign, source, holders | {SETTING_ID: SETTING_ID})
    for face in OwnFace.objects.filter(campaign=source):
        face.save_copy(campaign_id=campaign.id)
    for spread in OwnSpread.objects.filter(campaign=source):
        spread.save_copy(campaign_id=campaign.id)
    for deck in OracleDeck.objects.filter(campaign=source):
        copy = deck.save_copy(campaign_id=campaign.id)
        for extra in deck.cards.all():
            extra.save_copy(campaign_id=campaign.id, deck_id=copy.id)
    for card in DeckCard.objects.filter(campaign=source):
        if is_added(card.card):
            DeckCard.objects.create(campaign=campaign, key=card.key, number=card.number)
    return holders


def copy_things(
    campaign: Campaign, source: Campaign, copies: Mapping[str, str], object_ids: Collection[str]
) -> dict[str, str]:
    """Returns the ids of the objects' copies."""
    objects = {
        row.id: row.save_copy(campaign_id=campaign.id, secret=True, always_in_play=False).id
        for row in StoryObject.objects.filter(campaign=source, pk__in=object_ids)
    }
    _copy_aspects(campaign, source, {**copies, **objects})
    ensure_room(StoryObject.objects.filter(campaign=campaign, retired_at=None).count() - 1, OBJECTS, "objects")
    return objects


def _copy_aspects(campaign: Campaign, source: Campaign, holders: Mapping[str, str]) -> None:
    # The copied NPC sheets have only their revealed Aspects, and include those that were made in play.
    Aspect.objects.filter(character_id__in=holders.values()).delete()
    lasted = Q(retired_at=None) | Q(retired_at__gte=F("scene__ended_at"))
    for aspect in Aspect.objects.filter(lasted, campaign=source, origin=AspectOrigin.WRITTEN):
        if aspect.holder_id in holders:
            columns = ("character_id", "story_object_id", "scene_id")
            sits_on = {column: holders.get(getattr(aspect, column)) for column in columns}
            aspect.save_copy(campaign_id=campaign.id, author_id=None, cards_use="", retired_at=None, **sits_on)
