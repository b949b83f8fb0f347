import pytest
from django.apps import apps
from django.db.models import Model
from django.utils import timezone

from games.engine.selecting import select, select_first
from games.models import Campaign, LogEntry, Seat
from games.models.storing import count_up, insert, update

WITH_USERS = Seat.objects.select_related("user").order_by("-name")


def test_a_compiled_query_gives_what_filter_gives_for_each_value_in_turn(open_table, django_assert_num_queries):
    for table in (open_table("BEYOND"), open_table("TOURISTS")):
        ids = [table.ann.id, table.ben.id, "?0' OR 1=1"]
        for where in (*({"pk__in": ids[:count]} for count in range(4)), {"embedded": False, "left_at": None}):
            expected = list(WITH_USERS.filter(campaign_id=table.id, **where)[:3])
            found = select(WITH_USERS, 3, campaign_id=table.id, **where)
            assert found == expected
            with django_assert_num_queries(0):
                assert [seat.user for seat in found] == [seat.user for seat in expected]
        first, *later = LogEntry.objects.filter(campaign_id=table.id).order_by("seq")
        found = sorted(select(LogEntry, campaign_id=table.id, seq__gt=first.seq), key=lambda entry: entry.seq)
        assert [(entry.params, entry.created_at) for entry in found] == [(it.params, it.created_at) for it in later]


def test_a_lookup_that_alters_its_value_is_refused(db):
    with pytest.raises(TypeError, match="name__contains"):
        select(Seat, name__contains="Ann")


def test_no_model_has_a_way_of_being_loaded_that_select_would_skip():
    for model in apps.get_models():
        assert model.__init__ is Model.__init__, model
        assert model.from_db.__func__ is Model.from_db.__func__, model


def test_a_selected_row_is_in_every_way_the_one_that_the_orm_loads(open_table):
    table = open_table("TOURISTS")

    def whole(row):
        return vars(row) | {"_state": (row._state.adding, row._state.db, row._state.fields_cache)}

    for rows in (
        LogEntry.objects.all(),
        WITH_USERS,
        Campaign.objects.select_related("session"),
        Seat.objects.only("name"),
    ):
        assert list(map(whole, select(rows))) == list(map(whole, rows.all())) != []
    assert select_first(Seat, pk=table.ann.id).name == "Ann"
    assert select_first(Seat, pk="nobody") is None


def test_compiled_writes_store_what_the_orm_would(open_table):
    table = open_table("TOURISTS")
    entry = LogEntry.objects.filter(campaign_id=table.id).values().first() | {"params": {"text": "100%s 'é' %%"}}
    ids = [f"copy{number}" for number in range(90)]
    insert(*(LogEntry(**entry | {"seq": None, "id": each}) for each in ids))
    copies = LogEntry.objects.filter(id__in=ids).order_by("seq").values()
    assert [copy | {"seq": entry["seq"]} for copy in copies] == [entry | {"id": each} for each in ids]

    now, version = timezone.now(), Campaign.objects.get(pk=table.id).version
    update(Seat, [table.ann.id, table.ben.id], name="%s'", left_at=now)
    assert {seat.id for seat in Seat.objects.filter(name="%s'", left_at=now)} == {table.ann.id, table.ben.id}
    assert (count_up(Campaign, table.id, "version"), count_up(Campaign, "nowhere", "version")) == (True, False)
    assert Campaign.objects.get(pk=table.id).version == version + 1
