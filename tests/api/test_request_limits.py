"""Requests that are too big, too deep or malformed, sent to the real server by HTTP and by both socket protocols."""

import json
from contextlib import contextmanager

import pytest
from graphql import get_introspection_query
from websockets.exceptions import ConnectionClosedError
from websockets.sync.client import connect

from games.api.schema import query_limits as documents
from games.api.transport.envelopes import MOST_BYTES, MOST_VALUES
from games.api.transport.socket_messages import MOST_SUBSCRIPTIONS
from tests.live import PATIENCE, Client

NEWER, OLDER = "graphql-transport-ws", "graphql-ws"
ONE_TYPE = "query($name: String!) { __type(name: $name) { name } }"


def nested(depth):
    return '{ __type(name: "Query") ' + "{ ofType " * (depth - 2) + "{ name " + "}" * depth


def aliased(times):
    return "{ server { " + " ".join(f"a{number}: hasOwner" for number in range(times)) + " } }"


def doubling(times):
    fragments = (f"fragment F{n} on Query {{ ...F{n + 1} ...F{n + 1} }}" for n in range(times))
    return f"{{ ...F0 }} {' '.join(fragments)} fragment F{times} on Query {{ __typename }}"


def pages(times):
    page = "log(last: 200) { nodes { parts { text kind code } } }"
    return "{ me { campaigns { " + " ".join(f"a{number}: {page}" for number in range(times)) + " } } }"


REFUSED = {
    "a large request": ({"query": "{ __typename }", "variables": {"x": "x" * MOST_BYTES}}, "REQUEST_TOO_LARGE"),
    "many values": ({"query": "{ __typename }", "variables": {"x": [0] * MOST_VALUES}}, "REQUEST_TOO_LARGE"),
    "deep variables": ({"query": ONE_TYPE, "variables": {"name": json.loads("[" * 99 + "]" * 99)}}, "TOO_DEEP"),
    "a long document": ({"query": "{ __typename }" + " " * documents.MOST_CHARACTERS}, "DOCUMENT_TOO_LONG"),
    "many tokens": ({"query": "{" + " a" * documents.MOST_TOKENS + "}"}, "DOCUMENT_TOO_LONG"),
    "one level too deep": ({"query": nested(documents.MOST_DEPTH + 1)}, "TOO_DEEP"),
    "too deep to parse": ({"query": nested(5000)}, "TOO_DEEP"),
    "a value too deep to parse": ({"query": "{ qrCode(text: " + "[" * 5000 + "]" * 5000 + ") }"}, "TOO_DEEP"),
    "one alias too many": ({"query": aliased(documents.MOST_ALIASES + 1)}, "TOO_MANY_ALIASES"),
    "many pages": ({"query": pages(10)}, "TOO_COSTLY"),
    "fragments that double": ({"query": doubling(40)}, "TOO_COSTLY"),
    "a cycle of fragments": ({"query": "{ ...A } fragment A on Query { ...A }"}, "BAD_REQUEST"),
    "a syntax error": ({"query": "{ me {"}, "BAD_REQUEST"),
    "a lone surrogate": ({"query": "{ \ud800 }"}, "BAD_REQUEST"),
    "an empty document": ({"query": ""}, "BAD_REQUEST"),
    "an unknown field": ({"query": "subscription { nothing }"}, "BAD_REQUEST"),
    "an unknown operation": ({"query": "query A { __typename }", "operationName": "B"}, "BAD_REQUEST"),
    "two operations": ({"query": "query A { __typename } query B { __typename }"}, "BAD_REQUEST"),
    "a missing variable": ({"query": ONE_TYPE}, "BAD_REQUEST"),
    "a variable of the wrong type": ({"query": ONE_TYPE, "variables": {"name": {"a": 1}}}, "BAD_REQUEST"),
    "variables in a list": ({"query": ONE_TYPE, "variables": []}, "MALFORMED_REQUEST"),
    "a number for a name": ({"query": ONE_TYPE, "operationName": 1}, "MALFORMED_REQUEST"),
    "no document": ({}, "MALFORMED_REQUEST"),
    "a batch": ([{"query": "{ __typename }"}], "MALFORMED_REQUEST"),
    "null": (None, "MALFORMED_REQUEST"),
}
NOT_JSON = ["", "{", '{"query": NaN}', '{"query": ' + "9" * 5000 + "}"]


@contextmanager
def opened(server, protocol):
    with connect(server.socket_url, subprotocols=[protocol], open_timeout=PATIENCE, proxy=None) as socket:
        socket.send(json.dumps({"type": "connection_init"}))
        assert json.loads(socket.recv(PATIENCE)) == {"type": "connection_ack"}
        yield socket


def ask(socket, payload):
    socket.send(
        json.dumps({"type": "start" if socket.subprotocol == OLDER else "subscribe", "id": "1", "payload": payload})
    )
    return json.loads(socket.recv(PATIENCE))


