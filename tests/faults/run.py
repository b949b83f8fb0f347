"""Plays moves and deals faults. The seed chooses both, while the machine's timing decides how they interleave."""

import asyncio
import random
from collections import Counter, defaultdict

from tests.faults.audit import Ledger
from tests.faults.line import Line
from tests.faults.player import Player
from tests.faults.tables import choose_move, set_table

WEIGHTS = {"kill": 3, "drop": 5, "stall": 4, "lose_answers": 4, "repeat": 4}
SHARED_WEIGHTS = {**WEIGHTS, "restart_postgres": 3, "restart_redis": 3, "freeze_redis": 1}
AUDIT_EVERY_FAULTS = 20
REQUIRED_KINDS = {
    "offerCompel",
    "acceptCompel",
    "playTrick",
    "drawCard",
    "throwDie",
    "moveToken",
    "writeSheetText",
    "say",
}
_NEVER_REFUSED = ("moveToken", "writeSheetText", "say")


class Run:
    def __init__(self, site, seed, report=lambda run: None):
        self.site, self.seed, self.report = site, seed, report
        self.random = random.Random(seed)
        self.made, self.refused, self.faults, self.audits = Counter(), Counter(), Counter(), 0
        self.ledgers, self._acknowledged, self._in_doubt = {}, defaultdict(list), []
        self._wanted, self._progress = 0, asyncio.Event()

    @property
    def players(self):
        return [player for ledger in self.ledgers.values() for player in ledger.players]

    @property
    def tally(self):
        return sum((player.tally for player in self.players), Counter())

    def play(self, moves, faults):
        """Every kind of fault comes once before any comes again."""
        weights = SHARED_WEIGHTS if self.site.shared else WEIGHTS
        kinds = self.random.sample(list(weights), len(weights))
        kinds += self.random.choices(list(weights), list(weights.values()), k=faults)
        asyncio.run(self._play(moves, kinds[:faults]))
        assert self.made["say"] + self.made["whisper"] < self.made.total() / 2, "Half of the moves were chat"
        return self

    async def _play(self, moves, kinds):
        for ruleset in ("TOURISTS", "BEYOND"):
            await self._seat(ruleset)
        self.site.record_token_moves()
        async with asyncio.TaskGroup() as group:
            following = [group.create_task(player.follow()) for player in self.players]
            for first in range(0, len(kinds), AUDIT_EVERY_FAULTS):
                await self._round(kinds[first : first + AUDIT_EVERY_FAULTS], moves / len(kinds))
                await self._resolve_doubts()
                versions, token_history = self.site.versions(), self.site.token_history()
                for campaign_id, ledger in self.ledgers.items():
                    await ledger.audit(versions[campaign_id], token_history)
                self.audits += 1
                self.report(self)
            for task, player in zip(following, self.players, strict=True):
                task.cancel()
                player.line.close()

    async def _seat(self, ruleset):
        campaign_id, seats = set_table(self.site.servers[0], ruleset)
        players = []
        for name, seat in seats.items():
            own = random.Random(f"{self.seed} {ruleset} {name}")
            line = Line([server.port for server in self.site.servers], own)
            await line.open()
            players.append(Player(name, seat, campaign_id, line, own, follows_events=name == "Ann"))
        self.ledgers[campaign_id] = Ledger(players, self.site.versions()[campaign_id])

    async def _round(self, kinds, moves_for_each):
        """Faults begin once each required kind of move has been made. Nobody pauses for them."""
        self._playing = True
        async with asyncio.TaskGroup() as group:
            for player in self.players:
                group.create_task(self._keep_moving(player))
            while not self.made.keys() >= REQUIRED_KINDS:
                await self._next_move()
            self._wanted = self.made.total()
            for kind in kinds:
                share = self.random.uniform(0.2, 0.8)
                await self._after(share * moves_for_each)
                await getattr(self, f"_{kind}")(self.random.choice(self.players))
                self.faults[kind] += 1
                await self._after((1 - share) * moves_for_each)
            self._playing = False

    async def _after(self, moves):
        self._wanted = max(self._wanted + moves, self.made.total() + 1)
        while self.made.total() < self._wanted:
            await self._next_move()

    async def _next_move(self):
        self._progress.clear()
        await self._progress.wait()

    async def _keep_moving(self, player):
        while self._playing:
            async with player.turn:
                await self._move(player)

    async def _move(self, player, copies=1):
        request_id = f"{player.random.getrandbits(96):x}"
        name, given = choose_move(player, f"Move {request_id}")
        given = {**given, "requestId": request_id}
        answers = await asyncio.gather(*(player.send(name, given, over_http=n % 2 == 1) for n in range(copies)))
        # A copy may be refused, and the table then change so that the next is not.
        made = [answer for answer in answers if not answer["errors"]]
        assert len(made) == copies or name not in _NEVER_REFUSED, (name, answers)
        if not made:
            if request_id in player.unanswered:
                self._in_doubt.append((player, name, given))
            self.refused[answers[0]["errors"][0]["code"]] += 1
            return
        assert all(answer == made[0] for answer in made), f"Copies of one {name} got different answers"
        self._acknowledge(player, name, given, made[0])

    def _acknowledge(self, player, name, given, answer):
        self.ledgers[player.campaign_id].acknowledge(player, name, given, answer)
        self._acknowledged[name].append((player, given, answer))
        self.made[name] += 1
        self._progress.set()

    async def _resolve_doubts(self):
        """A stalled attempt can arrive, and be legal, after its repeat was refused. Asking again finds that out."""
        while self._in_doubt:
            player, name, given = self._in_doubt.pop()
            if not (answer := await player.send(name, given))["errors"]:
                self._acknowledge(player, name, given, answer)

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
        """A new move four times at once, by both transports, and then an earlier one of each kind."""
        async with player.turn:
            await self._move(player, copies=4)
        for name, earlier in list(self._acknowledged.items()):
            sender, given, answer = self.random.choice(earlier)
            assert await sender.send(name, given) == answer, f"An old {name} got a new answer"
