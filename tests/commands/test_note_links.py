import io
from dataclasses import replace

import pytest

from games.engine.callers import PREVIEW
from games.engine.write.transaction import writing
from games.features.archives.exchange.export import export_campaign
from games.features.archives.exchange.importer import import_campaign
from games.features.archives.exchange.reader import Archive
from games.features.campaigns.commands.duplicating import duplicate_campaign
from games.features.characters.commands import characters
from games.features.maps.commands import maps
from games.features.notes import commands as notes
from games.features.scenes import commands as scenes
from games.models import Note, Seat
from games.rulesets.tourists.commands import cast
from tests.harness.notes import links_at, written

NOTE = "text sharedText links { written target { subjectId kind name folder secret } }"


@pytest.fixture
def table(open_table):
    return open_table("TOURISTS")


def read(sitter, note_id):
    return sitter.campaign(f'note(id: "{note_id}") {{ {NOTE} }}')["note"]


def leads(sitter, note_id):
    return {link["written"]: link["target"]["subjectId"] for link in read(sitter, note_id)["links"]}


def mentions(sitter, thing_id):
    return [source["name"] for source in sitter.campaign(f'mentionedIn(id: "{thing_id}") {{ name }}')["mentionedIn"]]


def found(sitter, typed):
    return sitter.campaign(f'search(text: "{typed}", kinds: [NOTE]) {{ hits {{ title }} }}')["search"]["hits"]


def offered(sitter, typed):
    return [
        link["written"] for link in sitter.campaign(f'linkTargets(matching: "{typed}") {{ written }}')["linkTargets"]
    ]


def make_one_of_each(gm, secret):
    return {
        "Ferryman": gm.do(cast.create_tourist_npc, name="Ferryman", secret=secret),
        "Oar": gm.do(cast.create_object, name="Oar", secret=secret),
        "Quay": gm.do(scenes.prepare_scene, name="Quay", secret=secret),
        "River": gm.do(maps.prepare_map, name="River", columns=4, rows=4),
        "Toll": written(gm, "Toll"),
    }


@pytest.mark.parametrize("written_first", [True, False])
def test_a_link_to_any_kind_of_thing_survives_its_renaming_and_a_newcomer_with_its_old_name(table, written_first):
    gm, text = table.gm, "[[Ferryman]] [[Oar]] [[Quay]] [[River]] [[Toll]] [[Nobody]] `[[Oar|in code]]`"
    plan = written(gm, "Plan", text) if written_first else None
    things = make_one_of_each(gm, secret=True)
    plan = plan or written(gm, "Plan", text)
    assert leads(gm, plan) == things
    gm.do(characters.rename_character, character_id=things["Ferryman"], name="Charon")
    gm.do(cast.describe_object, object_id=things["Oar"], name="Pole", description="")
    gm.do(scenes.describe_scene, scene_id=things["Quay"], name="Jetty", description="")
    gm.do(maps.describe_map, map_id=things["River"], name="Styx")
    gm.do(notes.rename_note, note_id=things["Toll"], title="Obol")
    newcomer = gm.do(cast.create_tourist_npc, name="Ferryman", secret=False)
    gm.do(notes.write_note, note_id=plan, text=f"{text} [[Another]]", revision=0)
    assert leads(gm, plan) == things
    assert [mentions(gm, thing) for thing in (*things.values(), newcomer)] == [["Plan"]] * 5 + [[]]


def test_a_link_to_a_secret_is_to_a_reader_exactly_a_link_to_nothing(open_table):
    text = "[[Ferryman|A pale man]], [[Traitors/Oar#Curse]], ![[Quay]], [[River]], [[Toll]] and [[Ferrym"
    seen = []
    for has_secrets in (True, False):
        table = open_table("TOURISTS")
        things = make_one_of_each(table.gm, secret=True) if has_secrets else {"Ferryman": "a" * 16}
        letter = written(table.gm, "Letter", text, everyone=True)
        assert (
            read(replace(table.gm, id=PREVIEW + table.ann.id), letter)
            == read(table.spectator, letter)
            == read(table.ann, letter)
        )
        asked = (offered(table.ann, ""), found(table.ann, "ferry"), mentions(table.ann, things["Ferryman"]))
        seen.append((read(table.ann, letter), *asked))
    words = "A pale man, Oar, Quay, River, Toll and "
    assert seen == [({"text": words, "sharedText": words, "links": []}, ["Letter"], [], [])] * 2


