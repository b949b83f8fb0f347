"""The owner's pages."""

from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from games.features.accounts.commands import set_password
from games.models import Campaign, Picture, ServerPolicy, User
from tests.admin.desks import Desk, address
from tests.factories import GuestFactory, OwnerFactory
from tests.harness import Person
from tests.harness.pictures import uploaded

NEW = {"name": "Mine", "ruleset": "BEYOND", "display_name": "Me"}


@pytest.fixture
def owner(db):
    return Desk(Person(OwnerFactory(display_name="Olive")))


def test_being_a_gm_gives_no_power_over_users_or_the_server(table, desk):
    ann, doomed = table.ann.person.user, f"{reverse('admin:server/delete')}?campaign={table.id}"
    for url in (address(User), reverse("admin:server"), doomed):
        assert desk.get(url).status == 403
        sent = {"action": "bar", "_selected_action": ann.id, "anyone_may_create": "on", "agreed": ""}
        assert desk.post(url, sent).status == 403
    for view in ("change", "history", "delete"):
        assert desk.get(address(User, view, ann.id)).status == 404
    assert "Users" not in desk.get(reverse("admin:index"))
    assert User.objects.get(pk=ann.id).is_active
    assert not ServerPolicy.current().anyone_may_create


def test_the_owner_says_who_may_create_campaigns(owner):
    chosen, other = Person(GuestFactory(display_name="Cho")), Person(GuestFactory(display_name="Otto"))
    owner.act(User, "allow", chosen.user.id)
    listed = owner.get(address(User, standing="creator"))
    assert ("Cho" in listed, "Otto" in listed) == (True, False)
    chosen.succeed("createCampaign", **NEW)
    assert other.refused("createCampaign", **NEW) == "MAY_NOT_CREATE"
    owner.get(reverse("admin:server")).submit("save", anyone_may_create=True)
    other.succeed("createCampaign", **NEW)


def test_someone_who_is_barred_loses_the_table_and_the_admin_site(table, desk, owner):
    gail, olive = table.gm.person.user, User.objects.get(display_name="Olive")
    assert "cannot be barred" in owner.act(User, "bar", gail.id, olive.id)
    assert desk.open(Campaign, table.id).url == address(Campaign, "change", table.id)
    owner.act(User, "bar", gail.id)
    assert "The admin site is for GMs" in desk.open(Campaign, table.id)
    assert table.gm.person.user is None
    owner.act(User, "unbar", gail.id)
    assert User.objects.get(pk=gail.id).is_active


def test_the_owner_weighs_tidies_and_deletes(table, owner):
    uploaded(table.gm)
    Picture.objects.update(byte_count=3 << 20, created_at=timezone.now() - timedelta(days=2))
    page = owner.get(reverse("admin:server"))
    assert page.html.count("3.0\N{NO-BREAK SPACE}MB") == 3
    assert "freed 3.0" in page.submit("tidy")
    assert not Picture.objects.exists()

    asked = owner.get(f"{reverse('admin:server/delete')}?campaign={table.id}")
    assert Campaign.objects.exists()
    assert "Test is deleted" in asked.submit("agreed")
    assert not Campaign.objects.exists()


def test_a_gm_with_a_password_signs_in_here_but_not_at_the_cost_of_a_guests_seat(table, desk):
    set_password(table.gm.person.user, "gail", "a long enough phrase", "")
    typed = {"username": "gail", "password": "a long enough phrase"}
    assert "Your campaigns" in Desk(Person()).get(reverse("admin:index")).submit(**typed)
    assert "Your campaigns" not in Desk(table.ann.person).get(reverse("admin:index")).submit(**typed)
