"""Plays moves and deals faults. The seed chooses both, while the machine's timing decides how they interleave."""

import asyncio
import random
from collections import Counter

from tests.faults.audit import Ledger
from tests.faults.line import Line
from tests.faults.player import Player
from tests.faults.tables import choose_move, set_table

WEIGHTS = {"kill": 3, "drop": 5, "stall": 4, "lose_answers": 4, "repeat": 4}
SHARED_WEIGHTS = {**WEIGHTS, "restart_postgres": 3, "restart_redis": 3, "freeze_redis": 1}
AUDIT_EVERY_FAULTS = 20
SHARE_OVER_HTTP = 0.15


class Run:
    def __init__(self, site, seed, report=lambda run: None):
        self.site, self.seed, self.report = site, seed, report
        self.random = random.Random(seed)
        self.made, self.refused, self.faults, self.audits = Counter(), Counter(), Counter(), 0
        self.ledgers, self._acknowledged = {}, {}
        self._wanted, self._progress = 0, asyncio.Event()

    @property
    def players(self):
        return [player for ledger in self.ledgers.values() for player in ledger.players]

    def play(self, moves, faults):
        """Every kind of fault comes once before any comes again."""
        weights = SHARED_WEIGHTS if self.site.shared else WEIGHTS
        kinds = self.random.sample(list(weights), len(weights))
        kinds += self.random.choices(list(weights), list(weights.values()), k=faults)
        asyncio.run(self._play(moves, kinds[:faults]))
        return self

    async def _play(self, moves, kinds):
        for ruleset in ("TOURISTS", "BEYOND"):
            await self._seat(ruleset)
        async with asyncio.TaskGroup() as group:
            following = [group.create_task(player.follow()) for player in self.players]
            for first in range(0, len(kinds), AUDIT_EVERY_FAULTS):
                await self._round(kinds[first : first + AUDIT_EVERY_FAULTS], moves / len(kinds))
                versions = self.site.versions()
                for campaign_id, ledger in self.ledgers.items():
                    await ledger.audit(versions[campaign_id])
                self.audits += 1
                self.report(self)
            for task, player in zip(following, self.players, strict=True):
                task.cancel()
                player.line.close()

    async def _seat(self, ruleset):
        campaign_id, clients = set_table(self.site.servers[0], ruleset)
        players = []
        for name, client in clients.items():
            own = random.Random(f"{self.seed} {ruleset} {name}")
            line = Line([server.port for server in self.site.servers], own)
            await line.open()
            players.append(Player(name, client, campaign_id, line, own, takes_minutes=name == "Ann"))
        self.ledgers[campaign_id] = Ledger(players, self.site.versions()[campaign_id])

    async def _round(self, kinds, moves_for_each):
        """Nobody pauses for a fault, and play goes on for a while after the last."""
        self._playing = True
        async with asyncio.TaskGroup() as group:
            for player in self.players:
                group.create_task(self._keep_moving(player))
            for kind in kinds:
                share = self.random.uniform(0.2, 0.8)
                await self._after(share * moves_for_each)
                await getattr(self, f"_{kind}")(self.random.choice(self.players))
                self.faults[kind] += 1
                await self._after((1 - share) * moves_for_each)
            self._playing = False

    async def _after(self, moves):
        self._wanted += moves
        self._progress.clear()
        await self._progress.wait()

    async def _keep_moving(self, player):
        while self._playing:
            await self._move(player)

    async def _move(self, player, copies=1):
        request_id = f"{player.random.getrandbits(96):x}"
        name, given = choose_move(player, f"Move {request_id}")
        given = {**given, "requestId": request_id}
        ways = [player.random.random() < SHARE_OVER_HTTP] if copies == 1 else [n % 2 == 0 for n in range(copies)]
        answers = await asyncio.gather(*(player.send(name, given, over_http=way) for way in ways))
        # A copy may be refused, and the table then change so that the next is not.
        made = [answer for answer in answers if not answer["errors"]]
        if not made:
            self.refused[answers[0]["errors"][0]["code"]] += 1
            return
        assert all(answer == made[0] for answer in made), f"Copies of one {name} got different answers"
        self.ledgers[player.campaign_id].acknowledge(made[0])
        self._acknowledged.setdefault(player, []).append((name, given, made[0]))
        self.made[name] += 1
        if self.made.total() >= self._wanted:
            self._progress.set()

    # The faults

    async def _kill(self, _):
        await asyncio.to_thread(self.site.kill, self.random.choice(self.site.servers))

    async def _restart_postgres(self, _):
        await asyncio.to_thread(self.site.postgres.restart)

    async def _restart_redis(self, _):
        await asyncio.to_thread(self.site.redis.restart)

    async def _freeze_redis(self, _):
        await asyncio.to_thread(self.site.freeze_redis, self.random.uniform(1, 4))

    async def _drop(self, player):
        player.line.drop()

    async def _stall(self, player):
        await player.line.stall(self.random.uniform(0.2, 3))

    async def _lose_answers(self, player):
        await player.line.lose_answers(self.random.uniform(0.2, 1))

    async def _repeat(self, player):
        """A new move four times at once, by both transports, and then some from long ago."""
        await self._move(player, copies=4)
        earlier = self._acknowledged.get(player, [])
        for name, given, answer in player.random.sample(earlier, min(3, len(earlier))):
            assert await player.send(name, given) == answer, f"An old {name} got a new answer"
