# /// script
# requires-python = ">=3.11"
# dependencies = [
#     "aiohappyeyeballs==2.7.1",
#     "aiohttp==3.14.5",
#     "aiosignal==1.4.0",
#     "asgiref==3.14.0",
#     "attrs==26.1.0",
#     "channels==4.3.2",
#     "django==4.2.30",
#     "django-channels-graphql-ws==1.0.0rc7",
#     "frozenlist==1.8.0",
#     "graphene==3.4.3",
#     "graphql-core==3.2.3",
#     "graphql-relay==3.2.0",
#     "idna==3.22",
#     "msgpack==1.2.4",
#     "multidict==7.3.0",
#     "propcache==0.5.4",
#     "python-dateutil==2.9.0.post0",
#     "six==1.17.0",
#     "sqlparse==0.6.1",
#     "typing-extensions==4.16.0",
#     "yarl==1.25.1",
# ]
# ///
"""Follows a table of N-Dimensional Tourists, prints its log, and accepts every Compel on its seat's character.

NDT_URL=http://127.0.0.1:8000 NDT_TOKEN=ndt_… uv run compel_bot.py
"""

import asyncio
import os
import sys

from channels_graphql_ws import GraphqlWsClient, GraphqlWsTransportAiohttp

PROTOCOL = sys.argv[1] if len(sys.argv) > 1 else "graphql-transport-ws"

FOLLOW = """subscription($campaignId: ID!) {
  tableChanged(campaignId: $campaignId) {
    log { text }
    upserts { id moves { name refusal { code } } }
  }
}"""
ACCEPT = """mutation($input: AcceptCompelInput!) {
  acceptCompel(input: $input) { errors { message } }
}"""


class Transport(GraphqlWsTransportAiohttp):
    """The package's own `connect` hands a coroutine to `asyncio.wait`, which Python 3.11 refuses."""

    async def connect(self) -> None:
        connected = asyncio.Event()
        self._message_processor = asyncio.create_task(self._process_messages(connected, self.TIMEOUT, PROTOCOL))
        waiting = asyncio.create_task(connected.wait())
        await asyncio.wait([waiting, self._message_processor], return_when=asyncio.FIRST_COMPLETED)
        if self._message_processor.done():
            waiting.cancel()
            raise ConnectionError(self._url) from self._message_processor.exception()

    @property
    def is_open(self) -> bool:
        return not self._message_processor.done()


async def main() -> None:
    url = f"{os.environ['NDT_URL'].rstrip('/').replace('http', 'ws', 1)}/graphql"
    transport = Transport(url, headers={"Authorization": f"Bearer {os.environ['NDT_TOKEN']}"})
    client = GraphqlWsClient(transport, subprotocol=PROTOCOL)
    await client.connect_and_init()
    where = (await client.execute("{ currentApiToken { campaignId } }"))["data"]["currentApiToken"]

    # NDT sends no confirmation: the first message is the snapshot.
    await client.subscribe(FOLLOW, variables=where, wait_confirmation=False)
    while transport.is_open:
        try:
            data = (await client.receive() or {}).get("data", {})
        except TimeoutError:
            continue
        for error in data.get("acceptCompel", {}).get("errors", []):
            print("Refused:", error["message"], flush=True)
        frame = data.get("tableChanged", {"log": [], "upserts": []})
        for entry in frame["log"]:
            print(entry["text"], flush=True)
        for entity in frame["upserts"]:
            # The server says what is legal, so the bot needs to know no rule.
            if {"name": "acceptCompel", "refusal": None} in entity["moves"]:
                # Not `execute`, which would throw away the frames that come before its answer.
                accept = {**where, "compelId": entity["id"], "requestId": f"accept-{entity['id']}"}
                await client.start(ACCEPT, variables={"input": accept})
    sys.exit("The connection closed.")


asyncio.run(main())
