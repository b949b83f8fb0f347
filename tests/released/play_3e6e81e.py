"""Plays both games up to the middle of a session, and saves them in every form. `make` runs this.

It imports the code and the test harness of commit 3e6e81e, and so uses that commit's module names.
"""

import json
import os
import subprocess
import sys
from importlib import import_module
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

WRITTEN, DATA = Path(sys.argv[1]), Path(os.environ["NDT_DATA_DIR"])
SEEN = "entities { id } log(last: 200) { nodes { id } }"
open_moves = []


def ndt(*arguments):
    subprocess.run([sys.executable, "-m", "ndt_server", *arguments], check=True)


def command(path):
    module, _, name = path.rpartition(".")
    return getattr(import_module(f"games.{module}"), name)


def leave_open(sitter, mutation, **given):
    """Note a move that this seat could make next."""
    open_moves.append((sitter, mutation, {"campaignId": sitter.table.id, **given}))


def furnish(table, hero):
    """A portrait, a map with a token, a handout with a picture, a private note, a whisper and a secret scene."""
    from tests.harness.notes import written
    from tests.harness.pictures import uploaded

    gm, ann = table.gm, table.ann
    ann.do(command("commands.pictures.set_portrait"), character_id=hero, picture_id=uploaded(ann))
    quay = gm.do(command("commands.maps.prepare_map"), name="Quay", picture_id=uploaded(gm, (700, 700)))
    gm.do(command("commands.maps.show_map"), map_id=quay)
    token = ann.do(command("commands.tokens.place_token"), map_id=quay, character_id=hero)
    letter = written(gm, "A letter", everyone=True)
    seal = f"![The seal](pictures/{uploaded(gm)}/full)"
    gm.do(command("commands.notes.write_note"), note_id=letter, text=seal, revision=0)
    diary = written(ann, "Zoë’s diary")
    ann.do(command("commands.chat.whisper"), seat_ids=[gm.id], text="I keep the key.")
    scene = gm.do(command("commands.scenes.prepare_scene"), name="The ambush")
    leave_open(ann, "moveToken", tokenId=token, x=105, y=105)
    leave_open(ann, "writeNote", noteId=diary, text="Rain again.", revision=0)
    leave_open(gm, "beginScene", sceneId=scene)


def play_tourists(table, chance):
    from tests.harness.pictures import uploaded
    from tests.harness.tourists import Party

    party = Party(table, chance, through_schema=True).start_session()
    gm, ann, ben = table.gm, table.ann, table.ben
    gm.do(command("rulesets.tourists.commands.deck.set_card_picture"), card_key="rock-home", picture_id=uploaded(gm))
    party.play_out("rock-ruler", "paper-ruler paper-lover")
    compel = party.compel(party.wren, "paper-home", party.moth)
    stopped = party.deal("triumph-9", party.moth)
    party.draw(stopped, "triumph-10")
    party.stop(stopped)
    drawing = party.deal("~rock-lover rock-seeker")
    party.draw(drawing, "paper-soldier")
    suggest = command("rulesets.tourists.commands.suggestions.suggest_to_tourist")
    suggestion = gm.do(suggest, character_id=party.wren, text="An orphan")
    leave_open(gm, "settleChallenge", challengeId=stopped, revision=gm[stopped].revision)
    cover = {"cardKey": "blades-home", "coveredKey": "rock-seeker", "reversed": False}
    leave_open(ben, "playTrick", challengeId=drawing, characterId=party.moth, aspectId=party.rain, cover=cover)
    leave_open(ann, "drawCard", challengeId=drawing)
    leave_open(ben, "acceptCompel", compelId=compel)
    leave_open(ann, "acceptTouristSuggestion", suggestionId=suggestion)
    return party.wren


