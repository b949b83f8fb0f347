from games.features.joining.commands import seat_requests
from games.features.joining.view import SeatRequest
from games.models import Invite
from tests.harness import Person

RULESET = "BEYOND"


def play(table, chance):
    code = Invite.objects.filter(campaign_id=table.id).first().code
    for _ in range(2):
        Person().succeed("requestSeat", invite_code=code, seat_id=table.ben.id)
    table.catch_up()
    first, second = table.gm.sees(SeatRequest)
    table.gm.do(seat_requests.decline_seat_request, seat_request_id=first.id)
    table.gm.do(seat_requests.grant_seat_request, seat_request_id=second.id)
