from collections import Counter

from django.db.models import Sum

from games.engine import entities
from games.models import CharacterKind, LogEntry, Presence
from games.rulesets.beyond import models
from games.rulesets.beyond.commands.group_attacks import AttackInput
from games.rulesets.beyond.commands.health import BruisesChanged
from games.rulesets.beyond.commands.resting import PartyRested
from games.rulesets.beyond.entities.play import BeyondTable, Roll
from games.rulesets.beyond.entities.sheets import BeyondSheet, Health, SheetList, Suggestion, TropeProposal
from games.rulesets.beyond.rules.hero_points import AwardReason
from games.rulesets.beyond.rules.rolls import OPEN, RollState, RollVerdict, ThrowCause
from games.rulesets.beyond.rules.tropes import SheetListKind, SheetStyle, TropeStage
from tests.harness.beyond import make_hero
from tests.random_play.runner import RandomPlay

ON_A_ROLL = {
    "throwDie": 12,
    "keepDie": 5,
    "rerollDie": 8,
    "overturnOne": 12,
    "tryAgain": 4,
    "confirmBruise": 4,
    "denyBruise": 1,
    "withdrawRoll": 0.5,
    "cancelRoll": 0.5,
    "voidDie": 1.5,
    "waiveRoll": 0.5,
    "refuseRoll": 0.5,
    "revealTargetNumber": 0.5,
}
ON_A_CHARACTER = {
    "markBruise": 1,
    "clearBruise": 1.5,
    "addInjurySlot": 0.3,
    "removeInjurySlot": 0.3,
    "bringIntoPlay": 1,
}
ON_A_WISH = {"declineWish": 0.5, "withdrawWish": 0.5}
ON_A_PROPOSAL = {"approveTrope": 1, "declineTrope": 0.5, "withdrawTropeProposal": 0.5}
ON_A_SUGGESTION = {"acceptSuggestion": 2, "declineSuggestion": 0.5, "withdrawSuggestion": 0.5}
BEGINNINGS = {"presentRoll": 6, "answerRollCall": 5, "quickRoll": 3, "rollAsGm": 3}


