"""Prints each entity that comes or changes."""

import asyncio
import os

from ndt_client import Client, FollowTableChangedUpsertsCharacter


async def main():
    url, bearer = f"{os.environ['NDT_URL']}/graphql", {"Authorization": f"Bearer {os.environ['NDT_TOKEN']}"}
    async with Client(url, bearer, ws_url=url.replace("http", "ws", 1), ws_headers=bearer) as ndt:
        campaign_id = (await ndt.where()).current_api_token.campaign_id
        async for frame in ndt.follow(campaign_id):
            for entity in frame.table_changed.upserts:
                if isinstance(entity, FollowTableChangedUpsertsCharacter):
                    print(entity.name, entity.health.health_text if entity.health else "", flush=True)
                else:
                    print(entity.typename__, entity.id, flush=True)


asyncio.run(main())
