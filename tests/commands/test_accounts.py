"""Passwords and one-time links."""

import pytest
from django.utils import timezone

from games.features.joining.commands.links import make_link
from games.models import LinkPurpose, SignInLink
from tests.factories import GuestFactory
from tests.harness import Person

pytestmark = pytest.mark.django_db

PASSWORD = "a heron at low tide"


def second_device(person):
    device = Person()
    device.succeed("redeemLink", secret=person.succeed("createDeviceLink", "link { secret }")["link"]["secret"])
    return device


def test_the_owners_link_works_once_and_is_stored_hashed():
    secret = make_link(LinkPurpose.OWNER)
    assert secret not in str(SignInLink.objects.values().get())
    assert Person().succeed("redeemLink", "me { isOwner }", secret=secret)["me"]["isOwner"]
    assert Person().refused("redeemLink", secret=secret) == "LINK_INVALID"


def test_a_link_expires_and_a_new_one_replaces_it():
    first, second = make_link(LinkPurpose.OWNER), make_link(LinkPurpose.OWNER)
    assert Person().refused("redeemLink", secret=first) == "LINK_INVALID"
    SignInLink.objects.update(expires_at=timezone.now())
    assert Person().refused("redeemLink", secret=second) == "LINK_INVALID"


def test_a_guest_moves_to_another_device_by_a_link(table):
    assert second_device(table.ann.person).user == table.ann.person.user


def test_a_guest_adds_a_password_and_signs_in_by_it_in_any_letter_case():
    guest, elsewhere = Person(GuestFactory()), Person()
    guest.succeed("setPassword", username="Ann", password=PASSWORD)
    assert elsewhere.refused("signIn", username="ann", password="wrong") == "WRONG_PASSWORD"
    elsewhere.succeed("signIn", username="ANN", password=PASSWORD)
    assert elsewhere.user == guest.user


def test_a_weak_password_and_a_taken_name_are_refused():
    Person(GuestFactory()).succeed("setPassword", username="Ann", password=PASSWORD)
    guest = Person(GuestFactory())
    assert guest.refused("setPassword", username="Ben", password="password") == "WEAK_PASSWORD"
    assert guest.refused("setPassword", username="ann", password=PASSWORD) == "USERNAME_TAKEN"
    assert guest.user.username is None


def test_a_first_password_keeps_other_devices_signed_in_and_a_change_signs_them_out():
    laptop = Person(GuestFactory())
    phone = second_device(laptop)
    laptop.succeed("setPassword", username="Ann", password=PASSWORD)
    assert phone.user is not None
    assert phone.refused("setPassword", username="Ann", password=f"{PASSWORD}!") == "WRONG_PASSWORD"
    laptop.succeed("setPassword", username="Ann", password=f"{PASSWORD}!", current_password=PASSWORD)
    assert (laptop.user is not None, phone.user) == (True, None)


def test_a_guest_is_warned_before_their_browser_forgets_their_seats(table):
    ann, secret = table.ann.person, table.ben.person.succeed("createDeviceLink", "link { secret }")["link"]["secret"]
    assert ann.refused("signOut") == ann.refused("redeemLink", secret=secret) == "WOULD_LOSE_SEATS"
    ann.succeed("redeemLink", secret=secret, abandon_guest=True)
    assert ann.user == table.ben.person.user


def test_signing_in_with_a_password_that_an_older_hasher_stored_signs_nobody_out(settings):
    hashers = "django.contrib.auth.hashers"
    settings.PASSWORD_HASHERS = [f"{hashers}.MD5PasswordHasher"]
    laptop, phone = Person(GuestFactory()), Person()
    laptop.succeed("setPassword", username="Ann", password=PASSWORD)
    settings.PASSWORD_HASHERS = [f"{hashers}.ScryptPasswordHasher", *settings.PASSWORD_HASHERS]
    phone.succeed("signIn", username="Ann", password=PASSWORD)
    assert phone.user.password.startswith("scrypt")
    assert phone.user == laptop.user


def test_a_ready_made_campaign_gives_no_name_and_the_first_real_one_is_kept(open_table):
    visitor, asking = Person(), "{ me { displayName } }"
    visitor.succeed("openReadyMadeCampaign", ruleset="BEYOND", request_id="r" * 20)
    assert visitor.query(asking)["me"]["displayName"] == ""
    code = open_table("BEYOND").gm.campaign("inviteCode")["inviteCode"]
    visitor.succeed("joinCampaign", invite_code=code, display_name="Cleo")
    assert visitor.query(asking)["me"]["displayName"] == "Cleo"
