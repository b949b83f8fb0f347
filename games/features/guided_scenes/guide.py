"""Which advice applies, from the table's state and the two columns of the campaign that record progress."""

from dataclasses import replace
from functools import partial

from django.utils.translation import gettext

from games.engine.moves import Move
from games.engine.table.state import SEATS, TableState
from games.features.characters.commands.attendance import mark_present
from games.features.guided_scenes.lessons import Advice, GuidedScene, Lesson, hero_of, scenes_by_game
from games.features.safety.commands import resume_play

OPENING, CLOSING = "opening", "closing"


def scene_at(table: TableState) -> GuidedScene | None:
    """None unless this is a guided scene whose player is still there."""
    is_guided = table.campaign.guide_lesson and table.placements.count(is_pc=True)
    return scenes_by_game().get(table.campaign.ruleset) if is_guided else None


def lesson_keys(scene: GuidedScene) -> list[str]:
    return [OPENING, *(lesson.key for lesson in scene.lessons), CLOSING]


def lesson_at(scene: GuidedScene, table: TableState) -> Lesson | None:
    return next((lesson for lesson in scene.lessons if lesson.key == table.campaign.guide_lesson), None)


def advice_at(scene: GuidedScene, table: TableState) -> Advice:
    """Its key is made unique across lessons."""
    advice = _halt(table) or scene.interruption(table) or _lesson_advice(scene, table)
    return replace(advice, key=f"{table.campaign.guide_lesson}:{advice.key}")


def _lesson_advice(scene: GuidedScene, table: TableState) -> Advice:
    if lesson := lesson_at(scene, table):
        return lesson.advise(table, table.campaign.guide_outcome)
    return scene.opening() if table.campaign.guide_lesson == OPENING else scene.closing()


def _halt(table: TableState) -> Advice | None:
    if table.campaign.paused:
        text = gettext("Anyone may pause a table, and nobody is told who did. Take the time that you need.")
        return Advice("paused", text, button=gettext("Resume play"), then=resume_play)
    if not (hero := hero_of(table)).is_present:
        text = gettext("Your character has left the scene, and the story cannot go on without them.")
        bring_back = partial(_bring_back, character_id=hero.character_id)
        return Advice("absent", text, button=gettext("Bring them back"), then=bring_back)
    return None


def _bring_back(gm: Move, character_id: str) -> None:
    """As the player, since only its owner can bring a character out of retirement."""
    table = gm.table
    mark_present(replace(gm, seat=table[SEATS][hero_of(table).seat_id or ""]), character_id=character_id)
