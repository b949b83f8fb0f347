"""The guided scenes teach whatever comes up, and whatever their player does. `GuidedTable.obey` never skips."""

import random

import pytest
from django.utils import timezone

from games.core.languages import speaking
from games.core.refusals import Code
from games.engine import entities
from games.engine.table import cache
from games.features import housekeeping
from games.features.characters.commands import attendance, characters
from games.features.guided_scenes.commands import GuideCode, continue_guided_scene
from games.features.guided_scenes.lessons import scenes_by_game
from games.features.joining.commands import ready_made
from games.features.safety.commands import pause_table
from games.features.seats.commands import leave_campaign
from games.features.sessions.commands import end_session
from games.models import Campaign, Character, Invite, LogEntry
from games.rulesets.beyond.commands import attempts, health, throws
from games.rulesets.tourists.commands import compels
from tests.factories import OwnerFactory
from tests.harness import Person
from tests.harness.guided import GuidedTable
from tests.random_play.guided import wander

pytestmark = pytest.mark.usefixtures("db", "chance")

RULESETS = ["TOURISTS", "BEYOND"]
SEEDS = 20


def assert_all_was_taught(table, ruleset):
    entries = LogEntry.objects.filter(campaign_id=table.id)
    own = {entry.kind for entry in entries if entry.seat_id == table.player.id}
    if ruleset == "TOURISTS":
        assert own >= {"TrickPlayed", "CompelAnswered", "CompelCameTrue"}
        assert entries.filter(kind="ChallengeSettled").exists()
    else:
        causes = {entry.params["die"]["cause"] for entry in entries.filter(kind="DieThrown", seat=table.player.id)}
        assert "REROLL" in causes
        assert causes & {"OVERTURN", "ANOTHER_TRY"} or "WishSettled" in own
        assert own >= {"RollPresented", "BruisesChanged"}


@pytest.mark.parametrize("ruleset", RULESETS)
@pytest.mark.slow
def test_a_player_who_follows_the_guide_is_taught_everything_under_many_seeds(ruleset, chance):
    for seed in range(SEEDS):
        chance.random.seed(seed)
        table = GuidedTable(ruleset, Person(address=f"127.0.1.{seed}"), compare_with_fresh_reads=seed < 2)
        table.finish()
        assert_all_was_taught(table, ruleset)
        assert len(table.heard) < 50, (seed, table.heard)


@pytest.mark.parametrize("ruleset", RULESETS)
@pytest.mark.slow
def test_a_wayward_player_can_always_follow_the_guide_to_the_end(ruleset, chance):
    for seed in range(6):
        chance.random.seed(seed)
        table = GuidedTable(ruleset, Person(address=f"127.0.1.{seed}"), compare_with_fresh_reads=seed < 2)
        wander(table, random.Random(seed), moves=40)
        table.finish()


@pytest.mark.parametrize("ruleset", RULESETS)
def test_every_lesson_can_be_skipped(ruleset):
    table = GuidedTable(ruleset)
    for number in range(table.guide.lesson_count + 1):
        assert table.guide.lesson_number == number
        table.press()
    assert table.is_over
    assert table.player.refused(continue_guided_scene, advice_key="closing:end") is GuideCode.NOT_GUIDED


def cards(*keys):
    return [lambda row, key=key: row.key == key for key in keys]


@pytest.fixture
def tourists(chance):
    """With a Sleeve that holds none of the cards that the tests deal."""
    chance.will_pick(*cards("unknown-home", "unknown-lover", "unknown-ruler"))
    return GuidedTable("TOURISTS")


ROCKS = ("rock-ruler", "rock-home", "rock-lover", "rock-dragon", "rock-seeker", "rock-soldier", "rock-builder")


