from games.core.refusals import Code
from games.features.maps.commands import maps
from games.features.television.commands import release_television, steer_television
from games.features.television.view import CameraBox, Television


def test_spectators_get_the_camera_of_the_shown_map_alone_and_each_map_keeps_its_own(open_table):
    table = open_table("BEYOND")
    gm, television = table.gm, table.spectator
    quay, vault = (gm.do(maps.prepare_map, name=name, columns=10, rows=10) for name in ("Quay", "Vault"))
    gm.do(maps.show_map, map_id=quay)
    assert gm.refused(release_television, map_id=quay) == Code.ALREADY_SO
    frames = len(television.frames)
    gm.do(steer_television, map_id=vault, x=1, y=2, width=3, height=4)
    assert (len(television.frames), television.the(Television).camera_box) == (frames, None)

    gm.do(steer_television, map_id=quay, x=5000, y=20, width=300, height=200)
    assert television.the(Television).camera_box == CameraBox(x=gm[quay].width, y=20, width=300, height=200)
    assert table.ann.sees(Television) == []
    gm.do(maps.show_map, map_id=vault)
    assert television.the(Television).camera_box == CameraBox(x=1, y=2, width=3, height=4)
    gm.do(release_television, map_id=vault)
    assert television.the(Television).camera_box is None
    gm.do(maps.delete_map, map_id=quay)
