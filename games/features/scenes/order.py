"""The GM's order of scenes. Those under one heading stay together, where the first of them is."""

from collections.abc import Iterable, Sequence

from games.models import Scene


def in_order(scenes: Iterable[Scene]) -> list[Scene]:
    return _grouped(sorted(scenes, key=lambda scene: (scene.position, scene.created_at, scene.id)))


def arrange(campaign_id: str, scene_ids: Sequence[str], group: str, before_id: str | None = None) -> None:
    """Put these scenes under a heading: before another scene, or else last under it."""
    rows = Scene.objects.filter(campaign_id=campaign_id, ended_at=None).only("group", "position", "created_at")
    scenes = {scene.id: scene for scene in in_order(rows)}
    stored = {scene.id: (scene.group, scene.position) for scene in scenes.values()}
    moved = [scenes.pop(scene_id) for scene_id in scene_ids]
    for scene in moved:
        scene.group = group
    others, at = list(scenes.values()), list(scenes).index(before_id) if before_id else len(scenes)
    arranged = _grouped([*others[:at], *moved, *others[at:]])
    for position, scene in enumerate(arranged):
        scene.position = position
    changed = [scene for scene in arranged if (scene.group, scene.position) != stored[scene.id]]
    Scene.objects.bulk_update(changed, ["group", "position"])


def _grouped(scenes: Iterable[Scene]) -> list[Scene]:
    groups: dict[str, list[Scene]] = {}
    for scene in scenes:
        groups.setdefault(scene.group, []).append(scene)
    return [scene for group in groups.values() for scene in group]
