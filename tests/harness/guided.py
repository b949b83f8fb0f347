"""A newcomer in a guided scene, who reads nothing but their own view."""

from games.engine.entities import Character
from games.engine.live.feed import Feed
from games.features.guided_scenes.commands import continue_guided_scene
from games.features.guided_scenes.view import GUIDE_ID
from games.rulesets.beyond.commands import attempts, throws, wishes
from games.rulesets.beyond.entities.sheets import BeyondSheet
from games.rulesets.tourists import entities as tourists
from games.rulesets.tourists.commands import compels, drawing, framing, settling, tricks
from tests.harness.people import Person
from tests.harness.table import TestTable

MOST_MOVES = 80


class GuidedTable(TestTable):
    """It has one seat, `player`. `heard` lists the keys of the advice that they were given."""

    def __init__(self, ruleset, person=None, *, compare_with_fresh_reads=True):
        self.sitters, self.played, self.before_each_move, self.heard = [], set(), [], []
        self.compare_with_fresh_reads, self._seated = compare_with_fresh_reads, True
        person = person or Person()
        made = person.succeed("startGuidedScene", "campaign { id seat { id } }", ruleset=ruleset)["campaign"]
        self.id, self.feed = made["id"], Feed(made["id"])
        self.player = self.follow(person, made["seat"]["id"])
        self.hero_id = self.character(seat_id=self.player.id).id

    def character(self, **matching):
        return next(each for each in self.player.sees(Character, **matching))

    @property
    def guide(self):
        return self.player[GUIDE_ID]

    @property
    def is_over(self):
        return not self.guide.moves

    def press(self):
        self.player.do(continue_guided_scene, advice_key=self.guide.advice_key)

    def obey(self):
        """Do what the guide says. It never skips a lesson."""
        self.heard.append(self.guide.advice_key)
        if self.guide.continue_label:
            self.press()
        else:
            getattr(self, "_" + self.guide.advice_key.partition(":")[2].replace("-", "_"))()

    def obey_until(self, prefix):
        for _ in range(MOST_MOVES):
            if self.guide.advice_key.startswith(prefix):
                return self
            self.obey()
        raise AssertionError(f"The guide never reached {prefix}: {self.heard}")

    def finish(self):
        assert self.obey_until("closing:end").is_over

    # N-Dimensional Tourists

    @property
    def challenge(self):
        return self.player[self.guide.advice_subject_id]

    def _paying(self, character_id):
        (card, *_) = self.player.the(tourists.Sleeve, character_id=character_id).cards
        return card.key, self.player.sees(tourists.Aspect)[-1].id

    def _draw(self):
        self.player.do(drawing.draw_card, challenge_id=self.challenge.id)

    def _stop(self):
        self.player.do(drawing.stop_drawing, challenge_id=self.challenge.id)

    _dealt = _drawing = _costly = _draw_first = _draw
    _winning = _unopposed = _stop

    def _framing(self):
        self.player.do(framing.revise_challenge, challenge_id=self.challenge.id, terms={"attribute": "ROCK"})

    def _unbeatable(self):
        if self.player.the(tourists.Sleeve, character_id=self.hero_id).cards and not self.challenge.used_aspect_ids:
            self._trick()
        else:
            self._stop()

    def _trick(self):
        card_key, aspect_id = self._paying(self.hero_id)
        piles = [*self.challenge.gm_piles, *self.challenge.player_piles]
        covered = next((pile for pile in piles if pile.top.key == "triumph-21"), piles[0]).top
        cover = {"card_key": card_key, "covered_key": covered.key}
        given = {"character_id": self.hero_id, "aspect_id": aspect_id, "cover": cover}
        self.player.do(tricks.play_trick, challenge_id=self.challenge.id, **given)

    _trick_to_improve = _trick

    def concede(self):
        self.player.do(settling.concede_challenge, challenge_id=self.challenge.id)

    def _offered(self):
        self.player.do(compels.accept_compel, compel_id=self.guide.advice_subject_id)

    def offer_compel(self):
        card_key, aspect_id = self._paying(self.hero_id)
        given = {"card_key": card_key, "aspect_id": aspect_id, "narration": "a door opens", "harder": False}
        self.player.do(compels.offer_compel, character_id=self.hero_id, target_ids=[self.hero_id], **given)

    _offer = offer_compel

    # Beyond Destination

    @property
    def core_trope_id(self):
        return self.player.the(BeyondSheet, character_id=self.hero_id).tropes[0].id

    def on_roll(self, command, **given):
        self.player.do(command, roll_id=self.guide.advice_subject_id, **given)

    def _called(self):
        self.on_roll(attempts.answer_roll_call, trope_id=self.core_trope_id)

    def _agreed(self):
        self.on_roll(throws.throw_die)

    def _enough(self):
        self.on_roll(throws.keep_die)

    def _short(self):
        self.on_roll(throws.reroll_die)

    def _overturn(self):
        self.on_roll(throws.overturn_one)

    def _try_again(self):
        self.on_roll(throws.try_again)

    def _ask(self):
        self.player.do(wishes.ask_for_something, character_id=self.hero_id, text="The crab owes me money")

    def _priced(self):
        self.player.do(wishes.pay_for_wish, wish_id=self.guide.advice_subject_id, price=1)

    def attack(self):
        given = {"attempt": "Swing", "trope_id": self.core_trope_id, "target_id": self.character(seat_id=None).id}
        self.player.do(attempts.present_roll, character_id=self.hero_id, **given)

    _attack = _missed = attack
