"""A folder of Markdown, as Obsidian saves it: in by every route, and out again."""

import io
import unicodedata
import zipfile
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from games.core.refusals import Refusal
from games.engine.callers import Caller
from games.engine.write.transaction import Actor
from games.exchange.kinds import Asked, Destination, read_file, writer_for
from games.exchange.kinds import Source as Exported
from games.exchange.progress import no_progress
from games.features.binder import commands as binder
from games.features.notes import commands as notes
from games.features.scenes import commands as scenes
from games.models import Note, Picture, Seat
from tests.harness.notes import links_at, titles, written
from tests.harness.pictures import browser_of, downloaded, picture_file, uploaded

pytestmark = pytest.mark.django_db(transaction=True)

FERRY = (Path(__file__).parents[1] / "commands" / "pasted-note.md").read_text()
VAULT = {
    "People/The ferry.md": FERRY.replace("\n", "\r\n").encode("utf-8-sig"),
    "Places/Old Mill.md": b"![The wheel|300](../art/mill%20(1).png) [Ann](Index.md) [[The ferry#Toll]] ![[gone.png]]",
    "Places/Index.md": b"[[Index]] `![[mill.png]]` ![](https://elsewhere.invalid/a.png) ![[broken.png]]",
    "Index.md": "[[Places/Index]] [[Écluse]]".encode(),
    unicodedata.normalize("NFD", "Écluse.md"): b"",
    "art/mill.png": picture_file(),
    "art/mill (1).png": picture_file((32, 32)),
    "art/broken.png": b"nothing",
    "rules.pdf": b"%PDF",
    "loot.csv": b"a,b",
    ".obsidian/plugins/dice/manifest.json": b"{}",
    ".trash/Old.md": b"Gone",
}
PREVIEW = [
    "5 notes: Index, The ferry, Index, Old Mill, Écluse",
    "Pictures: 2",
    "Links between these notes: 6",
    "Notes with front matter, which only you will see: 1",
    "Pictures on the web, which are never fetched: 1",
    "Pictures that are named but not there: gone.png",
    "Files that are not carried over: art/broken.png, loot.csv, rules.pdf",
    "In art/broken.png: That file is not a PNG, JPEG, WebP, GIF, AVIF or HEIC picture.",
    "Only you can read them, until you show them.",
]


@pytest.fixture
def table(open_table):
    return open_table("BEYOND")


def zipped(files, top="Vault/"):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            archive.writestr(top + name, data)
    return file.getvalue()


def send(sitter, data, query="", name="vault.zip"):
    url = f"/files/notes/import?campaignId={sitter.table.id}{query}"
    return browser_of(sitter).post(url, {"file": SimpleUploadedFile(name, data)}).json()


def fetch(sitter, route):
    return downloaded(browser_of(sitter).get(f"/files/{route}?campaignId={sitter.table.id}"))


def contents(table):
    """Each note's folder, title and text, with its pictures' bytes in place of their ids."""
    found = []
    for note in Note.objects.filter(campaign_id=table.id):
        text = note.text
        for held in note.pictures.all():
            text = text.replace(held.picture_id, held.picture.read().hex())
        found.append((note.folder, note.title, text))
    return sorted(found)


def test_a_vault_is_previewed_and_then_imported_once_in_secret_with_its_pictures_and_links(table):
    gm, ann = table.gm, table.ann
    assert send(gm, zipped(VAULT), "&preview")["preview"] == PREVIEW
    assert not Note.objects.exists()
    heard = ann.everything_heard()
    for _ in range(2):
        assert send(gm, zipped(VAULT), "&requestId=once")["told"] == "5 notes were added, in secret."
    table.catch_up()
    assert (len(titles(gm)), Picture.objects.count(), titles(ann), ann.everything_heard()) == (5, 2, [], heard)
    mill, near = Note.objects.get(title="Old Mill"), Note.objects.get(title="Index", folder="Places")
    wheel = mill.pictures.get().picture_id
    assert mill.text == f"![The wheel](pictures/{wheel}/full) [[Index|Ann]] [[The ferry#Toll]] ![[gone.png]]"
    assert (mill.links["index"], near.text.encode()) == (near.id, VAULT["Places/Index.md"])
    assert "You already have notes with these titles" in send(gm, zipped(VAULT), "&preview")["preview"][-1]

    ferry = Note.objects.get(title="The ferry")
    gm.do(notes.show_note, note_id=ferry.id, everyone=True)
    shown = ann.campaign(f'note(id: "{ferry.id}") {{ text folder pictures {{ url }} }}')["note"]
    assert ferry.text.startswith("---\ntags: [npc]\n")
    assert shown["text"].startswith("# The ferry\n")
    assert f"See the mill and ![]({shown['pictures'][0]['url']})." in shown["text"]
    assert not [secret for secret in ("npc", "Old Mill", "lies", "drowned", "People") if secret in str(shown)]


