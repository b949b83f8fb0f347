import random
from collections import Counter
from unittest.mock import patch

from strawberry.utils.str_converters import to_snake_case

from games.core.refusals import Refusal
from games.engine import entities
from games.engine.moves import COMMANDS
from games.engine.registry import game_for
from games.engine.write.transaction import Actor, run
from games.features.character_offers.view import CharacterOffer
from games.models import Role, SheetText, Undoer
from tests.harness import ScriptedChance, TestTable
from tests.random_play import binder, maps, rounds

SEATS = 4
SHORT_GAME = 300
REPORT_EVERY = 1000
UNDO_SHARE = 0.06
OVERDUE_WEIGHT = 8
"""The least weight of a kind of move that is overdue, so that a short game has most kinds."""
DEPARTURES = ("leaveCampaign", "removeSeat", "handOnGmRole")
FIRST_STEPS = {
    "prepareScene": ("revealScene", "beginScene", "endScene"),
    "showMap": ("placeToken",),
    "hideToken": ("revealToken",),
    "fogMap": ("revealMapArea",),
}
"""Moves that must come before others can be offered."""


class RandomPlay:
    """Makes the moves that the view offers, and holds the server to its offers.

    A move that is offered as legal must succeed, one that is offered with a reason must be refused for that reason,
    and one that is offered only to someone else must be refused. A game says how likely each move is (`WEIGHTS`),
    what it takes (`arguments`), and what must hold afterwards (`check`). After every move, made or refused, each seat's
    snapshot and frames must equal a fresh read of the database.
    """

    RULESET: str
    WEIGHTS = {
        **maps.WEIGHTS,
        **binder.WEIGHTS,
        **rounds.WEIGHTS,
        "startSession": 6,
        "endSession": 0.15,
        "createCharacter": 0.3,
        "offerCharacterSet": 0.1,
        "takeCharacter": 0.1,
        "removeCharacterOffer": 0.05,
        "markAway": 0.3,
        "markPresent": 2,
        "retireCharacter": 0.15,
        "revealCharacter": 0.2,
        "shareSheet": 0.3,
        "setOption": 0.3,
        "writeSheetText": 1,
        "renameCharacter": 0.3,
        "renameSeat": 0.1,
        "say": 0.15,
        "speakAs": 0.15,
        "leaveCampaign": 0.05,
        "removeSeat": 0.05,
        "changeSeatRole": 0.1,
        "prepareScene": 0.4,
        "describeScene": 0.2,
        "revealScene": 0.2,
        "beginScene": 0.3,
        "endScene": 0.2,
        "handOnGmRole": 0.1,
        "createSeatLink": 0.1,
        "pauseTable": 0.2,
        "resumePlay": 6,
    }
    SHARED_KINDS = {
        *("prepareMap", "showMap", "placeToken", "moveToken", "drawOnMap", "revealMapArea", "writeSheetText"),
        *("beginScene", "endScene", "revealScene", "revealToken", "leaveCampaign", "removeSeat"),
    }
    """Kinds of move, common to both games, that the suite's short games must include."""
    ANYONES = {"createCharacter"}
    """Moves whose input does not name the entity that offers them, so that sending another's proves nothing."""

    def __init__(self, seed):
        self.seed = seed
        self.random = random.Random(seed)
        self.chance = ScriptedChance(seed)
        self.made, self.refused, self.history = Counter(), Counter(), []
        self.undone = set()

    def run(self, moves, report=lambda done: None, *, including=frozenset()):
        """It plays on, for up to ten times as long, until it has made every kind of move in `including`."""
        number = 0
        self.due_at = {
            name: self.random.uniform(0.6 if name in DEPARTURES else 0, 0.9) * SHORT_GAME for name in self.WEIGHTS
        }
        try:
            with patch("games.engine.chance.source", self.chance):
                self.table = TestTable(self.RULESET)
                self.set_up()
                while number < moves or (including - self.made.keys() and number < 10 * moves):
                    number += 1
                    self.step()
                    self.check_waits()
                    rounds.check(self)
                    maps.check_fog(self)
                    self.check()
                    if number % REPORT_EVERY == 0:
                        report(number)
                self.wind_up()
        except BaseException as failure:
            again = f"uv run python -m tests.random_play {self.RULESET.lower()} --moves {number} --seed {self.seed}"
            failure.add_note("\n".join(["The last moves:", *self.history[-12:], f"Seed {self.seed}. Again: {again}"]))
            raise

    # What a game supplies

    def set_up(self):
        pass

    def took_back(self, slip):
        """This log entry has just been undone."""

    def check(self):
        raise NotImplementedError

    def arguments(self, sitter, entity, name):
        """Input that is good whenever the offer is legal. None passes the move over."""
        if name in binder.WEIGHTS:
            return binder.arguments(self, sitter, entity, name)
        if name in maps.WEIGHTS:
            return maps.arguments(self, sitter, entity, name)
        if name in rounds.WEIGHTS:
            return rounds.arguments(self, sitter, name)
        match name:
            case "startSession":
                return {"confirmed": True}
            case "pauseTable" | "resumePlay" | "leaveCampaign":
                return {}
            case "endSession":
                return {"cancel_open_moves": True}
            case "offerCharacterSet":
                return None if len(sitter.sees(CharacterOffer)) == 6 else {}
            case "removeCharacterOffer":
                return {"character_offer_id": entity.id}
            case "createCharacter" | "takeCharacter":
                crowded = len(sitter.sees(entities.Character, seat_id=sitter.id, presence="PRESENT")) > 2
                full = len(sitter.sees(entities.Character, seat_id=sitter.id)) > 40
                if crowded or full:
                    return None
                return {"name": self.words("Hero")} if name == "createCharacter" else {"character_offer_id": entity.id}
            case "markAway" | "markPresent" | "retireCharacter" | "revealCharacter":
                return {"character_id": entity.id}
            case "shareSheet":
                return {"character_id": entity.id, "shared": self.sometimes()}
            case "setOption":
                return {"key": self.random.choice(game_for(self.RULESET).options).key, "enabled": self.sometimes(0.6)}
            case "prepareScene" if len(sitter.sees(entities.Scene)) >= 3:
                return None
            case "prepareScene":
                return {"name": self.words("Scene")}
            case "describeScene":
                return {"scene_id": entity.id, "name": self.words("Scene"), "description": self.words("Fog")}
            case "writeSheetText":
                where = {"character_id": entity.id, "field": self.random.choice([*game_for(self.RULESET).sheet_fields])}
                revision = SheetText.objects.filter(**where).values_list("revision", flat=True).first() or 0
                return {**where, "text": self.words("Typed"), "revision": revision}
            case "renameCharacter":
                return {"character_id": entity.id, "name": self.words("Hero")}
            case "renameSeat":
                return {"name": self.words("Seat")}
            case "say":
                return {"text": self.words("Line")}
            case "speakAs":
                seat_id = None if sitter is self.gm else sitter.id
                cast = sitter.sees(entities.Character, seat_id=seat_id, secret=False, presence="PRESENT")
                return {"character_id": cast[0].id, "text": self.words("Line")} if cast else None
            case "changeSeatRole":
                if entity.role is Role.PLAYER and self.players <= 2:
                    return None
                return {"seat_id": entity.id, "role": Role.SPECTATOR if entity.role is Role.PLAYER else Role.PLAYER}
            case "beginScene" | "endScene" | "revealScene":
                return {"scene_id": entity.id}
            case "handOnGmRole" | "createSeatLink" | "removeSeat":
                return {"seat_id": entity.id}
        raise NotImplementedError(name)

    # The table

    @property
    def sitters(self):
        return [sitter for sitter in self.table.sitters if sitter.cut_off is None]

    @property
    def gm(self):
        return next(sitter for sitter in self.sitters if sitter[sitter.id].role is Role.GM)

    @property
    def players(self):
        return len(self.gm.sees(entities.Seat, role=Role.PLAYER))

    def sometimes(self, share=0.5):
        return self.random.random() < share

    def words(self, stem):
        return f"{stem} {len(self.history)}"

    def undo(self):
        """Anyone tries to undo a recent slip. Later play may have made that unsafe, and `check` holds either way."""
        gm = self.gm
        slips = [entry for entry in gm.log[-15:] if entry.undoable_by]
        if not slips:
            return
        slip = self.random.choice(slips[-3:] if self.sometimes() else slips)
        sitter = self.random.choice([gm, gm, *self.sitters])
        if self.attempt(sitter, "undoSlip", {"entry_id": slip.id}) is None:
            assert sitter is gm or (sitter.id, slip.undoable_by) == (slip.actor.id, Undoer.ACTOR_OR_GM)
            assert slip.id not in self.undone
            self.undone.add(slip.id)
            self.took_back(slip)

    def step(self):
        if self.sometimes(UNDO_SHARE):
            self.undo()
            return
        name, (sitter, entity, offer), given = self.choose()
        if name == "createSeatLink":
            self.history.append(f"{entity.name} recovers their seat")
            self.table.gm = sitter
            self.table.recover(next(other for other in self.sitters if other.id == entity.id))
            self.made[name] += 1
            return
        strangers = [s for s in self.sitters if entity.id not in s.entities or name not in s.offers(entity.id)]
        if strangers and name not in self.ANYONES and self.sometimes(0.08):
            assert self.attempt(self.random.choice(strangers), name, given), "A move that was not offered was made"
        else:
            refusal = self.attempt(sitter, name, given)
            assert refusal == (offer.refusal and offer.refusal.code), (offer, refusal)
        self.fill_empty_seat()

    def fill_empty_seat(self):
        if len(self.sitters) < SEATS:
            self.history.append("Someone joins")
            self.table.join(self.words("Newcomer"), Role.PLAYER if self.players < 2 else Role.SPECTATOR)

    def weight_of(self, name):
        """Each kind is overdue from a random point in the game until it has been made. Departures are due late."""
        kinds = (name, *FIRST_STEPS.get(name, ()))
        overdue = any(not self.made[kind] and len(self.history) > self.due_at[kind] for kind in kinds)
        return max(self.WEIGHTS[name], OVERDUE_WEIGHT * overdue)

    def choose(self):
        legal, barred = {}, {}
        for sitter in self.sitters:
            # By arrival, and not by id: ids are random, and a seed must replay.
            for entity in sitter.entities.values():
                for offer in entity.moves:
                    if offer.name in self.WEIGHTS:
                        (barred if offer.refusal else legal).setdefault(offer.name, []).append((sitter, entity, offer))
        while True:
            offers = barred if barred and self.sometimes(0.1) else legal
            (name,) = self.random.choices(list(offers), list(map(self.weight_of, offers)))
            sitter, entity, _ = chosen = self.random.choice(offers[name])
            if (given := self.arguments(sitter, entity, name)) is not None:
                return name, chosen, given

    def attempt(self, sitter, name, given):
        """Make a move. Returns the name of the code that refused it, if one did."""
        self.history.append(f"{sitter[sitter.id].name}: {name} {given}")
        try:
            run(COMMANDS[to_snake_case(name)], Actor(sitter.follower.caller, self.table.id, sitter.id), **given)
        except Refusal as refusal:
            self.refused[refusal.code.name] += 1
            self.table.catch_up()
            return refusal.code.name
        self.made[name] += 1
        self.table.catch_up()
        return None

    def check_waits(self):
        """Never stuck: whoever the table waits for has a legal move there, or the GM has."""
        gm, by_seat = self.gm, {sitter.id: sitter for sitter in self.sitters}
        if gm[self.table.id].paused:
            assert gm.offers(self.table.id)["resumePlay"] is None
            return
        for sitter in self.sitters:
            for wait in sitter.sees(entities.Wait):
                subject = wait.subject_id
                movers = [s for s in (by_seat[wait.seat_id], gm) if subject in s.entities]
                assert any(None in mover.offers(subject).values() for mover in movers), wait

    def wind_up(self):
        """From wherever play got to, the GM can reach a fresh session."""
        if self.gm[self.table.id].session:
            assert self.attempt(self.gm, "endSession", {"cancel_open_moves": True}) is None
        if self.gm[self.table.id].paused:
            assert self.attempt(self.gm, "resumePlay", {}) is None
        assert self.attempt(self.gm, "startSession", {"confirmed": True}) is None
        self.check()
