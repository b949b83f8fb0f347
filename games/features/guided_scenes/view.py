"""The guide, as its player sees it."""

from collections.abc import Iterator

from django.utils.translation import gettext

from games.engine.callers import Viewer
from games.engine.entities import Entity, offer
from games.engine.shapes import ID, shape
from games.engine.table.rows import CAMPAIGN
from games.engine.table.state import TableState
from games.engine.view.parts import shows
from games.features.guided_scenes.guide import CLOSING, OPENING, advice_at, lesson_at, lesson_keys, scene_at
from games.features.guided_scenes.lessons import hero_of
from games.models import Campaign

GUIDE_ID = "guide"


@shape
class Guide(Entity):
    """What the player of a guided scene is told just now."""

    lesson_number: int
    "From 1. It is 0 before the first lesson, and one more than `lessonCount` after the last."
    lesson_count: int
    "How many lessons the scene has."
    lesson_title: str
    "What is being taught."
    story: str
    "What the GM narrates, if anything."
    advice: str
    "What has happened, and what to do next."
    advice_key: str
    "Names the situation, in any language. `continueGuidedScene` takes it."
    advice_subject_id: ID | None
    "The entity that the advice is about."
    continue_label: str | None
    """Set when the scene waits for `continueGuidedScene`. When it is null, the scene waits for a move of the game,
    and that mutation would skip the lesson."""


@shows(CAMPAIGN)
def show_guide(table: TableState, campaign: Campaign, viewer: Viewer) -> Iterator[Guide]:
    scene = scene_at(table)
    if scene is None or not viewer.controls(hero_of(table)):
        return
    advice, lesson = advice_at(scene, table), lesson_at(scene, table)
    between = gettext("Welcome") if campaign.guide_lesson == OPENING else gettext("The end")
    yield Guide(
        id=GUIDE_ID,
        moves=[offer("continueGuidedScene")] if advice.then or campaign.guide_lesson != CLOSING else [],
        lesson_number=lesson_keys(scene).index(campaign.guide_lesson),
        lesson_count=len(scene.lessons),
        lesson_title=lesson.title() if lesson else between,
        story=advice.story,
        advice=advice.text,
        advice_key=advice.key,
        advice_subject_id=advice.subject_id,
        continue_label=advice.button or None,
    )
