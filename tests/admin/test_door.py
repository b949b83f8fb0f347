"""A GM's way in comes from their seat."""

from django.urls import reverse

from games.admin.site import site
from games.core.refusals import Code
from games.models import Scene, Seat
from tests.admin.desks import Desk, address, in_french
from tests.harness import Person


def test_only_a_gm_or_the_owner_gets_past_the_door(table):
    for person in (Person(), table.ann.person, table.spectator.person):
        for url in (reverse("admin:index"), reverse("admin:import"), *map(address, site._registry)):
            assert Desk(person).client.get(url).url.startswith(reverse("admin:login"))
    assert "The admin site is for GMs" in Desk(table.ann.person).get(reverse("admin:index"))


def test_the_way_in_goes_with_the_role(table, desk):
    form = desk.new(Scene)
    handed = desk.client.post(
        address(Seat), {"action": "hand_on_the_gms_role", "_selected_action": table.ann.id, "agreed": ""}
    )
    assert handed.url == "/"
    assert "The admin site is for GMs" in form.submit(name="Too late")
    assert not Scene.objects.exists()
    assert Desk(table.ann.person, table).new(Scene).status == 200


def test_a_guest_who_would_lose_their_seat_by_signing_in_is_told_so_in_their_language(table):
    table.gm.person.succeed("setPassword", username="gail", password="a long password")
    desk = Desk(table.ann.person)
    desk.client.cookies["ndt_language"] = "fr"
    page = desk.get(reverse("admin:login")).submit(username="gail", password="a long password")
    assert in_french(Code.WOULD_LOSE_SEATS) in page
