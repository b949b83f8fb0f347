"""A mutation that is not a move at a table also counts once: its repeat gets in, or does nothing."""

import pytest
from django.utils import timezone

from games.features.campaigns.commands.campaigns import delete_campaign
from games.features.joining.commands.links import SeatLinkCreated, SeatRecovered, make_link
from games.models import BareReceipt, Campaign, LinkPurpose, ServerPolicy, SignInLink, User
from tests.factories import GuestFactory, OwnerFactory
from tests.harness import Person

pytestmark = pytest.mark.django_db

RANDOM = "f3c1b0a9d8e7f6a5b4c3"
PASSWORD = "a heron at low tide"
LINK = "link { secret expiresAt }"
SEATED = "me { id isOwner } campaign { seat { id } }"


def seat_link(table, **given):
    return table.gm.person.succeed("createSeatLink", LINK, campaign_id=table.id, seat_id=table.ann.id, **given)["link"]


def test_the_retry_of_a_seat_link_whose_answer_was_lost_seats_the_same_person(table):
    request = {"secret": seat_link(table)["secret"], "request_id": RANDOM}
    lost, users = Person().succeed("redeemLink", SEATED, **request), User.objects.count()
    browser = Person()
    assert browser.succeed("redeemLink", SEATED, **request) == browser.succeed("redeemLink", SEATED, **request) == lost
    browser.succeed("say", campaign_id=table.id, as_seat_id=table.ann.id, text="Back")
    table.catch_up()
    assert (User.objects.count(), len(table.gm.events(SeatRecovered))) == (users, 1)
    assert Person().refused("redeemLink", **request | {"request_id": RANDOM[::-1]}) == "LINK_INVALID"

    Person().succeed("redeemLink", secret=seat_link(table)["secret"])
    assert Person().refused("redeemLink", **request) == "LINK_INVALID"


@pytest.mark.parametrize("purpose", [LinkPurpose.OWNER, LinkPurpose.DEVICE])
def test_the_retry_of_any_other_link_gets_in_for_as_long_as_such_a_link_lasts(purpose):
    secret = make_link(purpose, user=GuestFactory() if purpose is LinkPurpose.DEVICE else None)
    first, retry = Person(), Person()
    for browser in (first, retry):
        browser.succeed("redeemLink", secret=secret, request_id=RANDOM)
    assert retry.user == first.user
    assert secret not in str(list(BareReceipt.objects.values()))
    BareReceipt.objects.update(expires_at=timezone.now())
    assert Person().refused("redeemLink", secret=secret, request_id=RANDOM) == "LINK_INVALID"


def test_a_used_link_is_not_opened_by_a_guessable_id_nor_after_a_change_of_password():
    secret = make_link(LinkPurpose.OWNER)
    Person().succeed("redeemLink", secret=secret, request_id="1")
    assert Person().refused("redeemLink", secret=secret, request_id="1") == "LINK_INVALID"

    laptop = Person(GuestFactory())
    laptop.succeed("setPassword", username="Ann", password=PASSWORD)
    request = {"secret": make_link(LinkPurpose.DEVICE, user=laptop.user), "request_id": RANDOM}
    Person().succeed("redeemLink", **request)
    laptop.succeed("setPassword", username="Ann", password=f"{PASSWORD}!", current_password=PASSWORD)
    assert Person().refused("redeemLink", **request) == "LINK_INVALID"


def test_a_repeat_of_making_a_link_gets_the_same_link_and_makes_none(table):
    def device_link(**given):
        return table.ben.person.succeed("createDeviceLink", LINK, **given)["link"]

    for make in (device_link, lambda **given: seat_link(table, **given)):
        first = make(request_id="1")
        assert make(request_id="1") == first
        assert first["secret"] not in str(list(BareReceipt.objects.values()))
        newer = make(request_id="2")
        assert make(request_id="1") == first != newer
        assert Person().refused("redeemLink", secret=first["secret"]) == "LINK_INVALID"
        Person().succeed("redeemLink", secret=newer["secret"])
        make(request_id="2")
        assert not SignInLink.objects.exists()
    table.catch_up()
    assert len(table.gm.events(SeatLinkCreated)) == 2


def test_the_retry_of_a_password_succeeds_even_without_the_new_cookie_and_a_late_one_changes_nothing():
    laptop = Person(GuestFactory())
    first = {"username": "Ann", "password": PASSWORD, "request_id": "1"}
    change = {"username": "Ann", "password": f"{PASSWORD}!", "current_password": PASSWORD, "request_id": "2"}
    for request in (first, first, change):
        laptop.succeed("setPassword", **request)
    for sender in (Person(), laptop):
        assert sender.refused("setPassword", **change | {"password": "a guess at it"}) == "REQUEST_ID_REUSED"
    with_the_old_cookie = Person()
    with_the_old_cookie.succeed("setPassword", **change)
    assert with_the_old_cookie.user == laptop.user

    laptop.succeed("setPassword", username="Ann", password=PASSWORD, current_password=f"{PASSWORD}!")
    laptop.succeed("setPassword", **change)
    assert laptop.user.check_password(PASSWORD)
    assert Person().refused("setPassword", **change) == "NOT_SIGNED_IN"


def test_a_late_sign_out_does_not_end_the_next_sign_in():
    browser = Person(GuestFactory())
    browser.succeed("setPassword", username="Ann", password=PASSWORD)
    browser.succeed("signOut", request_id="1")
    assert browser.user is None
    browser.succeed("signIn", username="Ann", password=PASSWORD)
    browser.succeed("signOut", request_id="1")
    assert browser.user is not None


def test_a_late_change_of_policy_does_not_undo_the_next():
    owner = Person(OwnerFactory())
    for request_id, is_open in (("1", True), ("2", False), ("1", True)):
        owner.succeed("setServerPolicy", anyone_may_create=is_open, request_id=request_id)
    assert not ServerPolicy.current().anyone_may_create


def test_a_late_repeat_does_not_spoil_a_token_in_use_and_revoking_twice_succeeds(table):
    ann, request = table.ann.person, {"campaign_id": table.id, "name": "Bot", "access": "PLAY", "request_id": "1"}
    made = ann.succeed("createApiToken", "secret apiToken { id }", **request)
    bot = Person(token=made["secret"])
    bot.succeed("say", campaign_id=table.id, text="Before")
    assert ann.refused("createApiToken", **request) == "API_TOKEN_IN_USE"
    bot.succeed("say", campaign_id=table.id, text="After")
    for _ in range(2):
        ann.succeed("revokeApiToken", token_id=made["apiToken"]["id"], request_id="2")


@pytest.mark.parametrize(
    ("name", "given"), [("createCampaign", {"name": "Elsewhen", "display_name": "Gail"}), ("openReadyMadeCampaign", {})]
)
def test_a_late_repeat_does_not_bring_back_a_campaign_that_was_deleted(name, given):
    owner, request = Person(OwnerFactory()), {"ruleset": "BEYOND", "request_id": "1", **given}
    owner.succeed(name, **request)
    delete_campaign(Campaign.objects.get())
    assert owner.refused(name, **request) == "NO_SEAT"
    assert not Campaign.objects.exists()
