from games.features.campaigns.commands import campaigns
from games.features.characters.commands import characters
from games.features.sessions import commands as sessions
from games.rulesets.beyond.commands import (
    answers,
    attempts,
    cancelling,
    cast,
    earning,
    group_attacks,
    health,
    hero_points,
    journal,
    lists,
    resting,
    suggestions,
    throws,
    tropes,
    usual_numbers,
    wishes,
)
from games.rulesets.beyond.rules.hero_points import AwardReason
from games.rulesets.beyond.rules.tropes import SheetListKind
from tests.harness.beyond import NO_TROPE, present, thrown, write_six

RULESET = "BEYOND"


def play(table, chance):
    gm, ann = table.gm, table.ann
    wren = ann.do(characters.create_character, name="Wren")
    core, *others = write_six(ann, wren)
    ann.do(tropes.rank_tropes, character_id=wren, core_id=core, major_ids=others[:2])
    suggestion = gm.do(suggestions.suggest_trope, character_id=wren, position=5, text="Sleeps in boats")
    ann.do(suggestions.accept_suggestion, suggestion_id=suggestion)
    gm.do(sessions.start_session, confirmed=True)
    moth = ann.do(cast.create_minion, name="Moth", core_trope="Drawn to trouble", master_id=wren)
    ann.do(tropes.bring_into_play, character_id=moth)
    ogre = gm.do(cast.create_beyond_npcs, name="Ogre", secret=True)
    gm.do(health.hide_health, character_id=ogre, hidden=True)
    gm.do(characters.reveal_character, character_id=ogre)
    keep_the_sheet(gm, ann, wren)
    spend_points(gm, ann, wren)
    roll(gm, ann, wren, ogre, chance)
    fight(gm, ann, wren, chance)
    gm.do(health.add_injury_slot, character_id=wren)
    ann.do(health.remove_injury_slot, character_id=wren)
    ann.do(health.mark_bruise, character_id=wren, count=4)
    gm.do(health.clear_bruise, character_id=wren)
    gm.do(sessions.end_session)


def keep_the_sheet(gm, ann, wren):
    spells = ann.do(lists.add_sheet_item, character_id=wren, list_kind=SheetListKind.SPELLS, name="Hush")
    item = ann[spells].sheet_items[0].id
    ann.do(lists.edit_sheet_item, item_id=item, name="Hush", note="Quiets one bell.", revision=0)
    ann.do(lists.move_sheet_item, item_id=item, position=0)
    ann.do(lists.remove_sheet_item, item_id=item)

    ann.do(journal.write_journal_entry, character_id=wren, text="Rowed all night.")
    ann.do(journal.clip_log_entry, character_id=wren, entry_id=ann.log[0].id)
    entries = ann.campaign(f'journal(characterId: "{wren}") {{ nodes {{ id }} }}')["journal"]["nodes"]
    written, clipped = (entry["id"] for entry in entries)
    ann.do(journal.edit_journal_entry, entry_id=written, text="Rowed.", title="Oars", story_date="Thaw", revision=0)
    ann.do(journal.remove_journal_entry, entry_id=clipped)

    for sitter, answer in (
        (gm, earning.decline_trope),
        (ann, earning.withdraw_trope_proposal),
        (gm, earning.approve_trope),
    ):
        proposal = ann.do(earning.propose_trope, character_id=wren, text="Strong arms", journal_entry_ids=[written])
        sitter.do(answer, proposal_id=proposal)

    suggestion = gm.do(suggestions.suggest_sheet_text, character_id=wren, field="age", text="Old")
    ann.do(suggestions.decline_suggestion, suggestion_id=suggestion)
    suggestion = gm.do(
        suggestions.suggest_sheet_item, character_id=wren, list_kind=SheetListKind.KNOWLEDGE, name="A name"
    )
    gm.do(suggestions.withdraw_suggestion, suggestion_id=suggestion)
    gm.do(suggestions.suggest_journal_entry, character_id=wren, text="I dreamt of bells.")


def spend_points(gm, ann, wren):
    ann.do(hero_points.give_recap, character_id=wren)
    ann.do(hero_points.reword_recap, text="We crossed.")
    gm.do(hero_points.award_hero_point, character_id=wren, reason=AwardReason.SPOTTED_A_GAP)
    gm.do(wishes.decline_wish, wish_id=ann.do(wishes.ask_for_something, character_id=wren, text="A crown"))
    ann.do(wishes.withdraw_wish, wish_id=ann.do(wishes.ask_for_something, character_id=wren, text="A horse"))
    wish = ann.do(wishes.ask_for_something, character_id=wren, text="A rope")
    gm.do(wishes.price_wish, wish_id=wish, price=1)
    ann.do(wishes.pay_for_wish, wish_id=wish, price=1)


def fight(gm, ann, wren, chance):
    eel = gm.do(cast.create_beyond_npcs, name="Eel")
    gm.do(usual_numbers.set_usual_target_number, character_ids=[eel, wren], target_number=8, agreed=True)
    chance.will_show(7, 8)
    ann.do(throws.throw_die, roll_id=present(ann, wren, NO_TROPE, target_id=eel))
    gm.do(group_attacks.attack_together, attacks=[group_attacks.AttackInput(character_id=eel, target_id=wren)])
    gm.do(resting.rest_party)


def roll(gm, ann, wren, ogre, chance):
    chance.will_show(1, 4, 5, 17)
    blow = thrown(ann, wren, target_id=ogre, hide_number=True)
    ann.do(throws.overturn_one, roll_id=blow)
    gm.do(answers.set_roll_hints, roll_id=blow, hints=False)
    gm.do(answers.comment_on_roll, roll_id=blow, line="It is laughing.")
    ann.do(throws.reroll_die, roll_id=blow)
    ann.do(throws.keep_die, roll_id=blow)
    ann.do(throws.try_again, roll_id=blow)
    gm.do(answers.reveal_target_number, roll_id=blow)

    call = gm.do(attempts.call_for_roll, character_ids=[wren], call="The deck tilts.")
    ann.do(attempts.answer_roll_call, roll_id=call)
    gm.do(answers.waive_roll, roll_id=call)
    gm.do(answers.refuse_roll, roll_id=present(ann, wren))
    gm.do(cancelling.cancel_roll, roll_id=present(ann, wren))
    ann.do(attempts.withdraw_roll, roll_id=present(ann, wren, NO_TROPE))

    gm.do(campaigns.set_option, key="quickRolls", enabled=True)
    chance.will_show(12, 12, 3)
    for answer in (throws.confirm_bruise, throws.deny_bruise):
        blow = ann.do(attempts.quick_roll, character_id=wren, attempt="Jab", target_number=10, target_id=ogre)
        gm.do(answer, roll_id=blow)
    gm.do(attempts.roll_as_gm, character_id=ogre, attempt="Stamp", target_number=10, target_id=wren, private=True)
