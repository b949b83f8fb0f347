"""What must hold at a table of N-Dimensional Tourists after every move, worked out from the rows and the views."""

import re
from collections import Counter, defaultdict

from games.engine import entities
from games.models import Presence, Role
from games.rulesets.tourists.entities import Aspect, Challenge, Compel, Sleeve, StoryObject, TouristSheet
from games.rulesets.tourists.models import AspectKind, DeckCard
from games.rulesets.tourists.rules.cards import STANDARD_DECK
from games.rulesets.tourists.rules.challenge import OPEN
from games.rulesets.tourists.rules.sheet import SheetStage

ALL_KEYS = sorted(card.key for card in STANDARD_DECK)
CARD_KEY = re.compile(r"'((?:rock|paper|blades|serpent|unknown)-[a-z]+|triumph-\d+|excuse)'")
# These name cards without saying where they are, as from a whole deck.
NAME_NO_PLACE = {
    "OracleAsked",
    "SpreadDrawn",
    "CreationCardDrawn",
    "AttributesDrawn",
    "PersonalCardChosen",
    "PersonalCardDrawn",
}


def on_the_table(challenge):
    piles = challenge.gm_piles + challenge.player_piles
    laid = [card.key for pile in piles for card in (pile.drawn, *(cover.card for cover in pile.covers))]
    return laid + ["excuse"] * bool(challenge.excuse_set_aside)


class Invariants:
    def __init__(self, play):
        self.play = play
        self.face_up = set()
        self.dealt_openly = set()

    def check(self):
        rows = DeckCard.objects.filter(campaign_id=self.play.table.id).order_by()
        self.cards = list(rows.values_list("key", "place", "sleeve_id", "challenge_id"))
        gm, by_seat = self.play.gm, {sitter.id: sitter for sitter in self.play.sitters}
        was_face_up = self.face_up
        self.no_card_is_lost_or_doubled(gm, by_seat)
        self.the_rules_hold(gm)
        self.follow_the_option(gm)
        secrets = [
            row.id
            for kind in (Aspect, StoryObject, entities.Character, entities.Scene)
            for row in gm.sees(kind, secret=True)
        ]
        for sitter in self.play.sitters:
            self.nothing_is_revealed(sitter, was_face_up, secrets)
            # What has been checked is not needed again, and a long game would fill the memory.
            sitter.frames.clear()
            sitter.in_play_frames.clear()
            del sitter.log[:-50]

    def no_card_is_lost_or_doubled(self, gm, by_seat):
        """All that the people at the table can see, put together, is exactly what is not in the deck."""
        face_up = [card.key for aspect in gm.sees(Aspect) for card in aspect.cards]
        face_up += [compel.card.key for compel in gm.sees(Compel, compel_state="OFFERED")]
        hidden = [card.key for card in gm["tray"].cards]
        gm_sleeves = {}
        for challenge in gm.sees(Challenge):
            if challenge.challenge_state not in OPEN:
                assert challenge.gm_sleeve == []
                continue
            face_up += on_the_table(challenge)
            shared = gm_sleeves.setdefault(challenge.challenge_group_id or challenge.id, challenge.gm_sleeve)
            assert shared == challenge.gm_sleeve
            assert len(shared) <= challenge.gm_sleeve_size
        hidden += [card.key for cards in gm_sleeves.values() for card in cards]
        for sleeve in gm.sees(Sleeve):
            owner = by_seat[gm[sleeve.character_id].seat_id]
            held = [card.key for card in owner[sleeve.id].cards]
            if owner[owner.id].role is Role.SPECTATOR:
                # Spectators share one view, so this Sleeve is seen again only when they play.
                assert held == []
                held = [key for key, _, pc, _ in self.cards if pc == sleeve.character_id]
            assert len(held) == sleeve.card_count
            hidden += held
        in_deck = [key for key, place, *_ in self.cards if place == "DECK"]
        assert sorted(in_deck + face_up + hidden) == ALL_KEYS
        counted = {count.place: count.count for count in gm["deck"].card_counts if count.count}
        assert counted == Counter(place for _, place, *_ in self.cards)
        self.face_up = set(face_up)

    def the_rules_hold(self, gm):
        facing = Counter(row.character_id for row in gm.sees(Challenge) if row.challenge_state in OPEN)
        assert set(facing.values()) <= {1}
        assert all(gm[character_id].presence is Presence.PRESENT for character_id in facing)
        assert len(gm.sees(Challenge)) <= 2 * len(gm.sees(TouristSheet))
        if not gm[self.play.table.id].session:
            assert gm.sees(Challenge) == gm.sees(Compel) == gm["tray"].cards == []
        weak = {aspect.holder_id for aspect in gm.sees(Aspect, aspect_kind=AspectKind.WEAKNESS)}
        assert all(
            sheet.character_id in weak for sheet in gm.sees(TouristSheet) if sheet.sheet_stage is not SheetStage.DRAFT
        )
        for challenge in gm.sees(Challenge):
            assert len(challenge.gm_piles) <= (challenge.challenge_rank or 0)
            tricks = defaultdict(set)
            for pile in challenge.gm_piles + challenge.player_piles:
                for cover in pile.covers:
                    tricks[cover.trick.seat_id, cover.trick.aspect_id].add(cover.trick.id)
            assert all(len(ids) == 1 for ids in tricks.values()), "A seat used an Aspect twice"
            if challenge.challenge_state == "DRAWING":
                assert not challenge.reckoning.wipe_out
                assert challenge.excuse_set_aside != "PLAYER"

    def follow_the_option(self, gm):
        """A Sleeve may open to the GM only while the Option is on, and only at a move that can deal one."""
        option_on = next(option.enabled for option in gm[self.play.table.id].options if option.key == "gmSeesSleeves")
        now_open = {sleeve.character_id for sleeve in gm.sees(Sleeve, seen_by_gm=True)}
        assert option_on or not now_open
        if now_open - self.dealt_openly:
            assert re.search("startSession|markPresent|finishTourist|takeCharacter|recovers", self.play.history[-1])
        self.dealt_openly = now_open

    def nothing_is_revealed(self, sitter, was_face_up, secrets):
        is_gm = sitter[sitter.id].role is Role.GM
        own = {character.id for character in sitter.sees(entities.Character, seat_id=sitter.id)}
        readable = own | self.dealt_openly if is_gm else own
        known = self.face_up | {
            key
            for key, place, sleeve, _ in self.cards
            if sleeve in readable or (is_gm and place in ("TRAY", "GM_SLEEVE"))
        }
        for frame in sitter.frames:
            for entity in frame.upserts:
                said = repr(entity)
                assert is_gm or not any(secret in said for secret in secrets), entity
                if self.shows_where_cards_are(entity):
                    assert set(CARD_KEY.findall(said)) <= known, entity
            for entry in () if frame.reset else frame.log:
                said = repr(entry.event)
                assert is_gm or not any(secret in said for secret in secrets), entry
                if type(entry.event).__name__ not in NAME_NO_PLACE:
                    played = {compel.card.key for compel in sitter.sees(Compel)}
                    assert set(CARD_KEY.findall(said)) <= known | was_face_up | played, entry

    def shows_where_cards_are(self, entity):
        if isinstance(entity, Challenge):
            return entity.challenge_state in OPEN
        if isinstance(entity, Compel):
            return entity.compel_state == "OFFERED"
        return not isinstance(entity, TouristSheet)
