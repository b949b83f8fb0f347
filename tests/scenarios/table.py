from games.engine.registry import game_for
from games.features.campaigns.commands import campaigns
from games.features.characters.commands import attendance as presence
from games.features.characters.commands import characters
from games.features.chat.commands import chat
from games.features.joining.commands import invites
from games.features.scenes import commands as scenes
from games.features.seats import commands as seats
from games.features.sessions import commands as sessions
from games.models import Role

RULESET = "TOURISTS"


def play(table, chance):
    gm, ann, ben = table.gm, table.ann, table.ben
    game = game_for(RULESET)
    gm.do(campaigns.rename_campaign, name="The Long Way Round")
    for option in game.options[:1]:
        gm.do(campaigns.set_option, key=option.key, enabled=not option.default)
    gm.do(invites.revoke_invite, invite_id=gm.do(invites.create_invite, role=Role.SPECTATOR))
    gm.do(seats.add_own_seat, name="Gail, playing")
    ann.do(seats.rename_seat, name="Annie")

    hero = ann.do(characters.create_character, name="Wren")
    ann.do(characters.rename_character, character_id=hero, name="Wren the Late")
    ann.do(
        characters.write_sheet_text,
        character_id=hero,
        field=next(iter(game.sheet_fields)),
        text="Tall",
        revision=0,
    )
    ann.do(characters.share_sheet, character_id=hero, shared=True)

    gm.do(sessions.start_session)
    scene = gm.do(scenes.prepare_scene, name="The pier")
    gm.do(scenes.describe_scene, scene_id=scene, name="The last pier", description="Fog.")
    gm.do(scenes.reveal_scene, scene_id=scene)
    gm.do(scenes.begin_scene, scene_id=scene)
    ann.do(chat.say, text="Hello?")
    ann.do(chat.whisper, seat_ids=[ben.id], text="Run.")
    ann.do(presence.mark_away, character_id=hero)
    ann.do(presence.mark_present, character_id=hero)
    ann.do(presence.retire_character, character_id=hero)
    gm.do(scenes.end_scene, scene_id=scene)
    gm.do(sessions.set_session_recap, session_id=gm[table.id].session.id, recap="We left the pier.")
    gm.do(sessions.end_session)
    gm.do(campaigns.archive_campaign)
    gm.do(campaigns.unarchive_campaign)

    gm.do(seats.change_seat_role, seat_id=table.join("Cleo").id, role=Role.SPECTATOR)
    gm.do(seats.remove_seat, seat_id=table.join("Dov").id)
    table.join("Eli").do(seats.leave_campaign)
    gm.do(seats.hand_on_gm_role, seat_id=ben.id)
