"""Someone at the invite who has played here before asks for their seat."""

import pytest

from games.core.refusals import Code
from games.engine.entities import Wait
from games.features.characters.commands.characters import create_character
from games.features.chat.commands.chat import Whispered, whisper
from games.features.joining.commands import seat_requests
from games.features.joining.commands.invites import revoke_invite
from games.features.joining.commands.links import SeatRecovered
from games.features.joining.commands.seat_requests import decline_seat_request, grant_seat_request
from games.features.joining.view import SeatRequest
from games.features.seats.commands import hand_on_gm_role, leave_campaign
from games.models import Character, Invite, Role, User
from tests.harness import Person

PREVIEW = """query($code: String!) {
    invitePreview(inviteCode: $code) { alreadySeated seats { id name } seatRequest { seatId checkNumber } }
}"""
REQUEST_ID = "0123456789abcdef"


@pytest.fixture
def table(open_table):
    return open_table("TOURISTS")


def invite_to(table):
    return Invite.objects.get(campaign_id=table.id, role=Role.PLAYER)


def ask(table, sitter, person=None, **given):
    person = person or Person()
    person.succeed("requestSeat", invite_code=invite_to(table).code, seat_id=sitter.id, **given)
    table.catch_up()
    return person


def preview(table, person):
    return person.query(PREVIEW, code=invite_to(table).code)["invitePreview"]


def test_one_press_gives_what_a_lost_browsers_link_gives(table):
    gm, ann, former = table.gm, table.ann, table.ann.person.user
    hero = ann.do(create_character, name="Wren")
    table.ben.do(whisper, seat_ids=[ann.id], text="Run.")
    assert [seat["name"] for seat in preview(table, Person())["seats"]] == ["Ann", "Ben", "Sam"]
    heard = [len(sitter.frames) for sitter in (ann, table.ben, table.spectator)]

    person, impostor = ask(table, ann), ask(table, ann)
    request = gm.sees(SeatRequest)[0]
    assert preview(table, person)["seatRequest"] == {"seatId": ann.id, "checkNumber": request.check_number}
    assert gm.the(Wait, subject_id=request.id).seat_id == gm.id
    assert [len(sitter.frames) for sitter in (ann, table.ben, table.spectator)] == heard
    assert person.refused("say", campaign_id=table.id, text="Early") == "NO_SEAT"

    gm.do(grant_seat_request, seat_request_id=request.id)
    assert (preview(table, person)["alreadySeated"], ann.cut_off) == (True, Code.NO_SEAT)
    back = table.follow(person, ann.id)
    assert back[hero].seat_id == ann.id
    assert back.events(Whispered) == []
    assert [event.seat.name for event in table.ben.events(SeatRecovered)] == ["Ann"]
    assert Character.objects.filter(owner=former, name="Wren").exclude(pk=hero).count() == 1
    assert (gm.sees(SeatRequest), preview(table, impostor)["seatRequest"]) == ([], None)


ENDINGS = {
    "declined": lambda table, _: table.gm.do(decline_seat_request, seat_request_id=table.gm.the(SeatRequest).id),
    "withdrawn": lambda table, person: person.succeed("withdrawSeatRequest", campaign_id=table.id),
    "invite revoked": lambda table, _: table.gm.do(revoke_invite, invite_id=invite_to(table).id),
    "seat left": lambda table, _: table.ann.do(leave_campaign),
    "seat made GM": lambda table, _: table.gm.do(hand_on_gm_role, seat_id=table.ann.id),
    "link used": lambda table, _: table.recover(table.ann),
    "sat down anew": lambda table, person: person.succeed(
        "joinCampaign", invite_code=invite_to(table).code, display_name="Cy"
    ),
    "signed out": lambda _, person: person.succeed("signOut"),
    "signed in": lambda _, person: person.succeed("signIn", username="ann", password="a long password"),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_request_that_no_longer_makes_sense_is_gone(table, ending):
    table.ann.person.succeed("setPassword", username="ann", password="a long password")
    person = ask(table, table.ann)
    assert table.gm.the(SeatRequest).seat_id == table.ann.id
    ENDINGS[ending](table, person)
    table.catch_up()
    assert table.gm.sees(SeatRequest) == table.ann.sees(SeatRequest) == []


def test_a_repeat_makes_no_second_guest_and_does_not_revive_a_declined_request(table):
    person = ask(table, table.ann, request_id=REQUEST_ID)
    users = User.objects.count()
    assert ask(table, table.ann, request_id=REQUEST_ID).user == person.user
    table.gm.do(decline_seat_request, seat_request_id=table.gm.the(SeatRequest).id)
    ask(table, table.ann, person, request_id=REQUEST_ID)
    assert (User.objects.count(), table.gm.sees(SeatRequest)) == (users, [])


def test_what_cannot_be_asked_for_is_refused_and_leaves_no_guest(table, open_table, monkeypatch):
    monkeypatch.setattr(seat_requests, "WAITING_PER_CAMPAIGN", 1)
    elsewhere, asker = open_table("BEYOND"), ask(table, table.ann)
    users, valid = User.objects.count(), {"invite_code": invite_to(table).code, "seat_id": table.ann.id}
    for person, given, code in (
        (Person(), {"seat_id": table.gm.id}, "SEAT_NOT_OFFERED"),
        (Person(), {"seat_id": elsewhere.ann.id}, "SEAT_NOT_OFFERED"),
        (Person(), {"invite_code": "wrong"}, "INVITE_INVALID"),
        (Person(), {"request_id": "1"}, "REQUEST_ID_GUESSABLE"),
        (table.ann.person, {}, "ALREADY_YOUR_SEAT"),
        (Person(), {}, "LIMIT_REACHED"),
    ):
        assert person.refused("requestSeat", **valid | given) == code
    assert User.objects.count() == users
    ask(table, table.ben, asker)
    assert table.gm.the(SeatRequest).seat_id == table.ben.id