def test_a_revealed_thing_is_linked_by_the_name_that_it_has_now_and_comments_mention_nothing(table):
    gm, ann = table.gm, table.ann
    count = gm.do(cast.create_tourist_npc, name="Dracula", secret=True)
    letter = written(gm, "Letter", "| [[Dracula\\|A pale man]] |", everyone=True)
    written(gm, "Menu", "---\ncook: '[[Dracula]]'\n---\nSoup %%by [[Dracula]]%%", everyone=True)
    written(gm, "Plan", "[[dracula]]")
    gm.do(characters.rename_character, character_id=count, name="The Guest")
    gm.do(characters.reveal_character, character_id=count)
    assert read(ann, letter)["text"] == "| [[The Guest\\|A pale man]] |"
    assert leads(ann, letter) == {"The Guest": count}
    assert (mentions(ann, count), mentions(gm, count)) == (["Letter"], ["Plan", "Menu", "Letter"])
    assert found(ann, "cook") == found(ann, "dracula") == []


def test_a_player_cannot_tag_a_secret_by_guessing_its_name_nor_give_away_a_private_title(table):
    gm, ann = table.gm, table.ann
    count = gm.do(cast.create_tourist_npc, name="Dracula", secret=True)
    diary = written(ann, "I stole it")
    guess = written(ann, "Guess", "[[Dracula]] [[I stole it|my diary]]", everyone=True)
    gm.do(characters.rename_character, character_id=count, name="The Guest")
    gm.do(characters.reveal_character, character_id=count)
    assert leads(ann, guess) == {"I stole it": diary}
    assert read(gm, guess)["text"] == "Dracula my diary"
    export_campaign(table.id, file := io.BytesIO(), Seat.objects.get(pk=gm.id))
    archived = [row for name in Archive(file).tables for _, row in Archive(file).rows(name) if isinstance(row, Note)]
    assert [(row.text, row.links) for row in archived] == [("Dracula my diary", {})]
    assert read(table.recover(ann), guess)["text"] == "[[Dracula]] my diary"


def test_completion_tells_namesakes_apart_and_writes_any_name_so_that_it_leads_back(table):
    gm = table.gm
    things = [
        gm.do(scenes.prepare_scene, name="Écluse"),
        gm.do(maps.prepare_map, name="Écluse", columns=4, rows=4),
        *(written(gm, title) for title in ("Écluse #2", "Écluse [old] | new", "Écluse/Amont#1", "La vieille écluse")),
    ]
    links = offered(gm, "eclu")
    assert links == [
        *("Écluse", "maps/Écluse", "Écluse #2", "Écluse old new"),
        *("Écluse/Amont#1|Écluse/Amont#1", "La vieille écluse"),
    ]
    assert list(leads(gm, written(gm, "Plan", " ".join(f"[[{link}]]" for link in links))).values()) == things


def test_links_travel_in_an_archive_and_in_a_duplicate(table):
    gm = table.gm
    things = make_one_of_each(gm, secret=True)
    written(gm, "Plan", " ".join(f"[[{name}]]" for name in things))
    gm.do(characters.rename_character, character_id=things["Ferryman"], name="Charon")
    gm.do(cast.describe_object, object_id=things["Oar"], name="Pole", description="")
    gm.do(notes.rename_note, note_id=things["Toll"], title="Obol")
    seat = Seat.objects.get(pk=gm.id)
    export_campaign(table.id, file := io.BytesIO(), seat)
    with writing(table.id, lambda _: seat) as move:
        duplicate = duplicate_campaign(move, "Again")
    for other in (import_campaign(Archive(file), seat.user).gm, duplicate):
        assert links_at(other, "Plan") == ["Charon", "Pole", "Quay", "River", "Obol"]
