from games.engine import entities
from games.models import CharacterKind, Presence
from games.rulesets.tourists.commands.aspects import add_aspect
from games.rulesets.tourists.commands.framing import ChallengeTerms
from games.rulesets.tourists.commands.tricks import CoverInput
from games.rulesets.tourists.entities import Aspect, Challenge, Compel, Sleeve, StoryObject, TouristSheet
from games.rulesets.tourists.models import AspectKind, HeldCardsUse
from games.rulesets.tourists.rules.cards import STANDARD_DECK, Suit
from games.rulesets.tourists.rules.sheet import CreationPrompt, SheetStage
from tests.harness.tourists import Party
from tests.random_play.runner import RandomPlay
from tests.random_play.tourists_invariants import Invariants

MOST_PCS = 6
MOST_ASPECTS = 20

ON_A_CHALLENGE = {
    "drawCard": 20,
    "stopDrawing": 4,
    "concedeChallenge": 1.5,
    "cancelChallenge": 0.4,
    "putAwayChallenge": 0.5,
}
ON_A_COMPEL = {"acceptCompel": 3, "rejectCompel": 0.7, "withdrawCompel": 0.5, "cancelCompel": 0.5, "putAwayCompel": 1}
ON_A_SHEET = {"drawAttributes": 2, "finishTourist": 4, "reopenTouristSheet": 0.1, "choosePersonalCard": 0.3}
ON_AN_OBJECT = {"revealObject": 0.2, "retireObject": 0.3}


