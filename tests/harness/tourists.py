"""A table of N-Dimensional Tourists whose cards come as a test says."""

from games.engine.write.transaction import Actor, writing
from games.features.characters.commands import characters
from games.features.sessions import commands as sessions
from games.rulesets.tourists import entities
from games.rulesets.tourists.commands import aspects, compels, creation, drawing, framing, settling, tray, tricks
from games.rulesets.tourists.commands.framing import ChallengeTerms
from games.rulesets.tourists.commands.tricks import CoverInput
from games.rulesets.tourists.models import AspectKind, CardPlace
from games.rulesets.tourists.rules.cards import Suit

ANN_HOLDS = "paper-home triumph-20 excuse"
BEN_HOLDS = "blades-home unknown-home triumph-19"
SCORES = {"rock": 1, "paper": 2, "blades": 3, "serpent": 4, "unknown": 0}


def keys(cards):
    """Cards in the tests' notation, where a tilde means reversed."""
    return " ".join("~" * card.reversed + card.key for card in cards)


def cover(card, covered):
    return CoverInput(card_key=card.lstrip("~"), covered_key=covered, reversed=card.startswith("~"))


class Party:
    """Ann plays `wren` and Ben plays `moth`. The setting has the Aspects `rain` and `fog`.

    Its methods are the steps that lead up to what a test is about. They skip the schema unless told not to, for speed.
    """

    def __init__(self, table, chance, through_schema=False):
        self.table, self.chance, self.through_schema = table, chance, through_schema
        self.gm, self.ann, self.ben, self.spectator = table.gm, table.ann, table.ben, table.spectator
        self.players = {}
        with self.moving_as(self.gm) as move:
            self.rain = aspects.add_aspect(move, holder_id="setting", text="Dark and rainy")
            self.fog = aspects.add_aspect(move, holder_id="setting", text="Thick fog")
        self.wren, self.moth = self._make_pc(self.ann, "Wren"), self.make_pc(self.ben, "Moth")

    def moving_as(self, sitter):
        return writing(self.table.id, Actor(sitter.follower.caller, self.table.id).seat)

    def _step(self, sitter, command, **given):
        if self.through_schema:
            return sitter.do(command, **given)
        with self.moving_as(sitter) as move:
            return command(move, **given)

    def _do(self, sitter, command, **given):
        subject = self._step(sitter, command, **given)
        self.table.catch_up()
        return subject

    def make_pc(self, player, name):
        pc = self._make_pc(player, name)
        self.table.catch_up()
        return pc

    def _make_pc(self, player, name):
        with self.moving_as(player) as move:
            pc = characters.create_character(move, name=name)
            creation.set_attributes(move, character_id=pc, **SCORES)
            aspects.add_aspect(move, holder_id=pc, text="Always late", kind=AspectKind.WEAKNESS)
            creation.finish_tourist(move, character_id=pc)
        self.players[pc] = player
        return pc

    def add_aspect(self, holder_id, text, **given):
        return self._do(self.gm, aspects.add_aspect, holder_id=holder_id, text=text, **given)

    def will_deal(self, cards):
        """Face down: these have no way up."""
        self.chance.will_pick(*(lambda card, key=key: card.key == key.lstrip("~") for key in cards.split()))

    def will_turn_up(self, cards):
        self.will_deal(cards)
        self.chance.will_toss(*(key.startswith("~") for key in cards.split()))

    def start_session(self, ann=ANN_HOLDS, ben=BEN_HOLDS):
        self.will_deal(f"{ann} {ben}")
        self._do(self.gm, sessions.start_session)
        return self

    def next_session(self, **holding):
        self._do(self.gm, sessions.end_session, cancel_open_moves=True)
        self.start_session(**holding)

    def sleeve(self, pc, seen_by=None):
        return {card.key for card in (seen_by or self.players[pc])[entities.sleeve_id(pc)].cards}

    def count(self, place=CardPlace.DECK):
        return next(count.count for count in self.spectator["deck"].card_counts if count.place is place)

    def frame(self, pc=None, **terms):
        return self._do(self.gm, framing.start_challenge, **self._framing(pc, terms))

    def _framing(self, pc, terms):
        return {
            "character_id": pc or self.wren,
            "terms": ChallengeTerms(**{"attribute": Suit.PAPER, "rank": 1, **terms}),
        }

    def deal(self, cards, pc=None, gm_sleeve="", **terms):
        """A Challenge, by default of Wren's Paper 2, in which the GM has dealt these."""
        terms = {"rank": len(cards.split()), "gm_sleeve_size": len(gm_sleeve.split()), **terms}
        challenge = self._step(self.gm, framing.start_challenge, **self._framing(pc, terms))
        self.will_turn_up(cards)
        self.will_deal(gm_sleeve)
        return self._do(self.gm, drawing.deal_challenge, challenge_id=challenge)

    def player_of(self, challenge):
        return self.players[self.gm[challenge].character_id]

    def draw(self, challenge, cards):
        for card in cards.split():
            self.will_turn_up(card)
            self._do(self.player_of(challenge), drawing.draw_card, challenge_id=challenge)

    def stop(self, challenge):
        self._do(self.player_of(challenge), drawing.stop_drawing, challenge_id=challenge)

    def settle(self, challenge):
        if "stopDrawing" in self.player_of(challenge).offers(challenge):
            self.stop(challenge)
        self._do(self.gm, settling.settle_challenge, challenge_id=challenge, revision=self.gm[challenge].revision)

    def play_out(self, dealt, drawn, **terms):
        challenge = self.deal(dealt, **terms)
        self.draw(challenge, drawn)
        self.settle(challenge)
        return challenge

    def trick_input(self, challenge, pc, card, covered, aspect=None):
        given = {"challenge_id": challenge, "character_id": pc, "aspect_id": aspect or self.rain}
        return {**given, "cover": cover(card, covered)}

    def trick(self, challenge, pc, card, covered, aspect=None, **told):
        """With no PC, the GM's."""
        given = self.trick_input(challenge, pc, card, covered, aspect)
        self._do(self.players.get(pc, self.gm), tricks.play_trick, **given, **told)

    def compel_input(self, pc, card, *targets, **given):
        usual = {"aspect_id": self.rain, "narration": "the bridge is out", "harder": True}
        return {**usual, "character_id": pc, "card_key": card, "target_ids": list(targets), **given}

    def compel(self, pc, card, *targets, **given):
        """With no PC, the GM's, from a tray that holds the card."""
        if pc is None:
            self.draw_tray(f"{card} triumph-1 triumph-2")
        return self._do(
            self.players.get(pc, self.gm), compels.offer_compel, **self.compel_input(pc, card, *targets, **given)
        )

    def draw_tray(self, cards):
        self.will_deal(cards)
        self._do(self.gm, tray.draw_tray)
