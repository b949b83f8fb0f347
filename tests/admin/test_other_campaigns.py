"""Made from the site's registry: whatever is registered is tried by the GM of another campaign."""

import json

import pytest
from django.apps import apps
from django.db import transaction
from django.urls import reverse

from games.admin.base import TableAdmin
from games.admin.site import site
from games.core.game_packages import PACKAGES
from games.engine import state
from games.models import Invite, LogEntry, Placement, Role, Scene, Seat, User
from tests.admin.desks import Desk, address
from tests.admin.furniture import furnished
from tests.factories import GuestFactory
from tests.harness import Person

THEIRS, OURS = "Zanzibar", "Quito"
CURATED = {model: each for model, each in site._registry.items() if isinstance(each, TableAdmin)}


class Rivals:
    """Each of two people is the GM of a campaign of each game. The outsider also plays in the other's."""

    def __init__(self):
        keeper, outsider = Person(GuestFactory()), Person(GuestFactory())
        self.outsider_id = outsider.user.id
        self.theirs = [furnished(keeper, ruleset, THEIRS).campaign_id for ruleset in PACKAGES]
        self.ours = [furnished(outsider, ruleset, OURS).campaign_id for ruleset in PACKAGES]
        Seat.objects.create(campaign_id=self.theirs[0], user=outsider.user, role=Role.PLAYER, name="Mole")
        self.keeper, self.outsider = Desk(keeper), Desk(outsider)
        self.ids = {key for model in CURATED for key in self.keys(model, self.theirs)}
        self.ids |= set(Invite.objects.filter(campaign__in=self.theirs).values_list("code", flat=True))
        self.versions = [state.version_of(key) for key in self.theirs]

    def keys(self, model, campaigns):
        rows = model.objects.filter(CURATED[model].only, **{f"{CURATED[model].campaign_column}__in": campaigns})
        return list(rows.values_list("id", flat=True))

    def tried(self, url, data=None):
        """The outsider's page, which names nothing of theirs but what the outsider typed."""
        page = self.outsider.get(url) if data is None else self.outsider.post(url, data)
        assert page.status < 500
        assert THEIRS not in page, url
        assert not [key for key in self.ids if key in page.html and key not in f"{url} {data}"], url
        return page

    def changed_nothing(self):
        return self.versions == [state.version_of(key) for key in self.theirs]


@pytest.fixture(scope="module")
def furnished_once(django_db_setup, django_db_blocker):
    """Inside a transaction, of which each test's is a part, so that none of it outlasts this module."""
    with django_db_blocker.unblock(), transaction.atomic():
        yield Rivals()
        transaction.set_rollback(True)


@pytest.fixture
def rivals(furnished_once, db):
    return furnished_once


def test_every_registered_model_is_a_campaigns_or_else_the_owners():
    assert site._registry.keys() - CURATED.keys() == {User}


def test_no_list_search_filter_or_choice_shows_anything_of_theirs(rivals):
    assert OURS in rivals.tried(reverse("admin:index"))
    assert OURS in rivals.tried(reverse("admin:import"))
    for model, each in CURATED.items():
        ours = rivals.keys(model, rivals.ours)
        listed = rivals.tried(address(model, all=""))
        assert listed.status == 200
        assert model is LogEntry or not ours or any(key in listed for key in ours)
        if each.search_fields or model is LogEntry:
            rivals.tried(address(model, q=THEIRS[:5].lower(), campaign=rivals.ours[0]))
        assert rivals.tried(address(model, campaign=rivals.theirs[0])).status == 404
        for name in (name for name in each.list_filter if isinstance(name, str)):
            rivals.tried(address(model, **{f"{name}__exact": getattr(model.objects.first(), name, "")}))
        for campaign in rivals.ours if each.adding else ():
            rivals.tried(address(model, "add", campaign=campaign))
        if ours and model is not LogEntry:
            assert rivals.tried(address(model, "change", ours[-1])).status == 200


def test_no_column_can_be_asked_about_but_those_that_are_offered():
    for model, each in site._registry.items():
        offered = {getattr(name, "parameter_name", name) for name in each.list_filter}
        for field in model._meta.get_fields():
            for lookup in (field.name, f"{field.name}__exact", f"{field.name}__isnull", f"{field.name}__id__gt"):
                assert not each.lookup_allowed(lookup, "1", None) or lookup.removesuffix("__exact") in offered


def test_no_typed_address_history_or_action_reaches_a_row_of_theirs(rivals):
    """Not even if the outsider owns the server."""
    User.objects.filter(pk=rivals.outsider_id).update(is_superuser=True)
    for model, each in CURATED.items():
        assert rivals.tried(address(model, "add", campaign=rivals.theirs[0]), {"name": "Mine"}).status in (403, 404)
        for key in rivals.keys(model, rivals.theirs)[-1:]:
            assert model is LogEntry or rivals.keeper.open(model, key).status == 200
            for view in ("change", "history", "delete"):
                assert rivals.tried(address(model, view, key)).status == 404
            for view in ("change", "delete"):
                assert rivals.tried(address(model, view, key), {"name": "Mine", "agreed": ""}).status == 404
            for verb in each.verbs:
                sent = {"action": verb.name, "agreed": "", "answer": "Mine", "_selected_action": key}
                assert rivals.outsider.client.post(address(model), sent).status_code == 302
            if each.verbs:
                assert rivals.tried(address(model)).html.count("does not apply") == len(each.verbs)
                assert rivals.tried(address(model, "change", key), sent).status == 404
    pc = Placement.objects.filter(campaign=rivals.theirs[0], character__kind="PC").first()
    assert rivals.tried(f"{address(Placement)}{pc.id}/file/").status == 404
    assert rivals.tried(f"{reverse('admin:import')}?campaign={rivals.theirs[0]}").status == 404
    cursor = rivals.keys(LogEntry, rivals.theirs)[0]
    assert rivals.tried(address(LogEntry, campaign=rivals.ours[0], before=cursor)).status == 404
    assert rivals.changed_nothing()


def test_no_autocomplete_offers_and_no_choice_takes_a_row_of_theirs(rivals):
    offered = refused = 0
    # One foreign key for each model that any points at: the answer depends on the target alone.
    keys = {
        field.related_model: field for model in apps.get_models() for field in model._meta.fields if field.is_relation
    }
    for target, field in keys.items():
        source = field.model._meta
        query = f"app_label={source.app_label}&model_name={source.model_name}&field_name={field.name}"
        page = rivals.tried(f"{reverse('admin:autocomplete')}?{query}")
        assert page.status != 200 or target in CURATED
        offered += page.status == 200 and bool(json.loads(page.html)["results"])
    for model in (model for model, each in CURATED.items() if each.adding):
        page = rivals.outsider.get(address(model, "add", campaign=rivals.ours[0]))
        scene = Scene.objects.filter(campaign=rivals.theirs[0]).last()
        for name in (name for name in page.controls.names if name.endswith("_id")):
            assert "Select a valid choice" in page.submit(**{name: scene.id})
            refused += 1
    assert offered
    assert refused
    assert rivals.changed_nothing()