class Play(RandomPlay):
    RULESET = "TOURISTS"
    WEIGHTS = {
        **RandomPlay.WEIGHTS,
        **ON_A_CHALLENGE,
        **ON_A_COMPEL,
        **ON_A_SHEET,
        **ON_AN_OBJECT,
        "setAttributes": 1,
        "drawCreationCard": 0.5,
        "swapAttributes": 0.5,
        "allowProgression": 0.2,
        "setSleeveSize": 0.4,
        "suggestToTourist": 0.2,
        "acceptTouristSuggestion": 0.5,
        "dropTouristSuggestion": 0.5,
        "createTouristNpc": 0.3,
        "createObject": 0.3,
        "describeObject": 0.1,
        "addAspect": 1.5,
        "rewordAspect": 0.4,
        "revealAspect": 0.2,
        "retireAspect": 2,
        "askOracle": 0.2,
        "drawSpread": 0.1,
        "startChallenge": 5,
        "startGroupChallenge": 6,
        "dealGroupChallenge": 6,
        "cancelGroupChallenge": 0.3,
        "reviseChallenge": 4,
        "proposeSpecialty": 1.5,
        "answerSpecialty": 4,
        "dealChallenge": 10,
        "playTrick": 6,
        "voidCard": 2,
        "spendAspectCards": 5,
        "pickAdvantageGroup": 10,
        "settleChallenge": 6,
        "narrateChallenge": 0.6,
        "writeOutcomeAspect": 0.8,
        "writeCostAspect": 3,
        "drawTray": 0.8,
        "emptyTray": 0.3,
        "offerCompel": 3,
        "writeCompelAspect": 0.8,
    }
    ANYONES = RandomPlay.ANYONES | {"askOracle", "acceptCompel"}

    def set_up(self):
        party = Party(self.table, self.chance)
        party.ann.do(add_aspect, holder_id=party.wren, text="Because", kind=AspectKind.SPECIALTY)
        self.invariants = Invariants(self)

    def check(self):
        self.invariants.check()

    def wind_up(self):
        """The deck may be too short to deal. The GM can always free cards, and play goes on."""
        if self.gm[self.table.id].paused:
            self.as_gm("resumePlay")
        if self.gm[self.table.id].session:
            self.as_gm("endSession", cancel_open_moves=True)
        for aspect in self.gm.sees(Aspect):
            if aspect.cards:
                self.as_gm("retireAspect", aspect_id=aspect.id, reason="Over")
        for sheet in self.gm.sees(TouristSheet):
            self.as_gm("setSleeveSize", character_id=sheet.character_id, size=3)
        self.as_gm("setOption", key="keepSleeves", enabled=False)
        super().wind_up()

    def as_gm(self, name, **given):
        assert self.attempt(self.gm, name, given) is None
        self.check()

    def arguments(self, sitter, entity, name):
        for names, key in ((ON_A_CHALLENGE, "challenge_id"), (ON_A_COMPEL, "compel_id"), (ON_AN_OBJECT, "object_id")):
            if name in names:
                return {key: entity.id}
        if name in ON_A_SHEET:
            return {"character_id": entity.character_id}
        if name == "addAspect":
            return self.new_aspect(sitter, entity)
        if name == "offerCompel":
            return self.compel(sitter, entity)
        if isinstance(entity, Challenge):
            given = self.in_a_challenge(sitter, entity, name)
            return None if given is None else {"challenge_id": entity.id, **given}
        if isinstance(entity, TouristSheet):
            given = self.on_a_sheet(sitter, entity, name)
            return None if given is None else {"character_id": entity.character_id, **given}
        return self.elsewhere(sitter, entity, name)

    def elsewhere(self, sitter, entity, name):
        match name:
            case "createCharacter" if len(sitter.sees(TouristSheet)) >= MOST_PCS:
                return None
            case "createTouristNpc" | "createObject":
                cast = sitter.sees(StoryObject) + sitter.sees(entities.Character, character_kind=CharacterKind.NPC)
                secret = self.sometimes()
                return None if len(cast) >= 3 else {"name": self.words("Thing"), "aspects": ["Odd"], "secret": secret}
            case "startGroupChallenge":
                sheets = sitter.sees(TouristSheet)
                free = [
                    each.character_id for each in sheets if sitter.offers(each.id).get("startChallenge", "") is None
                ]
                terms = self.terms(sitter)
                deal = terms.attribute is not None and terms.rank is not None and self.sometimes()
                if len(free) < 2 or (deal and terms.rank * len(free) + 6 > sitter["deck"].card_count):
                    return None
                return {"character_ids": free, "against": self.words("Foe"), "terms": terms, "deal": deal}
            case "dealGroupChallenge":
                return {"challenge_group_id": entity.id, "revision": entity.revision}
            case "cancelGroupChallenge":
                return {"challenge_group_id": entity.id}
            case "describeObject":
                return {"object_id": entity.id, "name": self.words("Thing"), "description": ""}
            case "rewordAspect":
                return {"aspect_id": entity.id, "text": self.words("Reworded")}
            case "acceptTouristSuggestion" | "dropTouristSuggestion":
                return {"suggestion_id": entity.id}
            case "revealAspect":
                return {"aspect_id": entity.id}
            case "retireAspect":
                spared = (entity.cards or entity.aspect_kind is AspectKind.SPECIALTY) and self.sometimes(0.7)
                few = len(sitter.sees(Aspect)) < MOST_ASPECTS / 2 and self.sometimes(0.8)
                return None if spared or few else {"aspect_id": entity.id, "reason": "Over"}
            case "drawSpread":
                return {"spread_id": self.random.choice(["place", "twist"]), "private": self.sometimes()}
            case "askOracle":
                return {"count": self.random.randint(1, 5), "private": sitter is self.gm and self.sometimes()}
            case "drawTray" | "emptyTray":
                return {}
            case "writeCompelAspect":
                return None if self.crowded(sitter) else {"compel_id": entity.id}
        return super().arguments(sitter, entity, name)

    def crowded(self, sitter):
        return len(sitter.sees(Aspect)) >= MOST_ASPECTS

    def others(self, sitter):
        """All that is no PC and can hold an Aspect."""
        npcs = sitter.sees(entities.Character, character_kind=CharacterKind.NPC)
        return ["setting", *(row.id for row in npcs + sitter.sees(StoryObject) + sitter.sees(entities.Scene))]

    def new_aspect(self, sitter, entity):
        text = self.words("Aspect")
        if isinstance(entity, TouristSheet):
            if entity.sheet_stage is SheetStage.DRAFT and not sitter.sees(
                Aspect, holder_id=entity.character_id, aspect_kind=AspectKind.WEAKNESS
            ):
                return {"holder_id": entity.character_id, "text": text, "kind": AspectKind.WEAKNESS}
            kinds = [kind for kind in AspectKind if kind is not AspectKind.SPECIALTY or sitter is not self.gm]
            given = {"holder_id": entity.character_id, "kind": self.random.choice(kinds)}
        else:
            given = {"holder_id": self.random.choice(self.others(sitter)), "secret": self.sometimes()}
        return None if self.crowded(sitter) else {"text": text, **given}

    def on_a_sheet(self, sitter, sheet, name):
        match name:
            case "setAttributes":
                return {suit.lower(): self.random.choice([0, 0, 1, 2, 5, 9]) for suit in Suit if self.sometimes(0.9)}
            case "drawCreationCard":
                return {"prompt": self.random.choice(list(CreationPrompt))}
            case "swapAttributes":
                return dict(zip(("first", "second"), self.random.sample(list(Suit), 2), strict=True))
            case "allowProgression":
                return None if max(sheet.swaps_left, sheet.rewordings_left) > 3 else {"swaps": 1, "rewordings": 1}
            case "setSleeveSize":
                # Large Sleeves are what runs the deck dry.
                return {"size": self.random.choice([3, 4, 6, 12, 12])}
            case "suggestToTourist":
                return None if self.crowded(sitter) else {"text": self.words("Hint"), "kind": AspectKind.PLAIN}
            case "startChallenge":
                return {"terms": self.terms(sitter)}
        raise NotImplementedError(name)

    def terms(self, sitter):
        terms = {"attribute": self.random.choice(list(Suit)), "for_advantage": self.sometimes(0.4)}
        if sitter is self.gm:
            terms["rank"] = self.random.choice([0, 1, 1, 2, 2, 3, 4, 9])
            terms |= self.random.choice([{"important": True}, {"gm_sleeve_size": self.random.randint(0, 4)}])
        return ChallengeTerms(**{name: value for name, value in terms.items() if self.sometimes(0.9)})

    def in_a_challenge(self, sitter, challenge, name):
        match name:
            case "reviseChallenge":
                terms = self.terms(sitter)
                if challenge.challenge_group_id:
                    terms.important = terms.gm_sleeve_size = None
                return {"terms": terms}
            case "proposeSpecialty":
                specialties = sitter.sees(Aspect, holder_id=challenge.character_id, aspect_kind=AspectKind.SPECIALTY)
                stand_in = self.random.choice([suit for suit in Suit if suit is not challenge.attribute])
                return {
                    "aspect_id": self.random.choice(specialties).id,
                    "stand_in": stand_in if self.sometimes() else None,
                }
            case "answerSpecialty":
                return {"agreed": self.sometimes(0.8)}
            case "dealChallenge" | "settleChallenge":
                return {"revision": challenge.revision}
            case "voidCard":
                return {"card_key": self.random.choice(challenge.voidable_cards).key}
            case "playTrick":
                return self.trick(sitter, challenge)
            case "spendAspectCards":
                return self.spending(sitter, challenge)
            case "pickAdvantageGroup":
                return (
                    {"figure": self.random.choice(challenge.reckoning.effect_groups).figure}
                    if self.sometimes()
                    else None
                )
            case "narrateChallenge":
                return {"narration": self.words("Story")}
            case "writeOutcomeAspect" | "writeCostAspect":
                given = {"text": self.words("Mark"), "holder_id": self.random.choice([None, *self.others(sitter)])}
                if name == "writeCostAspect" and challenge.for_advantage and challenge.reckoning:
                    given["hostile"] = challenge.reckoning.cost <= sitter["deck"].card_count
                return None if self.crowded(sitter) and not given.get("hostile") else given
        raise NotImplementedError(name)

    def one_of(self, options, otherwise):
        """For a move that is offered with a reason against it, there may be nothing to choose from."""
        return self.random.choice(options) if options else otherwise

    def covers(self, challenge, cards):
        tops, covers = [pile.top.key for pile in challenge.gm_piles + challenge.player_piles] or ["none"], []
        for card in cards:
            place = self.random.randrange(len(tops))
            covers.append(CoverInput(card_key=card.key, covered_key=tops[place], reversed=self.sometimes()))
            tops[place] = card.key
        return covers

    def trick(self, sitter, challenge):
        if sitter is self.gm:
            hands = [(None, card) for card in challenge.gm_sleeve]
        else:
            own = [sleeve for sleeve in self.active_sleeves(sitter) if sleeve.moves]
            hands = [(sleeve.character_id, card) for sleeve in own for card in sleeve.cards]
        unused = [aspect.id for aspect in sitter.sees(Aspect) if aspect.id not in challenge.used_aspect_ids]
        if not hands or not unused:
            return None
        payer, card = self.random.choice(hands)
        return {
            "character_id": payer,
            "aspect_id": self.random.choice(unused),
            "cover": self.covers(challenge, [card])[0],
        }

    def spending(self, sitter, challenge):
        theirs = sitter.sees(Aspect, cards_use=HeldCardsUse.HOSTILE if sitter is self.gm else HeldCardsUse.ADVANTAGE)
        unused = [aspect for aspect in theirs if aspect.cards and aspect.id not in challenge.used_aspect_ids]
        if not unused:
            return None
        aspect = self.random.choice(unused)
        cards = self.random.sample(aspect.cards, self.random.randint(1, len(aspect.cards)))
        return {"aspect_id": aspect.id, "covers": self.covers(challenge, cards)}

    def active_sleeves(self, sitter):
        return [sleeve for sleeve in sitter.sees(Sleeve) if sitter[sleeve.character_id].presence is Presence.PRESENT]

    def compel(self, sitter, hand):
        pcs = [sleeve.character_id for sleeve in self.active_sleeves(sitter)]
        targets = [self.random.choice(self.others(sitter))]
        if pcs and self.sometimes(0.8):
            targets = self.random.sample(pcs, min(len(pcs), self.random.choice([1, 1, 2, 3])))
        if len(sitter.sees(Compel, compel_state="OFFERED")) > 3:
            return None
        return {
            "character_id": getattr(hand, "character_id", None),
            "aspect_id": self.one_of([aspect.id for aspect in sitter.sees(Aspect)], "none"),
            "card_key": self.one_of(hand.cards, STANDARD_DECK[0]).key,
            "reversed": self.sometimes(),
            "narration": self.words("so"),
            "target_ids": targets,
            "harder": self.sometimes(0.7),
            "recipient_id": self.random.choice(targets),
        }
