"""What a GM has changed of a campaign's cards."""

from django.db import models

from games.models import CampaignRow, Picture
from games.rulesets.tourists.deck.faces import Face, face_for
from games.rulesets.tourists.limits import CARD_READING_LENGTH, CARD_TITLE_LENGTH
from games.rulesets.tourists.rules.cards import CARDS_BY_KEY


class OwnFace(CampaignRow):
    """A GM's words and picture for a card.

    Blank fields use the built-in deck's. It is kept when an added card is removed, in case that is added again.
    """

    key = models.CharField(max_length=40)
    title = models.CharField(max_length=CARD_TITLE_LENGTH, blank=True)
    upright_reading = models.TextField(max_length=CARD_READING_LENGTH, blank=True)
    reversed_reading = models.TextField(max_length=CARD_READING_LENGTH, blank=True)
    picture = models.ForeignKey(Picture, models.PROTECT, null=True, blank=True, related_name="+")
    # Rows are never deleted, so the sum of these rises with every change to the deck.
    revision = models.PositiveIntegerField(default=0)

    class Meta(CampaignRow.Meta):
        constraints = [models.UniqueConstraint(fields=["campaign", "key"], name="a_card_has_one_face")]

    @property
    def words(self) -> Face:
        built_in = face_for(self.key)
        return Face(
            self.title or built_in.title,
            self.upright_reading or built_in.upright,
            self.reversed_reading or built_in.reversed,
        )

    @property
    def is_edited(self) -> bool:
        return any((self.title, self.upright_reading, self.reversed_reading, self.picture_id))


def own_faces(campaign_id: str) -> dict[str, OwnFace]:
    """The campaign's card faces by key, for every card that a deck can have."""
    stored = {face.key: face for face in OwnFace.objects.filter(campaign_id=campaign_id)}
    return {key: stored.get(key) or OwnFace(campaign_id=campaign_id, key=key) for key in CARDS_BY_KEY}
