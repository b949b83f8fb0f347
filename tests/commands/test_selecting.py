import pytest

from games.engine.selecting import select
from games.models import LogEntry, Seat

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