@pytest.mark.parametrize(
    ("picks", "are_reversed", "advice"),
    [
        (("excuse",), False, ["unopposed", "stopped", "success"]),
        ((*ROCKS[:2], "excuse"), False, ["dealt", "excuse", "failure"]),
        ((*ROCKS[:3], "paper-home"), False, ["dealt", "drawing", "winning", "stopped", "success"]),
        ((*ROCKS, "rock-servant"), True, ["dealt", "drawing", *["costly"] * 4, "wipe-out", "failure"]),
        (("triumph-21", "rock-home", "paper-home"), False, ["unbeatable", "dealt", "winning", "stopped", "success"]),
    ],
)
def test_the_guide_explains_what_the_cards_did(tourists, chance, picks, are_reversed, advice):
    chance.will_pick(*cards(*picks))
    chance.will_toss(*[are_reversed] * len(picks))
    tourists.obey_until("compelled")
    assert tourists.heard[1:] == [f"challenge:{key}" for key in advice]


def test_conceding_is_explained_and_the_challenge_is_dealt_again(tourists, chance):
    chance.will_pick(*cards(*ROCKS[:2]))
    tourists.press()
    tourists.concede()
    assert (tourists.guide.advice_key, tourists.guide.continue_label) == ("challenge:conceded", "Deal again")
    tourists.finish()
    assert_all_was_taught(tourists, "TOURISTS")


def test_a_player_who_rejects_the_compel_and_has_spent_every_card_still_plays_a_trick(tourists):
    for _ in range(3):
        tourists.offer_compel()
    tourists.obey_until("compelled:offered")
    tourists.player.do(compels.reject_compel, compel_id=tourists.guide.advice_subject_id)
    assert tourists.guide.advice_key == "compelled:rejected"
    tourists.finish()
    assert_all_was_taught(tourists, "TOURISTS")


def test_a_player_who_concedes_until_the_deck_runs_out_can_go_on(tourists):
    tourists.compare_with_fresh_reads = False
    while not any("nearly empty" in line for line in tourists.player.story):
        if "concedeChallenge" in tourists.player.offers(tourists.guide.advice_subject_id or "guide"):
            tourists.concede()
        elif tourists.guide.advice_key == "challenge:unopposed":
            tourists.player.do(attendance.mark_away, character_id=tourists.hero_id)
        else:
            tourists.press()
    tourists.finish()


@pytest.mark.parametrize(("die", "advice"), [(1, "one"), (20, "twenty"), (19, "kept")])
def test_a_roll_that_ends_on_its_first_die_is_explained_and_called_again(chance, die, advice):
    table = GuidedTable("BEYOND")
    chance.will_show(12, die, 5, 18)
    table.obey_until("hero-point")
    assert [key for key in table.heard if key.endswith((advice, "short"))] == [f"reroll:{advice}", "reroll:short"]


def test_a_roll_without_a_trope_is_called_again():
    table = GuidedTable("BEYOND").obey_until("trope:called")
    table.on_roll(attempts.answer_roll_call)
    table.obey()
    assert table.guide.advice_key == "trope:no-trope"


@pytest.mark.parametrize(("dice", "advice"), [((5, 1), "overturn"), ((5, 5, 5, 5), "try-again"), ((5, 18), "ask")])
def test_the_hero_point_is_spent_on_what_the_last_roll_allows(chance, dice, advice):
    table = GuidedTable("BEYOND")
    chance.will_show(12, *dice)
    assert table.obey_until("hero-point").guide.advice_key == f"hero-point:{advice}"
    table.finish()
    assert_all_was_taught(table, "BEYOND")


def test_a_hero_point_that_was_spent_early_is_replaced(chance):
    table = GuidedTable("BEYOND")
    chance.will_show(1, 12, 5, 5, 5, 5)
    roll_id = table.obey_until("trope:agreed").guide.advice_subject_id
    table.obey()
    table.player.do(throws.overturn_one, roll_id=roll_id)
    assert table.obey_until("hero-point").guide.advice_key == "hero-point:try-again"
    table.finish()


def test_knocking_out_the_foe_early_or_oneself_does_not_end_the_scene(chance):
    table = GuidedTable("BEYOND")
    for _ in range(2):
        chance.will_show(20)
        table.attack()
        table.obey()
    assert "The Customs Crab is knocked out!" in table.player.story
    table.obey_until("trope:agreed").player.do(health.mark_bruise, character_id=table.hero_id, count=4)
    assert table.guide.advice_key == "trope:knocked-out"
    table.finish()


