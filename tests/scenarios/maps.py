from games.features.characters.commands import characters
from games.features.maps.commands import drawings, fog, maps, token_groups
from games.features.maps.commands import map_tokens as tokens
from games.features.maps.commands.drawings import MapPointInput
from games.features.maps.commands.token_groups import TokenPlaceInput
from games.features.scenes import commands as scenes
from games.models import DrawingKind, GridKind, Ink
from tests.harness.fog import TWO_ROOMS, box
from tests.harness.pictures import uploaded

RULESET = "BEYOND"


def play(table, chance):
    gm, ann = table.gm, table.ann
    hero = ann.do(characters.create_character, name="Wren")
    scene = gm.do(scenes.prepare_scene, name="The quay")
    quay = gm.do(maps.prepare_map, name="Quay")
    cave = gm.do(maps.prepare_map, name="Cave", picture_id=uploaded(gm))
    gm.do(maps.align_grid, map_id=cave, grid_kind=GridKind.SQUARE, cell_size=8, offset_x=3)
    gm.do(maps.open_map, map_id=quay)
    gm.do(maps.describe_map, map_id=quay, name="The quay", scene_id=scene)
    gm.do(maps.resize_map, map_id=quay, columns=10, rows=8)
    trap = gm.do(tokens.place_marker, map_id=quay, name="Trap")
    gm.do(tokens.describe_marker, token_id=trap, name="Loose plank", ink=Ink.RED, picture_id=uploaded(gm))
    gm.do(tokens.hide_token, token_id=trap)
    spot, label = MapPointInput(x=50, y=50), {"drawing_kind": DrawingKind.LABEL, "lettering": "Key", "hidden": True}
    note = gm.do(drawings.draw_on_map, map_id=quay, points=[spot], **label)

    gm.do(scenes.begin_scene, scene_id=scene)
    token = ann.do(tokens.place_token, map_id=quay, character_id=hero)
    ann.do(tokens.move_token, token_id=token, x=150, y=250)
    ann.do(tokens.resize_token, token_id=token, cells=2)
    line = ann.do(drawings.draw_on_map, map_id=quay, drawing_kind=DrawingKind.LINE, points=[spot, spot])
    ann.do(drawings.erase_drawing, drawing_id=line)
    gm.do(tokens.reveal_token, token_id=trap)
    gm.do(drawings.reveal_drawing, drawing_id=note)
    gm.do(token_groups.hide_tokens, token_ids=[trap, token])
    gm.do(token_groups.move_tokens, places=[TokenPlaceInput(token_id=each, x=350, y=250) for each in (trap, token)])
    gm.do(token_groups.reveal_tokens, token_ids=[trap, token])
    gm.do(maps.align_grid, map_id=quay, grid_kind=GridKind.SQUARE, cell_size=80)
    ann.do(tokens.remove_token, token_id=token)
    gm.do(drawings.clear_drawings, map_id=quay)

    gm.do(fog.fog_map, map_id=quay)
    gm.do(fog.unfog_map, map_id=quay)
    crypt = gm.do(maps.prepare_map, name="Crypt", floor_plan=TWO_ROOMS, fogged=True)
    gm.do(maps.show_map, map_id=crypt)
    gm.do(drawings.draw_on_map, map_id=crypt, drawing_kind=DrawingKind.LINE, points=box(50, 50, 900, 900))
    gm.do(fog.reveal_map_room, map_id=crypt, x=50, y=50)
    gm.do(fog.cover_map_room, map_id=crypt, x=150, y=50)
    gm.do(fog.cover_map_area, map_id=crypt, points=[spot], brush_width=20)
    gm.do(fog.undo_fog_change, map_id=crypt)
    gm.do(fog.fog_map, map_id=cave)
    gm.do(fog.reveal_map_area, map_id=cave, points=box(0, 0, 30, 30))

    gm.do(maps.show_map, map_id=cave)
    gm.do(maps.put_map_away, map_id=cave)
    gm.do(maps.delete_map, map_id=quay)
