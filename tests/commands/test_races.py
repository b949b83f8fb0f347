"""Real threads, on a real database file."""

import pytest

from games.core.refusals import Code
from games.engine import entities
from games.engine.callers import Caller
from games.engine.write.transaction import Actor, run
from games.features.api_tokens.connect_codes import redeem_code
from games.features.chat.commands import chat
from games.features.joining.commands import invites, links
from games.features.sessions import commands as sessions
from games.models import ApiToken, GameSession, LinkPurpose, LogEntry, Role, Seat, User
from tests.harness.races import race

pytestmark = pytest.mark.django_db(transaction=True)


def test_one_request_sent_four_times_at_once_acts_once(table):
    actor = Actor(Caller(table.ann.person.user.id), table.id, request_id="1")
    answers = race(*[lambda: run(chat.say, actor, text="Hi")] * 4)
    assert len({answer.version for answer in answers}) == LogEntry.objects.filter(kind="Said").count() == 1


def test_two_presses_of_start_make_one_session(table):
    actor = Actor(Caller(table.gm.person.user.id), table.id)
    assert race(*[lambda: run(sessions.start_session, actor)] * 2).count(Code.SESSION_RUNNING) == 1
    assert GameSession.objects.count() == 1


def test_a_first_join_sent_twice_at_once_makes_one_guest(table):
    code = table.gm.the(entities.Invite, role=Role.PLAYER).code
    first, second = race(*[lambda: invites.join_campaign(Caller(None), "r" * 20, code, "Cleo")] * 2)
    assert first == second == Seat.objects.get(name="Cleo")


@pytest.mark.parametrize(("other_id", "winners"), [("a" * 16, 2), ("b" * 16, 1)])
def test_a_connect_code_sent_twice_at_once_makes_one_token(open_table, other_id, winners):
    table = open_table("BEYOND")
    code = table.ann.person.succeed("createConnectCode", "code", campaign_id=table.id, name="A", access="PLAY")["code"]
    answers = race(lambda: redeem_code("a" * 16, code)[1], lambda: redeem_code(other_id, code)[1])
    secrets = [answer for answer in answers if answer != Code.CONNECT_CODE_INVALID]
    assert (len(secrets), len(set(secrets)), ApiToken.objects.count()) == (winners, 1, 1)


def test_a_link_opened_twice_at_once_works_once(db):
    secret = links.make_link(LinkPurpose.OWNER)
    assert race(*[lambda: links.redeem_link(Caller(None), secret, "")] * 2).count(Code.LINK_INVALID) == 1
    assert User.objects.count() == 1