@pytest.mark.parametrize("ruleset", RULESETS)
def test_the_table_ends_a_pause_and_brings_back_a_retired_character(ruleset):
    table = GuidedTable(ruleset)
    table.press()
    table.player.do(attendance.retire_character, character_id=table.hero_id)
    table.player.do(pause_table)
    table.finish()
    assert [key.partition(":")[2] for key in table.heard[:3]] == ["paused", "absent", "again"]


def test_the_guide_is_the_same_after_a_restart_and_a_press_on_old_advice_is_refused(tourists):
    before = tourists.obey_until("trick").guide
    cache.drop(tourists.id)
    assert tourists.follow(tourists.player.person, tourists.player.id)["guide"] == before
    assert tourists.player.refused(continue_guided_scene, advice_key="opening:welcome") is Code.STALE


def test_the_player_holds_one_seat_and_nobody_can_join_or_be_the_gm(tourists):
    player = tourists.player
    assert player.campaign("guided inviteCode ownSeats { role }") == {
        "guided": True,
        "inviteCode": None,
        "ownSeats": [{"role": "PLAYER"}],
    }
    assert player.refused(end_session) is Code.GM_ONLY
    as_gm = {"campaign_id": tourists.id, "as_seat_id": player.the(entities.Seat, role="GM").id}
    assert player.person.refused("endSession", **as_gm) == "NO_SEAT"
    assert not Invite.objects.exists()


@pytest.mark.parametrize(("ruleset", "hero"), [("TOURISTS", "Tante Méridienne"), ("BEYOND", "Margot Laplume")])
def test_the_story_and_the_guide_are_in_the_players_language(ruleset, hero):
    with speaking("fr"):
        table = GuidedTable(ruleset)
        assert (table.character(seat_id=table.player.id).name, table.guide.continue_label) == (hero, "Commencer")
        table.finish()


def test_a_scene_expires_with_all_that_is_in_it(tourists):
    tourists.player.do(characters.create_character, name="Another")
    housekeeping.tidy()
    assert Campaign.objects.update(expires_at=timezone.now()) == 1
    housekeeping.tidy()
    assert (Campaign.objects.count(), Character.objects.count()) == (0, 0)


def test_scenes_are_limited_and_leaving_one_makes_room(tourists, monkeypatch):
    monkeypatch.setattr(ready_made, "MOST_ON_A_SERVER", 2)
    monkeypatch.setattr(ready_made, "MOST_FOR_A_PERSON", 1)
    person = tourists.player.person
    assert person.refused("startGuidedScene", ruleset="BEYOND") == "TOO_MANY_GUIDED_SCENES"
    tourists.player.do(leave_campaign)
    person.succeed("startGuidedScene", ruleset="BEYOND")
    person.succeed("openReadyMadeCampaign", ruleset="BEYOND")
    assert Campaign.objects.count() == 2
    assert Person().refused("startGuidedScene", ruleset="BEYOND") == "READY_MADE_FULL"


def test_only_games_with_a_scene_offer_one_and_only_while_the_owner_allows_it(monkeypatch):
    def offered():
        return Person().query("{ server { guidedScenes } }")["server"]["guidedScenes"]

    monkeypatch.delitem(scenes_by_game(), "BEYOND")
    assert offered() == ["TOURISTS"]
    assert Person().refused("startGuidedScene", ruleset="BEYOND") == "NO_GUIDED_SCENE"
    Person(OwnerFactory()).succeed("setServerPolicy", ready_made_allowed=False)
    assert offered() == []
    assert Person().refused("startGuidedScene", ruleset="TOURISTS") == "READY_MADE_OFF"


def test_an_ordinary_campaign_has_no_guide(table):
    assert "guide" not in table.ann.entities
    assert table.ann.refused(continue_guided_scene, advice_key="opening:welcome") is GuideCode.NOT_GUIDED
