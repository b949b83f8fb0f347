"""People who have played at a campaign before, and ask its GM for their seat."""

import secrets

from django.db import models

from games.models.campaigns import Invite, Seat
from games.models.people import User
from games.models.rows import CampaignRow


def new_check_number() -> str:
    return str(1000 + secrets.randbelow(9000))


class SeatRequest(CampaignRow):
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="+")
    user = models.ForeignKey(User, models.CASCADE, related_name="+")
    invite = models.ForeignKey(Invite, models.CASCADE, related_name="+")
    # Both the asker and the GM see it, so that the GM can tell who is asking.
    check_number = models.CharField(max_length=4, default=new_check_number)

    class Meta(CampaignRow.Meta):
        constraints = [models.UniqueConstraint(fields=["campaign", "user"], name="one_seat_request_each")]
