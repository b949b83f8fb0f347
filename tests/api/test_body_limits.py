import asyncio

import pytest

from games.api.middleware import cutting_long_bodies, longest_body


@pytest.mark.parametrize("path", ["/", "/healthz", "/graphql", "/pictures/", "/files/campaign/import"])
def test_no_route_stores_a_body_without_end(path):
    chunk, stored = bytes(1 << 20), []

    async def endless():
        return {"type": "http.request", "body": chunk, "more_body": True}

    async def store(scope, receive, send):
        while (message := await receive())["more_body"]:
            stored.append(len(message["body"]))
            assert len(stored) < 5000

    asyncio.run(cutting_long_bodies(store)({"path": path}, endless, None))
    assert longest_body(path) - len(chunk) < sum(stored) <= longest_body(path)
