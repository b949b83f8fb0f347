"""What is on stage and what is in play. All else that the GM has prepared is in the binder.

Every rule here is asked for one viewer, and may count only what that viewer sees. Otherwise a character who came into
a player's view would give away a hidden token or a private roll.
"""

from collections.abc import Callable

from games.engine.callers import Viewer
from games.engine.discovery import ruleset_of
from games.engine.registry import game_of
from games.engine.table.state import CAST, SCENES, TableState
from games.models import Castable

Rule = Callable[[TableState, Viewer, str], bool]

_ON_STAGE: list[Rule] = []
_IN_PLAY: list[tuple[str | None, Rule]] = []


def puts_on_stage(rule: Rule) -> Rule:
    """Declare a further way for a character to be on stage, such as having a token on the shown map."""
    _ON_STAGE.append(rule)
    return rule


def keeps_in_play(rule: Rule) -> Rule:
    """Declare what else the live view needs, by its id: a map in use, say, or whatever an open move names."""
    _IN_PLAY.append((ruleset_of(rule.__module__), rule))
    return rule


def castable(table: TableState, thing_id: str) -> Castable | None:
    """The GM's character or object with this id."""
    if placement := table.placements.get(thing_id):
        return None if placement.seat_id else placement
    return game_of(table).objects(table).get(thing_id)


def is_in_cast(table: TableState, scene_id: str | None, thing_id: str) -> bool:
    return table[CAST].count(pair=(scene_id, thing_id)) > 0


def is_staged(table: TableState, thing_id: str) -> bool:
    """Whether the GM has put a character or an object on stage: for good, or in the current scene's cast."""
    thing = castable(table, thing_id)
    return thing is not None and (thing.always_in_play or is_in_cast(table, table.campaign.scene_id, thing_id))


def is_on_stage(table: TableState, viewer: Viewer, thing_id: str) -> bool:
    """For a character or an object. A minion goes where its master does."""
    placement = table.placements.get(thing_id)
    if (placement and placement.seat_id) or is_staged(table, thing_id):
        return True
    if placement is None:
        return False
    master = table.placements.get(placement.character.master_id) if placement.character.master_id else None
    if master and viewer.sees(master) and is_staged(table, master.character_id):
        return True
    return any(rule(table, viewer, thing_id) for rule in _ON_STAGE)


def is_in_play(table: TableState, viewer: Viewer, thing_id: str) -> bool:
    """For a character, an object, a scene or a map. A revealed scene lies ahead of the party, in everyone's sight."""
    if scene := table[SCENES].get(thing_id):
        return not scene.secret
    games = (None, table.campaign.ruleset)
    kept = (rule(table, viewer, thing_id) for ruleset, rule in _IN_PLAY if ruleset in games)
    return is_on_stage(table, viewer, thing_id) or any(kept)
