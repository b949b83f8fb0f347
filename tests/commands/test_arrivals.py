"""Creating campaigns, joining them, and the ready-made ones."""

from datetime import timedelta

import pytest
from django.utils import timezone

from games.core.refusals import Code
from games.engine import entities
from games.features import housekeeping
from games.features.joining.commands import invites, ready_made
from games.models import Campaign, Character, Receipt, Role, Seat, User
from tests.factories import GuestFactory, OwnerFactory
from tests.harness import Person

pytestmark = pytest.mark.django_db

NEW = {"name": "Elsewhen", "ruleset": "BEYOND", "display_name": "Gail"}
RANDOM = "f3c1b0a9d8e7f6a5b4c3"


def code_of(table):
    return table.gm.the(entities.Invite, role=Role.PLAYER).code


def test_only_the_owner_and_whom_they_allow_create_campaigns():
    assert Person().refused("createCampaign", **NEW) == "MAY_NOT_CREATE"
    assert not User.objects.exists()
    assert Person(GuestFactory()).refused("createCampaign", **NEW) == "MAY_NOT_CREATE"
    Person(GuestFactory(may_create_campaigns=True)).succeed("createCampaign", **NEW)


def test_the_owner_can_open_creation_to_all_and_nobody_else_can():
    assert Person(GuestFactory()).refused("setServerPolicy", anyone_may_create=True) == "OWNER_ONLY"
    Person(OwnerFactory()).succeed("setServerPolicy", anyone_may_create=True)
    stranger = Person()
    stranger.succeed("createCampaign", **NEW)
    mine = stranger.query("{ me { campaigns { name seat { role } } } }")["me"]["campaigns"]
    assert mine == [{"name": "Elsewhen", "seat": {"role": "GM"}}]


def test_a_double_click_creates_one_campaign():
    owner = Person(OwnerFactory())
    first, second = (owner.succeed("createCampaign", "campaign { id }", **NEW, request_id="1") for _ in range(2))
    assert first == second
    assert Campaign.objects.count() == 1


def test_the_owner_sees_no_more_of_a_table_than_their_seat_does(table):
    assert Person(OwnerFactory()).query("query($id: ID!) { campaign(id: $id) { id } }", id=table.id) == {
        "campaign": None
    }


def test_only_the_gm_sees_invites(table):
    assert table.ann.sees(entities.Invite) == table.spectator.sees(entities.Invite) == []
    assert table.ann.campaign("inviteCode") == {"inviteCode": None}
    assert table.gm.campaign("inviteCode") == {"inviteCode": code_of(table)}


def test_an_invite_shows_where_it_leads_until_it_is_revoked(table):
    invite = table.gm.the(entities.Invite, role=Role.PLAYER)
    preview = "query($code: String!) { invitePreview(inviteCode: $code) { campaignName gmName } }"
    assert Person().query(preview, code=invite.code)["invitePreview"] == {"campaignName": "Test", "gmName": "Gail"}
    table.gm.do(invites.revoke_invite, invite_id=invite.id)
    assert Person().query(preview, code=invite.code)["invitePreview"] is None
    assert Person().refused("joinCampaign", invite_code=invite.code, display_name="Late") == "INVITE_INVALID"
    assert table.ann.cut_off is None


def test_no_invite_makes_a_gm(table):
    assert table.gm.refused(invites.create_invite, role=Role.GM) is Code.ONE_GM


def test_opening_an_invite_again_returns_to_the_same_seat(table):
    again = table.ann.person.succeed(
        "joinCampaign", "campaign { seat { id } }", invite_code=code_of(table), display_name="A"
    )
    assert again["campaign"]["seat"]["id"] == table.ann.id


def test_a_first_join_whose_answer_was_lost_is_retried_into_the_same_seat(table):
    given = {"invite_code": code_of(table), "display_name": "Cleo", "request_id": RANDOM}
    first, retry = Person(), Person()
    first.succeed("joinCampaign", **given)
    retry.succeed("joinCampaign", **given)
    assert retry.user == first.user
    assert retry.session.session_key != first.session.session_key
    assert Seat.objects.filter(name="Cleo").count() == 1


def test_a_strangers_request_id_is_forgotten_within_minutes(table):
    given = {"invite_code": code_of(table), "display_name": "Cleo", "request_id": RANDOM}
    first, later = Person(), Person()
    first.succeed("joinCampaign", **given)
    Receipt.objects.filter(expires_at__lt=timezone.now() + timedelta(minutes=11)).update(expires_at=timezone.now())
    later.succeed("joinCampaign", **given)
    assert later.user != first.user


def test_a_strangers_request_id_must_be_too_long_to_guess(table):
    refused = Person().refused("joinCampaign", invite_code=code_of(table), display_name="Cleo", request_id="1")
    assert refused == "REQUEST_ID_GUESSABLE"


@pytest.mark.parametrize("ruleset", ["TOURISTS", "BEYOND"])
def test_one_press_opens_a_ready_made_campaign_in_which_one_person_holds_every_seat(ruleset):
    visitor = Person()
    opened = visitor.succeed("openReadyMadeCampaign", "campaign { id ownSeats { id role } }", ruleset=ruleset)[
        "campaign"
    ]
    assert [seat["role"] for seat in opened["ownSeats"]] == ["GM", "PLAYER", "PLAYER", "PLAYER"]
    for seat in opened["ownSeats"][1:]:
        document = """query($id: ID!, $seat: ID) { campaign(id: $id, asSeatId: $seat) {
            entities { ... on Character { seatId characterKind } } } }"""
        seen = visitor.query(document, id=opened["id"], seat=seat["id"])["campaign"]["entities"]
        assert {"seatId": seat["id"], "characterKind": "PC"} in seen


@pytest.mark.parametrize("ruleset", ["TOURISTS", "BEYOND"])
def test_a_ready_made_campaign_expires_with_all_that_is_in_it(ruleset):
    Person().succeed("openReadyMadeCampaign", ruleset=ruleset)
    housekeeping.tidy()
    assert Campaign.objects.update(expires_at=timezone.now()) == 1
    housekeeping.tidy()
    assert (Campaign.objects.count(), Character.objects.count()) == (0, 0)


def test_ready_made_campaigns_are_capped_and_can_be_turned_off(monkeypatch):
    monkeypatch.setattr(ready_made, "MOST_ON_A_SERVER", 2)
    monkeypatch.setattr(ready_made, "MOST_FOR_A_PERSON", 1)
    visitor = Person()
    visitor.succeed("openReadyMadeCampaign", ruleset="BEYOND")
    assert visitor.refused("openReadyMadeCampaign", ruleset="BEYOND") == "LIMIT_REACHED"
    Person().succeed("openReadyMadeCampaign", ruleset="BEYOND")
    assert Person().refused("openReadyMadeCampaign", ruleset="BEYOND") == "READY_MADE_FULL"
    Person(OwnerFactory()).succeed("setServerPolicy", ready_made_allowed=False)
    assert Person().refused("openReadyMadeCampaign", ruleset="BEYOND") == "READY_MADE_OFF"
