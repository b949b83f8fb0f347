import pytest

from games.core.refusals import Code
from games.engine import entities
from games.features.campaigns.commands import campaigns
from games.features.characters.commands import characters
from games.features.sessions import commands as sessions
from games.rulesets.beyond import models
from games.rulesets.beyond.commands import (
    attempts,
    cast,
    earning,
    health,
    hero_points,
    journal,
    suggestions,
    throws,
    tropes,
)
from games.rulesets.beyond.entities.sheets import SheetList
from games.rulesets.beyond.rules.codes import BeyondCode
from games.rulesets.beyond.rules.hero_points import AwardReason
from games.rulesets.beyond.rules.tropes import SheetStyle
from tests.harness.beyond import (
    SIX,
    make_hero,
    present,
    thrown,
    write_six,
)


def stage(sitter, character):
    return sitter[f"sheet:{character}"].trope_stage


def test_a_new_character_writes_six_tropes_and_then_ranks_one_core_two_major_three_minor(ann):
    wren = ann.do(characters.create_character, name="Wren")
    assert ann.offers(f"sheet:{wren}")["rankTropes"] == "TROPES_UNWRITTEN"
    ids = write_six(ann, wren)
    assert ann.refused(tropes.write_trope, character_id=wren, position=6, text="A seventh") is Code.OUT_OF_RANGE
    for majors, code in (
        ([ids[5]] * 2, BeyondCode.BAD_RANKING),
        (ids[:2], BeyondCode.BAD_RANKING),
        (ids[1:4], Code.WRONG_COUNT),
    ):
        assert ann.refused(tropes.rank_tropes, character_id=wren, core_id=ids[0], major_ids=majors) is code
    assert stage(ann, wren) == "DRAFT"
    ann.do(tropes.rank_tropes, character_id=wren, core_id=ids[5], major_ids=ids[:2])
    assert [trope.rank for trope in ann[f"sheet:{wren}"].tropes] == ["MAJOR"] * 2 + ["MINOR"] * 3 + ["CORE"]
    assert stage(ann, wren) == "FINISHED"


def test_a_draft_cannot_roll_and_the_first_session_does_not_lock_it(gm, ann):
    wren = ann.do(characters.create_character, name="Wren")
    write_six(ann, wren)
    gm.do(sessions.start_session)
    assert ann.refused(attempts.present_roll, character_id=wren, attempt="Jump") is BeyondCode.STILL_A_DRAFT
    assert gm.refused(attempts.call_for_roll, character_ids=[wren], call="Jump") is BeyondCode.STILL_A_DRAFT
    assert ann.offers(f"sheet:{wren}")["writeTrope"] is None


def test_the_owner_may_edit_and_rerank_at_will_before_the_game_begins(gm, ann):
    wren = make_hero(ann, "Wren")
    ann.do(tropes.write_trope, character_id=wren, position=0, text="Raised by herons")
    core, *others = ann[f"sheet:{wren}"].tropes
    assert (core.text, core.rank) == ("Raised by herons", "CORE")
    ann.do(tropes.rank_tropes, character_id=wren, core_id=others[4].id, major_ids=[core.id, others[0].id])
    assert gm.refused(tropes.write_trope, character_id=wren, position=0, text="Mine") is Code.NOT_YOUR_CHARACTER
    assert ann.refused(tropes.bring_into_play, character_id=wren) is BeyondCode.GAME_NOT_BEGUN
    ann.do(tropes.write_trope, character_id=wren, position=2, text="")
    assert stage(ann, wren) == "DRAFT"


def test_the_first_session_warns_and_then_locks_words_and_ranks_on_every_route(table, gm, ann):
    wren = make_hero(ann, "Wren")
    suggestion = gm.do(suggestions.suggest_trope, character_id=wren, position=0, text="Changed")
    assert "first session" in ann[f"sheet:{wren}"].lock_warning
    (warning,) = gm.send(sessions.start_session)["errors"]
    assert (warning["code"], warning["field"], warning["params"]) == (
        "TROPES_WILL_LOCK",
        "confirmed",
        {"names": "Wren"},
    )
    gm.do(sessions.start_session, confirmed=True)
    gm.do(sessions.end_session)

    ids = [trope.id for trope in ann[f"sheet:{wren}"].tropes]
    assert {
        ann.refused(tropes.write_trope, character_id=wren, position=0, text="Changed"),
        ann.refused(tropes.write_trope, character_id=wren, position=5, text=""),
        ann.refused(tropes.rank_tropes, character_id=wren, core_id=ids[5], major_ids=ids[:2]),
        ann.refused(suggestions.accept_suggestion, suggestion_id=suggestion),
        gm.refused(suggestions.suggest_trope, character_id=wren, position=0, text="Changed"),
        table.recover(ann).refused(tropes.write_trope, character_id=wren, position=0, text="Changed"),
    } == {BeyondCode.TROPES_LOCKED}
    assert {sheet.stage for sheet in models.Sheet.objects.all()} == {"LOCKED"}