class Play(RandomPlay):
    RULESET = "BEYOND"
    WEIGHTS = {
        **RandomPlay.WEIGHTS,
        **ON_A_ROLL,
        **ON_A_CHARACTER,
        **ON_A_WISH,
        **ON_A_PROPOSAL,
        **ON_A_SUGGESTION,
        **BEGINNINGS,
        "setUsualTargetNumber": 1.5,
        "attackTogether": 2,
        "restParty": 0.3,
        "callForRoll": 1,
        "agreeToRoll": 8,
        "commentOnRoll": 0.3,
        "setRollHints": 0.3,
        "writeTrope": 8,
        "rankTropes": 3,
        "createMinion": 0.3,
        "createBeyondNpcs": 0.5,
        "hideHealth": 0.5,
        "awardHeroPoint": 2,
        "giveRecap": 1,
        "askForSomething": 0.7,
        "priceWish": 1,
        "payForWish": 2,
        "proposeTrope": 0.4,
        "suggestTrope": 0.5,
        "suggestSheetItem": 0.3,
        "addSheetItem": 0.2,
        "clipLogEntry": 0.2,
    }

    def set_up(self):
        self.locked_tropes, self.bruises, self.last_seq = {}, Counter(), 0
        self.dealt, self.spared, self.dice = set(), set(), {}
        self.rests, self.last_move = {}, None
        for sitter in (self.table.ann, self.table.ben):
            make_hero(sitter, f"Hero of {sitter[sitter.id].name}")
        # A die that is fair shows too few 1s and 20s for a short game.
        self.chance.die = lambda _: self.random.choice([1, 1, 1, 20, *range(1, 21)])

    def arguments(self, sitter, entity, name):
        for names, key in (
            (ON_A_ROLL, "roll_id"),
            (ON_A_WISH, "wish_id"),
            (ON_A_PROPOSAL, "proposal_id"),
            (ON_A_SUGGESTION, "suggestion_id"),
        ):
            if name in names:
                return {key: entity.id}
        of = {"character_id": getattr(entity, "character_id", None)}
        if name in ON_A_CHARACTER:
            return of
        if name in BEGINNINGS:
            return self.beginning(sitter, entity, name)
        crowded = len(sitter.sees(entities.Character, presence=Presence.PRESENT)) > 9
        match name:
            case "setUsualTargetNumber":
                number = self.random.choice([None, *range(2, 21, 3)])
                terms = {"target_number": number, "hidden": self.sometimes(0.3), "agreed": self.sometimes(0.7)}
                return {"character_ids": [entity.character_id], **terms}
            case "attackTogether":
                return self.attacks(sitter, entity)
            case "restParty":
                return {}
            case "callForRoll":
                return {"character_ids": [entity.character_id], "call": "Duck!"}
            case "agreeToRoll":
                flags = {flag: self.sometimes(0.4) for flag in ("without_trope", "hide_number", "hints")}
                return {"roll_id": entity.id, **self.task(), **flags}
            case "commentOnRoll":
                return {"roll_id": entity.id, "line": "Hm."}
            case "setRollHints":
                return {"roll_id": entity.id, "hints": self.sometimes()}
            case "writeTrope" | "suggestTrope":
                places = range(6 if entity.sheet_style is SheetStyle.FULL else 1)
                empty = [place for place in places if place not in {trope.position for trope in entity.tropes}]
                if not empty and self.sometimes(0.7):
                    return None
                erase = name == "writeTrope" and self.sometimes(0.05)
                return {
                    **of,
                    "position": self.random.choice(empty or places),
                    "text": "" if erase else self.words("Is"),
                }
            case "rankTropes":
                ids = [trope.id for trope in entity.tropes] + ["none"] * 3
                core, *majors = self.random.sample(ids[: max(3, len(entity.tropes))], 3)
                return {**of, "core_id": core, "major_ids": majors}
            case "createMinion":
                if crowded or isinstance(entity, BeyondTable) or len(sitter.sees(entities.Character)) > 45:
                    return None
                return {"name": self.words("Imp"), "core_trope": "Bites", "master_id": entity.character_id}
            case "createBeyondNpcs":
                style = self.random.choice(list(SheetStyle))
                tropes = list("abcdef")[: {"FULL": 6, "MINION": 1}.get(style, 0)]
                hidden = {"secret": self.sometimes(0.3), "health_hidden": self.sometimes()}
                return (
                    None if crowded else {"name": self.words("Foe"), "sheet_style": style, "tropes": tropes, **hidden}
                )
            case "hideHealth":
                return {**of, "hidden": self.sometimes()}
            case "awardHeroPoint":
                return {**of, "reason": self.random.choice(list(AwardReason)), "note": "Clever"}
            case "giveRecap":
                return of
            case "askForSomething":
                return {**of, "text": self.words("Wish")}
            case "priceWish":
                return {"wish_id": entity.id, "price": self.random.randint(1, 3)}
            case "payForWish":
                return {"wish_id": entity.id, "price": entity.wish_price or 1}
            case "proposeTrope":
                return {**of, "text": self.words("Learnt"), "evidence": "Practice"}
            case "suggestSheetItem":
                return {**of, "list_kind": self.random.choice(list(SheetListKind)), "name": self.words("Gift")}
            case "addSheetItem":
                return {**of, "list_kind": entity.list_kind, "name": self.words("Thing")}
            case "clipLogEntry":
                return {**of, "entry_id": self.random.choice(sitter.log).id, "show_to_readers": True}
        return super().arguments(sitter, entity, name)

    def task(self):
        return {"impossible": True} if self.sometimes(0.1) else {"target_number": self.random.randint(2, 20)}

    def beginning(self, sitter, entity, name):
        who = entity.character_id
        standing = [health.character_id for health in sitter.sees(Health, knocked_out=False)]
        targets = [other for other in standing if other != who and sitter[other].presence is Presence.PRESENT]
        return {
            **({"roll_id": entity.id} if name == "answerRollCall" else {"character_id": who}),
            **(self.task() if name in ("quickRoll", "rollAsGm") else {}),
            **({"private": self.sometimes(0.3), "hide_number": self.sometimes(0.3)} if name == "rollAsGm" else {}),
            "attempt": self.words("Attempt"),
            "trope_id": self.random.choice([None, *(trope.id for trope in sitter[f"sheet:{who}"].tropes)]),
            "target_id": self.random.choice(targets) if targets and self.sometimes() else None,
            "lock_tropes": True,
        }

    def attacks(self, gm, sheet):
        """By that sheet's character, and by some of the others who can."""
        able = [other for other in gm.sees(BeyondSheet) if gm.offers(other.id).get("attackTogether", "no") is None]
        attacks = []
        for each in (sheet, *(other for other in able if other is not sheet and self.sometimes())):
            roll = self.beginning(gm, each, "presentRoll")
            if target := roll["target_id"]:
                usual = gm[f"health:{target}"].usual_target_number and self.sometimes()
                number = None if usual else self.random.randint(2, 20)
                attacks.append(
                    AttackInput(
                        character_id=each.character_id,
                        target_id=target,
                        trope_id=roll["trope_id"],
                        target_number=number,
                    )
                )
            elif each is sheet:
                return None
        return {"attacks": attacks, "private": self.sometimes(0.2), "lock_tropes": True}

    def check(self):
        gm = self.gm
        entries = list(LogEntry.objects.filter(campaign_id=self.table.id, seq__gt=self.last_seq).order_by("seq"))
        self.last_seq = entries[-1].seq if entries else self.last_seq
        for roll in gm.sees(Roll):
            self.check_the_dice(gm, roll)
        self.an_attack_bruises_once(gm)
        self.a_locked_trope_never_changes(gm)
        self.a_balance_follows_from_its_ledger_and_is_never_negative(gm)
        for sitter in self.sitters:
            if sitter is not gm:
                self.hidden_things_stay_hidden(gm, sitter, entries)

    def check_the_dice(self, gm, roll):
        values = [die.value for die in roll.dice]
        earlier = self.dice.get(roll.id, [])
        if roll.id not in self.dice and self.last_move == "attackTogether":
            *rerolled, last = earlier = values
            assert roll.roll_state is RollState.FINAL
            assert all(value < roll.target_number for value in rerolled), "A success was rerolled"
            assert last == 1 or roll.roll_verdict.succeeds or not roll.rerolls_left, "A reroll was left unspent"
        assert values[: len(earlier)] == earlier, "A die was rewritten"
        assert len(values) <= len(earlier) + 1, "Dice were thrown ahead of the decision"
        self.dice[roll.id] = values
        for before, after in zip(roll.dice, roll.dice[1:], strict=False):
            assert before.value != 20, "A 20 ends the roll"
            assert (before.value == 1) == (after.cause is ThrowCause.OVERTURN), "A 1 is taken"
        since_fresh = "".join(die.cause[:2] for die in roll.dice).split("AF")[-1]
        allowed = 0 if roll.trope_denied else {"CORE": 3, "MAJOR": 2, "MINOR": 1, None: 0}[roll.trope_rank]
        assert since_fresh.count("RE") <= allowed
        if values and values[-1] in (1, 20):
            assert roll.roll_verdict is (
                RollVerdict.CRITICAL_FAILURE if values[-1] == 1 else RollVerdict.CRITICAL_SUCCESS
            )
        elif roll.roll_state is RollState.FINAL:
            assert (roll.roll_verdict is RollVerdict.SUCCESS) == (values[-1] >= roll.target_number)
        assert gm[self.table.id].session
        if roll.roll_state in OPEN:
            assert not gm[f"health:{roll.character_id}"].knocked_out
            assert gm[roll.character_id].presence is Presence.PRESENT
        if roll.roll_state is not RollState.CALLED:
            assert gm[f"sheet:{roll.character_id}"].trope_stage is TropeStage.LOCKED

    def an_attack_bruises_once(self, gm):
        """Each character's bruises are those marked on and off, and one for each attack that landed."""
        for roll in gm.sees(Roll):
            landed = bool(roll.attack_target and roll.roll_verdict and roll.roll_verdict.succeeds)
            assert (roll.attack_bruise is not None) == landed
            if roll.attack_bruise == "DEALT" and roll.id not in self.dealt:
                self.dealt.add(roll.id)
                self.bruises[roll.attack_target.id] += 1
        for health in gm.sees(Health):
            assert health.bruises == self.bruises[health.character_id] == sum(health.injury_slots)
            assert health.knocked_out == (set(health.injury_slots) == {2})

    def attempt(self, sitter, name, given):
        roll = self.gm.entities.get(given.get("roll_id"))
        refusal = super().attempt(sitter, name, given)
        self.last_move = name
        if refusal is None and name == "restParty":
            party = [each.id for each in self.gm.sees(entities.Character, presence=Presence.PRESENT) if each.seat_id]
            if rested := {each: self.bruises.pop(each) for each in party if self.bruises[each]}:
                self.rests[self.gm.log[-1].move_id] = rested
        if refusal is None and name == "voidDie":
            self.dice[roll.id].pop()
            target = roll.attack_target and self.gm.entities.get(roll.attack_target.id)
            if roll.id in self.dealt - self.spared and target and target.presence is not Presence.RETIRED:
                self.bruises[target.id] = max(0, self.bruises[target.id] - 1)
            self.dealt.discard(roll.id)
            self.spared.discard(roll.id)
        if refusal is None and name in ("markBruise", "clearBruise"):
            self.bruises[given["character_id"]] += 1 if name == "markBruise" else -1
        return refusal

    def took_back(self, slip):
        if isinstance(slip.event, PartyRested):
            self.bruises.update(self.rests[slip.move_id])
        if isinstance(slip.event, BruisesChanged):
            self.bruises[slip.character_id] -= slip.event.change
            self.spared.add(LogEntry.objects.get(id=slip.id).replaced.get("roll_id"))

    def a_locked_trope_never_changes(self, gm):
        for sheet in gm.sees(BeyondSheet):
            before = self.locked_tropes.get(sheet.id)
            if before is not None:
                assert (sheet.trope_stage, sheet.tropes[: len(before)]) == (TropeStage.LOCKED, before)
                assert all(trope.earned and trope.rank == "MINOR" for trope in sheet.tropes[len(before) :])
            if sheet.trope_stage is TropeStage.LOCKED:
                self.locked_tropes[sheet.id] = sheet.tropes

    def a_balance_follows_from_its_ledger_and_is_never_negative(self, gm):
        ledgers = models.HeroPointEntry.objects.filter(campaign_id=self.table.id).order_by()
        sums = dict(ledgers.values_list("placement__character_id").annotate(Sum("change")))
        for sheet in gm.sees(BeyondSheet):
            if gm[sheet.character_id].character_kind is CharacterKind.PC:
                assert sheet.hero_points == sums.get(sheet.character_id, 0) >= 0
            else:
                assert sheet.hero_points is None
                assert sheet.character_id not in sums

    def hidden_things_stay_hidden(self, gm, sitter, entries):
        secrets = [character.id for character in gm.sees(entities.Character, secret=True)]
        secrets += [roll.id for roll in gm.sees(Roll, private_roll=True)]
        if secrets:
            seen = repr([*sitter.entities.values(), *sitter.log[-5:]])
            assert not any(secret in seen for secret in secrets)
        for roll in sitter.sees(Roll, number_hidden=True):
            assert roll.target_number is roll.impossible is roll.throw_odds is roll.keep_succeeds is None
        for health in sitter.sees(Health, health_hidden=True):
            assert health.bruises is health.injury_slots is None
        for health in sitter.sees(Health):
            kept = gm[health.id]
            assert health.usual_target_number in (None, None if kept.usual_number_hidden else kept.usual_target_number)
        for kind in (SheetList, Suggestion, TropeProposal):
            for part in sitter.sees(kind):
                character = sitter[part.character_id]
                assert character.seat_id == sitter.id or (kind is SheetList and character.sheet_shared)
        for entry in entries:
            if entry.public and entry.params.get("slip_kind", entry.kind) in ("BruisesChanged", "InjurySlotsChanged"):
                assert not gm[f"health:{entry.character_id}"].health_hidden
            if entry.public and entry.params.get("target_number") and entry.params["roll_id"] in gm.entities:
                assert not gm[entry.params["roll_id"]].number_hidden