def post(server, body):
    return Client(server).http.post("/graphql", content=body, headers={"Content-Type": "application/json"})


@pytest.mark.parametrize("case", REFUSED)
def test_a_bad_operation_gets_the_same_code_everywhere_and_keeps_its_socket(server, case):
    payload, code = REFUSED[case]
    response = post(server, json.dumps(payload))
    assert response.status_code in (200, 400, 413)
    assert response.json()["errors"][0]["extensions"]["code"] == code
    for protocol in (NEWER, OLDER):
        with opened(server, protocol) as socket:
            answer = ask(socket, payload)
            assert answer["type"] == "error"
            assert (answer["payload"] if protocol == OLDER else answer["payload"][0])["extensions"]["code"] == code
            assert ask(socket, {"query": "{ __typename }"})["payload"] == {"data": {"__typename": "Query"}}


@pytest.mark.parametrize("query", [nested(documents.MOST_DEPTH), aliased(documents.MOST_ALIASES), pages(9)])
def test_an_operation_at_a_limit_is_answered(server, query):
    assert Client(server).query(query)


@pytest.mark.parametrize("body", [*NOT_JSON, b"\xff\xfe"], ids=lambda body: repr(body[:12]))
def test_a_body_that_is_not_json_is_named(server, body):
    response = post(server, body)
    assert (response.status_code, response.json()["errors"][0]["extensions"]["code"]) == (400, "MALFORMED_REQUEST")


def test_json_too_deep_to_read_is_named(server):
    assert post(server, "[" * 500_000).json()["errors"][0]["extensions"]["code"] == "TOO_DEEP"


def test_a_long_body_of_unstated_length_is_refused(server):
    assert post(server, (b" " * 65536 for _ in range(20))).status_code == 413


@pytest.mark.parametrize("protocol", [NEWER, OLDER])
def test_a_malformed_message_closes_the_socket_with_a_code(server, protocol):
    stop = "stop" if protocol == OLDER else "complete"
    shapes = [[], 7, {}, {"type": []}, {"type": "é" * 500}, {"type": stop}, {"type": stop, "id": {}}]
    for message in (*NOT_JSON, b"{}", *map(json.dumps, shapes)):
        with opened(server, protocol) as socket:
            socket.send(message)
            with pytest.raises(ConnectionClosedError, match=r"4400.*MALFORMED_REQUEST"):
                list(socket)
    assert "Traceback" not in server.output


def test_a_message_far_too_large_is_not_even_read(server):
    with opened(server, NEWER) as socket, pytest.raises(ConnectionClosedError):  # noqa: PT012
        socket.send(" " * (2 * MOST_BYTES + 1))
        socket.recv(PATIENCE)


def test_a_page_has_a_greatest_size(server):
    campaign_id, _ = server.campaign()
    query = "query($id: ID!, $size: Int) { campaign(id: $id) { log(last: $size) { nodes { id } } } }"
    assert server.owner.query(query, id=campaign_id, size=200)
    assert server.owner.post(query, {"id": campaign_id, "size": 201}).json()["errors"][0]["extensions"] == {
        "code": "OUT_OF_RANGE",
        "field": "last",
        "params": {"least": 0, "most": 200},
    }
    with server.owner.socket() as socket:
        assert socket.error_code(socket.subscribe(query, id=campaign_id, size=201)) == "OUT_OF_RANGE"


def test_a_socket_has_so_many_subscriptions_and_ending_one_makes_room(server):
    campaign_id, _ = server.campaign()
    query = "subscription($id: ID!) { tableChanged(campaignId: $id) { reset } }"
    with server.owner.socket() as socket:
        feeds = [socket.subscribe(query, id=campaign_id) for _ in range(MOST_SUBSCRIPTIONS)]
        assert all(socket.next(feed)["reset"] for feed in feeds)
        assert socket.error_code(socket.subscribe(query, id=campaign_id)) == "TOO_MANY_SUBSCRIPTIONS"
        socket.connection.send(json.dumps({"type": "complete", "id": feeds[0]}))
        assert socket.next(socket.subscribe(query, id=campaign_id))["reset"]


def test_an_explorer_can_read_the_whole_schema(server):
    query = get_introspection_query(specified_by_url=True, schema_description=True, input_value_deprecation=True)
    assert Client(server).query(query)["__schema"]["types"]


def test_an_internal_error_shows_no_detail(any_table, monkeypatch, caplog):
    monkeypatch.setattr("games.features.accounts.api.server.ServerPolicy.current", lambda: {}["the detail"])
    (error,) = any_table.gm.person.execute("{ server { hasOwner } }").errors
    assert error.extensions["code"] == "INTERNAL"
    assert "the detail" not in json.dumps(error.formatted)
    assert "the detail" in caplog.text