def test_a_character_finished_later_locks_when_its_owner_brings_it_into_play(gm, ann):
    gm.do(sessions.start_session)
    wren = make_hero(ann, "Wren")
    gm.do(sessions.end_session)
    gm.do(sessions.start_session)
    assert "first roll" in ann[f"sheet:{wren}"].lock_warning
    assert gm.refused(tropes.bring_into_play, character_id=wren) is Code.NOT_YOUR_CHARACTER
    ann.do(tropes.bring_into_play, character_id=wren)
    assert stage(ann, wren) == "LOCKED"


@pytest.mark.parametrize("route", ["presented", "called", "quick"])
def test_a_character_finished_later_is_warned_and_locks_at_its_first_roll(gm, ann, route):
    gm.do(sessions.start_session)
    gm.do(campaigns.set_option, key="quickRolls", enabled=True)
    wren = make_hero(ann, "Wren")
    command, given = {
        "presented": (attempts.present_roll, {"character_id": wren}),
        "called": (
            attempts.answer_roll_call,
            {"roll_id": gm.do(attempts.call_for_roll, character_ids=[wren], call="!")},
        ),
        "quick": (attempts.quick_roll, {"character_id": wren, "target_number": 5}),
    }[route]
    assert ann.refused(command, attempt="Jump", **given) is BeyondCode.TROPES_WILL_LOCK
    assert stage(ann, wren) == "FINISHED"
    ann.do(command, attempt="Jump", lock_tropes=True, **given)
    assert stage(ann, wren) == "LOCKED"


def test_an_earned_trope_needs_evidence_and_the_gms_approval_and_is_minor_and_locked(gm, ann, ben, wren):
    ann.do(journal.write_journal_entry, character_id=wren, text="Rowed all night.")
    entry = models.JournalEntry.objects.get().id
    assert ann.refused(earning.propose_trope, character_id=wren, text="Strong arms") is Code.REQUIRED
    assert (
        ann.refused(earning.propose_trope, character_id=wren, text=SIX[0].upper(), evidence="x")
        is BeyondCode.TROPE_REPEATED
    )
    proposal = ann.do(earning.propose_trope, character_id=wren, text="Strong arms", journal_entry_ids=[entry])
    assert gm[proposal].citations[0].text == "Rowed all night."
    assert "Strong arms" not in ben.everything_heard()
    assert ann.refused(earning.approve_trope, proposal_id=proposal) is Code.GM_ONLY

    gm.do(earning.approve_trope, proposal_id=proposal)
    earned = ben[f"sheet:{wren}"].tropes[6]
    assert (earned.text, earned.rank, earned.earned) == ("Strong arms", "MINOR", True)
    assert ann[present(ann, wren, 6)].rerolls_left == 1
    ann.do(journal.remove_journal_entry, entry_id=entry)
    kept = gm.campaign(f'earnedTropes(characterId: "{wren}") {{ citations {{ text }} }}')["earnedTropes"]
    assert kept == [{"citations": [{"text": "Rowed all night."}]}]


def test_a_declined_trope_is_not_earned(gm, ann, wren):
    proposal = ann.do(earning.propose_trope, character_id=wren, text="Flies", evidence="Fell off a roof")
    gm.do(earning.decline_trope, proposal_id=proposal, reason="Not yet.")
    assert len(ann[f"sheet:{wren}"].tropes) == 6
    assert ann.story[-1] == "Gail declined “Flies” for Wren: Not yet."


