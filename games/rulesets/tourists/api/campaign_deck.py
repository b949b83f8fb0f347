"""A campaign's own deck. It is read outside the live view, so that no move carries its words."""

from dataclasses import replace

from games.api.schema.campaigns import Campaign
from games.api.schema.fields import field_of
from games.core.images import Size
from games.core.picture_urls import picture_url
from games.engine import state
from games.rulesets.tourists.api.deck import CardFace
from games.rulesets.tourists.api.reckoner import RankOdds, odds_by_rank
from games.rulesets.tourists.deck.addresses import frame_url
from games.rulesets.tourists.models.faces import OwnFace, own_faces
from games.rulesets.tourists.options import SHOW_ODDS
from games.rulesets.tourists.rules.cards import Card
from games.rulesets.tourists.state.pack import Pack


@field_of(Campaign)
def deck(campaign: Campaign) -> list[CardFace]:
    """Each card of this campaign, with the GM's changes. Fetch it again when `Deck.facesRevision` changes.

    It is empty for a game that has no cards.
    """
    own = own_faces(campaign.id)
    return [face_of(row.card, own[row.key]) for row in Pack(state.read(campaign.id)).rows]


@field_of(Campaign)
def challenge_odds(campaign: Campaign) -> list[RankOdds] | None:
    """The chance of success by Rank and Attribute with this campaign's whole deck.

    Null for anyone but the GM, when the campaign has turned the odds off, and for a game that has no cards.
    """
    seat = campaign.access.seat
    cards = [row.card for row in Pack(state.read(campaign.id)).rows]
    return odds_by_rank(cards) if cards and seat.is_gm and SHOW_ODDS.is_on(seat.campaign) else None


def face_of(card: Card, own: OwnFace) -> CardFace:
    face = CardFace.built_in(card)
    return replace(
        face,
        title=own.words.title,
        upright_reading=own.words.upright,
        reversed_reading=own.words.reversed,
        picture_url=picture_url(own.picture_id, Size.SMALL) or face.picture_url,
        frame_url=frame_url(card) if own.picture_id else None,
        edited=own.is_edited,
    )