def play_beyond(table, chance):
    from tests.harness.beyond import agreed, make_hero, present, thrown

    def do(sitter, name, /, **given):
        return sitter.do(command(f"rulesets.beyond.commands.{name}"), **given)

    gm, ann, ben, cleo = table.gm, table.ann, table.ben, table.join("Cleo")
    wren, moth, fern = make_hero(ann, "Wren"), make_hero(ben, "Moth"), make_hero(cleo, "Fern")
    gm.do(command("commands.sessions.start_session"), confirmed=True)
    do(ann, "cast.create_minion", name="Pip", core_trope="Drawn to trouble", master_id=wren)
    do(ann, "hero_points.give_recap", character_id=wren)
    do(ann, "journal.write_journal_entry", character_id=wren, text="Rowed all night.")
    (entry,) = ann.campaign(f'journal(characterId: "{wren}") {{ nodes {{ id }} }}')["journal"]["nodes"]
    proposal = do(ann, "earning.propose_trope", character_id=wren, text="Strong arms", journal_entry_ids=[entry["id"]])
    suggestion = do(gm, "suggestions.suggest_sheet_text", character_id=wren, field="age", text="Old")
    wish = do(ann, "wishes.ask_for_something", character_id=wren, text="A rope")
    do(gm, "wishes.price_wish", wish_id=wish, price=1)
    chance.will_show(4)
    leave_open(ann, "keepDie", rollId=thrown(ann, wren))
    leave_open(ben, "throwDie", rollId=agreed(ben, moth, hide_number=True))
    leave_open(gm, "agreeToRoll", rollId=present(cleo, fern), targetNumber=12)
    leave_open(ann, "payForWish", wishId=wish, price=1)
    leave_open(gm, "approveTrope", proposalId=proposal)
    leave_open(ann, "acceptSuggestion", suggestionId=suggestion)
    return wren


def seat_record(sitter):
    seen = sitter.campaign(SEEN)
    return {
        "cookie": sitter.person.session.session_key,
        "campaignId": sitter.table.id,
        "entityIds": sorted(entity["id"] for entity in seen["entities"]),
        "entryIds": [entry["id"] for entry in seen["log"]["nodes"]],
    }


def main():
    DATA.mkdir()
    ndt("campaigns")
    os.environ["DJANGO_SETTINGS_MODULE"] = "ndt_server.settings"
    import django

    django.setup()
    from django.db import connection

    from games.engine import chance as source_of_chance
    from games.models import Picture
    from tests.harness import ScriptedChance, TestTable

    assert Path(source_of_chance.__file__).is_relative_to(Path.cwd()), "This is not the released code."
    # These play every command, so that the database has every kind of row and of log entry.
    tables = []
    for tour in import_module("tests.tours").TOURS.values():
        source_of_chance.source = chance = ScriptedChance()
        tables.append(table := TestTable(tour.RULESET))
        tour.tour(table, chance)

    games = {}
    for name, play in (("tourists", play_tourists), ("beyond", play_beyond)):
        source_of_chance.source = chance = ScriptedChance()
        tables.append(table := TestTable(name.upper()))
        furnish(table, hero := play(table, chance))
        games[name] = {
            "campaignId": table.id,
            "gmSeatId": table.gm.id,
            "annSeatId": table.ann.id,
            "annToken": table.ann.program().meta["HTTP_AUTHORIZATION"].removeprefix("Bearer "),
            "pictureIds": sorted(Picture.objects.filter(campaign_id=table.id).values_list("pk", flat=True)),
        }
        ndt("export", table.id, WRITTEN / f"{name}.ndt.zip")
        ndt("export", table.id, WRITTEN / f"{name}-character.json", "--character", hero)

    sitters = (sitter for table in tables for sitter in table.sitters if sitter.cut_off is None)
    seats = {sitter.id: seat_record(sitter) for sitter in sitters}
    moves = [{"seatId": sitter.id, "mutation": name, "input": given} for sitter, name, given in open_moves]
    facts = {"games": games, "openMoves": moves, "seats": seats}
    (WRITTEN / "facts.json").write_text(json.dumps(facts, separators=(",", ":")))
    ndt("backup", WRITTEN / "backup.zip")
    connection.close()
    with ZipFile(WRITTEN / "data-folder.zip", "w", ZIP_DEFLATED) as folder:
        for path in (DATA / "secret-key", *DATA.glob("ndt.sqlite3*"), *DATA.glob("media/pictures/*")):
            folder.write(path, path.relative_to(DATA))

    # The release itself accepts each of them.
    for sitter, name, given in open_moves:
        sitter.person.succeed(name, **given)


if __name__ == "__main__":
    main()