def test_a_minion_has_one_core_trope_earns_minor_ones_rolls_like_anyone_and_has_no_hero_points(gm, ann, wren, chance):
    assert ann.refused(cast.create_minion, name="Moth", core_trope="Bold") is BeyondCode.NEEDS_A_MASTER
    moth = ann.do(cast.create_minion, name="Moth", core_trope="Bold", master_id=wren)
    assert (
        ann.refused(cast.create_minion, name="Mite", core_trope="Small", master_id=moth)
        is BeyondCode.MINION_OF_A_MINION
    )
    assert ann.refused(tropes.write_trope, character_id=moth, position=1, text="More") is BeyondCode.NOT_ON_THIS_SHEET
    assert (
        ann.refused(journal.write_journal_entry, character_id=moth, text="Dear diary") is BeyondCode.NOT_ON_THIS_SHEET
    )
    ann.do(tropes.bring_into_play, character_id=moth)
    gm.do(
        earning.approve_trope,
        proposal_id=ann.do(earning.propose_trope, character_id=moth, text="Singed", evidence="Lamp"),
    )
    assert [trope.rank for trope in ann[f"sheet:{moth}"].tropes] == ["CORE", "MINOR"]

    chance.will_show(1)
    roll = thrown(ann, moth)
    assert (ann[roll].rerolls_left, ann[f"sheet:{moth}"].hero_points) == (3, None)
    assert ann.refused(throws.overturn_one, roll_id=roll) is BeyondCode.HAS_NO_HERO_POINTS
    assert (
        gm.refused(hero_points.award_hero_point, character_id=moth, reason=AwardReason.SPOTTED_A_GAP)
        is BeyondCode.HAS_NO_HERO_POINTS
    )
    ann.do(health.mark_bruise, character_id=moth)
    assert (ann[f"health:{moth}"].bruises, ann[f"health:{wren}"].bruises) == (1, 0)


def test_the_gms_characters_have_a_full_sheet_a_minions_sheet_or_only_a_name_and_health(gm):
    made = {
        style: gm[f"sheet:{gm.do(cast.create_beyond_npcs, name='Foe', sheet_style=style, tropes=SIX[:count])}"]
        for style, count in zip(SheetStyle, (6, 1, 0), strict=True)
    }
    assert [[trope.rerolls for trope in sheet.tropes] for sheet in made.values()] == [[3, 2, 2, 1, 1, 1], [3], []]
    assert {part.character_id for part in gm.sees(SheetList)} == {made[SheetStyle.FULL].character_id}
    assert gm.refused(cast.create_beyond_npcs, name="Foe", sheet_style=SheetStyle.MINION) is Code.WRONG_COUNT


def test_the_gm_makes_many_at_once_and_their_numbers_do_not_count_secret_ones(gm, ann):
    gm.do(cast.create_beyond_npcs, name="Rat", count=2)
    gm.do(cast.create_beyond_npcs, name="Rat", count=9, secret=True)
    gm.do(cast.create_beyond_npcs, name="Rat", count=2)
    assert [rat.name for rat in ann.sees(entities.Character)] == ["Rat 1", "Rat 2", "Rat 3", "Rat 4"]


def test_a_character_cannot_have_the_same_trope_twice_by_any_route(gm, ann):
    wren = make_hero(ann, "Wren")
    again = SIX[0].upper().replace(" ", "  ")
    pending = gm.do(suggestions.suggest_trope, character_id=wren, position=1, text="Collects keys")
    ann.do(tropes.write_trope, character_id=wren, position=2, text="Collects keys")
    assert {
        ann.refused(tropes.write_trope, character_id=wren, position=1, text=again),
        gm.refused(suggestions.suggest_trope, character_id=wren, position=1, text=again),
        ann.refused(suggestions.accept_suggestion, suggestion_id=pending),
        gm.refused(cast.create_beyond_npcs, name="Foe", sheet_style=SheetStyle.FULL, tropes=[SIX[0], again]),
    } == {BeyondCode.TROPE_REPEATED}
    assert ann.offers(pending)["acceptSuggestion"] == "TROPE_REPEATED"
    ann.do(tropes.write_trope, character_id=wren, position=0, text=SIX[0].upper())


def test_the_table_does_not_wait_for_a_suggestion_that_can_only_be_declined(gm, ann):
    wren = make_hero(ann, "Wren")
    suggestion = gm.do(suggestions.suggest_trope, character_id=wren, position=0, text="Changed")
    assert gm.the(entities.Wait, subject_id=suggestion).seat_id == ann.id
    gm.do(sessions.start_session, confirmed=True)
    assert gm.sees(entities.Wait, subject_id=suggestion) == ann.sees(entities.Wait, subject_id=suggestion) == []
    assert ann.offers(suggestion) == {"acceptSuggestion": "TROPES_LOCKED", "declineSuggestion": None}


@pytest.mark.parametrize(
    ("style", "given", "message"),
    [
        (SheetStyle.NAME_AND_HEALTH, 1, "A sheet of only a name and health has no tropes."),
        (SheetStyle.MINION, 2, "Give exactly 1 of these."),
        (SheetStyle.FULL, 7, "Give at most 6 of these."),
    ],
)
def test_the_wrong_number_of_tropes_is_refused_in_plain_words(gm, style, given, message):
    written = [f"Trope {number}" for number in range(given)]
    (error,) = gm.send(cast.create_beyond_npcs, name="Foe", sheet_style=style, tropes=written)["errors"]
    assert (error["code"], error["field"]) == ("WRONG_COUNT", "tropes")
    assert error["message"].startswith(message)