def test_the_shell_and_the_admin_site_read_a_folder_or_its_zip_as_the_table_does(table, tmp_path):
    for name, data in VAULT.items():
        (path := tmp_path / "Vault" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    (tmp_path / "vault.zip").write_bytes(zipped(VAULT, top=""))
    for name in ("Vault", "vault.zip"):
        found = read_file(tmp_path / name, Asked(no_progress))
        assert found.preview() == PREVIEW
    found.bring_in(Destination(lambda: Actor(Caller(table.gm.person.user.id), table.id), no_progress))
    with (out := tmp_path / "out.notes.zip").open("wb") as file:
        writer_for(out)(Exported(Seat.objects.get(pk=table.gm.id), None, None, no_progress), file)
    assert read_file(out, Asked(no_progress)).preview()[:3] == PREVIEW[:3]
    (deck := tmp_path / "deck.zip").write_bytes(zipped({"deck.csv": b"title\nFerry\n", "README.md": b"Mine"}))
    assert read_file(deck, Asked(no_progress)).has_columns
    (empty := tmp_path / "Empty").mkdir()
    with pytest.raises(Refusal, match="no Markdown note"):
        read_file(empty, Asked(no_progress))


def test_an_export_imports_as_it_was_whatever_the_titles_and_with_links_to_renamed_notes(table, open_table):
    gm, other = table.gm, open_table("TOURISTS")
    send(gm, zipped(VAULT))
    for title in ('Who? "Why/not"', "CON", "...", "Twin", "twin", "é" * 200):
        written(gm, title, "---\ntags: a\n---\nText" if title.islower() else "Text")
    written(table.ann, "Not the GM’s", everyone=True)
    send(other.gm, fetch(gm, "notes/folder"))
    assert contents(other) == [note for note in contents(table) if note[1] != "Not the GM’s"]

    gm.do(notes.rename_note, note_id=Note.objects.get(campaign_id=table.id, title="The ferry").id, title="Barge?")
    third = open_table("BEYOND")
    send(third.gm, exported := fetch(gm, "notes/folder"))
    assert b"[[Barge#Toll|The ferry]]" in zipfile.ZipFile(io.BytesIO(exported)).read("Test/Places/Old Mill.md")
    assert links_at(Seat.objects.get(pk=third.gm.id), "Old Mill") == ["Index", "Barge?"]


def test_the_gms_notes_on_a_scene_are_exported_under_its_name_so_that_links_to_it_lead_there(table):
    gm = table.gm
    quay = gm.do(scenes.prepare_scene, name="Quay")
    gm.do(binder.begin_gm_notes, subject_id=quay, text="Fog")
    written(gm, "Plan", "[[Quay]]")
    gm.do(scenes.describe_scene, scene_id=quay, name="Jetty", description="")
    archive = zipfile.ZipFile(io.BytesIO(fetch(gm, "notes/folder")))
    files = {name: archive.read(name) for name in archive.namelist()}
    assert files == {"Test/scenes/Jetty.md": b"Fog", "Test/Plan.md": b"[[Jetty|Quay]]"}


@pytest.mark.parametrize("has_picture", [False, True])
def test_a_players_download_of_their_notes_comes_back_as_those_notes(table, open_table, has_picture):
    ann, other = table.ann, open_table("BEYOND")
    picture = f"![Seal](pictures/{uploaded(ann)}/full)" if has_picture else "Text"
    written(ann, "Debts", f"---\ntags: a\n---\n# Owed\n\n---\n\n{picture} [[Empty]]")
    written(ann, "Empty")
    written(ann, "Last", "%%Mine%%")
    send(other.ann, fetch(ann, "notes"), name="test-notes.md")
    assert contents(other) == contents(table)
    assert (titles(other.ann), titles(other.gm)) == (["Debts", "Empty", "Last"], [])
    assert links_at(Seat.objects.get(pk=other.ann.id), "Debts") == ["Empty"]


def test_a_download_is_still_split_after_an_editor_has_left_spaces_and_changed_its_line_ends(table):
    text = "# Dettes \r\n \r\n[[Écluse]] fermée \r\n \r\n--- \r\n \r\n# Écluse \r\n"
    send(table.ann, text.encode("utf-16"), name="My notes.md")
    assert contents(table) == [("", "Dettes", "[[Écluse]] fermée"), ("", "Écluse", "")]


def test_a_faulty_folder_is_refused_by_name_and_leaves_nothing(table, monkeypatch):
    gm, good = table.gm, {"A.md": b"![[a.png]]", "a.png": picture_file()}
    many = {f"{number}.png": picture_file((4, 4)) for number in range(21)}
    for files, message in (
        ({"B.md": b"x" * 20_001}, "In B.md: This may be at most 20000 characters long, and is 20001."),
        ({"B.md": picture_file()}, "In B.md: That file is not text."),
        ({"B.md": "".join(f"![[{name}]]" for name in many), **many}, "In B.md: There can be at most 20 pictures"),
        ({"B.md": b"![[b.png]]", "b.png": picture_file()[:-40]}, "In b.png: That picture is damaged or cut short."),
        ({"../B.md": b""}, "That zip file holds a path that leads out of it"),
    ):
        assert send(gm, zipped(good | files))["errors"][0]["message"].startswith(message)
    monkeypatch.setattr(notes, "GM_NOTES", 1)
    for sitter, data, name, code in (
        (gm, zipped(good | {"B.md": b""}), "a.zip", "LIMIT_REACHED"),
        (gm, zipped(good)[:-30], "a.zip", "ZIP_DAMAGED"),
        (gm, b"Text", "a.docx", "NO_NOTES_HERE"),
        (table.spectator, b"Text", "a.md", "SPECTATORS_WATCH"),
    ):
        assert send(sitter, data, name=name)["errors"][0]["code"] == code
    assert (Note.objects.count(), Picture.objects.count()) == (0, 0)
