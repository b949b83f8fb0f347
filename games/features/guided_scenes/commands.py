"""Starting a guided scene, and the table's moves as its GM. Those are made in the transaction of the player's move."""

from dataclasses import replace

from django.utils import timezone
from django.utils.translation import gettext

from games.core.limits import Key
from games.core.refusals import Code, ErrorCode, Refusal, refuse_any
from games.engine.callers import Caller
from games.engine.checks import control_needed
from games.engine.moves import By, Move, after_each_move, command
from games.engine.registry import game_for, game_of
from games.engine.write.idempotency import Request
from games.engine.write.transaction import arrive, writing
from games.features.campaigns.commands.campaigns import delete_campaign, found_campaign
from games.features.chat.commands.chat import Said, say
from games.features.guided_scenes.guide import CLOSING, OPENING, advice_at, lesson_at, lesson_keys, scene_at
from games.features.guided_scenes.lessons import GuidedScene, hero_of, scenes_by_game
from games.features.guided_scenes.view import GUIDE_ID, Guide
from games.features.joining.commands import ready_made
from games.features.seats.commands import new_seat
from games.features.shelf.commands import decline_character
from games.models import Admission, Campaign, Invite, LogEntry, Role, Seat, User


class GuideCode(ErrorCode):
    NO_GUIDED_SCENE = "This game has no guided scene."
    TOO_MANY_GUIDED_SCENES = (
        "You have {limit} guided scenes already. Go back to one under My campaigns, or leave one to make room."
    )
    NOT_GUIDED = "No guided scene is under way here."


def start_guided_scene(caller: Caller, request_id: str | None, ruleset: str) -> Seat:
    def take_seat(user: User) -> Seat:
        scene = scenes_by_game().get(ruleset)
        if scene is None:
            raise Refusal(GuideCode.NO_GUIDED_SCENE, "ruleset")
        ready_made.ensure_server_has_room()
        _ensure_person_has_room(user)
        expiry = timezone.now() + ready_made.LIFETIME
        gm = found_campaign(User.objects.the_table(), game_for(ruleset).title, ruleset, gettext("The GM"), expiry)
        with writing(gm.campaign_id, lambda _: gm) as move:
            Invite.objects.filter(campaign=move.campaign).delete()
            player = new_seat(move.campaign, user, Role.PLAYER, user.display_name or gettext("Newcomer"))
            open_scene(scene, move, player)
        return player

    return arrive(caller, Request(request_id, "start_guided_scene", {"ruleset": str(ruleset)}), "", take_seat)


def _ensure_person_has_room(user: User) -> None:
    theirs = Campaign.objects.exclude(guide_lesson="").filter(pk__in=user.seats.values("campaign"))
    # Those that they left go now, or starting and leaving could pile up scenes until the next tidying.
    for campaign in theirs.filter(expires_at__lte=timezone.now()):
        delete_campaign(campaign)
    if theirs.count() >= ready_made.MOST_FOR_A_PERSON:
        raise Refusal(GuideCode.TOO_MANY_GUIDED_SCENES, limit=ready_made.MOST_FOR_A_PERSON)


def open_scene(scene: GuidedScene, gm: Move, player: Seat) -> None:
    scene.furnish(gm, replace(gm, seat=player))
    _record(gm, OPENING)
    _narrate(scene, gm)


@command(By.PLAYER, answers=Guide)
def continue_guided_scene(move: Move, *, advice_key: Key) -> str:
    """In a guided scene, have the table make its next move as GM. If it waits for you, this skips the lesson.

    Args:
        advice_key: The `Guide.adviceKey` that you saw. If it has changed since, the move is refused with STALE.
    """
    table = move.table
    scene = scene_at(table)
    if scene is None:
        raise Refusal(GuideCode.NOT_GUIDED)
    refuse_any(control_needed(move.viewer, hero_of(table)))
    advice, gm = advice_at(scene, table), replace(move, seat=table.gm)
    if advice.key != advice_key:
        raise Refusal(Code.STALE, "advice_key")
    if advice.then:
        advice.then(gm)
    elif move.campaign.guide_lesson == CLOSING:
        raise Refusal(GuideCode.NOT_GUIDED)
    else:
        _begin_next_lesson(scene, gm)
    return GUIDE_ID


def _begin_next_lesson(scene: GuidedScene, gm: Move) -> None:
    game_of(gm).cancel_open_moves(gm, None)
    scene.clear_stage(gm)
    keys = lesson_keys(scene)
    _record(gm, keys[keys.index(gm.campaign.guide_lesson) + 1])
    if lesson := lesson_at(scene, gm.table):
        lesson.begin(gm)


@after_each_move
def respond_as_gm(move: Move) -> None:
    if not move.campaign.guide_lesson:
        return
    scene = scene_at(move.table)
    if scene is None:
        # The player has left, and nobody else can join.
        move.campaign.expires_at = timezone.now()
        move.campaign.save(update_fields=["expires_at"])
    elif not move.campaign.paused:
        _respond(scene, replace(move, seat=move.table.gm))


def _respond(scene: GuidedScene, gm: Move) -> None:
    for admission in Admission.objects.filter(campaign=gm.campaign):
        decline_character(gm, admission_id=admission.id, reason=gettext("Bring them to a game of your own."))
    scene.serve(gm)
    lesson = lesson_at(scene, gm.table)
    if lesson and hero_of(gm.table).is_present and (outcome := lesson.respond(gm)) is not None:
        _record(gm, lesson.key, outcome)
    _narrate(scene, gm)


def _narrate(scene: GuidedScene, gm: Move) -> None:
    said = LogEntry.objects.filter(campaign=gm.campaign, kind=Said.__name__)
    if (story := advice_at(scene, gm.table).story) and not said.filter(params__text=story).exists():
        say(gm, text=story)


def _record(gm: Move, lesson_key: str, outcome: str = "") -> None:
    campaign = gm.campaign
    if (campaign.guide_lesson, campaign.guide_outcome) != (lesson_key, outcome):
        campaign.guide_lesson, campaign.guide_outcome = lesson_key, outcome
        campaign.save(update_fields=["guide_lesson", "guide_outcome"])
